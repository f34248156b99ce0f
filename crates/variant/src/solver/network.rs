//! The constraints in the form that the solver works on.

use super::bits::{self, Cells, Mask};
use super::board::{Board, Counts, MOST_QUEUED};
use super::group::Group;
use super::houses::Houses;
use super::pairs::{Pairs, Rows};
use super::propagator::Propagator;
use super::sum::Sum;
use crate::{Constraint, Size};

pub(super) struct Network {
    pub(super) size: Size,
    /// For each cell, those that cannot hold the same digit.
    pub(super) peers: [Cells; 81],
    /// The cells in which the first and the last digit matter most.
    pub(super) sandwiched: Cells,
    pub(super) houses: Houses,
    pub(super) pairs: Pairs,
    pub(super) propagators: Vec<Propagator>,
    /// For each cell, a bit for each queued propagator that it is in.
    pub(super) watchers: [u128; 81],
    /// The same, with 1 for a bit.
    pub(super) members: Vec<Counts>,
}

impl Network {
    /// The work of making the network, so that it can be charged beforehand.
    pub(super) fn cost(constraints: &[Constraint]) -> u64 {
        let cost = |constraint: &Constraint| match constraint {
            Constraint::Sum(terms, _) => Sum::cost(terms.len()),
            Constraint::Between(_, inner) => Sum::cost(inner.len()),
            Constraint::Rising(line) => 80 * line.len() as u64,
            Constraint::Pair(..) => 120,
            _ => 70,
        };
        constraints.iter().map(cost).sum::<u64>() + 2000
    }

    /// Also narrows the board by the constraints on one cell.
    pub(super) fn new(size: Size, constraints: &[Constraint], board: &mut Board) -> Self {
        let pairs = pairs(size, constraints);
        let peers = peers(constraints, &pairs);
        let mut network = Self {
            size,
            peers,
            sandwiched: 0,
            houses: Houses::new(),
            pairs: Pairs::new(&pairs, &peers),
            propagators: Vec::new(),
            watchers: [0; 81],
            members: vec![Counts::default(); 81],
        };
        constraints.iter().for_each(|it| network.add_constraint(it, board));
        network
    }

    fn add_constraint(&mut self, constraint: &Constraint, board: &mut Board) {
        let (size, digits) = (self.size.get(), self.size.digits().bits());
        let distinct = constraint.distinct().bits();
        if distinct.count_ones() as usize > size {
            // There are not enough digits to go round.
            board.keep(0, 0);
        } else if distinct.count_ones() as usize == size && !self.houses.add(distinct, digits) {
            self.add(Propagator::run(distinct, size), board);
        }
        let propagator = match constraint {
            Constraint::OneOf(cell, digits) => return board.keep(cell.index(), digits.bits()),
            // With no terms there is no cell to wake a propagator.
            Constraint::Sum(terms, total) if terms.is_empty() => {
                return board.keep(0, if *total == 0 { digits } else { 0 });
            }
            Constraint::Sum(terms, total) => {
                let terms: Vec<_> = terms.iter().map(|it| (it.0.index(), it.1)).collect();
                Propagator::Sum(Sum::new(&terms, *total, &self.peers).into())
            }
            Constraint::Run(cells) if (2..size).contains(&cells.len()) => {
                Propagator::run(cells.bits(), size)
            }
            Constraint::Between(ends, inner) => {
                let width = Group::within(inner.bits(), &self.peers).len();
                Propagator::Between(ends.map(|it| it.index()), inner.bits(), width)
            }
            Constraint::Holds(cells, digits) => {
                let mut counts = [0; 9];
                digits.iter().for_each(|digit| counts[digit.index()] += 1);
                Propagator::Holds(cells.bits(), counts)
            }
            Constraint::Sandwich(line, total) => {
                let mut group = Group::EMPTY;
                line.iter().for_each(|cell| group.push(cell.index()));
                self.sandwiched |= group.set;
                Propagator::Sandwich(group, *total)
            }
            _ => return,
        };
        self.add(propagator, board);
    }

    /// The board must be the one that the search starts from.
    pub(super) fn add(&mut self, propagator: Propagator, board: &mut Board) {
        let (index, cells) = (self.propagators.len(), propagator.cells());
        self.propagators.push(propagator);
        board.changed |= cells;
        if index >= MOST_QUEUED {
            return;
        }
        for cell in bits::cells(cells & board.open) {
            self.watchers[cell] |= bits::only(index);
            self.members[cell][index / 16].as_mut_array()[index % 16] = 1;
            board.open_counts[index / 16].as_mut_array()[index % 16] += 1;
        }
    }
}

fn pairs(size: Size, constraints: &[Constraint]) -> Vec<([usize; 2], Rows)> {
    let larger: Rows = std::array::from_fn(|digit| size.digits().bits() & Mask::MAX << (digit + 1));
    let mut pairs = Vec::new();
    for constraint in constraints {
        match constraint {
            Constraint::Pair(cells, table) => {
                pairs.push((cells.map(|it| it.index()), table.0.map(|it| it.bits())));
            }
            Constraint::Rising(line) => {
                pairs.extend(line.windows(2).map(|it| ([it[0].index(), it[1].index()], larger)));
            }
            _ => {}
        }
    }
    pairs
}

fn peers(constraints: &[Constraint], pairs: &[([usize; 2], Rows)]) -> [Cells; 81] {
    let mut peers = [0; 81];
    for group in constraints.iter().map(|it| it.distinct().bits()) {
        bits::cells(group).for_each(|cell| peers[cell] |= group & !bits::only(cell));
    }
    let separate = |peers: &mut [Cells; 81], cell: usize, others: Cells| {
        let others = others & !peers[cell] & !bits::only(cell);
        peers[cell] |= others;
        bits::cells(others).for_each(|other| peers[other] |= bits::only(cell));
    };
    for constraint in constraints {
        if let Constraint::Between([a, b], inner) = constraint {
            separate(&mut peers, a.index(), inner.bits() | bits::only(b.index()));
            separate(&mut peers, b.index(), inner.bits());
        }
    }
    for &([a, b], rows) in pairs {
        if (0..9).all(|digit| rows[digit] & 1 << digit == 0) {
            separate(&mut peers, a, bits::only(b));
        } else if (0..9).all(|digit| rows[digit] & !(1 << digit) == 0) {
            // Cells that are equal share their peers.
            let shared = peers[a] | peers[b];
            separate(&mut peers, a, shared);
            separate(&mut peers, b, shared);
        }
    }
    peers
}
