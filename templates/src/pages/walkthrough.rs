//! The pages that give a puzzle away.

use maud::{Markup, html};
use sudolink_assets::locale::{fill, locale};
use sudolink_grid::Puzzle;
use sudolink_link::View;
use sudolink_rater::{Candidates, Path};

use super::PuzzlePage;
use crate::steps::{Margin, Words, frames, picture};
use crate::widgets::board::Board;

/// Keeps a page to a few hundred kilobytes, however long the path.
const STEPS_A_PAGE: usize = 24;

impl PuzzlePage<'_> {
    pub fn solution(&self, puzzle: &Puzzle) -> String {
        let (link, locale) = (&self.report.link, self.report.locale());
        let board = Board { entries: puzzle.solution(), is_sent: false, ..Board::of(self.report) };
        self.spoiler(
            View::Solution,
            locale.steps.solution,
            html! {
                div.frame { (board.table()) }
                p.actions { a.button href=(link.route(View::Steps(1))) { (locale.steps.walkthrough) } }
            },
        )
    }

    /// Page `number` of the path from the board `start`, counted from 1, if there is one.
    pub fn walkthrough(&self, start: &Candidates, path: &Path, number: u8) -> Option<String> {
        let link = &self.report.link;
        let language = link.look().language;
        let (text, total) = (&locale(language).steps, path.steps.len());
        let first = usize::from(number.checked_sub(1)?) * STEPS_A_PAGE;
        if first >= total.max(1) {
            return None;
        }
        let mut position = start.clone();
        let mut figures = Vec::new();
        for (index, step) in path.steps.iter().enumerate().take(first + STEPS_A_PAGE) {
            if index >= first {
                let words = Words::new(language, &position, step);
                figures.push(html! {
                    li {
                        p.note { (fill(text.step, &[("n", &(index + 1)), ("total", &total)])) }
                        h2 { (words.name) " " span.rating { (step.rating) } }
                        (picture(link.grid(), &position, step, &frames(language, step), Margin::Coordinates))
                        p { (words.text) }
                        @for chain in &words.chains { p.chain { (chain) } }
                    }
                });
            }
            position.apply(step);
        }
        let later = number.checked_add(1).filter(|_| first + STEPS_A_PAGE < total);
        Some(self.spoiler(
            View::Steps(number),
            text.walkthrough,
            html! {
                p.note { (text.notation) }
                @if total > 0 { ol.steps start=(first + 1) { @for figure in figures { (figure) } } }
                @if later.is_none() && !path.complete { p.notice { (text.stopped) } }
                p.actions {
                    @if number > 1 {
                        a.button href=(link.route(View::Steps(number - 1))) rel="prev" { (text.earlier) }
                    }
                    @match later {
                        Some(later) => a.button.primary href=(link.route(View::Steps(later))) rel="next" { (text.later) },
                        None => a.button href=(link.route(View::Solution)) { (text.solution) },
                    }
                }
            },
        ))
    }

    fn spoiler(&self, view: View, name: &str, content: Markup) -> String {
        let (link, locale) = (&self.report.link, self.report.locale());
        let title = format!("{name} · {}", self.report.title());
        self.layout(&title, view).page(html! {
            main.spoiler {
                div.row { h1 { (name) } a href=(link.route(View::Page)) { (locale.steps.back) } }
                (content)
            }
        })
    }
}
