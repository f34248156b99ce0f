use sudolink_formats::{Cause, forum_grid};

use crate::*;

#[test]
fn grids_follow_each_other_with_anything_between() {
    let grids = [A, B, B, HOLLOW, A, A, A, A, A, A, B];
    for between in ["\n", "\n\n", "\nGrid 02\n", "\n\n12\n", "\n7.\n", "\n=====\n", "\n2026.3.14\n"]
    {
        for blank in ["0", "."] {
            assert_reads(&grids.map(|g| lines(g, "#########", blank)).join(between), &grids);
            assert_reads(
                &grids.map(|g| framed(g, "### ### ###", blank, "", "")).join(between),
                &grids,
            );
        }
        let forum = |grid: &str| forum_grid(&grid.parse().unwrap());
        assert_reads(&grids.map(forum).join(between), &grids);
    }
    assert_reads(&format!("{A}\n{}\n{A}", lines(B, "#########", "0")), &[A, B, A]);
}

#[test]
fn recorded_grids_are_all_read_in_every_plain_layout() {
    let table = include_str!("../../../../tests/data/verdicts.tsv").lines();
    let grids: Vec<String> = table.map(|line| line[..81].replace('0', ".")).collect();
    let expected: Vec<_> = grids.iter().cloned().map(Ok).collect();
    assert!(read(grids.join("\n")) == expected);
    for (pattern, blank) in [("#########", "0"), ("#########", "."), ("#,#,#,#,#,#,#,#,#", "")] {
        let texts: Vec<_> = grids.iter().map(|grid| lines(grid, pattern, blank)).collect();
        for (text, grid) in texts.iter().zip(&grids) {
            assert_eq!(read(text), [Ok(grid.clone())]);
        }
        // In a sheet, nine empty rows between two grids are a spacer and no grid.
        for between in ["\n\n", if blank.is_empty() { "\nNext\n" } else { "\n" }] {
            let found = read(texts.join(between));
            assert_eq!(
                found.iter().zip(&expected).find(|(a, b)| a != b),
                None,
                "{pattern}{between:?}"
            );
            assert_eq!(found.len(), expected.len());
        }
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let bad_lines = [
        (&A[1..], Cause::Cells(80)),
        (&A[..30], Cause::Cells(30)),
        (&zeros(A)[..12], Cause::NoPuzzle),
        (&A.replacen('8', "?", 1), Cause::Cells(80)),
        ("not a puzzle", Cause::NoPuzzle),
        ("https://example.com/", Cause::UnknownLink),
        ("Ah3gBgSiIDgiIZiQ", Cause::CutLink),
    ];
    for (line, cause) in bad_lines {
        let expected = [Ok(A.into()), Err((2, cause)), Ok(B.into())];
        assert_eq!(read(format!("{A}\n{line}\n{B}\n")), expected);
    }
    let (first, second) = (Err((2, Cause::Cells(80))), Err((3, Cause::Cells(79))));
    let found = read(format!("{A}\n{}\n{}\n{B}", &A[1..], &B[2..]));
    assert_eq!(found, [Ok(A.into()), first, second, Ok(B.into())]);
    assert_reads(&format!("{A}\n# harder\n{B}\n\nHardest\n{A}"), &[A, B, A]);
    assert_eq!(read(format!("Easy\n{A}\nHard\n{B}")), [Ok(A.into()), Ok(B.into())]);
}

#[test]
fn a_bad_grid_shifts_no_other() {
    let good = lines(B, "#########", "0");
    let short_row = lines(A, "#########", "0").replace("000045700", "00045700");
    let eight = rows(A, "#########", "0")[1..].join("\n");
    let expected = |line, cause| [Ok(B.to_owned()), Err((line, cause)), Ok(B.to_owned())];
    let cause = Cause::RowCells { row: 5, cells: 8 };
    assert_eq!(read(format!("{good}\n{short_row}\n{good}")), expected(14, cause));
    assert_eq!(read(format!("{good}\n\n{eight}\n\n{good}")), expected(11, Cause::Rows(8)));
    assert_eq!(
        read(format!("{good}\nGrid 2\n{eight}\nGrid 3\n{good}")),
        expected(11, Cause::Rows(8))
    );
    assert_eq!(read(format!("{good}\n{eight}\n{good}")), [Err((1, Cause::Rows(26)))]);
}

#[test]
fn a_solution_is_not_another_puzzle() {
    let (a, wrong) = (zeros(A), "123456789".repeat(9));
    for text in [
        format!("quizzes,solutions\n{a},{A_SOLVED}"),
        format!("solution;puzzle\n\"{A_SOLVED}\";\"{a}\""),
        format!("{a},{wrong}"),
        format!("{a},{}", &A_SOLVED[1..]),
        format!("{A}\n{A_SOLVED}"),
        format!("{A},\n{A_SOLVED},"),
        format!(
            "{}\n\nSolution:\n{}",
            lines(A, "#########", "."),
            lines(A_SOLVED, "#########", "")
        ),
    ] {
        assert_reads(&text, &[A]);
    }
    assert_reads(&[A, A_SOLVED].repeat(6).join("\n"), &[A; 6]);
    assert_reads(&[B, A_SOLVED, A].join("\n"), &[B, A_SOLVED, A]);
    assert_refuses(&format!("{},{A_SOLVED}", &a[1..]), Cause::Cells(80));
    assert_refuses(&format!("puzzle,solution\nTotal,{a}"), Cause::NoPuzzle);
    assert_refuses(&format!("puzzle,solution\n8E+80,{A_SOLVED}"), Cause::NoPuzzle);
}

#[test]
fn a_full_grid_is_not_lost_with_what_accompanies_it() {
    let full = format!("{{\"grid\": \"{A_SOLVED}\"}}");
    let mask = format!("{{\"mask\": \"{}\"}}", "1".repeat(81));
    let token_by_chance = "sWMcATqQvU3E6TTqQvUO4nBC5GNs";
    for after in [token_by_chance, &mask] {
        assert_reads(&format!("{full}\n{after}"), &[A_SOLVED]);
        assert_reads(&format!("{full}\n{after}\n{B}"), &[A_SOLVED, B]);
        assert_reads(&format!("{full}\n{after}\n{{\"puzzle\": \"{A}\"}}"), &[A]);
    }
}

#[test]
fn a_damaged_entry_under_a_heading_is_no_title() {
    for (id, bad) in [("", "3.00001E+79"), ("", "030000060000"), ("1,", "#VALUE!"), ("1,", "")] {
        let found = read(format!("My list\n{id}{A}\n{id}{bad}\n{id}{B}"));
        assert_eq!(found, [Ok(A.into()), Err((3, Cause::NoPuzzle)), Ok(B.into())], "{bad}");
    }
    let found = read(format!("puzzle\n8E+80\n{A}\n3.1E+79"));
    assert_eq!(found, [Err((2, Cause::NoPuzzle)), Ok(A.into()), Err((4, Cause::NoPuzzle))]);
}
