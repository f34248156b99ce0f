use sudolink_grid::Cell;

use super::CELL;

/// A place in a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// From the grid's left side.
    pub x: i16,
    /// From its top.
    pub y: i16,
}

impl Point {
    /// A cell's top left corner.
    pub fn corner(cell: Cell) -> Self {
        Self { x: CELL * cell.column() as i16, y: CELL * cell.row() as i16 }
    }

    /// A cell's middle.
    pub fn centre(cell: Cell) -> Self {
        Self::corner(cell).moved(CELL / 2, CELL / 2)
    }

    pub(crate) fn centres(cells: &[Cell]) -> Vec<Self> {
        cells.iter().copied().map(Self::centre).collect()
    }

    pub(crate) fn moved(self, right: i16, down: i16) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    pub(crate) fn midway(self, other: Self) -> Self {
        Self { x: self.x.midpoint(other.x), y: self.y.midpoint(other.y) }
    }

    /// The point that is this far along the way to another, or away from it if that is negative.
    pub(crate) fn towards(self, other: Self, distance: i16) -> Self {
        let [right, down] = [other.x - self.x, other.y - self.y].map(f32::from);
        let scale = f32::from(distance) / (right * right + down * down).sqrt().max(1.0);
        self.moved((right * scale).round() as i16, (down * scale).round() as i16)
    }

    /// The two barbs and the tip of an arrow that comes from `tail` and ends here.
    pub(crate) fn arrowhead(self, tail: Self, length: i16) -> Vec<Self> {
        let base = self.towards(tail, length);
        let (right, down) = (base.x - self.x, base.y - self.y);
        vec![base.moved(down, -right), self, base.moved(-down, right)]
    }
}
