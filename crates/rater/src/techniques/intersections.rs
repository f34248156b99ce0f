//! Pointing and claiming: a digit's places in one unit all lie where a second unit crosses it.
//!
//! Direct claiming has no finder. Say it takes a digit from part of a line and leaves a single in
//! a second box. The third box then has the digit only on the third line, so a hidden single or
//! direct pointing is there too, and is tried first.

use std::array;

use sudolink_grid::UnitKind::{self, Box, Column, Row};
use sudolink_grid::{Digit, DigitSet, Unit};

use crate::search::{Deduction, Effect, Search};
use crate::slots::{self, Slots};
use crate::{Candidate, Candidates, Technique};

/// The kinds of base and cover.
type Crossing = (UnitKind, UnitKind);

const POINTING: [Crossing; 2] = [(Box, Column), (Box, Row)];
const CLAIMING: [Crossing; 2] = [(Column, Box), (Row, Box)];

pub(crate) fn direct_pointing(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    find(position, search, (Technique::DirectPointing, 17), POINTING, |it| it.placement(position))
}

pub(crate) fn pointing(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    find(position, search, (Technique::Pointing, 26), POINTING, |it| Some(it.removal()))
}

pub(crate) fn claiming(position: &Candidates, search: &mut Search) -> Option<Deduction> {
    find(position, search, (Technique::Claiming, 28), CLAIMING, |it| Some(it.removal()))
}

/// The digit's places in `base` all lie in `cover`, which has others.
#[derive(Clone, Copy)]
struct Intersection {
    base: Unit,
    cover: Unit,
    digit: Digit,
}

impl Intersection {
    fn removal(self) -> Effect {
        Effect::remove(self.digit.into(), self.cover.cells() - self.base.cells())
    }

    /// The hidden single that the removal would leave in another box.
    fn placement(self, position: &Candidates) -> Option<Effect> {
        let Self { base, cover, digit } = self;
        let boxes = [0, 3, 6].map(|slot| slots::cell(cover, slot).units()[0]);
        boxes.into_iter().filter(|&unit| unit != base).find_map(|unit| {
            let left = (position.places(digit) & unit.cells()) - cover.cells();
            let cell = left.first().filter(|_| left.len() == 1)?;
            Some(Effect::Place(Candidate { cell, digit }))
        })
    }
}

#[inline]
fn find(
    position: &Candidates,
    search: &mut Search,
    (technique, tenths): (Technique, u8),
    [first, second]: [Crossing; 2],
    effect_of: impl Fn(Intersection) -> Option<Effect>,
) -> Option<Deduction> {
    let accept = |intersection| Some((intersection, effect_of(intersection)?));
    let (Intersection { base, cover, digit }, effect) =
        scan(position, first, accept).or_else(|| scan(position, second, accept))?;
    Some(search.conclude(position, Deduction { technique, tenths, effect }, |step| {
        step.set_pattern(position, position.places(digit) & base.cells(), digit.into());
        step.units.push(base);
        step.cover.push(cover);
    }))
}

/// Offers every intersection that removes a candidate: by base, then cover, then digit.
#[inline(always)] // With the kinds known, the index arithmetic folds away.
fn scan<T>(
    position: &Candidates,
    (base_kind, cover_kind): Crossing,
    accept: impl Fn(Intersection) -> Option<T>,
) -> Option<T> {
    let line_kind = if base_kind == Box { cover_kind } else { base_kind };
    let thirds = thirds(position, line_kind);
    for base in 0..9 {
        for part in 0..3 {
            let (line, third) = match (base_kind, cover_kind) {
                (Box, Column) => (base % 3 * 3 + part, base / 3),
                (Box, _) => (base / 3 * 3 + part, base % 3),
                _ => (base, part),
            };
            let neighbour = |by| line / 3 * 3 + (line + by) % 3;
            let in_line = thirds[line][(third + 1) % 3] | thirds[line][(third + 2) % 3];
            let in_box = thirds[neighbour(1)][third] | thirds[neighbour(2)][third];
            let in_cover_only =
                if base_kind == Box { in_line & !in_box } else { in_box & !in_line };
            for digit in DigitSet::from_bits(thirds[line][third] & in_cover_only).iter() {
                let units = slots::cell(Unit::new(line_kind, line)?, 3 * third).units();
                let (base, cover) = (units[base_kind as usize], units[cover_kind as usize]);
                if slots::count(position.places_in(base)[digit.index()]) > 1
                    && let Some(accepted) = accept(Intersection { base, cover, digit })
                {
                    return Some(accepted);
                }
            }
        }
    }
    None
}

/// The candidates in each third of each line: the three cells that it shares with a box.
#[inline(always)]
fn thirds(position: &Candidates, kind: UnitKind) -> [[Slots; 3]; 9] {
    let mut thirds = [[0; 3]; 9];
    for line in Unit::all(kind) {
        let digits = position.digits_in(line);
        thirds[line.index()] =
            array::from_fn(|n| digits[3 * n] | digits[3 * n + 1] | digits[3 * n + 2]);
    }
    thirds
}
