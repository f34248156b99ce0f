//! What holds for the input reader, whatever the form.

use sudolink_formats::{Entry, Form, ReadError, read};
use sudolink_grid::Grid;

/// A byte of each of Unicode's line ends, in UTF-8 and in UTF-16.
const LINE_ENDS: &[u8] = b"\n\x0b\x0c\r\x85\xa8\xa9\x28\x29";

/// Reads `input`, and asserts what every result must satisfy.
pub fn read_checked(input: &[u8]) -> Vec<Result<Entry, ReadError>> {
    let results: Vec<_> = read(input, None).collect();
    assert!(!results.is_empty(), "neither a grid nor a cause");
    let lines = 1..=input.iter().filter(|byte| LINE_ENDS.contains(byte)).count() + 1;
    for result in &results {
        match result {
            Ok(entry) => {
                assert!(lines.contains(&entry.line), "{result:?}");
                assert_eq!(entry.link().sudoku(), &entry.sudoku);
            }
            Err(error) => assert!(lines.contains(&error.line), "{error}"),
        }
    }
    let form = Form::ALL[input.len() % Form::ALL.len()];
    assert!(read(input, Some(form)).count() > 0, "neither a grid nor a cause as {form:?}");
    results
}

/// Asserts that `text` gives `grid` and nothing else.
pub fn assert_reads_as(text: &str, grid: &Grid) {
    let grids: Vec<_> =
        read(text.as_bytes(), None).map(|result| result.map(|it| it.sudoku)).collect();
    assert_eq!(grids, [Ok(grid.into())], "from\n{text}");
}
