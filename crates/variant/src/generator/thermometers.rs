//! A thermo's lines. They are drawn before the solution, so they can be long and symmetric.

use sudolink_grid::{Cell, CellSet, Random};

use super::shape::{opposite, paired, pick};
use crate::Size;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Thermometers in opposite pairs, which neither cross nor bend more than twice.
pub(super) fn draw(size: Size, random: &mut Random) -> Option<Vec<Vec<Cell>>> {
    let (pairs, lengths): (_, &[_]) = match size.get() {
        9 => (4 + random.below(2), &[3, 4, 4, 4, 5, 5, 6]),
        _ => (2, &[3, 3, 4, 4, 5]),
    };
    let (mut lines, mut free) = (Vec::new(), size.cells());
    for _ in 0..20 * pairs {
        let length = lengths[random.below(lengths.len())];
        let Some(line) = line(size, length, free, random) else { continue };
        free -= paired(size, line.iter().copied().collect());
        lines.push(line.iter().map(|&cell| opposite(size, cell)).collect());
        lines.push(line);
        if lines.len() == 2 * pairs {
            return Some(lines);
        }
    }
    None
}

fn line(size: Size, length: usize, mut free: CellSet, random: &mut Random) -> Option<Vec<Cell>> {
    let (mut cell, mut heading) = (pick(free, random)?, random.below(4));
    let (mut line, mut bends) = (Vec::new(), 0);
    loop {
        if !free.contains(cell) || opposite(size, cell) == cell {
            return None;
        }
        free -= paired(size, cell.into());
        line.push(cell);
        if line.len() == length {
            return Some(line);
        }
        if line.len() > 1 && bends < 2 && random.below(3) == 0 {
            (heading, bends) = ((heading + 1 + 2 * random.below(2)) % 4, bends + 1);
        }
        cell = size.step(cell, STEPS[heading])?;
    }
}
