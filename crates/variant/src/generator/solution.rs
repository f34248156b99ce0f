//! Where an attempt starts: a genre's shapes, and a random solution that fits them.

use sudolink_grid::Random;

use super::basics::Basics;
use super::draft::{Dot, Draft};
use super::{Attempt, Genre, regions, thermometers};
use crate::{Budget, Edge, Kind, Layout};

/// Some regions and thermometers have no solution, and new ones are cheaper than the proof.
const GUESSES: u32 = 100;

/// A draft with no clues and no cages. A kropki has all its dots.
pub(super) fn draw(genre: Genre, random: &mut Random, budget: &mut Budget) -> Attempt {
    let Some(mut draft) = shapes(genre, random) else { return Ok(None) };
    let (basics, mut guesses) = (Basics::new(&draft), GUESSES);
    let full = basics.fill(&draft, basics.start(&draft), &mut guesses, random, budget)?;
    let Some(full) = full else { return Ok(None) };
    draft.solution = full.grid();
    if genre.variant() == Some(Kind::Kropki) {
        draft.dots = Edge::all(genre.size()).filter_map(|it| dot(&draft, it, random)).collect();
    }
    Ok(Some(draft))
}

fn shapes(genre: Genre, random: &mut Random) -> Option<Draft> {
    let mut draft = Draft::new(Layout::boxes(genre.size()));
    match genre.variant() {
        Some(Kind::Diagonal) => draft.has_diagonals = true,
        Some(Kind::Jigsaw) => draft.layout = regions::draw(genre.size(), random)?,
        Some(Kind::Thermo) => draft.thermometers = thermometers::draw(genre.size(), random)?,
        _ => {}
    }
    Some(draft)
}

fn dot(draft: &Draft, edge: Edge, random: &mut Random) -> Option<Dot> {
    let [a, b] = edge.cells().map(|cell| draft.value(cell));
    let is_black = match (a.abs_diff(b) == 1, a == 2 * b || b == 2 * a) {
        (false, false) => return None,
        // Either colour fits a 1 and a 2.
        (true, true) => random.below(2) == 0,
        (_, is_double) => is_double,
    };
    Some(Dot { edge, is_black })
}
