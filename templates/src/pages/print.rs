use maud::{Markup, html};
use sudolink_assets::locale::ShareText;
use sudolink_link::{Look, Theme, View};

use super::PuzzlePage;
use crate::layout::Layout;
use crate::widgets::board::Board;
use crate::widgets::brand::brand;
use crate::widgets::heading::heading;
use crate::widgets::icon::{PRINT, icon};
use crate::widgets::share::has_dense_code;

pub(super) fn print_button(text: &ShareText) -> Markup {
    html! { button.button.primary.small.scripted data-print { (icon(PRINT)) span { (text.print) } } }
}

impl PuzzlePage<'_> {
    /// A page that prints on one sheet, portrait or landscape, and always in the light theme.
    pub fn print(&self) -> String {
        let Self { owner, report, .. } = *self;
        let (link, text, title) = (&report.link, &report.locale().share, report.title());
        let look = Look { theme: Theme::Light, ..link.look() };
        // The printed address omits the caption, so that it is easy to type. The QR code includes
        // it.
        let short = link.to_short().without_caption().route(View::Page);
        let layout = Layout { look, script: Some("share.js"), ..self.layout(&title, View::Print) };
        layout.bare_page(html! {
            main.sheet {
                div.masthead {
                    p.brand { (brand(owner, false)) }
                    @if let Some(tagline) = owner.tagline { p.note { (tagline) } }
                    (layout.language_switch())
                }
                (heading(owner, report, print_button(text), html! {}))
                div.stage { div.frame { (Board::of(report).table()) } }
                (self.rules(false))
                div.row {
                    p {
                        @if report.is_proved() { (text.scan) } @else { (report.finding().detail) }
                        br;
                        a href=(owner.href(&short)) { (owner.origin.url(&short)) }
                    }
                    img.dense[has_dense_code(owner, link)] src=(self.pictures.qr_code(owner, link)) alt=(text.qr_alt) width="120" height="120";
                }
            }
        })
    }
}
