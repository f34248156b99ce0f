//! Text that has two readings, and text that only comes with a puzzle.

use sudolink_formats::CompanionKind::{Candidates, SavedState, Solution};
use sudolink_formats::{Cause, Form, candidate_grid, forum_grid};
use sudolink_grid::Grid;
use sudolink_link::Position;

use crate::*;

/// No proper puzzle in any placement.
const SPARSE: &str =
    "1........2........3........4........5........6........7........8................9";

#[test]
fn two_readings_are_both_named_and_a_form_settles_them() {
    let top = format!("{}{}", ".".repeat(9), &SPARSE.replace(".9", "..")[..72]);
    let sheet = format!("{}\n,,,,,,,,", lines(&top, "#,#,#,#,#,#,#,#,#", ""));
    let moved = format!("{}{}", &top[9..], ".".repeat(9));
    let [Err(error)] = &sudolink_formats::read(sheet.as_bytes(), None).collect::<Vec<_>>()[..]
    else {
        panic!("{sheet}")
    };
    let Cause::Ambiguous(readings) = &error.cause else { panic!("{error}") };
    assert_eq!(readings.grids, [top.parse().unwrap(), moved.parse().unwrap()]);
    assert!([&top, &moved].iter().all(|grid| error.to_string().contains(&zeros(grid))), "{error}");
    let settled: Vec<_> =
        sudolink_formats::read(sheet.as_bytes(), Some(Form::Csv)).flatten().collect();
    assert_eq!(
        settled.iter().map(|it| *it.sudoku.classic().unwrap()).collect::<Vec<_>>(),
        [top.parse().unwrap()]
    );
}

#[test]
fn of_two_readings_the_proper_puzzle_counts() {
    let spare = ",,,,,,,,,,";
    let sheet = format!("{spare}\n{}\n{spare}", lines(B, ",#,#,#,#,#,#,#,#,#,", ""));
    assert_reads(&sheet, &[B]);
}

#[test]
fn cells_in_another_form_than_the_named_one_are_reported() {
    let text = format!("{A}\n\n{}", lines(B, "#########", "."));
    for form in Form::ALL {
        let found =
            sudolink_formats::read(text.as_bytes(), Some(*form)).map(|it| it.map_err(|it| it.line));
        let lines: Vec<_> = found.map(|it| it.map(|entry| entry.line)).collect();
        let at = |line, own| if *form == own { Ok(line) } else { Err(line) };
        assert_eq!(lines, [at(1, Form::Line), at(3, Form::Rows)], "{form:?}");
    }
}

#[test]
fn what_is_set_aside_is_listed_with_its_line() {
    let listed = |text: &str| -> Vec<_> {
        let [Ok(entry)] = &sudolink_formats::read(text.as_bytes(), None).collect::<Vec<_>>()[..]
        else {
            panic!("{text}")
        };
        assert_eq!(entry.sudoku.classic(), Some(&A.parse().unwrap()));
        entry.companions().iter().map(|it| (it.line, it.kind)).collect()
    };
    let forum = |grid: &str| forum_grid(&grid.parse().unwrap());
    let begun = format!("81{}", &A[2..]);
    let pencilled = candidate_grid(&Position::new(&A.parse().unwrap(), &Grid::EMPTY));
    assert_eq!(listed(A), []);
    assert_eq!(listed(&format!("{A},{A_SOLVED}")), [(1, Solution)]);
    assert_eq!(listed(&format!("{A}\n\n{A_SOLVED}")), [(3, Solution)]);
    assert_eq!(listed(&format!("{}\n{}", forum(A).trim(), forum(&begun))), []);
    let nine = lines(A, "#########", ".");
    assert_eq!(listed(&format!("[Puzzle]\n{nine}\n[State]\n{nine}")), [(12, SavedState)]);
    assert_eq!(listed(&format!("{A}\n{pencilled}")), [(3, Candidates)]);
    let beside = rows(A, "#########", ".").into_iter().zip(rows(A_SOLVED, "#########", ""));
    let beside: Vec<_> = beside.map(|(left, right)| format!("{left}  ->  {right}")).collect();
    assert_eq!(listed(&beside.join("\n")), [(1, Solution)]);
}

#[test]
fn a_list_keeps_a_puzzle_that_has_one_more_clue_than_the_last() {
    let more = format!("81{}", &A[2..]);
    assert_reads(&format!("{A}\n{more}"), &[A, &more]);
    assert_reads(&[A, &more].map(|grid| lines(grid, "#########", "0")).join("\n\n"), &[A, &more]);
}

#[test]
fn any_one_word_may_be_the_blank() {
    for blank in ["-1", "NaN", "nan", "NA", "e", "?", "None", "null"] {
        for pattern in ["# # # # # # # # #", "#,#,#,#,#,#,#,#,#", "#\t#\t#\t#\t#\t#\t#\t#\t#"] {
            assert_reads(&lines(B, pattern, blank), &[B]);
        }
        let list = rows(B, "[#, #, #, #, #, #, #, #, #]", blank).join(",\n");
        assert_reads(&format!("board = [{list}]"), &[B]);
    }
    let mixed = lines(B, "# # # # # # # # #", "0").replacen(" 0", " -1", 1);
    assert_refuses(&mixed, Cause::BadCell { row: 1, column: 2 });
}

#[test]
fn a_saved_state_takes_no_other_puzzle_with_it() {
    let [a, b] = [A, B].map(|grid| lines(grid, "#########", "."));
    assert_reads(&format!("[Puzzle]\n{a}\n[State]\n{a}\n\n{b}"), &[A, B]);
    let [clues, layer] = [A, &".".repeat(81)].map(|it| lines(it, "# # # # # # # # # ", "."));
    let file = format!("pzprv3\nsudoku\n9\n{clues}\n{layer}\n{b}");
    assert_reads(&file, &[A, B]);
    assert_reads(&file.replace('\n', "\n\n"), &[A, B]);
}

#[test]
fn a_record_gives_its_clues_and_not_the_players_digits() {
    let begun = format!("81{}", &A[2..]);
    for (clues, state) in [("givens", "current"), ("initialBoard", "board")] {
        let (clues, state) = (format!(r#""{clues}": "{A}""#), format!(r#""{state}": "{begun}""#));
        assert_reads(&format!("{{{clues}, {state}}}"), &[A]);
        assert_reads(&format!("{{{state}, {clues}}}"), &[A]);
    }
    assert_reads(&format!(r#"[{{"puzzle": "{A}"}}, {{"puzzle": "{begun}"}}]"#), &[A, &begun]);
    let cells = |write: fn(char, bool) -> String| -> Vec<String> {
        A_SOLVED.chars().zip(A.chars()).map(|(digit, clue)| write(digit, clue != '.')).collect()
    };
    let objects =
        cells(|digit, is_clue| format!(r#"{{"value": {digit}, "hidden": {}}}"#, !is_clue));
    assert_reads(&format!("[{}]", objects.join(",")), &[A]);
    let inputs = cells(|digit, is_clue| {
        format!(r#"<td><input value="{digit}"{}>"#, if is_clue { " readonly" } else { "" })
    });
    let table: String = inputs.chunks(9).map(|row| format!("<tr>{}\n", row.concat())).collect();
    assert_reads(&format!("<table>{table}</table>"), &[A]);
}
