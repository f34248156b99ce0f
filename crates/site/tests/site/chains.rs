//! Chains, link by link and by their players' names.

use std::collections::BTreeMap;

use serde_json::Value;
use sudolink_link::Language;

use crate::notes::{C, cell, followed, link_of};
use crate::*;

/// Each step with chains that hints give, from a position to the end.
fn chain_steps(mut link: Link) -> Vec<Value> {
    link = link.with_entries(link.entries());
    let mut steps = Vec::new();
    loop {
        let hint = json(&format!("/{link}/hint.json"));
        if hint["solved"] == true {
            return steps;
        }
        steps.extend(Some(hint["steps"][0].clone()).filter(|step| step["chains"][0].is_array()));
        link = followed(&link, &hint);
    }
}

fn texts(step: &Value) -> Vec<&str> {
    step["frames"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect()
}

fn hard_puzzles() -> impl Iterator<Item = Link> {
    let lines = include_str!("../../../../tests/data/ratings.tsv").lines();
    let hard = lines.filter(|line| line[82..].parse::<f32>().unwrap() >= 6.5);
    hard.map(|line| link_of(&path(&line[..81])))
}

#[test]
fn each_link_has_its_reason_and_the_contradiction_is_named() {
    let step = &chain_steps(link_of(C))[0];
    let texts = texts(step);
    assert_eq!(
        texts[..4],
        [
            "Suppose r8c5 is 2.",
            "Then r8c5 is not 5, because it is 2.",
            "Then r8c9 is 5, the only place left in row 8.",
            "Then r7c9 is not 5, because r8c9 is the 5 of box 9."
        ]
    );
    assert!(
        texts[8].starts_with("Contradiction: r8c5") && texts[8].ends_with("Remove 2 from r8c5.")
    );
}

#[test]
fn frames_tell_every_true_candidate_a_branch_at_a_time_in_every_language() {
    for (turn, link) in hard_puzzles().step_by(5).enumerate() {
        for step in chain_steps(link.with_look(Language::ALL[turn % 8].into())) {
            let (texts, picture) = (texts(&step), step["picture"].as_str().unwrap());
            assert_eq!(picture.matches("<g class='link").count(), texts.len());
            assert_eq!(picture.contains("burst"), step["argument"] == "contradiction");
            let frames = step["frames"].as_array().unwrap();
            assert!(frames.iter().map(|it| it["branch"].as_u64()).is_sorted());
            assert!(texts.iter().all(|it| !it.contains("  ") && !it.contains(['{', '≠'])));
            let nodes =
                step["chains"].as_array().unwrap().iter().flat_map(|it| it.as_array().unwrap());
            for node in nodes.filter(|node| node["on"] == true) {
                assert!(
                    texts.iter().any(|it| it.contains(node["cell"].as_str().unwrap())),
                    "{step}"
                );
            }
        }
    }
}

#[test]
fn a_chain_with_a_players_name_has_that_shape() {
    let mut seen = BTreeMap::new();
    for step in hard_puzzles().flat_map(chain_steps) {
        let nodes = step["chains"][0].as_array().unwrap();
        let cells: Vec<_> = nodes.iter().map(|it| cell(it["cell"].as_str().unwrap())).collect();
        let (name, inner) = (step["name"].as_str().unwrap(), &cells[1..cells.len().max(2) - 1]);
        let row = |a: usize| inner[a].row() == inner[a + 1].row();
        let column = |a: usize| inner[a].column() == inner[a + 1].column();
        let has_shape = match name {
            "Skyscraper" => row(0) && column(1) && row(2) || column(0) && row(1) && column(2),
            "Two-string kite" => {
                (row(0) && column(2) || column(0) && row(2))
                    && inner[1].units()[0] == inner[2].units()[0]
            }
            "XY-Chain" => inner.chunks(2).all(|pair| pair[0] == pair[1]),
            _ => continue,
        };
        assert!(has_shape && (name == "XY-Chain" || inner.len() == 4), "{step}");
        seen.insert(name.to_owned(), step["technique"].as_str().unwrap().to_owned());
    }
    let seen: Vec<_> =
        seen.iter().map(|(name, technique)| format!("{name}: {technique}")).collect();
    assert_eq!(
        seen,
        ["Skyscraper: x-chain", "Two-string kite: x-chain", "XY-Chain: forcing-chain"]
    );
}
