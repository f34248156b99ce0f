//! Turns a line into ASCII, free of what mail, chat and forums put around it.

/// Stands for any character that no form gives a meaning.
pub(crate) const FOREIGN: char = '\x7f';
/// Stands for bytes that are not text.
pub(crate) const NOT_TEXT: char = '\x1a';

/// What ends a line besides `\n` and `\r`.
pub(crate) const LINE_BREAKS: [char; 5] = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

const TAGS: [&str; 9] = ["code", "quote", "pre", "tt", "b", "font", "size", "spoiler", "br"];
const LONGEST_TAG: usize = 80;

/// Replaces `text` by `line` in ASCII. Unicode's line separators become `\n`.
pub(crate) fn to_ascii(line: &[u8], text: &mut String) {
    text.clear();
    let is_plain = line.iter().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    if is_plain && let Ok(line) = str::from_utf8(line) {
        return text.push_str(line);
    }
    for character in String::from_utf8_lossy(line).chars() {
        match character {
            '\t' | ' '..='~' => text.push(character),
            _ if LINE_BREAKS.contains(&character) => text.push('\n'),
            '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '…' => text.push_str("..."),
            '‥' => text.push_str(".."),
            _ => text.push(look_alike(character)),
        }
    }
}

fn look_alike(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '□' | '▢' | '☐' | '◻' | '⬜' | '○' | '◯' | '·' | '・' | '･' => '.',
        '×' => 'x',
        '‐'..='–' | '−' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' | '—' | '―' => '=',
        '\u{fffd}' | ..' ' => NOT_TEXT,
        _ if character.is_whitespace() => ' ',
        _ => FOREIGN,
    }
}

/// The line without the `>` of quoting. Other leading spaces stay, for they may be blanks.
pub(crate) fn unquote(mut text: &str) -> &str {
    while let Some(rest) = text.trim_start_matches(' ').strip_prefix('>') {
        text = rest.strip_prefix(' ').unwrap_or(rest);
    }
    text
}

/// The line without backticks and tags such as `[code]`, if it has any.
pub(crate) fn without_markup(text: &str) -> Option<String> {
    let (mut kept, mut from) = (String::new(), 0);
    for at in memchr::memchr3_iter(b'`', b'[', b'<', text.as_bytes()) {
        if at >= from
            && let Some(length) = markup_length(&text[at..])
        {
            kept.push_str(&text[from..at]);
            from = at + length;
            // Words on both sides stay apart.
            if !kept.is_empty() && from < text.len() && !text[from..].starts_with('`') {
                kept.push(' ');
            }
        }
    }
    (from > 0).then(|| kept + &text[from..])
}

fn markup_length(text: &str) -> Option<usize> {
    let close = match text.as_bytes()[0] {
        b'[' => ']',
        b'<' => '>',
        _ => return Some(1),
    };
    let end = text[..text.len().min(LONGEST_TAG)].find(close)?;
    let name = text[1..end].trim_start_matches('/').split(['=', ' ', '/']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}
