//! Links that turn the form's list of puzzles into sets.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, fill};
use sudolink_link::{PuzzleSet, SetView};

use super::Item;
use crate::Owner;

/// A link for each 24 puzzles, which it names by their numbers in the list.
pub(super) fn set_links(owner: Owner, locale: &Locale, items: &[Item]) -> Markup {
    let is_faulty = |item: &Item| matches!(item, Item::Checked(it) if it.verdict.is_faulty());
    let sound = items.iter().zip(1usize..).filter(|(item, _)| !is_faulty(item));
    let (links, numbers): (Vec<_>, Vec<_>) =
        sound.filter_map(|(item, number)| Some((item.link()?.clone(), number))).unzip();
    if links.len() < 2 {
        return html! {};
    }
    let words = if links.len() > PuzzleSet::MOST { locale.set.of_part } else { locale.set.of_all };
    let parts = links.chunks(PuzzleSet::MOST).zip(numbers.chunks(PuzzleSet::MOST));
    let sets: Vec<_> = parts
        .filter_map(|(links, numbers)| Some((PuzzleSet::of_links(links)?, links, numbers)))
        .collect();
    html! {
        @for (set, _, numbers) in &sets {
            a.button.as-set href=(owner.href(&set.route(SetView::Page))) rel="nofollow" {
                (fill(words, &[("from", &numbers[0]), ("to", &numbers[numbers.len() - 1])]))
            }
        }
        @if sets.iter().any(|(set, links, _)| set.loses_credits_of(links)) { p.note { (locale.set.loses_credits) } }
        @if items.iter().any(is_faulty) { p.note { (locale.set.only_proper) } }
    }
}
