//! The picture reader as a WebAssembly module, for the form. `scripts/build-scanner` builds it.
//!
//! It imports nothing. `assets/web/scripts/scan/module.js` writes a canvas's pixels into
//! [`buffer`] and calls [`scan`], which leaves its reply there: a line of JSON, then the pixels of
//! the straightened grid. A refusal, which names a variant or another size, has no pixels.
#![allow(unsafe_code, reason = "an export needs `no_mangle`; no block here is unsafe")]

use std::cell::RefCell;

use serde::Serialize;
use sudolink_grid::{Cell, CellSet};
use sudolink_scan::{NoSudoku, Picture};

/// The side of the straightened grid, in pixels.
const SIDE: u16 = 630;

#[derive(Serialize)]
struct Scanned {
    grid: String,
    doubtful: Vec<usize>,
    changed: Vec<usize>,
    entries: String,
    whose: Vec<usize>,
    mixed: bool,
    others: usize,
    corners: [[f32; 2]; 4],
}

#[derive(Serialize)]
struct Refused {
    refusal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// A binary target needs a `main`, but the page calls only the exports.
fn main() {}

/// Gives the buffer this length, and tells where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Gives the reply's length, or 0 if there is no sudoku. The pixels may be followed by the grid's
/// four corners, as eight `f32`.
#[unsafe(no_mangle)]
pub extern "C" fn scan(width: u32, height: u32) -> usize {
    BUFFER.set(reply(width, height, BUFFER.take()).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}

/// Whether the picture's file in the buffer lacks its end.
#[unsafe(no_mangle)]
pub extern "C" fn is_cut_short() -> bool {
    BUFFER.with_borrow(|file| sudolink_scan::is_cut_short(file))
}

fn reply(width: u32, height: u32, mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let after = bytes.split_off(4 * width as usize * height as usize);
    let numbers: Vec<_> = after.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
    let picture = Picture::from_rgba(width, height, bytes)?;
    let reading = match numbers.as_chunks().0.try_into() {
        Ok(corners) => picture.read_within(corners),
        Err(_) => picture.read(),
    };
    let reading = match reading {
        Ok(reading) => reading,
        Err(NoSudoku::Variant(it)) => return line(&Refused { refusal: it.name(), size: None }),
        Err(NoSudoku::OtherSize(it)) => return line(&Refused { refusal: "size", size: Some(it) }),
        Err(NoSudoku::NoGrid | NoSudoku::NoDigits) => return None,
    };
    let indices = |cells: CellSet| cells.iter().map(Cell::index).collect::<Vec<_>>();
    let head = Scanned {
        grid: reading.grid().to_string(),
        doubtful: indices(reading.doubtful()),
        changed: indices(reading.changed()),
        entries: reading.entries().to_string(),
        whose: indices(reading.whose()),
        mixed: reading.is_mixed(),
        others: reading.other_grids(),
        corners: reading.corners(),
    };
    Some([line(&head)?, picture.straightened(&reading, SIDE)].concat())
}

fn line(head: &impl Serialize) -> Option<Vec<u8>> {
    Some([serde_json::to_vec(head).ok()?, vec![b'\n']].concat())
}
