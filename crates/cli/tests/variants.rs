//! What each command does with a variant.

use std::process::Command;

const KILLER: &str =
    "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";
const SIX: &str = "..31.5....4...2..66..5...2....5.16..";
/// A diagonal sudoku with one clue.
const OPEN: &str = "3x3x:1zzzb";

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_sudolink")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_variant_keeps_its_rules_through_its_links() {
    let (status, token, message) = run(&["encode", KILLER]);
    assert!(status == 0 && token.starts_with("v/") && message.is_empty());
    let exported = run(&["export", "--as", "sudokupad", KILLER]).1;
    for input in [&token, &exported] {
        assert_eq!(run(&["encode", "--short", input.trim()]).1, token);
    }
    assert_eq!(run(&["check", "--forum", KILLER]).1, format!("{} unique\n", token.trim()));
    let (status, _, message) = run(&["check", &token[..token.len() - 3]]);
    assert!(status == 2 && message.contains("cut short"), "{message}");
}

#[test]
fn solve_prints_a_line_for_each_row() {
    let rows = "243165\n165243\n352416\n614532\n426351\n531624\n".to_owned();
    assert_eq!(run(&["solve", SIX]), (0, rows, String::new()));
    assert!(run(&["solve", "--exact", OPEN]).1.starts_with("123456789\n456789123\n"));
}

#[test]
fn a_faulty_variant_gets_no_repair() {
    assert_eq!(run(&["check", OPEN]), (1, "multiple\n".to_owned(), String::new()));
    assert!(!run(&["check", "--json", "--repair", OPEN]).1.contains("repair"));
}

#[test]
fn a_form_that_cannot_hold_the_rules_refuses() {
    let forms = "line rows forum candidates sudokuexchange sudokuwiki coach puzzlink".split(' ');
    for arguments in
        forms.map(|it| vec!["export", "--as", it, KILLER]).chain([vec!["decode", KILLER]])
    {
        let (status, out, message) = run(&arguments);
        assert!(status == 2 && out.is_empty(), "{arguments:?}");
        assert!(message.contains("killer") && message.contains("--as sudokupad"), "{message}");
    }
    assert_eq!(run(&["decode", SIX]).0, 2);
    assert_eq!(run(&["export", "--as", "line", SIX]).1.trim(), SIX);
}

#[test]
fn a_position_has_the_variant_s_number_of_cells() {
    let (entries, notes) = (format!("2{}", "0".repeat(35)), format!(",46{}", ",".repeat(34)));
    let link = run(&["encode", SIX, "--entries", &entries, "--notes", &notes]).1;
    let facts = run(&["check", "--json", link.trim()]).1;
    assert!(facts.contains(&entries) && facts.contains(&notes), "{facts}");
    let (status, _, message) = run(&["encode", OPEN, "--entries", &entries]);
    assert!(status == 2 && message.contains("has 36 cells"), "{message}");
}

#[test]
fn exact_goes_on_where_the_limit_stops() {
    let link = include_str!("../../../tests/data/undecided.txt").trim();
    for (arguments, verdict) in
        [(&["check", link][..], "undecided\n"), (&["check", "--exact", link], "none\n")]
    {
        let (status, output, _) = run(arguments);
        assert_eq!((status, &*output), (1, verdict));
    }
}
