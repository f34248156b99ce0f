//! The favicon's file format. The build script shares this file.

pub(crate) const FAVICON_SIDE: u8 = 48;

/// An ICO file with one PNG image in it.
pub(crate) fn ico(png: &[u8]) -> Vec<u8> {
    let directory = [0, 0, 1, 0, 1, 0, FAVICON_SIDE, FAVICON_SIDE, 0, 0, 1, 0, 32, 0];
    [&directory[..], &(png.len() as u32).to_le_bytes(), &22u32.to_le_bytes(), png].concat()
}
