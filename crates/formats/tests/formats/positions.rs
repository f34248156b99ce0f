//! Grids of candidates keep their removals, and positions go to the sites that can hold them.

use sudolink_formats::{OtherSite, candidate_grid, read};
use sudolink_grid::{Cell, Digit, Grid, Notes};
use sudolink_link::{Link, Look};

const HARD: &str =
    "400000000000051302000400700803000000040080000000507009000000100005609074000100096";

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

/// The plain candidates, less 1 in r1c2.
fn thinned(entries: &str) -> Link {
    let link = Link::new(&HARD.parse().unwrap(), Look::default());
    let link = link.with_entries(&format!("{entries:0<81}").parse().unwrap());
    let mut notes = Notes::plain(&link.position().unwrap().board());
    notes[cell(1)].remove(Digit::new(1).unwrap());
    link.with_notes(&notes)
}

fn only_link(text: &str) -> Link {
    let [entry] = &read(text.as_bytes(), None).collect::<Vec<_>>()[..] else { panic!("{text}") };
    entry.as_ref().unwrap().link()
}

fn words(link: &Link) -> Vec<String> {
    let word = |cell: Cell| match (link.sudoku().classic().unwrap()[cell], link.entries()[cell]) {
        (Some(clue), _) => clue.to_string(),
        (_, Some(entry)) => format!("u{entry}"),
        _ => link.notes()[cell].iter().map(Digit::to_char).collect(),
    };
    Cell::all().map(word).collect()
}

#[test]
fn every_form_of_candidates_keeps_its_removals() {
    let link = thinned("");
    let words = words(&link);
    let slots = |word: &String| -> String {
        ('1'..='9').map(|digit| if word.contains(digit) { digit } else { '.' }).collect()
    };
    let slots: String = words.iter().map(slots).collect();
    let forum = candidate_grid(link.position().unwrap());
    let forms = [
        forum.replace('\n', "\r\n"),
        forum.replace(&words[1], &format!("*{}", words[1])),
        forum,
        words.join(" "),
        format!("{}\n{}", &slots[..405], &slots[405..]),
        slots,
        format!(":0000:x:{}:112::", HARD.replace('0', ".")),
    ];
    for text in forms {
        assert_eq!(only_link(&text), link, "{text}");
    }
}

#[test]
fn a_players_digits_and_the_credits_come_with_the_removals() {
    let link = thinned("002");
    let rows: Vec<_> = words(&link).chunks(9).map(|row| row.join(" ")).collect();
    assert_eq!(only_link(&rows.join("\n")), link);
    assert_eq!(only_link(&format!(":0000:x:40+2{}:112::", &HARD[3..])), link);
    let credited = only_link(&format!("#AAnn\n{}", rows.join("\n")));
    assert_eq!((credited.caption().author(), credited.position()), (Some("Ann"), link.position()));
}

#[test]
fn plain_candidates_are_no_position() {
    let link = thinned("").with_notes(&Notes::EMPTY);
    assert_eq!(only_link(&candidate_grid(link.position().unwrap())), link.without_position());
}

#[test]
fn sudokuwiki_gets_entries_and_candidates() {
    let url = OtherSite::SudokuWiki.url(&thinned("002")).unwrap();
    // A clue 4; the candidates 3 5 6 7 8 9, which are 500 + 18; an entry 2, which is 2 + 9.
    assert!(url.contains("?bd=S9B04ee0b"), "{url}");
    assert_eq!(only_link(&url).sudoku().classic().unwrap(), &HARD.parse::<Grid>().unwrap());
}

#[test]
fn sudoku_coach_gets_entries_and_notes() {
    let url = OtherSite::SudokuCoach.url(&thinned("002")).unwrap();
    let packed = url.split_once("SCv7_32_").unwrap().1.to_uppercase();
    let bytes = data_encoding::BASE32HEX_NOPAD.decode(packed.as_bytes()).unwrap();
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap();
    let state: serde_json::Value = serde_json::from_slice(&json).unwrap();
    assert!(state["userDigits"].as_str().unwrap().starts_with("0020"));
    assert!(state["userCellCandidates"].as_str().unwrap().starts_with("0-1000-0-"));
    assert_eq!(only_link(&url).sudoku().classic().unwrap(), &HARD.parse::<Grid>().unwrap());
}
