//! A jigsaw's regions.

use sudolink_grid::{CellSet, Random};

use super::shape::{around, extent, opposite, paired, perimeter, pick};
use crate::edge::is_connected;
use crate::{Layout, Size};

/// Compact regions that look the same upside down, of which none is a plain rectangle.
///
/// They start as boxes, and neighbours trade cells. It gives none if they are still too plain.
pub(super) fn draw(size: Size, random: &mut Random) -> Option<Layout> {
    let rows = size.get();
    let height = if rows == 6 { 2 + random.below(2) } else { 3 };
    let mut regions = Layout::with_boxes(size, height).regions();
    let mut trades = 0;
    for _ in 0..60 * rows {
        trades += usize::from(trade(size, &mut regions, random).is_some());
        if trades >= 2 * rows && !regions.iter().any(|&it| is_rectangle(it)) {
            return Layout::new(size, &regions).ok();
        }
    }
    None
}

/// Two neighbours give each other a cell, and so do the two opposite.
fn trade(size: Size, regions: &mut [CellSet], random: &mut Random) -> Option<()> {
    let own = regions[random.below(regions.len())];
    let taken = pick(around(own) & size.cells(), random)?;
    let other = *regions.iter().find(|it| it.contains(taken))?;
    let given = pick(around(other - taken.into()) & own, random)?;
    let pair = CellSet::from(taken) | given.into();
    if paired(size, pair).len() < 4 {
        return None;
    }
    let mut traded = [CellSet::EMPTY; 9];
    for (new, &old) in traded.iter_mut().zip(regions.iter()) {
        *new = old;
        for (a, b) in [(taken, given), (opposite(size, taken), opposite(size, given))] {
            let both = CellSet::from(a) | b.into();
            if !(old & both).is_empty() {
                *new = (*new | both) - (old & both);
            }
        }
        if *new != old && !is_compact(size, *new) {
            return None;
        }
    }
    let traded = &traded[..regions.len()];
    // On average, a region must be a step more compact than the least that one may be.
    let outlines: usize = traded.iter().map(|&it| perimeter(it)).sum();
    (outlines <= if size == Size::NINE { 146 } else { 76 }).then(|| regions.copy_from_slice(traded))
}

fn is_compact(size: Size, region: CellSet) -> bool {
    let (outline, reach) = if size == Size::NINE { (18, 5) } else { (14, 4) };
    perimeter(region) <= outline && is_connected(region) && {
        let (rows, columns) = extent(region);
        rows.max(columns) <= reach
    }
}

fn is_rectangle(region: CellSet) -> bool {
    let (rows, columns) = extent(region);
    rows * columns == region.len()
}
