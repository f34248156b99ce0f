//! The compressed JSON in links of f-puzzles and sudoku.coach.

use std::collections::BTreeMap;

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde_json::value::RawValue;
use sudolink_grid::{DigitSet, Grid, Notes};

use super::lz_string;
use crate::found::Reading;
use crate::{Cause, fpuzzles, marks};

/// Real payloads grow less than tenfold. A limit in proportion bounds the work for a whole input,
/// however many links it has.
const MOST_GROWTH: usize = 32;
const LEAST_LIMIT: usize = 4 << 10;
const MOST_UNPACKED: usize = 1 << 20;

/// Values stay as text until they are needed, so that no payload builds a large tree.
pub(crate) type Object<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn f_puzzles(packed: &str) -> Reading {
    let text = lz_string::unpack(packed, limit(packed))?;
    fpuzzles::read(&serde_json::from_str(&text).map_err(|_| Cause::DamagedLink)?)
}

pub(super) fn coach(packed: &str) -> Reading {
    let mut base32 = packed.to_ascii_uppercase();
    // Zeros complete the last group; whatever follows the zlib stream is not read.
    base32.extend(std::iter::repeat_n('0', packed.len().next_multiple_of(8) - packed.len()));
    let bytes = data_encoding::BASE32HEX_NOPAD.decode(base32.as_bytes());
    let mut bytes = bytes.map_err(|_| Cause::DamagedLink)?;
    bytes.truncate(packed.len() * 5 / 8);
    let text = decompress_to_vec_zlib_with_limit(&bytes, limit(packed));
    let text = text.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::UnpacksTooLarge(limit(packed)),
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => Cause::CutLink,
        _ => Cause::DamagedLink,
    })?;
    let state: Object = serde_json::from_slice(&text).map_err(|_| Cause::DamagedLink)?;
    if let Some(size) = field(&state, "gridSize").ok().filter(|&size| size != 9) {
        return Err(marks::other_size(size));
    }
    let is_rule = |key: &str| {
        let is_given = key.starts_with("given") && !["givenDigits", "givenColours"].contains(&key);
        let key = key.to_ascii_lowercase();
        is_given || ["constraint", "cage", "variant"].iter().any(|part| key.contains(part))
    };
    if state.iter().any(|(key, value)| is_rule(key) && is_set(value)) || !has_boxes(&state) {
        return Err(Cause::Variant);
    }
    let grid = |key| marks::read_bytes(field::<&str>(&state, key).ok()?.as_bytes()).ok();
    let mut entry = grid("givenDigits").ok_or(Cause::DamagedLink)?;
    // A cell's notes are a number with digit d at bit d.
    let mut bits = field(&state, "userCellCandidates").unwrap_or("").split('-').map(str::parse);
    let notes = |_| DigitSet::from_bits(bits.next().and_then(Result::ok).unwrap_or(0u16) >> 1);
    entry.keep_work(
        &grid("userDigits").map_or(Grid::EMPTY, |it| *it.grid()),
        &Notes::from_fn(notes),
    );
    Ok(entry)
}

/// Whether sudoku.coach's regions, numbered in any way, are the usual boxes.
fn has_boxes(state: &Object) -> bool {
    let Ok(regions) = field::<Vec<isize>>(state, "regions") else {
        return !state.get("regions").is_some_and(|value| is_set(value));
    };
    let agree = |a: usize, b: usize| (regions[a] == regions[b]) == (box_of(a) == box_of(b));
    regions.len() == 81 && (0..81).all(|a| (0..a).all(|b| agree(a, b)))
}

fn box_of(index: usize) -> usize {
    index / 27 * 3 + index % 9 / 3
}

fn limit(packed: &str) -> usize {
    (packed.len() * MOST_GROWTH).clamp(LEAST_LIMIT, MOST_UNPACKED)
}

pub(crate) fn field<'a, T: Deserialize<'a>>(object: &Object<'a>, key: &str) -> Result<T, Cause> {
    parse(object.get(key).ok_or(Cause::DamagedLink)?)
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T, Cause> {
    serde_json::from_str(value.get()).map_err(|_| Cause::DamagedLink)
}

pub(crate) fn is_set(value: &RawValue) -> bool {
    let inside = value.get().strip_prefix(['[', '{']).map(str::trim_start);
    !matches!(value.get(), "null" | "false" | "\"\"") && !matches!(inside, Some("]" | "}"))
}
