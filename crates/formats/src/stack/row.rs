//! A row of any length, and how it compares with others.

use crate::block::Span;
use crate::marks::{self, Mark};

#[derive(Clone, Default)]
pub(crate) struct Row {
    pub(crate) span: Span,
    pub(crate) marks: Vec<Mark>,
    /// See [`marks::blanks`].
    pub(crate) blanks: u128,
    pub(crate) bars: usize,
    /// Whether each cell is a field of a table, and may be empty.
    pub(crate) has_fields: bool,
    /// Whether it shares its line with other words.
    pub(crate) may_be_title: bool,
    /// Where spaces are blanks: a box's width, and whether two spaces stand together.
    pub(crate) spacing: Option<(usize, bool)>,
    /// How much stands between this row and the last: borders, and blank lines, which count more.
    pub(crate) gap: usize,
}

impl Row {
    pub(crate) fn new(marks: Vec<Mark>, bars: usize) -> Self {
        Self { blanks: marks::blanks(marks.iter().copied()), marks, bars, ..Self::default() }
    }

    pub(super) fn has_numeral(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_numeral())
    }

    pub(super) fn is_only(&self, mark: Mark) -> bool {
        self.marks.iter().all(|&it| it == mark)
    }

    /// Whether it has only blanks, and so may be a border or a spacer instead.
    pub(super) fn is_all_blank(&self) -> bool {
        self.marks.iter().all(|&mark| mark.is_blank() && !mark.is_numeral())
    }

    /// Whether it may be the columns' numbers.
    pub(super) fn is_heading(&self) -> bool {
        let numbers = self.marks.iter().copied().filter(|&mark| mark != Mark::Empty);
        let is = |text: &str| numbers.clone().eq(text.bytes().map(Mark::of_byte));
        ["123456789", "012345678", "0123456789"].into_iter().any(is)
    }

    /// Whether it has no words but labels, or the one that stands for its blanks.
    pub(super) fn is_well_formed(&self) -> bool {
        let inner = match &self.marks[..] {
            [_, inner @ .., _] if inner.len() > 7 => inner,
            all => all,
        };
        !inner.iter().any(|mark| mark.is_word()) || self.blanks == 0 && marks::have_one_word(inner)
    }

    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        self.marks.len() == other.marks.len() && self.bars == other.bars
    }

    /// Whether both could be rows of one grid, allowing for a typo.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let blanks_agree = self.blanks & other.blanks != 0 || self.blanks == 0 || other.blanks == 0;
        (self.bars == 0) == (other.bars == 0)
            && (blanks_agree || self.has_fields)
            && self.marks.len().abs_diff(other.marks.len()) <= 1
    }

    /// Whether both could be rows of one well-formed grid.
    pub(super) fn fits(&self, other: &Self) -> bool {
        self.has_shape_of(other)
            && self.resembles(other)
            && self.is_well_formed()
            && other.is_well_formed()
    }
}

/// The kinds of blank in all of some rows.
pub(super) fn blanks_of(rows: &[Row]) -> u128 {
    rows.iter().fold(0, |all, row| all | row.blanks)
}
