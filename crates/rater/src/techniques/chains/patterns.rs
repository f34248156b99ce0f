//! The patterns that a stuck chain may use: intersections, pairs and X-wings.
//!
//! All are one rule. Where the members of some base groups lie in as many cover groups, the cover's
//! other members are false. Unlike the finders of the same names, a scan offers every instance.

use std::array;

use std::cmp::Reverse;

use sudolink_grid::UnitKind::{Box, Column, Row};
use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Unit, UnitKind};

use super::board::{Board, Group, Literal};
use super::proof::Lemma;
use crate::Technique;
use crate::slots::{self, Slots};
use crate::techniques::UNITS;

/// Reports the patterns on the first board. The second is the board before the assumption.
type Scan = fn(&Board, &Board, &mut dyn FnMut(Pattern));

/// In the order in which they are tried.
pub(super) const SCANS: [Scan; 4] = [intersections, hidden_pairs, naked_pairs, x_wings];

/// An intersection names its one base group twice, and its one cover group too.
pub(super) struct Pattern {
    technique: Technique,
    base: [Group; 2],
    cover: [Group; 2],
}

impl Pattern {
    /// The statements that follow, from the last cell to the first.
    pub(super) fn eliminations(&self, board: &Board) -> Vec<Literal> {
        let mut eliminations: Vec<_> = self.unordered_eliminations(board).collect();
        sort_by_key(&mut eliminations, |it| (Reverse(it.number() / 9), *it));
        eliminations
    }

    pub(super) fn unordered_eliminations(&self, board: &Board) -> impl Iterator<Item = Literal> {
        let members = self.cover.iter().flat_map(|&group| board.members(group));
        members.filter(|it| !self.base.iter().any(|&base| it.is_in(base))).map(|it| !it)
    }

    pub(super) fn lemma(&self, board: &Board, before: &Board) -> Lemma {
        let mut groups = self.base.to_vec();
        groups.dedup();
        let lost = groups.iter().flat_map(|&group| board.lost(before, group));
        let premises = lost.filter(|it| !self.cover.iter().any(|&cover| it.is_in(cover))).collect();
        let technique = self.technique;
        Lemma { technique, premises, groups, complexity: 0, fingerprint: 0, source: None }
    }
}

/// The index of a kind of unit among a candidate's memberships.
fn membership(kind: UnitKind) -> usize {
    1 + kind as usize
}

fn intersections(board: &Board, before: &Board, offer: &mut dyn FnMut(Pattern)) {
    const ACROSS: [Slots; 3] = [0o007, 0o070, 0o700];
    const DOWN: [Slots; 3] = [0o111, 0o222, 0o444];
    for (technique, base_kind, cover_kind, thirds) in [
        (Technique::Pointing, Box, Column, DOWN),
        (Technique::Pointing, Box, Row, ACROSS),
        (Technique::Claiming, Column, Box, ACROSS),
        (Technique::Claiming, Row, Box, ACROSS),
    ] {
        for unit in Unit::all(base_kind) {
            let groups: [_; 9] = array::from_fn(|digit| Group::of_unit(unit, digit));
            let shrunk = select(groups, |group| {
                let left = board.slots(group);
                (left != before.slots(group)) & (left & left.wrapping_sub(1) != 0)
            });
            for third in thirds {
                for base in slots::indices(shrunk).map(|digit| groups[digit]) {
                    let left = board.slots(base);
                    if left & !third == 0 {
                        let cover = base.member(left).memberships()[membership(cover_kind)].0;
                        if slots::count(board.slots(cover)) > slots::count(left) {
                            offer(Pattern { technique, base: [base; 2], cover: [cover; 2] });
                        }
                    }
                }
            }
        }
    }
}

fn hidden_pairs(board: &Board, before: &Board, offer: &mut dyn FnMut(Pattern)) {
    for unit in UNITS.into_iter().filter(|&unit| empty_cells(before, unit) > 4) {
        let groups = array::from_fn(|digit| Group::of_unit(unit, digit));
        matching_pairs(board, groups, Technique::HiddenPair, 0, |_, pattern| offer(pattern));
    }
}

fn naked_pairs(board: &Board, before: &Board, offer: &mut dyn FnMut(Pattern)) {
    for unit in UNITS.into_iter().filter(|&unit| empty_cells(before, unit) >= 4) {
        let groups = array::from_fn(|slot| Group::of_cell(slots::cell(unit, slot)));
        matching_pairs(
            board,
            groups,
            Technique::NakedPair,
            membership(unit.kind()),
            |_, pattern| offer(pattern),
        );
    }
}

fn x_wings(board: &Board, _: &Board, offer: &mut dyn FnMut(Pattern)) {
    for (base, cover) in [(Column, Row), (Row, Column)] {
        let mut found = Vec::new();
        for digit in 0..9 {
            let mut groups = [Group::default(); 9];
            Unit::all(base).for_each(|line| groups[line.index()] = Group::of_unit(line, digit));
            matching_pairs(board, groups, Technique::XWing, membership(cover), |lines, it| {
                found.push((lines, it))
            });
        }
        sort_by_key(&mut found, |(lines, _)| *lines);
        found.into_iter().for_each(|(_, pattern)| offer(pattern));
    }
}

fn empty_cells(board: &Board, unit: Unit) -> usize {
    slots::count((0..9).fold(0, |all, digit| all | board.slots(Group::of_unit(unit, digit))))
}

fn select(groups: [Group; 9], test: impl Fn(Group) -> bool) -> Slots {
    (0..9).fold(0, |all, index| all | Slots::from(test(groups[index])) << index)
}

/// Offers each two of these groups that have the same two slots left, if that removes anything.
/// `membership` selects which of each member's four groups is the cover.
#[inline]
fn matching_pairs(
    board: &Board,
    groups: [Group; 9],
    technique: Technique,
    membership: usize,
    mut offer: impl FnMut(Slots, Pattern),
) {
    let pairs = select(groups, |group| slots::count(board.slots(group)) == 2);
    for second in slots::indices(pairs & pairs.wrapping_sub(1)) {
        let left = board.slots(groups[second]);
        for first in slots::indices(pairs & ((1 << second) - 1)) {
            if board.slots(groups[first]) == left {
                let members = [left, left & (left - 1)].map(|slot| groups[first].member(slot));
                let cover = members.map(|member| member.memberships()[membership].0);
                if cover.iter().any(|&group| slots::count(board.slots(group)) > 2) {
                    let base = [groups[first], groups[second]];
                    offer(1 << first | 1 << second, Pattern { technique, base, cover });
                }
            }
        }
    }
}
