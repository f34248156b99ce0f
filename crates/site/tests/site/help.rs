//! Hints, checks and positions.

use std::collections::HashSet;

use sudolink_grid::{Cell, Digit, Grid};
use sudolink_link::{Language, Position};
use sudolink_rater::Effort;
use sudolink_site::Explanation;

use crate::*;

fn at(grid: &str, entries: &Grid) -> String {
    format!("{}/at/{}", path(grid), Position::new(&grid.parse().unwrap(), entries))
}

/// The first puzzle of each rating.
pub(crate) fn rated_puzzles() -> impl Iterator<Item = &'static str> {
    let mut seen = HashSet::new();
    let lines = include_str!("../../../../tests/data/ratings.tsv").lines();
    lines.filter(move |line| seen.insert(&line[82..])).map(|line| &line[..81])
}

#[test]
fn hints_lead_to_the_solution() {
    for grid in rated_puzzles().step_by(6) {
        let mut entries = Grid::EMPTY;
        loop {
            let hint = json(&format!("{}/hint.json", at(grid, &entries)));
            assert_eq!(hint["mistakes"], serde_json::json!([]));
            if hint["solved"] == true {
                break;
            }
            let steps = hint["steps"].as_array().unwrap();
            assert!(steps.iter().all(|step| step["focus"][0].is_string()), "{grid}");
            let (next, placed) = (&hint["goal"], &steps.last().unwrap()["placement"]);
            assert!(hint["reveal"].is_null() && (placed.is_null() || placed == next), "{grid}");
            let cell = Cell::all().find(|cell| next["cell"] == cell.to_string()).unwrap();
            assert_eq!(entries[cell], None);
            entries[cell] = Digit::new(next["digit"].as_u64().unwrap() as u8);
        }
    }
}

#[test]
fn a_check_names_the_wrong_cells_and_no_digit() {
    let check = json(&format!("{}/at/1d9zz/check.json", path(HARD)));
    assert_eq!(check, serde_json::json!({ "mistakes": ["r1c2"], "lost": [], "solved": false }));
    assert_eq!(get(&format!("{}/at/zzg/hint.json", path(MULTIPLE))).status(), 404);
}

#[test]
fn no_sentence_has_a_gap() {
    for (turn, grid) in rated_puzzles().enumerate() {
        let language = Language::ALL[turn % Language::ALL.len()];
        let token = Token::unp(&grid.parse().unwrap(), Look::default());
        let words = Explanation::new(token.into(), language, Effort::Limited).to_string();
        for line in words.lines().skip(1).map(str::trim) {
            let gaps = ["  ", " ,", " .", "{", "、、", "：。"];
            assert!(!gaps.iter().any(|gap| line.contains(gap)), "{language}: {line}");
        }
    }
}

#[test]
fn uniqueness_steps_name_what_decides_them() {
    let words = |token: &str| {
        Explanation::new(token.parse::<Token>().unwrap().into(), Language::English, Effort::Limited)
            .to_string()
    };
    assert!(
        words("SAAQQhpRpossUsIQT_UpJkecOaWKxaPI")
            .contains("so these digits also need r8c7. Remove 5 from r8c7.")
    );
    assert!(
        words("SAAgRYBAEXCbYwE6B0S9kLKAjgFSYG")
            .contains("In box 1, the digit 3 fits only in r2c1 and r3c1")
    );
}

#[test]
fn a_position_has_a_page_and_a_card_of_its_own() {
    let position = format!("{}/at/e9zz", path(HARD));
    let page = text(&position);
    assert_eq!(tag(&page, "og:url"), format!("{ORIGIN}{position}"));
    assert!(tag(&page, "og:description").starts_with("1 of 58"));
    assert!(page.contains(r#"<td class="sent">9</td>"#));
    let card = get(&image_path(&position));
    assert_eq!(card.body(), get(&format!("{position}.png")).body());
    assert_ne!(card.body(), get(&format!("{}.png", path(HARD))).body());
    assert!(text(&position[..position.len() - 1]).contains("looks cut short"));
}

#[test]
fn an_improper_grid_has_no_solution_page() {
    for view in ["/solution", "/steps"] {
        assert_eq!(header(&get(&(path(MULTIPLE) + view)), "location"), path(MULTIPLE));
    }
}
