//! Takes clues and dots away.

use sudolink_grid::{CellSet, Random};

use super::basics::Basics;
use super::draft::Draft;
use super::shape::paired;
use super::{Attempt, Genre};
use crate::{Budget, Kind, OutOfBudget};

/// A puzzle for the basics, which keeps enough that the next step is never hard to spot.
pub(super) fn easy(
    mut draft: Draft,
    genre: Genre,
    random: &mut Random,
    budget: &mut Budget,
) -> Attempt {
    let (clues, dots) = match (genre.size().get(), genre.variant()) {
        (4, _) => (8, 0),
        (6, None) => (18, 0),
        (6, Some(Kind::Kropki)) => (4, 18),
        (6, Some(Kind::Thermo)) => (8, 0),
        (6, _) => (14, 0),
        (_, Some(Kind::Kropki)) => (14, 40),
        (_, Some(Kind::Thermo)) => (22, 0),
        _ => (32, 0),
    };
    let basics = Basics::new(&draft);
    draft.clues = draft.size().cells();
    thin_clues(&mut draft, &basics, clues, random, budget)?;
    // A dot between two clues says nothing.
    let given = draft.clues;
    draft.dots.retain(|dot| !(dot.edge.cell_set() - given).is_empty());
    thin_dots(&mut draft, &basics, dots, random, budget)?;
    let is_fit = is_even(&draft) && (genre.size().get() > 4 || has_only_gaps(&draft));
    Ok(is_fit.then_some(draft))
}

/// Whether some house always lacks just one digit, which is all that a small child looks for.
fn has_only_gaps(draft: &Draft) -> bool {
    let (houses, mut open) =
        (Vec::from_iter(draft.layout.houses()), draft.size().cells() - draft.clues);
    while let Some(gap) = houses.iter().map(|&house| house & open).find(|it| it.len() == 1) {
        open -= gap;
    }
    open.is_empty()
}

/// Whether every house has a cell to fill, and a plain grid shows every digit.
pub(super) fn is_even(draft: &Draft) -> bool {
    let shown = draft.clues.iter().fold(0, |all, cell| all | 1 << (draft.value(cell) - 1));
    let has_marks = !(draft.dots.is_empty() && draft.thermometers.is_empty());
    draft.layout.houses().all(|house| !(house - draft.clues).is_empty())
        && (has_marks || shown == draft.size().digits().bits())
}

/// Removes opposite clues together, down to `least`, wherever the basics can do without them.
///
/// **This must never change**, because the daily mini rests on it.
pub(super) fn thin_clues(
    draft: &mut Draft,
    basics: &Basics,
    least: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    for pair in pairs(draft, random) {
        if draft.clues.len() < least + pair.len() {
            continue;
        }
        draft.clues -= pair;
        // The rest followed from these before, so it is enough to find them again.
        if !is_basic(draft, basics, pair, budget)? {
            draft.clues |= pair;
        }
    }
    Ok(())
}

fn thin_dots(
    draft: &mut Draft,
    basics: &Basics,
    least: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    random.shuffle(&mut draft.dots);
    for index in (0..draft.dots.len()).rev() {
        if draft.dots.len() > least {
            let dot = draft.dots.swap_remove(index);
            if !is_basic(draft, basics, CellSet::ALL, budget)? {
                draft.dots.push(dot);
            }
        }
    }
    Ok(())
}

/// The clues in opposite pairs, in a random order. Those on a thermometer come first, so that it is
/// left to do its own work.
pub(super) fn pairs(draft: &Draft, random: &mut Random) -> Vec<CellSet> {
    let half = draft.clues.iter().take(draft.clues.len().div_ceil(2));
    let mut pairs: Vec<_> = half.map(|cell| paired(draft.size(), cell.into())).collect();
    random.shuffle(&mut pairs);
    let (lines, mut first) = (draft.thermometers.iter().flatten().copied().collect(), 0);
    for index in 0..pairs.len() {
        if !(pairs[index] & lines).is_empty() {
            pairs.swap(first, index);
            first += 1;
        }
    }
    pairs
}

/// Whether the basics find these cells.
fn is_basic(
    draft: &Draft,
    basics: &Basics,
    goal: CellSet,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let mut board = basics.start(draft);
    basics.settle(draft, &mut board, goal, budget)?;
    Ok((board.open & goal).is_empty())
}
