//! What a player asks about their position: is it right, and what comes next?

use http::StatusCode;
use serde::Serialize;
use sudolink_grid::{Grid, Puzzle};
use sudolink_link::{Link, Origin};
use sudolink_rater::{Candidate, Progress, hint_from};
use sudolink_templates::lesson::lesson_route;
use sudolink_templates::steps::{AnyStep, Frame, Margin, Nested};
use sudolink_variant::{Budget, Solution, Verdict, ladder};

use crate::answer::Answer;
use crate::examine::{progress, variant};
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
    /// In a variant, the cells whose candidates it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    noted: Option<Vec<String>>,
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
        Solution::Variant(solution) => CheckJson::of_variant(&variant::progress(link, solution).1),
    })
}

pub(crate) fn hint(origin: &Origin, link: &Link) -> Answer {
    about_solution("hint", link, |solution| match solution {
        Solution::Classic(puzzle) => classic_hint(origin, link, puzzle),
        Solution::Variant(solution) => variant_hint(origin, link, solution),
    })
}

fn classic_hint(origin: &Origin, link: &Link, puzzle: &Puzzle) -> HintJson {
    let progress = progress(puzzle, link);
    let check = CheckJson::new(&progress);
    let Some(hint) = check.is_correct().then(|| hint_from(&progress)).flatten() else {
        return check.into();
    };
    let steps = drawn_steps(origin, link, &AnyStep::classic(hint.start(), hint.steps().to_vec()));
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

fn variant_hint(origin: &Origin, link: &Link, solution: &Grid) -> HintJson {
    let (ladder, progress) = variant::progress(link, solution);
    let check = CheckJson::of_variant(&progress);
    let find = || ladder.hint(&progress, &mut Budget::new(Budget::LADDER));
    let Some(ladder::Way { candidates, steps, goal: (cell, digit) }) =
        check.is_correct().then(find).flatten()
    else {
        return check.into();
    };
    let goal = || CandidateJson::from(&Candidate { cell, digit });
    HintJson {
        check,
        candidates: Some(link.sudoku().size().write_notes(&candidates)),
        reveal: steps.is_empty().then(goal),
        steps: drawn_steps(origin, link, &AnyStep::variant(link.sudoku(), steps)),
        goal: Some(goal()),
    }
}

pub(crate) fn solution(link: &Link) -> Answer {
    let size = link.sudoku().size();
    about_solution("solution", link, |it| serde_json::json!({ "solution": size.write(it.grid()) }))
}

/// Returns as many steps as fit. A step that is too long leaves out its nested chains, and the
/// first step drops its frames if it still does not fit.
fn drawn_steps(origin: &Origin, link: &Link, hint: &[AnyStep]) -> Vec<DrawnStep> {
    let (mut steps, mut bytes_left) = (Vec::new(), MAX_STEPS_BYTES);
    for step in hint {
        let draw = |nested| {
            let drawn =
                DrawnStep::new(origin, link, step, step.frames(link.look().language, nested));
            let size = serde_json::to_vec(&drawn).map_or(usize::MAX, |json| json.len() + 1);
            Some((bytes_left.checked_sub(size)?, drawn))
        };
        let Some((left, drawn)) = draw(Nested::Expanded).or_else(|| draw(Nested::Named)) else {
            steps.extend(steps.is_empty().then(|| DrawnStep::new(origin, link, step, Vec::new())));
            break;
        };
        bytes_left = left;
        steps.push(drawn);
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

    fn of_variant(progress: &ladder::Progress) -> Self {
        let (mistakes, lost) = (cell_names(progress.mistakes), cell_names(progress.lost));
        Self { mistakes, lost, solved: progress.is_solved() }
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
    fn new(origin: &Origin, link: &Link, step: &AnyStep, frames: Vec<Frame>) -> Self {
        let (language, noted) = (link.look().language, step.noted());
        let placed = step.placement().map(|it| it.cell);
        let json =
            |Frame { text, branch, aside, .. }| FrameJson { text, branch, aside: aside.is_some() };
        Self {
            step: StepJson::new(language, step),
            lesson: origin.path(&lesson_route(step.topic(), language)),
            focus: cell_names(step.focus()),
            needs_candidates: noted.iter().any(|cell| Some(cell) != placed),
            noted: link.classic().is_none().then(|| cell_names(noted)),
            // The picture holds no text but digits, and JSON would escape each double quote.
            picture: step.picture(link.sudoku(), &frames, Margin::None).0.replace('"', "'"),
            frames: frames.into_iter().map(json).collect(),
        }
    }
}
