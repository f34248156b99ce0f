//! Encodes bits in base 62. Six characters hold 35 bits, which fit in a JavaScript number.

use super::PositionError;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GROUP: usize = 35;

/// How many characters a group of this many bits takes.
fn width(bits: usize) -> usize {
    bits / 6 + 1
}

pub(super) fn write(bits: &[bool], text: &mut String) {
    for group in bits.chunks(GROUP) {
        let number = group.iter().fold(0, |number, &bit| number << 1 | u64::from(bit));
        let digit = |place| ALPHABET[(number / 62_u64.pow(place as u32) % 62) as usize];
        text.extend((0..width(group.len())).rev().map(digit).map(char::from));
    }
}

/// Reads text that holds exactly `count` bits.
pub(super) fn read(text: &str, count: usize) -> Result<Vec<bool>, PositionError> {
    let (mut characters, mut bits) = (text.chars(), Vec::with_capacity(count));
    while bits.len() < count {
        let (length, mut number) = (GROUP.min(count - bits.len()), 0_u64);
        for _ in 0..width(length) {
            let character = characters.next().ok_or(PositionError::TooShort)?;
            let value = ALPHABET.iter().position(|&known| char::from(known) == character);
            number = number * 62 + value.ok_or(PositionError::Character(character))? as u64;
        }
        if number >> length != 0 {
            return Err(PositionError::Notes);
        }
        bits.extend((0..length).rev().map(|place| number >> place & 1 == 1));
    }
    characters.next().map_or(Ok(bits), |_| Err(PositionError::TooLong))
}
