//! The parts that sentences about a variant's steps share.

use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_assets::variants::steps::LadderText;
use sudolink_grid::{Cell, CellSet, DigitSet, Grid};
use sudolink_link::Language;
use sudolink_variant::ladder::{House, HouseKind};
use sudolink_variant::{Rule, Rules};

use crate::steps::phrases::Phrases;

/// More cells or sets than this are not listed.
pub(super) const MOST_LISTED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub(super) locale: &'static Locale,
    pub(super) text: &'static LadderText,
    pub(super) phrases: Phrases,
    pub(super) rules: &'a Rules,
}

impl<'a> Writer<'a> {
    pub(super) fn new(language: Language, rules: &'a Rules) -> Self {
        let locale = locale(language);
        Self { locale, text: locale.variants.ladder, phrases: Phrases::new(language), rules }
    }

    /// Sentences in a row. Empty ones are left out.
    pub(super) fn joined(self, sentences: &[&str]) -> String {
        let sentences: Vec<_> = sentences.iter().copied().filter(|it| !it.is_empty()).collect();
        sentences.join(self.locale.steps.space)
    }

    pub(super) fn cells(self, cells: CellSet) -> String {
        self.phrases.list(cells.iter())
    }

    pub(super) fn either(self, choices: Vec<String>) -> String {
        match &choices[..] {
            [most @ .., last] if !most.is_empty() => {
                [&most.join(self.locale.steps.comma), self.text.or, last].concat()
            }
            single => single.concat(),
        }
    }

    pub(super) fn any_of(self, digits: DigitSet) -> String {
        self.either(digits.iter().map(|digit| digit.to_string()).collect())
    }

    /// A region has no number on the board, so it goes by one of its cells, as a cage does.
    pub(super) fn house(self, House { kind, cells }: House) -> String {
        let steps = &self.locale.steps;
        let (template, index) = match kind {
            HouseKind::Row(index) => (steps.row, index),
            HouseKind::Column(index) => (steps.column, index),
            HouseKind::Region(index) if self.rules.layout().has_boxes() => (steps.block, index),
            HouseKind::Region(_) => (self.text.region, 0),
            HouseKind::Rule(index) => match self.rules.list()[index] {
                Rule::Diagonal(_) => (self.text.diagonal, 0),
                Rule::Cage(_) => (self.text.cage, 0),
                _ => (self.text.group, 0),
            },
        };
        fill(template, &[("n", &(index + 1)), ("cell", &self.phrases.list(cells.first().iter()))])
    }

    pub(super) fn houses(self, houses: &[House]) -> String {
        self.phrases.list(houses.iter().map(|&house| self.house(house)))
    }

    /// Neighbouring lines are named by the first and the last.
    pub(super) fn area(self, houses: &[House]) -> String {
        let (template, first) = match houses {
            [House { kind: HouseKind::Row(first), .. }, _, ..] => (self.text.rows, first),
            [House { kind: HouseKind::Column(first), .. }, _, ..] => (self.text.columns, first),
            _ => return self.houses(houses),
        };
        fill(template, &[("first", &(first + 1)), ("last", &(first + houses.len()))])
    }
}

/// Such as `r1c1 + r1c2 = r2c1 + 3`, with no minus sign. A filled cell stands as its digit.
pub(super) fn equation(terms: &[(Cell, i32)], total: i32, grid: &Grid) -> String {
    let sign = if total < 0 || terms.iter().all(|term| term.1 < 0) { -1 } else { 1 };
    let side = |sign: i32| {
        let term = |&(cell, factor): &(Cell, i32)| match factor.abs() {
            1 => grid[cell].map_or(cell.to_string(), |digit| digit.to_string()),
            factor => format!("{factor} × {cell}"),
        };
        terms.iter().filter(|term| term.1 * sign > 0).map(term).collect::<Vec<_>>()
    };
    let (left, mut right) = (side(sign), side(-sign));
    right.extend((total != 0 || right.is_empty()).then(|| (sign * total).to_string()));
    format!("{} = {}", left.join(" + "), right.join(" + "))
}
