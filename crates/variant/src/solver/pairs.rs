//! The constraints on two cells.

use super::bits::{self, Cells, Mask};
use super::board::{Board, Conflict, Outcome};

/// For each digit of one cell, the digits that another may hold.
pub(super) type Rows = [Mask; 9];

/// What a set of digits allows, looked up by its low five bits and by its high four.
struct Support {
    rows: Rows,
    low: [Mask; 32],
    high: [Mask; 16],
}

pub(super) struct Pairs {
    /// Those that are in a pair.
    pub(super) cells: Cells,
    supports: Vec<Support>,
    /// For each cell, the other cell of each of its pairs, and the index of the support.
    arcs: Vec<(u8, u16)>,
    starts: [u32; 82],
}

pub(super) fn transpose(rows: &Rows) -> Rows {
    let mut columns = [0; 9];
    for (first, &row) in rows.iter().enumerate() {
        bits::digits(row).for_each(|second| columns[second] |= 1 << first);
    }
    columns
}

impl Support {
    fn new(rows: Rows) -> Self {
        let (mut low, mut high) = ([0; 32], [0; 16]);
        for (table, rows) in [(&mut low[..], &rows[..5]), (&mut high[..], &rows[5..])] {
            for mask in 1..table.len() {
                table[mask] = table[mask & (mask - 1)] | rows[mask.trailing_zeros() as usize];
            }
        }
        Self { rows, low, high }
    }
}

impl Pairs {
    pub(super) fn new(pairs: &[([usize; 2], Rows)], peers: &[Cells; 81]) -> Self {
        let mut starts = [0; 82];
        pairs.iter().flat_map(|it| it.0).for_each(|cell| starts[cell] += 1);
        (1..82).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut supports, mut arcs) = (Vec::<Support>::new(), vec![(0, 0); 2 * pairs.len()]);
        for &([a, b], mut rows) in pairs {
            if peers[a] & bits::only(b) != 0 {
                (0..9).for_each(|digit| rows[digit] &= !(1 << digit));
            }
            // A table stands next to its transpose. The rules have few different ones.
            let index = supports.iter().position(|it| it.rows == rows).unwrap_or_else(|| {
                supports.extend([rows, transpose(&rows)].map(Support::new));
                supports.len() - 2
            });
            for (from, to, index) in [(a, b, index), (b, a, index ^ 1)] {
                starts[from] -= 1;
                arcs[starts[from] as usize] = (to as u8, index as u16);
            }
        }
        let cells = pairs.iter().flat_map(|it| it.0).fold(0, |all, cell| all | bits::only(cell));
        Self { cells, supports, arcs, starts }
    }

    #[inline(always)]
    pub(super) fn of(&self, cell: usize) -> &[(u8, u16)] {
        &self.arcs[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Narrows the cells that are paired with one that has changed.
    #[inline(always)]
    pub(super) fn propagate(&self, board: &mut Board, cell: usize) -> Outcome {
        let mask = usize::from(board.mask(cell));
        for &(other, index) in self.of(cell) {
            let support = &self.supports[usize::from(index)];
            board.work += 4;
            let other = usize::from(other);
            board.keep(other, support.low[mask & 31] | support.high[mask >> 5 & 15]);
            if board.mask(other) == 0 {
                return Err(Conflict(bits::only(cell) | bits::only(other)));
            }
        }
        Ok(())
    }
}
