//! Any grid survives a unp token, and any text that reads as one survives being written again.
#![no_main]

use sudolink_fuzz::{assert_holds, grid, look};
use sudolink_link::{Look, Token};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let look_of_text = Look::of_damaged_token(&text);
    if let Ok(token) = text.parse::<Token>()
        && !token.is_short()
    {
        assert_eq!((token.as_str(), token.look()), (&*text, look_of_text));
        assert_round_trip(token.sudoku().classic().unwrap(), token.look());
    }
    assert_round_trip(&grid(bytes), look(bytes.last().copied().unwrap_or_default()));
});

fn assert_round_trip(grid: &sudolink_grid::Grid, look: Look) {
    let token = Token::unp(grid, look);
    assert_holds(&token, grid, look);
    assert!((17..=64).contains(&token.as_str().len()));
    assert!(token.as_str().bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)));
}
