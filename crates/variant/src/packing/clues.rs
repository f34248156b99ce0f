//! The clues as choices: which cells have one, and then each among the digits that it can be.

use sudolink_grid::{Cell, CellSet, DigitSet, Grid};

use super::{Reader, UnpackError, Writer};
use crate::{Constraint, Layout, Size};

pub(super) fn pack(layout: &Layout, clues: &Grid, writer: &mut Writer) {
    let (size, filled) = (layout.size(), clues.filled());
    writer.flag(!filled.is_empty());
    if filled.is_empty() {
        return;
    }
    let is_symmetric = turned(size, filled) == filled;
    writer.flag(is_symmetric);
    writer.subset(places(size, is_symmetric), |cell| filled.contains(cell));
    let repeats = |house| !Constraint::AllDifferent(house).clashes(size, clues).is_empty();
    let has_repeats = layout.houses().any(repeats);
    writer.flag(has_repeats);
    let mut placed = Grid::EMPTY;
    for (cell, digit) in clues.clues() {
        writer.one_of(digit, options(layout, &placed, cell, has_repeats).iter());
        placed[cell] = Some(digit);
    }
}

pub(super) fn unpack(layout: &Layout, reader: &mut Reader) -> Result<Grid, UnpackError> {
    if !reader.flag() {
        return Ok(Grid::EMPTY);
    }
    let (size, is_symmetric) = (layout.size(), reader.flag());
    let mut filled: CellSet = reader.subset(places(size, is_symmetric)).into_iter().collect();
    if is_symmetric {
        filled |= turned(size, filled);
    }
    let (has_repeats, mut clues) = (reader.flag(), Grid::EMPTY);
    for cell in filled.iter() {
        clues[cell] = Some(reader.one_of(options(layout, &clues, cell, has_repeats).iter())?);
    }
    Ok(clues)
}

/// Half the cells settle a pattern that looks the same upside down.
fn places(size: Size, is_symmetric: bool) -> impl Iterator<Item = Cell> {
    size.cells().iter().take(size.get().pow(2).div_ceil(1 + usize::from(is_symmetric)))
}

fn turned(size: Size, cells: CellSet) -> CellSet {
    let last = size.get() - 1;
    cells.iter().filter_map(|cell| size.cell(last - cell.row(), last - cell.column())).collect()
}

fn options(layout: &Layout, placed: &Grid, cell: Cell, has_repeats: bool) -> DigitSet {
    if has_repeats { layout.size().digits() } else { layout.unseen_digits(placed, cell) }
}
