use std::path::Path;

use sudolink_formats::Cause;

use crate::{assert_reads, assert_refuses, read};

/// Each sample's bytes, and the grids or the error that it gives.
pub(crate) fn all() -> Vec<(Vec<u8>, &'static str)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data/inputs");
    let sample = |line: &'static str| {
        let mut fields = line.split('\t');
        (std::fs::read(folder.join(fields.next().unwrap())).unwrap(), fields.next().unwrap())
    };
    include_str!("../../../../tests/data/inputs.tsv").lines().map(sample).collect()
}

#[test]
fn every_sample_gives_its_grids_or_its_cause() {
    for (bytes, expected) in all() {
        // Workbooks are the command line's to read.
        if bytes.starts_with(b"PK") {
            continue;
        }
        let text = str::from_utf8(&bytes).unwrap().replace('\r', "");
        let text = text.trim_end_matches('\n');
        match expected.strip_prefix("ERROR:") {
            None if expected.starts_with("VARIANT:") => {
                let entry = sudolink_formats::read(text.as_bytes(), None).next().unwrap().unwrap();
                assert_eq!(format!("VARIANT:{}", entry.sudoku.rules().kinds()[0]), expected);
                assert_reads(text, &[entry.link().token().as_str()]);
            }
            None => assert_reads(text, &expected.split(',').collect::<Vec<_>>()),
            Some("empty") => assert_eq!(read(text), [Err((1, Cause::Empty))]),
            Some("80-cells") => assert_refuses(text, Cause::Cells(80)),
            Some("16x16") => assert_refuses(text, Cause::OtherSize { columns: 16, rows: 16 }),
            Some("blanks-lost") => assert_refuses(text, Cause::BlanksLost),
            Some("server-side-id") => assert_refuses(text, Cause::StoredId),
            Some(words) => {
                let [Err((1..=2, cause))] = &read(text)[..] else {
                    panic!("{:?}: {text}", read(text))
                };
                assert!(cause.to_string().contains(words), "{cause}: {text}");
            }
        }
    }
}
