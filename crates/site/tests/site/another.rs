//! Generated puzzles: after another, and by level.

use std::collections::HashSet;

use sudolink_link::{Font, Language, Route, Score, Theme};

use crate::*;

fn link_at(path: &str) -> Link {
    path.parse::<Route>().unwrap().link().unwrap().clone()
}

#[test]
fn each_level_leads_to_itself_and_its_neighbours() {
    for (rank, level) in LEVELS.iter().enumerate() {
        let start = location(&format!("/new?level={level}"));
        let reached = ["/easier", "/next", "/harder"].map(|way| location(&format!("{start}{way}")));
        let wanted = [rank.saturating_sub(1), rank, (rank + 1).min(5)].map(|rank| LEVELS[rank]);
        assert_eq!(reached.each_ref().map(|path| level_of(path)), wanted);
        assert!(!reached.contains(&start));
        let page = text(&start);
        assert_eq!([page.contains("/easier#"), page.contains("/harder#")], [rank > 0, rank < 5]);
    }
}

#[test]
fn the_next_puzzle_keeps_the_look_and_the_format_and_nothing_else() {
    let look = Look { language: Language::Korean, theme: Theme::Paper, font: Font::Hand };
    let link = captioned("Mine", "Ann").with_look(look).to_short();
    let next = link_at(&location(&format!("/{}/next", link.token())));
    assert_eq!(next, Token::short(next.sudoku().classic().unwrap(), look).into());
    for fuller in [at(&link), link.with_score(Score::new(5, 0).unwrap())] {
        assert_eq!(link_at(&location(&format!("/{fuller}/next"))), next);
    }
}

#[test]
fn going_on_does_not_come_round_again() {
    let (mut seen, mut here) = (HashSet::new(), path(HARD));
    for _ in 0..40 {
        here = location(&format!("{here}/next"));
        assert!(seen.insert(here.clone()));
    }
}

#[test]
fn a_grid_that_is_no_puzzle_leads_to_its_own_page() {
    for grid in [MULTIPLE, NONE, CONFLICT] {
        for view in ["/next", "/harder", "/solution.png", "/solution.svg"] {
            assert_eq!(location(&format!("{}{view}", path(grid))), path(grid));
        }
    }
}

#[test]
fn a_new_puzzle_follows_from_its_seed_or_else_from_the_time() {
    let later = site().at(time(12 * 3600) + Duration::from_millis(1));
    let then = |path| header(&get_of(&later, path), "location").to_owned();
    assert_ne!(then("/new?level=hard"), location("/new?level=hard"));
    assert_eq!(then("/new?level=hard&seed=a"), location("/new?level=hard&seed=a"));
    assert_ne!(then("/new?level=hard&seed=a"), then("/new?level=hard&seed=b"));
    assert_eq!(header(&get("/new?level=hard"), "cache-control"), "no-store");
}

#[test]
fn a_wish_that_cannot_be_met_says_why_and_keeps_the_title() {
    let long = "x".repeat(61);
    for (query, title, words) in [
        ("level=fiendish&count=6", "Mine", "Difficulty: there is no such choice"),
        ("level=easy&count=25", "Mine", "1 to 24 puzzles"),
        ("level=easy&count=0", "Mine", "1 to 24 puzzles"),
        ("level=easy&count=six", "Mine", "1 to 24 puzzles"),
        ("level=easy&count=6", &long, "has 61 characters"),
    ] {
        let path = format!("/new?{query}&title={title}");
        let page = text(&path);
        assert_eq!(get(&path).status(), 422);
        assert!(page.contains(words) && page.contains(&format!("value=\"{title}\"")), "{query}");
    }
}

#[test]
fn a_solutions_image_is_the_board_with_its_answers_written_in() {
    let solution = json(&format!("{}/solution.json", path(HARD)))["solution"].clone();
    let solved = hard().with_entries(&solution.as_str().unwrap().parse().unwrap());
    for (view, same) in [("/solution.svg", ".svg"), ("/solution.png", "/board.png")] {
        assert_eq!(
            get(&format!("/{}{view}", hard())).body(),
            get(&format!("/{solved}{same}")).body()
        );
    }
    assert_ne!(text(&format!("/{solved}.svg")), text(&format!("/{}.svg", hard())));
}
