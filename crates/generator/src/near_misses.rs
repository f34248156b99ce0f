//! Measures how close a position comes to a large subset or fish. Those rarely arise by chance, and
//! changing a clue is likelier to complete one where there are many near misses.

use std::array;

use sudolink_grid::{Cell, Unit, UnitKind};
use sudolink_rater::{Candidates, Technique};

/// Nine rows of nine bits: a unit's cells by digits, or a digit's rows by columns. A set or fish of
/// size n is n rows whose bits lie in n columns.
type Table = [u16; 9];

/// The count is capped, because a higher one only means that the position has many candidates.
const MOST: u32 = 30;

/// Counts the tables with room for the technique's pattern, and the patterns one column too wide.
pub(crate) fn count(position: &Candidates, technique: Technique) -> u32 {
    let digits = |cell: Option<Cell>| cell.map_or(0, |cell| position.at(cell).bits());
    let units = || {
        let kinds = [UnitKind::Box, UnitKind::Row, UnitKind::Column];
        kinds.into_iter().flat_map(Unit::all).map(|unit| {
            let mut cells = unit.cells().iter();
            array::from_fn(|_| digits(cells.next()))
        })
    };
    let fish = || {
        let rows: [Table; 9] = array::from_fn(|row| {
            transposed(array::from_fn(|column| digits(Cell::at(row, column))))
        });
        let by_row = (0..9).map(move |digit| rows.map(|row| row[digit]));
        by_row.flat_map(|table| [table, transposed(table)])
    };
    // With fewer open rows, the rest of the table is an easier pattern, which is taken first.
    match technique {
        Technique::Swordfish => count_in(fish(), 3, 6),
        Technique::Jellyfish => count_in(fish(), 4, 8),
        Technique::HiddenTriple => count_in(units().map(transposed), 3, 7),
        Technique::HiddenQuad => count_in(units().map(transposed), 4, 9),
        Technique::NakedQuad => count_in(units(), 4, 8),
        _ => 0,
    }
}

fn count_in(tables: impl Iterator<Item = Table>, size: u32, least_open: usize) -> u32 {
    let roomy = tables.filter(|table| table.iter().filter(|&&row| row != 0).count() >= least_open);
    roomy.map(|table| 1 + choices(&table, size, 0, size + 1)).sum::<u32>().min(MOST)
}

/// The ways to choose `left` more of the open rows, so that they span at most `width` columns.
fn choices(rows: &[u16], left: u32, span: u16, width: u32) -> u32 {
    match (span.count_ones() > width, left) {
        (true, _) => 0,
        (false, 0) => 1,
        _ => (0..rows.len())
            .filter(|&first| rows[first] != 0)
            .map(|first| choices(&rows[first + 1..], left - 1, span | rows[first], width))
            .sum(),
    }
}

fn transposed(table: Table) -> Table {
    array::from_fn(|column| table.iter().rev().fold(0, |bits, row| bits << 1 | row >> column & 1))
}
