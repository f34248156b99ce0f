//! Finds the route in a path that a chat program or a mail client damaged.

use percent_encoding::percent_decode_str;

use crate::{Language, Look, Route, short, unp, variant};

/// More than anyone leaves on a link by accident, and a bound on the work.
const MAX_TRIMMED: usize = 12;

impl Route {
    /// The route that `path` was before punctuation, a slash or other text stuck to its end.
    ///
    /// ```
    /// use sudolink_link::Route;
    ///
    /// let route = Route::repair("/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcAを解いて").unwrap();
    /// assert_eq!(route.to_string(), "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA");
    /// ```
    pub fn repair(path: &str) -> Option<Self> {
        let path = percent_decode_str(path).decode_utf8_lossy();
        // Markdown editors escape `_`, `-` and `~`; line breakers add characters that do not show.
        let path = path.replace(['\\', '\u{ad}', '\u{200b}', '\u{2060}', '\u{feff}'], "");
        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"-_~./".contains(c);
        let mut path = &path[..path.find(is_foreign).unwrap_or(path.len())];
        while path.starts_with("//") {
            path = &path[1..];
        }
        // `/pt`, `/zh-CN` and `/en-GB` are one of our languages, spelled another way.
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let asked =
            path.strip_prefix('/').filter(|tag| tag.len() <= "zh-Hans".len()).and_then(primary);
        if let Some(language) = Language::ALL.iter().find(|known| primary(known.name()) == asked) {
            return Some(Self::Home(*language));
        }
        // A token may itself end in `-` or `_`, so the longest reading wins.
        for _ in 0..=MAX_TRIMMED {
            match Self::parse_decoded(path) {
                Ok(_) if path == "/" => return None,
                Ok(route) => return Some(route),
                Err(_) => path = path.strip_suffix(['-', '_', '~', '.', '/'])?,
            }
        }
        None
    }
}

impl Look {
    /// The look that a damaged token starts with, so that its reader can be told in their language.
    pub fn of_damaged_token(text: &str) -> Self {
        if let Some(text) = text.strip_prefix(variant::PREFIX) {
            return variant::split_look(text).map(|(look, _)| look).unwrap_or_default();
        }
        short::strip_prefix(text)
            .map_or_else(|| unp::read_look(text), short::read_look)
            .unwrap_or_default()
    }
}
