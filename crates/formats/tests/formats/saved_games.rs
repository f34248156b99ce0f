//! A saved game gives its clues as the puzzle, and the player's work as the position.

use serde_json::json;
use sudolink_formats::{Form, OtherSite, candidate_grid, forum_grid};
use sudolink_grid::{Cell, DigitSet, Notes};

use crate::*;

/// A right digit in r1c2, and one that clashes in r9c9.
pub(crate) fn entries() -> String {
    format!(".1{}4", ".".repeat(78))
}

pub(crate) fn played() -> Link {
    link_of(A).with_entries(&entries().parse().unwrap())
}

/// The same, with the notes 2 and 5 in r1c3.
pub(crate) fn noted() -> Link {
    let notes = |cell: Cell| DigitSet::from_bits(if cell.index() == 2 { 18 } else { 0 });
    played().with_notes(&Notes::from_fn(notes))
}

/// Each cell's index, its digit or 0, and whether that is a clue.
pub(crate) fn cells() -> impl Iterator<Item = (usize, u8, bool)> {
    let board = played().position().unwrap().board().to_string().into_bytes();
    (0..81).map(move |at| (at, board[at] - b'0', A.as_bytes()[at] != b'.'))
}

#[track_caller]
pub(crate) fn assert_link(text: &str, link: &Link) {
    let found = sudolink_formats::read(text.as_bytes(), None).map(|it| it.map(|it| it.link()));
    let found: Vec<_> = found.map(|it| it.map(|it| it.without_caption().to_string())).collect();
    assert_eq!(found, [Ok(link.to_string())], "{text}");
}

#[test]
fn exported_positions_come_back() {
    for link in [link_of(A), played(), noted()] {
        assert_link(&OtherSite::SudokuCoach.url(&link).unwrap(), &link);
    }
    assert_link(&OtherSite::SudokuWiki.url(&played()).unwrap(), &played());
    let plain = Notes::plain(&played().position().unwrap().board());
    let thinned = played().with_notes(&noted().notes().or(&plain));
    assert_link(&OtherSite::SudokuWiki.url(&thinned).unwrap(), &thinned);
}

#[test]
fn sudokuwikis_older_link() {
    let pair = |(_, digit, is_clue): (usize, u8, bool)| {
        let value = if digit == 0 { 1022 } else { 1 << digit | u32::from(is_clue) };
        [value / 32, value % 32].map(|it| char::from_digit(it, 32).unwrap())
    };
    let board: String = cells().flat_map(pair).collect();
    let url = format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}");
    assert_link(&format!("Stuck: {url}."), &played());
    for lost in [1, 2, 81, 100] {
        assert_refuses(&url[..url.len() - lost], Cause::CutLink);
    }
    assert_refuses(&url.replacen("vu", "vv", 1), Cause::DamagedLink);
}

#[test]
fn every_version_of_opensudoku() {
    let file = |version: u8, none: &str, some: &str| {
        let cell = |(at, digit, is_clue): (usize, u8, bool)| {
            format!("{digit}|{}|{}|", if at == 2 { some } else { none }, u8::from(!is_clue))
        };
        let data: String = cells().map(cell).collect();
        format!(r#"<opensudoku><game data="version: {version}&#10;{data}"/></opensudoku>"#)
    };
    for (version, none, some) in [
        (1, "-", "2,5,"),
        (2, "0", "18|"),
        (3, "0", "18"),
        (4, "0|0", "2|16"),
        (5, "0|0|3", "18|0|1"),
    ] {
        assert_link(&file(version, none, some), &noted());
    }
    assert_refuses(&file(6, "0", "0"), Cause::Malformed(Form::OpenSudoku));
}

#[test]
fn forms_that_mark_each_of_the_players_digits() {
    let each = |write: fn(u8, bool) -> String| -> Vec<String> {
        cells().map(|(_, digit, is_clue)| write(digit, is_clue || digit == 0)).collect()
    };
    let plus = each(|digit, is_plain| format!("{}{digit}", if is_plain { "" } else { "+" }));
    assert_link(&format!(":0000:x:{}:::", plus.concat()), &played());
    let sdx = each(|digit, is_plain| format!("{}{digit}", if is_plain { "" } else { "u" }));
    assert_link(&sdx.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>(), &played());
    let inputs = each(|digit, is_plain| {
        format!(r#"<td><input value="{digit}"{}>"#, if is_plain { " readonly" } else { "" })
    });
    let table: String = inputs.chunks(9).map(|row| format!("<tr>{}\n", row.concat())).collect();
    assert_link(&format!("<table>{table}</table>"), &played());
}

#[test]
fn f_puzzles_open_values_are_the_players_unless_they_are_the_solution() {
    let url = |cells: Vec<serde_json::Value>| {
        let grid: Vec<_> = cells.chunks(9).collect();
        format!("f-puzzles.com/?load={}", links::f_puzzles(|it| it["grid"] = json!(grid)))
    };
    let cell = |(at, digit, is_clue)| match (at, digit) {
        (2, _) => json!({"centerPencilMarks": [2, 5]}),
        (_, 0) => json!({}),
        _ => json!({"value": digit, "given": is_clue}),
    };
    assert_link(&url(cells().map(cell).collect()), &noted());
    let solved = |(at, _, is_clue)| json!({"value": &A_SOLVED[at..=at], "given": is_clue});
    assert_link(&url(cells().map(solved).collect()), &link_of(A));
}

#[test]
fn a_state_under_its_puzzle() {
    let board = played().position().unwrap().board();
    let [puzzle, state] = [A, &board.to_string()].map(|it| lines(it, "#########", "."));
    assert_link(&format!("[Puzzle]\n{puzzle}\n[State]\n{state}"), &played());
    assert_link(&format!("#AAnn\n{puzzle}\n{state}"), &played());
    let colours = lines(&entries(), "#########", "0");
    assert_link(&format!("[Puzzle]\n{puzzle}\n[Colours]\n{colours}"), &link_of(A));
    // Simple Sudoku's clipboard.
    let link = link_of(A).with_entries(&format!(".1{}", ".".repeat(79)).parse().unwrap());
    let board = link.position().unwrap().board();
    let link = link.with_notes(&noted().notes().or(&Notes::plain(&board)));
    let grids = [
        forum_grid(link.sudoku().classic().unwrap()),
        forum_grid(&board),
        candidate_grid(link.position().unwrap()),
    ];
    assert_link(&grids.join("\n\n"), &link);
}

#[test]
fn the_players_layer_of_puzz_link_in_a_file_and_in_a_link() {
    let [clues, layer] = [A, &entries()].map(|it| lines(it, "# # # # # # # # # ", "."));
    let file = format!("pzprv3\nsudoku\n9\n{clues}\n{}", layer.replacen("1 .", "1 .[2,5,,]", 1));
    assert_link(&file, &noted());
    let url = format!("https://puzz.link/p?{}", file.replace(".[2,5,,]", ".").replace('\n', "/"));
    for space in ["_", "%20"] {
        assert_link(&format!("See {}", url.replace(' ', space)), &played());
    }
}

#[test]
fn ksudoku_replays_its_history() {
    let letter = |it: u8| if it == b'.' { '_' } else { char::from(it - b'0' + b'a') };
    let values: String = A.bytes().map(letter).collect();
    let save = format!(
        r#"<ksudoku><game><puzzle><graph order="9" type="sudoku" specific-type="Plain"/>
        <values>{values}</values></puzzle><history>
        <simple-event index="1" value="2"/><simple-event index="1" value="1"/>
        <simple-event index="80" value="4"/><simple-event index="2" markers="010010000"/>
        </history></game></ksudoku>"#
    );
    assert_link(&save, &noted());
    assert_refuses(&save.replace("Plain", "XSudoku"), Cause::Variant);
    assert_refuses(&save[..save.len() - 40], Cause::Malformed(Form::KSudoku));
}
