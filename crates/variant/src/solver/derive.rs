//! Sums that follow from the given ones and from the houses.

use sudolink_grid::sort::sort;

use super::bits::Cells;
use super::board::{Board, MOST_QUEUED};
use super::equation::Equation;
use super::network::Network;
use super::propagator::Propagator;
use super::sum::Sum;

/// The most cells of a leftover. A longer one pays only if its total is far from the average.
const MOST_CELLS: usize = 7;
const MOST_MERGED: usize = 3;

/// Adds innies and outies: what is left of some whole houses when given sums are taken away.
pub(super) fn add_leftovers(network: &mut Network, board: &mut Board) {
    let (size, given) = (network.size.get(), equations(network, board));
    let mut found = Vec::new();
    for area in areas(network).into_iter().filter(|_| !given.is_empty()) {
        let total = (area.count_ones() as usize * (size + 1) / 2) as i32;
        let whole = Equation { plus: area, minus: 0, total }.on(board);
        let (mut shortest, mut innies) = (whole, whole);
        board.work += 60 + 2 * given.len() as u32;
        for sum in given.iter().filter(|it| it.cells() & area != 0) {
            for next in [*sum, sum.negated()].map(|it| shortest.less(&it)).into_iter().flatten() {
                shortest = if next.len() < shortest.len() { next } else { shortest };
            }
            if sum.minus | sum.plus & !innies.plus == 0 {
                innies = innies.less(sum).unwrap_or(innies);
            }
            board.work += 20;
        }
        let is_useful = |it: &Equation| {
            let is_extreme = it.len() <= 2 * MOST_CELLS && it.skew(size) >= it.len();
            *it != whole && (it.len() <= MOST_CELLS || is_extreme)
        };
        found.extend([shortest, innies].into_iter().filter(is_useful).map(|it| (it.len(), it)));
    }
    add_best(network, board, found, MOST_QUEUED);
}

/// Adds the sums of two sums that bound their cells better together, since some of those differ.
pub(super) fn add_merged(network: &mut Network, board: &mut Board, given: usize) {
    let mut sums = equations(network, board);
    sums.truncate(given.min(32));
    let mut work = 0;
    let mut slack = |sum: Equation| {
        work += 2 * Sum::cost(sum.len()) as u32;
        sum.to_sum(&network.peers).slack(board).map_or([0; 2], |it| it.0)
    };
    let mut tight = Vec::new();
    for sum in sums {
        let [up, down] = slack(sum);
        tight.push(if up < down { (up, sum) } else { (down, sum.negated()) });
    }
    let mut found = Vec::new();
    for (index, (first_slack, first)) in tight.iter().enumerate() {
        for (second_slack, second) in &tight[..index] {
            let Some(both) =
                first.less(&second.negated()).filter(|it| it.len() <= 2 * network.size.get())
            else {
                continue;
            };
            let [slack, _] = slack(both);
            if slack < first_slack + second_slack {
                found.push((slack.max(0) as usize, both));
            }
        }
    }
    board.work += work;
    add_best(network, board, found, MOST_MERGED);
}

/// The network's sums on the board's open cells.
fn equations(network: &Network, board: &Board) -> Vec<Equation> {
    let sums = network.propagators.iter().take(MOST_QUEUED).filter_map(|it| match it {
        Propagator::Sum(sum) => Equation::of(sum),
        _ => None,
    });
    sums.map(|it| it.on(board).normal()).filter(|it| it.cells() != 0).collect()
}

/// Each house, and each band of rows or of columns. The rows and the columns are the first houses.
fn areas(network: &Network) -> Vec<Cells> {
    let (size, mut areas) = (network.size.get(), Vec::with_capacity(160));
    let (lines, others) = network.houses.sets.split_at(2 * size);
    for lines in lines.chunks(size) {
        for first in 0..size {
            areas.extend(lines[first..].iter().scan(0, |band, line| {
                *band |= line;
                Some(*band)
            }));
        }
    }
    areas.extend(others);
    areas
}

/// Adds up to so many new sums, those of the lowest rank first, while the queue has room.
fn add_best(
    network: &mut Network,
    board: &mut Board,
    mut ranked: Vec<(usize, Equation)>,
    most: usize,
) {
    let mut known = equations(network, board);
    let room = most.min(MOST_QUEUED.saturating_sub(network.propagators.len()));
    let full = known.len() + room;
    sort(&mut ranked);
    for sum in ranked.into_iter().map(|it| it.1.normal()) {
        board.work += 100;
        if known.len() < full && sum.cells() != 0 && !known.contains(&sum) {
            known.push(sum);
            board.work += Sum::cost(sum.len()) as u32;
            network.add(Propagator::Sum(sum.to_sum(&network.peers).into()), board);
        }
    }
}
