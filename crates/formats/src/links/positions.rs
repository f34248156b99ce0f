//! Writes a game in progress for the two sites whose links can hold one.

use miniz_oxide::deflate::compress_to_vec_zlib;
use sudolink_grid::{Cell, Grid};
use sudolink_link::Position;

use super::sites::COACH_STATE;

/// Two digits of base 36 a cell: a clue, 9 more than an entry, or 18 more than the candidates' bits.
pub(crate) fn wiki(clues: &Grid, position: &Position) -> String {
    let candidates = position.candidates();
    let value = |cell: Cell| match (clues[cell], position.entries()[cell]) {
        (Some(clue), _) => u32::from(clue.get()),
        (_, Some(entry)) => u32::from(entry.get()) + 9,
        _ if candidates[cell].is_empty() => 0,
        _ => u32::from(candidates[cell].bits()) + 18,
    };
    let digits = Cell::all().map(value).flat_map(|value| [value / 36, value % 36]);
    "S9B".chars().chain(digits.filter_map(|digit| char::from_digit(digit, 36))).collect()
}

/// Compressed JSON, in which a cell's notes are a number with digit d at bit d.
pub(crate) fn coach(clues: &Grid, position: &Position) -> String {
    let notes = Cell::all().map(|cell| (position.notes()[cell].bits() << 1).to_string());
    let state = serde_json::json!({
        "gridSize": 9,
        "givenDigits": clues.to_string(),
        "userDigits": position.entries().to_string(),
        "userCellCandidates": notes.collect::<Vec<_>>().join("-"),
    });
    let packed = compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("{COACH_STATE}{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_ascii_lowercase())
}
