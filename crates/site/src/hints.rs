//! What a player asks about their position: is it right, and what comes next?

use http::StatusCode;
use serde::Serialize;
use sudolink_grid::{Cell, CellSet, Grid, Puzzle};
use sudolink_link::{Link, Origin, Position};
use sudolink_rater::{Candidate, Candidates, Progress, Step, Topic, hint_from};
use sudolink_templates::lesson::lesson_route;
use sudolink_templates::steps::{Frame, Margin, Nested, focus, frames, picture, shows_candidates};
use sudolink_variant::{Solution, Verdict};

use crate::answer::Answer;
use crate::examine::progress;
use crate::step::{CandidateJson, StepJson, cell_names};

/// This limit on the steps keeps the whole response under 48 KB. The player's notes record each
/// elimination, so the next request continues where this one stops.
const MAX_STEPS_BYTES: usize = 46_400;

#[derive(Serialize)]
struct CheckJson {
    mistakes: Vec<String>,
    lost: Vec<String>,
    solved: bool,
}

#[derive(Serialize)]
struct HintJson {
    #[serde(flatten)]
    check: CheckJson,
    /// The board before the first step, written as notes are.
    candidates: Option<String>,
    steps: Vec<DrawnStep>,
    /// Offered when no hint will reach a digit.
    reveal: Option<CandidateJson>,
    goal: Option<CandidateJson>,
}

#[derive(Serialize)]
struct DrawnStep {
    #[serde(flatten)]
    step: StepJson,
    lesson: String,
    focus: Vec<String>,
    needs_candidates: bool,
    frames: Vec<FrameJson>,
    picture: String,
}

#[derive(Serialize)]
struct FrameJson {
    text: String,
    branch: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    aside: bool,
}

pub(crate) fn check(link: &Link) -> Answer {
    about_solution("check", link, |solution| match solution {
        Solution::Classic(puzzle) => CheckJson::new(&progress(puzzle, link)),
        Solution::Variant(solution) => CheckJson::of_variant(link, solution),
    })
}

pub(crate) fn hint(origin: &Origin, link: &Link) -> Answer {
    about_solution("hint", link, |solution| match solution {
        Solution::Classic(puzzle) => classic_hint(origin, link, puzzle),
        Solution::Variant(solution) => variant_hint(link, solution),
    })
}

fn classic_hint(origin: &Origin, link: &Link, puzzle: &Puzzle) -> HintJson {
    let progress = progress(puzzle, link);
    let check = CheckJson::new(&progress);
    let Some(hint) = check.is_correct().then(|| hint_from(&progress)).flatten() else {
        return check.into();
    };
    let steps = drawn_steps(origin, link, puzzle.clues(), hint.start().clone(), hint.steps());
    let candidates = Some(hint.start().notes().to_string());
    let goal = || CandidateJson::from(&hint.goal());
    HintJson {
        check,
        candidates,
        steps,
        reveal: (!hint.is_complete()).then(goal),
        goal: Some(goal()),
    }
}

/// A variant's hint has no steps. It offers the cell that has the fewest candidates.
fn variant_hint(link: &Link, solution: &Grid) -> HintJson {
    let (check, sudoku) = (CheckJson::of_variant(link, solution), link.sudoku());
    let board = Position::of(sudoku, link.entries()).board();
    let candidates = sudoku.rules().candidates(&board);
    let cell = candidates.noted().iter().min_by_key(|&cell| candidates[cell].len());
    let found = cell.and_then(|cell| Some(Candidate { cell, digit: solution[cell]? }));
    let Some(found) = found.filter(|_| check.is_correct()) else { return check.into() };
    let goal = || Some(CandidateJson::from(&found));
    let candidates = Some(sudoku.size().write_notes(&candidates));
    HintJson { candidates, reveal: goal(), goal: goal(), ..check.into() }
}

pub(crate) fn solution(link: &Link) -> Answer {
    let size = link.sudoku().size();
    about_solution("solution", link, |it| serde_json::json!({ "solution": size.write(it.grid()) }))
}

/// Returns as many steps as fit. A step that is too long leaves out its nested chains, and the
/// first step drops its frames if it still does not fit.
fn drawn_steps(
    origin: &Origin,
    link: &Link,
    clues: &Grid,
    mut board: Candidates,
    hint: &[Step],
) -> Vec<DrawnStep> {
    let (mut steps, mut bytes_left) = (Vec::new(), MAX_STEPS_BYTES);
    for step in hint {
        let draw = |nested| {
            let drawn = DrawnStep::new(
                origin,
                link,
                clues,
                &board,
                step,
                frames(link.look().language, step, nested),
            );
            let size = serde_json::to_vec(&drawn).map_or(usize::MAX, |json| json.len() + 1);
            Some((bytes_left.checked_sub(size)?, drawn))
        };
        let Some((left, drawn)) = draw(Nested::Expanded).or_else(|| draw(Nested::Named)) else {
            steps.extend(
                steps
                    .is_empty()
                    .then(|| DrawnStep::new(origin, link, clues, &board, step, Vec::new())),
            );
            break;
        };
        bytes_left = left;
        steps.push(drawn);
        board.apply(step);
    }
    steps
}

fn about_solution<T: Serialize>(
    name: &'static str,
    link: &Link,
    answer: impl FnOnce(&Solution) -> T,
) -> Answer {
    let error = match link.sudoku().verdict() {
        Verdict::Unique(solution) => return Answer::json(name, &answer(&solution)),
        Verdict::Undecided => "the puzzle could not be proved within the work limit",
        _ => "the grid does not have exactly one solution",
    };
    Answer::json_error(name, error).failing(StatusCode::NOT_FOUND)
}

impl CheckJson {
    fn new(progress: &Progress) -> Self {
        let (mistakes, lost) = (cell_names(progress.mistakes()), cell_names(progress.lost()));
        Self { mistakes, lost, solved: progress.is_solved() }
    }

    /// As in a classic, notes count only if every empty cell has some.
    fn of_variant(link: &Link, solution: &Grid) -> Self {
        let (entries, notes) = (link.entries(), link.notes());
        let wrong = entries.clues().filter(|&(cell, digit)| solution[cell] != Some(digit));
        let mistakes: CellSet = wrong.map(|(cell, _)| cell).collect();
        let empty = link.sudoku().open_cells() - entries.filled();
        let lacks_answer =
            |&cell: &Cell| solution[cell].is_some_and(|it| !notes[cell].contains(it));
        let lost = empty.iter().filter(lacks_answer).filter(|_| notes.noted() == empty);
        Self {
            mistakes: cell_names(mistakes),
            lost: cell_names(if mistakes.is_empty() { lost.collect() } else { CellSet::EMPTY }),
            solved: empty.is_empty() && mistakes.is_empty(),
        }
    }

    fn is_correct(&self) -> bool {
        self.mistakes.is_empty() && self.lost.is_empty()
    }
}

impl From<CheckJson> for HintJson {
    fn from(check: CheckJson) -> Self {
        Self { check, candidates: None, steps: Vec::new(), reveal: None, goal: None }
    }
}

impl DrawnStep {
    fn new(
        origin: &Origin,
        link: &Link,
        clues: &Grid,
        board: &Candidates,
        step: &Step,
        frames: Vec<Frame>,
    ) -> Self {
        let json =
            |Frame { text, branch, aside, .. }| FrameJson { text, branch, aside: aside.is_some() };
        Self {
            step: StepJson::new(link.look().language, board, step),
            lesson: origin.path(&lesson_route(Topic::of(board, step), link.look().language)),
            focus: cell_names(focus(step)),
            needs_candidates: shows_candidates(board, step),
            // The picture holds no text but digits, and JSON would escape each double quote.
            picture: picture(clues, board, step, &frames, Margin::None).0.replace('"', "'"),
            frames: frames.into_iter().map(json).collect(),
        }
    }
}
