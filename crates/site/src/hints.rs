//! What a player asks about their position: is it right, and what comes next?

use http::StatusCode;
use serde::Serialize;
use sudolink_grid::{Grid, Puzzle};
use sudolink_link::{Link, Position};
use sudolink_rater::{Candidate, Candidates, Hint};
use sudolink_templates::steps::{Margin, focus, picture};

use crate::answer::Answer;
use crate::examine::mistakes;
use crate::step::{CandidateJson, StepJson, cell_names};

#[derive(Serialize)]
struct CheckJson {
    mistakes: Vec<String>,
    solved: bool,
}

#[derive(Serialize)]
struct HintJson {
    #[serde(flatten)]
    check: CheckJson,
    steps: Vec<DrawnStep>,
    /// Offered when the work limit comes before a digit.
    reveal: Option<CandidateJson>,
}

#[derive(Serialize)]
struct DrawnStep {
    #[serde(flatten)]
    step: StepJson,
    focus: Vec<String>,
    picture: String,
}

pub(crate) fn check(link: &Link, position: &Position) -> Answer {
    about_puzzle("check", link, |puzzle| CheckJson::new(puzzle, position.entries()))
}

pub(crate) fn hint(link: &Link, position: &Position) -> Answer {
    about_puzzle("hint", link, |puzzle| {
        let (clues, entries) = (puzzle.clues(), position.entries());
        let mut check = CheckJson { mistakes: Vec::new(), solved: false };
        let (mut steps, mut reveal) = (Vec::new(), None);
        match sudolink_rater::hint(puzzle, entries) {
            Hint::Solved => check.solved = true,
            Hint::Mistakes(cells) => check.mistakes = cell_names(cells),
            Hint::Steps(found) => steps = found,
            Hint::TooHard { steps: found, cell, digit } => {
                (steps, reveal) = (found, Some((&Candidate { cell, digit }).into()));
            }
        }
        let mut board = Candidates::new(&Grid::from_fn(|cell| clues[cell].or(entries[cell])));
        let drawn = steps.iter().map(|step| {
            let picture = picture(clues, &board, step, Margin::None).into_string();
            board.apply(step);
            let focus = cell_names(focus(step));
            DrawnStep { step: StepJson::new(link.look().language, step), focus, picture }
        });
        HintJson { check, steps: drawn.collect(), reveal }
    })
}

fn about_puzzle<T: Serialize>(
    name: &'static str,
    link: &Link,
    answer: impl FnOnce(&Puzzle) -> T,
) -> Answer {
    match link.grid().verdict().puzzle() {
        Some(puzzle) => Answer::json(name, &answer(puzzle)),
        None => Answer::json_error(name, "the grid does not have exactly one solution")
            .failing(StatusCode::NOT_FOUND),
    }
}

impl CheckJson {
    fn new(puzzle: &Puzzle, entries: &Grid) -> Self {
        let wrong = mistakes(puzzle, entries);
        let is_full = entries.clue_count() + puzzle.clues().clue_count() == 81;
        Self { mistakes: cell_names(wrong), solved: is_full && wrong.is_empty() }
    }
}
