//! Writes a variant so that SudokuPad draws and states every rule.

use serde_json::{Map, Value, json};
use sudolink_grid::Cell;
use sudolink_link::Link;
use sudolink_variant::rule::{Difference, Ratio, Side, Whispers};
use sudolink_variant::{Layout, Rule, Size, Sudoku};

use super::marks::{HEADINGS, NEGATIVES, SWITCHES};
use super::ruleset::ruleset;

/// The payload that follows `fpuz` in a link.
pub(crate) fn write(link: &Link) -> String {
    let (sudoku, mut puzzle) = (link.sudoku(), Map::new());
    let (size, rules) = (sudoku.size(), sudoku.rules());
    for (key, text) in [("title", link.caption().title()), ("author", link.caption().author())] {
        puzzle.extend(text.map(|text| (key.to_owned(), text.into())));
    }
    puzzle.insert("ruleset".to_owned(), ruleset(rules).into());
    puzzle.insert("grid".to_owned(), grid(sudoku));
    for rule in rules.list() {
        if let Some((key, _)) = SWITCHES.iter().find(|it| it.1 == *rule) {
            puzzle.insert((*key).to_owned(), true.into());
        }
        for (key, mark) in mark(rule, size).into_iter().chain(twin(rule, size)) {
            if let Value::Array(marks) = puzzle.entry(key).or_insert(json!([])) {
                marks.push(mark);
            }
        }
    }
    // Every f-puzzles payload starts with its size, and so with the characters that readers look for.
    let text = format!(r#"{{"size":{},{}"#, size.get(), &Value::from(puzzle).to_string()[1..]);
    lz_str::compress_to_base64(&text).trim_end_matches('=').replace('+', "%2B").replace('/', "%2F")
}

fn grid(sudoku: &Sudoku) -> Value {
    let (size, layout) = (sudoku.size(), sudoku.rules().layout());
    let is_usual = layout.has_boxes() && *layout == Layout::boxes(size);
    let fields = |cell| {
        let mut fields = match sudoku.clue(cell) {
            Some(clue) => json!({ "value": clue.get(), "given": true }),
            None => json!({}),
        };
        if !is_usual {
            fields["region"] = layout.region_of(cell).into();
        }
        fields
    };
    size.rows().map(|row| row.iter().map(fields).collect::<Value>()).collect()
}

/// The rule as an item of its key's list, unless it is a switch.
fn mark(rule: &Rule, size: Size) -> Option<(&'static str, Value)> {
    let cells = || json!({ "cells": names(rule.cells(size).iter()) });
    let lines = |line: &[Cell]| json!({ "lines": [names(line.iter().copied())] });
    let valued = |mut mark: Value, value: Option<u32>| {
        value.into_iter().for_each(|value| mark["value"] = value.to_string().into());
        mark
    };
    let dot = |value, usual| valued(cells(), Some(value).filter(|_| value != usual));
    Some(match rule {
        Rule::Diagonal(_) | Rule::DisjointGroups(_) | Rule::Chess(_) => return None,
        Rule::Negative(it) => ("negative", NEGATIVES.iter().find(|known| known.1 == *it)?.0.into()),
        Rule::ExtraRegion(_) => ("extraregion", cells()),
        Rule::Cage(it) => ("killercage", valued(cells(), it.sum)),
        Rule::Thermometer(it) => ("thermometer", lines(&it.0)),
        Rule::Arrow(it) => {
            let lines: Value = it.lines.iter().map(|line| names(line.iter().copied())).collect();
            ("arrow", json!({ "cells": names(it.circle.iter()), "lines": lines }))
        }
        Rule::Difference(it) => ("difference", dot(it.value, Difference::USUAL)),
        Rule::Ratio(it) => ("ratio", dot(it.value, Ratio::USUAL)),
        Rule::Xv(it) => {
            let letter = if it.is_x { "X" } else { "V" };
            ("xv", json!({ "cells": names(it.edge.cells()), "value": letter }))
        }
        Rule::Parity(it) => {
            (if it.is_odd { "odd" } else { "even" }, json!({ "cell": name(it.cell, (0, 0)) }))
        }
        Rule::Whispers(it) => ("whispers", valued(lines(&it.line), Some(it.gap))),
        Rule::Renban(it) => ("renban", lines(&it.0)),
        Rule::Palindrome(it) => ("palindrome", lines(&it.0)),
        Rule::RegionSum(it) => ("regionsumline", lines(&it.0)),
        Rule::Between(it) => ("betweenline", lines(&it.0)),
        Rule::LittleKiller(it) => {
            let (down, right) = it.heading.step();
            let mark = json!({
                "cell": name(it.first, (-down, -right)),
                "cells": names(it.diagonal(size)),
                "direction": HEADINGS[it.heading as usize],
            });
            ("littlekillersum", valued(mark, Some(it.sum)))
        }
        Rule::Sandwich(it) => {
            let (line, beyond) = (it.index + 1, size.get() + 1);
            let (row, column) = match it.side {
                Side::Top => (0, line),
                Side::Left => (line, 0),
                Side::Right => (line, beyond),
                Side::Bottom => (beyond, line),
            };
            ("sandwichsum", valued(json!({ "cell": format!("R{row}C{column}") }), Some(it.sum)))
        }
        Rule::Quadruple(it) => {
            let mut mark = cells();
            mark["values"] = it.digits.iter().map(|digit| digit.get()).collect();
            ("quadruple", mark)
        }
    })
}

/// SudokuPad passes over the keys that scripts added to f-puzzles, and draws only their twins.
fn twin(rule: &Rule, size: Size) -> Option<(&'static str, Value)> {
    let (line, name, colour, width) = match rule {
        Rule::Whispers(it) => (&it.line, "Whispers", whispers_colour(it.gap, size).1, 0.3),
        Rule::Renban(it) => (&it.0, "Renban", "#F067F0", 0.4),
        Rule::RegionSum(it) => (&it.0, "Region Sum Line", "#2ECBFF", 0.25),
        _ => return None,
    };
    let lines = [names(line.iter().copied())];
    let twin =
        json!({ "lines": lines, "outlineC": colour, "width": width, "fromConstraint": name });
    Some(("line", twin))
}

/// A name and a code. Only the colour tells one gap from another, so each has its own.
pub(super) fn whispers_colour(gap: u32, size: Size) -> (&'static str, &'static str) {
    const COLOURS: [(&str, &str); 8] = [
        ("green", "#67F067"),
        ("orange", "#FFA600"),
        ("yellow", "#F0E040"),
        ("brown", "#B08050"),
        ("olive", "#A0A030"),
        ("dark green", "#208050"),
        ("teal", "#20B0A0"),
        ("red", "#F06060"),
    ];
    COLOURS[(Whispers::usual_gap(size) + 8 - gap) as usize % 8]
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|cell| name(cell, (0, 0))).collect()
}

/// The name of the place that is a step from a cell, which may be outside the grid.
fn name(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 + down, cell.column() as isize + 1 + right)
}
