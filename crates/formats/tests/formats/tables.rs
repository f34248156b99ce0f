use sudolink_formats::Cause;

use crate::*;

const CSV: &str = "#,#,#,#,#,#,#,#,#";

#[test]
fn spreadsheets() {
    for separator in [",", ";", "\t", ", "] {
        for grid in [A, HOLLOW, A_SOLVED] {
            for (cell, blank) in [("#", ""), ("#", "0"), ("\"#\"", ""), ("#", ".")] {
                assert_reads(&lines(grid, &[cell; 9].join(separator), blank), &[grid]);
            }
        }
    }
    let (sheet, empty) = (lines(A, CSV, ""), ",,,,,,,,");
    for text in [
        format!("sep=,\n{sheet}"),
        format!("\"Round 5, final\",14.3.2026,,,,,,,\n{empty}\n{sheet}\n{empty}\n{empty}"),
        format!("{sheet}{}", format!("\n{empty}").repeat(20)),
        format!("A,B,C,D,E,F,G,H,I\n{sheet}\nTotal,21,,,,,,,"),
        format!("1,2,3,4,5,6,7,8,9\n{sheet}"),
        format!(",1,2,3,4,5,6,7,8,9\n{}", lines(A, &format!("N,{CSV}"), "")),
        lines(A, &format!("{CSV},"), ""),
        lines(A, &format!(",{CSV}"), ""),
        lines(A, &format!("{CSV},,,,,,,"), ""),
        framed(A, "#,#,#,,#,#,#,,#,#,#", "", ",,,,,,,,,,", ""),
        lines(A, &CSV.replace('#', "#.0"), "0"),
        rows(A, CSV, "0").join(",\n"),
    ] {
        assert_reads(&text, &[A]);
    }
    let many = [A, B, A, B, A, B, A, B, A, B];
    assert_reads(&many.map(|grid| lines(grid, CSV, "")).join(&format!("\n{empty}\n")), &many);
}

#[test]
fn spreadsheets_that_leave_doubt() {
    let sheet = lines(A, CSV, "");
    assert_refuses(&sheet.replace("4,5", "45,5"), Cause::BadCell { row: 5, column: 5 });
    assert_refuses(&sheet.replace("4,5", "4,#N/A"), Cause::BadCell { row: 5, column: 6 });
    assert_refuses(&sheet.replace("4,5", "4"), Cause::RowCells { row: 5, cells: 8 });
    for sheet in [lines(HOLLOW, &format!(",{CSV}"), ""), lines(HOLLOW, CSV, "") + "\n,,,,,,,,"] {
        let [Err((_, cause @ Cause::Ambiguous(_)))] = &read(&sheet)[..] else { panic!("{sheet}") };
        assert_refuses(&sheet, cause.clone());
    }
}

#[test]
fn markdown_tables() {
    let row = "| # | # | # | # | # | # | # | # | # |";
    let rule = format!("|{}", ":-:|".repeat(9));
    for grid in [A, HOLLOW] {
        for blank in ["", " ", ".", "0"] {
            let rows = rows(grid, row, blank);
            assert_reads(&format!("{}\n{rule}\n{}", rows[0], rows[1..].join("\n")), &[grid]);
            for heading in ["123456789", "ABCDEFGHI", "         "] {
                let heading = &crate::rows(&heading.repeat(9), row, "")[0];
                assert_reads(&format!("{heading}\n{rule}\n{}", rows.join("\n")), &[grid]);
            }
        }
        let heading = "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |";
        for label in ["| **N** ", "| L ", "| rN "] {
            let body = lines(grid, &format!("{label}{row}"), "");
            assert_reads(&format!("{heading}\n|---{rule}\n{body}"), &[grid]);
        }
    }
}

#[test]
fn lists_in_json_and_python() {
    let nested = |grid, blank, between| {
        format!("[{}]", rows(grid, "[#, #, #, #, #, #, #, #, #]", blank).join(between))
    };
    let (a, b, solved) = (nested(A, "0", ","), nested(B, "null", ","), nested(A_SOLVED, "", ","));
    for text in [
        nested(A, "None", ",\n "),
        nested(A, "0", ", /* a row */\n"),
        format!("{a}\n\"times\": [\n{}]", "120,\n".repeat(9)),
        format!("[{a}, [[{}[1,2,3,4,5,6,7,8,9]]]]", "[1,2,3,4,5,6,7,8,9],".repeat(8)),
        format!("[{a}, {}]", a.replace(|c| ('2'..='9').contains(&c), "1")),
        nested(A, "\"\"", ", "),
        nested(A, "'.'", ",  # a row\n"),
        format!(
            "board = [\n  {},\n]\nsolve(board, 9)",
            rows(A, "[#,#,#,#,#,#,#,#,#,]", "0").join(",\n")
        ),
        format!("int g[9][9] = {};", a.replace('[', "{").replace(']', "}")),
        a.replace('[', "(").replace(']', ")"),
        a.replace('[', "[\n").replace(", ", ",\n").replace(']', "\n]"),
        format!("array({})", nested(A, "0", "\n ").replace(',', "")),
        lines(A, "[#, #, #, #, #, #, #, #, #]", "0"),
        format!("[{}]", rows(A, CSV, "0").join(",\n")),
        format!("[{}]", rows(A, CSV, "0").join(",")),
        format!("[{}]", rows(A, "\"#########\"", ".").join(",")),
        format!("[\n{}\n]", rows(A, "  '#########',", "0").join("\n")),
        format!(
            r#"{{"id": 7, "size": [9, 9], "name": "a [b] #1", "grid": {a}, "t": [1,2,3,4,5],}}"#
        ),
        format!(r#"{{"order": [1,2,3,4,5,6,7,8,9], "puzzle": {a}, "solution": {solved}}}"#),
        format!(r#"{{"solution": {solved}, "puzzle": {a}}}"#),
        format!(r#"{{"solution": "{A_SOLVED}", "puzzle": {a}}}"#),
        format!("{{\n \"solution\": \"{A_SOLVED}\",\n \"puzzle\": \"{A}\"\n}}"),
    ] {
        assert_reads(&text, &[A]);
    }
    assert_reads(&format!("[{a},{b}]"), &[A, B]);
    assert_reads(&format!("{{\"p\":{a}}}\n{{\"p\":{b}}}"), &[A, B]);
    assert_reads(&format!("[\n\"{A}\",\n\"{B}\"\n]"), &[A, B]);
    assert_reads(&solved, &[A_SOLVED]);
    assert_refuses(&a.replace("4, 5", "4"), Cause::RowCells { row: 5, cells: 8 });
    assert_refuses(&a.replace("4, 5", "4, -1"), Cause::BadCell { row: 5, column: 6 });
    assert_refuses(&a.replace("[8, 0, 0, 0, 0, 0, 0, 0, 0],", ""), Cause::Rows(8));
    let small = "[[1,0,0,4],[0,4,1,0],[2,0,0,7],[0,3,2,0]]";
    assert_refuses(small, Cause::SmallRow { size: size(4), row: 3 });
}

#[test]
fn opensudoku_gives_its_games_alone() {
    let (a, b) = (zeros(A), zeros(B));
    let xml = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku version=\"2\">\n<description>{b}</description>\n\
         <!-- <game data=\"{b}\"/> -->\n<game created=\"1773481260000\"\n data='{a}' note=\"{b}\"/>\n\
         <game data=\"{A_SOLVED}\"></game>\n</opensudoku>"
    );
    assert_reads(&xml, &[A, A_SOLVED]);
    assert_reads(&xml.replace('\n', ""), &[A, A_SOLVED]);
    assert_reads(&format!("<game data=\"{a}\"/>"), &[A]);
    assert_refuses(
        &format!("<opensudoku><game data=\"{}\"/></opensudoku>", &a[1..]),
        Cause::Cells(80),
    );
}

#[test]
fn cells_that_are_objects_may_have_last_commas_and_nan() {
    let object = |cell: char| format!(r#"{{"value": {cell}, }},"#).replace('.', "NaN");
    assert_reads(&format!("[{}\n]", B.chars().map(object).collect::<String>()), &[B]);
}

#[test]
fn rows_may_have_words_or_bullets_before_them() {
    let cells = "#, #, #, #, #, #, #, #, #";
    for (before, after) in [("  - [", "]"), ("vec![", "],"), ("new int[] {", "},"), ("c(", "),")] {
        assert_reads(&lines(B, &format!("{before}{cells}{after}"), "0"), &[B]);
    }
    let options = lines(B, &format!("[{}],", cells.replace('#', "Some(#)")), "0");
    assert_reads(&options.replace("Some(0)", "None"), &[B]);
    assert_reads(&lines(B, "- # # # # # # # # #", "."), &[B]);
    assert_reads(&lines(B, &"#.000000000000000000e+00 ".repeat(9), "0"), &[B]);
    assert_reads(&rows(B, &format!("| #{}", " || #".repeat(8)), " ").join("\n|-\n"), &[B]);
}

#[test]
fn labels_do_not_stand_in_for_a_lost_row_or_column() {
    let eight = rows(B, "#,#,#,#,#,#,#,#,#", "0")[1..].join("\n");
    assert_refuses(&format!("1,2,3,4,5,6,7,8,9\n{eight}"), Cause::Rows(8));
    let narrow = rows(B, "N # # # # # # # # #", ".").into_iter().map(|row| row[..17].to_owned());
    assert_refuses(&narrow.collect::<Vec<_>>().join("\n"), Cause::RowCells { row: 1, cells: 8 });
}
