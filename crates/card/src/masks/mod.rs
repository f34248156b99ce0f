//! Rasterized shapes: for each pixel, how much of it is covered, from 0 to 15. `build.rs` makes the
//! parts' masks, and the rest are made on request.
//!
//! Equal rows are stored once, as a band, and only their covered stretches, as strips of 16
//! pixels, which is one vector. Numbers are 16 bits, little-endian.
//!
//! ```text
//! mask   | left | top | band | band | ... | 0 | 0 |
//! band   | rows | bytes of strips | strip | strip | ... |
//! strip  | x | 8 bytes: pixels 0 to 7 in their low halves, and 8 to 15 in their high halves |
//! ```

pub(crate) mod encode;
mod rasterize;

use sudolink_assets::fonts::Weight;
use sudolink_grid::Digit;
use sudolink_link::{Font, Language};
use wide::u8x16;

pub(crate) use self::rasterize::{fill, rasterize};
use crate::part::{Label, Part};

static MASKS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/masks.bin"));
/// Where each part's mask starts, sorted by part.
static INDEX: &[(Part, u32)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));
/// A hash of all the parts' masks, and of the fonts.
pub(crate) const FINGERPRINT: u64 = include!(concat!(env!("OUT_DIR"), "/fingerprint.rs"));

pub(crate) fn offset(part: Part) -> Option<u32> {
    INDEX.binary_search_by_key(&part, |&(known, _)| known).ok().map(|found| INDEX[found].1)
}

/// How many bytes a part's mask has.
pub(crate) fn length(part: Part) -> u32 {
    let next = INDEX.partition_point(|&(known, _)| known <= part);
    let end = INDEX.get(next).map_or(MASKS.len() as u32, |&(_, offset)| offset);
    offset(part).map_or(0, |start| end - start)
}

/// A mask, read from the top, band by band.
#[derive(Clone)]
pub(crate) struct Mask<'a> {
    /// Where the mask's corner lies from the part's origin.
    pub(crate) corner: (i16, i16),
    bands: &'a [u8],
}

impl<'a> Mask<'a> {
    pub(crate) fn of(part: Part) -> Option<Self> {
        Self::read(&MASKS[offset(part)? as usize..])
    }

    pub(crate) fn read(bytes: &'a [u8]) -> Option<Self> {
        let (left, top, bands) = split_pair(bytes)?;
        Some(Self { corner: (left as i16, top as i16), bands })
    }

    /// The next band's height and its strips.
    pub(crate) fn next_band(&mut self) -> Option<(usize, Strips<'a>)> {
        let (rows, length, rest) = split_pair(self.bands)?;
        let (strips, bands) = rest.split_at(length);
        self.bands = bands;
        (rows > 0).then_some((rows, Strips(strips.as_chunks().0)))
    }
}

/// The covered stretches of a row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Strips<'a>(&'a [[u8; 10]]);

impl Strips<'_> {
    /// Where each starts, and its pixels.
    pub(crate) fn unpack(self) -> impl Iterator<Item = (usize, u8x16)> {
        self.0.iter().map(|&[a, b, pixels @ ..]| {
            let pixels = u128::from(u64::from_le_bytes(pixels));
            let halves = u8x16::from_array((pixels | pixels >> 4 << 64).to_le_bytes());
            (u16::from_le_bytes([a, b]).into(), halves & u8x16::splat(15))
        })
    }
}

fn split_pair(bytes: &[u8]) -> Option<(usize, usize, &[u8])> {
    let (&[a, b, c, d], rest) = bytes.split_first_chunk()?;
    Some((u16::from_le_bytes([a, b]).into(), u16::from_le_bytes([c, d]).into(), rest))
}
