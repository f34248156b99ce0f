//! Redirects to another puzzle, which is generated from this one.

use http::StatusCode;
use sudolink_generator::next_of_level;
use sudolink_grid::Grid;
use sudolink_link::{Link, View};
use sudolink_rater::Level;
use sudolink_templates::Sequel;
use sudolink_variant::Budget;
use sudolink_variant::generator::{Genre, generate};

use crate::answer::Answer;
use crate::examine::rated;
use crate::puzzle::improper;

/// Leads to a puzzle of the level that `step` gives for the link's, or else of the same level. Its
/// kind is the link's, or the nearest that is made.
pub(crate) fn another(link: Link, step: fn(Level) -> Option<Level>) -> Answer {
    let report = rated(link);
    let (link, sequel) = (&report.link, Sequel::of(&report));
    let level = sequel.after(step).unwrap_or(sequel.level);
    let next = match sequel.genre {
        _ if report.verdict.is_faulty() => None,
        Some(genre) => next_of_genre(link, genre, level),
        None => {
            let grid = link.classic().or(report.verdict.solution()).unwrap_or(&Grid::EMPTY);
            Some(link.with_clues(next_of_level(level, grid).clues()).without_caption())
        }
    };
    match next {
        Some(next) => Answer::redirect("another", StatusCode::FOUND, &next.route(View::Page)),
        None => improper(link),
    }
}

fn next_of_genre(link: &Link, genre: Genre, level: Level) -> Option<Link> {
    let (mut seed, budget) = (link.sudoku().packed()?.as_bytes().to_vec(), &mut Budget::request());
    loop {
        let next = generate(genre, Some(level), &seed, budget).ok()?;
        if next != *link.sudoku() {
            return Some(Link::of(&next, link.look()));
        }
        seed.push(b'+');
    }
}
