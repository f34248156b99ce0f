//! A puzzle's path as a list of steps. `scripts/walkthrough.js` shows one of them at a time.

use maud::{Markup, html};
use sudolink_assets::locale::fill;
use sudolink_link::{Link, View};
use sudolink_rater::{Candidates, Path, Step};

use super::PuzzlePage;
use crate::layout::Layout;
use crate::steps::{
    Margin, Nested, Words, frames, legend, picture, step_name, technique_name, with_boards,
};
use crate::widgets::icon::{BACK, BOARD, ON, icon};

/// Keeps a page to a few hundred kilobytes, however long the path.
const STEPS_A_PAGE: usize = 24;
/// The same for nested chains: once a page has this many frames, its steps only name them.
const FRAMES_A_PAGE: usize = 3000;

/// Where the step with this index is shown.
pub(super) fn step_address(link: &Link, index: usize) -> String {
    let page = u8::try_from(index / STEPS_A_PAGE + 1).unwrap_or(u8::MAX);
    format!("{}#step-{}", link.route(View::Steps(page)), index + 1)
}

impl PuzzlePage<'_> {
    /// Page `number` of the path from the board `start`, counted from 1, if there is one.
    pub fn walkthrough(&self, start: &Candidates, path: &Path, number: u8) -> Option<String> {
        let (link, locale) = (&self.report.link, self.report.locale());
        let (text, total) = (&locale.walkthrough, path.steps.len());
        let first = usize::from(number.checked_sub(1)?) * STEPS_A_PAGE;
        if first >= total.max(1) {
            return None;
        }
        let steps: Vec<_> = with_boards(start, &path.steps).collect();
        let mut room = FRAMES_A_PAGE;
        let later = number.checked_add(1).filter(|_| first + STEPS_A_PAGE < total);
        let title = format!("{} · {}", text.title, self.report.title());
        let script = (total > 0).then_some("walkthrough.js");
        let puzzle = link.route(View::Page);
        let solution = html! { a href=(link.route(View::Solution)) { (text.solution) } };
        let controls =
            html! { a.button.small href=(puzzle) { (icon(BOARD)) span { (text.back) } } };
        let layout = Layout { script, controls, ..self.layout(&title, View::Steps(number)) };
        Some(layout.page(html! {
            main.walk.stepped[total > 0] {
                h1 { (text.title) }
                @if !path.complete && total > 0 { p.partial { (fill(text.partial, &[("n", &total)])) } }
                @if total > 0 {
                    (self.index(&steps))
                    ol.steps start=(first + 1) {
                        @for (index, (board, step)) in steps.iter().enumerate().skip(first).take(STEPS_A_PAGE) {
                            (self.step(board, step, (index, total), &mut room))
                        }
                    }
                }
                @if later.is_none() && !path.complete { p.notice id="stopped" { (text.stopped) " " (solution) } }
                p.actions.pages {
                    @if number > 1 {
                        a.button href=(link.route(View::Steps(number - 1))) rel="prev" { (text.earlier) }
                    }
                    @if let Some(later) = later {
                        a.button.primary href=(link.route(View::Steps(later))) rel="next" { (text.later) }
                    }
                }
                @if total > 0 {
                    p.stepper.scripted {
                        button.button id="back" { (locale.script.previous) }
                        button.button.primary id="on" { (text.next) }
                    }
                    (legend(text))
                }
                p.ways { a href=(puzzle) { (text.back) } (solution) }
            }
        }))
    }

    /// Every step of the path, on whichever page it is, and the first of the hardest.
    fn index(&self, steps: &[(Candidates, &Step)]) -> Markup {
        let (link, text) = (&self.report.link, &self.report.locale().walkthrough);
        let hardest = (0..steps.len()).rev().max_by_key(|&index| steps[index].1.rating.tenths());
        html! {
            nav.guide aria-label=(text.index) {
                button.button.scripted id="previous" aria-label=(text.previous) { (icon(BACK)) }
                details.menu.index {
                    summary.button { span { (text.index) } }
                    ol {
                        @for (index, (board, step)) in steps.iter().enumerate() {
                            li {
                                a href=(step_address(link, index)) {
                                    (step_name(link.look().language, board, step)) " " span.rating { (step.rating) }
                                }
                            }
                        }
                    }
                }
                button.button.scripted id="next" aria-label=(text.next) { (icon(ON)) }
                @if let Some(index) = hardest { a.button href=(step_address(link, index)) { (text.hardest) } }
            }
        }
    }

    fn step(
        &self,
        board: &Candidates,
        step: &Step,
        (index, total): (usize, usize),
        room: &mut usize,
    ) -> Markup {
        let (link, locale) = (&self.report.link, self.report.locale());
        let language = link.look().language;
        let words = Words::new(language, board, step);
        let technique = technique_name(language, step.technique);
        let frames = Some(frames(language, step, Nested::Told))
            .filter(|told| told.len() <= *room)
            .unwrap_or_else(|| frames(language, step, Nested::Named));
        *room = room.saturating_sub(frames.len());
        html! {
            li id={ "step-" (index + 1) } {
                p.note.count { (fill(locale.walkthrough.step, &[("n", &(index + 1)), ("total", &total)])) }
                h2 {
                    (words.name) " " span.rating { (step.rating) }
                    @if words.name != technique { " " small { (technique) } }
                }
                (picture(link.grid(), board, step, &frames, Margin::Coordinates))
                p.told { (words.text) }
                @if !frames.is_empty() {
                    details.fold.frames {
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
