//! The names that players give to chains of certain shapes. The rating scale does not use them.

use sudolink_grid::{Cell, Unit, UnitKind};
use sudolink_rater::{Argument, Candidate, Candidates, Node, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each of these three has the units in which its digit has two places.
    Skyscraper([Unit; 2]),
    Kite([Unit; 2]),
    Turbot([Unit; 2]),
    WWing,
    XyChain,
}

/// For a step that removes a candidate by one chain without branches: the nodes between the
/// assumption and its opposite. They pair up as strong links, so the first or the last is true.
pub(super) fn alternating(step: &Step) -> Option<&[Node]> {
    let [chain] = &step.chains[..] else { return None };
    let is_removal = step.argument == Some(Argument::Contradiction) && step.placement.is_none();
    chain.nodes.get(1..chain.nodes.len() - 1).filter(|nodes| is_removal && nodes.len() >= 4)
}

impl Shape {
    /// The units that the step's words name.
    pub(super) fn units(self) -> Option<[Unit; 2]> {
        match self {
            Self::Skyscraper(units) | Self::Kite(units) | Self::Turbot(units) => Some(units),
            Self::WWing | Self::XyChain => None,
        }
    }

    pub(super) fn of(position: &Candidates, step: &Step) -> Option<Self> {
        let nodes: Vec<Candidate> = alternating(step)?.iter().map(|it| it.candidate).collect();
        let victim = *step.eliminations.first()?;
        let around = [&[victim], &nodes[..], &[victim]].concat();
        // In all these shapes, each weak link joins two places of one digit.
        if around.chunks(2).any(|weak| weak[0].digit != weak[1].digit) {
            return None;
        }
        let in_cell = |strong: &[Candidate]| strong[0].cell == strong[1].cell;
        match nodes[..] {
            _ if nodes.chunks(2).all(in_cell) => Some(Self::XyChain),
            [a, b, c, d] if !nodes.chunks(2).any(in_cell) => {
                let units = [pair_unit(position, a, b)?, pair_unit(position, c, d)?];
                let is_joined = |kind| unit(b.cell, kind) == unit(c.cell, kind);
                Some(match units.map(Unit::kind) {
                    [UnitKind::Row, UnitKind::Row] if is_joined(UnitKind::Column) => {
                        Self::Skyscraper(units)
                    }
                    [UnitKind::Column, UnitKind::Column] if is_joined(UnitKind::Row) => {
                        Self::Skyscraper(units)
                    }
                    [UnitKind::Row, UnitKind::Column] | [UnitKind::Column, UnitKind::Row]
                        if is_joined(UnitKind::Box) =>
                    {
                        Self::Kite(units)
                    }
                    _ => Self::Turbot(units),
                })
            }
            [a, b, _, _, e, f] if in_cell(&[a, b]) && in_cell(&[e, f]) => Some(Self::WWing),
            _ => None,
        }
    }
}

fn unit(cell: Cell, kind: UnitKind) -> Unit {
    cell.units()[kind as usize]
}

/// A unit in which these are the digit's only places: a line, if there is one.
fn pair_unit(position: &Candidates, a: Candidate, b: Candidate) -> Option<Unit> {
    a.cell.units().into_iter().rev().find(|unit| {
        let places = unit.cells().iter().filter(|&cell| position.at(cell).contains(a.digit));
        unit.cells().contains(b.cell) && places.count() == 2
    })
}
