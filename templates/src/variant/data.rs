//! What the game's script is told about a variant. `scripts/variant/rules.js` gives the types.

use maud::Markup;
use serde_json::{Value, json};
use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_link::Position;
use sudolink_variant::rule::Cage;
use sudolink_variant::{Constraint, Layout, Size, Table};

use super::labels::labels;
use crate::Report;
use crate::layout::json_script;

pub(crate) fn script(report: &Report) -> Markup {
    let (rules, locale) = (report.link.sudoku().rules(), report.locale());
    let (text, constraints) = (locale.variants, rules.constraints());
    let cages = rules.of::<Cage>().filter_map(|cage| {
        let sets: Vec<_> = cage.combinations(rules.size()).iter().map(|it| it.bits()).collect();
        Some(json!({ "cells": list(cage.cells), "sum": cage.sum?, "sets": sets }))
    });
    let open = rules.candidates(&Position::of(report.link.sudoku(), &Grid::EMPTY).board());
    // The script knows that no digit repeats in a row, a column or a region.
    let (layout, regions) = (rules.layout(), rules.layout().regions());
    let is_house = |it: &CellSet| layout.houses().any(|house| house == *it);
    let groups =
        constraints.iter().map(Constraint::distinct).filter(|it| it.len() > 1 && !is_house(it));
    let has_classic_boxes = *layout == Layout::boxes(Size::NINE);
    // The usual example, r4c7, is not on every grid.
    let notation = locale.script.notation.replace('4', "2").replace('7', "3");
    let data = json!({
        "name": report.game_name(),
        "size": rules.size().get(),
        "isProved": report.verdict.is_unique(),
        "digits": Cell::all().map(|cell| open[cell].bits()).collect::<Value>(),
        "regions": (!has_classic_boxes).then(|| regions.iter().copied().map(list).collect::<Value>()),
        "groups": groups.map(list).collect::<Value>(),
        "constraints": constraints.iter().filter_map(constraint).collect::<Value>(),
        "cages": cages.collect::<Value>(),
        "labels": labels(locale, rules),
        "spots": rules.clauses().into_iter().map(|it| list(rules.cells_of(it))).collect::<Value>(),
        "words": { "cage_of": text.marks.combinations, "too_hard": text.ladder.reveal, "unproved": text.undecided.detail, "notation": notation },
    });
    json_script("variant", &data.to_string())
}

fn list(cells: CellSet) -> Value {
    in_order(cells.iter())
}

fn in_order(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(Cell::index).collect()
}

/// A kind, its cells and its numbers. The groups already say which cells must differ.
fn constraint(constraint: &Constraint) -> Option<Value> {
    let (kind, cells, numbers) = match constraint {
        Constraint::AllDifferent(_) => return None,
        Constraint::OneOf(cell, digits) => ("oneOf", in_order([*cell]), vec![digits.bits().into()]),
        Constraint::Pair(cells, Table(rows)) => {
            ("pair", in_order(*cells), rows.map(|it| it.bits().into()).into())
        }
        Constraint::Sum(terms, total) => {
            let factors = terms.iter().map(|term| term.1);
            (
                "sum",
                in_order(terms.iter().map(|term| term.0)),
                [*total].into_iter().chain(factors).collect(),
            )
        }
        Constraint::Rising(line) => ("rising", in_order(line.iter().copied()), Vec::new()),
        Constraint::Run(cells) => ("run", list(*cells), Vec::new()),
        Constraint::Between(ends, inner) => {
            ("between", in_order(ends.iter().copied().chain(inner.iter())), Vec::new())
        }
        Constraint::Holds(cells, digits) => {
            ("holds", list(*cells), digits.iter().copied().map(Digit::get).map(i32::from).collect())
        }
        Constraint::Sandwich(line, total) => {
            ("sandwich", in_order(line.iter().copied()), vec![*total])
        }
    };
    Some(json!([kind, cells, numbers]))
}
