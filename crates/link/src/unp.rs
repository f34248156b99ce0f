//! The published unp format: a bit string, six bits a character.
//!
//! ```text
//! | header 18 | clue mask 81 | padding length 3 | clues in base 9 | padding |
//! ```
//!
//! Tokens are not whole bytes, so the whole token is handled as one big number.

use ruint::aliases::U384;
use sudolink_grid::{Cell, CellSet, Digit, Grid};

use crate::{Language, Look, Token, TokenError, numbering};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The header, the mask and the padding length.
const FIXED_CHARACTERS: usize = 17;
const MAX_CHARACTERS: usize = 64;
/// `S`, which starts the headers that we write.
const OUR_HEADER: usize = 18;
/// `Ah3`, the header of the one published link.
const PUBLISHED_HEADER: usize = 33 << 6 | 55;

pub(crate) fn read(text: &str) -> Result<Token, TokenError> {
    let mut bits = U384::ZERO;
    for character in text.chars().take(MAX_CHARACTERS + 1) {
        bits = bits << 6 | U384::from(value(character).ok_or(TokenError::Character(character))?);
    }
    if text.len() > MAX_CHARACTERS {
        return Err(TokenError::TooLong);
    }
    let tail = 6 * text.len().checked_sub(FIXED_CHARACTERS).ok_or(TokenError::TooShort)?;
    let fixed = (bits >> tail).to::<u128>();
    let padding = (fixed & 7) as usize;
    let width = tail.checked_sub(padding).ok_or(TokenError::TooShort)?;
    if bits.trailing_zeros() < padding {
        return Err(TokenError::Ending);
    }

    let clues = CellSet::from_bits(mirror(fixed >> 3));
    let mut number = (bits >> padding) & ((U384::ONE << width) - U384::ONE);
    let limit = U384::from(9).pow(U384::from(clues.len()));
    if number >= limit {
        return Err(TokenError::Overflow);
    }
    let mut grid = Grid::EMPTY;
    for cell in Cell::all().rev().filter(|&cell| clues.contains(cell)) {
        let (rest, digit) = number.div_rem(U384::from(9));
        grid[cell] = Digit::new(digit.to::<u8>() + 1);
        number = rest;
    }
    let look = read_header((fixed >> 84) as usize);
    Ok(Token {
        text: text.to_owned(),
        sudoku: grid.into(),
        look,
        narrow: width + 6 <= limit.bit_len(),
    })
}

pub(crate) fn write(grid: &Grid, look: Look) -> Token {
    let (mut clues, mut number, mut limit) = (CellSet::EMPTY, U384::ZERO, U384::ONE);
    for (cell, digit) in grid.clues() {
        clues.insert(cell);
        number = (number << 3) + number + U384::from(digit.index());
        limit += limit << 3;
    }
    let width = number.bit_len().max(usize::from(!clues.is_empty()));
    let mut padding = width.next_multiple_of(6) - width;
    // Mail clients and Markdown drop a final `-` or `_`; one more character of padding avoids it.
    if (number << padding).byte(0) & 63 >= 62 {
        padding += 6;
    }
    let fixed = (write_header(look) as u128) << 84 | mirror(clues.bits()) << 3 | padding as u128;
    let bits = (U384::from(fixed) << width | number) << padding;
    let mut text = String::with_capacity(MAX_CHARACTERS);
    // Three bytes are four characters. The first `unused` of those are zeros before the token.
    let unused = MAX_CHARACTERS - FIXED_CHARACTERS - (width + padding) / 6;
    for &[a, b, c] in bits.to_be_bytes::<48>()[unused / 4 * 3..].as_chunks().0 {
        let group = u32::from_be_bytes([0, a, b, c]) as usize;
        text.extend([18, 12, 6, 0].map(|shift| char::from(ALPHABET[group >> shift & 63])));
    }
    text.drain(..unused % 4);
    Token { text, sudoku: grid.into(), look, narrow: width + 6 <= limit.bit_len() }
}

/// Reads the look from the start of a token that may be damaged.
pub(crate) fn read_look(text: &str) -> Option<Look> {
    let header = text.get(..3)?.chars().try_fold(0, |header, c| Some(header << 6 | value(c)?))?;
    Some(read_header(header))
}

/// Whether one more character gives a grid with no clash.
pub(crate) fn lacks_one_character(text: &str) -> bool {
    let longer = ALPHABET.iter().map(|&last| read(&format!("{text}{}", char::from(last))));
    longer.flatten().any(|token| token.sudoku.conflicts().is_empty())
}

/// Whether this could be the start of a token that we write.
pub(crate) fn starts_as_ours(text: &str) -> bool {
    let filled = format!("{text}AAA");
    "Ah3".starts_with(text)
        || read_look(&filled).is_some_and(|look| write(&Grid::EMPTY, look).text[..3] == filled[..3])
}

fn value(character: char) -> Option<usize> {
    ALPHABET.iter().position(|&known| char::from(known) == character)
}

/// The mask has the first cell in its highest bit; a `CellSet` has it in its lowest.
fn mirror(mask: u128) -> u128 {
    mask.reverse_bits() >> (128 - 81)
}

fn read_header(header: usize) -> Look {
    match header {
        PUBLISHED_HEADER => Language::Japanese.into(),
        _ if header >> 12 == OUR_HEADER => numbering::numbered_look(header),
        _ => Look::default(),
    }
}

fn write_header(look: Look) -> usize {
    if look == Language::Japanese.into() {
        return PUBLISHED_HEADER;
    }
    OUR_HEADER << 12 | numbering::look_number(look)
}
