//! A game id of Simon Tatham's Solo, bare or after a link's `#`: the boxes' size, a colon, then
//! digits, `a` to `z` for 1 to 26 blanks, and `_` between two digits.

use percent_encoding::percent_decode_str;
use url::Url;

use super::{leading, runs};
use crate::found::Reading;
use crate::{Cause, Entry, marks};

/// 81 digits, with `_` between them.
const FULL: usize = 161;

pub(super) fn read(word: &str, url: Option<&Url>) -> Option<Reading> {
    let id = percent_decode_str(url.map_or(Some(word), Url::fragment)?).decode_utf8().ok()?;
    let (parameters, rest) = id.split_once(':')?;
    let cells = leading(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let (size, rules) = match parameters.as_bytes() {
        [rows @ b'2'..=b'9', b'x', columns @ b'2'..=b'9', rules @ ..] => {
            ((rows - b'0') * (columns - b'0'), rules)
        }
        [b'4'..=b'9', rules @ ..] if rules.starts_with(b"j") => (9, rules),
        _ => return None,
    };
    // `9x9:` is also a label before a puzzle in another form.
    let is_id = cells.len() >= 4 && (cells.len() == FULL || !marks::are_cells(cells.as_bytes()));
    (is_id && size <= 36 && !cells.contains(char::is_uppercase)).then(|| match () {
        () if !rules.is_empty() => Err(Cause::Variant),
        () if size != 9 => Err(marks::other_size(size.into())),
        () if cells.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_digit)) => {
            Err(Cause::DamagedLink)
        }
        () => runs::unpack_gaps(&cells.replace('_', ""), b'a').map(Entry::new),
    })
}
