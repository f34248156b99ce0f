use sudolink_formats::{Cause, Warning};

use crate::*;

const BARRED: &str = "| # # # | # # # | # # # |";
const BORDER: &str = "+-------+-------+-------+";

#[test]
fn rows_with_any_border_and_any_blank() {
    let styles = [
        ("#########", "", ""),
        ("#########", "---------", ""),
        ("#########", "---------", "---------"),
        ("### ### ###", "", ""),
        ("# # # # # # # # #", "- - - - - - - - -", ""),
        ("  # # #  # # #  # # #  ", "", ""),
        ("###|###|###", "---+---+---", ""),
        ("###|###|###", "---|---|---", ""),
        ("###!###!###", "---!---!---", ""),
        ("|###|###|###|", "|---+---+---|", "*-----------*"),
        (" # # # | # # # | # # #", "-------|-------|-------", ""),
        ("# # # | # # # | # # #", "- - - + - - - + - - -", ""),
        (BARRED, BORDER, BORDER),
        (BARRED, ":-------+-------+-------:", ".-------.-------.-------."),
        (BARRED, "-------------------------", "-------------------------"),
        (BARRED, ".........................", "........................."),
        (BARRED, "*************************", "*************************"),
        ("|| # # # || # # # || # # # ||", "=====", "====="),
        ("║ # # # │ # # # │ # # # ║", "╟───────┼───────┼───────╢", "╔═══════╗"),
        ("| # # # | # # # | # # # | <- look here", BORDER, BORDER),
    ];
    for (pattern, inner, outer) in styles {
        for blank in [".", "0", "-", "*", "_", "x"] {
            for grid in [A, HOLLOW, A_SOLVED] {
                assert_reads(&framed(grid, pattern, blank, inner, outer), &[grid]);
            }
        }
    }
    let stars = "* * * * * * * * * * * * *";
    assert_reads(&framed(HOLLOW, "* # # # * # # # * # # # *", ".", stars, stars), &[HOLLOW]);
    assert_reads(&rows(A, "#########", ".").join("\n\n"), &[A]);
    assert_reads(&lines(A, "#########", ".").replace("...", "…"), &[A]);
    for grid in [".".repeat(81), "123456789".repeat(9)] {
        assert_reads(&lines(&grid, "#########", "0"), &[&grid]);
        assert_reads(&lines(&grid, "#########", "."), &[&grid]);
        assert_reads(&framed(&grid, BARRED, ".", BORDER, BORDER), &[&grid]);
    }
}

#[test]
fn column_headings_and_row_labels() {
    let headings = [
        "",
        "123456789\n",
        "    1 2 3   4 5 6   7 8 9\n",
        "  A B C  D E F  G H I\n",
        "c1 c2 c3 c4 c5 c6 c7 c8 c9\n",
        "  | 1 2 3 | 4 5 6 | 7 8 9 |\n",
    ];
    for heading in headings {
        for label in ["", "N ", "L ", "rN ", "RN: ", "N. ", "N) ", "Row N: "] {
            for grid in [A, HOLLOW] {
                let body = framed(grid, &format!("{label}{BARRED}"), ".", BORDER, BORDER);
                assert_reads(&format!("{heading}{body}"), &[grid]);
                let body = lines(grid, &format!("{label}# # # # # # # # #"), ".");
                assert_reads(&format!("{heading}{body}"), &[grid]);
            }
        }
    }
    assert_reads(&lines(A, "N | # # # | # # # | # # # | N", "0"), &[A]);
    assert_reads(&lines(A, "### ### ### L", "."), &[A]);
}

#[test]
fn titles_of_digits_are_no_rows() {
    for title in ["20260314", "1987.3.24", "202603141", "14.03.2026", "123456789", "........"] {
        let grid = lines(A, "#########", if title == "202603141" { "." } else { "0" });
        assert_reads(&format!("{title}\n{grid}"), &[A]);
    }
    let eight = rows(A, "#########", ".")[..8].join("\n");
    for title in ["2026.3.14", "1999.3.14", "202603141"] {
        assert_eq!(read(format!("{title}\n{eight}"))[0].as_ref().unwrap_err().1, Cause::Rows(8));
    }
    let eight = rows(A, BARRED, ".")[..8].join("\n");
    assert_refuses(&format!("1 2 3 4 5 6 7 8 9\n{eight}"), Cause::Rows(8));
}

#[test]
fn each_row_has_its_length_checked() {
    let mut uneven = rows(A, "#########", "0");
    uneven[2].pop();
    uneven[6].push('0');
    assert_refuses(&uneven.join("\n"), Cause::RowCells { row: 3, cells: 8 });
    assert_eq!(read(format!("Title\n{}", uneven.join("\n")))[0].as_ref().unwrap_err().0, 4);
    let forum = framed(A, BARRED, ".", BORDER, BORDER);
    assert_refuses(&forum.replace("4 5 |", "4 5 . |"), Cause::RowCells { row: 5, cells: 10 });
    assert_refuses(&forum.replace("4 5 |", "4 s |"), Cause::BadCell { row: 5, column: 6 });
    assert_refuses(&rows(A, BARRED, ".")[1..].join("\n"), Cause::Rows(8));
    assert_refuses(&format!("{}\n..4......", lines(A, "#########", ".")), Cause::Rows(10));
    assert_refuses(&["1 . . . 4"; 5].join("\n"), Cause::SizeInForm(size(5)));
    assert_refuses(&["1.3|.9."; 6].join("\n"), Cause::SmallOrCut(size(6)));
    let sixteen = ["1 . 10 . . 16 . . 2 . . 11 . . . 9"; 16].join("\n");
    assert_refuses(&sixteen, Cause::OtherSize { columns: 16, rows: 16 });
}

#[test]
fn spaces_are_blanks_where_position_shows_them() {
    let patterns = [
        BARRED,
        "│###│###│###│",
        "|# # #|# # #|# # #|",
        "| #  #  # | #  #  # | #  #  # |",
        "L ┃ # # # ┃ # # # ┃ # # # ┃",
        " # # # | # # # | # # # ",
        "# # # | # # # | # # #",
        "║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║",
        "|#|#|#|#|#|#|#|#|#|",
    ];
    for grid in [A, HOLLOW] {
        for pattern in patterns {
            let text = framed(grid, pattern, " ", "──┼──", "──┬──");
            assert_reads(&text, &[grid]);
            assert_reads(&text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), &[grid]);
        }
        assert_reads(&rows(grid, patterns[7], " ").join("\n╟───┼───╢\n"), &[grid]);
        assert_reads(&format!("  1 2 3   4 5 6   7 8 9\n{}", lines(grid, BARRED, " ")), &[grid]);
    }
    assert_reads(&lines(A, "#########", "\u{3000}"), &[A]);
    assert_reads(&lines(A, "# # # # # # # # #", " "), &[A]);
}

#[test]
fn collapsed_spaces_are_refused() {
    let collapse = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let one_a_box = "1..2..3...4..5..6...7..8..9".repeat(3);
    for grid in [A, B, &one_a_box] {
        for pattern in [BARRED, "# # # | # # # | # # #", "# # # # # # # # #"] {
            let rows: Vec<_> = rows(grid, pattern, " ").iter().map(|row| collapse(row)).collect();
            assert_refuses(&rows.join("\n"), Cause::BlanksLost);
        }
    }
}

#[test]
fn candidates_and_the_players_digits_are_no_clues() {
    let grid = |words: &[String]| {
        let row =
            |row: &[String]| row.chunks(3).map(|b| b.join("   ")).collect::<Vec<_>>().join(" | ");
        words.chunks(9).map(|words| format!("| {} |", row(words))).collect::<Vec<_>>().join("\n")
    };
    let mut words = candidates(A);
    (words[0], words[1], words[2], words[3]) =
        ("*8".into(), "#12".into(), "12*".into(), "* 45".into());
    assert_reads(&grid(&words), &[A]);
    assert_eq!(warning(&grid(&words)), Some(Warning::Candidates));

    let mut words = candidates(A);
    (words[1], words[80]) = ("u1".into(), "u2".into());
    let sdx = words.chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    assert_reads(&sdx, &[A]);
    assert_eq!(warning(&sdx), None);

    // Simple Sudoku's clipboard, with and without progress.
    let ss = |grid: &str| framed(grid, " |###|###|###|", ".", " |---+---+---|", " *-----------*");
    for state in [A, &A.replacen("8..", "812", 1)] {
        let text = format!("{}\n\n\n{}\n\n \n{}", ss(A), ss(state), grid(&candidates(state)));
        assert_reads(&text, &[A]);
        assert_reads(&format!("{text}\n\n{}", ss(B)), &[A, B]);
    }
}

#[test]
fn a_saved_game_gives_its_puzzle() {
    let [puzzle, state] = [A, &A.replacen("8..", "812", 1)].map(|g| lines(g, "#########", "."));
    assert_reads(&format!("#AAnn 2\n#C {A_SOLVED}\n#Uhttps://sudokupad.app/abc\n{puzzle}"), &[A]);
    assert_reads(&format!("#AAnn\n{puzzle}\n{state}"), &[A]);
    assert_reads(&format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n1,2,,3"), &[A]);
    assert_reads(&format!("[Puzzle]\n{puzzle}\n[State]\n{puzzle}\n[Puzzle]\n{B}"), &[A, B]);
}
