//! A series of choices as one number, written in base 62.
//!
//! The first choice is the number's remainder by its count, and the quotient holds the rest.

use ruint::Uint;
use ruint::aliases::U192;

use super::{ALPHABET, UnpackError};
use crate::Size;

/// The most characters that a sudoku may take.
const MOST_CHARACTERS: usize = 900;
const BASE: u64 = ALPHABET.len() as u64;

/// Holds any number of `MOST_CHARACTERS` places.
type Number = Uint<5376, 84>;
/// Holds the number of ways to choose among a grid's 144 edges.
pub(super) type Count = U192;

pub(crate) struct Writer {
    pub(crate) size: Size,
    /// Each choice, with its count.
    choices: Vec<(Count, Count)>,
}

impl Writer {
    pub(super) fn new(size: Size) -> Self {
        Self { size, choices: Vec::new() }
    }

    pub(crate) fn choice(&mut self, index: usize, count: usize) {
        self.large_choice(Count::from(index), Count::from(count));
    }

    pub(super) fn large_choice(&mut self, index: Count, count: Count) {
        self.choices.push((index, count));
    }

    /// The characters, unless they are too many.
    pub(super) fn finish(self) -> Option<String> {
        let mut number = Number::ZERO;
        for &(index, count) in self.choices.iter().rev() {
            number = number.checked_mul(Number::from(count))?.checked_add(Number::from(index))?;
        }
        let places: Vec<_> = number.to_base_le(BASE).collect();
        let text = places.iter().rev().map(|&place| char::from(ALPHABET[place as usize]));
        (places.len() <= MOST_CHARACTERS).then(|| text.collect())
    }
}

/// Once the number is used up, every choice is the first. That ends every list.
pub(crate) struct Reader {
    pub(crate) size: Size,
    rest: Number,
}

impl Reader {
    pub(super) fn new(text: &str) -> Result<Self, UnpackError> {
        let value = |byte| Some(ALPHABET.binary_search(&byte).ok()? as u64);
        let places: Option<Vec<_>> = text.bytes().map(value).collect();
        let places = places.filter(|it| it.len() <= MOST_CHARACTERS).ok_or(UnpackError::Damaged)?;
        let rest = Number::from_base_be(BASE, places).map_err(|_| UnpackError::Damaged)?;
        Ok(Self { size: Size::NINE, rest })
    }

    pub(super) fn is_used_up(&self) -> bool {
        self.rest.is_zero()
    }

    /// The next choice. Where there is nothing to choose from, it is 0.
    pub(crate) fn choice(&mut self, count: usize) -> usize {
        self.large_choice(Count::from(count.max(1))).wrapping_to()
    }

    pub(super) fn large_choice(&mut self, count: Count) -> Count {
        let (rest, index) = self.rest.div_rem(Number::from(count));
        self.rest = rest;
        index.wrapping_to()
    }
}
