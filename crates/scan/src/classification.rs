//! Classifies the cells of a mesh, and finds the orientation in which its digits are upright.

use sudolink_grid::{Cell, CellSet};

use crate::mesh::Mesh;
use crate::model::{BLANK, OTHER, Probabilities, classify};
use crate::patches::patches;
use crate::plane::Plane;

/// An upright grid has fewer non-digits than this. Upside down, half of the digits look like
/// non-digits.
const FEW_OTHERS: f32 = 2.0;
/// The number of cells on which each orientation is tried.
const SAMPLE: usize = 20;
/// No wrong orientation reaches this clarity, so the search can stop there.
const CLEAR: f32 = 0.97;

pub(crate) struct Classification {
    pub(crate) mesh: Mesh,
    /// For each cell.
    pub(crate) probabilities: Vec<Probabilities>,
}

impl Classification {
    pub(crate) fn upright(pyramid: &[Plane], mesh: Mesh) -> Self {
        let first = Self::new(pyramid, mesh);
        let written = first.cells_where(|it| it[BLANK] < 0.5);
        if first.sum(|it| it[OTHER]) < FEW_OTHERS.min(0.1 * written.len() as f32) {
            return first;
        }
        let mut sample: Vec<_> =
            written.iter().step_by(written.len().div_ceil(SAMPLE).max(1)).collect();
        let clarity =
            |seen: &[Probabilities]| seen.iter().map(best_digit).sum::<f32>() / seen.len() as f32;
        let seen: Vec<_> = sample.iter().map(|cell| first.probabilities[cell.index()]).collect();
        let (mut best, mut tried) = ((clarity(&seen), None), mesh);
        for step in 1..8 {
            // The last four are mirror images, as a laptop's camera gives. They are skipped if no
            // rotation looks like digits.
            if best.0 > CLEAR || step == 4 && best.0 < 0.3 {
                break;
            }
            let moved = |it: &Cell| match step {
                4 => Cell::at(it.column(), it.row()),
                _ => Cell::at(8 - it.column(), it.row()),
            };
            tried = if step == 4 { tried.transposed() } else { tried.turned() };
            sample = sample.iter().flat_map(moved).collect();
            let all = patches(pyramid, &tried);
            let few: Vec<_> = sample.iter().map(|cell| all[cell.index()].clone()).collect();
            let clarity = clarity(&classify(&few));
            if clarity > best.0 {
                best = (clarity, Some(tried));
            }
        }
        best.1.map_or(first, |mesh| Self::new(pyramid, mesh))
    }

    fn new(pyramid: &[Plane], mesh: Mesh) -> Self {
        Self { mesh, probabilities: classify(&patches(pyramid, &mesh)) }
    }

    /// As if these cells were blank.
    pub(crate) fn without(&self, cells: CellSet) -> Self {
        let mut probabilities = self.probabilities.clone();
        for cell in cells.iter() {
            probabilities[cell.index()] = std::array::from_fn(|it| f32::from(it == BLANK));
        }
        Self { mesh: self.mesh, probabilities }
    }

    /// How much of the writing is clear digits, from 0 to 1.
    pub(crate) fn clarity(&self) -> f32 {
        self.sum(best_digit) / self.sum(|it| 1.0 - it[BLANK]).max(1.0)
    }

    fn sum(&self, of: impl Fn(&Probabilities) -> f32) -> f32 {
        self.probabilities.iter().map(of).sum()
    }

    pub(crate) fn cells_where(&self, test: impl Fn(&Probabilities) -> bool) -> CellSet {
        Cell::all().filter(|cell| test(&self.probabilities[cell.index()])).collect()
    }
}

fn best_digit(probabilities: &Probabilities) -> f32 {
    probabilities[1..OTHER].iter().copied().fold(0.0, f32::max)
}
