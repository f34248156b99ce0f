//! Positions in which a given technique is the next step, for lessons and for practice.

use sudolink_grid::{Grid, Level, Notes, Puzzle, Random};
use sudolink_rater::{
    Budget, Candidates, Effort, Progress, Step, Technique, Topic, Walker, explain,
};

use crate::dig::proved;
use crate::of_level;
use crate::shuffle::Shuffle;

/// Each line has a topic, a puzzle, and the number of steps on its path that lead to the position.
/// A topic's plainest position comes first. `examples/exercises.rs` makes the file.
const BANK: &str = include_str!("exercises.txt");
/// A shuffle can change which step is found first, so each is checked.
const SHUFFLES: usize = 4;
/// With fewer empty cells there is nothing to look for.
const LEAST_EMPTY: usize = 12;

/// A puzzle partly solved, with all its candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The whole puzzle.
    pub puzzle: Puzzle,
    /// The clues and the digits that have been found.
    pub board: Grid,
    /// The candidates that are left.
    pub notes: Notes,
}

impl Exercise {
    /// A position whose next hint is this topic, within a web request. It comes from a new puzzle
    /// if one of a few has it, and otherwise from a bank. There is none for direct claiming.
    pub fn of(topic: Topic, seed: &[u8]) -> Option<Self> {
        let random = &mut Random::new(&[topic.name().as_bytes(), b" ", seed].concat());
        let fresh = (0..draws(topic)).find_map(|draw| {
            let puzzle =
                of_level(topic.level(), &[topic.name().as_bytes(), &[draw], seed].concat());
            let mut found = Self::all_in(&puzzle, topic);
            (!found.is_empty()).then(|| found.swap_remove(random.below(found.len())).1)
        });
        fresh.or_else(|| Self::from_bank(topic, random))
    }

    /// The position that the topic's lesson shows.
    pub fn example(topic: Topic) -> Option<Self> {
        bank(topic).next().map(|(clues, steps)| Self::after(&proved(&clues), steps))
    }

    /// The positions on the puzzle's path that suit the topic, each with its number of steps.
    pub fn all_in(puzzle: &Puzzle, topic: Topic) -> Vec<(usize, Self)> {
        let (mut position, mut found) = (Candidates::new(puzzle.clues()), Vec::new());
        let mut budget = Budget::new(Effort::Limited);
        for (index, step) in explain(puzzle, Effort::Limited).steps.iter().enumerate() {
            if Topic::of(&position, step) == topic {
                let exercise = Self::at(puzzle, &position);
                found.extend(exercise.suits(topic, step, &mut budget).then_some((index, exercise)));
            }
            position.apply(step);
        }
        found
    }

    /// The game that a player is given.
    pub fn progress(&self) -> Progress {
        Progress::new(&self.puzzle, &self.board, &self.notes)
    }

    /// The next hint's first step, if it is of this topic.
    pub fn step(&self, topic: Topic, budget: &mut Budget) -> Option<Step> {
        let way = budget.hint_from(&self.progress()).filter(|way| way.is_complete())?;
        way.first_if(topic).cloned()
    }

    /// A shuffle such as the bank's positions get, for the program that makes the bank.
    pub fn shuffled(&self, seed: &[u8]) -> Self {
        self.under(&Shuffle::draw(&mut Random::new(seed)))
    }

    fn from_bank(topic: Topic, random: &mut Random) -> Option<Self> {
        let (clues, steps) = bank(topic).nth(random.below(bank(topic).count()))?;
        let (stored, mut budget) =
            (Self::after(&proved(&clues), steps), Budget::new(Effort::Limited));
        let mut shuffles = (0..SHUFFLES).map(|_| stored.under(&Shuffle::draw(random)));
        let found = shuffles.find(|it| it.step(topic, &mut budget).is_some());
        found.or(Some(stored))
    }

    fn after(puzzle: &Puzzle, steps: usize) -> Self {
        let mut walker = Walker::new(puzzle);
        for _ in 0..steps {
            walker.step_within(u8::MAX);
        }
        Self::at(puzzle, walker.position())
    }

    fn at(puzzle: &Puzzle, position: &Candidates) -> Self {
        Self { puzzle: *puzzle, board: *position.grid(), notes: position.notes() }
    }

    fn under(&self, shuffle: &Shuffle) -> Self {
        let puzzle = proved(&shuffle.grid(self.puzzle.clues()));
        Self { puzzle, board: shuffle.grid(&self.board), notes: shuffle.notes(&self.notes) }
    }

    /// Whether the hint is this step, and a learner has no other of its kind to find.
    fn suits(&self, topic: Topic, step: &Step, budget: &mut Budget) -> bool {
        let start = self.progress().board().clone();
        // Any single is accepted, and a long chain always has rivals.
        let may_have_rivals =
            !topic.singles_in(&start).is_empty() || step.technique >= Technique::Nishio;
        // The rater finds a pattern's first instance, so on the reversed board it finds the last.
        let mut is_also_last = |reversal: Shuffle| {
            let other = self.under(&reversal);
            let found = other.step(topic, budget);
            found
                .is_some_and(|it| reversal.notes(&other.notes_after(&it)) == self.notes_after(step))
        };
        81 - self.board.clue_count() >= LEAST_EMPTY
            && (may_have_rivals
                || [false, true].map(Shuffle::reversal).into_iter().all(&mut is_also_last))
            && self.step(topic, budget).as_ref() == Some(step)
    }

    fn notes_after(&self, step: &Step) -> Notes {
        let mut position = self.progress().board().clone();
        position.apply(step);
        position.notes()
    }
}

/// How many new puzzles to look through. Harder ones take longer to make.
fn draws(topic: Topic) -> u8 {
    match topic.level() {
        Level::Easy | Level::Medium | Level::Hard => 24,
        Level::Expert | Level::Master if topic.technique() < Technique::DynamicChains => 4,
        _ => 0,
    }
}

fn bank(topic: Topic) -> impl Iterator<Item = (Grid, usize)> {
    BANK.lines().filter_map(move |line| {
        let (clues, steps) = line.strip_prefix(topic.name())?.strip_prefix(' ')?.split_once(' ')?;
        Some((clues.parse().ok()?, steps.parse().ok()?))
    })
}
