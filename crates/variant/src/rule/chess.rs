use sudolink_grid::{Cell, CellSet};

use super::Definition;
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Rules, Size, UnpackError};

/// No equal digits stand one move of this piece apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Chess {
    /// The anti-knight rule.
    Knight,
    /// The anti-king rule.
    King,
}

const ALL: [Chess; 2] = [Chess::Knight, Chess::King];

impl Chess {
    /// The cells that the piece reaches, but for those in the same row or column.
    fn moves(self, size: Size, from: Cell) -> impl Iterator<Item = Cell> {
        let shapes: &[(isize, isize)] =
            if self == Self::Knight { &[(1, 2), (2, 1)] } else { &[(1, 1)] };
        let mirrored = |&(a, b): &(isize, isize)| [(a, b), (a, -b), (-a, b), (-a, -b)];
        shapes.iter().flat_map(mirrored).filter_map(move |by| size.step(from, by))
    }
}

impl Definition for Chess {
    fn cells(&self, size: Size) -> CellSet {
        let middle = size.cell(size.get() / 2, size.get() / 2).into_iter();
        middle.flat_map(|cell| self.moves(size, cell).chain([cell])).collect()
    }

    fn clause(&self, _: &Rules) -> Clause {
        if *self == Self::Knight { Clause::AntiKnight } else { Clause::AntiKing }
    }

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
        for from in rules.size().cells().iter() {
            let later = self.moves(rules.size(), from).filter(|&to| to > from);
            constraints
                .extend(later.map(|to| Constraint::AllDifferent([from, to].into_iter().collect())));
        }
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.subset(ALL.into_iter(), |it| all.contains(&&it));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        Ok(reader.subset(ALL.into_iter()))
    }
}
