//! Finds a row in a line of source code, for the forms that have a row a line.
//!
//! - It may stand behind `//`, `#`, `%`, `;;` or `=`, between quotes, or beside `"""`.

use crate::marks::has_digit;

/// The row's text, and whether it shares its line with code.
pub(super) fn unwrap(text: &str) -> (&str, bool) {
    let text = uncommented(text);
    if !text.contains(['"', '\'', '=']) {
        return (text, false);
    }
    for quote in ["\"\"\"", "'''", "\"", "'"] {
        match text.splitn(4, quote).collect::<Vec<_>>()[..] {
            [_, inside, _] if inside.len() >= 9 => return (inside.trim_end_matches("\\n"), false),
            [before, after]
                if before.trim_end().ends_with(['=', '(', ':', 'r'])
                    || !has_digit(before.as_bytes()) && after.len() >= 9 =>
            {
                return (after.trim_end_matches('\\').trim_end_matches("\\n"), true);
            }
            [before, _] => return (before, true),
            _ => {}
        }
    }
    text.split_once("= ").map_or((text, false), |(_, value)| (value, true))
}

pub(super) fn uncommented(text: &str) -> &str {
    let signs = ["/// ", "//! ", "// ", "//", "# ", "% ", ";; "];
    signs.iter().find_map(|sign| text.trim_start().strip_prefix(sign)).unwrap_or(text)
}
