//! CSV, TSV, Markdown, JSON, XML, HTML and LaTeX: any bytes are read, and a grid in each form reads back.
#![no_main]

use sudolink_fuzz::reader::{assert_reads_as, read_checked};
use sudolink_fuzz::{grid, without_conflicts};
use sudolink_grid::{Cell, Grid};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_checked(bytes);

    let Some(&form) = bytes.get(81) else { return };
    let grid = without_conflicts(&grid(bytes));
    // A table with next to nothing in it is not told from decoration.
    if grid.clue_count() < 17 {
        return;
    }
    let text = match form % 13 {
        0 => table(&grid, "", ",", "\n"),
        1 => table(&grid, "0", ";", "\r\n"),
        2 => table(&grid, "", "\t", "\n"),
        3 => format!("\"{}\"", table(&grid, "", "\",\"", "\"\n\"")),
        4 => format!("| {} |", table(&grid, " ", " | ", " |\n| ")),
        5 => format!("[[{}]]", table(&grid, "0", ", ", "],\n [")),
        6 => format!(r#"{{"id":7,"grid":[[{}]]}}"#, table(&grid, "null", ",", "],[")),
        7 => format!("<table><tr><td>{}</table>", table(&grid, "&nbsp;", "<td>", "\n<tr><td>")),
        8 => format!("\\setrow {{{}}}", table(&grid, " ", "}{", "}\n\\setrow {")),
        9 => format!("{} \\\\", table(&grid, "", " & ", " \\\\ \\hline\n")),
        10 if grid.clue_count() < 80 => format!("m = [{}];", table(&grid, "NaN", " ", ";\n")),
        11 => format!(
            r#"[[{{"value":{}}}]]"#,
            table(&grid, "0", r#"},{"value":"#, r#"}],[{"value":"#)
        ),
        _ => format!(r#"<opensudoku><game data="{grid}"/></opensudoku>"#),
    };
    assert_reads_as(&text, &grid);
});

fn table(grid: &Grid, blank: &str, between_cells: &str, between_rows: &str) -> String {
    let text = |cell| grid[cell].map_or(blank.to_owned(), |digit| digit.to_string());
    let cells: Vec<String> = Cell::all().map(text).collect();
    cells.chunks(9).map(|row| row.join(between_cells)).collect::<Vec<_>>().join(between_rows)
}
