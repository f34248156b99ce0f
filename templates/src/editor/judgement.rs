//! What the site finds about a draft, in words and as a drawing.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use serde_json::{Value, json};
use sudolink_assets::editor;
use sudolink_assets::locale::{Locale, fill, locale};
use sudolink_grid::{Cell, CellSet};
use sudolink_link::Language;
use sudolink_variant::{Gaps, Removal, RuleError, Rules, Size, Total};

use crate::Report;
use crate::causes::rule_error_text;
use crate::pages::verdict_words;
use crate::variant::figures;
use crate::variant::labels::labels;

pub struct Judgement {
    /// Those that make sense, and so can be drawn.
    pub rules: Option<Rules>,
    /// The other marks, by their places in the draft.
    pub undrawn: Vec<usize>,
    pub clashes: CellSet,
    pub total: Option<Total>,
    pub size: Size,
    pub gaps: Option<Gaps>,
    pub finding: Finding,
}

impl Judgement {
    /// Gaps are told only while there is no fault, which needs the bar and the eye for itself.
    fn gaps(&self) -> Option<&Gaps> {
        let is_faulty = matches!(self.finding, Finding::Refused(..) | Finding::Unsolvable(_));
        self.gaps.as_ref().filter(|it| !is_faulty && !it.cells().is_empty())
    }
}

pub enum Finding {
    /// Nothing is drawn yet.
    Empty,
    /// There are several solutions, which differ in most cells.
    Open,
    /// With the place of the mark that is at fault, if it is one alone.
    Refused(Option<usize>, Refusal),
    Proper(Box<Report>),
    /// The cells in which solutions differ, and whether all of them were found.
    Several {
        cells: CellSet,
        is_all: bool,
    },
    Unsolvable(Removal),
    Undecided,
}

/// Why no link can hold a mark.
#[derive(Clone)]
pub enum Refusal {
    Senseless(RuleError),
    /// A cage's sum, and those that its cells can make.
    Sum(u32, RangeInclusive<u32>),
    /// How many cells a region has, which are too many.
    RegionCells(usize),
    /// The same for another mark whose digits must all differ.
    TooLarge(usize),
    NoNumber,
    /// A clue outside the grid does not start at its border, or runs the wrong way.
    Inside,
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Senseless(error)
    }
}

/// `scripts/editor/judge.js` gives the type.
pub fn preview(language: Language, judgement: &Judgement) -> Value {
    let (locale, rules) = (locale(language), judgement.rules.as_ref());
    let list = |cells: CellSet| cells.iter().map(Cell::index).collect::<Value>();
    let gaps = judgement.gaps().map_or(CellSet::EMPTY, Gaps::cells);
    let (tone, suspects) = match &judgement.finding {
        // A number that is still to be typed is no mistake.
        Finding::Refused(place, Refusal::NoNumber) => ("", place.as_slice()),
        Finding::Refused(place, _) => ("bad", place.as_slice()),
        Finding::Unsolvable(Removal::Helps(places)) => ("bad", &places[..]),
        Finding::Unsolvable(_) => ("bad", &[][..]),
        Finding::Proper(_) if gaps.is_empty() => ("good", &[][..]),
        _ => ("", &[][..]),
    };
    let differing = match judgement.finding {
        Finding::Several { cells, .. } => cells,
        _ => CellSet::EMPTY,
    };
    let drawing = rules.map(Rules::drawing);
    json!({
        "figures": drawing.as_ref().map(|it| figures::svg(it, &[]).into_string()),
        "margins": drawing.map(|it| it.margins),
        "labels": rules.map(|it| labels(locale, it)),
        "undrawn": judgement.undrawn,
        "clashes": list(judgement.clashes),
        "differing": list(differing),
        "gaps": list(gaps),
        "suspects": suspects,
        "isRefused": matches!(judgement.finding, Finding::Refused(..)),
        "tone": tone,
        "words": words(locale, judgement).into_string(),
    })
}

/// The script fills each `b` with the name of the mark that is meant.
fn words(locale: &'static Locale, judgement: &Judgement) -> Markup {
    let (text, total) = (editor::of(locale), judgement.total.as_ref());
    let (size, gaps) = (judgement.size.get(), judgement.gaps());
    let counted = |words, n: usize| fill(words, &[("n", &n), ("size", &size)]);
    let tally = html! {
        @if let Some(Gaps { uncaged, unsummed, short_regions }) = gaps {
            @let short = short_regions.first().map_or(0, |it| it.len());
            @for (words, n) in [(text.region_cells, short), (text.uncaged, uncaged.len()), (text.unsummed, unsummed.len())] {
                @if n > 0 { " · " span.tally.gap { (counted(words, n)) } }
            }
        }
        @if let Some(it) = total { " · " span.tally { (fill(text.sums, &[("sums", &it.sums), ("whole", &it.whole)])) } }
    };
    let naming = |words: &str| {
        let (before, after) = words.split_once("{mark}").unwrap_or_default();
        html! { (before) b {} (after) }
    };
    match &judgement.finding {
        Finding::Refused(place, refusal) => {
            let cause = match refusal {
                Refusal::Senseless(error) => rule_error_text(locale, *error),
                Refusal::Sum(sum, sums) => {
                    fill(text.cage_sum, &[("sum", sum), ("range", &range(sums))])
                }
                Refusal::RegionCells(n) => counted(text.region_cells, *n),
                Refusal::TooLarge(n) => counted(text.too_large, *n),
                Refusal::NoNumber => text.no_number.to_owned(),
                Refusal::Inside => text.script.hints.outside.to_owned(),
            };
            html! { @if place.is_some() { b {} " · " } (capitalised(cause)) }
        }
        Finding::Empty => html! { (text.empty) },
        Finding::Open => {
            html! { strong { (locale.puzzle.multiple.title) } @if gaps.is_none() { " · " span.tally { (text.most_differ) } } (tally) }
        }
        Finding::Proper(report) => {
            html! { (verdict_words(locale, report)) @if gaps.is_some() { (tally) } }
        }
        Finding::Undecided => html! { strong { (locale.variants.undecided.title) } (tally) },
        Finding::Several { cells, is_all } => {
            let count = format!("{}{}", cells.len(), if *is_all { "" } else { "+" });
            html! { strong { (locale.puzzle.multiple.title) } " · " span.tally { (fill(text.differing, &[("n", &count)])) } (tally) }
        }
        Finding::Unsolvable(removal) => {
            let off_total =
                total.filter(|it| !it.is_in_reach()).map(|Total { sums, rest, whole }| {
                    let all = range(&(sums + rest.start()..=sums + rest.end()));
                    fill(text.off_total, &[("range", &all), ("whole", whole)])
                });
            html! {
                @if let Some(words) = off_total { strong { (words) } } @else { strong { (locale.puzzle.none.title) } }
                @match removal {
                    Removal::Helps(places) if places.len() > 1 => { " · " (counted(text.suspects, places.len())) },
                    Removal::Helps(_) => { " · " (naming(text.suspect)) },
                    Removal::NoneHelps => { " · " (text.no_suspect) },
                    Removal::Undecided => {},
                }
            }
        }
    }
}

/// A word joiner keeps it on one line.
fn range(numbers: &RangeInclusive<u32>) -> String {
    let (from, to) = (numbers.start(), numbers.end());
    if from == to { to.to_string() } else { format!("{from}–\u{2060}{to}") }
}

/// A rule's error is worded to follow "Line 1:".
fn capitalised(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}
