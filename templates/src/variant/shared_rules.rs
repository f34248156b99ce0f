//! The rules of several puzzles in one list, for printed sheets.

use maud::{Markup, html};
use sudolink_assets::locale::Locale;
use sudolink_grid::sort::sort_by_key;
use sudolink_variant::Clause;

use super::rules::{Sentence, sentences};
use crate::Report;

pub(crate) struct SharedRules {
    /// Each with the numbers of the puzzles that have it.
    sentences: Vec<(Sentence, Vec<usize>)>,
    puzzles: usize,
}

impl SharedRules {
    /// The variants' rules. `first` is the index in its set of the first report.
    pub(crate) fn of(locale: &Locale, reports: &[Report], first: usize) -> Self {
        let mut all = Vec::<(Sentence, Vec<usize>)>::new();
        let numbered = reports.iter().map(|it| &it.link).zip(first + 1..);
        for (link, number) in numbered.filter(|(link, _)| link.classic().is_none()) {
            for sentence in sentences(locale, link.sudoku().rules()) {
                match all.iter_mut().find(|known| known.0 == sentence) {
                    Some((_, numbers)) => numbers.push(number),
                    None => all.push((sentence, vec![number])),
                }
            }
        }
        sort_by_key(&mut all, |(sentence, _)| sentence.clause);
        Self { sentences: all, puzzles: reports.len() }
    }

    pub(crate) fn len(&self) -> usize {
        self.sentences.len()
    }

    /// Leaves out the rule of rows, columns and boxes, which any sudoku has.
    pub(crate) fn without_the_usual(mut self) -> Self {
        self.sentences.retain(|(sentence, _)| sentence.clause != Clause::Boxes);
        self
    }

    /// The list, under a word that says what its numbers are.
    pub(crate) fn table(&self, locale: &Locale) -> Markup {
        let has_numbers = self.sentences.iter().any(|(_, numbers)| numbers.len() < self.puzzles);
        html! { @if has_numbers { p { (locale.set.count) } } (self.list()) }
    }

    pub(crate) fn list(&self) -> Markup {
        html! {
            ul.rules {
                @for (sentence, numbers) in &self.sentences {
                    li { p {
                        @if numbers.len() < self.puzzles {
                            b { (numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")) }
                        }
                        (sentence.markup())
                    } }
                }
            }
        }
    }
}
