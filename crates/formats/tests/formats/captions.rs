//! Titles and authors come along from the sources that have them.

use sudolink_formats::OtherSite;
use sudolink_link::{Caption, Link, Look};

use crate::*;

/// Each puzzle's title and author, with a bar between.
fn captions(input: impl AsRef<[u8]>) -> Vec<String> {
    let text = String::from_utf8_lossy(input.as_ref());
    let links = sudolink_formats::read(text.as_bytes(), None).map(|entry| entry.unwrap().link());
    let words = |it: &Caption| [it.title(), it.author()].map(Option::unwrap_or_default).join("|");
    links.map(|link| words(link.caption())).collect()
}

fn link(title: &str, author: &str) -> Link {
    Link::new(&A.parse().unwrap(), Look::default())
        .with_caption(Caption::new(title, author).unwrap())
}

fn sudoku_pad(fields: &str) -> String {
    OtherSite::SudokuPad.url(&link_of(A)).unwrap() + fields
}

#[test]
fn sudoku_pad_links_give_theirs() {
    for (fields, caption) in [
        ("*tA%20title*aAnn", "A title|Ann"),
        ("*aAnn", "|Ann"),
        ("*tNo.%20%2312%3F*aJ%C3%BCrgen", "No. #12?|Jürgen"),
        ("*tBob's%20(easy)%20one*aO'Neil", "Bob's (easy) one|O'Neil"),
        ("*t今日の問題*a山田", "今日の問題|山田"),
        ("tSample52aTester", "Sample52|Tester"),
        ("tDaily*aann", "Daily|ann"),
        ("", "|"),
    ] {
        for setting in [
            "@",
            "@\u{2028}Bye",
            "@\u{3000}どうぞ",
            "Try @.",
            "(see @), it's hard",
            "[today](@)",
            "'@'",
            "7,@,hard",
            "@?setting=1",
        ] {
            let text = setting.replace('@', &sudoku_pad(fields));
            assert_eq!(captions(&text), [caption], "{text}");
        }
    }
    for variant in ["*x", "*tTitle*w", "x"] {
        assert!(read(sudoku_pad(variant))[0].as_ref().unwrap().starts_with("v/"));
    }
    assert_refuses(&sudoku_pad("12"), Cause::DamagedLink);
}

#[test]
fn what_is_written_is_read_back_whole() {
    let link = link("50% & <more>? (#1, 今日) 🎂", "O'Neil");
    let at = link.with_entries(&A_SOLVED.parse().unwrap());
    for (text, link) in [
        (OtherSite::SudokuPad.url(&link).unwrap(), &link),
        (at.to_string(), &at),
        (format!("See https://a.example/{at}.png."), &at),
    ] {
        let entry = sudolink_formats::read(text.as_bytes(), None).next().unwrap().unwrap();
        assert_eq!((&entry.link(), entry.warning), (link, None));
    }
}

#[test]
fn f_puzzles_links_give_theirs() {
    let payload = links::f_puzzles(|puzzle| puzzle["author"] = "Ann\n".into());
    for start in ["https://f-puzzles.com/?load=", "https://sudokupad.app/fpuz"] {
        assert_eq!(captions(format!("{start}{payload}")), ["数独 é|Ann"]);
    }
}

#[test]
fn an_sdk_header_belongs_to_the_grid_below_it() {
    let [a, b] = [A, B].map(|grid| lines(grid, "#########", "."));
    for (name, input) in wrappings::all(&format!("#AJosé 山田\n#DNo. 21\n#B14-03-2026\n{a}")) {
        assert_eq!(captions(input), ["No. 21|José 山田"], "{name}");
    }
    assert_eq!(
        captions(format!("#DOne\n{a}\n#Aruud\n#D Two\n{b}\n\n{HOLLOW}")),
        ["One|", "Two|ruud", "|"]
    );
    assert_eq!(captions(format!("#Daily puzzles\n#Author: Ann\n#Another one\n{a}")), ["|"]);
}

#[test]
fn what_cannot_be_kept_is_warned_of() {
    let long = sudoku_pad(&format!("*t{}", "x".repeat(70)));
    assert_eq!(captions(&long), ["x".repeat(59) + "…|"]);
    assert_eq!(warning(&long), Some(Warning::CaptionShortened));
    let ours = link("Title", "Ann").to_string();
    assert_eq!(warning(&ours[..ours.len() - 2]), Some(Warning::CaptionLost));
    assert_eq!(warning(&format!("{ours}/at/zz")), Some(Warning::PositionLost));
    assert_eq!(captions(format!("{ours}/at/zz")), ["Title|Ann"]);
    let legacy = format!("#AJos\u{fffd}\n#DOne\n{}", lines(A, "#########", "."));
    let entry = sudolink_formats::read(legacy.as_bytes(), None).next().unwrap().unwrap();
    assert_eq!(
        (captions(&legacy), entry.warning),
        (vec!["One|".into()], Some(Warning::CaptionEncoding))
    );
}
