//! The reader's two promises, over generated collections, whole and damaged:
//!
//! 1. No grid is given that the input does not hold.
//! 2. No puzzle is passed over in silence: an error stands in the place of each that is not given.

use fastrand::Rng;
use sudolink_formats::{Cause, OtherSite, forum_grid};
use sudolink_grid::Grid;

use crate::*;

fn puzzles() -> Vec<String> {
    let table = include_str!("../../../../tests/data/ratings.tsv").lines();
    table
        .map(|line| line[..81].replace('0', "."))
        .filter(|it| it.matches('.').count() > 9)
        .collect()
}

/// The same puzzle with other digits, and perhaps turned, so that neighbours differ.
fn disguised(grid: &str, random: &mut Rng) -> String {
    let mut digits = *b"123456789";
    random.shuffle(&mut digits);
    let is_turned = random.bool();
    let cell = |at: usize| match grid.as_bytes()[if is_turned { at % 9 * 9 + at / 9 } else { at }] {
        b'.' => '.',
        digit => digits[usize::from(digit - b'1')].into(),
    };
    (0..81).map(cell).collect()
}

fn parsed(grid: &str) -> Grid {
    grid.parse().unwrap()
}

/// In each, every blank is written, so that no slip leaves another whole grid.
const WRITERS: [fn(&str) -> String; 16] = [
    |grid| grid.to_owned(),
    zeros,
    |grid| format!("9be1c07a {grid} # 2.3"),
    |grid| format!("{},{}", zeros(grid), parsed(grid).smallest_solution().unwrap()),
    |grid| rows(grid, "#,#,#,#,#,#,#,#,#", "0").join(","),
    |grid| lines(grid, "#########", "0"),
    |grid| lines(grid, "#########", "."),
    |grid| lines(grid, "# # # # # # # # #", "-1"),
    |grid| lines(grid, "#,#,#,#,#,#,#,#,#", "0"),
    |grid| framed(grid, "### ### ###", ".", "", "") + "\n\n",
    |grid| forum_grid(&parsed(grid)).trim_end().to_owned(),
    |grid| format!("[{}]", rows(grid, "[#, #, #, #, #, #, #, #, #]", "0").join(",\n ")),
    |grid| lines(grid, "# & # & # & # & # & # & # & # & # \\\\", "0"),
    |grid| {
        format!("<table>\n{}\n</table>", lines(grid, &format!("<tr>{}", "<td>#".repeat(9)), "0"))
    },
    |grid| format!(r#"<game data="{}"/>"#, zeros(grid)),
    |grid| OtherSite::SudokuWiki.url(&link_of(grid)).unwrap(),
];

/// One slip of the hand or of a program, on a line of cells. No puzzle is removed whole.
fn damage(text: &str, random: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let is_cell = |symbol: char| symbol.is_ascii_digit() || symbol == '.';
    let of_cells = (0..lines.len()).filter(|&at| lines[at].matches(is_cell).count() >= 9);
    let at = random.choice(of_cells.collect::<Vec<_>>()).unwrap();
    // A cell of `-1` would become the clue 1.
    let cells = lines[at].match_indices(is_cell).filter(|it| !lines[at][..it.0].ends_with('-'));
    let Some((cell, _)) = random.choice(cells.collect::<Vec<_>>()) else { return text.to_owned() };
    match random.u8(..if lines.len() > 1 { 5 } else { 2 }) {
        0 if lines[at].contains(',') => drop(lines[at].drain(cell.max(1) - 1..=cell.max(1))),
        0 if !lines[at].contains(['&', '<']) || lines.len() == 1 => drop(lines[at].remove(cell)),
        0 | 1 => lines[at].insert_str(cell, ["0", "00"][random.usize(..2)]),
        2 => drop(lines.remove(at)),
        3 => lines.insert(at, lines[at].clone()),
        _ => lines.truncate(at.max(3).min(lines.len() - 2)),
    }
    lines.join("\n") + &text[text.trim_end().len()..]
}

#[track_caller]
fn assert_promises(text: &str, grids: &[String]) {
    let (mut rest, mut is_excused) = (grids, false);
    for found in read(text) {
        let Ok(grid) = found else {
            is_excused = true;
            continue;
        };
        let place = rest.iter().position(|it| *it == grid);
        let place = place.unwrap_or_else(|| panic!("{grid} is not in\n{text}"));
        assert!(place == 0 || is_excused, "{} is lost in silence in\n{text}", rest[0]);
        (rest, is_excused) = (&rest[place + 1..], false);
    }
    assert!(rest.is_empty() || is_excused, "{} is lost in silence in\n{text}", rest[0]);
}

#[test]
fn both_promises_hold_over_generated_and_damaged_collections() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    let (puzzles, mut random) = (puzzles(), Rng::with_seed(15));
    for _ in 0..rounds {
        let count = random.choice([1, 2, 3, 8]).unwrap();
        let puzzle = |_| disguised(random.choice(&puzzles).unwrap(), &mut random);
        let grids: Vec<String> = (0..count).map(puzzle).collect();
        let write = random.choice(WRITERS).unwrap();
        let above = random.choice(["", "\n", "Grid 02\n", "=====\n"]).unwrap();
        let join =
            |texts: &[String]| texts.iter().map(|it| format!("{above}{it}\n")).collect::<String>();
        let mut texts: Vec<String> = grids.iter().map(|grid| write(grid)).collect();
        let whole = join(&texts);
        assert_eq!(read(&whole), grids.iter().cloned().map(Ok).collect::<Vec<_>>(), "{whole}");
        let at = random.usize(..texts.len());
        texts[at] = damage(&texts[at], &mut random);
        assert_promises(&join(&texts), &grids);
    }
}

#[test]
fn a_lost_line_in_a_long_run_is_blamed_where_it_is_and_shifts_nothing() {
    let (puzzles, mut random) = (puzzles(), Rng::with_seed(101));
    let grids = puzzles.iter().cycle().take(3000).map(|grid| disguised(grid, &mut random));
    let grids: Vec<String> = grids.collect();
    for lost in [100, 13_107, 26_999] {
        let mut all: Vec<_> = grids.iter().flat_map(|grid| rows(grid, "#########", "0")).collect();
        all.remove(lost);
        let text = all.join("\n");
        assert_promises(&text, &grids);
        let found = read(&text);
        let errors: Vec<_> = found.iter().filter_map(|it| it.as_ref().err()).collect();
        let [&(line, Cause::Rows(_))] = errors[..] else { panic!("{errors:?}") };
        assert!((lost - 18..=lost + 1).contains(&line), "line {line} for {lost}");
        assert!(found.len() > 2997, "{}", found.len());
    }
}

#[test]
fn a_title_changes_nothing_in_a_collection_of_bare_lines() {
    let entries = |text: &str, title: usize| -> Vec<_> {
        let entries = sudolink_formats::read(text.as_bytes(), None).map(Result::unwrap);
        entries.map(|it| (it.line - title, it.sudoku.clone(), it.companions().len())).collect()
    };
    for write in &WRITERS[..5] {
        let text: String = puzzles().iter().take(200).map(|grid| write(grid) + "\n").collect();
        assert_eq!(entries(&text, 0), entries(&format!("# Title\n{text}"), 1));
    }
}

#[test]
fn the_27_triples_after_a_damaged_one_are_no_grid() {
    let triples: Vec<_> =
        (54..81).map(|it| format!("{}{}{}", it / 9, it % 9, it % 7 + 1)).collect();
    let text = format!("001 017 024 5758 {}", triples.join(" "));
    assert!(read(&text).iter().all(Result::is_err), "{:?}", read(&text));
}

#[test]
fn both_promises_hold_for_damaged_lists_of_cells() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    let (puzzles, mut random) = (puzzles(), Rng::with_seed(28));
    for _ in 0..rounds {
        let grid = disguised(random.choice(&puzzles).unwrap(), &mut random);
        let (pattern, between) = random.choice(places::LISTS).unwrap();
        let mut clues = places::listed(&grid, pattern, random.usize(..2));
        assert_promises(&clues.join(between), std::slice::from_ref(&grid));
        // A clue loses or doubles its row or its column, or is given twice.
        let at = random.usize(..clues.len());
        let digits: Vec<_> = clues[at].match_indices(char::is_numeric).map(|it| it.0).collect();
        let (digit, copy) = (digits[random.usize(..2)], clues[at].clone());
        match random.u8(..3) {
            0 => drop(clues[at].remove(digit)),
            1 => clues[at].insert(digit, '7'),
            _ => clues.insert(at, copy),
        }
        assert_promises(&clues.join(between), &[grid]);
    }
}
