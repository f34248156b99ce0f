use glam::{Mat3, Vec2, Vec3Swizzles};
use sudolink_grid::sort::sort_by;
use sudolink_grid::{Cell, CellSet};

/// Where a grid's ten lines cross its other ten, by row and column. It follows bent paper.
#[derive(Clone, Copy)]
pub(crate) struct Mesh(pub(crate) [[Vec2; 10]; 10]);

impl Mesh {
    pub(crate) fn from_fn(mut node: impl FnMut(usize, usize) -> Vec2) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| node(row, column))))
    }

    /// A flat grid in perspective, from its corners in any order. `None` if one lies inside the others.
    pub(crate) fn within(mut corners: [Vec2; 4]) -> Option<Self> {
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        sort_by(&mut corners, |a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
        let [a, b, c, d] = corners.map(|corner| corner.extend(1.0));
        // The third corner is a sum of the others, whose weights are their depths.
        let depths = Mat3::from_cols(-a, b, d).try_inverse()? * c;
        let (a, b, d) = (a * depths.x, b * depths.y, d * depths.z);
        (depths.min_element() > 0.1).then(|| {
            Self::from_fn(|row, column| {
                let point = a + (b - a) * column as f32 / 9.0 + (d - a) * row as f32 / 9.0;
                point.xy() / point.z
            })
        })
    }

    /// Returns the corners clockwise, starting at the first cell.
    pub(crate) fn corners(&self) -> [Vec2; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The point that lies `place` cells across and down from the first corner.
    pub(crate) fn at(&self, place: Vec2) -> Vec2 {
        let (column, row) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let line =
            |row: usize| self.0[row][column].lerp(self.0[row][column + 1], place.x - column as f32);
        line(row).lerp(line(row + 1), place.y - row as f32)
    }

    /// The point that lies `offset` cells from a cell's middle.
    pub(crate) fn in_cell(&self, cell: Cell, offset: Vec2) -> Vec2 {
        self.at(Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5 + offset)
    }

    /// The same grid, with its first row where its last column was.
    pub(crate) fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][9 - row])
    }

    /// Rows and columns swapped, so that code for rows also serves columns.
    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][row])
    }

    /// A cell's usual side, in pixels.
    pub(crate) fn cell_size(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).perp_dot(d - b).abs() / 2.0).sqrt() / 9.0
    }

    /// The cells at which a line turns or jumps more than paper does, so that the mesh may be off.
    pub(crate) fn kinked(&self) -> CellSet {
        let most = 0.25 * self.cell_size();
        let is_kink = |mesh: &Self, row: usize, column: usize| {
            let [a, b, c] = [0, 1, 2].map(|it| mesh.0[row][column.clamp(1, 8) - 1 + it]);
            (a + c - 2.0 * b).length() > most
        };
        let other = self.transposed();
        let is_kinked = |cell: &Cell| {
            let corners = [(0, 0), (0, 1), (1, 0), (1, 1)];
            let corners = corners.map(|(down, across)| (cell.row() + down, cell.column() + across));
            corners.iter().filter(|&&(y, x)| is_kink(self, y, x) || is_kink(&other, x, y)).count()
                > 1
        };
        Cell::all().filter(is_kinked).collect()
    }

    /// Whether reading the other would show nothing new.
    pub(crate) fn is_near(&self, other: &Self) -> bool {
        let mut pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        let reach = 0.12 * self.cell_size();
        pairs.all(|(a, b)| a.distance(*b) < reach)
    }

    /// Whether the two cover the same cells, however each is turned.
    pub(crate) fn has_corners_of(&self, other: &Self) -> bool {
        let reach = 0.5 * self.cell_size();
        self.corners().iter().all(|a| other.corners().iter().any(|b| a.distance(*b) < reach))
    }

    /// Whether the two are attempts at the same grid.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let distance = self.at(Vec2::splat(4.5)).distance(other.at(Vec2::splat(4.5)));
        distance < 3.0 * (self.cell_size() + other.cell_size())
    }
}
