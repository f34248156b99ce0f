//! A time to beat.

use sudolink_link::Score;

use crate::*;

fn timed(link: &Link, seconds: u32, hints: u32) -> String {
    format!("/{}", link.with_score(Score::new(seconds, hints).unwrap()))
}

#[test]
fn page_preview_and_facts_carry_the_time_and_the_hints() {
    for (seconds, hints, mark) in
        [(754, 2, "12:34 · 2 hints"), (59, 1, "0:59 · 1 hint"), (3723, 0, "1:02:03 · No hints")]
    {
        let path = timed(&captioned("Mine", ""), seconds, hints);
        let page = text(&path);
        assert_eq!(
            tag(&page, "og:title"),
            format!("Sudoku · Hard 3.6 · Time to beat: {mark} · “Mine”")
        );
        assert!(between(&page, "id=\"mark\"", "</p>").ends_with(mark));
        assert_eq!(tag(&page, "robots"), "noindex");
        let facts = json(&format!("{path}.json"));
        assert_eq!(
            facts["time_to_beat"],
            serde_json::json!({ "seconds": seconds, "hints": hints })
        );
    }
}

#[test]
fn the_card_changes_with_the_score_and_the_board_does_not() {
    let paths =
        [path(HARD), timed(&hard(), 754, 2), timed(&hard(), 755, 2), timed(&hard(), 754, 0)];
    let mut cards = paths.each_ref().map(|path| get(&image_path(path)).into_body()).to_vec();
    cards.dedup();
    assert_eq!(cards.len(), 4);
    let board = |path: &String| between(&text(path), "<table", "</table>").to_owned();
    assert_eq!(board(&paths[1]), board(&paths[0]));
}

#[test]
fn a_time_that_was_cut_is_never_read_as_another() {
    let whole = timed(&hard(), 754, 12);
    for length in path(HARD).len() + "/beat/7".len()..whole.len() {
        assert_eq!(get(&whole[..length]).status(), 404);
        assert!(text(&whole[..length]).contains(&format!("href=\"{}\"", path(HARD))));
    }
}

#[test]
fn a_grid_that_is_no_puzzle_has_no_time_to_beat() {
    let link = Link::new(&MULTIPLE.parse().unwrap(), Look::default());
    assert!(!text(&timed(&link, 754, 2)).contains("Time to beat"));
    assert_eq!(get(&(timed(&link, 754, 2) + ".png")).body(), get(&format!("/{link}.png")).body());
}
