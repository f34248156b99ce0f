//! What a record's keys say: which of its grids holds the clues, and whether it has more rules.

use super::list::DEEPEST;
use super::places::fields;
use crate::block::Block;
use crate::found::{Found, Name, Role};
use crate::{Cause, ReadError};

/// The first of these that is a part of a key tells what its grid is.
const NAMES: [(&str, Name); 4] = [
    ("solution solved answer", Name::Solution),
    ("given clue initial original start fixed locked readonly", Name::Clues),
    ("user player current input entr progress guess state move history editable", Name::Player),
    ("puzzle question problem quiz", Name::Clues),
];
/// The keys of variant rules, in the singular.
const RULES: &str = "killer killercage cage thermo thermometer arrow diagonal antiknight antiking \
    disjointgroup nonconsecutive littlekillersum sandwichsum kropki difference ratio xv odd even \
    palindrome extraregion clone quadruple betweenline minimum maximum renban whisper \
    regionsumline jigsaw windoku givenpencilmark region circle rectangle";
/// How far before a grid its name is looked for.
const REACH: usize = 64;

/// `found` must be in order.
pub(super) fn annotate(block: &Block, found: &mut [Found]) {
    for it in found.iter_mut() {
        if it.role == Role::Value
            || block.text[..it.span.start].trim_ascii_end().ends_with([':', '=', '>'])
        {
            it.name = name_before(block, it.span.start);
        }
    }
    if block.has("\":") {
        refuse_variants(&block.text, found);
    }
}

pub(super) fn name_before(block: &Block, start: usize) -> Name {
    let before = block.text[start.saturating_sub(REACH)..start].to_ascii_lowercase();
    let mut words = before.rsplit(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let key = words.find(|it| !it.is_empty()).unwrap_or_default();
    let name = NAMES.iter().find(|(parts, _)| parts.split(' ').any(|part| key.contains(part)));
    name.map_or(Name::Other, |it| it.1)
}

/// A rule belongs to the grids of the innermost JSON object that has any.
fn refuse_variants(text: &str, found: &mut [Found]) {
    // Where each open object starts, and whether it has a rule.
    let mut open = vec![(0, false)];
    for at in memchr::memchr3_iter(b'{', b'}', b':', text.as_bytes()) {
        let mut has_rule = text[at..].starts_with(':') && is_rule(text, at);
        if text[at..].starts_with('{') && open.len() < DEEPEST {
            open.push((at, false));
        } else if let Some((start, true)) = open.pop_if(|_| text[at..].starts_with('}')) {
            let [from, to] = [start, at].map(|end| found.partition_point(|it| it.span.start < end));
            // A variant's link or file says for itself which rules it has.
            let is_variant = |it: &Found| it.role == Role::Explicit && it.classic().is_none();
            for it in found[from..to].iter_mut().filter(|it| !is_variant(it)) {
                it.result = Err(ReadError::new(it.line(), Cause::Variant));
            }
            has_rule = from == to;
        }
        open.last_mut().into_iter().for_each(|it| it.1 |= has_rule);
    }
}

/// Whether the member around a colon sets a rule, or names one as the puzzle's kind.
fn is_rule(text: &str, colon: usize) -> bool {
    let key = text[colon.saturating_sub(REACH)..colon].rsplit('"').nth(1).unwrap_or_default();
    let value = text[colon + 1..text.len().min(colon + REACH)].trim_start();
    let is_kind = ["variant", "type", "mode"].contains(&key);
    let word = if is_kind { value.split('"').nth(1).unwrap_or_default() } else { key };
    fields::is_in(&[RULES], fields::name(&word.to_ascii_lowercase()).trim_end_matches(['s', '+']))
        && !["null", "false", "[]", "{}", "\"\"", "0"].iter().any(|it| value.starts_with(it))
}
