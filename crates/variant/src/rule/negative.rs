use sudolink_grid::CellSet;

use super::{Definition, Ratio, Xv};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Edge, Rules, Size, Table, UnpackError};

/// What neighbours with no mark between them must not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Negative {
    /// They do not differ by 1, except across a dot of either colour.
    Consecutive,
    /// They have no ratio that a black dot of the puzzle shows, or with no such dot the ratio 2,
    /// except across a dot of either colour.
    Ratio,
    /// They add up to neither 5 nor 10, except across an X or a V.
    Xv,
}

const ALL: [Negative; 3] = [Negative::Consecutive, Negative::Ratio, Negative::Xv];

impl Definition for Negative {
    fn cells(&self, size: Size) -> CellSet {
        let middle = size.cell(size.get() / 2, size.get() / 2);
        let around = Edge::all(size).filter(|edge| edge.cells().map(Some).contains(&middle));
        around.flat_map(Edge::cells).collect()
    }

    fn clause(&self, rules: &Rules) -> Clause {
        match (self, rules.dots().next()) {
            (Self::Consecutive, Some(_)) => Clause::AllWhiteDots,
            (Self::Consecutive, None) => Clause::NonConsecutive,
            (Self::Ratio, Some(_)) => Clause::AllBlackDots,
            (Self::Ratio, None) => Clause::NoRatio,
            (Self::Xv, _) => Clause::AllXv,
        }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        let mut ratios: Vec<_> = rules.of::<Ratio>().map(|it| it.value).collect();
        if ratios.is_empty() {
            ratios.push(Ratio::USUAL);
        }
        let table = Table::new(rules.size(), |a, b| match self {
            Self::Consecutive => a.abs_diff(b) != 1,
            Self::Ratio => ratios.iter().all(|ratio| a.min(b) * ratio != a.max(b)),
            Self::Xv => a + b != 5 && a + b != 10,
        });
        let marked: Vec<_> = match self {
            Self::Xv => rules.of::<Xv>().map(|it| it.edge).collect(),
            _ => rules.dots().collect(),
        };
        let bare = Edge::all(rules.size()).filter(|edge| !marked.contains(edge));
        constraints.extend(bare.map(|edge| Constraint::Pair(edge.cells(), table)));
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(ALL.into_iter(), |it| all.contains(&&it));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(reader.subset(ALL.into_iter()))
    }
}
