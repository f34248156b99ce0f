//! Plain 4x4, 6x6 and 8x8 grids, and the pieces of a 9x9 that look like them.

use sudolink_formats::{CompanionKind, Form, framed_rows};
use sudolink_grid::CellSet;

use crate::*;

const FOUR: &str = ".1....2..3....3.";
const SIX: &str = "..31.5....4...2..66..5...2....5.16..";
const SIX_SOLVED: &str = "243165165243352416614532426351531624";
const EIGHT: &str = ".4.....71.8.634....7.2..3.1....54....6.8..2.7....648.5.15.....7.";

fn token(cells: &str) -> String {
    token_of(Layout::boxes(size(cells.len().isqrt())), Vec::new(), cells)
}

/// Each row's cells, as `blank` and digits with `between` them, in place of the pattern's `#`.
fn written(cells: &str, pattern: &str, between: &str, blank: &str) -> Vec<String> {
    let symbols: Vec<_> = cells.chars().map(|it| it.to_string().replace('.', blank)).collect();
    symbols
        .chunks(cells.len().isqrt())
        .map(|row| pattern.replace('#', &row.join(between)))
        .collect()
}

#[test]
fn every_usual_form_gives_the_same_sudoku() {
    for cells in [FOUR, SIX, EIGHT] {
        let (token, size) = (token(cells), cells.len().isqrt());
        let lines = |pattern, between, blank| written(cells, pattern, between, blank).join("\n");
        let list = |pattern, between, blank| written(cells, pattern, between, blank).join(", ");
        let head = format!("{}|\n{}|", "|   ".repeat(size), "|---".repeat(size));
        let sudoku = token.parse::<sudolink_link::Token>().unwrap().sudoku().clone();
        for text in [
            cells.to_owned(),
            zeros(cells),
            format!("17 {cells} easy"),
            written(cells, "#", "", ".").join(" "),
            lines("#", "", "."),
            lines("#", "", "0"),
            lines("#", " ", "-"),
            lines("#", " ", "_"),
            lines("#", ",", ""),
            lines("#", ";", "0"),
            format!("Sunday{0}\n{0}\n{1}\n{0}", ",".repeat(size - 1), lines("#", ",", "")),
            lines("#", "\t", ""),
            lines("\"#\"", "\",\"", ""),
            lines("// #", " ", "."),
            framed_rows(&sudoku).unwrap(),
            framed_rows(&sudoku).unwrap().replace('.', " "),
            format!("{head}\n{}", lines("| # |", " | ", " ")),
            format!("<table>{}</table>", lines("<tr><td>#</td></tr>", "</td><td>", "")),
            format!("[{}]", list("#", ", ", "0")),
            format!("[{}]", list("[#]", ",", "null")),
            format!("[{}]", list("\"#\"", "", ".")),
            format!("grid = [\n{}\n]", lines("    [#],", ", ", "-1")),
            format!("{{\"id\": 7, \"puzzle\": [\n{}]}}", list("[\n#\n]", ",\n", "0")),
        ] {
            assert_reads(&text, &[&token]);
        }
    }
}

#[test]
fn a_frame_shows_whether_the_boxes_stand() {
    let turned: String = (0..36).map(|at| SIX.as_bytes()[at % 6 * 6 + at / 6] as char).collect();
    let boxes = (0..6).map(|at| CellSet::from_bits(0o003_003_003 << (at / 3 * 27 + at % 3 * 2)));
    let layout = Layout::new(size(6), &boxes.collect::<Vec<_>>()).unwrap();
    let row = |row: &String| format!("{}|{}|{}", &row[..2], &row[2..4], &row[4..]);
    let rows: Vec<_> = written(&turned, "#", "", ".").iter().map(row).collect();
    let token = token_of(layout, Vec::new(), &turned);
    assert_reads(&rows.join("\n"), &[&token]);
    assert_reads(
        &format!("{}\n--+--+--\n{}", rows[..3].join("\n"), rows[3..].join("\n")),
        &[&token],
    );
}

#[test]
fn several_stand_among_classics_and_keep_their_solutions() {
    let (four, six) = (token(FOUR), token(SIX));
    let rows = |cells| written(cells, "#", "", ".").join("\n");
    assert_reads(&format!("{A}\n{SIX}\n{FOUR}\n{B}"), &[A, &six, &four, B]);
    assert_reads(&format!("{}\n\n{}\n{}", rows(FOUR), rows(SIX), rows(SIX)), &[&four, &six, &six]);
    for text in [format!("{SIX},{SIX_SOLVED}"), format!("{}\n\n{}", rows(SIX), rows(SIX_SOLVED))] {
        assert_reads(&text, &[&six]);
        let entry = sudolink_formats::read(text.as_bytes(), None).next().unwrap().unwrap();
        assert_eq!(entry.companions()[0].kind, CompanionKind::Solution);
    }
    let damaged = format!("{}\n\n{}", rows(SIX), &rows(SIX)[7..]);
    assert!(matches!(read(damaged)[..], [Ok(_), Err(_)]));
    assert_eq!(read(format!("{}\n\n", rows(SIX)).repeat(9000)), vec![Ok(six); 9000]);
}

#[test]
fn a_record_with_rules_of_its_own_is_refused() {
    let text = format!(r#"{{"puzzle": "{SIX}", "cages": [{{"sum": 3}}]}}"#);
    assert_refuses(&text, Cause::Variant);
}

#[test]
fn no_piece_of_a_classic_is_passed_off() {
    let table = include_str!("../../../../tests/data/ratings.tsv").lines();
    for grid in table.filter_map(|line| line.get(..81)).filter(|it| !it.starts_with('#')) {
        let rows: Vec<_> = (0..8).map(|row| &grid[9 * row..][..8]).collect();
        for text in [&grid[..64], &grid[..36], &grid[..16], &rows.join("\n")] {
            assert!(read(text).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn an_improper_line_is_ambiguous_until_its_form_is_named() {
    let open = SIX.replacen("31", "..", 1);
    assert_refuses(&open, Cause::SmallOrCut(size(6)));
    assert_reads(&written(&open, "#", "", ".").join("\n"), &[&token(&open)]);
    let named = sudolink_formats::read(open.as_bytes(), Some(Form::Small)).next().unwrap();
    assert_eq!(named.unwrap().link().to_string(), token(&open));
}

#[test]
fn a_slip_in_typed_rows_is_told_by_its_row() {
    for cells in [FOUR, SIX] {
        let (rows, size) = (written(cells, "#", "", "."), size(cells.len().isqrt()));
        for at in 0..size.get() {
            let row = &rows[at];
            let slips = [row[1..].to_owned(), format!("{row}."), row.replacen('.', "7", 1)];
            for slip in slips.into_iter().chain([row.replacen('.', "O", 1)]) {
                let mut typed = rows.clone();
                typed[at] = slip;
                let (text, cause) = (typed.join("\n"), Cause::SmallRow { size, row: at + 1 });
                assert_eq!(read(&text), [Err((1, cause))], "{text}");
            }
        }
    }
    let five = written(SIX, "#", "", ".")[1..].join("\n");
    assert_refuses(&five, Cause::SmallOrCut(size(6)));
}
