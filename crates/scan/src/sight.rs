//! What the model sees in a mesh, once that is the right way up.

use sudolink_grid::{Cell, CellSet};

use crate::mesh::Mesh;
use crate::model::{BLANK, Chances, OTHER, chances};
use crate::patches::patches;
use crate::plane::Plane;

/// Upside down, half of a puzzle's digits are no digits.
const FEW_OTHERS: f32 = 2.0;
/// The cells on which each turn is tried.
const SAMPLE: usize = 20;
/// No wrong turn shows digits as clearly as this.
const CLEAR: f32 = 0.97;

pub(crate) struct Sight {
    pub(crate) mesh: Mesh,
    /// For each cell.
    pub(crate) chances: Vec<Chances>,
}

impl Sight {
    pub(crate) fn upright(pyramid: &[Plane], mesh: Mesh) -> Self {
        let first = Self::new(pyramid, mesh);
        let written = first.cells_where(|it| it[BLANK] < 0.5);
        if first.sum(|it| it[OTHER]) < FEW_OTHERS.min(0.1 * written.len() as f32) {
            return first;
        }
        let mut sample: Vec<_> =
            written.iter().step_by(written.len().div_ceil(SAMPLE).max(1)).collect();
        let clarity =
            |seen: &[Chances]| seen.iter().map(best_digit).sum::<f32>() / seen.len() as f32;
        let seen: Vec<_> = sample.iter().map(|cell| first.chances[cell.index()]).collect();
        let (mut best, mut tried) = ((clarity(&seen), None), mesh);
        for step in 1..8 {
            // The last four are mirror images, as a laptop's camera gives. Scrawl is not worth them.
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
            let clarity = clarity(&chances(&few));
            if clarity > best.0 {
                best = (clarity, Some(tried));
            }
        }
        best.1.map_or(first, |mesh| Self::new(pyramid, mesh))
    }

    fn new(pyramid: &[Plane], mesh: Mesh) -> Self {
        Self { mesh, chances: chances(&patches(pyramid, &mesh)) }
    }

    /// As if these cells were blank.
    pub(crate) fn without(&self, cells: CellSet) -> Self {
        let mut chances = self.chances.clone();
        for cell in cells.iter() {
            chances[cell.index()] = std::array::from_fn(|it| f32::from(it == BLANK));
        }
        Self { mesh: self.mesh, chances }
    }

    /// How much of the writing is clear digits, from 0 to 1.
    pub(crate) fn clarity(&self) -> f32 {
        self.sum(best_digit) / self.sum(|it| 1.0 - it[BLANK]).max(1.0)
    }

    fn sum(&self, of: impl Fn(&Chances) -> f32) -> f32 {
        self.chances.iter().map(of).sum()
    }

    pub(crate) fn cells_where(&self, test: impl Fn(&Chances) -> bool) -> CellSet {
        Cell::all().filter(|cell| test(&self.chances[cell.index()])).collect()
    }
}

fn best_digit(chances: &Chances) -> f32 {
    chances[1..OTHER].iter().copied().fold(0.0, f32::max)
}
