use maud::html;
use sudolink_link::{Look, Theme, Token, View};
use sudolink_web as web;

use crate::layout::Layout;
use crate::widgets::board::Board;
use crate::widgets::heading::heading;
use crate::{Operator, Report};

/// One sheet of A4 or Letter paper, light in every theme.
pub fn print(operator: &Operator, report: &Report) -> String {
    let (token, text, title) = (&report.token, &report.locale().share, report.title());
    let look = Look { theme: Theme::Light, ..token.look() };
    let short = Token::short(token.grid(), token.look()).route(View::Page);
    let button = html! { button.button.primary.scripted data-print { (text.print) } };
    let layout = Layout { scripts: web::SHARE_SCRIPTS, ..Layout::new(operator, look, &title) };
    layout.bare_page(html! {
        main.sheet {
            (heading(report, button, None))
            div.frame { (Board::of(report).table()) }
            div.row {
                p {
                    @if report.rating.is_some() { (text.scan) } @else { (report.finding().detail) }
                    br;
                    a href=(short) { (operator.origin.url(&short)) }
                }
                img src=(token.route(View::Qr)) alt=(text.qr_alt) width="120" height="120";
            }
        }
    })
}
