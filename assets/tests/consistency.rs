//! Locales agree with each other and with the fonts; themes are readable.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudolink_assets::Color;
use sudolink_assets::fonts::{Typeface, Weight, digit_outline};
use sudolink_assets::locale::locale;
use sudolink_assets::theme::{Colors, Role};
use sudolink_grid::Digit;
use sudolink_link::{Font, Language, Theme};

fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => fields.values().flat_map(strings).collect(),
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        _ => vec![value.as_str().unwrap()],
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').unwrap().0).collect()
}

#[test]
fn every_string_has_the_placeholders_of_the_english_one() {
    let texts = |language| {
        let mut texts = json!(locale(language));
        let card = &locale(language).card;
        for (name, count) in
            [("clues", &card.clues), ("hints", &card.hints), ("puzzles", &card.puzzles)]
        {
            texts["card"][name] = count.of(7).replace('7', "{n}").into();
        }
        texts
    };
    let english = texts(Language::English);
    for &language in Language::ALL {
        for (text, model) in strings(&texts(language)).into_iter().zip(strings(&english)) {
            assert!(!text.is_empty() || model == " ", "{language}: {model}");
            assert_eq!(placeholders(text), placeholders(model), "{language}: {text}");
        }
    }
}

#[test]
fn each_language_counts_by_its_own_rule() {
    let counts = |language| [0, 1, 2].map(|n| locale(language).card.clues.of(n));
    assert_eq!(counts(Language::English), ["0 clues", "1 clue", "2 clues"]);
    assert_eq!(counts(Language::French), ["0 chiffre", "1 chiffre", "2 chiffres"]);
}

#[test]
fn japanese_avoids_the_trademark() {
    assert!(!json!(locale(Language::Japanese)).to_string().contains("数独"));
}

#[test]
fn every_character_on_a_card_has_a_glyph() {
    for &language in Language::ALL {
        let faces = [Typeface::Latin, locale(language).typeface];
        let faces = faces.map(|face| ttf_parser::Face::parse(face.file(), 0).unwrap());
        let words = locale(language);
        let words = json!([words.card, words.variants.card, words.steps.comma]);
        let text = strings(&words).concat().replace("{n}", "0123456789.+x");
        for character in text.chars().filter(|&character| character != '\n') {
            let found = faces.iter().any(|face| face.glyph_index(character).is_some());
            assert!(found, "{language} lacks {character:?}: see scripts/fonts.py");
        }
    }
}

#[test]
fn every_digit_has_an_outline_of_its_own() {
    let weights = Font::ALL.iter().flat_map(|&font| [(font, Weight::Clue), (font, Weight::Entry)]);
    let outlines: BTreeSet<_> = weights
        .flat_map(|(font, weight)| Digit::all().map(move |d| digit_outline(font, weight, d)))
        .filter(|outline| outline.starts_with('M'))
        .collect();
    assert_eq!(outlines.len(), Font::ALL.len() * 18);
}

#[test]
fn every_text_colour_meets_wcag_on_every_background() {
    use Role::*;
    for &theme in Theme::ALL {
        let least = if theme == Theme::Contrast { 7.0 } else { 4.5 };
        for text in [Ink, Muted, Accent, Entry, Good, Bad] {
            for behind in [Page, Paper, BadWash, Tint, Same, Selected] {
                let colors = Colors::new(theme, None);
                let ratio = colors[text].contrast(colors[behind]);
                assert!(ratio >= least, "{theme}: {text:?} on {behind:?} is {ratio:.2}");
            }
        }
    }
}

#[test]
fn contrast_is_that_of_wcag() {
    assert_eq!(Color::BLACK.contrast(Color::WHITE).round(), 21.0);
    assert_eq!((Color(0x767676).contrast(Color::WHITE) * 100.0).round(), 454.0);
}

#[test]
fn any_accent_is_made_readable_and_a_readable_one_is_kept() {
    for &theme in Theme::ALL {
        let least = if theme == Theme::Contrast { 7.0 } else { 4.5 };
        for accent in (0..0x1000).step_by(7).map(|rgb| Color::parse(&format!("#{rgb:03x}"))) {
            let colors = Colors::new(theme, accent);
            for behind in [Role::Page, Role::Paper] {
                assert!(colors[Role::Accent].contrast(colors[behind]) >= least, "{accent:?}");
            }
        }
    }
    assert_eq!(Colors::new(Theme::Light, Color::parse("B3123F"))[Role::Accent], Color(0xb3123f));
}

#[test]
fn the_way_to_the_form_does_not_read_like_its_button() {
    for &language in Language::ALL {
        let (link, button) = (locale(language).puzzle.make_link, locale(language).form.submit);
        assert_ne!(link.chars().next(), button.chars().next(), "{language}");
    }
}
