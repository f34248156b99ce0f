//! The pages that give a puzzle away.

use maud::{Markup, html};
use sudolink_assets::locale::{fill, locale};
use sudolink_grid::{CellSet, Puzzle};
use sudolink_link::{Link, View};
use sudolink_rater::{Candidates, Path};

use crate::Owner;
use crate::layout::Layout;
use crate::steps::{Margin, Words, picture};
use crate::widgets::board::Board;

/// Keeps a page to a few hundred kilobytes, however long the path.
const STEPS_A_PAGE: usize = 24;

pub fn solution(owner: Owner, link: &Link, puzzle: &Puzzle) -> String {
    let locale = locale(link.look().language);
    let (clues, entries) = (puzzle.clues(), puzzle.solution());
    let board = Board { locale, clues, entries, faulty: CellSet::EMPTY };
    page(
        owner,
        link,
        locale.steps.solution,
        html! {
            div.frame { (board.table()) }
            p.actions { a.button href=(link.route(View::Steps(1))) { (locale.steps.walkthrough) } }
        },
    )
}

/// Page `number` of the path, counted from 1, if there is one.
pub fn walkthrough(owner: Owner, link: &Link, path: &Path, number: u8) -> Option<String> {
    let language = link.look().language;
    let (text, total) = (&locale(language).steps, path.steps.len());
    let first = usize::from(number.checked_sub(1)?) * STEPS_A_PAGE;
    if first >= total.max(1) {
        return None;
    }
    let mut position = Candidates::new(link.grid());
    let mut figures = Vec::new();
    for (index, step) in path.steps.iter().enumerate().take(first + STEPS_A_PAGE) {
        if index >= first {
            let words = Words::new(language, step);
            figures.push(html! {
                li {
                    p.note { (fill(text.step, &[("n", &(index + 1)), ("total", &total)])) }
                    h2 { (words.name) " " span.rating { (step.rating) } }
                    (picture(link.grid(), &position, step, Margin::Coordinates))
                    p { (words.text) }
                    @for chain in &words.chains { p.chain { (chain) } }
                }
            });
        }
        position.apply(step);
    }
    let later = number.checked_add(1).filter(|_| first + STEPS_A_PAGE < total);
    Some(page(
        owner,
        link,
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

fn page(owner: Owner, link: &Link, name: &str, content: Markup) -> String {
    let locale = locale(link.look().language);
    let title = format!("{name} · {}", locale.card.sudoku);
    Layout::new(owner, link.look(), &title).page(html! {
        main.spoiler {
            div.row { h1 { (name) } a href=(link.route(View::Page)) { (locale.steps.back) } }
            (content)
        }
    })
}
