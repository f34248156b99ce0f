//! Weighs the board model's two groups of digits against plain measurements of their cells.

use sudolink_grid::sort::sort_by;
use sudolink_grid::{Cell, CellSet, Grid};

use crate::cells::Cells;
use crate::choice::likeliest;
use crate::patches::Colours;

/// The board model is too sure of a clear picture, so its log odds are scaled down to this average.
/// A digit that it puts much nearer the middle than the others then gets a doubt.
const USUAL_ODDS: f32 = 8.0;
/// The digits with greater log odds show what their group looks like.
const SURE: f32 = 3.0;
/// The most that one measurement adds.
const MOST_ADDED: f32 = 4.0;
/// The log odds are held within this, so that the solver can overrule them.
const SUREST: f32 = 5.5;

/// For each cell, the log odds that its digit is in the first group.
pub(crate) fn sides(cells: &Cells, written: CellSet) -> [f32; 81] {
    let own = |cell: Cell| cells.comparison.side[cell.index()];
    let total: f32 = written.iter().map(|it| own(it).abs()).sum();
    let scale = (USUAL_ODDS * written.len() as f32 / total).min(1.0);
    let groups: [CellSet; 2] =
        [scale, -scale].map(|by| written.iter().filter(|&it| by * own(it) > SURE).collect());
    let digits = likeliest(&cells.probabilities);
    let mut sides = [0.0; 81];
    for cell in Cell::all() {
        let added =
            if written.contains(cell) { likeness(cells, &digits, cell, groups) } else { 0.0 };
        sides[cell.index()] = (scale * own(cell) + MOST_ADDED * added).clamp(-SUREST, SUREST);
    }
    sides
}

/// How much more a digit is like the first group than the second: from -1 to 1 each by its ink's
/// colour, by its background, and by the area that it covers beside the same digit.
fn likeness(cells: &Cells, digits: &Grid, cell: Cell, groups: [CellSet; 2]) -> f32 {
    let colours = |cell: Cell| cells.colours[cell.index()];
    let ink = |it: Colours| it.paper + it.ink;
    let area = |it: Colours| ((it.middle.length() + 1e-3) / it.room()).ln();
    let others = groups.map(|group| group - CellSet::from(cell));
    let same = others.map(|it| it.iter().filter(|&it| digits[it] == digits[cell]).collect());
    // A highlight is equally far from both groups' backgrounds.
    let shade = |it| colours(it).paper.distance(colours(cell).paper).min(0.03);
    preference(others, 0.03, shade)
        + preference(others, 0.12, |it| ink(colours(it)).distance(ink(colours(cell))))
        + preference(same, 0.1, |it| (area(colours(it)) - area(colours(cell))).abs())
}

/// From -1 to 1, by the median distance to each group. Distances below `noise` count for little.
fn preference(groups: [CellSet; 2], noise: f32, distance: impl Fn(Cell) -> f32) -> f32 {
    let medians = groups.map(|group| {
        let mut distances: Vec<_> = group.iter().map(&distance).collect();
        sort_by(&mut distances, f32::total_cmp);
        distances.get(distances.len() / 2).copied()
    });
    let [Some(first), Some(second)] = medians else { return 0.0 };
    (second - first) / (first + second + noise)
}
