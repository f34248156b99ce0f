use std::ops::RangeInclusive;

use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{CellSet, DigitSet};

use super::{Definition, check_group, in_reach};
use crate::drawing::{Anchor, Dash, Layer, Paint, Pen, Point, outline};
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// No digit repeats, and the digits add up to the sum if there is one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    /// They need not be connected.
    pub cells: CellSet,
    /// The number in its corner.
    pub sum: Option<u32>,
}

/// How far inside its cells the outline runs. Every side is then a whole number of dashes long.
const INSET: i16 = 10;
const DASH: Dash = Dash { on: 12, off: 8 };
const SUM_SIZE: i16 = 27;

impl Cage {
    /// The sets of digits that make the sum, in order, whatever else the puzzle holds.
    pub fn combinations(&self, size: Size) -> Vec<DigitSet> {
        let sum = |set: DigitSet| set.iter().map(|digit| u32::from(digit.get())).sum();
        let sets = (0..=size.digits().bits()).map(DigitSet::from_bits);
        let mut sets: Vec<_> = sets
            .filter(|&set| set.len() == self.cells.len() && Some(sum(set)) == self.sum)
            .collect();
        sort_by_key(&mut sets, |set| std::cmp::Reverse(set.bits().reverse_bits()));
        sets
    }
}

/// The sums that so many different digits can make.
fn sums(size: Size, cells: CellSet) -> RangeInclusive<u32> {
    let count = cells.len().min(size.get()) as u32;
    let least = count * (count + 1) / 2;
    least..=least + count * (size.get() as u32 - count)
}

/// No sum, and then each that there can be.
fn choices(size: Size, cells: CellSet) -> impl Iterator<Item = Option<u32>> + Clone {
    std::iter::once(None).chain(sums(size, cells).map(Some))
}

impl Definition for Cage {
    fn check(&self, size: Size) -> Result<(), RuleError> {
        check_group(Kind::Killer, size, self.cells)?;
        self.sum.map_or(Ok(()), |sum| in_reach(Kind::Killer, sum, sums(size, self.cells)))
    }

    fn cells(&self, _: Size) -> CellSet {
        self.cells
    }

    fn clause(&self, _: &Rules) -> Clause {
        Clause::Cage
    }

    fn compile(&self, _: &Rules, constraints: &mut Vec<Constraint>) {
        constraints.push(Constraint::AllDifferent(self.cells));
        let terms = || self.cells.iter().map(|cell| (cell, 1)).collect();
        constraints.extend(self.sum.map(|sum| Constraint::Sum(terms(), sum as i32)));
    }

    fn draw(&self, rules: &Rules, pen: &mut Pen) {
        // A cage that overlaps earlier ones runs inside them, and its sum stands beside theirs.
        let earlier = || rules.of::<Self>().take_while(|&other| other != self);
        let overlaps = earlier().any(|other| !(other.cells & self.cells).is_empty());
        let inset = if overlaps { INSET + 7 } else { INSET };
        let width = if rules.size().get() > 6 { 3 } else { 2 };
        pen.straight(Layer::Cages, Paint::Cage, width, Some(DASH), outline(self.cells, inset));
        let Some((sum, first)) = self.sum.zip(self.cells.first()) else { return };
        let taken = earlier().filter(|it| it.sum.is_some() && it.cells.first() == Some(first));
        let corner = Point::corner(first).moved(5 + 36 * taken.take(1).count() as i16, 5);
        let width = if sum < 10 { 20 } else { 35 };
        pen.rectangle(Layer::Badges, Paint::Paper, corner, (width, 25), 0);
        pen.number(Paint::Ink, corner.moved(2, 12), SUM_SIZE, Anchor::Start, sum);
    }

    fn pack(all: &[&Self], writer: &mut Writer) {
        writer.groups(&all.iter().map(|cage| cage.cells).collect::<Vec<_>>());
        all.iter().for_each(|cage| writer.one_of(cage.sum, choices(writer.size, cage.cells)));
    }

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
        let groups = reader.groups()?.into_iter();
        groups
            .map(|cells| Ok(Self { cells, sum: reader.one_of(choices(reader.size, cells))? }))
            .collect()
    }
}
