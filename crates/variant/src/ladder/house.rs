use sudolink_grid::CellSet;

use crate::Layout;

/// Cells among which no digit repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    /// What it is called.
    pub kind: HouseKind,
    /// With as many as the grid has digits, it holds each of them.
    pub cells: CellSet,
}

/// What makes some cells a [`House`]. The numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    /// From the top.
    Row(usize),
    /// From the left.
    Column(usize),
    /// A box, or what stands in its place, in the order of their first cells.
    Region(usize),
    /// A diagonal, a cage or the like, by its place in [the list of rules](crate::Rules::list).
    Rule(usize),
}

impl House {
    /// The regions come first, since that is where people look first.
    pub(super) fn of_layout(layout: &Layout) -> Vec<Self> {
        let mut houses = Vec::with_capacity(64);
        let mut add = |kind: fn(usize) -> HouseKind, all: &mut dyn Iterator<Item = CellSet>| {
            houses.extend(all.enumerate().map(|(at, cells)| Self { kind: kind(at), cells }));
        };
        add(HouseKind::Region, &mut layout.regions().into_iter());
        add(HouseKind::Row, &mut layout.size().rows());
        add(HouseKind::Column, &mut layout.size().columns());
        houses
    }
}
