use maud::html;
use sudolink_assets::locale::{Finding, MissingText, locale};
use sudolink_link::{Look, PositionError, Route, RouteError, View};

use crate::Owner;
use crate::layout::Layout;

/// The 404 page. It says what probably happened to the link.
pub fn missing(owner: Owner, look: Look, error: &RouteError) -> String {
    let text = &locale(look.language).missing;
    let finding = finding(text, error);
    let link = error.link();
    Layout::new(owner, look, finding.title).page(html! {
        main.message {
            h1 { (finding.title) }
            p { (finding.detail) }
            p.actions {
                @if let Some(link) = &link {
                    a.button.primary href=(link.route(View::Page)) { (text.open_puzzle) }
                }
                a.button.primary[link.is_none()] href=(Route::Home(look.language)) { (text.go_home) }
            }
        }
    })
}

fn finding(text: &'static MissingText, error: &RouteError) -> &'static Finding {
    match error {
        RouteError::Token(error) if error.suggests_cut() => &text.cut,
        RouteError::Position(_, PositionError::TooShort) => &text.cut,
        RouteError::Token(_) | RouteError::Position(..) | RouteError::Caption(_) => &text.damaged,
        RouteError::AfterCaption(_, error) => finding(text, error),
        RouteError::View(_) | RouteError::Unknown | _ => &text.unknown,
    }
}
