//! Captions, and the link that carries them.

use sudolink_link::{Caption, CaptionError, Link, Route, RouteError, View};

use crate::*;

fn captioned(title: &str, author: &str) -> Link {
    let link = Link::from(PUBLISHED.parse::<sudolink_link::Token>().unwrap());
    link.with_caption(Caption::new(title, author).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..config() })]

    #[test]
    fn every_view_of_any_link_reads_back(
        grid in grids(), entries in grids(), look in looks(), title in "\\PC{0,60}", author in ".{0,40}",
    ) {
        let link = Link::new(&grid, look).with_caption(Caption::new(&title, &author).unwrap());
        let path = link.to_string();
        prop_assert!(path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_/".contains(&byte)));
        prop_assert!(path.ends_with(|c: char| c.is_ascii_alphanumeric()));
        for route in Route::samples(&[link.with_entries(&entries).to_short(), link]) {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
    }
}

#[test]
fn writing_a_link_again_keeps_its_other_parts() {
    let link = captioned("Title", "Ann").with_entries(&"1".repeat(81).parse().unwrap());
    for other in [link.to_short(), link.to_short().to_unp(), link.with_look(Look::default())] {
        assert_eq!(
            (other.sudoku().classic().unwrap(), other.caption(), other.position()),
            (link.sudoku().classic().unwrap(), link.caption(), link.position())
        );
    }
}

#[test]
fn limits_count_characters_after_cleaning() {
    assert!(Caption::new(&format!(" {}\u{202e} ", "𩸽".repeat(60)), &"é".repeat(40)).is_ok());
    assert_eq!(Caption::new(&"x".repeat(61), ""), Err(CaptionError::Title(61)));
    assert_eq!(Caption::new("", &"x".repeat(41)), Err(CaptionError::Author(41)));
    assert_eq!(Caption::shortened(&"x".repeat(61), "").title().unwrap(), "x".repeat(59) + "…");
}

#[test]
fn controls_and_direction_changes_are_lost_and_joiners_kept() {
    let cleaned = |text| Caption::new(text, "").unwrap().title().map(str::to_owned);
    assert_eq!(cleaned("a\0\x1b[1m\u{9b}\u{202e}\u{2066}\u{200f}\u{61c}b").unwrap(), "a[1mb");
    assert_eq!(cleaned("a\r\n\tb\u{2028}c").unwrap(), "a b c");
    assert_eq!(cleaned("👩\u{200d}👧").unwrap(), "👩\u{200d}👧");
    assert_eq!(cleaned("\u{3164}\u{200d} \u{feff}"), None);
}

#[test]
fn every_cut_or_changed_caption_is_noticed_and_leaves_its_puzzle() {
    for link in
        [captioned("Sunday Special", "Ann"), captioned("今日のナンプレ", ""), captioned("", "A")]
    {
        let path = format!("/{link}");
        let plain = link.without_caption();
        for at in PUBLISHED.len() + 3..path.len() {
            let other = if &path[at..=at] == "x" { "0" } else { "x" };
            let (before, after) = (&path[..at], &path[at + 1..]);
            for damaged in
                [before.to_owned(), format!("{before}{other}{after}"), format!("{before}{after}")]
            {
                for (ending, view) in [("", View::Page), (".png", View::Card)] {
                    let noticed = RouteError::Caption(plain.route(view).into());
                    assert_eq!(
                        format!("{damaged}{ending}").parse::<Route>(),
                        Err(noticed),
                        "{damaged}"
                    );
                }
            }
        }
    }
}

#[test]
fn text_stuck_to_a_captioned_link_is_repaired() {
    let route = captioned("Sunday Special", "Ann").route(View::Page);
    for tail in [".", ").", "/", "を解いて", "_"] {
        assert_eq!(Route::repair(&format!("{route}{tail}")), Some(route.clone()));
    }
}
