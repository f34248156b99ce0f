//! Cuts a grid into what the model was trained on. `train/camera.py` does the same.

use glam::Vec2;
use ndarray::{Array2, s};
use sudolink_grid::Cell;

use crate::mesh::Mesh;
use crate::plane::Plane;

pub(crate) const SIDE: usize = 32;
/// A patch's width, in cells.
const SPAN: f32 = 1.125;

/// A cell and the edges of its neighbours. Paper is 0, and ink about 1.
pub(crate) type Patch = Array2<f32>;

/// Returns the 81 cells with their contrast normalized. The gain is limited, so that a blank cell
/// stays faint.
pub(crate) fn patches(pyramid: &[Plane], mesh: &Mesh) -> Vec<Patch> {
    let plane = Plane::fitting(pyramid, mesh.cell_size(), 26.0);
    let cut = |cell| {
        Patch::from_shape_fn((SIDE, SIDE), |(row, column)| {
            let offset = (Vec2::new(column as f32, row as f32) + 0.5) / SIDE as f32 - 0.5;
            plane.at(mesh.in_cell(cell, offset * SPAN))
        })
    };
    let mut patches: Vec<_> = Cell::all().map(cut).collect();
    let levels: Vec<_> = patches.iter().map(levels).collect();
    let skew: f32 = levels.iter().map(|[dark, paper, light]| light + dark - 2.0 * paper).sum();
    let sign = if skew > 0.0 { 1.0 } else { -1.0 };
    let mut depths: Vec<_> = levels.iter().map(|[dark, _, light]| light - dark).collect();
    // A puzzle has at least 17 digits, so the twelfth highest contrast belongs to a digit.
    let usual = *depths.select_nth_unstable_by(81 - 12, f32::total_cmp).1;
    for (patch, [dark, paper, light]) in patches.iter_mut().zip(levels) {
        let depth = (light - dark).max(0.5 * usual).max(4.0);
        patch.mapv_inplace(|it| (sign * (it - paper) / depth).clamp(-2.0, 2.0));
    }
    patches
}

/// Nearly the darkest, the median and nearly the lightest, away from the lines.
fn levels(patch: &Patch) -> [f32; 3] {
    let mut inner: Vec<f32> = patch.slice(s![5..27, 5..27]).iter().copied().collect();
    let count = inner.len();
    [5, count / 2, count - 6].map(|rank| *inner.select_nth_unstable_by(rank, f32::total_cmp).1)
}
