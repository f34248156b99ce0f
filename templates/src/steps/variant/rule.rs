//! Each rule's deduction, in its own words.

use std::fmt::Display;

use sudolink_assets::locale::fill;
use sudolink_grid::{Cell, DigitSet, Grid};
use sudolink_variant::Rule;
use sudolink_variant::ladder::{House, HouseKind, Reason, Step, Technique};
use sudolink_variant::rule::{Cage, Sandwich, Side};

use super::writer::{MOST_LISTED, Writer, equation};
use crate::variant::rules::statement;

impl Writer<'_> {
    /// What the step's rule says of its cells, and then what on the board makes that bite.
    pub(super) fn rule(self, step: &Step) -> String {
        let Reason::Rule { index, ref sets, source, ref sum, .. } = step.reason else {
            return String::new();
        };
        let (text, rule) = (self.text, &self.rules.list()[index]);
        let says = |template, total: u32, letter: &str| {
            let whole = || (step.cells.iter().map(|cell| (cell, 1)).collect(), total as i32);
            let (terms, total): (Vec<_>, _) = sum.clone().unwrap_or_else(whole);
            fill(
                template,
                &[("equation", &equation(&terms, total, &Grid::EMPTY)), ("letter", &letter)],
            )
        };
        let own = match rule {
            Rule::Cage(cage) => return self.cage(cage, sets, step),
            Rule::Thermometer(it) => {
                fill(text.thermometer, &[("first", &it.0[0]), ("last", &it.0[it.0.len() - 1])])
            }
            Rule::Xv(it) => says(text.xv, it.sum(), if it.is_x { "X" } else { "V" }),
            Rule::LittleKiller(it) => says(text.little_killer, it.sum, ""),
            Rule::Arrow(_) if sum.is_some() => says(text.arrow, 0, ""),
            Rule::RegionSum(_) if sum.is_some() => says(text.region_sum, 0, ""),
            &Rule::Sandwich(Sandwich { side, index, sum }) => {
                let is_row = matches!(side, Side::Left | Side::Right);
                let kind = if is_row { HouseKind::Row(index) } else { HouseKind::Column(index) };
                let unit = self.house(House { kind, cells: step.cells });
                fill(
                    text.sandwich,
                    &[("unit", &unit), ("n", &self.rules.size().get()), ("sum", &sum)],
                )
            }
            _ => statement(self.locale, self.rules, rule.clause(self.rules)),
        };
        let evidence = match source.filter(|&cell| digits(step, cell).len() < MOST_LISTED) {
            Some(cell) => {
                fill(text.source, &[("cell", &cell), ("digits", &self.any_of(digits(step, cell)))])
            }
            None if (1..=MOST_LISTED).contains(&sets.len()) => {
                let sign = if matches!(rule, Rule::Renban(_)) { "-" } else { "+" };
                self.joined(&[
                    &fill(text.fitting, &[("sets", &self.sets(sets, sign))]),
                    &self.only(step),
                ])
            }
            None => String::new(),
        };
        self.joined(&[&own, &evidence])
    }

    fn cage(self, cage: &Cage, sets: &[DigitSet], step: &Step) -> String {
        let sum = cage.sum.unwrap_or_default();
        let held: DigitSet = cage.cells.iter().filter_map(|cell| step.grid[cell]).collect();
        let mut all = cage.combinations(self.rules.size());
        all.retain(|&set| (held - set).is_empty());
        let is_last = step.placement.is_some() && held.len() + 1 == cage.cells.len();
        let template = match sets.len() {
            _ if is_last && !held.is_empty() => self.text.cage_last,
            1..=MOST_LISTED if all == sets && held.is_empty() => self.text.cage_is,
            1..=MOST_LISTED if all == sets => self.text.cage_holding,
            1..=MOST_LISTED => self.text.cage_left,
            _ => self.text.adds_up,
        };
        let less: Vec<_> = held.iter().map(|it| it.to_string()).collect();
        let left = step.placement.map_or(0, |it| it.1.get());
        let values: [(&str, &dyn Display); 6] = [
            ("sum", &sum),
            ("count", &self.text.counts[cage.cells.len() - 1]),
            ("sets", &self.sets(sets, "+")),
            ("cells", &self.cells(cage.cells)),
            ("digits", &self.phrases.list(held.iter())),
            ("equation", &format!("{sum} − {} = {left}", less.join(" − "))),
        ];
        let only =
            if template == self.text.adds_up || is_last { String::new() } else { self.only(step) };
        self.joined(&[&fill(template, &values), &only])
    }

    /// Why the sets that were just listed leave a cell one digit.
    fn only(self, step: &Step) -> String {
        let is_sandwich = step.cells.len() == self.rules.size().get();
        let placement =
            step.placement.filter(|_| step.technique != Technique::Combinations && !is_sandwich);
        placement
            .map(|(cell, digit)| fill(self.text.only, &[("cell", &cell), ("digit", &digit)]))
            .unwrap_or_default()
    }

    /// One set reads as `8 and 9`, and several as `1+9 or 2+8`.
    fn sets(self, sets: &[DigitSet], sign: &str) -> String {
        let written =
            |set: &DigitSet| set.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(sign);
        match sets {
            [set] => self.phrases.list(set.iter()),
            _ => self.either(sets.iter().map(written).collect()),
        }
    }
}

/// A cell's digit, or its candidates.
fn digits(step: &Step, cell: Cell) -> DigitSet {
    step.grid[cell].map_or(step.candidates[cell], DigitSet::from)
}
