//! Variant tokens: the vectors of docs/developing/variant-links.md, the golden links, and damage.

use proptest::prelude::*;
use sudolink_grid::{Cell, CellSet, Digit, Grid, Notes};
use sudolink_link::*;
use sudolink_variant::rule::{Cage, Thermometer};
use sudolink_variant::{ALPHABET, Layout, Rules, Size, Sudoku, UnpackError};

use crate::{config, looks};

const PAGE: &str = include_str!("../../../../docs/developing/variant-links.md");
const GOLDEN: &str = include_str!("../../../../tests/data/golden-variants.tsv");

fn block(name: &str) -> impl DoubleEndedIterator<Item = Vec<&'static str>> {
    let (_, rest) = PAGE.split_once(&format!("```{name}\n")).unwrap();
    rest.split_once("\n```").unwrap().0.lines().map(|line| line.split_whitespace().collect())
}

fn golden() -> impl Iterator<Item = (Link, Vec<&'static str>)> {
    GOLDEN.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (fields[1].parse::<Route>().unwrap().link().unwrap().clone(), fields)
    })
}

fn named(name: &str) -> Link {
    golden().find(|(_, fields)| fields[0] == name).unwrap().0
}

fn base_62(mut number: u128) -> String {
    let mut text = String::new();
    while number > 0 {
        text.insert(0, ALPHABET[(number % 62) as usize].into());
        number /= 62;
    }
    text
}

/// A token with a right check, whatever it holds.
fn checked(text: &str) -> Result<Token, TokenError> {
    let check = base_62(u128::from(crc32fast::hash(text.as_bytes())) % 62_u128.pow(4));
    format!("v/{text}{check:0>4}").parse()
}

#[test]
fn the_documented_example_is_read_and_written() {
    let cell = |row, column| Cell::at(row, column).unwrap();
    let cage = Cage { cells: [cell(0, 1), cell(0, 2)].into_iter().collect(), sum: Some(5) };
    let rules = vec![Thermometer(vec![cell(3, 0), cell(3, 1)]).into(), cage.into()];
    let size = Size::new(4).unwrap();
    let rules = Rules::new(Layout::boxes(size), rules).unwrap();
    let sudoku = Sudoku::new(rules, &size.read("1000000000000000").unwrap()).unwrap();

    let add = |number: u128, line: Vec<&str>| {
        number * line[1].parse::<u128>().unwrap() + line[0].parse::<u128>().unwrap()
    };
    let number = block("choices").rev().fold(0, add);
    assert!(PAGE.contains(&format!("The number is {number}.")));
    assert_eq!(sudoku.packed(), Some(&*base_62(number)));
    for line in block("variant-tokens") {
        let (language, theme, font) =
            (line[1].parse().unwrap(), line[2].parse().unwrap(), line[3].parse().unwrap());
        let token = Token::of(&sudoku, Look { language, theme, font });
        assert_eq!(token.as_str(), line[0]);
        assert_eq!(line[0].parse(), Ok(token));
    }
}

#[test]
fn golden_links_open() {
    for (link, fields) in golden() {
        let [name, path, kinds, clues, solution] = fields[..] else { panic!("{fields:?}") };
        let sudoku = link.sudoku();
        let names: Vec<_> = sudoku.rules().kinds().iter().map(|it| it.name()).collect();
        assert_eq!([names.join(","), sudoku.clues_text()], [kinds, clues], "{name}");
        assert_eq!(sudoku.verdict().solution(), sudoku.size().read(solution).as_ref(), "{name}");
        // Saved games are found by the packed text, so writing must not change either.
        assert_eq!(format!("/{}", Link::of(sudoku, Look::default())), path);
        assert_eq!(link.classic(), None);
    }
}

#[test]
fn a_link_that_was_cut_or_changed_opens_no_puzzle() {
    for (link, _) in golden() {
        let path = format!("/{link}");
        let opens = |path: &str| path.parse::<Route>().is_ok() || Route::repair(path).is_some();
        for at in 3..path.len() {
            assert!(!opens(&path[..at]), "{}", &path[..at]);
            assert!(!opens(&[&path[..at], &path[at + 1..]].concat()), "{path} without {at}");
            for other in ["0", "a", "Z"].into_iter().filter(|it| !path[at..].starts_with(it)) {
                assert!(!opens(&[&path[..at], other, &path[at + 1..]].concat()), "{path} at {at}");
            }
        }
        assert_eq!(Route::repair(&format!("{path}).")), Some(link.route(View::Page)));
    }
}

#[test]
fn a_cut_link_still_tells_its_language() {
    let link = named("killer").with_look(Language::Korean.into());
    assert_eq!(Look::of_damaged_token(&link.to_string()[..20]), link.look());
}

#[test]
fn what_a_later_release_may_write_is_named_as_such() {
    let packed = |choices: &[(u128, u128)]| {
        base_62(choices.iter().rev().fold(0, |number, (index, count)| number * count + index))
    };
    let (size_12, tag_21) = (packed(&[(1, 2), (12, 32)]), packed(&[(0, 8), (21, 32)]));
    for text in [format!("A{size_12}"), format!("A{tag_21}"), "Zzz1".to_owned()] {
        assert_eq!(checked(&text), Err(UnpackError::Later.into()), "{text}");
    }
    assert_eq!(checked("A0"), Err(UnpackError::Damaged.into()), "a classic has no such token");
    assert_eq!(checked(&"A".repeat(2000)), Err(UnpackError::Damaged.into()));
}

#[test]
fn a_caption_a_position_and_a_time_travel_with_a_variant() {
    let link = named("small-killer").with_caption(Caption::new("Sunday", "Ann").unwrap());
    let mut entries = link.sudoku().size().read(&format!("{:0<36}", "15")).unwrap();
    let mut notes = Notes::EMPTY;
    notes[Cell::at(5, 5).unwrap()] = link.sudoku().size().digits();
    // What the grid has no room for is left out.
    entries[Cell::at(8, 8).unwrap()] = Digit::new(1);
    entries[Cell::at(1, 0).unwrap()] = Digit::new(7);
    assert!(link.with_entries(&entries).to_string().ends_with("/at/15zh"));
    for link in [link.with_marks(&entries, &notes), link.with_score(Score::new(75, 1).unwrap())] {
        for route in Route::samples(std::slice::from_ref(&link)) {
            assert_eq!(route.to_string().parse(), Ok(route));
        }
        assert_eq!([link.to_short(), link.to_unp()], [link.clone(), link]);
    }
    assert_eq!(Position::parse_of(link.sudoku(), "7zi"), Err(PositionError::Character('7')));
}

#[test]
fn a_position_is_finished_only_by_the_variants_own_rules() {
    for (link, fields) in golden().filter(|(link, _)| !link.sudoku().rules().list().is_empty()) {
        let size = link.sudoku().size();
        let is_finished = |grid: &Grid| link.with_entries(grid).position().unwrap().is_finished();
        assert!(is_finished(&size.read(fields[4]).unwrap()), "{}", fields[0]);
    }
    let (killer, fields) = golden().find(|(_, fields)| fields[0] == "small-killer").unwrap();
    let relabelled = fields[4].replace('1', "x").replace('6', "1").replace('x', "6");
    let entries = killer.sudoku().size().read(&relabelled).unwrap();
    assert!(!killer.with_entries(&entries).position().unwrap().is_finished());
}

#[test]
fn a_set_mixes_kinds_and_keeps_the_rest_of_a_damaged_one() {
    let links = [named("killer"), Link::new(&Grid::EMPTY, Look::default()), named("4x4")];
    let set = PuzzleSet::of_links(&links).unwrap();
    assert_eq!(format!("/{set}").parse(), Ok(set.route(SetView::Page)));
    let rest = PuzzleSet::of_links(&links[..2]).unwrap().route(SetView::Page);
    let path = format!("/{set}");
    assert_eq!(path[..path.len() - 1].parse::<Route>(), Err(RouteError::PartOfSet(rest.into())));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_text_with_a_right_check_is_refused_or_reads_back(text in "A[0-9A-Za-z]{1,90}", look in looks()) {
        if let Ok(token) = checked(&text) {
            let again = token.with_look(look);
            prop_assert_eq!(again.as_str().parse::<Token>().map(|it| (it.sudoku().clone(), it.look())), Ok((token.sudoku().clone(), look)));
        }
    }

    #[test]
    fn any_cages_read_back(size in 4..=9usize, owners in prop::collection::vec(0..40u8, 81), has_overlap: bool) {
        let size = Size::new(size).unwrap();
        let group = |owner| size.cells().iter().filter(|it| owners[it.index()] == owner).take(size.get()).collect();
        let mut groups: Vec<CellSet> = (0..36).map(group).collect();
        groups.extend(size.rows().next().filter(|_| has_overlap));
        let cages = groups.into_iter().filter(|it| !it.is_empty()).map(|cells| Cage { cells, sum: None }.into());
        let sudoku = Sudoku::new(Rules::new(Layout::boxes(size), cages.collect()).unwrap(), &Grid::EMPTY).unwrap();
        let read: Token = Token::of(&sudoku, Look::default()).as_str().parse().unwrap();
        prop_assert_eq!(read.sudoku().rules(), sudoku.rules());
    }
}
