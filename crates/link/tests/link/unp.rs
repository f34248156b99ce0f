//! The unp format against its vectors, and its round trips.

use proptest::prelude::*;
use sudolink_link::{Font, Language, Look, Theme, Token, TokenError};

use crate::{PUBLISHED, config, grids, looks, rated_puzzles};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

#[test]
fn vectors_are_read_written_and_refused() {
    for line in include_str!("../../../../tests/data/links.tsv").lines() {
        let [text, grid, kind, remark] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let token = text.parse::<Token>();
        if kind == "refused" {
            assert!(token.is_err(), "{remark}");
            continue;
        }
        let token = token.expect(remark);
        assert_eq!(token.sudoku().classic().unwrap().to_string(), grid, "{remark}");
        assert_eq!(
            Token::unp(token.sudoku().classic().unwrap(), token.look()) == token,
            kind == "written",
            "{remark}"
        );
    }
}

#[test]
fn every_header_opens_the_same_grid() {
    let published: Token = PUBLISHED.parse().unwrap();
    for a in ALPHABET.chars() {
        for b in ALPHABET.chars() {
            for c in ALPHABET.chars() {
                let token: Token = format!("{a}{b}{c}{}", &PUBLISHED[3..]).parse().unwrap();
                assert_eq!(
                    token.sudoku().classic().unwrap(),
                    published.sudoku().classic().unwrap()
                );
                assert!(a == 'S' || token == published || token.look() == Look::default());
            }
        }
    }
}

#[test]
fn an_unknown_number_falls_back_alone() {
    let token: Token = format!("S_R{}", &PUBLISHED[3..]).parse().unwrap();
    let expected = Look { language: Language::English, theme: Theme::Dark, font: Font::Serif };
    assert_eq!(token.look(), expected);
}

#[test]
fn a_cut_token_is_refused_or_looks_cut() {
    let (mut cuts, mut noticed) = (0, 0);
    for grid in rated_puzzles().step_by(5) {
        let token = Token::unp(&grid, Look::default());
        assert!(!token.looks_cut());
        for length in 1..token.as_str().len() {
            let cut = token.as_str()[..length].parse::<Token>();
            cuts += 1;
            noticed += usize::from(cut.map_or_else(TokenError::suggests_cut, |t| t.looks_cut()));
        }
    }
    assert!(noticed * 1000 >= cuts * 995, "{noticed} of {cuts}");
}

#[test]
fn a_token_that_lost_one_character_never_passes_for_a_mistyped_grid() {
    for grid in rated_puzzles() {
        let whole = Token::unp(&grid, Look::default()).to_string();
        if let Ok(cut) = whole[..whole.len() - 1].parse::<Token>() {
            assert_eq!(
                cut.looks_cut(),
                !cut.sudoku().classic().unwrap().conflicts().is_empty(),
                "{cut}"
            );
        }
    }
}

#[test]
fn a_grid_that_starts_with_two_ones_does_not_look_cut() {
    let rest = "0000000000051302000400700803000000040080000000507009000000100005609074000100096";
    for text in [format!("{:0<81}", "11"), format!("11{rest}")] {
        assert!(!Token::unp(&text.parse().unwrap(), Look::default()).looks_cut(), "{text}");
    }
}

#[test]
fn length_has_bounds() {
    assert!("A".repeat(64).parse::<Token>().is_ok());
    assert_eq!("A".repeat(65).parse::<Token>(), Err(TokenError::TooLong));
    assert_eq!("A".repeat(16).parse::<Token>(), Err(TokenError::TooShort));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_grid_round_trips(grid in grids(), look in looks()) {
        let written = Token::unp(&grid, look);
        let read: Token = written.as_str().parse().unwrap();
        prop_assert_eq!((read.sudoku().classic().unwrap(), read.look()), (&grid, look));
        prop_assert!(!written.as_str().ends_with(['-', '_']));
    }

    #[test]
    fn what_is_read_can_be_written(text in "[A-Za-z0-9_-]{15,66}") {
        if let Ok(token) = text.parse::<Token>() {
            let again: Token = token.with_look(token.look()).as_str().parse().unwrap();
            prop_assert_eq!(again.sudoku().classic().unwrap(), token.sudoku().classic().unwrap());
        }
    }
}
