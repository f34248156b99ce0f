//! Ranks a pattern of clues among those of its symmetry and size.

use std::sync::LazyLock;

use sudolink_grid::{Cell, CellSet};

use super::fraction::{Reader, Writer};
use crate::TokenError;

/// A way to move the board that may leave its pattern as it was. The order is part of the format.
#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    QuarterTurn,
    HalfTurn,
    LeftRight,
    TopBottom,
    Diagonal,
    AntiDiagonal,
    Identity,
}

/// `BINOMIALS[n][k]` is the number of ways to pick k of n things.
static BINOMIALS: LazyLock<Vec<[u128; 82]>> = LazyLock::new(|| {
    let mut table = vec![[0; 82]; 82];
    for n in 0..82 {
        table[n][0] = 1;
        for k in 1..=n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
    }
    table
});

impl Symmetry {
    pub(super) const ALL: [Self; 7] = [
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Identity,
    ];

    /// The first symmetry that `clues` has.
    pub(super) fn of(clues: CellSet) -> Self {
        let fits = |symmetry: &Self| clues.iter().all(|cell| clues.contains(symmetry.image(cell)));
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Identity)
    }

    pub(super) fn write_pattern(self, clues: CellSet, writer: &mut Writer) {
        let leaders = self.leaders();
        let (mut size, mut rank) = (0, 0);
        for (place, _) in leaders.iter().enumerate().filter(|&(_, cell)| clues.contains(cell)) {
            size += 1;
            rank += BINOMIALS[place][size];
        }
        writer.choice(size, leaders.len() + 1);
        writer.choice(rank, BINOMIALS[leaders.len()][size]);
    }

    pub(super) fn read_pattern(self, reader: &mut Reader) -> Result<CellSet, TokenError> {
        let leaders = self.leaders();
        let mut place = leaders.len();
        let mut size = reader.choice(place + 1)?;
        let mut rank = reader.choice(BINOMIALS[place][size])?;
        let mut clues = CellSet::EMPTY;
        for leader in Cell::all().rev().filter(|&cell| leaders.contains(cell)) {
            place -= 1;
            if let Some(rest) = rank.checked_sub(BINOMIALS[place][size]) {
                (rank, size) = (rest, size - 1);
                clues |= self.orbit(leader).collect();
            }
        }
        Ok(clues)
    }

    /// The first cell of each orbit. These settle the whole pattern.
    fn leaders(self) -> CellSet {
        Cell::all().filter(|&cell| self.orbit(cell).all(|other| cell <= other)).collect()
    }

    /// The cells that `start` visits as the move is repeated.
    fn orbit(self, start: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| Some(self.image(cell)).filter(|&image| image != start);
        std::iter::successors(Some(start), next)
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::QuarterTurn => (column, 8 - row),
            Self::HalfTurn => (8 - row, 8 - column),
            Self::LeftRight => (row, 8 - column),
            Self::TopBottom => (8 - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (8 - column, 8 - row),
            Self::Identity => return cell,
        };
        Cell::at(row, column).expect("a symmetry keeps cells on the board")
    }
}
