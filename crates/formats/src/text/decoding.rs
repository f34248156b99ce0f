//! Turns bytes into UTF-8, or names the kind of file that they are instead.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Cause;

/// How many bytes tell what a file is.
const SAMPLE: u64 = 512;

/// A file's text, as [`read`](crate::read) would see it.
pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let mut text = String::new();
    decoder(bytes)?.read_to_string(&mut text).map_err(|error| Cause::Io(error.kind()))?;
    Ok(text)
}

/// A byte order mark decides the encoding. What is not valid in it becomes U+FFFD.
pub(crate) fn decoder(mut input: impl Read) -> Result<impl Read, Cause> {
    let mut sample = Vec::new();
    input
        .by_ref()
        .take(SAMPLE)
        .read_to_end(&mut sample)
        .map_err(|error| Cause::Io(error.kind()))?;
    if let Some(cause) = other_kind(&sample) {
        return Err(cause);
    }
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(without_mark(&sample))).bom_override(true);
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

/// UTF-16 shows in the high bytes of ASCII, box drawing and full-width forms.
fn without_mark(sample: &[u8]) -> &'static Encoding {
    let high_bytes = |first| {
        sample.iter().skip(first).step_by(2).filter(|byte| matches!(byte, 0 | 0x25 | 0xff)).count()
    };
    match (high_bytes(0), high_bytes(1)) {
        _ if sample.iter().filter(|byte| matches!(byte, 0 | 0xff)).count() <= sample.len() / 16 => {
            UTF_8
        }
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}
