//! Tells slow requests from quick ones. A wrong guess changes a request's wait, never its answer.

use axum::http::Uri;
use sudolink_formats::{Cause, read_within};
use sudolink_link::{Origin, Route, RouteError, Token, View};
use sudolink_rater::Walker;
use sudolink_variant::{Budget, Sudoku, Verdict};

/// In tenths. Up to here, rating takes about a millisecond.
const HARDEST_QUICK_STEP: u8 = 74;
/// About as long, for a variant's proof.
const QUICK_WORK: u64 = Budget::REQUEST / 256;

pub(super) fn is_slow(origin: &Origin, uri: &Uri) -> bool {
    let route = match origin.strip_base(uri.path()).parse() {
        Ok(route) => route,
        // The site answers with what is left of these.
        Err(RouteError::Caption(route) | RouteError::PartOfSet(route)) => *route,
        Err(_) => return false,
    };
    match route {
        Route::Link(_, View::BoardPng | View::SolutionPng) => true,
        Route::Link(_, View::Text | View::BoardSvg | View::Qr) => false,
        Route::Link(link, View::Check) if link.classic().is_some() => false,
        Route::Link(link, _) => any_hard([link.sudoku()]),
        Route::Set(set, _) => any_hard(set.tokens().iter().map(Token::sudoku)),
        // Modules take long to compress, and the app's icons to draw.
        Route::Asset { name, .. } => name.ends_with(".wasm") || name.starts_with("app-"),
        Route::New => {
            let mut fields = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
            fields.any(|(name, value)| match &*name {
                "text" => has_hard(&value),
                "c" | "count" | "draft" | "draw" => !value.is_empty(),
                _ => false,
            })
        }
        _ => false,
    }
}

fn has_hard(text: &str) -> bool {
    let entries = read_within(text, QUICK_WORK);
    entries.iter().any(|entry| entry.as_ref().is_err_and(|it| it.cause == Cause::Unvetted))
        || any_hard(entries.iter().flatten().map(|entry| &entry.sudoku))
}

/// The variants share one budget, so that the guess stays cheap however many there are.
fn any_hard<'a>(sudokus: impl IntoIterator<Item = &'a Sudoku>) -> bool {
    let mut budget = Budget::new(QUICK_WORK);
    sudokus.into_iter().any(|sudoku| is_hard(sudoku, &mut budget))
}

/// Whether the sudoku takes long to prove or to rate, or is no puzzle and takes a search for repairs.
fn is_hard(sudoku: &Sudoku, budget: &mut Budget) -> bool {
    let Some(grid) = sudoku.classic() else {
        return sudoku.verdict_within(budget) == Verdict::Undecided;
    };
    grid.verdict().puzzle().is_none_or(|puzzle| {
        let mut walker = Walker::new(puzzle);
        while walker.step_within(HARDEST_QUICK_STEP).is_some() {}
        !walker.empty_cells().is_empty()
    })
}

#[test]
fn a_route_is_seen_with_or_without_the_base() {
    let origin = "https://a.example/su".parse().unwrap();
    for base in ["", "/su"] {
        let guess = |query| is_slow(&origin, &format!("{base}/new?{query}").parse().unwrap());
        assert!(guess("count=6") && !guess("level=easy"));
    }
}
