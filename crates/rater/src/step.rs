use sudolink_grid::{Cell, CellSet, DigitSet, Unit};

use crate::{Candidate, Candidates, Rating, Technique};

/// One deduction: the pattern it rests on, and what it changes.
///
/// A step has either a `placement` or some `eliminations`. Each [`Technique`] says exactly what
/// the fields hold for it. Candidates are listed row by row, then by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// How the step is found.
    pub technique: Technique,
    /// How hard this step is. It is always exact.
    pub rating: Rating,
    /// The digit that the step places.
    pub placement: Option<Candidate>,
    /// The candidates that the step removes. Those that a placement rules out are not listed.
    pub eliminations: Vec<Candidate>,
    /// The pattern's cells, apart from `pivot`.
    pub cells: CellSet,
    /// The cell that a wing turns on, or whose candidates are a step's cases.
    pub pivot: Option<Cell>,
    /// The pattern's digits.
    pub digits: DigitSet,
    /// The candidates that the step rests on.
    pub candidates: Vec<Candidate>,
    /// The candidates that keep a pattern from having two solutions. At least one of them is true.
    pub escapes: Vec<Candidate>,
    /// Where the pattern lies.
    pub units: Vec<Unit>,
    /// Where the pattern acts, if that is not where it lies.
    pub cover: Vec<Unit>,
    /// The chains that prove the step.
    pub chains: Vec<Chain>,
    /// How `chains` prove it. It is `None` where there are no chains.
    pub argument: Option<Argument>,
    /// What the length of `chains` is rated by: their nodes, and those of each distinct chain
    /// nested in them. A loop's first node counts once. It is `None` where there are no chains.
    pub complexity: Option<u32>,
}

impl Step {
    /// Sets `cells` and `digits`, and `candidates` to those digits in those cells.
    pub(crate) fn set_pattern(&mut self, position: &Candidates, cells: CellSet, digits: DigitSet) {
        self.cells = cells;
        self.digits = digits;
        self.candidates = position.within(cells, digits).collect();
    }
}

/// How a step's chains prove its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// One chain goes once round a loop that also holds backwards, so either its "on" nodes or
    /// its "off" nodes are all true. It starts and ends with the same node, which is on. Each
    /// elimination sees its digit both on and off in the loop.
    Loop,
    /// An assumption is false, and the effect is its opposite. Either one chain leads from it to
    /// its opposite, or two lead from it to the same candidate: the first on, the second off.
    Contradiction,
    /// The chains' assumptions cover every possibility, and each chain ends in the effect. They
    /// are a digit's places in `units[0]` if there is a unit, or else one candidate on and then
    /// off, or else the candidates of the cell `pivot`.
    Cases,
}

impl Argument {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loop => "loop",
            Self::Contradiction => "contradiction",
            Self::Cases => "cases",
        }
    }
}

/// What follows from an assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Parents come before their children. The first node is the assumption and the last the
    /// conclusion.
    pub nodes: Vec<Node>,
}

/// One statement in a [`Chain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// What the statement is about.
    pub candidate: Candidate,
    /// Whether the cell holds the digit or does not.
    pub on: bool,
    /// The indices of the nodes that this one follows from.
    pub parents: Vec<usize>,
    /// The technique that removes the candidate once the parents are off, if this is no plain link.
    pub by: Option<Technique>,
    /// The unit in which a plain link runs: there a parent that is on has the same digit, or the
    /// parents that are off are the digit's other places. It is `None` for a link inside a cell.
    pub unit: Option<Unit>,
    /// The candidates that make up the pattern of `by`, unless that is a chain.
    pub pattern: Vec<Candidate>,
    /// The units in which that pattern's digits have no other place. A naked pair has none.
    pub base: Vec<Unit>,
    /// The step that `by` names, if that is a chain. It holds once the parents are off, and either
    /// removes the candidate or places another digit in its cell.
    pub nested: Option<Box<Step>>,
}
