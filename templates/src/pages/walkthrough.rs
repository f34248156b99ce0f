//! A puzzle's path as a list of steps. `scripts/walkthrough.js` shows one of them at a time.

use maud::{Markup, html};
use sudolink_assets::locale::fill;
use sudolink_grid::{CellSet, Level};
use sudolink_link::{Language, Link, View};

use super::PuzzlePage;
use crate::Owner;
use crate::layout::Layout;
use crate::lesson::lesson_route;
use crate::steps::{AnyStep, Frame, Margin, Nested, SolvePath, legend, ruling};
use crate::widgets::icon::{BACK, BOARD, FORWARD, icon};

/// Keeps a page to a few hundred kilobytes, however long the path.
const STEPS_PER_PAGE: usize = 24;
/// Keeps a page of long chains well under Lambda@Edge's 1 MB limit. A step whose frames do not fit
/// links to its own URL, where its frames are counted first.
const FRAMES_PER_PAGE: usize = 1400;

/// The index of a page's first step. Pages count from 1.
pub fn first_step_of(page: u8) -> Option<usize> {
    Some(usize::from(page.checked_sub(1)?) * STEPS_PER_PAGE)
}

fn page_of(index: usize) -> Option<u8> {
    u8::try_from(index / STEPS_PER_PAGE + 1).ok()
}

/// Where the step with this index is shown.
pub(super) fn step_address(owner: Owner, link: &Link, index: usize) -> String {
    let page = page_of(index).unwrap_or(u8::MAX);
    format!("{}#step-{}", owner.href(&link.route(View::Steps(page))), index + 1)
}

/// Where a step is in its path, and which step the address asks for.
struct Place<'a> {
    index: usize,
    asked: usize,
    /// The number of steps, with a plus where the path goes on.
    total: &'a str,
}

/// Returns a step's frames if they fit in `frames_left`. Nested chains are left out of a step that
/// would otherwise exceed a whole page.
fn frames_if_they_fit(
    language: Language,
    step: &AnyStep,
    frames_left: &mut usize,
) -> Option<Vec<Frame>> {
    let frames = Some(step.frames(language, Nested::Expanded))
        .filter(|expanded| expanded.len() <= FRAMES_PER_PAGE)
        .unwrap_or_else(|| step.frames(language, Nested::Named));
    *frames_left = frames_left.checked_sub(frames.len())?;
    Some(frames)
}

/// Says what is wrong in the position that the path starts from, since that is why its sender is stuck.
fn fault(sentence: &str, cells: CellSet) -> Markup {
    let names = cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ");
    html! { @if !cells.is_empty() { p.partial.bad { (fill(sentence, &[("cells", &names)])) } } }
}

impl PuzzlePage<'_> {
    /// Renders the page that holds step `asked` of the path, if there is such a step.
    pub fn walkthrough(&self, path: &SolvePath, asked: usize) -> Option<String> {
        let (link, locale) = (&self.report.link, self.report.locale());
        let (text, total) = (&locale.walkthrough, path.steps.len());
        let number = page_of(asked)?;
        let first = first_step_of(number)?;
        if asked >= total.max(1) {
            return None;
        }
        let stopped = match self.report.variant_level {
            Some(Level::Extreme) => locale.variants.ladder.stopped,
            _ => text.stopped,
        };
        let count = format!("{total}{}", if path.complete { "" } else { "+" });
        let mut frames_left = FRAMES_PER_PAGE;
        let mut items = vec![html! {}; STEPS_PER_PAGE];
        for index in (asked..total.min(first + STEPS_PER_PAGE)).chain((first..asked).rev()) {
            let step = &path.steps[index];
            let frames = frames_if_they_fit(link.look().language, step, &mut frames_left);
            items[index - first] = self.step(step, frames, Place { index, asked, total: &count });
        }
        let later = number.checked_add(1).filter(|_| first + STEPS_PER_PAGE < total);
        let title = format!("{} · {}", text.title, self.report.title());
        let script = (total > 0).then_some("walkthrough.js");
        let puzzle = self.owner.href(&link.route(View::Page));
        let solution =
            html! { a href=(self.owner.href(&link.route(View::Solution))) { (text.solution) } };
        let controls =
            html! { a.button.small href=(puzzle) { (icon(BOARD)) span { (text.back) } } };
        let layout = Layout { script, controls, ..self.layout(&title, View::Steps(number)) };
        Some(layout.page(html! {
            main.walk.stepped[total > 0] data-spoiler="walkthrough" data-clues=(self.report.game_name()) {
                h1 { (text.title) }
                (fault(text.wrong_digits, path.mistakes))
                (fault(text.lost_notes, path.lost))
                @if !path.complete && total > 0 { p.partial { (fill(text.partial, &[("n", &total)])) } }
                @if total > 0 {
                    (self.index(&path.steps))
                    ol.steps start=(first + 1) {
                        @for item in items { (item) }
                    }
                }
                @if later.is_none() && !path.complete { p.notice id="stopped" { (stopped) " " (solution) } }
                p.actions.pages {
                    @if number > 1 {
                        a.button href=(self.owner.href(&link.route(View::Steps(number - 1)))) rel="prev" { (text.earlier) }
                    }
                    @if let Some(later) = later {
                        a.button.primary href=(self.owner.href(&link.route(View::Steps(later)))) rel="next" { (text.later) }
                    }
                }
                @if total > 0 {
                    p.stepper.scripted {
                        button.button id="back" { (locale.script.previous) }
                        button.button.primary id="on" { (text.next) }
                        input id="scrub" type="range" min="-1" aria-label=(locale.script.follow) hidden;
                    }
                    (legend(self.owner, link.look().language))
                    (ruling(link.sudoku()))
                }
                p.ways { a href=(puzzle) { (text.back) } (solution) }
            }
        }))
    }

    /// The navigation: a link to every step of the path, and one to the first of the hardest steps.
    fn index(&self, steps: &[AnyStep]) -> Markup {
        let (link, text) = (&self.report.link, &self.report.locale().walkthrough);
        let language = link.look().language;
        let hardest = (0..steps.len()).rev().max_by_key(|&index| steps[index].weight());
        html! {
            nav.guide aria-label=(text.index) {
                button.button.scripted id="previous" aria-label=(text.previous) { (icon(BACK)) }
                details.menu.index {
                    summary.button { span { (text.index) } }
                    ol {
                        @for (index, step) in steps.iter().enumerate() {
                            li {
                                a href=(step_address(self.owner, link, index)) {
                                    (step.name(language)) " " span.rating { (step.difficulty(language)) }
                                }
                            }
                        }
                    }
                }
                button.button.scripted id="next" aria-label=(text.next) { (icon(FORWARD)) }
                @if let Some(index) = hardest { a.button href=(step_address(self.owner, link, index)) { (text.hardest) } }
            }
        }
    }

    fn step(
        &self,
        step: &AnyStep,
        frames: Option<Vec<Frame>>,
        Place { index, asked, total }: Place,
    ) -> Markup {
        let (link, locale) = (&self.report.link, self.report.locale());
        let language = link.look().language;
        let words = step.words(language);
        let technique = step.family(language);
        let in_full = u16::try_from(index + 1).ok().filter(|_| frames.is_none() && index != asked);
        let frames = frames.unwrap_or_default();
        html! {
            li id={ "step-" (index + 1) } data-asked[index == asked] {
                p.note.count { (fill(locale.walkthrough.step, &[("n", &(index + 1)), ("total", &total)])) }
                a.from-here href=(self.owner.href(&step.position(link).route(View::Page))) rel="nofollow" {
                    (locale.walkthrough.play_from_here)
                }
                h2 {
                    a href=(self.owner.href(&lesson_route(step.topic(), language))) { (words.name) }
                    (if link.classic().is_some() { "\u{a0}" } else { " " }) span.rating.worded[link.classic().is_none()] { (step.difficulty(language)) }
                    @if words.name != technique { " " small { (technique) } }
                }
                (step.picture(link.sudoku(), &frames, Margin::Coordinates))
                p.told { (words.text) }
                @if let Some(number) = in_full {
                    p.frames {
                        a.in-full href={ (self.owner.href(&link.route(View::Step(number)))) "#step-" (number) } rel="nofollow" { (locale.script.follow) }
                    }
                }
                @if !frames.is_empty() {
                    details.fold.frames open[index == asked && !index.is_multiple_of(STEPS_PER_PAGE)] {
                        summary { (locale.script.follow) }
                        ol {
                            @for frame in &frames {
                                li.aside[frame.aside.is_some()] data-branch=[Some(frame.branch).filter(|&it| it > 0)] { (frame.text) }
                            }
                        }
                    }
                }
            }
        }
    }
}
