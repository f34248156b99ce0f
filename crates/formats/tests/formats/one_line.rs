use sudolink_formats::{Cause, Warning};

use crate::*;

#[test]
fn any_blank_and_any_81_cells() {
    for blank in ["0", ".", "*", "x", "X", "_", "-", "□", "．", "０"] {
        assert_reads(&A.replace('.', blank), &[A]);
        assert_reads(&HOLLOW.replace('.', blank), &[HOLLOW]);
    }
    for grid in [A_SOLVED, &"0".repeat(81), &".".repeat(81), &"9".repeat(81)] {
        assert_reads(grid, &[grid]);
    }
    assert_eq!(read("_".repeat(81)), [Ok(".".repeat(81))]);
    assert_reads(&A.replace("...", "…"), &[A]);
}

#[test]
fn ids_ratings_and_comments_stand_around_it() {
    let patterns = [
        "17 @",
        "@ 11.9/11.9/2.6",
        "@;10.7;Arto;2012",
        "@#hard",
        "id=7,@,2.3",
        "\"@\"",
        "`@`",
        "(@)",
        "Puzzle:@",
        "@\t21\t2026.3.14",
        "12345678901234567890 @",
        "これ@です",
        "@ // 81 cells",
        "- @",
        "9be1c07a44d09be1c07a44d09be1c07a44d01234 @",
        "Sudoku_of_the_Day_120 @",
        "#1 @",
        "#A1 @",
        "3F2504E0-4F89-11D3-9A0C-0305E82C3301 @",
        "| 1 | @ | hard |",
        "**@**",
        "Ann's: @ (hard",
    ];
    for pattern in patterns {
        assert_reads(&pattern.replace('@', A), &[A]);
        assert_reads(&pattern.replace('@', &zeros(B)), &[B]);
    }
    assert_reads(&format!("Try {}.", zeros(A)), &[A]);
    assert_reads(&format!("{A} or {B}"), &[A, B]);
    assert_reads(&format!("{}\n{A}\n{0}", "-".repeat(81)), &[A]);
}

#[test]
fn groups_of_cells() {
    for separator in [" ", "/", "|", ",", " | "] {
        assert_reads(&rows(A, "#########", ".").join(separator), &[A]);
    }
    assert_reads(&format!("Day 3: {} (2.3)", rows(A, "### ### ###", "0").join(" ")), &[A]);
    assert_reads(&rows(A, "# # # # # # # # #", ".").join(" "), &[A]);
    assert_reads(&rows(HOLLOW, "#,#,#,#,#,#,#,#,#", "").join(","), &[HOLLOW]);
    assert_reads(&format!("{} {}", &A[..72], &A[72..]), &[A]);
    assert_reads(&candidates(A).join(" "), &[A]);
}

#[test]
fn a_wrong_count_is_never_made_up() {
    assert_refuses(&A[..80], Cause::Cells(80));
    assert_refuses(&format!("{A}."), Cause::Cells(82));
    assert_refuses(&format!("7 {}", &A[..80]), Cause::Cells(80));
    assert_refuses(&format!("{} 2.3", &A[..78]), Cause::Cells(78));
    assert_refuses(&format!("Try {}.", &zeros(A)[..80]), Cause::Cells(80));
    assert_refuses(&zeros(A)[..40], Cause::Cells(40));
    assert_refuses(&A[..72], Cause::Cells(72));
    assert_refuses(&A.replacen('6', "b", 1), Cause::BadCell { row: 2, column: 4 });
    assert_refuses(&"1.A.G..4".repeat(32), Cause::OtherSize { columns: 16, rows: 16 });
    assert_eq!(read("Nothing here, 12 or 13"), [Err((1, Cause::NoPuzzle))]);
    assert_eq!(read("\u{feff} \n\n"), [Err((1, Cause::Empty))]);
}

#[test]
fn the_numbers_beside_a_long_list_make_no_grid() {
    let link = "https://sudoku.example/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
    for pattern in ["#\t1.2\t1.2\t1.2", "# 7.2", "#,3", "101 #", "4;#;2.5;1", "# 1 2 3 4 5 6 7 8 9"]
    {
        for (puzzle, count) in [(A, 5), (A, 9), (&zeros(A), 27), (A, 81), (link, 41)] {
            let list = vec![pattern.replace('#', puzzle); count].join("\n");
            assert_eq!(read(&list), vec![Ok(A.to_owned()); count], "{list}");
        }
    }
}

#[test]
fn mail_wraps_it() {
    for grid in [A, &zeros(B), HOLLOW] {
        for width in [27, 40, 60, 64, 70, 72, 76, 78, 80] {
            let pieces: Vec<_> =
                grid.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            assert_reads(&pieces.join("\n"), &[grid]);
            assert_reads(&format!("{}\n{0}", pieces.join("=\n")), &[grid, grid]);
        }
    }
    assert_reads(&format!("Here it is: {}\n{} ED=10.7", &A[..60], &A[60..]), &[A]);
    assert_refuses(&format!("{}\n{}", &A[..72], &A[73..]), Cause::Cells(80));
}

#[test]
fn hodoku_marks_what_is_no_clue() {
    let placed = A.replacen("8..", "8+1+2", 1);
    assert_reads(&format!(":0000:x:{placed}:311 412::"), &[A]);
    assert_reads(&format!(":0901-1:57:{placed}::512:"), &[A]);
    assert_refuses(&format!(":0000:x:{}:::", &placed[1..]), Cause::Cells(80));
}

#[test]
fn slots_for_candidates_are_no_collection() {
    let slots = |word: &String| -> String {
        ('1'..='9').map(|digit| if word.contains(digit) { digit } else { '.' }).collect()
    };
    let text: String = candidates(A).iter().map(slots).collect();
    assert_reads(&text, &[A]);
    assert_reads(&zeros(&text), &[A]);
    assert_eq!(warning(&text), Some(Warning::Candidates));
    let wrapped: Vec<_> = text.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    assert_reads(&wrapped.join("\n"), &[A]);
    let nine = [A, B, A, B, A, B, A, B, A];
    assert_reads(&nine.join("\n"), &nine);
    assert_refuses(&nine.concat(), Cause::Cells(729));
}
