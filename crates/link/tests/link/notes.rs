//! Positions with notes.

use proptest::prelude::*;
use sudolink_grid::{Cell, Digit, DigitSet, Grid, Notes};
use sudolink_link::{Link, Look, Position, PositionError, Route, View};

/// Seventeen clues, the fewest that a proper puzzle has.
const SPARSE: &str =
    "000000010400000000020000000000050407008000300001090000300400200050100000000806000";

fn sparse() -> Link {
    Link::new(&SPARSE.parse().unwrap(), Look::default())
}

proptest! {
    #[test]
    fn any_marks_read_back_and_every_cut_is_noticed(
        dice in prop::collection::vec((0..30_u8, 0..512_u16), 81),
        is_plain: bool,
    ) {
        let link = sparse().with_entries(&Grid::from_fn(|cell| Digit::new(dice[cell.index()].0)));
        let plain = Notes::plain(&link.position().unwrap().board());
        let link = link.with_notes(&Notes::from_fn(|cell| {
            DigitSet::from_bits(dice[cell.index()].1) & if is_plain { plain[cell] } else { DigitSet::ALL }
        }));
        for view in [View::Page, View::Card, View::Print] {
            let route: Route = link.route(view).to_string().parse().unwrap();
            prop_assert_eq!(route, Route::Link(link.clone(), view));
        }
        let text = link.position().unwrap().to_string();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        for end in 0..text.len() {
            prop_assert_eq!(Position::parse(link.sudoku().classic().unwrap(), &text[..end]), Err(PositionError::TooShort));
        }
        prop_assert_eq!(Position::parse(link.sudoku().classic().unwrap(), &(text + "a")), Err(PositionError::TooLong));
    }
}

#[test]
fn the_longest_position_of_a_proper_puzzle_has_120_characters_after_the_token() {
    let open: Vec<_> =
        Cell::all().filter(|&cell| sparse().sudoku().classic().unwrap()[cell].is_none()).collect();
    let length = |every: usize| {
        let mut entries = Grid::EMPTY;
        open.iter().skip(1).step_by(every).for_each(|&cell| entries[cell] = Digit::new(1));
        let link = sparse().with_entries(&entries).with_notes(&Notes::from_fn(|_| DigitSet::ALL));
        link.to_string().len() - sparse().to_string().len()
    };
    let longest = (1..=64).map(length).max().unwrap();
    assert!((110..=120).contains(&longest), "{longest}");
}

#[test]
fn a_number_too_large_for_its_bits_is_refused() {
    let link = sparse().with_notes(&Notes::plain(sparse().sudoku().classic().unwrap()));
    let mut text = link.position().unwrap().to_string();
    text.replace_range(4..5, "z");
    assert_eq!(Position::parse(link.sudoku().classic().unwrap(), &text), Err(PositionError::Notes));
}
