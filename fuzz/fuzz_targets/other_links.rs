//! Other sites' links. An input that starts with `{` is also packed, as two of them pack JSON.
#![no_main]

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use sudolink_formats::OtherSite;
use sudolink_fuzz::grid;
use sudolink_fuzz::reader::{assert_reads_as, read_checked};
use sudolink_link::{Link, Look};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_checked(bytes);

    if bytes.starts_with(b"{") {
        let lz_string = lz_str::compress_to_base64(&*String::from_utf8_lossy(bytes));
        let zlib = BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(bytes, 1)).to_lowercase();
        for link in [
            format!("https://f-puzzles.com/?load={lz_string}"),
            format!("https://sudoku.coach/en/solver/SCv7_32_{zlib}"),
        ] {
            assert_eq!(read_checked(link.as_bytes()).len(), 1, "{link}");
        }
    }

    let grid = grid(bytes);
    let link = OtherSite::ALL[bytes.len() % OtherSite::ALL.len()]
        .url(&Link::new(&grid, Look::default()))
        .unwrap();
    assert_reads_as(&link, &grid);
    assert_reads_as(&format!("Try [this one]({link})."), &grid);
});
