//! A PNG file with the logo's thumbnail in a private chunk, straight after the header. Decoding,
//! shrinking and choosing colours take longer than the rest of a cold start.

use super::thumbnail::Thumbnail;

/// The signature and the header chunk.
const HEADER: usize = 33;
/// The case of its letters marks the chunk as private and unsafe to copy, so editors drop it.
/// Change the name if the thumbnail's layout changes.
const NAME: &[u8; 4] = b"suTH";
const END: &[u8] = b"IEND\xae\x42\x60\x82";

pub(super) fn write(png: &[u8], thumbnail: &Thumbnail) -> Vec<u8> {
    let chunk = [&NAME[..], &thumbnail.to_bytes()].concat();
    let length = ((chunk.len() - NAME.len()) as u32).to_be_bytes();
    let (header, rest) = png.split_at(HEADER);
    [header, &length, &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat()
}

/// The PNG file without the chunk, and the thumbnail, if `file` is such a file and is whole.
pub(super) fn read(file: &[u8]) -> Option<(Vec<u8>, Thumbnail)> {
    let (header, rest) = file.split_at_checked(HEADER).filter(|_| file.ends_with(END))?;
    let (length, rest) = rest.split_first_chunk()?;
    let (thumbnail, rest) =
        rest.strip_prefix(NAME)?.split_at_checked(u32::from_be_bytes(*length) as usize)?;
    Some(([header, rest.get(4..)?].concat(), Thumbnail::from_bytes(thumbnail)?))
}
