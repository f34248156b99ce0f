//! A puzzle in the making.

use sudolink_grid::{Cell, CellSet, Grid};

use crate::rule::{Cage, Diagonal, Difference, Ratio, Thermometer};
use crate::{Edge, Layout, Rule, RuleError, Rules, Size, Sudoku};

/// A solution and what the puzzle shows of it. Sums and digits follow from the solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) layout: Layout,
    pub(super) solution: Grid,
    pub(super) clues: CellSet,
    pub(super) has_diagonals: bool,
    pub(super) cages: Vec<CellSet>,
    pub(super) thermometers: Vec<Vec<Cell>>,
    pub(super) dots: Vec<Dot>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Dot {
    pub(super) edge: Edge,
    pub(super) is_black: bool,
}

impl Draft {
    /// It has no solution yet, and nothing but its regions.
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            solution: Grid::EMPTY,
            clues: CellSet::EMPTY,
            has_diagonals: false,
            cages: Vec::new(),
            thermometers: Vec::new(),
            dots: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.layout.size()
    }

    /// The solution's digit.
    pub(super) fn value(&self, cell: Cell) -> u32 {
        self.solution[cell].map_or(0, |digit| digit.get().into())
    }

    pub(super) fn sum(&self, cells: CellSet) -> u32 {
        cells.iter().map(|cell| self.value(cell)).sum()
    }

    pub(super) fn clue_grid(&self) -> Grid {
        Grid::from_fn(|cell| self.solution[cell].filter(|_| self.clues.contains(cell)))
    }

    pub(super) fn diagonals(&self) -> &'static [Diagonal] {
        if self.has_diagonals { &[Diagonal::Rising, Diagonal::Falling] } else { &[] }
    }

    pub(super) fn rules(&self) -> Result<Rules, RuleError> {
        let mut rules: Vec<Rule> = self.diagonals().iter().map(|&it| it.into()).collect();
        for &cells in &self.cages {
            rules.push(Cage { cells, sum: Some(self.sum(cells)) }.into());
        }
        for line in &self.thermometers {
            rules.push(Thermometer(line.clone()).into());
        }
        for &Dot { edge, is_black } in &self.dots {
            rules.push(match is_black {
                true => Ratio { edge, value: Ratio::USUAL }.into(),
                false => Difference { edge, value: Difference::USUAL }.into(),
            });
        }
        Rules::new(self.layout, rules)
    }

    pub(super) fn sudoku(&self) -> Result<Sudoku, RuleError> {
        Sudoku::new(self.rules()?, &self.clue_grid())
    }
}
