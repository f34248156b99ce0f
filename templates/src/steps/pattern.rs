//! A pattern that a chain's link rests on, in the words that a step of that technique has.

use sudolink_assets::locale::fill;
use sudolink_grid::{CellSet, DigitSet, Unit, UnitKind};
use sudolink_rater::{Node, Technique};

use super::phrases::{Phrases, cells_of};

pub(super) fn pattern_reason(phrases: Phrases, node: &Node) -> String {
    let cells = cells_of(&node.pattern);
    let digits: DigitSet = node.pattern.iter().map(|it| it.digit).collect();
    // The unit in which the pattern acts on this link's candidate.
    let holds =
        |unit: &Unit, count| (unit.cells() & cells).len() >= count && !node.base.contains(unit);
    let around = |count| node.candidate.cell.units().into_iter().filter(move |it| holds(it, count));
    let (template, units, cover) = match node.by {
        Some(Technique::HiddenPair) => (phrases.0.hidden_set, node.base.clone(), Vec::new()),
        Some(Technique::NakedPair) => {
            (phrases.0.naked_set, around(2).take(1).collect(), Vec::new())
        }
        Some(Technique::XWing) => (phrases.0.fish, node.base.clone(), crossing(&node.base, cells)),
        // Chains use no other pattern than these and intersections.
        _ => (phrases.0.intersection, node.base.clone(), around(cells.len()).take(1).collect()),
    };
    let units = phrases.units(&units);
    fill(
        template,
        &[
            ("unit", &units),
            ("units", &units),
            ("cover", &phrases.units(&cover)),
            ("cells", &phrases.list(cells.iter())),
            ("digits", &phrases.list(digits.iter())),
        ],
    )
}

/// The lines that cross `base` in these cells.
fn crossing(base: &[Unit], cells: CellSet) -> Vec<Unit> {
    let is_rows = base.iter().all(|unit| unit.kind() == UnitKind::Row);
    let lines = Unit::all(if is_rows { UnitKind::Column } else { UnitKind::Row });
    lines.filter(|line| !(line.cells() & cells).is_empty()).collect()
}
