//! PNG image data (RFC 1950 and 1951) for pictures that are mostly flat.
//!
//! Each row is written as its difference from the row above, which is nearly all zeros, and a run
//! of equal bytes is that byte and one back-reference. A general compressor must read every pixel
//! again to find that out, and alone takes longer than the rest of a card's request.
//!
//! ```text
//! above       0  0  0  0  0  4  0  0  0  0  0  0
//! row         0  0  0  0  9 15 15 15 15 15  0  0
//! difference  0  0  0  0  9 11 15 15 15 15  0  0
//! tokens      0  RUN+3    9 11 15 RUN+3     0  0
//! ```

use std::hint::select_unpredictable;

use wide::u8x16;

use crate::huffman::{self, Code};

/// PNG's filter that subtracts the row above.
const UP: u8 = 2;
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const SHORTEST_RUN: usize = 3;
const LONGEST_RUN: usize = 258;
/// Tokens below this are literal bytes; `RUN + n` repeats the last byte `n` times.
const RUN: usize = 256;
const TOKENS: usize = RUN + LONGEST_RUN + 1;
/// Enough bytes for the header, the end, the checksum and one word more.
const OVERHEAD: usize = 256;
/// How many bytes are searched at once for the ends of runs.
const BLOCK: usize = 64;

pub(crate) struct RowEncoder {
    above: Vec<u8>,
    /// The filter's byte, the row's difference from `above`, and a block of padding.
    filtered: Vec<u8>,
    /// Where each run in `filtered` ends.
    ends: Vec<usize>,
    /// Room for the tokens of one row.
    scratch: Vec<u16>,
    tokens: Vec<u16>,
    /// Adler-32's two sums, not yet reduced.
    sums: (u64, u64),
}

impl RowEncoder {
    pub(crate) fn new(width: usize) -> Self {
        Self {
            above: vec![0; width],
            filtered: vec![UP; 1 + width + BLOCK],
            ends: Vec::new(),
            scratch: vec![0; 1 + width + SHORTEST_RUN],
            tokens: Vec::with_capacity(1 << 15),
            sums: (1, 0),
        }
    }

    pub(crate) fn repeat_row(&mut self) {
        self.filtered[1] = 0;
        self.ends.extend([1, 1 + self.above.len()]);
        self.take_runs();
    }

    pub(crate) fn push_row(&mut self, row: &[u8]) {
        for ((byte, above), &pixel) in self.filtered[1..].iter_mut().zip(&mut self.above).zip(row) {
            *byte = pixel.wrapping_sub(std::mem::replace(above, pixel));
        }
        // Padding that differs from the last byte ends the last run, and starts none that ends.
        let padding = !self.filtered[row.len()];
        self.filtered[1 + row.len()..].fill(padding);
        for block in (0..=row.len()).step_by(BLOCK) {
            let mut changes = changes(&self.filtered[block..=block + BLOCK]);
            self.ends.extend((0..changes.count_ones()).map(|_| {
                let last = block + changes.trailing_zeros() as usize;
                changes &= changes - 1;
                last + 1
            }));
        }
        self.take_runs();
    }

    /// Turns the runs in `ends` into tokens, and adds them to the checksum.
    fn take_runs(&mut self) {
        let (scratch, (mut low, mut high)) = (&mut self.scratch[..], self.sums);
        let (mut start, mut used) = (0, 0);
        for end in self.ends.drain(..) {
            let (byte, count) = (u16::from(self.filtered[start]), end - start);
            let (value, times) = (u64::from(byte), count as u64);
            high += low * times + value * times * (times + 1) / 2;
            low += value * times;

            scratch[used] = byte;
            let mut repeats = count - 1;
            while repeats > LONGEST_RUN {
                scratch[used + 1] = (RUN + LONGEST_RUN) as u16;
                (used, repeats) = (used + 1, repeats - LONGEST_RUN);
            }
            // Runs' lengths cannot be predicted, so this writes two tokens and keeps what it needs.
            let is_short = repeats < SHORTEST_RUN;
            scratch[used + 1] = select_unpredictable(is_short, byte, (RUN + repeats) as u16);
            scratch[used + 2] = byte;
            used += 1 + select_unpredictable(is_short, repeats, 1);
            start = end;
        }
        self.tokens.extend(&scratch[..used]);
        self.sums = (low, high);
    }

    /// The zlib stream: one block, with a Huffman code made for it.
    pub(crate) fn finish(self) -> Vec<u8> {
        let mut uses = [0; TOKENS];
        for &token in &self.tokens {
            uses[usize::from(token)] += 1;
        }
        let mut counts = [0; SYMBOLS];
        counts[END_OF_BLOCK] = 1;
        for (token, &count) in uses.iter().enumerate().filter(|(_, count)| **count > 0) {
            counts[symbol_of(token).0] += count;
        }
        let codes = huffman::codes(&counts);
        let token_codes: [Code; TOKENS] = std::array::from_fn(|token| {
            let (symbol, extra) = symbol_of(token);
            codes[symbol].then(extra)
        });

        let length: u32 = uses.iter().zip(token_codes).map(|(uses, code)| uses * code.length).sum();
        let mut bits = Bits::with_room(length as usize / 8 + OVERHEAD);
        write_header(&mut bits, &codes);
        let code = |token: u16| token_codes[usize::from(token)];
        let (pairs, odd) = self.tokens.as_chunks();
        for &[first, second] in pairs {
            bits.push(code(first).then(code(second)));
        }
        for &token in odd {
            bits.push(code(token));
        }
        bits.push(codes[END_OF_BLOCK]);
        let mut stream = bits.into_bytes();
        stream.extend((((self.sums.1 % 65521) << 16 | (self.sums.0 % 65521)) as u32).to_be_bytes());
        stream
    }
}

/// One bit for each byte of a block, set where the next byte differs.
fn changes(bytes: &[u8]) -> u64 {
    let vectors = bytes[..BLOCK].as_chunks().0.iter().zip(bytes[1..=BLOCK].as_chunks().0);
    !vectors.rev().fold(0, |same, (&here, &next)| {
        same << 16
            | u64::from(u8x16::from_array(here).simd_eq(u8x16::from_array(next)).to_bitmask())
    })
}

/// A token's symbol and the bits after its code. For a run, those bits end with the code of the
/// distance, which is always 1.
fn symbol_of(token: usize) -> (usize, Code) {
    let Some(beyond) = token.checked_sub(RUN + SHORTEST_RUN) else {
        return (token.min(RUN), Code::default());
    };
    let (symbol, width) = match beyond {
        0..8 => (257 + beyond, 0),
        255 => (285, 0),
        _ => {
            let width = beyond.ilog2() - 2;
            (257 + 4 * width as usize + (beyond >> width), width)
        }
    };
    (symbol, Code { bits: beyond as u64 & ((1 << width) - 1), length: width + 1 })
}

fn write_header(bits: &mut Bits, codes: &[Code]) {
    // zlib's header; the last block, with its own codes; how many of each kind of code follow.
    let fields = [(0x0178, 16), (0b101, 3), (SYMBOLS as u32 - 257, 5), (1, 5), (15, 4)];
    // Code lengths are themselves coded: four bits each for 0 to 15, and none of the repeat codes.
    let length_code = (0..19).map(|index| (if index < 3 { 0 } else { 4 }, 3));
    // Two distance codes, of one bit each, make a complete code.
    let lengths = codes.iter().map(|code| code.length).chain([1, 1]);
    let lengths = lengths.map(|length| (length.reverse_bits() >> 28, 4));
    for (value, length) in fields.into_iter().chain(length_code).chain(lengths) {
        bits.push(Code { bits: value.into(), length });
    }
}

/// Bits packed from the low end of each byte.
struct Bits {
    bytes: Vec<u8>,
    full: usize,
    pending: u64,
    length: u32,
}

impl Bits {
    fn with_room(bytes: usize) -> Self {
        Self { bytes: vec![0; bytes], full: 0, pending: 0, length: 0 }
    }

    /// Always stores a whole word, which is cheaper than deciding whether a byte is full.
    fn push(&mut self, code: Code) {
        self.pending |= code.bits << self.length;
        self.length += code.length;
        self.bytes[self.full..self.full + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.full += self.length as usize / 8;
        self.pending >>= self.length & !7;
        self.length %= 8;
    }

    fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.truncate(self.full + usize::from(self.length > 0));
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_independent_decoder_reads_every_run_length_and_byte() {
        for width in [1, 63, 64, 700] {
            let mut encoder = RowEncoder::new(width);
            let (mut row, mut expected) = (vec![0u8; width], Vec::new());
            for y in 0..1400 {
                let mut difference = vec![0; width];
                if y % 7 == 0 {
                    encoder.repeat_row();
                } else {
                    for x in y % width..width.min(y % width + y % 300 + 1) {
                        difference[x] = y as u8;
                        row[x] = row[x].wrapping_add(y as u8);
                    }
                    encoder.push_row(&row);
                }
                expected.push(UP);
                expected.extend(difference);
            }
            let decoded = miniz_oxide::inflate::decompress_to_vec_zlib(&encoder.finish());
            assert_eq!(decoded.unwrap(), expected);
        }
    }
}
