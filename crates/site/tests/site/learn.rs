//! Lessons and practice.

use std::collections::HashSet;

use sudolink_link::{Language, Lesson};
use sudolink_rater::Technique;
use sudolink_templates::lesson::AnyTopic;

use crate::notes::{C, followed, link_of};
use crate::*;

fn lesson(name: &str, language: Language) -> String {
    Lesson::new(Some(name), language).to_string()
}

#[test]
fn the_list_leads_to_every_lesson_in_order_and_each_to_the_next() {
    let names: Vec<_> = ["basics"].into_iter().chain(AnyTopic::all().map(AnyTopic::name)).collect();
    let page = text("/learn");
    let listed = page.split("<li><a href=\"/learn/").skip(1).filter_map(|it| it.split('"').next());
    assert_eq!(listed.collect::<Vec<_>>(), names);
    for pair in names.windows(2) {
        let next = format!("href=\"/learn/{}\" rel=\"next\"", pair[1]);
        assert!(text(&format!("/learn/{}", pair[0])).contains(&next), "{next}");
    }
    for technique in Technique::ALL {
        assert_eq!(get(&format!("/learn/{}", technique.name())).status(), 200);
    }
    assert_eq!(get("/learn/x-wong").status(), 404);
    assert_eq!(location("/learn/x-wing/de)."), "/learn/x-wing/de");
}

#[test]
fn every_lesson_has_its_own_words_and_card_in_every_language() {
    let branded = site_with(&[("SITE_NAME", "Riverside"), ("ACCENT", "#b3123f")]);
    let (mut summaries, mut cards) = (HashSet::new(), HashSet::new());
    for &language in Language::ALL {
        for name in ["basics"].into_iter().chain(AnyTopic::all().map(AnyTopic::name)) {
            let address = lesson(name, language);
            let page = text(&address);
            assert!(
                page.contains("<figure") && !page.contains("noindex") && page.len() < 100_000,
                "{address}"
            );
            assert!(summaries.insert(tag(&page, "og:description").to_owned()), "{address}");
            let card = get_of(&branded, tag(&page, "og:image").strip_prefix(ORIGIN).unwrap());
            assert!(card.status() == 200 && card.body().len() < 32_000, "{address}");
            assert!(cards.insert(card.into_body()), "{address}");
        }
    }
}

#[test]
fn a_hint_and_a_puzzles_page_name_their_lessons() {
    let mut link = link_of(C).with_look(Language::German.into());
    for _ in 0..6 {
        let hint = json(&format!("/{link}/hint.json"));
        let (name, address) =
            (&hint["steps"][0]["name"], hint["steps"][0]["lesson"].as_str().unwrap());
        assert_eq!(between(&text(address), "<h1>", "</h1>"), name);
        link = followed(&link, &hint);
    }
    assert!(text(&path(HARD)).contains("<a href=\"/learn/naked-triple\">Naked triple</a>"));
}

#[test]
fn practice_is_a_position_whose_next_hint_is_its_technique() {
    for (turn, topic) in AnyTopic::all().enumerate() {
        let (name, language) = (topic.name(), Language::ALL[turn % Language::ALL.len()]);
        let position =
            location(&format!("/new?technique={name}&lang={language}&level={}", topic.level()));
        assert_eq!(
            json(&format!("{position}/hint.json"))["steps"][0]["lesson"],
            lesson(name, language)
        );
        let link = link_of(&position);
        let board = link.position().unwrap().board();
        assert!(link.classic().is_none() || link.notes().are_complete(&board), "{name}");
        // The visitor may switch to any language, and the owner may hide captions.
        let english = format!("/{}", link.with_look(Look::default()));
        let page = text_of(&site_with(&[("CAPTIONS", "off")]), &english);
        assert!(
            page.contains("id=\"task\"")
                && page.contains(&format!("/new?technique={name}&amp;lang=en")),
            "{name}"
        );
    }
    let [first, second] = [1, 2].map(|it| get_of(&site().at(time(it)), "/new?technique=X-Wing"));
    assert_ne!(header(&first, "location"), header(&second, "location"));
    assert_eq!(header(&first, "cache-control"), "no-store");
}

#[test]
fn a_practice_caption_on_another_position_is_a_strangers_title() {
    let real = link_of(&location("/new?technique=x-wing"));
    let moved_on = followed(&real, &json(&format!("/{real}/hint.json")));
    for link in [hard().with_caption(real.caption().clone()), moved_on] {
        let page = text(&format!("/{link}"));
        assert!(!page.contains("id=\"task\"") && page.contains("“Practice: X-Wing”"));
    }
}

#[test]
fn a_variants_practice_never_fails_for_bad_luck() {
    for topic in AnyTopic::all().filter(|it| matches!(it, AnyTopic::Variant(_))) {
        let ask = |seed| location(&format!("/new?technique={}&seed={seed}", topic.name()));
        let positions: HashSet<_> = (0..12).map(ask).collect();
        assert_eq!(positions.len(), 12);
        for position in positions {
            assert_eq!(
                json(&format!("{position}/hint.json"))["steps"][0]["technique"],
                topic.name()
            );
        }
    }
}
