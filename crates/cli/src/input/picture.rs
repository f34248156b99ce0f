//! Turns a photo or a screenshot into the text of its puzzle.

use std::io::Read;

use anyhow::Result;
use sudolink_grid::Digit;
use sudolink_scan::{Picture, Reading};

use crate::status::complain;

pub(super) fn text(input: impl Read) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    input.take(Picture::MOST_BYTES as u64 + 1).read_to_end(&mut file)?;
    let reading = Picture::decode(&file)?.read()?;
    report(&reading);
    Ok(reading.grid().to_string().into_bytes())
}

fn report(reading: &Reading) {
    let name = |digit: Option<Digit>| digit.map_or("blank".to_owned(), |it| it.to_string());
    for cell in reading.doubtful().iter() {
        let (read, seen) = (name(reading.grid()[cell]), name(reading.seen(cell)));
        if read == seen {
            complain(format_args!("warning: {cell} is unclear in the picture; read as {read}"));
        } else {
            complain(format_args!(
                "warning: {cell} looks like {seen}; read as {read}, which makes a proper puzzle"
            ));
        }
    }
    if !reading.is_proper() {
        complain("warning: what was read is no proper puzzle; compare it with the picture");
    }
    if !reading.entries().is_empty() {
        let cells: Vec<_> = reading.entries().iter().map(|it| it.to_string()).collect();
        complain(format_args!(
            "warning: left out as a player's digits, in another colour: {}",
            cells.join(" ")
        ));
    }
    if reading.other_grids() > 0 {
        complain(format_args!(
            "warning: the picture shows {} puzzles, and the largest was read; crop it to choose",
            reading.other_grids() + 1
        ));
    }
}
