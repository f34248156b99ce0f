//! What f-puzzles' links and files give, and why they are refused.

use serde_json::{Value, json};
use sudolink_formats::{Form, read_request, read_within};
use sudolink_variant::rule::Cage;
use sudolink_variant::{Kind, RuleError};

use crate::*;

/// Without the cage, the four open cells have two solutions.
const CLUES: &str = "..343412..434321";
const SOLUTION: &str = "1234341221434321";

fn puzzle(change: impl FnOnce(&mut Value)) -> Value {
    let cell = |mark: &u8| match mark {
        b'.' => json!({}),
        _ => json!({"value": mark - b'0', "given": true}),
    };
    let grid: Value =
        CLUES.as_bytes().chunks(4).map(|row| row.iter().map(cell).collect::<Value>()).collect();
    let cages = json!([{"cells": ["R1C1", "R2C1"], "value": "4"}]);
    let mut puzzle =
        json!({"size": 4, "title": "“Kö” {", "author": "Ann", "grid": grid, "killercage": cages});
    change(&mut puzzle);
    puzzle
}

fn link(puzzle: &Value) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

fn killer() -> String {
    let cells = size(4).columns().next().unwrap().iter().take(2).collect();
    token_of(Layout::boxes(size(4)), vec![Cage { cells, sum: Some(4) }.into()], CLUES)
}

fn digits(text: &str) -> Value {
    text.chars().map(String::from).collect()
}

#[test]
fn a_link_and_a_file_give_the_rules_and_the_credits() {
    let puzzle = puzzle(|it| it["solution"] = digits(SOLUTION));
    for text in [
        link(&puzzle),
        puzzle.to_string(),
        format!("{puzzle:#}"),
        format!("{:#}", json!({"all": [puzzle]})),
    ] {
        assert_reads(&text, &[&killer()]);
        let link = read_request(&text, 2)[0].as_ref().unwrap().link();
        assert_eq!(
            (link.caption().title(), link.caption().author()),
            (Some("“Kö” {"), Some("Ann"))
        );
    }
}

#[test]
fn a_link_that_mail_or_a_chat_broke_is_read_whole_unless_a_piece_is_lost() {
    let titled = |number| link(&puzzle(|it| it["title"] = json!(format!("No. {number}"))));
    let whole = (0..).map(titled).find(|it| it.matches('+').count() > 1).unwrap();
    let killer = killer();
    assert_reads(&whole.replace('+', " "), &[&killer]);
    assert_reads(whole.split_once('=').unwrap().1, &[&killer]);
    for link in [whole.clone(), whole.replace('+', "%2B")] {
        for width in 40..80 {
            let pieces: Vec<_> =
                link.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()).collect();
            for end in ["\n", "=\r\n", "\n  "] {
                let broken = pieces.join(end);
                let mail = format!("Try this\n{broken}\nand also\n{broken}\n{whole}\nSee you");
                assert_eq!(read(&mail), vec![Ok(killer.clone()); 3], "{mail}");
            }
            let short = [&pieces[..2], &pieces[3..]].concat().join("\n");
            assert!(read(&short).iter().all(Result::is_err), "{short}");
        }
    }
}

#[test]
fn a_cut_file_is_no_puzzle_with_fewer_rules() {
    let text = puzzle(|_| {}).to_string();
    for end in text.find("killercage").unwrap()..text.len() {
        let cut = &text[..text.floor_char_boundary(end)];
        assert_eq!(read(cut), [Err((1, Cause::Malformed(Form::FPuzzles)))], "{cut}");
    }
}

#[test]
fn each_refusal_names_its_reason() {
    let named = |name: &str| Cause::UnknownRule(name.to_owned());
    let cage = |cells: Value, value| json!([{"cells": cells, "value": value}]);
    let line = json!({"lines": [["R1C1", "R1C2"]]});
    for (key, value, cause) in [
        ("clone", json!([{}]), named("clone")),
        ("<i>\u{1b}".repeat(40).as_str(), json!(true), named(&"?i??".repeat(6))),
        ("negative", json!(["sums"]), named("negative sums")),
        ("cage", cage(json!(["R1C1"]), "FOW"), named("fogofwar")),
        ("size", json!(16), Cause::OtherSize { columns: 16, rows: 16 }),
        ("killercage", cage(json!(["R5C1"]), "1"), RuleError::OffGrid(Kind::Killer).into()),
        ("killercage", cage(json!(["R1C1"]), "5"), RuleError::OutOfReach(Kind::Killer, 5).into()),
        ("ratio", cage(json!(["R1C1", "R3C3"]), ""), RuleError::Misshapen(Kind::Kropki).into()),
        ("thermometer", json!(vec![line; 401]), RuleError::TooMany.into()),
        ("solution", digits("4321214334121234"), Cause::OtherSolution),
    ] {
        let puzzle = puzzle(|it| it[key] = value);
        for text in [link(&puzzle), puzzle.to_string()] {
            assert_eq!(read(&text), [Err((1, cause.clone()))], "{puzzle}");
        }
    }
}

#[test]
fn an_improper_puzzle_opens_unless_its_source_holds_more() {
    let without_cage = |change: &dyn Fn(&mut Value)| {
        read(link(&puzzle(|it| {
            it["killercage"] = json!([]);
            change(it);
        })))
    };
    assert_eq!(without_cage(&|_| {}), [Ok(token_of(Layout::boxes(size(4)), Vec::new(), CLUES))]);
    for (key, value) in [
        ("ruleset", json!("Cages multiply.")),
        ("circle", json!([{"cells": ["R1C1"]}])),
        ("solution", digits(SOLUTION)),
        ("sandwichsum", json!([{"cell": "R0C1", "value": "?"}])),
    ] {
        assert_eq!(without_cage(&|it| it[key] = value.clone()), [Err((1, Cause::RulesInText))]);
        assert_eq!(read(link(&puzzle(|it| it[key] = value))), [Ok(killer())]);
    }
    assert_eq!(
        without_cage(&|it| it["grid"][0][0]["c"] = json!("#A8A8A8")),
        [Err((1, Cause::RulesInText))]
    );
    let product = puzzle(|it| {
        (it["ruleset"], it["killercage"][0]["value"]) = (json!("Multiply."), json!("12"))
    });
    assert_eq!(
        read(link(&product)),
        [Err((1, Cause::OtherMeaning(RuleError::OutOfReach(Kind::Killer, 12))))]
    );
}

#[test]
fn a_stored_solution_that_breaks_only_a_mark_is_warned_of() {
    let mut puzzle = puzzle(|it| it["solution"] = digits("2134341212434321"));
    assert_eq!(warning(&link(&puzzle)), Some(Warning::StaleSolution));
    puzzle["text"] = json!([{"cells": ["R1C1"], "value": "+1"}]);
    assert_eq!(read(link(&puzzle)), [Err((1, Cause::OtherSolution))]);
}

#[test]
fn a_doubtful_puzzle_is_not_passed_off_for_lack_of_work() {
    let text = format!(
        "{}\n{}",
        link(&puzzle(|it| it["ruleset"] = json!("Killer."))),
        link(&puzzle(|_| {}))
    );
    let causes = |items: Vec<Result<_, sudolink_formats::ReadError>>| -> Vec<_> {
        items.into_iter().map(|it| it.err().map(|error| error.cause)).collect()
    };
    assert_eq!(causes(read_within(&text, 0)), [Some(Cause::Unvetted), None]);
    assert_eq!(causes(read_request(&text, 9)), [None, None]);
}

#[test]
fn given_pencil_marks_are_a_rule_only_in_an_open_cell() {
    let marked = |column: usize| {
        link(&puzzle(|it| it["grid"][0][column]["givenPencilMarks"] = json!([1, 3])))
    };
    assert_eq!(read(marked(0)), [Err((1, Cause::UnknownRule("givenPencilMarks".to_owned())))]);
    assert_eq!(read(marked(2)), read(link(&puzzle(|_| {}))));
}
