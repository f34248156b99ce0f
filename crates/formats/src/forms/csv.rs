//! CSV and TSV, with a row a line, or all 81 fields on one.
//!
//! - The separator is `;`, a tab or `,`: the first of these that a line has three times.
//! - A row of separators alone is an empty row, or else a spacer.
//! - Titles, headings, labels and empty margins are taken off as in any table.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{Question, source, table};
use crate::found::Found;
use crate::stack;

const SEPARATORS: [u8; 3] = [b';', b'\t', b','];

pub(super) fn find(question: &Question) -> Vec<Found> {
    // A reader takes longer to build than a grid to read.
    let mut readers = SEPARATORS.map(|separator| (separator, None));
    stack::find(question, &mut |text| {
        let count = |separator: u8| text.bytes().filter(|&byte| byte == separator).count();
        let (separator, reader) =
            readers.iter_mut().find(|(separator, _)| count(*separator) >= 3)?;
        let reader =
            reader.get_or_insert_with(|| ReaderBuilder::new().delimiter(*separator).build());
        let text =
            Some(source::uncommented(text)).filter(|text| !text.contains(['|', '[', '{']))?;
        table::row(fields(reader, text).iter().map(String::as_str), 0)
    })
}

fn fields(reader: &mut Reader, text: &str) -> Vec<String> {
    let (mut input, mut field) = (text.as_bytes(), vec![0; text.len() + 1]);
    let (mut fields, mut length) = (Vec::new(), 0);
    reader.reset();
    loop {
        let (result, read, written) = reader.read_field(input, &mut field[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(String::from_utf8_lossy(&field[..std::mem::take(&mut length)]).into());
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}
