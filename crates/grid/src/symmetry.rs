use crate::{Cell, CellSet};

/// The moves that leave the pattern of the clues as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// A turn by 180 degrees, as in most newspapers.
    #[default]
    HalfTurn,
    /// No symmetry is required, so every pattern qualifies.
    None,
    /// A turn by 90 degrees.
    QuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Both [`Mirror`](Self::Mirror) and [`Flip`](Self::Flip).
    BothMirrors,
    /// A reflection in the diagonal from the top left.
    Diagonal,
    /// A reflection in the diagonal from the top right.
    AntiDiagonal,
    /// A reflection in either diagonal.
    BothDiagonals,
    /// Every turn and reflection of the square.
    Full,
}

/// Every rotation or reflection of the square combines these flags, applied in this order.
const TRANSPOSE: u8 = 1;
const MIRROR: u8 = 2;
const FLIP: u8 = 4;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Self] = &[
        Self::HalfTurn,
        Self::None,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::BothMirrors,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// All the symmetry that a pattern has, such as that of [`Grid::filled`](crate::Grid::filled).
    pub fn of(cells: CellSet) -> Self {
        let holds = |it: &Self| cells.iter().all(|cell| (it.orbit(cell) - cells).is_empty());
        Self::ALL
            .iter()
            .copied()
            .filter(holds)
            .max_by_key(|it| it.moves().len())
            .unwrap_or(Self::None)
    }

    /// A stable name in kebab case, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::None => "none",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::BothMirrors => "both-mirrors",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::BothDiagonals => "both-diagonals",
            Self::Full => "full",
        }
    }

    /// The cells that are clues, or blanks, together with this one.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let image = |&moved: &u8| {
            let (row, column) = (cell.row(), cell.column());
            let (row, column) = if moved & TRANSPOSE == 0 { (row, column) } else { (column, row) };
            let reverse = |line, by| if moved & by == 0 { line } else { 8 - line };
            Cell::at(reverse(row, FLIP), reverse(column, MIRROR))
        };
        self.moves().iter().filter_map(image).collect::<CellSet>() | cell.into()
    }

    /// The orbits that these cells lie in, by their first cell.
    pub fn orbits(self, mut cells: CellSet) -> Vec<CellSet> {
        let mut orbits = Vec::with_capacity(cells.len());
        while let Some(orbit) = cells.first().map(|cell| self.orbit(cell)) {
            orbits.push(orbit);
            cells -= orbit;
        }
        orbits
    }

    const fn moves(self) -> &'static [u8] {
        match self {
            Self::HalfTurn => &[MIRROR | FLIP],
            Self::None => &[],
            Self::QuarterTurn => &[TRANSPOSE | MIRROR, MIRROR | FLIP, TRANSPOSE | FLIP],
            Self::Mirror => &[MIRROR],
            Self::Flip => &[FLIP],
            Self::BothMirrors => &[MIRROR, FLIP, MIRROR | FLIP],
            Self::Diagonal => &[TRANSPOSE],
            Self::AntiDiagonal => &[TRANSPOSE | MIRROR | FLIP],
            Self::BothDiagonals => &[TRANSPOSE, MIRROR | FLIP, TRANSPOSE | MIRROR | FLIP],
            Self::Full => &[1, 2, 3, 4, 5, 6, 7],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_named_for_all_the_moves_that_keep_it() {
        let name = |cells: &[(usize, usize)]| {
            Symmetry::of(cells.iter().filter_map(|&(row, column)| Cell::at(row, column)).collect())
                .name()
        };
        assert_eq!(name(&[(0, 1)]), "none");
        assert_eq!(name(&[(0, 1), (8, 7)]), "half-turn");
        assert_eq!(name(&[(0, 1), (1, 8), (8, 7), (7, 0)]), "quarter-turn");
        assert_eq!(name(&[(0, 1), (0, 7)]), "mirror");
        assert_eq!(name(&[(0, 1), (8, 1)]), "flip");
        assert_eq!(name(&[(0, 1), (0, 7), (8, 1), (8, 7)]), "both-mirrors");
        assert_eq!(name(&[(0, 1), (1, 0)]), "diagonal");
        assert_eq!(name(&[(0, 1), (7, 8)]), "anti-diagonal");
        assert_eq!(name(&[(0, 1), (1, 0), (7, 8), (8, 7)]), "both-diagonals");
        assert_eq!(name(&[(0, 0), (0, 8), (8, 0), (8, 8)]), "full");
    }
}
