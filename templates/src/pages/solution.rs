use maud::html;
use sudolink_grid::Puzzle;
use sudolink_link::View;

use super::PuzzlePage;
use super::print::print_button;
use crate::layout::Layout;
use crate::widgets::board::Board;
use crate::widgets::brand::brand;

impl PuzzlePage<'_> {
    /// It prints on one sheet, like the puzzle.
    pub fn solution(&self, puzzle: &Puzzle) -> String {
        let Self { owner, report, .. } = *self;
        let (link, locale) = (&report.link, report.locale());
        let text = &locale.walkthrough;
        let board = Board { entries: puzzle.solution(), is_sent: false, ..Board::of(report) };
        let title = format!("{} · {}", text.solution, report.title());
        let layout = Layout { script: Some("share.js"), ..self.layout(&title, View::Solution) };
        layout.page(html! {
            main.sheet.solution {
                div.masthead { p.brand { (brand(owner, false)) } }
                div.heading {
                    h1 { (text.solution) }
                    (print_button(&locale.share))
                    p.facts { (report.title()) }
                }
                div.stage { div.frame { (board.table()) } }
                p.actions {
                    a.button href=(link.route(View::Page)) { (text.back) }
                    a.button href=(link.route(View::Steps(1))) rel="nofollow" { (text.title) }
                }
            }
        })
    }
}
