//! Records that hold more than a puzzle, and grids that only look like one.

use serde_json::json;
use sudolink_formats::Cause;

use crate::saved_games::{assert_link, entries, played};
use crate::*;

fn nested(grid: &str, blank: &str) -> String {
    format!("[{}]", rows(grid, "[#,#,#,#,#,#,#,#,#]", blank).join(","))
}

fn mask(grid: &str, clue: &str, blank: &str) -> String {
    nested(&grid.replace(|it| it != '.', "1"), blank).replace('1', clue)
}

/// The same grid in the digits 0 to 8.
fn from_zero(grid: &str) -> String {
    grid.bytes().map(|it| if it == b'.' { '.' } else { char::from(it - 1) }).collect()
}

#[test]
fn the_players_grid_is_the_position_in_any_order_of_keys() {
    let board = played().position().unwrap().board().to_string();
    for (clues, state) in
        [("puzzle", "user_inputs"), ("grid", "playerGrid"), ("initial_board", "board")]
    {
        for digits in [&entries(), &board] {
            let mut members = [(clues, A), (state, digits), ("solution", A_SOLVED)]
                .map(|(key, grid)| format!(r#""{key}": {}"#, nested(grid, "null")));
            for turn in 0..6 {
                members.swap(0, 1 + turn % 2);
                assert_link(&format!("{{{}}}", members.join(", ")), &played());
            }
        }
    }
    assert_link(&format!("<puzzle>{A}</puzzle>\n<current>{board}</current>"), &played());
    assert_link(&format!("puzzle={A}\nstate={board}"), &played());
    assert_link(&json!({"puzzle": A, "user_inputs": "0".repeat(81)}).to_string(), &link_of(A));
}

#[test]
fn in_a_list_of_records_each_puzzle_keeps_its_own_state() {
    let record =
        |grid: &str, entries: &str| format!(r#"{{"entries": "{entries}", "puzzle": "{grid}"}}"#);
    let text = [record(A, &"0".repeat(81)), record(A, &entries())].join("\n");
    let links = sudolink_formats::read(text.as_bytes(), None).map(|it| it.unwrap().link());
    assert_eq!(links.collect::<Vec<_>>(), [link_of(A), played()]);
}

#[test]
fn a_mask_tells_the_clues() {
    let board = nested(&played().position().unwrap().board().to_string(), "0");
    let (fixed, editable) = (mask(A, "true", "false"), mask(A, "false", "true"));
    assert_link(&format!(r#"{{"board": {board}, "fixed": {fixed}}}"#), &played());
    assert_link(&format!(r#"{{"editable": {editable}, "board": {board}}}"#), &played());
    let solution = nested(A_SOLVED, "");
    assert_link(&format!(r#"{{"solution": {solution}, "givens": {fixed}}}"#), &link_of(A));
    assert_refuses(&fixed, Cause::Pattern);
}

#[test]
fn a_pattern_is_no_empty_grid() {
    for (clue, blank) in [("*", "."), ("x", "."), ("X", "0")] {
        let pattern = A.replace(|it| it != '.', clue).replace('.', blank);
        assert!(matches!(read(&pattern)[..], [Err(_)]), "{pattern}");
        assert_refuses(&lines(&pattern, "# # # # # # # # #", "."), Cause::Pattern);
    }
}

#[test]
fn digits_from_zero_beside_another_blank() {
    let (puzzle, solution) = (from_zero(A), from_zero(A_SOLVED));
    assert_reads(&puzzle, &[A]);
    assert_reads(&lines(&puzzle, "#,#,#,#,#,#,#,#,#", ""), &[A]);
    for blank in ["null", "-1"] {
        let (puzzle, solution) = (nested(&puzzle, blank), nested(&solution, ""));
        assert_reads(&format!(r#"{{"puzzle": {puzzle}, "solution": {solution}}}"#), &[A]);
    }
    assert_refuses(&puzzle.replacen('7', ".", 1), Cause::FromZero);
}

#[test]
fn a_solution_never_stands_in_for_a_puzzle_with_spaces() {
    let spaced = A.replace('.', " ");
    for text in ["\"@\"", "p = '@'\ns = '#'", "@,#", "<p>@</p>\n<solution>#</solution>"] {
        assert_eq!(
            read(text.replace('@', &spaced).replace('#', A_SOLVED)),
            [Ok(A.into())],
            "{text}"
        );
    }
    assert_eq!(read(format!("\"{}\",{A_SOLVED}", spaced.trim())), [Err((1, Cause::Cells(79)))]);
    let text = format!("p = \"{}\"\nanswer = \"{A_SOLVED}\"", spaced.trim());
    assert_eq!(read(text), [Err((1, Cause::BlanksLost)), Err((2, Cause::OnlySolution))]);
}

#[test]
fn a_record_with_a_rule_is_a_variant() {
    let records = [
        json!({"puzzle": A, "cages": [{"sum": 3, "cells": [1, 2]}]}),
        json!({"puzzle": B, "cages": [], "diagonal": false, "difficulty": "killer"}),
        json!({"puzzle": A, "rules": {"antiKnight": true}}),
        json!({"puzzle": A, "variant": "Jigsaw"}),
    ];
    let variant = || Err((1, Cause::Variant));
    assert_eq!(read(json!(records).to_string()), [variant(), Ok(B.into()), variant(), variant()]);
}

#[test]
fn text_beside_a_frame_is_passed_over() {
    let side = [
        "Keys",
        "a - left",
        "1-9 set a digit",
        "",
        "x - erase",
        "q | quit",
        "12:34",
        "I think, so",
    ];
    let styles = [
        ("| # # # | # # # | # # # |", "+-------+-------+-------+"),
        ("# # # | # # # | # # #", "------+-------+------"),
        ("|###|###|###|", "|---+---+---|"),
        ("│ # │ # │ # │ # │ # │ # │ # │ # │ # │", "├───┼───┼───┼───┼───┼───┼───┼───┼───┤"),
    ];
    for (pattern, border) in styles {
        for (blank, gap) in [(".", "  "), (" ", "     "), ("0", "\t")] {
            let frame = framed(B, pattern, blank, border, border);
            let lines = frame.lines().zip(side.iter().cycle());
            let text: Vec<_> = lines.map(|(line, side)| format!("{line}{gap}{side}")).collect();
            assert_reads(&text.join("\n"), &[B]);
        }
    }
}

#[test]
fn a_short_line_that_is_no_puzzle_is_named_by_its_size() {
    assert_eq!(read("1.3..2.41...23.1"), [Err((1, Cause::SmallOrCut(size(4))))]);
    assert_refuses(&"1.3.5.".repeat(6), Cause::SmallOrCut(size(6)));
    assert_refuses(&A[..36], Cause::Cells(36));
}
