//! Packs choices, each one of a known count, into characters and a check character.
//!
//! The characters are a fraction in [0, 1), and each choice picks one of `count` equal parts of
//! what the last one left. The first characters settle the first choices, so a cut token still
//! tells its look, and that it should be longer.

use ruint::aliases::U384;
use ruint::{Uint, UintTryFrom, UintTryTo};

use crate::TokenError;

/// Leaving out `l` gives 61 characters. The check character needs a prime base.
const ALPHABET: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
const BASE: u64 = 61;
/// The counts multiply to less than 2^25 for look, symmetry and size, 2^78 for the pattern and
/// 9!^9 for the clues. That is less than 61^46.
const MAX_PLACES: usize = 46;

/// Holds the product of two numbers of `MAX_PLACES` places.
type Product = Uint<576, 9>;

pub(super) struct Writer {
    /// The choices so far are part `part` of `parts`.
    part: U384,
    parts: U384,
}

impl Writer {
    pub(super) fn new() -> Self {
        Self { part: U384::ZERO, parts: U384::ONE }
    }

    pub(super) fn choice<T>(&mut self, index: T, count: T)
    where
        U384: UintTryFrom<T>,
    {
        let count = U384::from(count);
        self.part = self.part * count + U384::from(index);
        self.parts *= count;
    }

    /// Writes the smallest fraction in the chosen part, with just enough digits to tell all the
    /// parts apart.
    pub(super) fn finish(self, prefix: char) -> String {
        let (mut places, mut one) = (0, U384::ONE);
        while one < self.parts {
            (places, one) = (places + 1, one * U384::from(BASE));
        }
        let product = Product::from(self.part) * Product::from(one);
        let mut values = [0; MAX_PLACES];
        let values = &mut values[..places];
        let fraction = product.div_ceil(Product::from(self.parts));
        values.iter_mut().rev().zip(fraction.to_base_le(BASE)).for_each(|(to, from)| *to = from);

        // The weights differ and none is 0 or -1, so any one change or swap alters the check.
        let check =
            values.iter().zip(1..).map(|(value, weight)| value * weight).sum::<u64>() % BASE;
        let mut text = String::with_capacity(places + 2);
        text.push(prefix);
        text.extend(values.iter().chain([&check]).map(|&at| char::from(ALPHABET[at as usize])));
        text
    }
}

pub(super) struct Reader {
    /// What is left of the fraction is `rest / one`.
    rest: U384,
    one: U384,
    parts: U384,
}

impl Reader {
    /// Reads all but the check character, which is left for the caller to compare.
    pub(super) fn new(text: &str) -> Result<Self, TokenError> {
        if let Some(stray) = text.chars().take(MAX_PLACES + 2).find(|&c| value(c).is_none()) {
            return Err(TokenError::Character(stray));
        }
        match text.len().checked_sub(1) {
            None => Err(TokenError::TooShort),
            Some(places @ ..=MAX_PLACES) => Ok(Self::of_start(&text[..places])),
            Some(_) => Err(TokenError::TooLong),
        }
    }

    /// Reads up to the first character that is not in the alphabet, for a token that may be
    /// damaged.
    pub(super) fn of_start(text: &str) -> Self {
        let mut reader = Self { rest: U384::ZERO, one: U384::ONE, parts: U384::ONE };
        for value in text.chars().take(MAX_PLACES).map_while(value) {
            reader.rest = reader.rest * U384::from(BASE) + U384::from(value);
            reader.one *= U384::from(BASE);
        }
        reader
    }

    /// The next choice, below `count`.
    pub(super) fn choice<T>(&mut self, count: T) -> Result<T, TokenError>
    where
        U384: UintTryFrom<T> + UintTryTo<T>,
    {
        let count = U384::from(count);
        self.parts *= count;
        if self.parts > self.one {
            return Err(TokenError::TooShort);
        }
        let (index, rest) = (self.rest * count).div_rem(self.one);
        self.rest = rest;
        index.uint_try_to().ok().filter(|_| index < count).ok_or(TokenError::Damaged)
    }
}

fn value(character: char) -> Option<usize> {
    ALPHABET.binary_search(&u8::try_from(character).ok()?).ok()
}
