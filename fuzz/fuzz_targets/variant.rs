//! A variant's token. Few inputs pass its checksum, so each is also read as packed rules.
#![no_main]

use sudolink_formats::OtherSite;
use sudolink_fuzz::look;
use sudolink_fuzz::reader::read_checked;
use sudolink_link::{Link, Look, Token};
use sudolink_variant::{Budget, Sudoku, Verdict};

const WORK: u64 = Budget::REQUEST / 1000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = String::from_utf8_lossy(bytes);
    let text = format!("v/{body}");
    let look_of_text = Look::of_damaged_token(&text);
    if let Ok(token) = text.parse::<Token>() {
        assert_eq!((token.as_str(), token.look()), (&*text, look_of_text));
    }
    let Ok(sudoku) = Sudoku::unpack(&body) else { return };
    let rules = sudoku.rules();
    rules.drawing();
    for clause in rules.clauses() {
        rules.cells_of(clause);
    }
    match sudoku.verdict_within(&mut Budget::new(WORK)) {
        Verdict::Unique(solution) => assert!(rules.is_solved_by(solution.grid())),
        Verdict::Multiple(a, b) => {
            assert!(a != b && rules.is_solved_by(&a) && rules.is_solved_by(&b))
        }
        Verdict::None | Verdict::Conflict(_) | Verdict::Undecided => {}
    }
    let link = Link::of(&sudoku, look(bytes.len() as u8));
    assert_eq!(link.token().as_str().parse().as_ref(), Ok(link.token()));
    for text in [link.to_string(), OtherSite::SudokuPad.url(&link).unwrap()] {
        let read = read_checked(text.as_bytes()).into_iter().map(|it| it.map(|it| it.sudoku));
        assert_eq!(read.collect::<Vec<_>>(), [Ok(sudoku.clone())], "{text}");
    }
});
