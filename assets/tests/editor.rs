//! The editor's word tables agree with each other.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudolink_assets::editor;
use sudolink_assets::locale::locale;
use sudolink_link::Language;

fn strings(value: Value) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.into_values().flat_map(strings).collect(),
        text => vec![text.as_str().unwrap().to_owned()],
    }
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|piece| piece.split_once('}').unwrap().0).collect()
}

#[test]
fn each_language_has_its_own_words_with_the_english_placeholders() {
    let texts = |language| strings(json!(editor::of(locale(language))));
    let all: BTreeSet<_> = Language::ALL.iter().map(|&it| texts(it)).collect();
    assert_eq!(all.len(), Language::ALL.len());
    for table in all {
        for (text, model) in table.iter().zip(texts(Language::English)) {
            assert!(!text.is_empty());
            assert_eq!(placeholders(text), placeholders(&model), "{text}");
        }
    }
}
