//! What rules are made of, as choices. Each writer has its reader in the same place below.

use std::ops::RangeInclusive;

use sudolink_grid::{Cell, CellSet};

use super::number::Count;
use super::{Reader, UnpackError, Writer};
use crate::Size;

/// A line's first two choices at each step. The cells that it can step to follow them.
const END: usize = 0;
const JUMP: usize = 1;

impl Writer {
    pub(crate) fn flag(&mut self, is_set: bool) {
        self.choice(is_set.into(), 2);
    }

    pub(crate) fn number(&mut self, value: u32, range: RangeInclusive<u32>) {
        self.choice((value - range.start()) as usize, range.count());
    }

    pub(crate) fn one_of<T: PartialEq>(&mut self, item: T, all: impl Iterator<Item = T> + Clone) {
        self.choice(all.clone().take_while(|it| *it != item).count(), all.count());
    }

    /// Some of `all`: how many, and then which of the subsets of that size.
    pub(crate) fn subset<T>(&mut self, all: impl Iterator<Item = T>, has: impl Fn(T) -> bool) {
        let flags: Vec<_> = all.map(has).collect();
        let members = flags.iter().filter(|&&flag| flag).count();
        self.choice(members, flags.len() + 1);
        let mut subsets = Subsets::new(flags.len(), members);
        let (count, mut rank) = (subsets.count, Count::ZERO);
        for is_member in flags {
            let without = subsets.without_next();
            rank += if is_member { without } else { Count::ZERO };
            subsets.pass(is_member, without);
        }
        self.large_choice(rank, count);
    }

    pub(crate) fn cells(&mut self, cells: CellSet) {
        self.subset(self.size.cells().iter(), |cell| cells.contains(cell));
    }

    pub(crate) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Self, T),
    ) {
        for item in items {
            self.flag(true);
            write(self, item);
        }
        self.flag(false);
    }

    pub(crate) fn line(&mut self, line: &[Cell]) {
        self.line_from(line, self.size.cells());
    }

    /// A line that is known to begin in one of `starts`.
    pub(crate) fn line_from(&mut self, line: &[Cell], starts: CellSet) {
        self.one_of(line[0], starts.iter());
        for end in 1..=line.len() {
            let steps = steps(self.size, &line[..end]);
            let step = line.get(end).map(|next| steps.iter().position(|it| it == *next));
            let choice = step.map_or(END, |step| step.map_or(JUMP, |index| 2 + index));
            self.choice(choice, 2 + steps.len());
            if choice == JUMP {
                self.one_of(line[end], self.size.cells().iter());
            }
        }
    }
}

impl Reader {
    pub(crate) fn flag(&mut self) -> bool {
        self.choice(2) == 1
    }

    pub(crate) fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.choice(range.clone().count()) as u32
    }

    pub(crate) fn one_of<T>(
        &mut self,
        mut all: impl Iterator<Item = T> + Clone,
    ) -> Result<T, UnpackError> {
        all.nth(self.choice(all.clone().count())).ok_or(UnpackError::Damaged)
    }

    pub(crate) fn subset<T>(&mut self, all: impl Iterator<Item = T>) -> Vec<T> {
        let mut all: Vec<_> = all.collect();
        let mut subsets = Subsets::new(all.len(), self.choice(all.len() + 1));
        let mut rank = self.large_choice(subsets.count);
        all.retain(|_| {
            let without = subsets.without_next();
            let is_member = rank >= without;
            rank -= if is_member { without } else { Count::ZERO };
            subsets.pass(is_member, without);
            is_member
        });
        all
    }

    pub(crate) fn cells(&mut self) -> CellSet {
        self.subset(self.size.cells().iter()).into_iter().collect()
    }

    pub(crate) fn list<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, UnpackError>,
    ) -> Result<Vec<T>, UnpackError> {
        std::iter::from_fn(|| self.flag().then(|| read(self))).collect()
    }

    pub(crate) fn line(&mut self) -> Result<Vec<Cell>, UnpackError> {
        self.line_from(self.size.cells())
    }

    pub(crate) fn line_from(&mut self, starts: CellSet) -> Result<Vec<Cell>, UnpackError> {
        let mut line = vec![self.one_of(starts.iter())?];
        loop {
            let steps = steps(self.size, &line);
            line.push(match self.choice(2 + steps.len()) {
                END => return Ok(line),
                JUMP => self.one_of(self.size.cells().iter())?,
                choice => steps.iter().nth(choice - 2).ok_or(UnpackError::Damaged)?,
            });
        }
    }
}

/// The cells that touch a line's last, by a side or a corner, but for the one that it came from.
fn steps(size: Size, line: &[Cell]) -> CellSet {
    let around = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    let around: CellSet = around.filter_map(|by| size.step(*line.last()?, by)).collect();
    around - line.iter().rev().take(2).copied().collect()
}

/// Counts the subsets that are still possible, as one item after another is settled. Those without
/// an item rank before those with it.
struct Subsets {
    items: usize,
    members: usize,
    count: Count,
}

impl Subsets {
    fn new(items: usize, members: usize) -> Self {
        let step = |count, taken| count * Count::from(items - taken) / Count::from(taken + 1);
        Self { items, members, count: (0..members).fold(Count::ONE, step) }
    }

    fn without_next(&self) -> Count {
        self.count * Count::from(self.items - self.members) / Count::from(self.items)
    }

    fn pass(&mut self, is_member: bool, without: Count) {
        self.count = if is_member { self.count - without } else { without };
        self.members -= usize::from(is_member);
        self.items -= 1;
    }
}
