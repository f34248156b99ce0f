//! What the rules on lines share. A line is its cells in order; it may jump, cross itself and close.

use sudolink_grid::{Cell, CellSet};

use super::on_grid;
use crate::{Kind, RuleError, Size};

/// No line needs more steps than the grid has cells, with its first again to close it.
const MOST_CELLS: usize = 82;

pub(super) fn check(kind: Kind, size: Size, line: &[Cell]) -> Result<(), RuleError> {
    if line.len() < 2 || line.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(RuleError::Misshapen(kind));
    } else if line.len() > MOST_CELLS {
        return Err(RuleError::TooLarge(kind));
    }
    on_grid(kind, size, cells(line))
}

pub(super) fn cells(line: &[Cell]) -> CellSet {
    line.iter().copied().collect()
}
