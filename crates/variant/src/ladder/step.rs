use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Grid, Level, Notes};

use super::{Balance, DeadEnd, House, Technique};

/// One deduction. It either places a digit or removes candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// How hard it is.
    pub level: Level,
    /// The digits before it.
    pub grid: Grid,
    /// The empty cells' candidates before it.
    pub candidates: Notes,
    /// The digit that it places.
    pub placement: Option<(Cell, Digit)>,
    /// The candidates that it removes. Those that a placement rules out are not listed.
    pub removed: Notes,
    /// The pattern's cells, or the rule's. For a what-if, the cell that is supposed.
    pub cells: CellSet,
    /// The pattern's digits, or those that the rule's cells must hold.
    pub digits: DigitSet,
    /// Where the pattern lies.
    pub houses: Vec<House>,
    /// Where it acts: the lines that cross a fish, or further houses in which its cells all lie.
    pub cover: Vec<House>,
    /// What else it rests on.
    pub reason: Reason,
}

/// What a [`Step`] rests on, beyond its cells, digits and houses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing.
    Pattern,
    /// For a single that the digits on the board prove by themselves: those digits' cells.
    Seen(CellSet),
    /// A rule.
    Rule {
        /// Its place in [the list of rules](crate::Rules::list).
        index: usize,
        /// The sets of digits that still fit its cells, where it has such sets.
        sets: Vec<DigitSet>,
        /// Where it places a digit: the filled cells that shut out the other digits of those sets.
        blockers: CellSet,
        /// For a rule between all neighbours, the cell that limits the others.
        source: Option<Cell>,
        /// For a sum in which digits may repeat: each cell's factor, and the total.
        sum: Option<(Vec<(Cell, i32)>, i32)>,
    },
    /// The rule of 45, or a jigsaw's leftovers.
    Balance(Balance),
    /// The steps from the supposition on, and where they end.
    WhatIf(Vec<Step>, DeadEnd),
}

impl Step {
    /// The cells whose candidates a person needs to see in order to follow it.
    pub fn noted(&self) -> CellSet {
        let own =
            self.houses.iter().fold(self.cells | self.removed.noted(), |all, it| all | it.cells);
        let cells = match &self.reason {
            Reason::Seen(_) => CellSet::EMPTY,
            Reason::Balance(_) => self.cells,
            Reason::WhatIf(links, end) => {
                let linked =
                    |link: &Self| link.houses.iter().fold(link.cells, |all, it| all | it.cells);
                links.iter().fold(own | end.cells(), |all, link| all | linked(link))
            }
            _ => own,
        };
        cells - self.grid.filled()
    }
}
