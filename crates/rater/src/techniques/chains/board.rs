//! A position as chains see it: 729 candidates in 324 groups, with one true candidate in each.
//!
//! A group is a cell's candidates or a digit's places in a unit. Every link is the same rule on
//! some group: a member that is on turns the others off, and the last one left is on.

use std::ops::Not;

use sudolink_grid::{Cell, Digit, Unit, UnitKind};

use crate::slots::{self, Slots};
use crate::{Candidate, Candidates};

/// The statement that a candidate is on, or that it is off.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(u16);

impl Literal {
    /// A bound on [`index`](Self::index). As a power of two, it spares tables their range checks.
    pub(super) const SPAN: usize = 2048;
    /// A bound on [`number`](Self::number), also a power of two.
    pub(super) const NUMBERS: usize = Self::SPAN / 2;

    const fn on(cell: usize, digit: usize) -> Self {
        Self((cell * 9 + digit) as u16 * 2 + 1)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % Self::SPAN
    }

    /// The candidate's number, counted row by row and then by digit.
    pub(super) fn number(self) -> usize {
        self.index() / 2
    }

    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn candidate(self) -> Candidate {
        let cell = Cell::new(self.number() / 9).expect("a number below 729");
        Candidate { cell, digit: slots::digit(self.number() % 9) }
    }

    /// The candidate's groups, each with its slot there: in its cell, box, row and column.
    pub(super) fn memberships(self) -> &'static [(Group, Slots); 4] {
        &TABLES.memberships[self.number()]
    }

    pub(super) fn is_in(self, group: Group) -> bool {
        self.memberships().iter().any(|membership| membership.0 == group)
    }

    /// The first group that holds both candidates.
    pub(super) fn shared_group(self, other: Self) -> Option<Group> {
        self.memberships()
            .iter()
            .zip(other.memberships())
            .find(|(a, b)| a.0 == b.0)
            .map(|(a, _)| a.0)
    }
}

impl From<Candidate> for Literal {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::on(cell.index(), digit.index())
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Up to nine candidates, of which exactly one is true.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group(u16);

impl Group {
    pub(super) const COUNT: usize = 324;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The cells' groups, row by row.
    pub(super) fn cells() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub(super) const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub(super) const fn of_unit(unit: Unit, digit: usize) -> Self {
        Self((81 + unit.kind() as usize * 81 + unit.index() * 9 + digit) as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The unit, unless this is a cell's group.
    pub(super) fn unit(self) -> Option<Unit> {
        let index = self.index().checked_sub(81)?;
        Unit::new([UnitKind::Box, UnitKind::Row, UnitKind::Column][index / 81], index % 81 / 9)
    }

    /// The statements that the members in these slots are on.
    pub(super) fn members(self, slots: Slots) -> impl Iterator<Item = Literal> + Clone {
        let members = &TABLES.members[self.index()];
        slots::indices(slots).map(|slot| members[slot % 16])
    }

    /// The first of [`members`](Self::members).
    pub(super) fn member(self, slots: Slots) -> Literal {
        TABLES.members[self.index()][slots.trailing_zeros() as usize % 16]
    }
}

struct Tables {
    memberships: [[(Group, Slots); 4]; Literal::NUMBERS],
    members: [[Literal; 16]; Group::COUNT],
}

static TABLES: Tables = {
    let mut memberships = [[(Group(0), 0); 4]; Literal::NUMBERS];
    let mut members = [[Literal(0); 16]; Group::COUNT];
    let mut index = 0;
    while index < 729 * 4 {
        let (number, membership) = (index / 4, index % 4);
        let (cell, digit) = (Cell::new(number / 9).unwrap(), number % 9);
        let (group, slot): (_, Slots) = if membership == 0 {
            (Group::of_cell(cell), 1 << digit)
        } else {
            let (unit, slot) = slots::memberships(cell)[membership - 1];
            (Group::of_unit(unit, digit), slot)
        };
        memberships[number][membership] = (group, slot);
        members[group.index()][slot.trailing_zeros() as usize] = Literal::on(cell.index(), digit);
        index += 1;
    }
    Tables { memberships, members }
};

/// The members that each group has left.
#[derive(Clone)]
pub(super) struct Board([Slots; Group::COUNT]);

impl Board {
    pub(super) const EMPTY: Self = Self([0; _]);

    pub(super) fn new(position: &Candidates) -> Self {
        let mut groups = [0; Group::COUNT];
        for cell in Cell::all() {
            groups[Group::of_cell(cell).index()] = position.at(cell).bits();
        }
        for unit in crate::techniques::UNITS {
            groups[Group::of_unit(unit, 0).index()..][..9]
                .copy_from_slice(position.places_in(unit));
        }
        Self(groups)
    }

    pub(super) fn slots(&self, group: Group) -> Slots {
        self.0[group.index()]
    }

    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Literal> + Clone + use<> {
        group.members(self.slots(group))
    }

    /// The candidate's other members in one of its groups.
    pub(super) fn others(&self, (group, slot): (Group, Slots)) -> Slots {
        self.slots(group) & !slot
    }

    /// The group of each cell that is still open, row by row.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Group> {
        Group::cells().filter(|&cell| slots::count(self.slots(cell)) > 1)
    }

    /// The statements that those cells' candidates are on.
    pub(super) fn open_candidates(&self) -> impl Iterator<Item = Literal> {
        self.open_cells().flat_map(|cell| self.members(cell))
    }

    /// Whether the other board has every candidate that this one has.
    pub(super) fn is_within(&self, other: &Self) -> bool {
        Group::cells().all(|cell| self.slots(cell) & !other.slots(cell) == 0)
    }

    /// The other candidates of a candidate's cell.
    pub(super) fn cellmates(&self, literal: Literal) -> impl Iterator<Item = Literal> + use<> {
        let membership = literal.memberships()[0];
        membership.0.members(self.others(membership))
    }

    /// The statements that a group's members are off, for those that are gone since `before`.
    pub(super) fn lost(
        &self,
        before: &Self,
        group: Group,
    ) -> impl Iterator<Item = Literal> + use<> {
        group.members(before.slots(group) & !self.slots(group)).map(Not::not)
    }

    pub(super) fn has(&self, cell: Cell, digit: Digit) -> bool {
        self.slots(Group::of_cell(cell)) >> digit.index() & 1 == 1
    }

    pub(super) fn remove(&mut self, literal: Literal) {
        for &(group, slot) in literal.memberships() {
            self.0[group.index()] &= !slot;
        }
    }
}

/// A set of statements.
#[derive(Clone, Copy, Default)]
pub(super) struct Literals([u64; Literal::SPAN / 64]);

impl Literals {
    pub(super) fn contains(&self, literal: Literal) -> bool {
        self.0[literal.index() / 64] >> (literal.index() % 64) & 1 == 1
    }

    /// Whether the statement is new.
    pub(super) fn insert(&mut self, literal: Literal) -> bool {
        let is_new = !self.contains(literal);
        self.0[literal.index() / 64] |= 1 << (literal.index() % 64);
        is_new
    }

    pub(super) fn keep_shared(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub(super) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |all, (word, other)| all | word & !other) == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Literal> {
        self.0.into_iter().zip(0..).flat_map(|(word, index)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| Literal(64 * index + rest.trailing_zeros() as u16))
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl FromIterator<Literal> for Literals {
    fn from_iter<T: IntoIterator<Item = Literal>>(literals: T) -> Self {
        let mut set = Self::default();
        literals.into_iter().for_each(|literal| _ = set.insert(literal));
        set
    }
}
