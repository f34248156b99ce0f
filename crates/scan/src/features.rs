//! What the board model is told about each cell. `train/board_model.py` does the same.

use ndarray::Array2;
use sudolink_grid::Cell;
use sudolink_grid::sort::sort_by;

use crate::cell_model::{OTHER, Scores};
use crate::patches::Colours;

pub(crate) const FEATURES: usize = 60;
const LOOKS: usize = 19;
/// The least difference that means something, in each of a digit's looks.
const SCALES: [f32; LOOKS] = [
    0.2, 0.3, 0.04, 0.08, 0.015, 0.015, 0.015, 0.015, 0.015, 0.015, 0.04, 0.04, 0.04, 0.05, 0.05,
    0.05, 0.05, 0.08, 0.1,
];
/// The looks that a blank cell has too.
const BACKGROUND: std::ops::Range<usize> = 4..10;

/// Takes a row for each cell of how likely it is to hold each digit, and gives a row of features.
pub(crate) fn features(
    scores: &[Scores],
    colours: &[Colours],
    digits: &Array2<f32>,
) -> Array2<f32> {
    let looks: Vec<_> = scores.iter().zip(colours).map(looks).collect();
    let written = |cell: Cell| digits.row(cell.index()).sum();
    let usual: [f32; LOOKS] = std::array::from_fn(|look| {
        let cells = Cell::all().filter(|&cell| written(cell) > 0.5);
        let mut values: Vec<_> = cells.map(|cell| looks[cell.index()][look]).collect();
        sort_by(&mut values, f32::total_cmp);
        values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
    });
    let mut all = Vec::new();
    for (cell, (scores, looks)) in Cell::all().zip(scores.iter().zip(&looks)) {
        let own = digits.row(cell.index());
        let clashes: f32 = cell.peers().iter().map(|it| digits.row(it.index()).dot(&own)).sum();
        let shown =
            |it| if BACKGROUND.contains(&it) { 1.0 } else { (4.0 * written(cell)).min(1.0) };
        let difference = |it: usize| ((looks[it] - usual[it]) / SCALES[it]).asinh() / 2.0;
        all.extend([written(cell), scores.probabilities()[OTHER]]);
        all.extend(scores.marks.iter().chain(own).chain(&[clashes.min(1.0)]));
        all.extend(place(cell).map(f32::from));
        all.extend((0..LOOKS).map(|it| looks[it] * shown(it)));
        all.extend((0..LOOKS).map(|it| difference(it) * shown(it)));
    }
    Array2::from_shape_vec((81, FEATURES), all).expect("each cell has all the features")
}

fn looks((scores, colours): (&Scores, &Colours)) -> Vec<f32> {
    let Colours { paper, rim, ink, middle } = *colours;
    let [strength, mass] = [ink, middle].map(|it| it.length() + 0.004);
    let room = colours.room();
    [
        &scores.style[..],
        &[scores.height, scores.weight],
        [paper, rim, paper + ink].map(|it| it.to_array()).as_flattened(),
        &[ink.y / strength, ink.z / strength, middle.y / mass, middle.z / mass],
        &[(strength / room).ln(), (mass / room).ln()],
    ]
    .concat()
}

/// Whether the cell is on a diagonal, in a window, in a box that may be tinted, and at a box's top
/// and left edges.
fn place(cell: Cell) -> [bool; 5] {
    let (row, column) = (cell.row(), cell.column());
    [
        row == column || row + column == 8,
        row % 4 > 0 && column % 4 > 0,
        (row / 3 + column / 3) % 2 == 1,
        row % 3 == 0,
        column % 3 == 0,
    ]
}
