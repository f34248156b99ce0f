//! Detects crossings: points from which a line runs in all four directions.

use glam::Vec2;
use ndarray::{Array2, ArrayView2, Zip, s};
use sudolink_grid::sort::sort_by;

use super::Polarity;
use crate::plane::Plane;

/// The pixels averaged along a line, on each side of the middle one.
const HALF_LENGTH: i32 = 3;
/// The distance from a line to the paper beside it, in pixels.
const ACROSS: f32 = 4.0;
/// The distance from a crossing to the middle of each of its arms, in pixels.
const ARM: f32 = 6.0;
/// The padding that the three distances above need.
const REACH: usize = 7;
/// The least contrast of a line, in grey levels out of 255. Anything less is camera noise.
const FAINTEST: f32 = 0.8;
const MOST_CROSSINGS: usize = 1500;

/// A place in the picture, and how far its faintest arm stands out.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) point: Vec2,
    pub(super) strength: f32,
}

/// How much each pixel looks like part of a line, in each of two directions.
pub(super) struct Lines {
    pub(super) directions: [Vec2; 2],
    ridges: [Plane; 2],
}

/// The direction, within 45° of level, along or across which most edges run.
pub(super) fn main_direction(plane: &Plane) -> Vec2 {
    let mut sum = Vec2::ZERO;
    for it in plane.values.windows_with_stride((3, 3), (2, 2)) {
        // Scharr's weights favour no direction.
        let (falling, rising) = (it[[2, 2]] - it[[0, 0]], it[[0, 2]] - it[[2, 0]]);
        let slope = 3.0 * Vec2::new(falling + rising, falling - rising)
            + 10.0 * Vec2::new(it[[1, 2]] - it[[1, 0]], it[[2, 1]] - it[[0, 1]]);
        // At four times the angle, a grid's four sides agree.
        let direction = slope.normalize_or_zero();
        let doubled = direction.rotate(direction);
        sum += doubled.rotate(doubled) * slope.length().min(400.0);
    }
    Vec2::from_angle(sum.to_angle() / 4.0)
}

impl Lines {
    pub(super) fn new(plane: &Plane, along: Vec2, polarity: Polarity) -> Self {
        let directions = [along, along.perp()];
        let brightness = Padded::new(&plane.values);
        let ridges = directions.map(|direction| {
            let mut sums = Array2::zeros(plane.values.dim());
            for step in -HALF_LENGTH..=HALF_LENGTH {
                sums += &brightness.shifted(direction * step as f32);
            }
            let (sums, side) = (Padded::new(&sums), direction.perp() * ACROSS);
            let values = Zip::from(sums.shifted(-side))
                .and(sums.shifted(Vec2::ZERO))
                .and(sums.shifted(side))
                .map_collect(|&a, &b, &c| polarity.ridge(a, b, c) / (2 * HALF_LENGTH + 1) as f32);
            Plane { values, scale: plane.scale }
        });
        Self { directions, ridges }
    }

    /// The side of the smallest detectable cell, in the picture's pixels.
    pub(super) fn smallest_cell(&self) -> f32 {
        11.0 * self.ridges[0].scale
    }

    /// Returns the crossings, strongest first.
    pub(super) fn crossings(&self) -> Vec<Crossing> {
        let [a, b] = [0, 1].map(|axis| {
            let (ridges, arm) =
                (Padded::new(&self.ridges[axis].values), self.directions[axis] * ARM);
            Zip::from(ridges.shifted(arm)).and(ridges.shifted(-arm)).map_collect(|a, b| [*a, *b])
        });
        let weakest = Zip::from(&a).and(&b).map_collect(|a, b| a[0].min(a[1]).min(b[0]).min(b[1]));
        // The weakest arm's strength is flat along a thick line, but the product of all four peaks
        // at the centre.
        let peaks = Zip::from(&a).and(&b).and(&weakest).map_collect(|a, b, &weakest| {
            if weakest > FAINTEST { (a[0] * a[1]) * (b[0] * b[1]) } else { 0.0 }
        });
        let mut found = Vec::new();
        for ((row, column), &peak) in peaks.indexed_iter().filter(|it| *it.1 > 0.0) {
            let near = |middle: usize, end: usize| middle.saturating_sub(4)..(middle + 5).min(end);
            let mut around = near(row, peaks.nrows())
                .flat_map(|y| near(column, peaks.ncols()).map(move |x| (y, x)));
            if around.all(|at| (peaks[at], at) <= (peak, (row, column))) {
                let point = (Vec2::new(column as f32, row as f32) + 0.5) * self.ridges[0].scale;
                found.push(Crossing { point, strength: weakest[[row, column]] });
            }
        }
        sort_by(&mut found, |a, b| b.strength.total_cmp(&a.strength));
        found.truncate(MOST_CROSSINGS);
        found
    }

    /// Whether a line runs from one crossing to the other, with at most one gap.
    pub(super) fn joins(&self, axis: usize, from: Crossing, to: Crossing) -> bool {
        let ridges = &self.ridges[axis];
        let least = FAINTEST.max(0.15 * from.strength.min(to.strength));
        let side = self.directions[1 - axis] * ridges.scale;
        let gaps = (2..=8).filter(|&tenth| {
            let point = from.point.lerp(to.point, tenth as f32 / 10.0);
            [-side, Vec2::ZERO, side].iter().all(|&side| ridges.at(point + side) < least)
        });
        gaps.count() <= 1
    }
}

/// Values with their edges repeated, so that they can be shifted.
struct Padded(Array2<f32>);

impl Padded {
    fn new(values: &Array2<f32>) -> Self {
        let (rows, columns) = values.dim();
        let mut padded = Vec::with_capacity((rows + 2 * REACH) * (columns + 2 * REACH));
        for row in 0..rows + 2 * REACH {
            let row = values.row(row.saturating_sub(REACH).min(rows - 1));
            padded.extend([row[0]; REACH]);
            padded.extend_from_slice(row.as_slice().expect("planes are stored by row"));
            padded.extend([row[columns - 1]; REACH]);
        }
        let shape = (rows + 2 * REACH, columns + 2 * REACH);
        Self(Array2::from_shape_vec(shape, padded).expect("every row was padded"))
    }

    /// For each pixel, the value at `offset` from it.
    fn shifted(&self, offset: Vec2) -> ArrayView2<'_, f32> {
        let start = offset.round() + REACH as f32;
        let (rows, columns) = (self.0.nrows() - 2 * REACH, self.0.ncols() - 2 * REACH);
        let (top, left) = (start.y as usize, start.x as usize);
        self.0.slice(s![top..top + rows, left..left + columns])
    }
}
