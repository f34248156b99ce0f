use maud::{Markup, html};
use sudolink_grid::Puzzle;
use sudolink_link::View;

use super::PuzzlePage;
use super::print::print_button;
use crate::layout::Layout;
use crate::widgets::board::Board;
use crate::widgets::brand::brand;
use crate::widgets::caption::file_stem;
use crate::widgets::icon::{DOWNLOAD, icon};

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
                    (self.solution_download())
                }
            }
        })
    }

    /// Where no server draws a PNG, the site's answer is a page that shows the SVG.
    fn solution_download(&self) -> Markup {
        let (link, text) = (&self.report.link, &self.report.locale().share);
        let (view, label, name) = match self.pictures.are_held() {
            true => (View::SolutionSvg, text.board_svg, None),
            false => (View::SolutionPng, text.board_png, Some(file_stem(link) + "-solution.png")),
        };
        html! { a.button href=(link.route(view)) download=[name] rel="nofollow" { (icon(DOWNLOAD)) (label) } }
    }
}
