//! A variant's step in sentences. The patterns of classic sudoku keep their classic words.

use std::fmt::Display;

use sudolink_assets::locale::{Text, fill, locale};
use sudolink_grid::{CellSet, Notes};
use sudolink_link::Language;
use sudolink_rater::Candidate;
use sudolink_variant::Rules;
use sudolink_variant::ladder::{DeadEnd, Reason, Step, Technique};

use super::frames::frames;
use super::writer::{MOST_LISTED, Writer};
use crate::lesson::AnyTopic;
use crate::steps::StepDescription;
use crate::steps::any::candidates_of;
use crate::steps::phrases::Phrases;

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

impl Writer<'_> {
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
