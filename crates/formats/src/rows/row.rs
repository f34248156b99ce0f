//! Reads one line as a row of cells, of any length.

use sudolink_grid::DigitSet;

use super::{fields, spaced};
use crate::marks::{self, BAD, Blanks, CANDIDATES, EMPTY, PLACED, is_cell, is_clue};
use crate::pencil;

/// How a row's cells are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Every cell is written, with or without spaces.
    Written,
    /// Each cell is a field of a table, and may be empty.
    Fields,
    /// Spaces are blanks, in a box or a line of this width.
    Spaced(usize),
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(super) line: usize,
    pub(super) marks: Vec<u8>,
    /// The digits of each mark that is `CANDIDATES` or `PLACED`.
    pub(super) pencilled: Vec<DigitSet>,
    pub(super) blanks: Blanks,
    pub(super) layout: Layout,
    pub(super) bars: usize,
    /// Whether two spaces stand together, which shows that none were collapsed.
    pub(super) keeps_spaces: bool,
    /// How much stands between this row and the last: borders, and blank lines, which count more.
    pub(super) gap: usize,
}

pub(super) const BARS: [char; 3] = ['|', '!', ':'];

impl Row {
    pub(crate) fn listed(line: usize, marks: Vec<u8>) -> Self {
        let (blanks, layout) = (Blanks::of(&marks), Layout::Written);
        Self {
            line,
            marks,
            pencilled: Vec::new(),
            blanks,
            layout,
            bars: 0,
            keeps_spaces: false,
            gap: 0,
        }
    }

    pub(super) fn parse(line: usize, text: &str) -> Option<Self> {
        if is_page_number(text.trim())
            || marks::is_date(text.trim())
            || text.split(' ').any(marks::is_date)
        {
            return None;
        }
        let bars = text.matches(BARS).count();
        let mut pencilled = Vec::new();
        let (marks, layout) = (fields::read(text).map(|marks| (marks, Layout::Fields)))
            .or_else(|| spaced::read(text).map(|(marks, width)| (marks, Layout::Spaced(width))))
            .or_else(|| {
                written(text, bars, &mut pencilled).map(|marks| (marks, Layout::Written))
            })?;
        let bars = if layout == Layout::Fields { text.matches('|').count() } else { bars };
        let keeps_spaces = text.contains("  ");
        Some(Self { pencilled, layout, bars, keeps_spaces, ..Self::listed(line, marks) })
    }

    /// Whether it has only blanks, and so may be a border or a spacer instead.
    pub(super) fn is_void(&self) -> bool {
        self.marks.iter().all(|&mark| mark == EMPTY || is_cell(mark) && !mark.is_ascii_digit())
    }

    /// Whether it may be the columns' numbers.
    pub(super) fn is_heading(&self) -> bool {
        matches!(self.marks.trim_ascii(), b"123456789" | b"012345678" | b"0123456789")
    }

    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        self.marks.len() == other.marks.len() && self.bars == other.bars
    }

    pub(super) fn has_style_of(&self, other: &Self) -> bool {
        (self.bars == 0) == (other.bars == 0)
            && (self.layout == Layout::Fields) == (other.layout == Layout::Fields)
            && (self.blanks.agree(other.blanks) || self.layout == Layout::Fields)
    }

    /// Whether both could be rows of one grid, after a slip of the hand.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        self.has_style_of(other) && self.marks.len().abs_diff(other.marks.len()) <= 1
    }

    /// Whether both could be rows of one sound grid.
    pub(super) fn fits(&self, other: &Self) -> bool {
        let is_sound = |row: &Self| !row.marks.contains(&BAD);
        self.has_shape_of(other) && self.has_style_of(other) && is_sound(self) && is_sound(other)
    }
}

fn is_page_number(text: &str) -> bool {
    let number = text.strip_prefix("- ").and_then(|rest| rest.strip_suffix(" -"));
    number.is_some_and(|number| number.len() < 5 && number.parse::<u16>().is_ok())
}

/// Whether a word names a row or a column, as `r1` does.
pub(super) fn is_label(word: &str) -> bool {
    let name = word.strip_suffix(|c: char| c.is_ascii_digit()).map(str::trim_end);
    name.is_some_and(|name| ["r", "row"].iter().any(|known| known.eq_ignore_ascii_case(name)))
}

/// A row in which every cell is written: a character each, or a word each where there are
/// candidates.
fn written(text: &str, bars: usize, pencilled: &mut Vec<DigitSet>) -> Option<Vec<u8>> {
    let text = text.trim_start();
    let text = text.get(..5).filter(|start| is_label(start)).map_or(text, |_| &text[5..]);
    let is_separator = |c: char| BARS.contains(&c) || " \t,\"')".contains(c);
    let (mut words, mut symbols) = (Vec::new(), 0);
    for word in text.split(is_separator).filter(|w| !matches!(*w, "" | "+") && !is_label(w)) {
        if is_of_cells(word) {
            symbols += word.len();
            words.push(word);
        } else if bars >= 2 && symbols >= 9 {
            // A remark beside a framed row.
            break;
        } else {
            return None;
        }
    }
    // An item of a list that is written one to a line.
    if words.len() == 1 && symbols < 8 && text.trim_end().ends_with(',') {
        return None;
    }
    if let [label, ..] = &mut words[..]
        && symbols == 11
        && matches!(label.as_bytes(), [b'1'..=b'9', b'.'])
    {
        (*label, symbols) = (&label[..1], 10);
    }
    let marks: Vec<u8> = if symbols != 9 && words.len() >= 7 && symbols > words.len() {
        if words.len() > 9 && words.iter().filter(|word| word.len() > 1).count() > 1 {
            words.retain(|word| !matches!(*word, "*" | "#"));
        }
        let marks: Vec<u8> = words.iter().map(|word| candidates(word)).collect();
        let kept =
            words.iter().zip(&marks).filter(|(_, mark)| matches!(**mark, CANDIDATES | PLACED));
        pencilled.extend(kept.map(|(word, _)| pencil::digits(word.as_bytes())));
        marks
    } else {
        words.concat().into_bytes()
    };
    let letters = marks.iter().filter(|&&mark| !is_cell(mark) && mark != BAD).count();
    let letters = letters - marks.iter().filter(|m| matches!(**m, CANDIDATES | PLACED)).count();
    let is_text = letters > 2 && marks.len() < 12 || letters * 2 > marks.len() && marks.len() < 12;
    (!is_text && !text.starts_with("# ") && !marks.starts_with(b"#")).then_some(marks)
}

/// Whether a word is cells, with at most a slip among them, or the digits of a larger sudoku.
fn is_of_cells(word: &str) -> bool {
    let others = || word.bytes().filter(|&byte| !is_cell(byte) && !b"#^@".contains(&byte));
    let is_large = word.len() >= 4 && others().all(|byte| matches!(byte, b'A'..=b'G'));
    let is_slip = |byte: u8| byte.is_ascii_alphabetic() || byte == b'?' && word.len() > 1;
    is_large || others().count() <= 1 && others().all(is_slip) || word == "?"
}

/// The mark for a word of a candidate grid or of `.sdx`.
fn candidates(word: &str) -> u8 {
    let digits: Vec<u8> = word.bytes().filter(|byte| !b"*#^@-".contains(byte)).collect();
    let is_set = |(at, digit): (usize, &u8)| is_clue(*digit) && !digits[..at].contains(digit);
    match digits[..] {
        [] if word.len() == 1 => word.as_bytes()[0],
        [mark] => mark,
        [b'u' | b'U', digit] if is_clue(digit) => PLACED,
        [_, _, ..] if digits.iter().enumerate().all(is_set) => CANDIDATES,
        _ => BAD,
    }
}
