//! A dialog that a link opens. Without the script, the style sheet shows it as the link's target.

use maud::{Markup, html};
use sudolink_assets::locale::Locale;

pub(crate) fn dialog(locale: &Locale, id: &str, title: Markup, content: Markup) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-title" } {
            div.row {
                h2 id={ (id) "-title" } { (title) }
                a.close href="#" aria-label=(locale.script.close) { "×" }
            }
            div.parts { (content) }
        }
    }
}
