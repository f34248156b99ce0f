//! Undoes lz-string's `compressToBase64`. The `lz-str` crate cannot bound its output, which grows
//! with the square of the input.

use std::ops::Range;

use crate::Cause;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes before the dictionary's: a character of 8 bits, one of 16, and the end.
const RESERVED: usize = 3;

/// `limit` counts UTF-16 units, which are what is packed.
pub(super) fn unpack(packed: &str, limit: usize) -> Result<String, Cause> {
    // Any other byte is taken as `+`, which URL decoding turns into a space.
    let sextet = |byte| BASE64.iter().position(|&known| known == byte).unwrap_or(62);
    let mut bits = packed.bytes().map(sextet).flat_map(|s| (0..6).rev().map(move |at| s >> at & 1));
    let mut read = |count: u32| {
        (0..count).try_fold(0, |n, at| Some(n | bits.next()? << at)).ok_or(Cause::CutLink)
    };
    // Every phrase has been written before, so it is a range of the text.
    let (mut text, mut phrases) = (Vec::new(), Vec::<Range<usize>>::new());
    let mut last: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        let highest_code = RESERVED + phrases.len() - usize::from(last.is_none());
        match read(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => match (phrases.get(code - RESERVED), &last) {
                (Some(phrase), _) => text.extend_from_within(phrase.clone()),
                (None, Some(last)) if code == highest_code => {
                    text.extend_from_within(last.clone());
                    text.push(text[last.start]);
                }
                _ => return Err(Cause::DamagedLink),
            },
        }
        phrases.extend(last.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
    Err(Cause::UnpacksTooLarge(limit))
}
