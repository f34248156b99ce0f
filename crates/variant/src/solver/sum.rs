//! A linear sum that knows which of its cells must differ.

use super::bits::{self, Cells, Mask, NINE_DIGITS};
use super::board::{Board, Conflict, Outcome};
use super::group::Group;
use super::{bounds, sets};

/// The digits, each times its factor, add up to the total.
pub(super) struct Sum {
    /// The cells, in groups that share a factor and hold different digits.
    parts: Vec<(Group, i32)>,
    /// The same cells, one by one.
    terms: Vec<Term>,
    part_of: [u8; 81],
    pub(super) total: i32,
    pub(super) cells: Cells,
    /// The cells whose factor is below 0.
    pub(super) negative: Cells,
    pub(super) has_unit_factors: bool,
}

struct Term {
    cell: u8,
    factor: i32,
}

impl Sum {
    pub(super) fn new(terms: &[(usize, i32)], total: i32, peers: &[Cells; 81]) -> Self {
        let cells_if = |test: &dyn Fn(i32) -> bool| {
            terms.iter().filter(|it| test(it.1)).fold(0, |all, it| all | bits::only(it.0))
        };
        let cells = cells_if(&|_| true);
        let mut sum = Self {
            parts: Vec::new(),
            terms: Vec::with_capacity(cells.count_ones() as usize),
            part_of: [0; 81],
            total,
            cells,
            negative: cells_if(&|factor| factor < 0),
            has_unit_factors: terms.iter().all(|it| it.1.abs() == 1),
        };
        let mut left = cells;
        while let Some(&(_, factor)) = terms.iter().find(|it| left & bits::only(it.0) != 0) {
            let group = Group::within(left & cells_if(&|other| other == factor), peers);
            group.iter().for_each(|cell| sum.part_of[cell] = sum.parts.len() as u8);
            sum.terms.extend(group.iter().map(|cell| Term { cell: cell as u8, factor }));
            sum.parts.push((group, factor));
            left &= !group.set;
        }
        sum
    }

    /// The most work that making a sum of so many terms takes.
    pub(super) fn cost(terms: usize) -> u64 {
        let terms = terms as u64;
        300 + 60 * terms + 6 * terms * terms
    }

    #[inline]
    pub(super) fn propagate(&self, board: &mut Board, peers: &[Cells; 81]) -> Outcome {
        let (mut rest, mut count, mut open) = (self.total, 0, [0; 16]);
        for term in &self.terms {
            // Every cell is written, and only an open one is kept, which needs no branch.
            let value = bits::value(board.mask(term.cell.into()));
            open[count % 16] = term.cell;
            count += usize::from(value == 0);
            rest -= term.factor * value;
        }
        board.work += 8 + 2 * self.terms.len() as u32;
        if count == 0 {
            return if rest == 0 { Ok(()) } else { Err(Conflict(self.cells)) };
        }
        let part = |at: usize| usize::from(self.part_of[usize::from(open[at % 16])]);
        if count <= 9 && part(0) == part(count - 1) {
            let sum = match self.parts[part(0)].1 {
                factor @ (1 | -1) => rest * factor,
                factor if rest % factor == 0 => rest / factor,
                _ => return Err(Conflict(self.cells)),
            };
            sets::hold_one(
                board,
                &open[..count],
                self.cells & board.open,
                sets::combinations(count, sum),
                peers,
            )
        } else if count <= 3 && self.has_unit_factors {
            let [a, b, c] = [open[0], open[1], open[2]].map(usize::from);
            self.solve_few(board, [a, b], (count == 3).then_some(c), rest, peers)
        } else {
            self.narrow_bounds(board, peers)
        }
    }

    /// How far the total is above the least that the cells can make, how far it is below the
    /// greatest, and the least such distance at which nothing can be removed.
    #[inline(always)]
    pub(super) fn slack(&self, board: &Board) -> Result<([i32; 2], i32), Conflict> {
        let (mut least, mut most, mut widest) = (0, 0, 0);
        for (group, factor) in &self.parts {
            let [low, high] = bounds::range(board, group)?.map(|it| factor * it);
            (least, most) = (least + low.min(high), most + low.max(high));
            widest = widest.max((high - low).abs().min(8 * factor.abs()));
        }
        Ok(([self.total - least, most - self.total], widest))
    }

    fn narrow_bounds(&self, board: &mut Board, peers: &[Cells; 81]) -> Outcome {
        board.work += (5 * self.parts.len() + 2 * self.terms.len()) as u32;
        let (slack, enough) = self.slack(board)?;
        if slack[0].min(slack[1]) < 0 {
            return Err(Conflict(self.cells));
        } else if slack[0].min(slack[1]) >= enough {
            return Ok(());
        }
        let open = board.open;
        for (group, factor) in self.parts.iter().filter(|it| it.0.set & open != 0) {
            let [up, down] =
                if factor.abs() == 1 { slack } else { slack.map(|it| it / factor.abs()) };
            bounds::narrow(board, group, if *factor > 0 { [up, down] } else { [down, up] }, peers)?;
        }
        Ok(())
    }

    /// Solves two or three open cells exactly.
    fn solve_few(
        &self,
        board: &mut Board,
        [a, b]: [usize; 2],
        third: Option<usize>,
        total: i32,
        peers: &[Cells; 81],
    ) -> Outcome {
        let sign = |cell| if self.negative & bits::only(cell) == 0 { 1 } else { -1 };
        let differ = |a: usize, b| if peers[a] & bits::only(b) == 0 { 0 } else { NINE_DIGITS };
        let (sign_a, are_added, apart) = (sign(a), sign(a) == sign(b), differ(a, b));
        let solve_two = |x: Mask, y: Mask, total: i32| {
            let total = total * sign_a;
            if are_added {
                let half = if total & 1 == 0 { shift(1, total / 2 - 1) & apart } else { 0 };
                let x = x & shift(bits::mirror(y), total - 10) & !half;
                (x, shift(bits::mirror(x), total - 10))
            } else {
                let x = x & shift(y, total) & !(if total == 0 { apart } else { 0 });
                (x, shift(x, -total))
            }
        };
        let (x, y) = (board.mask(a), board.mask(b));
        let mut kept = (0, 0);
        board.work += 20;
        if let Some(c) = third {
            let (mut kept_c, from_a, from_b, sign_c) = (0, differ(a, c), differ(b, c), sign(c));
            for digit in bits::digits(board.mask(c)) {
                let (z, total) = (1 << digit, total - sign_c * (digit as i32 + 1));
                let (x, y) = solve_two(x & !(z & from_a), y & !(z & from_b), total);
                kept = (kept.0 | x, kept.1 | y);
                kept_c |= if x == 0 { 0 } else { z };
                board.work += 5;
            }
            board.keep(c, kept_c);
        } else {
            kept = solve_two(x, y, total);
        }
        board.keep(a, kept.0);
        board.keep(b, kept.1);
        if kept.0 == 0 { Err(Conflict(self.cells)) } else { Ok(()) }
    }
}

/// Adds a number to each digit.
#[inline(always)]
fn shift(mask: Mask, by: i32) -> Mask {
    (u64::from(mask) << 20 >> (20 - by.clamp(-20, 20))) as Mask
}
