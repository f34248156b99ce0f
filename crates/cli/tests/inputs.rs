//! How the program finds its input, and what `export` writes.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output};

const GRID: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/inputs");

/// The exit status, standard output and standard error of a run among the samples.
fn run_in_samples(arguments: &[impl AsRef<OsStr>]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudolink"));
    let Output { status, stdout, stderr } =
        command.args(arguments).current_dir(SAMPLES).output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_mistyped_option_is_named_wherever_it_stands() {
    let dashed = GRID.replace(['0', '8'], "-");
    for arguments in [["--detail", GRID], [GRID, "--detail"], ["--detail", "--json"]] {
        let (status, _, message) = run_in_samples(&["check", arguments[0], arguments[1]]);
        assert!(status == 2 && message.contains("'--detail' found"), "{message}");
        assert!(message.contains("'--details'"), "{message}");
    }
    let (_, _, message) = run_in_samples(&["check", &dashed, "--from", "nowhere"]);
    assert!(message.contains("'nowhere'"), "{message}");
}

#[test]
fn every_sample_file_is_decoded_or_refused() {
    for line in std::fs::read_to_string(Path::new(SAMPLES).with_extension("tsv")).unwrap().lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let (status, out, message) = run_in_samples(&["decode", fields[0]]);
        if fields[1].starts_with("ERROR") {
            let has_place =
                ["line 1: ", "line 2: ", "cell C1 "].iter().any(|it| message.contains(it));
            assert!(status == 2 && out.is_empty() && has_place, "{line}");
        } else if let Some(kind) = fields[1].strip_prefix("VARIANT:") {
            assert!(status == 2 && out.is_empty() && message.contains(kind), "{line}");
            assert!(run_in_samples(&["encode", fields[0]]).1.starts_with("v/"));
        } else {
            assert_eq!((status, out), (0, fields[1].replace(',', "\n") + "\n"), "{line}");
        }
    }
}

#[test]
fn warnings_go_to_standard_error_for_every_command() {
    for command in ["decode", "encode", "check", "solve", "export --as line"] {
        let arguments: Vec<&str> = command.split(' ').chain(["pencilmark_grid.txt"]).collect();
        let (status, out, message) = run_in_samples(&arguments);
        assert!(status == 0 && !out.contains("warning"), "{command}");
        assert!(message.contains("warning: line 2: this is a grid of candidates"), "{message}");
    }
}

#[test]
fn an_argument_is_a_puzzle_or_else_a_missing_file() {
    let dashes = format!("-{}", GRID[1..].replace('0', "-"));
    assert_eq!(run_in_samples(&["decode", &dashes]).1, format!("0{}\n", &GRID[1..]));
    for puzzle in ["---gBgSiIDgiIZiQlmdHZpgZ-WMcA", "Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA.txt"] {
        assert_eq!(run_in_samples(&["decode", puzzle]), (0, format!("{GRID}\n"), String::new()));
    }
    for name in ["puzzle", "2026.sdk", "a/b/c", "Sudoku_of_the_Day_12A.txt", "./12345", "問題.txt"]
    {
        let (status, _, message) = run_in_samples(&["decode", name]);
        assert!(status == 2 && message.contains(&format!("cannot open {name}")), "{message}");
    }
    assert!(run_in_samples(&["decode", "Sudoku_of_the_Day_12A"]).2.contains("no file is named"));
    assert!(run_in_samples(&["decode", &GRID[1..]]).2.contains("80 cells"));
    assert!(run_in_samples(&["decode", "1.3..2.41...23.1"]).2.contains("a 4x4 grid"));
    assert!(run_in_samples(&["decode", "sudokupad.app/abc123"]).2.contains("server"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(OsStr::from_bytes(b"r\xe4tsel.txt"));
    std::fs::write(&file, GRID).unwrap();
    assert_eq!(run_in_samples(&["decode".as_ref(), file.as_os_str()]).1, format!("{GRID}\n"));
}

#[test]
fn every_export_is_read_back() {
    let grids = run_in_samples(&["decode", "collection.sdm"]).1;
    for (form, start) in [
        ("line", ".28..14.9.1."),
        ("rows", ".28..14.9\n.1."),
        ("forum", "+-------+-------+-------+\n| . 2 8 | . . 1 | 4 . 9 |\n"),
        ("sudokupad", "https://sudokupad.app/scf028001409"),
        ("sudokuexchange", "https://sudokuexchange.com/play/?s=028"),
        ("sudokuwiki", "https://www.sudokuwiki.org/sudoku.htm?bd=028"),
        ("coach", "https://sudoku.coach/en/play/028"),
        ("puzzlink", "https://puzz.link/p?sudoku/9/9/g28h14g9"),
    ] {
        let written = run_in_samples(&["export", "collection.sdm", "--as", form]).1;
        assert!(written.starts_with(start), "{written}");
        assert_eq!(run_in_samples(&["decode", &written]), (0, grids.clone(), String::new()));
    }
}

#[test]
fn what_was_set_aside_is_summed_up_in_a_line() {
    let solved = run_in_samples(&["solve", GRID]).1.replace('\n', "") + "\n";
    let note = "sudolink: note: line 1: set aside as a puzzle's solution, with 2 more like it\n";
    let found = run_in_samples(&["decode", &format!("{GRID},{solved}").repeat(3)]);
    assert_eq!(found, (0, format!("{GRID}\n").repeat(3), note.to_owned()));
}

#[test]
fn from_settles_two_readings() {
    let sheet = format!(",,,,,,,,\n{},,,,,,,,\n", "1,,,,,,,,\n,2,,,,,,,\n".repeat(4));
    let first = format!("{}{}", "0".repeat(9), "100000000020000000".repeat(4));
    let (status, _, message) = run_in_samples(&["decode", &sheet]);
    assert!(status == 2 && message.contains(&first) && message.contains("--from"), "{message}");
    assert_eq!(run_in_samples(&["decode", "--from", "csv", &sheet]).1, format!("{first}\n"));
    assert!(run_in_samples(&["decode", "--from", "svg", GRID]).2.contains("possible values"));
}

#[test]
fn a_missing_files_escape_codes_do_not_reach_the_terminal() {
    let (status, _, message) = run_in_samples(&["decode", "a\x1b[2J\x07\u{9b}b.txt"]);
    assert!(status == 2 && message.contains(r"a\u{1b}[2J\u{7}\u{9b}b.txt"), "{message:?}");
}

/// Decodes a file with these bytes.
fn decode_bytes(bytes: &[u8]) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    run_in_samples(&[OsStr::new("decode"), file.path().as_os_str()])
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let rows: Vec<_> = (0..9).map(|row| &GRID[9 * row..][..9]).collect();
    let text = format!("Rätsel 七\r\n{}\r\n", rows.join("\r\n"));
    let marked = format!("\u{feff}{text}");
    let latin = [b"R\xe4tsel\n", GRID.as_bytes()].concat();
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect::<Vec<_>>());
    for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big, &latin] {
        assert_eq!(decode_bytes(bytes), (0, format!("{GRID}\n"), String::new()));
    }
    for unmarked in [&little[2..], &big[2..]] {
        let (status, output, message) = decode_bytes(unmarked);
        assert!(status == 2 && output.is_empty() && message.contains("UTF-16 with a BOM"));
    }
}

#[test]
fn a_pdf_is_named() {
    let (status, _, message) = decode_bytes(b"%PDF-1.7\n0000000015 00000 n\n");
    assert!(status == 2 && message.contains("this is a PDF"), "{message}");
}

#[test]
fn a_saved_game_gives_its_clues_and_its_position() {
    let clues = run_in_samples(&["decode", "opensudoku_v2.opensudoku"]).1;
    let facts = run_in_samples(&["check", "--json", "opensudoku_v2.opensudoku"]).1;
    let facts: serde_json::Value = serde_json::from_str(&facts).unwrap();
    assert_eq!(facts["grid"], clues.trim());
    assert_eq!(facts["entries"], format!("125064300{}", "0".repeat(72)));
    assert!(run_in_samples(&["encode", "opensudoku_v2.opensudoku"]).1.contains("/at/"));
    let (status, set, message) = run_in_samples(&["encode", "--set", "opensudoku_v2.opensudoku"]);
    assert!(status == 0 && !set.contains("/at/") && message.contains("position is left out"));
}
