use maud::{Markup, html};
use sudolink_grid::Grid;
use sudolink_link::View;

use super::PuzzlePage;
use super::print::print_button;
use crate::layout::Layout;
use crate::pictures::svg_data_url;
use crate::widgets::board::Board;
use crate::widgets::brand::brand;
use crate::widgets::caption::file_stem;
use crate::widgets::icon::{DOWNLOAD, icon};

impl PuzzlePage<'_> {
    /// The solution's page, which prints on one sheet. `inline_svg` is the image to download when
    /// there is no server to draw one.
    pub fn solution(&self, solution: &Grid, inline_svg: Option<&str>) -> String {
        let Self { owner, report, .. } = *self;
        let (link, locale) = (&report.link, report.locale());
        let text = &locale.walkthrough;
        let board = Board { entries: solution, is_sent: false, ..Board::of(report) };
        let title = format!("{} · {}", text.solution, report.title());
        let layout = Layout { script: Some("share.js"), ..self.layout(&title, View::Solution) };
        layout.page(html! {
            main.sheet.solution data-spoiler="solution" data-clues=(report.game_name()) {
                div.masthead { p.brand { (brand(owner, false)) } }
                div.heading {
                    h1 { (text.solution) }
                    (print_button(&locale.share))
                    p.facts { (report.title()) }
                }
                div.stage { div.frame { (board.table()) } }
                p.actions {
                    a.button href=(owner.href(&link.route(View::Page))) { (text.back) }
                    @if link.classic().is_some() {
                        a.button href=(owner.href(&link.route(View::Steps(1)))) rel="nofollow" { (text.title) }
                    }
                    (self.solution_download(inline_svg))
                }
            }
        })
    }

    fn solution_download(&self, inline_svg: Option<&str>) -> Markup {
        let (link, text) = (&self.report.link, &self.report.locale().share);
        let (address, label, kind) = match inline_svg {
            Some(svg) => (svg_data_url(svg), text.board_svg, "svg"),
            None => (self.owner.href(&link.route(View::SolutionPng)), text.board_png, "png"),
        };
        html! {
            a href=(address) download={ (file_stem(link)) "-solution." (kind) } class="button" {
                (icon(DOWNLOAD)) (label)
            }
        }
    }
}
