//! The addresses under `/learn`.

use std::fmt;

use crate::route::take_segment;
use crate::{Language, Route, View};

/// Which lesson an address names: `/learn/{name}/{language}`, where both may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// Without one, it is the list of lessons. Only the site knows which names exist.
    pub name: Option<String>,
    /// Of the page and the card.
    pub language: Language,
}

impl Lesson {
    /// The lesson with this name, or the list.
    pub fn new(name: Option<&str>, language: Language) -> Self {
        Self { name: name.map(str::to_owned), language }
    }

    /// The route of its page.
    pub fn page(self) -> Route {
        Route::Lesson(self, View::Page)
    }

    /// Reads what follows `/learn`.
    pub(crate) fn parse(mut path: &str) -> Option<Route> {
        let is_name = |it: &str| {
            it.starts_with(|c: char| c.is_ascii_alphabetic())
                && it.ends_with(|c: char| c.is_ascii_alphanumeric())
                && it.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
                && it.parse::<Language>().is_err()
        };
        let name = take_segment(&mut path, |it| is_name(it).then(|| it.to_owned()));
        let language = take_segment(&mut path, |tag| tag.parse().ok()).unwrap_or_default();
        let view = View::parse(path).filter(|view| matches!(view, View::Page | View::Card))?;
        Some(Route::Lesson(Self { name, language }, view))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("/learn")?;
        self.name.as_ref().map_or(Ok(()), |name| write!(f, "/{name}"))?;
        if self.language == Language::default() { Ok(()) } else { write!(f, "/{}", self.language) }
    }
}
