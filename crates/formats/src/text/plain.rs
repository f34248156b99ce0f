//! Strips what mail, chat and forums add to a line: `>` quoting, backticks, tags such as `[code]`,
//! a terminal's colours, characters that do not show, and characters that only look like ASCII.

use std::borrow::Cow;

/// Stands for any character that no form gives a meaning.
pub(crate) const FOREIGN: char = '\x7f';
/// Stands for bytes that are not text.
pub(crate) const NOT_TEXT: char = '\x1a';
/// Stands for a line of markup alone, which separates what is above it from what is below.
pub(crate) const FENCE: &str = "\x1c";
/// What ends a line besides `\n` and `\r`.
pub(crate) const LINE_BREAKS: [char; 5] = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

const TAGS: [&str; 9] = ["code", "quote", "pre", "tt", "b", "font", "size", "spoiler", "br"];
const LONGEST_TAG: usize = 80;

/// Whether no character has to be replaced. It has no branch, so that it is vectorized.
pub(crate) fn is_printable_ascii(line: &str) -> bool {
    line.bytes().fold(true, |all, byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\t')))
}

/// The ASCII that a character stands for, and how many times.
pub(crate) fn look_alike(character: char) -> (char, usize) {
    let ascii = match character {
        '\t' | '\x1c' | ' '..='~' => character,
        '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return (' ', 0),
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {
            return (' ', 0);
        }
        '…' => return ('.', 3),
        '‥' => return ('.', 2),
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '□' | '▢' | '☐' | '◻' | '⬜' | '○' | '◯' | '·' | '・' | '･' => '.',
        '×' => 'x',
        '‐'..='–' | '−' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '→' | '⇒' | '➔' | '➜' | '⟶' => '>',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' | '—' | '―' => '=',
        '\u{fffd}' | ..' ' => NOT_TEXT,
        _ if character.is_whitespace() => ' ',
        _ => FOREIGN,
    };
    (ascii, 1)
}

pub(crate) fn uncoloured(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        text + rest.strip_prefix(['m', 'K']).unwrap_or(part)
    })
}

/// The line without its quoting and markup. Other leading spaces stay, for they may be blanks.
pub(crate) fn unwrap(mut text: &str) -> Cow<'_, str> {
    let is_space = |character| character != '\t' && look_alike(character).0 == ' ';
    while let Some(rest) = text.trim_start_matches(is_space).strip_prefix(['>', '＞']) {
        text = rest.strip_prefix(is_space).unwrap_or(rest);
    }
    let (mut kept, mut from) = (String::new(), 0);
    for at in memchr::memchr3_iter(b'`', b'[', b'<', text.as_bytes()) {
        if let Some(length) = markup_length(&text.as_bytes()[at..]).filter(|_| at >= from) {
            kept.push_str(&text[from..at]);
            from = at + length;
            // Words on both sides stay apart.
            if !kept.chars().all(is_space) && from < text.len() && !text[from..].starts_with('`') {
                kept.push(' ');
            }
        }
    }
    match from {
        0 => text.into(),
        _ if kept.chars().chain(text[from..].chars()).all(is_space) => FENCE.into(),
        _ => (kept + &text[from..]).into(),
    }
}

fn markup_length(text: &[u8]) -> Option<usize> {
    let close = match text[0] {
        b'[' => b']',
        b'<' => b'>',
        _ => return Some(1),
    };
    if !text.get(1).is_some_and(|&byte| byte.is_ascii_alphabetic() || b" /".contains(&byte)) {
        return None;
    }
    let end = memchr::memchr(close, &text[..text.len().min(LONGEST_TAG)])?;
    let name = text[1..end].split(|byte| b"= /".contains(byte)).find(|name| !name.is_empty())?;
    TAGS.iter().any(|tag| tag.as_bytes().eq_ignore_ascii_case(name)).then_some(end + 1)
}
