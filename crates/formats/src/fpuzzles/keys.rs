//! Which keys are rules that we know, which only draw, and which say nothing.

use serde_json::value::RawValue;

use super::marks::{MARKS, SWITCHES};
use crate::Cause;
use crate::links::json::{Object, field, is_set, parse};

const PLAIN: &str = "size grid title author ruleset solution successMessage highlightConflicts \
                     disabledlogic truecandidatesoptions";
const COSMETIC: &str = "line circle rectangle text cage";
/// A script that adds a rule also draws it, and marks that twin with one of these.
const TWIN: &str = "fromConstraint isNewConstraint isLLConstraint";
const OF_CELLS: &str = "value given region givenPencilMarks centerPencilMarks cornerPencilMarks c \
                        cArray highlight candidates";

fn is_in(list: &str, key: &str) -> bool {
    list.split(' ').any(|it| it == key)
}

pub(crate) fn is_rule(key: &str) -> bool {
    let switches = SWITCHES.iter().map(|it| it.0);
    key == "negative" || switches.chain(MARKS.iter().map(|it| it.0)).any(|it| it == key)
}

/// Refuses a key of unknown meaning. Otherwise it tells whether something is drawn that no key
/// explains.
pub(super) fn check(puzzle: &Object) -> Result<bool, Cause> {
    let keys = || puzzle.iter().filter(|(_, value)| is_set(value)).map(|(key, _)| key.as_str());
    if let Some(key) = keys().find(|it| !is_in(PLAIN, it) && !is_in(COSMETIC, it) && !is_rule(it)) {
        return Err(Cause::unknown_rule(key));
    }
    let (has_rules, mut has_drawing) = (keys().any(is_rule), false);
    for key in keys().filter(|key| is_in(COSMETIC, key)) {
        for shape in field::<Vec<&RawValue>>(puzzle, key)? {
            let shape: Object = parse(shape)?;
            let value: String = field(&shape, "value").unwrap_or_default();
            if key == "cage" && is_in("FOW FOGLIGHT", &value.to_ascii_uppercase()) {
                return Err(Cause::unknown_rule("fogofwar"));
            }
            has_drawing |= !has_rules || !shape.keys().any(|key| is_in(TWIN, key));
        }
    }
    Ok(has_drawing)
}

/// Whether a record with a `grid` of objects is f-puzzles', and not another program's. Those write
/// a value in every cell, or have fields of their own.
pub(crate) fn is_f_puzzles(record: &Object) -> bool {
    let Ok(rows) = field::<Vec<Vec<Object>>>(record, "grid") else { return false };
    let has = |key| rows.iter().flatten().filter(|cell| cell.contains_key(key)).count();
    let is_known = |cell: &Object| cell.keys().all(|key| is_in(OF_CELLS, key));
    let is_telling = |key: &str| is_rule(key) || is_in(COSMETIC, key) || key == "ruleset";
    record.iter().any(|(key, value)| is_telling(key) && is_set(value))
        || rows.iter().flatten().all(is_known)
            && (has("value") < rows.len().pow(2) || has("region") > 0 || rows.len() != 9)
            && (has("given") > 0 || has("value") == 0)
}
