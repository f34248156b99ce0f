use maud::html;
use sudolink_assets::locale::locale;
use sudolink_link::{Language, Route, View};

use super::{Form, Outcome};
use crate::layout::{Layout, Preview};
use crate::widgets::brand::stores;
use crate::widgets::languages::Translations;
use crate::{Owner, Pictures, Report};

/// A puzzle to try.
pub struct Example {
    pub report: Report,
    pub pictures: Pictures,
}

pub fn home(owner: Owner, language: Language, examples: &[Example; 3]) -> String {
    let text = &locale(language).home;
    let head = html! {
        @for &other in Language::ALL {
            link rel="alternate" hreflang=(other.name()) href=(owner.origin.url(&Route::Home(other)));
        }
    };
    let title = format!("{} · {}", text.title, owner.name);
    let own_lead =
        if examples[0].pictures.are_held() { locale(language).fallback.lead } else { text.lead };
    let lead = owner.tagline.unwrap_or(own_lead);
    let preview = Preview {
        description: lead,
        page: Route::Home(language),
        image: Some(examples[1].pictures.card_route(&examples[1].report.link)),
        image_alt: &examples[1].report.card_alt(),
    };
    // The tagline leads this page, so its footer need not repeat it.
    let owner = Owner { tagline: None, ..owner };
    let layout = Layout {
        indexed: true,
        head,
        script: Some("create.js"),
        is_form: true,
        // `/` alone goes to the browser's language, so English is asked for by its name.
        ..Layout::new(owner, language.into(), &title, Translations::new(|it| format!("/{it}")))
    };
    layout.with_preview(&preview).page(html! {
        main.home {
            h1 { (text.title) }
            p.lead { (lead) }
            (Form { language, look: language.into(), ..Form::default() }.fields(owner, &Outcome::default()))
            h2 { (text.examples) }
            ul.examples {
                @for Example { report, pictures } in examples {
                    li {
                        a href=(report.link.route(View::Page)) {
                            img.card src=(pictures.card()) width="1200" height="630" alt="" loading="lazy";
                            (report.title())
                        }
                    }
                }
            }
            div.points {
                @for point in &text.points { section { h2 { (point.title) } p { (point.detail) } } }
            }
            (stores(owner, locale(language)))
        }
    })
}
