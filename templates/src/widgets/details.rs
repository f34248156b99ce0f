//! The table of pearl and diamond ratings, minimality and symmetry.

use maud::{Markup, html};
use sudolink_assets::locale::{Locale, Text};
use sudolink_grid::Symmetry;

use crate::Details;

pub(crate) fn details_table(locale: &Locale, details: &Details) -> Markup {
    let text = &locale.details;
    let row = |[term, meaning]: [Text; 2], value: Option<String>| {
        html! { @if let Some(value) = value { dt { (term) } dd { (value) } dd.note { (meaning) } } }
    };
    let answer = |is_so| if is_so { text.yes } else { text.no }.to_owned();
    let mut symmetries = Symmetry::ALL.iter().zip(text.symmetries);
    let symmetry = symmetries.find(|it| *it.0 == details.symmetry).map(|it| it.1.to_owned());
    html! {
        dl {
            (row(text.pearl, details.pearl.map(|it| it.to_string())))
            (row(text.diamond, details.diamond.map(|it| it.to_string())))
            (row(text.minimal, details.is_minimal.map(answer)))
            (row(text.symmetry, symmetry))
        }
    }
}
