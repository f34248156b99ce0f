//! Cells as they were written, and the grid that 81 of them make.
//!
//! - A blank is `0 . * x _ -`, an empty field, `null`, `None` or `nil`.
//! - Where no blank is written in those ways, one repeated word is the blank: `-1`, `NaN`, `e`.
//! - Beside another blank and no 9, `0` is the first of the digits 0 to 8.
//! - A field may be quoted or bold, and 4 may be `4.0`, `4,0`, `4.`, `4E+00` or `Some(4)`.
//! - A player's digits, such as `u5`, and candidates are no clues. They become the position.

use sudolink_grid::{Cell, Digit, DigitSet, Grid, Notes};
use sudolink_variant::{Layout, Size};

use crate::choice::is_proper;
use crate::found::Reading;
use crate::{Cause, Entry, Warning, regions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Clue(Digit),
    /// A written blank, with its symbol.
    Blank(u8),
    /// An empty field, or a space where position tells the column.
    Empty,
    Candidates(DigitSet),
    /// A digit that the player placed.
    Placed(Digit),
    /// An empty cell with the player's notes.
    Noted(DigitSet),
    /// Any other text, stored as a hash. A single character hashes to its upper-case code.
    Word(u16),
}

impl Mark {
    pub(crate) fn of_byte(byte: u8) -> Self {
        match Digit::new(byte.wrapping_sub(b'0')) {
            Some(digit) => Self::Clue(digit),
            None if byte == b' ' => Self::Empty,
            None if is_cell(byte) => Self::Blank(byte.to_ascii_lowercase()),
            None => Self::Word(byte.to_ascii_uppercase().into()),
        }
    }

    /// A field of a table or an item of a list.
    pub(crate) fn of_value(value: &str) -> Self {
        if let &[byte @ b'!'..=b'~'] = value.as_bytes() {
            return Self::of_byte(byte);
        }
        let value = value.trim();
        let inside = |around: &str| value.strip_prefix(around)?.strip_suffix(around);
        let value = ["\"", "'", "**"].into_iter().find_map(inside).unwrap_or(value).trim();
        let is_zeros = |text: &[u8]| text.iter().all(|byte| b"0eE+".contains(byte));
        match value.as_bytes() {
            [] | b"&nbsp;" => Self::Empty,
            b"null" | b"None" | b"none" | b"nil" => Self::Blank(b'n'),
            &[byte] | &[b'S', b'o', b'm', b'e', b'(', byte, b')'] => Self::of_byte(byte),
            &[b'u' | b'U', digit @ b'1'..=b'9'] => Self::of_byte(digit).placed(DigitSet::EMPTY),
            [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', rest @ ..] if is_zeros(rest) => {
                Self::of_byte(*digit)
            }
            word => Self::Word(
                word.iter().fold(1u16, |hash, &b| hash.wrapping_mul(31) ^ u16::from(b)) | 256,
            ),
        }
    }

    /// The same cell as the player's: its digit, or else these notes.
    pub(crate) fn placed(self, notes: DigitSet) -> Self {
        match self {
            Self::Clue(digit) => Self::Placed(digit),
            _ if self.is_blank() && !notes.is_empty() => Self::Noted(notes),
            _ => self,
        }
    }

    pub(crate) fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Empty)
    }

    /// Whether it is written with digits, as no border is.
    pub(crate) fn is_numeral(self) -> bool {
        !self.is_blank() && !self.is_word() || matches!(self, Self::Blank(b'0' | b'n'))
    }

    fn clue(self) -> Option<Digit> {
        if let Self::Clue(digit) = self { Some(digit) } else { None }
    }
}

/// Whether this is a digit or a written blank. It has no branch, so that loops are vectorized.
pub(crate) fn is_cell(byte: u8) -> bool {
    let is_symbol = (byte == b'.') | (byte == b'*') | (byte == b'_') | (byte == b'-');
    byte.is_ascii_digit() | is_symbol | (byte | 0x20 == b'x')
}

pub(crate) fn is_clue(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

pub(crate) fn are_cells(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| all & is_cell(byte))
}

pub(crate) fn has_digit(bytes: &[u8]) -> bool {
    bytes.iter().any(u8::is_ascii_digit)
}

pub(crate) fn digits(bytes: &[u8]) -> DigitSet {
    bytes.iter().filter_map(|&byte| Digit::from_char(byte.into())).collect()
}

/// The kinds of blank among some marks, a bit each. A puzzle uses one kind throughout, and a title
/// seldom has the same.
pub(crate) fn blanks(marks: impl IntoIterator<Item = Mark>) -> u128 {
    marks.into_iter().fold(0, |kinds, mark| match mark {
        Mark::Blank(symbol) => kinds | 1 << symbol,
        Mark::Empty => kinds | 1,
        _ => kinds,
    })
}

/// Whether all the words among some marks are the same.
pub(crate) fn have_one_word(marks: &[Mark]) -> bool {
    let mut words = marks.iter().filter(|mark| mark.is_word());
    words.next().is_none_or(|first| words.all(|word| word == first))
}

/// Reads a whole grid that has a character for each cell.
pub(crate) fn read_bytes(bytes: &[u8]) -> Reading {
    // With a 9, it is neither a pattern nor in the digits 0 to 8.
    let has_nine = |cells: &[u8; 81]| cells.iter().fold(false, |any, &byte| any | (byte == b'9'));
    let cells = <&[u8; 81]>::try_from(bytes).ok().filter(|it| are_cells(*it) && has_nine(it));
    let Some(cells) = cells else { return read_unusual_bytes(bytes) };
    Ok(Entry::new(Grid::from_fn(|cell| Digit::new(cells[cell.index()].wrapping_sub(b'0')))))
}

#[cold]
fn read_unusual_bytes(bytes: &[u8]) -> Reading {
    match bytes.len() {
        count @ 626.. => Err(Cause::Cells(count)),
        _ => read(&bytes.iter().copied().map(Mark::of_byte).collect::<Vec<_>>()),
    }
}

/// Reads a whole grid's marks, row by row.
pub(crate) fn read(marks: &[Mark]) -> Reading {
    let marks: &[Mark; 81] = marks.try_into().map_err(|_| wrong_count(marks))?;
    if let Some(reading) = read_from_zero(marks) {
        return reading;
    }
    let count = |test: fn(&Mark) -> bool| marks.iter().filter(|mark| test(mark)).count();
    let (words, blanks) = (count(|it| it.is_word()), count(|it| it.is_blank()));
    let pencilled = count(|it| matches!(it, Mark::Candidates(_)));
    let are_words_blanks = words > 1 && blanks + pencilled == 0 && have_one_word(marks);
    // Among written blanks, a rare word of two digits is a lost space rather than candidates.
    let is_bad = |mark: &Mark| match mark {
        Mark::Candidates(_) => pencilled < 4 && blanks > pencilled,
        _ => mark.is_word() && !are_words_blanks,
    };
    if let Some(at) = marks.iter().position(is_bad) {
        return Err(Cause::BadCell { row: at / 9 + 1, column: at % 9 + 1 });
    }
    let mut entry = Entry::new(Grid::from_fn(|cell| marks[cell.index()].clue()));
    if blanks == 81 && self::blanks(*marks).count_ones() > 1 {
        return Err(Cause::Pattern);
    }
    let (entries, notes) = work(marks);
    if pencilled > 0 {
        // A form that marks the player's digits does tell them from clues.
        entry.warning = (entries == Grid::EMPTY).then_some(Warning::Candidates);
        entry.keep_removals(&entries, &notes);
    } else {
        entry.keep_work(&entries, &notes);
    }
    Ok(entry)
}

/// Reads the marks of a grid that is smaller than 9x9, row by row.
pub(crate) fn read_small(marks: &[Mark], layout: Layout) -> Reading {
    let mut placed = [Mark::Empty; 81];
    layout.size().cells().iter().zip(marks).for_each(|(cell, mark)| placed[cell.index()] = *mark);
    if let Some(at) = placed.iter().position(|mark| mark.is_word()) {
        return Err(Cause::BadCell { row: at / 9 + 1, column: at % 9 + 1 });
    }
    let clues = Grid::from_fn(|cell| placed[cell.index()].clue());
    let (mut entry, (entries, notes)) =
        (regions::entry(layout, Vec::new(), &clues)?, work(&placed));
    entry.keep_work(&entries, &notes);
    Ok(entry)
}

/// There is no reading if `0` is the only blank, or clashes as a digit.
fn read_from_zero(marks: &[Mark; 81]) -> Option<Reading> {
    let zeros = marks.iter().filter(|&&it| it == Mark::Blank(b'0')).count();
    let has_blank =
        marks.iter().any(|&it| it != Mark::Blank(b'0') && (it.is_blank() || it.is_word()));
    if !(1..=9).contains(&zeros) || !has_blank || marks.contains(&Mark::of_byte(b'9')) {
        return None;
    }
    let shifted = marks.map(|mark| match mark {
        Mark::Blank(b'0') => Mark::of_byte(b'1'),
        Mark::Clue(digit) => Mark::of_byte(b'1' + digit.get()),
        Mark::Placed(digit) => Mark::of_byte(b'1' + digit.get()).placed(DigitSet::EMPTY),
        other => other,
    });
    let entry = read(&shifted).ok().filter(|it| it.grid().conflicts().is_empty())?;
    // One 0 may be a slip for the other blank.
    let is_slip = zeros == 1 && is_proper(&Grid::from_fn(|cell| marks[cell.index()].clue()));
    Some(if is_proper(entry.grid()) && !is_slip { Ok(entry) } else { Err(Cause::FromZero) })
}

/// The player's digits, and the notes or candidates.
pub(crate) fn work(marks: &[Mark]) -> (Grid, Notes) {
    let (mut entries, mut notes) = (Grid::EMPTY, Notes::EMPTY);
    for (cell, mark) in Cell::all().zip(marks) {
        match *mark {
            Mark::Placed(digit) => entries[cell] = Some(digit),
            Mark::Candidates(digits) | Mark::Noted(digits) => notes[cell] = digits,
            _ => {}
        }
    }
    (entries, notes)
}

/// Reads cells of a form in which the digits that are no clues may be the stored solution.
pub(crate) fn read_unless_solved(marks: &[Mark]) -> Reading {
    let entry = read(marks)?;
    let is_solved = entry.link().position().is_some_and(|it| it.is_finished());
    Ok(if is_solved { Entry::new(*entry.grid()) } else { entry })
}

pub(crate) fn wrong_count(marks: &[Mark]) -> Cause {
    let size = marks.len().isqrt();
    let fits = || marks.iter().filter_map(|it| it.clue()).all(|it| it.index() < size);
    match marks.len() {
        16 | 36 | 144 | 256 | 625 if fits() => unread_square(size),
        cells => Cause::Cells(cells),
    }
}

/// The size that has this many rows, if it has boxes and is not 9.
pub(crate) fn small_size(rows: usize) -> Option<Size> {
    Size::new(rows).filter(|_| matches!(rows, 4 | 6 | 8))
}

/// The cause for text of this many rows and columns, where `small` does not read it either.
pub(crate) fn unread_square(rows: usize) -> Cause {
    small_size(rows).map_or_else(|| other_size(rows), Cause::SmallOrCut)
}

/// The cause for rows that are not read as a grid of this small size. It names the row if the fault
/// is a slip, since a piece of a 9x9 has large digits all over.
pub(crate) fn small_fault<'a>(size: Size, rows: impl Iterator<Item = &'a [Mark]>) -> Cause {
    let fits =
        |mark: &Mark| !mark.is_word() && mark.clue().is_none_or(|it| it.index() < size.get());
    let is_sound = |row: &[Mark]| row.len() == size.get() && row.iter().all(fits);
    let faulty: Vec<_> = rows.zip(1..).filter(|it| !is_sound(it.0)).map(|it| it.1).collect();
    match faulty[..] {
        [row] | [row, _] => Cause::SmallRow { size, row },
        _ => Cause::SmallOrCut(size),
    }
}

pub(crate) fn other_size(size: usize) -> Cause {
    Size::new(size).map_or(Cause::OtherSize { columns: size, rows: size }, Cause::SizeInForm)
}

/// Whether this is a date such as `2026.3.14`, which has nine cells, but is no real row: it has
/// two kinds of blank, or a digit twice.
pub(crate) fn is_date(text: &str) -> bool {
    let repeats = || text.bytes().any(|b| is_clue(b) && text.matches(char::from(b)).count() > 1);
    let is_year = |part: &str| {
        part.len() == 4 && (part.starts_with("20") || part.starts_with("19") && repeats())
    };
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31u8));
    let mut parts = text.strip_suffix('.').unwrap_or(text).split(['.', '-', '_']).map(str::trim);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(first), Some(middle), Some(last), None] if is_day(middle) => {
            is_year(first) && is_day(last) || is_day(first) && is_year(last)
        }
        _ => false,
    }
}
