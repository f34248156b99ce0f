//! A variant's step in sentences. The patterns of classic sudoku keep their classic words.

use std::fmt::Display;

use sudolink_assets::locale::{Locale, Text, fill, locale};
use sudolink_assets::variants::steps::LadderText;
use sudolink_grid::{Cell, CellSet, DigitSet, Grid, Notes};
use sudolink_link::Language;
use sudolink_rater::Candidate;
use sudolink_variant::ladder::{Balance, DeadEnd, House, HouseKind, Reason, Step, Technique};
use sudolink_variant::rule::Cage;
use sudolink_variant::{Rule, Rules};

use super::frames::frames;
use crate::lesson::AnyTopic;
use crate::steps::StepDescription;
use crate::steps::any::candidates_of;
use crate::steps::phrases::Phrases;

/// More cells or sets than this are not listed.
pub(super) const MOST_LISTED: usize = 6;
/// Nor are the sums of more cages than this.
const MOST_SUMS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub(super) locale: &'static Locale,
    pub(super) text: &'static LadderText,
    pub(super) phrases: Phrases,
    pub(super) rules: &'a Rules,
}

/// A rule's own deduction goes by the rule's name, and the rule of 45 by the grid's own total.
pub(in crate::steps) fn name(language: Language, rules: &Rules, step: &Step) -> String {
    let title = AnyTopic::from(step.technique).title(language);
    match (step.technique, &step.reason) {
        (Technique::RuleLimits, Reason::Rule { index, .. }) => {
            let kind = rules.list()[*index].clause(rules).kind();
            kind.map_or(title, |kind| locale(language).kind_name(kind).to_owned())
        }
        (Technique::RuleOf45, _) => title.replace("45", &rules.size().total().to_string()),
        _ => title,
    }
}

pub(in crate::steps) fn describe(
    language: Language,
    rules: &Rules,
    step: &Step,
) -> StepDescription {
    let writer = Writer::new(language, rules);
    let (reason, effect) = (writer.reason(step), writer.effect(step));
    StepDescription {
        nudge: writer.nudge(step),
        name: name(language, rules, step),
        text: writer.joined(&[&reason, &effect]),
        reason,
        effect,
        chains: frames(language, rules, step).into_iter().map(|frame| frame.text).collect(),
    }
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

    fn houses(self, houses: &[House]) -> String {
        self.phrases.list(houses.iter().map(|&house| self.house(house)))
    }

    /// Neighbouring lines are named by the first and the last.
    fn area(self, houses: &[House]) -> String {
        let (template, first) = match houses {
            [House { kind: HouseKind::Row(first), .. }, _, ..] => (self.text.rows, first),
            [House { kind: HouseKind::Column(first), .. }, _, ..] => (self.text.columns, first),
            _ => return self.houses(houses),
        };
        fill(template, &[("first", &(first + 1)), ("last", &(first + houses.len()))])
    }

    fn nudge(self, step: &Step) -> String {
        let steps = &self.locale.steps;
        match step.reason {
            Reason::Balance(_) => fill(steps.look_at, &[("units", &self.area(&step.houses))]),
            _ if step.houses.len() > 1 => self.pattern(steps.look_for, step),
            _ if step.houses.len() == 1 => self.pattern(steps.look_at, step),
            _ if step.cells.len() < MOST_LISTED => self.pattern(steps.look_here, step),
            _ => self.text.look.to_owned(),
        }
    }

    fn pattern(self, template: Text, step: &Step) -> String {
        let units = self.houses(&step.houses);
        let values: [(&str, &dyn Display); 5] = [
            ("unit", &units),
            ("units", &units),
            ("cover", &self.houses(&step.cover)),
            ("cells", &self.cells(step.cells)),
            ("digits", &self.phrases.list(step.digits.iter())),
        ];
        fill(template, &values)
    }

    /// Why the step holds.
    pub(super) fn reason(self, step: &Step) -> String {
        use Technique::*;
        let (steps, text) = (&self.locale.steps, self.text);
        let about = |template| self.pattern(template, step);
        match (step.technique, &step.reason) {
            (RuleOf45, Reason::Balance(balance)) => self.balance(balance, step),
            (_, Reason::Balance(balance)) => {
                let [inside, outside] =
                    [balance.innies(), balance.outies()].map(|it| self.cells(it));
                fill(
                    text.leftovers,
                    &[
                        ("unit", &self.area(&step.houses)),
                        ("inside", &inside),
                        ("outside", &outside),
                    ],
                )
            }
            (_, Reason::WhatIf(_, end)) => {
                let (cell, digit) = (self.cells(step.cells), self.any_of(step.digits));
                let supposing = |template, more: &[(&str, &dyn Display)]| {
                    fill(
                        template,
                        &[&[("cell", &cell as &dyn Display), ("digit", &digit)], more].concat(),
                    )
                };
                match *end {
                    DeadEnd::Empty(clash) => supposing(text.would_empty, &[("clash", &clash)]),
                    DeadEnd::NoPlace(house, lost) => supposing(
                        text.would_displace,
                        &[("lost", &lost), ("unit", &self.house(house))],
                    ),
                }
            }
            (MustHold, reason) => {
                let is_said = matches!(reason, Reason::Rule { sets, .. } if sets.len() == 1);
                let held = if is_said { String::new() } else { about(text.must_hold) };
                let shut_out = if step.cover.is_empty() { text.seen_by } else { text.lie_in };
                self.joined(&[&self.rule(step), &held, &about(shut_out)])
            }
            (Combinations, _) => self.joined(&[&self.rule(step), text.tried]),
            (FullHouse, _) => about(steps.full_house),
            (HiddenSingle, _) => about(steps.hidden_single),
            (NakedSingle, _) => about(steps.naked_single),
            (Pointing | Claiming, _) if step.cover.is_empty() => about(text.intersection),
            (Pointing | Claiming, _) => about(steps.intersection),
            (NakedPair | NakedTriple | NakedQuad, _) => {
                let reaches_out =
                    step.houses.iter().any(|it| !(step.removed.noted() - it.cells).is_empty());
                self.joined(&[&about(steps.naked_set), if reaches_out { text.seen_by } else { "" }])
            }
            (HiddenPair | HiddenTriple | HiddenQuad, _) => about(steps.hidden_set),
            (XWing | Swordfish, _) => about(steps.fish),
            (CageSum | RuleLimits | RuleOf45 | Leftovers | EmptyNeighbour | WhatIf, _) => {
                self.rule(step)
            }
        }
    }

    /// The totals, the cells that make the difference, and their equation with the known digits in it.
    fn balance(self, balance: &Balance, step: &Step) -> String {
        let (count, each) = (step.houses.len() as i32, self.rules.size().total() as i32);
        let total = if count > 1 {
            format!("{count}\u{a0}×\u{a0}{each} = {}", count * each)
        } else {
            each.to_string()
        };
        let inside = self.rules.of::<Cage>().filter(|cage| (cage.cells - balance.cover).is_empty());
        let sums: Vec<_> = inside.filter_map(|cage| cage.sum).collect();
        // Of cages that overlap, only some were counted.
        let is_listed = (2..=MOST_SUMS).contains(&sums.len())
            && sums.iter().sum::<u32>() == balance.caged as u32;
        let sums: Vec<_> = sums.iter().map(u32::to_string).collect();
        let caged = [
            if is_listed { sums.join(" + ") + " = " } else { String::new() },
            balance.caged.to_string(),
        ]
        .concat();
        let factor = |cell| (cell, if balance.area.contains(cell) { 1 } else { -1 });
        let terms: Vec<_> = step.cells.iter().map(factor).collect();
        let (more, less) = ((count * each).max(balance.caged), (count * each).min(balance.caged));
        let equation = match terms[..] {
            [(cell, _)] => format!("{cell} = {more}\u{a0}−\u{a0}{less}"),
            _ => equation(&terms, count * each - balance.caged, &step.grid),
        };
        let about = |template, cells: CellSet| match cells.is_empty() {
            true => String::new(),
            false => fill(template, &[("cells", &self.cells(cells))]),
        };
        self.joined(&[
            &fill(
                self.text.balance,
                &[("unit", &self.area(&step.houses)), ("total", &total), ("caged", &caged)],
            ),
            &about(self.text.innies, balance.innies()),
            &about(self.text.outies, balance.outies()),
            &fill(self.text.hence, &[("equation", &equation)]),
        ])
    }

    /// What the step changes. Removals are told by what they leave, where that is less to read.
    pub(super) fn effect(self, step: &Step) -> String {
        if let Some((cell, digit)) = step.placement {
            return Phrases::about(self.locale.steps.place, Candidate { cell, digit }, &[]);
        }
        let removed = candidates_of(&step.removed, CellSet::ALL);
        let left = Notes::from_fn(|cell| step.candidates[cell] - step.removed[cell]);
        let mut cells = step.removed.noted();
        let can_be_left = matches!(step.reason, Reason::Rule { .. } | Reason::Balance(_))
            && step.technique != Technique::MustHold
            && (cells - left.noted()).is_empty();
        let removal = self.phrases.removal(&removed);
        if !can_be_left {
            return removal;
        }
        let mut lists = Vec::new();
        while let Some(first) = cells.first() {
            let alike: CellSet = cells.iter().filter(|&cell| left[cell] == left[first]).collect();
            cells -= alike;
            let values: [(&str, &dyn Display); 2] =
                [("digits", &self.any_of(left[first])), ("cell", &self.cells(alike))];
            lists.push(fill(self.locale.steps.candidates_in, &values));
        }
        let leaves = fill(self.text.leaves, &[("lists", &lists.join(self.locale.steps.semicolon))]);
        if leaves.len() <= removal.len() { leaves } else { removal }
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
