use maud::html;
use sudolink_link::{Look, Theme, View};
use sudolink_web as web;

use crate::layout::Layout;
use crate::widgets::board::Board;
use crate::widgets::heading::heading;
use crate::{Owner, Report};

/// One sheet of A4 or Letter paper, light in every theme.
pub fn print(owner: Owner, report: &Report) -> String {
    let (link, text, title) = (&report.link, &report.locale().share, report.title());
    let look = Look { theme: Theme::Light, ..link.look() };
    let short = link.to_short().route(View::Page);
    let button = html! { button.button.primary.scripted data-print { (text.print) } };
    let layout = Layout { scripts: web::SHARE_SCRIPTS, ..Layout::new(owner, look, &title) };
    layout.bare_page(html! {
        main.sheet {
            (heading(report, button, None))
            div.frame { (Board::of(report).table()) }
            div.row {
                p {
                    @if report.rating.is_some() { (text.scan) } @else { (report.finding().detail) }
                    br;
                    a href=(short) { (owner.origin.url(&short)) }
                }
                img src=(link.route(View::Qr)) alt=(text.qr_alt) width="120" height="120";
            }
        }
    })
}
