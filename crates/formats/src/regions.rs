//! Builds regions and cages from the ways in which other programs give them.

use std::collections::BTreeMap;

use sudolink_grid::{Cell, CellSet, Grid};
use sudolink_variant::{Layout, Rule, RuleError, Rules, Size, Sudoku};

use crate::Entry;
use crate::found::Reading;

/// The layout in which cells of one number form a region. The numbers come row by row.
pub(crate) fn numbered(
    size: Size,
    numbers: impl IntoIterator<Item = Option<usize>>,
) -> Result<Layout, RuleError> {
    let mut regions = BTreeMap::<_, CellSet>::new();
    for (cell, number) in size.cells().iter().zip(numbers) {
        number.into_iter().for_each(|number| regions.entry(number).or_default().insert(cell));
    }
    Layout::new(size, &regions.into_values().collect::<Vec<_>>())
}

/// The pieces that the grid falls into, if neighbours hold together where `are_joined` says so. It
/// is given the upper or left cell first.
pub(crate) fn pieces(size: Size, are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut pieces = Vec::<CellSet>::new();
    for cell in size.cells().iter() {
        let before = [(-1, 0), (0, -1)].into_iter().filter_map(|by| size.step(cell, by));
        let joined: CellSet = before.filter(|&other| are_joined(other, cell)).collect();
        let touched = pieces.extract_if(.., |piece| !(*piece & joined).is_empty());
        let piece = touched.fold(cell.into(), |all: CellSet, piece| all | piece);
        pieces.push(piece);
    }
    pieces
}

/// The entry of a sudoku with these parts.
pub(crate) fn entry(layout: Layout, rules: Vec<Rule>, clues: &Grid) -> Reading {
    Ok(Entry::new(Sudoku::new(Rules::new(layout, rules)?, clues)?))
}
