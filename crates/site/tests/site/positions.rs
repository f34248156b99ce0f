//! A position goes into every view of its link.

use crate::*;

#[test]
fn pictures_facts_and_the_sheet_show_the_position() {
    let (link, plain) = (at(&hard()), hard());
    for view in [".svg", "/board.png", "/qr.svg"] {
        assert_ne!(get(&format!("/{link}{view}")).body(), get(&format!("/{plain}{view}")).body());
    }
    assert!(json(&format!("/{link}.json"))["entries"].as_str().unwrap().starts_with("010"));
    assert!(text(&format!("/{link}/print")).contains(r#">4</td><td class="sent">1</td>"#));
}

#[test]
fn the_walkthrough_starts_at_the_position_without_its_mistakes() {
    let solution = hard().sudoku().classic().unwrap().smallest_solution().unwrap().to_string();
    let wrong = if solution.as_bytes()[77] == b'2' { '3' } else { '2' };
    let entries = format!("{}{wrong}{}", &solution[..77], &solution[78..]);
    let page = text(&format!("/{}/steps", hard().with_entries(&entries.parse().unwrap())));
    assert!(page.contains("Step 1 of 1<") && tag(&page, "og:title").contains("Hard 3.6"));
}
