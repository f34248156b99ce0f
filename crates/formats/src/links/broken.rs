//! An f-puzzles link that mail broke into lines, or whose plus signs became spaces.

use super::leading;
use super::sites::{decode, f_puzzles_payload, is_whole};
use crate::Cause;
use crate::found::Reading;

/// Real links are far shorter.
const LONGEST: usize = 64 << 10;

/// What follows a cut link, in bytes.
pub(crate) enum Pieces {
    /// So much completes it.
    Whole(Reading, usize),
    /// So much may be more of it, though something is lost.
    Incomplete(usize),
}

/// Reads a word that is a cut link together with the text after it. The payload marks its own end and
/// must be JSON, so other words do not complete it.
pub(crate) fn mend(word: &str, rest: &str) -> Pieces {
    let Some(start) = word.find("N4").filter(|_| starts_a_link(word)) else {
        return Pieces::Incomplete(0);
    };
    let mut payload = word[start..].trim_end_matches('=').to_owned();
    // After each piece, the payload's length and how much of `rest` is taken.
    let (mut ends, mut taken) = (Vec::new(), 0);
    while taken < LONGEST {
        let gap = leading(&rest[taken..], |byte| byte == b' ' || byte == b'\n');
        let next = &rest[taken + gap.len()..];
        let piece = leading(next, |byte| byte.is_ascii_alphanumeric() || b"+/%=".contains(&byte));
        if gap.is_empty() || piece.is_empty() || starts_a_link(piece) {
            break;
        }
        if !gap.contains('\n') {
            payload.push_str(gap);
        }
        payload.push_str(piece.trim_end_matches('='));
        taken += gap.len() + piece.len();
        ends.push((payload.len(), taken));
    }
    let read = |length: usize| f_puzzles_payload(&decode(&payload[..length]));
    let needed = ends.partition_point(|&(length, _)| matches!(read(length), Err(Cause::CutLink)));
    match ends.get(needed).map(|&(length, taken)| (read(length), taken)) {
        Some((reading, taken)) if is_whole(&reading) => Pieces::Whole(reading, taken),
        _ => Pieces::Incomplete(taken),
    }
}

/// No piece is such a word, so the text after each link is searched only once.
fn starts_a_link(word: &str) -> bool {
    ["fpuzN4", "fpuzzlesN4", "load=N4"].iter().any(|start| word.contains(start))
}
