//! CSV and TSV, with a row a line, or all 81 fields on one.
//!
//! - The separator is `;`, a tab or `,`: the first of these that a line has three times.
//! - A row of separators alone is an empty row, or else a spacer.
//! - Titles, headings, labels and empty margins are taken off as in any table.

use csv_core::ReaderBuilder;

use super::{Input, source, table};
use crate::found::Found;
use crate::stack;

const SEPARATORS: [u8; 3] = [b';', b'\t', b','];

pub(super) fn find(input: &Input) -> Vec<Found> {
    // Readers are built lazily and reused, because building one costs more than reading a grid.
    let mut readers = SEPARATORS.map(|separator| (separator, None));
    stack::find(input, &mut |text| {
        let count = |separator: u8| text.bytes().filter(|&byte| byte == separator).count();
        let (separator, reader) =
            readers.iter_mut().find(|(separator, _)| count(*separator) >= 3)?;
        let reader =
            reader.get_or_insert_with(|| ReaderBuilder::new().delimiter(*separator).build());
        let text =
            Some(source::uncommented(text)).filter(|text| !text.contains(['|', '[', '{']))?;
        // These buffers suffice: unquoting never lengthens a field, and each field but the last
        // uses a separator.
        let (mut bytes, mut ends) = (vec![0; text.len() + 1], vec![0; text.len() + 2]);
        reader.reset();
        let (_, _, written, count) =
            reader.read_record(text.as_bytes(), &mut bytes, &mut ends[1..]);
        let last = reader.read_record(&[], &mut bytes[written..], &mut ends[1 + count..]).3;
        let fields = str::from_utf8(&bytes).ok()?;
        table::row(ends[..=count + last].windows(2).map(|it| &fields[it[0]..it[1]]), 0)
    })
}
