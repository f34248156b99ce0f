//! The search state that each technique takes, and the deduction that it returns.

use sudolink_grid::{CellSet, Digit, DigitSet};

use crate::techniques::chains::Workspace;
use crate::{Candidate, Candidates, Rating, Step, Technique, work};

/// How much work the rater may do. Work is counted, never timed, so an answer is the same on every
/// machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Effort {
    /// Little enough to answer a web request. Past it, a rating is a lower bound.
    #[default]
    Limited,
    /// As much as the puzzle takes.
    Unlimited,
}

impl Effort {
    /// The work allowed, at the costs in [`work`].
    pub(crate) const fn work_limit(self) -> u64 {
        match self {
            Self::Limited => work::LIMIT,
            Self::Unlimited => u64::MAX,
        }
    }
}

/// What a step changes.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Place(Candidate),
    /// For each digit, the cells that lose it if they have it.
    Remove([CellSet; 9]),
}

impl Effect {
    /// Takes these digits from these cells.
    pub(crate) fn remove(digits: DigitSet, cells: CellSet) -> Self {
        let mut losing = [CellSet::EMPTY; 9];
        for digit in digits.iter() {
            losing[digit.index()] = cells;
        }
        Self::Remove(losing)
    }

    pub(crate) fn apply(&self, position: &mut Candidates) {
        match self {
            Self::Place(placement) => position.place(*placement),
            Self::Remove(losing) => {
                Digit::all().for_each(|digit| position.remove(digit, losing[digit.index()]));
            }
        }
    }
}

/// As much of a step as rating needs. It holds nothing on the heap.
#[derive(Clone, Copy)]
pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    pub(crate) tenths: u8,
    pub(crate) effect: Effect,
}

impl Deduction {
    /// The candidates of this position that it removes, unless it places a digit.
    pub(crate) fn eliminations(&self, position: &Candidates) -> Vec<Candidate> {
        let Effect::Remove(losing) = self.effect else { return Vec::new() };
        let cells = losing.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        let is_lost = |it: &Candidate| losing[it.digit.index()].contains(it.cell);
        position.within(cells, DigitSet::ALL).filter(is_lost).collect()
    }

    /// The step with its effects and no pattern yet.
    pub(crate) fn outline(&self, eliminations: Vec<Candidate>) -> Step {
        let placement = match self.effect {
            Effect::Place(placement) => Some(placement),
            Effect::Remove(_) => None,
        };
        Step {
            technique: self.technique,
            rating: Rating::exactly(self.tenths),
            placement,
            eliminations,
            cells: CellSet::EMPTY,
            pivot: None,
            digits: DigitSet::EMPTY,
            candidates: Vec::new(),
            escapes: Vec::new(),
            units: Vec::new(),
            cover: Vec::new(),
            chains: Vec::new(),
            argument: None,
            complexity: None,
        }
    }
}

/// The state that lasts for a whole path: the work left, and the steps if they are wanted.
pub(crate) struct Search {
    work_left: u64,
    steps: Option<Vec<Step>>,
    pub(crate) workspace: Workspace,
}

impl Search {
    /// A search that builds no steps.
    pub(crate) fn silent(work_limit: u64) -> Self {
        Self { work_left: work_limit, steps: None, workspace: Workspace::default() }
    }

    /// A search that keeps a step for each deduction.
    pub(crate) fn recording(work_limit: u64) -> Self {
        Self { steps: Some(Vec::new()), ..Self::silent(work_limit) }
    }

    pub(crate) fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    pub(crate) fn work_left(&self) -> u64 {
        self.work_left
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.steps.is_some()
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.work_left == 0
    }

    /// Accepts a deduction as the next step. `describe` fills in its pattern, and runs only if
    /// steps are wanted. It spends no work, so that rating and explaining stop at the same point.
    #[inline]
    pub(crate) fn conclude(
        &mut self,
        position: &Candidates,
        deduction: Deduction,
        describe: impl FnOnce(&mut Step),
    ) -> Deduction {
        if let Some(steps) = &mut self.steps {
            let mut step = deduction.outline(deduction.eliminations(position));
            describe(&mut step);
            steps.push(step);
        }
        deduction
    }

    pub(crate) fn take_steps(&mut self) -> Vec<Step> {
        self.steps.take().unwrap_or_default()
    }
}
