//! Each rule's own deduction: what a person sees in it without trying its fillings one by one.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Notes};

use super::sum::{Sum, combinations, fits};
use super::union;
use crate::{Size, Table};

/// What a part asks of its cells.
#[derive(PartialEq)]
pub(super) enum Condition {
    Digits(DigitSet),
    /// Each link of a line, in order, holds both ways. A dot is a line of one link.
    Line(Vec<Link>, Table),
    /// One cell limits its neighbours.
    Around(Vec<Link>, Table),
    /// The digits differ, and are one of these sets.
    Sets(&'static [DigitSet]),
    Sum(Sum),
    Rising(Vec<Cell>),
    /// The other cells lie between these two.
    Between([Cell; 2]),
    Holds(Vec<Digit>),
    Sandwich(Vec<Cell>, i32),
}

/// Two cells that a table relates. Every rule's table reads the same both ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Link {
    pub(super) from: Cell,
    pub(super) to: Cell,
    /// Whether they see each other.
    pub(super) differ: bool,
}

impl Link {
    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    fn narrow(self, Table(rows): &Table, candidates: &mut Notes) {
        let partners = |digit: Digit| match self.differ {
            true => rows[digit.index()] - digit.into(),
            false => rows[digit.index()],
        };
        let all = candidates[self.from].iter().fold(DigitSet::EMPTY, |all, it| all | partners(it));
        candidates[self.to] &= all;
    }
}

impl Condition {
    /// Removes candidates from its cells. If each has one, and they break it, a cell is left empty.
    pub(super) fn narrow(&self, size: Size, cells: CellSet, candidates: &mut Notes) {
        match self {
            Self::Digits(digits) => keep(candidates, cells, *digits),
            Self::Line(links, table) => {
                links.iter().for_each(|link| link.narrow(table, candidates));
                links.iter().rev().for_each(|link| link.reversed().narrow(table, candidates));
            }
            Self::Around(links, table) => links.iter().for_each(|it| it.narrow(table, candidates)),
            Self::Sets(sets) => {
                let all = union(candidates, cells);
                let fitting = sets.iter().filter(|&&set| fits(set, candidates, cells, all));
                let digits = fitting.fold(DigitSet::EMPTY, |all, &set| all | set);
                keep(candidates, cells, digits);
            }
            Self::Sum(sum) => sum.narrow(candidates),
            Self::Rising(line) => {
                for pair in line.windows(2) {
                    let lower = candidates[pair[0]].bits();
                    candidates[pair[1]] &= DigitSet::from_bits(lower ^ lower.wrapping_neg());
                }
                for pair in line.windows(2).rev() {
                    let higher = candidates[pair[1]].bits() | 1;
                    candidates[pair[0]] &= DigitSet::from_bits((1 << higher.ilog2()) - 1);
                }
            }
            Self::Between(ends) => between(*ends, cells, candidates),
            Self::Holds(digits) => holds(digits, cells, candidates),
            Self::Sandwich(line, total) => {
                let kept = fillings_between(size, line, *total, candidates).1;
                line.iter().for_each(|&cell| candidates[cell] &= kept[cell]);
            }
        }
    }

    /// The work that [`Self::narrow`] takes.
    pub(super) fn cost(&self, cells: CellSet) -> usize {
        match self {
            Self::Digits(_) | Self::Rising(_) | Self::Holds(_) => 70,
            Self::Line(links, _) | Self::Around(links, _) => 30 + 30 * links.len(),
            Self::Sets(sets) => 50 + 8 * sets.len(),
            Self::Sum(sum) => sum.groups.iter().map(|it| 40 + 25 * it.0.len().pow(2)).sum(),
            Self::Between(_) => 400 + 130 * cells.len(),
            Self::Sandwich(..) => 2500,
        }
    }
}

fn keep(candidates: &mut Notes, cells: CellSet, digits: DigitSet) {
    cells.iter().for_each(|cell| candidates[cell] &= digits);
}

fn between([first, last]: [Cell; 2], cells: CellSet, candidates: &mut Notes) {
    let inner = cells - first.into() - last.into();
    let [mut firsts, mut lasts, mut middles] = [DigitSet::EMPTY; 3];
    for a in candidates[first].iter() {
        for b in candidates[last].iter().filter(|&b| b != a) {
            let middle = DigitSet::from_bits((1 << a.max(b).index()) - (2 << a.min(b).index()));
            if fits(middle, candidates, inner, DigitSet::ALL) {
                (firsts, lasts, middles) = (firsts | a.into(), lasts | b.into(), middles | middle);
            }
        }
    }
    (candidates[first], candidates[last]) = (firsts, lasts);
    keep(candidates, inner, middles);
}

/// Where some of the digits have just enough cells, those cells hold nothing else.
fn holds(digits: &[Digit], cells: CellSet, candidates: &mut Notes) {
    for set in digits.iter().map(|&it| it.into()).chain([digits.iter().copied().collect()]) {
        let set: DigitSet = set;
        let needed = digits.iter().filter(|&&digit| set.contains(digit)).count();
        let places: CellSet =
            cells.iter().filter(|&it| !(candidates[it] & set).is_empty()).collect();
        if places.len() < needed {
            keep(candidates, cells, DigitSet::EMPTY);
        } else if places.len() == needed {
            keep(candidates, places, set);
        }
    }
}

/// Tries each place for the two crusts, with each set of digits that makes the sum between them.
/// Gives the sets that fit somewhere, and the digits that each cell can then have.
pub(super) fn fillings_between(
    size: Size,
    line: &[Cell],
    total: i32,
    candidates: &Notes,
) -> (Vec<DigitSet>, Notes) {
    let mut sets = Vec::new();
    let crusts = [1, 1 << (size.get() - 1)].map(DigitSet::from_bits);
    let (fillers, mut kept) = (size.digits() - crusts[0] - crusts[1], Notes::EMPTY);
    let whole: CellSet = line.iter().copied().collect();
    let places = |crust: DigitSet| {
        (0..line.len()).filter(move |&at| (crust - candidates[line[at]]).is_empty())
    };
    for low in places(crusts[0]) {
        for high in places(crusts[1]).filter(|&high| high != low) {
            let inside: CellSet = line[low.min(high) + 1..low.max(high)].iter().copied().collect();
            let outside = whole - inside - line[low].into() - line[high].into();
            let [within, without] = [inside, outside].map(|it| union(candidates, it) & fillers);
            for &set in combinations(inside.len(), total) {
                if fits(set, candidates, inside, within)
                    && fits(fillers - set, candidates, outside, without)
                {
                    inside.iter().for_each(|cell| kept[cell] |= set);
                    outside.iter().for_each(|cell| kept[cell] |= fillers - set);
                    kept[line[low]] |= crusts[0];
                    kept[line[high]] |= crusts[1];
                    sets.extend((!set.is_empty() && !sets.contains(&set)).then_some(set));
                }
            }
        }
    }
    (sets, kept)
}
