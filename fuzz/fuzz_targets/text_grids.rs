//! Lines and rows of text. A byte order mark and line ends change nothing, and what we write reads back.
#![no_main]

use sudolink_formats::{forum_grid, line};
use sudolink_fuzz::reader::{assert_reads_as, read_checked};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results = read_checked(bytes);
    if let Some(grid) = results.iter().flatten().find_map(|entry| entry.sudoku.classic()) {
        assert_reads_as(&line(grid), grid);
        assert_reads_as(&forum_grid(grid), grid);
    }

    let Ok(text) = str::from_utf8(bytes) else { return };
    if text.contains(['\r', '\u{feff}']) {
        return;
    }
    let recoded: Vec<u8> = match bytes.len() % 2 {
        0 => format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        _ => text.replace('\n', "\r").into(),
    };
    assert_eq!(read_checked(&recoded), results);
});
