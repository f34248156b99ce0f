//! The short format's length, its round trips and the damage that it refuses.

use proptest::prelude::*;
use sudolink_grid::{Cell, Digit, Grid};
use sudolink_link::{Font, Language, Link, Look, Route, Theme, Token, TokenError, View};

use crate::{PUBLISHED, config, grids, looks, rated_puzzles};

const OTHER_LOOK: Look = Look { language: Language::Korean, theme: Theme::Dark, font: Font::Hand };

fn published(look: Look) -> Token {
    Token::short(PUBLISHED.parse::<Token>().unwrap().sudoku().classic().unwrap(), look)
}

fn assert_round_trip(grid: &Grid, look: Look) {
    let token = Token::short(grid, look);
    assert_eq!((token.sudoku().classic().unwrap(), token.look()), (grid, look));
    assert!(token.is_short() && token.as_str()[1..].chars().all(|c| c.is_ascii_alphanumeric()));
    assert_eq!(token.as_str().parse().as_ref(), Ok(&token));
    let plain = token.with_look(Look::default());
    assert!(plain.is_short() && token.as_str().len() <= plain.as_str().len() + 3);
}

#[test]
fn tokens_are_a_fifth_shorter_than_unp() {
    let total = |write: fn(&Grid, Look) -> Token| -> usize {
        rated_puzzles().map(|grid| write(&grid, Look::default()).as_str().len()).sum()
    };
    let (short, unp) = (total(Token::short), total(Token::unp));
    println!("{short} characters against {unp}");
    assert!(short * 100 <= unp * 80);
    assert_eq!(published(Look::default()).as_str().len(), 24);
}

#[test]
fn rated_puzzles_round_trip() {
    for grid in rated_puzzles() {
        assert_round_trip(&grid, Look::default());
        assert_round_trip(&grid, OTHER_LOOK);
    }
}

#[test]
fn every_number_of_clues_round_trips() {
    let digit =
        |cell: Cell| Digit::new(((cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 + 1) as u8);
    for clues in 0..=81 {
        for stride in [1, 7, 80] {
            let kept = |cell: Cell| cell.index() * stride % 81 < clues;
            assert_round_trip(
                &Grid::from_fn(|cell| digit(cell).filter(|_| kept(cell))),
                OTHER_LOOK,
            );
        }
    }
}

#[test]
fn every_cut_of_a_rated_puzzle_is_refused() {
    for look in [Look::default(), OTHER_LOOK] {
        let (mut cuts, mut called_cut) = (0, 0);
        for token in rated_puzzles().map(|grid| Token::short(&grid, look).to_string()) {
            for length in 1..token.len() {
                let error = token[..length].parse::<Token>().expect_err(&token);
                cuts += 1;
                called_cut += usize::from(error.suggests_cut());
            }
        }
        println!("{called_cut} of {cuts} cuts are called cuts");
        assert!(called_cut * 100 >= cuts * 98);
    }
}

#[test]
fn every_wrong_character_and_swap_after_the_tilde_is_refused() {
    let characters: Vec<u8> = (0..128).filter(u8::is_ascii_alphanumeric).collect();
    let is_refused = |text: Vec<u8>| String::from_utf8(text).unwrap().parse::<Token>().is_err();
    // The puzzles take turns at the characters, which keeps the test quick.
    for (line, grid) in rated_puzzles().enumerate() {
        let token = Token::short(&grid, [Look::default(), OTHER_LOOK][line % 2]);
        let whole = token.as_str().as_bytes();
        for place in 1..whole.len() {
            let mut text = whole.to_vec();
            text[place] = characters[(line / 2 + place) % characters.len()];
            assert!(text == whole || is_refused(text), "{token}: wrong at {place}");
            let mut text = whole.to_vec();
            text.swap(place, place % (whole.len() - 1) + 1);
            assert!(text == whole || is_refused(text), "{token}: swap at {place}");
        }
    }
}

/// With a letter for its `~` a token is in the unp format, which has no check.
#[test]
fn a_wrong_tilde_gives_no_other_puzzle() {
    for look in [Look::default(), OTHER_LOOK] {
        let (mut places, mut opened) = (0, 0);
        for token in rated_puzzles().map(|grid| Token::short(&grid, look).to_string()) {
            places += token.len();
            if let Ok(other) = token.replace('~', "x").parse::<Token>() {
                assert!(!other.sudoku().classic().unwrap().conflicts().is_empty(), "{token}");
                opened += 1;
            }
        }
        println!("a wrong character opens in {opened} of {places} places");
        assert!(opened * 1000 <= places * 15);
    }
}

#[test]
fn an_unknown_number_falls_back_alone() {
    let language_63: Token = "~zujrG150tLXRTrbW9LbCQQ3YD0".parse().unwrap();
    let expected = published(Look { theme: Theme::Dark, font: Font::Serif, ..Look::default() });
    assert_eq!(
        (language_63.sudoku().classic().unwrap(), language_63.look()),
        (expected.sudoku().classic().unwrap(), expected.look())
    );
}

#[test]
fn errors_name_the_cause() {
    let token = published(Look::default());
    let error = |text: &str| text.parse::<Token>().unwrap_err();
    assert_eq!(error("~"), TokenError::TooShort);
    assert_eq!(error(&format!("{token}0")), TokenError::Damaged);
    assert_eq!(error(&format!("{token}é")), TokenError::Character('é'));
    assert_eq!(error(&format!("~{token}")), TokenError::Character('~'));
    assert_eq!(error(&format!("~{}", "z".repeat(47))), TokenError::Damaged);
    assert_eq!(error(&format!("~{}", "z".repeat(48))), TokenError::TooLong);
}

#[test]
fn routes_take_and_repair_short_tokens() {
    let token = published(OTHER_LOOK);
    for prefix in ["~", "%7E", "%7e"] {
        let text = token.as_str().replace('~', prefix);
        assert_eq!(text.parse().as_ref(), Ok(&token));
        assert_eq!(format!("/{text}.png").parse(), Ok(Link::from(token.clone()).route(View::Card)));
        assert_eq!(Look::of_damaged_token(&format!("{}/edit", &text[..9])), OTHER_LOOK);
        for damaged in [format!("/{text})."), format!("/{text}~~"), format!("/%5C{text}_")] {
            assert_eq!(
                Route::repair(&damaged),
                Some(Link::from(token.clone()).route(View::Page)),
                "{damaged}"
            );
        }
    }
    assert_eq!(Look::of_damaged_token("~"), Look::default());
}

/// Drops each clue that clashes with an earlier one.
fn without_conflicts(grid: &Grid) -> Grid {
    let mut kept = Grid::EMPTY;
    for (cell, digit) in grid.clues() {
        kept[cell] = cell.peers().iter().all(|peer| kept[peer] != Some(digit)).then_some(digit);
    }
    kept
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_grid_round_trips_or_falls_back(grid in grids(), look in looks()) {
        assert_round_trip(&without_conflicts(&grid), look);
        let falls_back = Token::short(&grid, look) == Token::unp(&grid, look);
        prop_assert_eq!(falls_back, !grid.conflicts().is_empty());
    }

    #[test]
    fn only_written_tokens_are_read(text in "~[0-9A-Za-r]([0-9A-Za-z]{0,4}|[0-9A-Za-z]{5,48})") {
        // A first character below `s` means the default look, so no number in it is unknown.
        if let Ok(token) = text.parse::<Token>() {
            prop_assert_eq!(Token::short(token.sudoku().classic().unwrap(), token.look()).to_string(), text);
        }
    }
}
