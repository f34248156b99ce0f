//! The input is 81 bytes of clues, then a position's text or the bytes of its entries and notes.
#![no_main]

use sudolink_fuzz::grid;
use sudolink_grid::{DigitSet, Grid, Notes};
use sudolink_link::{Position, PositionError};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((clues, rest)) = bytes.split_at_checked(81) else { return };
    let clues = grid(clues);
    if let Ok(position) = Position::parse(&clues, &String::from_utf8_lossy(rest)) {
        assert!(position.to_string().len() <= rest.len());
        assert_round_trip(&clues, position.clone());
    }
    let position = Position::new(&clues, &grid(rest));
    let byte = |index: usize| u16::from(rest.get(index).copied().unwrap_or(0));
    let notes = Notes::from_fn(|cell| DigitSet::from_bits(byte(81 + cell.index()) << 1));
    assert_round_trip(&clues, position.clone());
    assert_round_trip(&clues, position.with_notes(&notes));
});

fn assert_round_trip(clues: &Grid, position: Position) {
    assert!(position.entries().clues().all(|(cell, _)| clues[cell].is_none()));
    let text = position.to_string();
    assert_eq!(Position::parse(clues, &text), Ok(position));
    assert_eq!(Position::parse(clues, &format!("{text}a")), Err(PositionError::TooLong));
    if let Some(end) = text.len().checked_sub(1) {
        assert_eq!(Position::parse(clues, &text[..end]), Err(PositionError::TooShort));
    }
}
