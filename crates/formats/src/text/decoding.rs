//! Turns bytes into UTF-8, or names the kind of file that they are instead.

use std::io::{Cursor, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Cause;

/// How many bytes tell what a file is.
const SAMPLE: usize = 512;

/// The WHATWG label of the encoding that [`read`](crate::read) takes a file to have, unless a byte
/// order mark says otherwise. It looks at the first 512 bytes, and names a file that is no text.
pub fn encoding(start: &[u8]) -> Result<&'static str, Cause> {
    let sample = &start[..start.len().min(SAMPLE)];
    other_kind(sample).map_or_else(|| Ok(without_mark(sample)), Err)
}

/// A byte order mark decides the encoding. What is not valid in it becomes U+FFFD.
pub(crate) fn decoder(mut input: impl Read) -> Result<impl Read, Cause> {
    let mut sample = Vec::new();
    input
        .by_ref()
        .take(SAMPLE as u64)
        .read_to_end(&mut sample)
        .map_err(|error| Cause::Io(error.kind()))?;
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Encoding::for_label(encoding(&sample)?.as_bytes())).bom_override(true);
    Ok(builder.build(Cursor::new(sample).chain(input)))
}

fn other_kind(start: &[u8]) -> Option<Cause> {
    match start {
        [b'%', b'P', b'D', b'F', b'-', ..] => Some(Cause::Pdf),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Cause::Workbook),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Cause::Picture),
        _ => None,
    }
}

/// UTF-16 has many zero bytes, and its right order shows line ends, ASCII and full-width forms.
fn without_mark(sample: &[u8]) -> &'static str {
    let score = |unit: fn([u8; 2]) -> u16| -> usize {
        let weight = |&pair| match unit(pair) {
            0x0a | 0x0d => 8,
            0x09 | 0x20..0x7f | 0xff01..0xff5f | 0x2500..0x2600 => 1,
            _ => 0,
        };
        sample.as_chunks().0.iter().map(weight).sum()
    };
    match sample.iter().filter(|byte| matches!(byte, 0 | 0xff)).count() {
        count if count <= sample.len() / 16 => "utf-8",
        _ if score(u16::from_le_bytes) < score(u16::from_be_bytes) => "utf-16be",
        _ => "utf-16le",
    }
}
