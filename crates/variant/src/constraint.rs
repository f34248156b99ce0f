//! What rules compile to. The solver and the game's script know these, and no rule's name.

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Grid};

use crate::Size;

/// A condition on some cells' digits. None names a cell twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// No digit repeats.
    AllDifferent(CellSet),
    /// The cell holds one of these digits.
    OneOf(Cell, DigitSet),
    /// The table allows the two cells' digits together.
    Pair([Cell; 2], Table),
    /// The digits, each times its factor, add up to the total. No factor is 0.
    Sum(Vec<(Cell, i32)>, i32),
    /// Each digit is larger than the one before.
    Rising(Vec<Cell>),
    /// The digits differ, and leave no gap when sorted.
    Run(CellSet),
    /// The set's digits lie strictly between those of the two cells. It is not empty.
    Between([Cell; 2], CellSet),
    /// The cells hold at least these digits, counting repeats.
    Holds(CellSet, Vec<Digit>),
    /// In this whole row or column, the digits between 1 and the largest add up to the total.
    Sandwich(Vec<Cell>, i32),
}

/// For each digit of a first cell, the digits that a second may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table(pub [DigitSet; 9]);

impl Table {
    /// The table of the pairs of values that `allows` accepts.
    pub fn new(size: Size, allows: impl Fn(u32, u32) -> bool) -> Self {
        let mut rows = [DigitSet::EMPTY; 9];
        for first in size.digits().iter() {
            let is_allowed = |second: &Digit| allows(first.get().into(), second.get().into());
            rows[first.index()] = size.digits().iter().filter(is_allowed).collect();
        }
        Self(rows)
    }
}

impl Constraint {
    /// The sum of terms in which a cell may come several times.
    pub(crate) fn sum(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut factors = [0; 81];
        terms.into_iter().for_each(|(cell, factor)| factors[cell.index()] += factor);
        Self::Sum(Cell::all().zip(factors).filter(|&(_, factor)| factor != 0).collect(), total)
    }

    /// The cells that it is about.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::AllDifferent(cells) | Self::Run(cells) | Self::Holds(cells, _) => *cells,
            Self::OneOf(cell, _) => (*cell).into(),
            Self::Pair(cells, _) => cells.iter().copied().collect(),
            Self::Sum(terms, _) => terms.iter().map(|term| term.0).collect(),
            Self::Rising(line) | Self::Sandwich(line, _) => line.iter().copied().collect(),
            Self::Between(ends, inner) => *inner | ends.iter().copied().collect(),
        }
    }

    /// The cells that plainly cannot repeat a digit because of this.
    pub fn distinct(&self) -> CellSet {
        match self {
            Self::AllDifferent(cells) | Self::Run(cells) => *cells,
            Self::Rising(line) => line.iter().copied().collect(),
            _ => CellSet::EMPTY,
        }
    }

    /// The filled cells that break any of these.
    pub(crate) fn all_clashes(constraints: &[Self], size: Size, grid: &Grid) -> CellSet {
        constraints.iter().fold(CellSet::EMPTY, |all, it| all | it.clashes(size, grid))
    }

    /// The filled cells that break this, whatever digits the empty ones get. It looks no further
    /// than a player does at a glance, but on a full grid it is exact.
    /// `assets/web/scripts/variant/clashes.js` does the same for a game.
    pub fn clashes(&self, size: Size, grid: &Grid) -> CellSet {
        let (top, value) = (size.get() as i32, |cell: Cell| Some(i32::from(grid[cell]?.get())));
        let filled = |cells: CellSet| cells.iter().filter_map(move |it| Some((it, value(it)?)));
        let all_if = |cells: CellSet, is_broken: bool| match is_broken {
            true => filled(cells).map(|it| it.0).collect(),
            false => CellSet::EMPTY,
        };
        match self {
            Self::AllDifferent(cells) => {
                let repeats = |&(a, x): &_| filled(*cells).any(|(b, y)| a != b && x == y);
                filled(*cells).filter(repeats).map(|it| it.0).collect()
            }
            Self::OneOf(cell, digits) => {
                all_if((*cell).into(), grid[*cell].is_some_and(|it| !digits.contains(it)))
            }
            Self::Pair(cells @ [a, b], Table(rows)) => {
                let pair = grid[*a].zip(grid[*b]);
                let is_broken = pair.is_some_and(|(x, y)| !rows[x.index()].contains(y));
                all_if(cells.iter().copied().collect(), is_broken)
            }
            Self::Sum(terms, total) => {
                let (mut least, mut most) = (0, 0);
                for &(cell, factor) in terms {
                    let [low, high] = [1, top].map(|bound| factor * value(cell).unwrap_or(bound));
                    (least, most) = (least + low.min(high), most + low.max(high));
                }
                all_if(terms.iter().map(|it| it.0).collect(), !(least..=most).contains(total))
            }
            Self::Rising(line) => {
                // What a digit has to spare over its place on the line can only grow.
                let spare =
                    |(&cell, place): (&Cell, i32)| Some((cell, place, value(cell)? - place));
                let spares = || line.iter().zip(1..).filter_map(spare);
                let is_broken = |&(_, place, own): &(Cell, i32, i32)| {
                    !(0..=top - line.len() as i32).contains(&own)
                        || spares().any(|(_, at, other)| (at - place) * (other - own) < 0)
                };
                spares().filter(is_broken).map(|it| it.0).collect()
            }
            Self::Run(cells) => {
                let too_far =
                    |x: i32| filled(*cells).any(|it| it.1.abs_diff(x) >= cells.len() as u32);
                let apart: CellSet =
                    filled(*cells).filter(|it| too_far(it.1)).map(|it| it.0).collect();
                apart | Self::AllDifferent(*cells).clashes(size, grid)
            }
            Self::Between(ends, inner) => {
                let Some((a, b)) = value(ends[0]).zip(value(ends[1])) else {
                    return CellSet::EMPTY;
                };
                let outside = filled(*inner).filter(|it| it.1 <= a.min(b) || it.1 >= a.max(b));
                let outside: CellSet = outside.map(|it| it.0).collect();
                let is_broken = !outside.is_empty() || a.abs_diff(b) < 2;
                outside | all_if(ends.iter().copied().collect(), is_broken)
            }
            Self::Holds(cells, digits) => {
                let mut missing = [0; 9];
                digits.iter().for_each(|digit| missing[digit.index()] += 1);
                filled(*cells).for_each(|(_, digit)| missing[digit as usize - 1] -= 1);
                let missing: i32 = missing.into_iter().filter(|&count| count > 0).sum();
                all_if(*cells, missing as usize + filled(*cells).count() > cells.len())
            }
            Self::Sandwich(line, total) => {
                let place = |crust| line.iter().position(|&cell| value(cell) == Some(crust));
                let Some((a, b)) = place(1).zip(place(top)) else { return CellSet::EMPTY };
                let whole = &line[a.min(b)..=a.max(b)];
                let filling = &whole[1..whole.len() - 1];
                let sum = |blank| filling.iter().map(|&it| value(it).unwrap_or(blank)).sum::<i32>();
                all_if(whole.iter().copied().collect(), !(sum(2)..=sum(top - 1)).contains(total))
            }
        }
    }
}
