//! Grows one cell's four crossings into all that line up with them.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use sudolink_grid::sort::sort_by_key;

use super::crossings::{Crossing, Lines};
use crate::mesh::Mesh;

/// In cells: how far a crossing may lie from where its neighbours put it.
const TOLERANCE: f32 = 0.2;
/// A crossing with less than this share of its cell's usual strength is a speck on a line.
const FAINTEST: f32 = 0.15;
/// The middle box's other corners must have at least this share of the first one's strength.
const ALIKE: f32 = 0.7;
/// A lattice grows at most this many cells from its seed, because squared paper has no border.
const FARTHEST: i32 = 14;
const REGULARIZATION: f32 = 0.5;
const MOST_SEEDS: usize = 40;
const MOST_LATTICES: usize = 8;
const MOST_WINDOWS: usize = 16;
/// A lattice needs this many of the 64 crossings inside a grid.
const FEWEST_NODES: usize = 14;

/// Crossings, each with its column and row. The first four are a cell's.
pub(super) struct Lattice(Vec<(IVec2, Vec2)>);

/// Returns the lattices with the most nodes inside a grid first, then the guesses from a middle box
/// alone.
pub(super) fn lattices(lines: &Lines) -> Vec<Lattice> {
    let crossings = lines.crossings();
    let mut lattices = grown(lines, &crossings, FARTHEST);
    // Where thin lines are too faint, the middle box is all that is found.
    let seed = |&first: &Crossing| Lattice::seed(lines, &crossings, first, ALIKE);
    let boxes = crossings.iter().take(MOST_SEEDS).filter_map(seed).map(|it| it.0.as_middle_box());
    let mut boxes: Vec<_> = boxes.collect();
    sort_by_key(&mut boxes, |it| -(it.0[0].1.distance(it.0[3].1) as i64));
    boxes.truncate(3);
    lattices.retain(Lattice::is_wide);
    sort_by_key(&mut lattices, |it| -(it.best_corners()[0].0 as i64));
    lattices.truncate(MOST_LATTICES);
    lattices.extend(boxes);
    lattices
}

/// Grows lattices from the strongest crossings, at most `farthest` cells from each.
pub(super) fn grown(lines: &Lines, crossings: &[Crossing], farthest: i32) -> Vec<Lattice> {
    let (mut lattices, mut claims) = (Vec::<Lattice>::new(), vec![0; crossings.len()]);
    for (index, &crossing) in crossings.iter().enumerate() {
        // A lattice may be wrong, so a crossing is skipped as a seed only once three lattices
        // include it.
        if lattices.len() == MOST_SEEDS || claims[index] >= 3 {
            continue;
        }
        let Some((mut lattice, strength)) = Lattice::seed(lines, crossings, crossing, FAINTEST)
        else {
            continue;
        };
        let strong = crossings.partition_point(|it| it.strength > FAINTEST * strength);
        lattice.grow(lines, &crossings[..strong], farthest);
        for (claims, crossing) in claims.iter_mut().zip(crossings).filter(|_| lattice.is_wide()) {
            *claims += usize::from(lattice.0.iter().any(|it| it.1 == crossing.point));
        }
        lattices.push(lattice);
    }
    lattices
}

impl Lattice {
    /// Returns the cell with `first` as its top left corner, and its corners' typical strength. The
    /// other corners need at least `share` of the first one's strength.
    fn seed(
        lines: &Lines,
        crossings: &[Crossing],
        first: Crossing,
        share: f32,
    ) -> Option<(Self, f32)> {
        let strong = crossings.partition_point(|it| it.strength > share * first.strength);
        let crossings = &crossings[..strong];
        let next = |axis: usize| {
            let ahead = crossings.iter().filter(|it| {
                let step = it.point - first.point;
                let along = step.dot(lines.directions[axis]);
                along >= lines.smallest_cell()
                    && step.perp_dot(lines.directions[axis]).abs() < 0.35 * along
            });
            let distance = |it: &Crossing| it.point.distance_squared(first.point) as u64;
            let mut ahead: Vec<_> = ahead.copied().collect();
            let nearest = std::iter::from_fn(|| {
                let index = (0..ahead.len()).min_by_key(|&index| distance(&ahead[index]))?;
                Some(ahead.swap_remove(index))
            });
            nearest.take(40).find(|&it| lines.joins(axis, first, it))
        };
        let (right, below) = (next(0)?, next(1)?);
        let (across, down) = (right.point - first.point, below.point - first.point);
        let reach = TOLERANCE * across.length().min(down.length());
        let miss = |it: &Crossing| it.point.distance(right.point + down);
        let last = crossings.iter().copied().min_by_key(|it| miss(it) as u32)?;
        let is_cell = miss(&last) < reach
            && (0.56..1.8).contains(&(across.length() / down.length()))
            && lines.joins(0, below, last)
            && lines.joins(1, right, last);
        let places = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
        let nodes = places.into_iter().zip([first, right, below, last].map(|it| it.point));
        is_cell.then(|| (Self(nodes.collect()), right.strength.min(below.strength)))
    }

    fn as_middle_box(&self) -> Self {
        Self(self.0[..4].iter().map(|&(place, point)| (3 * place, point)).collect())
    }

    fn grow(&mut self, lines: &Lines, crossings: &[Crossing], farthest: i32) {
        let mut edge: VecDeque<_> = self.0.iter().copied().collect();
        // Two steps at once cross a line that was missed. They wait until single ones are done.
        let mut stalled = VecDeque::new();
        while let Some((length, (from, point))) =
            edge.pop_front().map(|it| (1, it)).or_else(|| Some((2, stalled.pop_front()?)))
        {
            if length == 1 {
                stalled.push_back((from, point));
            }
            for (axis, step) in [(0, IVec2::X), (1, IVec2::Y), (0, -IVec2::X), (1, -IVec2::Y)] {
                let place = from + step * length;
                if place.abs().max_element() > farthest || self.node(place).is_some() {
                    continue;
                }
                let expected = self.expected(place);
                let reach = TOLERANCE * expected.distance(point) / length as f32;
                if let Some(found) = strongest_near(crossings, expected, reach)
                    && lines.joins(axis, Crossing { point, ..found }, found)
                {
                    self.0.push((place, found.point));
                    edge.push_back((place, found.point));
                }
            }
        }
    }

    fn node(&self, place: IVec2) -> Option<Vec2> {
        self.0.iter().find(|it| it.0 == place).map(|it| it.1)
    }

    /// Predicts a node's position from the others, by a quadratic fit in which the nearest weigh
    /// most.
    pub(super) fn expected(&self, place: IVec2) -> Vec2 {
        let origin = self.0[0].1;
        let (mut normal, mut sums) = ([[0.0; 6]; 6], [Vec2::ZERO; 6]);
        for &(other, point) in self.0.iter().filter(|it| it.0 != place) {
            let Vec2 { x, y } = (other - place).as_vec2();
            let terms = [x * x, x * y, y * y, x, y, 1.0];
            let weight = (1.0 + (x * x + y * y) / 5.0).powi(-3);
            for (row, term) in terms.iter().enumerate() {
                normal[row] = std::array::from_fn(|it| normal[row][it] + weight * term * terms[it]);
                sums[row] += weight * term * (point - origin);
            }
        }
        // A few nodes cannot determine a curve, so the quadratic terms are regularized.
        for curve in 0..3 {
            normal[curve][curve] += REGULARIZATION * normal[5][5];
        }
        // Gaussian elimination isolates the constant term, which is the prediction.
        for pivot in 0..5 {
            for row in pivot + 1..6 {
                let factor = normal[row][pivot] / normal[pivot][pivot];
                normal[row] =
                    std::array::from_fn(|it| normal[row][it] - factor * normal[pivot][it]);
                sums[row] -= factor * sums[pivot];
            }
        }
        origin + sums[5] / normal[5][5]
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The first and the last column and row that have more than a stray node.
    pub(super) fn bounds(&self) -> Option<[IVec2; 2]> {
        let is_line = |place: IVec2, axis: usize| {
            let nodes = self.0.iter().filter(|it| it.0[axis] == place[axis]).count();
            2 * nodes > self.len().isqrt()
        };
        let places = self.0.iter().map(|it| it.0).filter(|&it| is_line(it, 0) && is_line(it, 1));
        Some([places.clone().reduce(IVec2::min)?, places.reduce(IVec2::max)?])
    }

    pub(super) fn count_within(&self, first: IVec2, last: IVec2) -> usize {
        self.0.iter().filter(|it| it.0.clamp(first, last) == it.0).count()
    }

    fn is_wide(&self) -> bool {
        self.0.len() >= FEWEST_NODES
    }

    /// Returns the nodes on the inner lines of a grid with this top left corner, with places
    /// relative to it.
    fn inside(&self, corner: IVec2) -> impl Iterator<Item = (IVec2, Vec2)> {
        let nodes = self.0.iter().map(move |&(place, point)| (place - corner, point));
        nodes.filter(|it| it.0.min_element() >= 1 && it.0.max_element() <= 8)
    }

    /// Where a grid's first corner may be, each with the number of nodes inside. The best first.
    fn best_corners(&self) -> Vec<(usize, IVec2)> {
        if !self.is_wide() {
            return vec![(self.0.len(), IVec2::splat(-3))];
        }
        let span = || -FARTHEST..FARTHEST - 7;
        let corners = span().flat_map(|y| span().map(move |x| IVec2::new(x, y)));
        let mut corners: Vec<_> = corners.map(|it| (self.inside(it).count(), it)).collect();
        sort_by_key(&mut corners, |it| -(it.0 as i64));
        let most = corners[0].0;
        corners.into_iter().take(MOST_WINDOWS).filter(|it| it.0 + 4 >= most).collect()
    }

    /// The grids that the lattice may be part of, each with which of its nodes were seen.
    pub(super) fn windows(&self) -> impl Iterator<Item = (Mesh, [[bool; 10]; 10])> {
        self.best_corners().into_iter().map(|(_, corner)| {
            let mut inner = Self(self.inside(corner).collect());
            if inner.is_wide() {
                inner = inner.without_outliers();
            }
            let mut is_seen = [[false; 10]; 10];
            let mesh = Mesh::from_fn(|row, column| {
                let place = IVec2::new(column as i32, row as i32);
                is_seen[row][column] = inner.node(place).is_some();
                inner.node(place).unwrap_or_else(|| inner.expected(place))
            });
            (mesh, is_seen)
        })
    }

    fn without_outliers(self) -> Self {
        let cell = self.expected(IVec2::splat(4)).distance(self.expected(IVec2::new(5, 4)));
        let fits = |it: &(IVec2, Vec2)| self.expected(it.0).distance(it.1) < 0.1 * cell;
        Some(Self(self.0.iter().copied().filter(fits).collect()))
            .filter(Self::is_wide)
            .unwrap_or(self)
    }
}

fn strongest_near(crossings: &[Crossing], point: Vec2, reach: f32) -> Option<Crossing> {
    crossings.iter().copied().find(|it| it.point.distance_squared(point) < reach * reach)
}
