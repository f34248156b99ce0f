//! Rows in which spaces are the blanks, so that a digit's position tells its column.
//!
//! - Cells stand evenly within a frame's boxes, one to four characters apart.
//! - Without an outer frame, the outer boxes may have lost the spaces at their far ends. With no bars
//!   at all, each line must keep its full width.
//! - A label of two characters may stand outside the frame.

use super::rows::BARS;
use super::{Input, source};
use crate::found::Found;
use crate::marks::{Mark, is_clue};
use crate::stack::{self, Row};

pub(super) fn find(input: &Input) -> Vec<Found> {
    stack::find(input, &mut |text| row(source::unwrap(text).0))
}

fn row(text: &str) -> Option<Row> {
    let parts: Vec<&str> = text.splitn(6, BARS).collect();
    let is_label = |part: &str| part.trim().len() <= 2;
    let boxes = |boxes: [&str; 3]| {
        let read = |text: &&str| place(text, 3).filter(|_| text.len() == boxes[1].len());
        Some((boxes.iter().map(read).collect::<Option<Vec<_>>>()?.concat(), boxes[1].len()))
    };
    let (marks, width) = match parts[..] {
        [line] => (place(line, 9)?, line.len()),
        [before, line, after] if line.len() > 11 && is_label(before) && is_label(after) => {
            (place(line, 9)?, line.len())
        }
        [left, middle, right] if middle.len() <= 11 => {
            let (left, right, width) = (left.trim_start(), right.trim_end(), middle.len());
            boxes([&format!("{left:>width$}"), middle, &format!("{right:<width$}")])?
        }
        [before, left, middle, right, after] if is_label(before) && is_label(after) => {
            boxes([left, middle, right])?
        }
        _ => return None,
    };
    Some(Row { spacing: Some((width, text.contains("  "))), ..Row::new(marks, parts.len() - 1) })
}

/// Reads `count` cells that stand evenly in `text`, with nothing between them.
fn place(text: &str, count: usize) -> Option<Vec<Mark>> {
    let text = Some(text.as_bytes()).filter(|it| it.iter().all(|&b| b == b' ' || is_clue(b)))?;
    let (start, step) = match text.len() {
        width if width == count => (0, 1),
        width if width == 2 * count - 1 => (0, 2),
        width if width == 2 * count => (text.iter().position(|&b| b != b' ').unwrap_or(0) % 2, 2),
        width if width == 2 * count + 1 => (1, 2),
        width if width == 3 * count => (1, 3),
        width if width == 4 * count - 1 => (1, 4),
        _ => return None,
    };
    let is_even = text.iter().enumerate().all(|(at, &byte)| byte == b' ' || at % step == start);
    is_even.then(|| text[start..].iter().step_by(step).map(|&byte| Mark::of_byte(byte)).collect())
}
