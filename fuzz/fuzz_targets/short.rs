//! Any grid without conflicts survives a short token, and a token that reads has no conflicts.
#![no_main]

use sudolink_fuzz::{assert_holds, grid, look, without_conflicts};
use sudolink_grid::Grid;
use sudolink_link::{Look, Token};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = String::from_utf8_lossy(bytes);
    let text = format!("~{body}");
    let read = text.parse::<Token>();
    assert_eq!(format!("%7E{body}").parse(), read);
    let look_of_text = Look::of_damaged_token(&text);
    if let Ok(token) = read {
        assert_eq!((token.as_str(), token.look()), (&*text, look_of_text));
        assert_round_trip(token.sudoku().classic().unwrap(), token.look());
    }
    if let Some(&byte) = bytes.get(80) {
        assert_round_trip(&without_conflicts(&grid(bytes)), look(byte));
    }
});

fn assert_round_trip(grid: &Grid, look: Look) {
    let token = Token::short(grid, look);
    assert_holds(&token, grid, look);
    let body = token.as_str().strip_prefix('~').expect("only conflicts lack a short token");
    assert!(body.bytes().all(|byte| byte.is_ascii_alphanumeric()));
}
