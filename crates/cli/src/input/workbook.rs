//! Turns an `.xlsx` workbook into the text that copying its sheets would give.

use std::io::{self, Cursor, Read, Write};

use anyhow::{Context, Result, ensure};
use calamine::{DataRef, Reader, Xlsx};

use crate::status::complain;

/// This limit applies to the file, to its unpacked size and to the resulting text.
const MAX_BYTES: usize = 64 << 20;
/// This many empty rows or columns around the filled cells may still belong to a grid.
const MARGIN: u32 = 2;

/// A cell's row and column, and its text.
type Cell = ((u32, u32), String);

/// The sheets one under another, with tabs between the cells.
pub(super) fn text(input: impl Read) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    within_limit(file.len())?;
    let advice = "this is a packed file, but no whole .xlsx workbook; save it as .xlsx or CSV";
    within_limit(unpacked_size(&file).context(advice)?)?;
    let mut workbook = Xlsx::new(Cursor::new(file)).context(advice)?;
    let (mut text, mut has_rounded) = (Vec::new(), false);
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|it| it.typ == calamine::SheetType::WorkSheet) {
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).context(advice)?;
        let (mut cells, mut size) = (Vec::new(), 0);
        while let Some(cell) = reader.next_cell().context(advice)? {
            has_rounded |= is_rounded(cell.get_value());
            let value = shown(cell.get_value());
            size += value.len() + size_of::<Cell>();
            within_limit(size)?;
            cells.push((cell.get_position(), value));
        }
        write_sheet(cells, &mut text)?;
    }
    if has_rounded {
        complain("warning: a sheet keeps only 15 digits of a number; store a puzzle as text");
    }
    Ok(text)
}

fn within_limit(size: usize) -> Result<()> {
    let limit = MAX_BYTES >> 20;
    ensure!(
        size <= MAX_BYTES,
        "the workbook holds more than the limit of {limit} MB; save it as CSV"
    );
    Ok(())
}

/// Measures by unpacking, since an archive can declare false sizes.
fn unpacked_size(file: &[u8]) -> Result<usize> {
    let (mut archive, mut size) = (zip::ZipArchive::new(Cursor::new(file))?, 0);
    for index in 0..archive.len() {
        let room = (MAX_BYTES + 1 - size) as u64;
        size += io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())? as usize;
    }
    Ok(size)
}

/// A puzzle typed as a number has lost all but its first digits, and must not pass for one.
fn is_rounded(value: &DataRef) -> bool {
    matches!(value, DataRef::Float(number) if number.abs() >= 1e15)
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if !is_rounded(value) => number.to_string(),
        DataRef::String(text) => text.replace(char::is_control, " "),
        DataRef::SharedString(text) => text.replace(char::is_control, " "),
        _ => "other".to_owned(),
    }
}

/// Leading empty rows are written too, so that line numbers in errors match the first sheet's rows.
fn write_sheet(mut cells: Vec<Cell>, text: &mut Vec<u8>) -> Result<()> {
    let filled = || cells.iter().filter(|(_, value)| !value.is_empty()).map(|(place, _)| *place);
    let last = |of: fn((u32, u32)) -> u32| {
        let used = cells.iter().map(|(place, _)| of(*place)).max()?;
        Some(used.min(filled().map(of).max()?.saturating_add(MARGIN)))
    };
    let (Some(bottom), Some(right)) = (last(|it| it.0), last(|it| it.1)) else { return Ok(()) };
    let left = filled().map(|it| it.1).min().unwrap_or(0).saturating_sub(MARGIN);
    if !text.is_empty() {
        writeln!(text, "Next sheet:")?;
    }
    cells.sort_by_key(|(place, _)| *place);
    for row in 0..=bottom {
        for column in left..=right {
            if let Ok(at) = cells.binary_search_by_key(&(row, column), |(place, _)| *place) {
                text.extend(cells[at].1.bytes());
            }
            text.push(if column == right { b'\n' } else { b'\t' });
            within_limit(text.len())?;
        }
    }
    Ok(())
}
