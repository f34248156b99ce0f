mod bits;

use std::fmt;

use sudolink_grid::{Cell, Digit, DigitSet, Grid, Notes};
use sudolink_variant::Sudoku;

/// The digits and the notes that a player has written into a grid's empty cells.
///
/// It prints as those cells, row by row: `1` to `9` is an entry, and `a` to `z` is a run of 1 to
/// 26 cells with none. With notes, a capital letter stands before that, and the notes after it.
///
/// ```
/// use sudolink_grid::Grid;
/// use sudolink_link::Position;
///
/// let position = Position::parse(&Grid::EMPTY, "b57zzy")?;
/// assert!(position.entries().to_string().starts_with("00570"));
/// assert_eq!(position.to_string(), "b57zzy");
/// # Ok::<(), sudolink_link::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    sudoku: Sudoku,
    entries: Grid,
    notes: Notes,
}

/// Why text is not a position of a given grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// It ends before the grid's empty cells, or their notes, do.
    #[error("the position is too short; the link was probably cut")]
    TooShort,
    /// It goes on after the grid's last empty cell.
    #[error("the position has more cells than the puzzle has empty ones")]
    TooLong,
    /// No position holds this character.
    #[error("the position holds {0:?}, which is not in its alphabet")]
    Character(char),
    /// The notes hold a value that no encoder writes.
    #[error("the position's notes were changed")]
    Notes,
}

const MAX_RUN: u8 = 26;

/// Which candidates get a bit in the notes. The discriminant is the position's first letter.
#[derive(Clone, Copy)]
#[repr(u8)]
enum CandidateScope {
    /// The digits that are not yet in the cell's row, column or region. No other rule counts.
    Plain = b'N',
    /// Every digit. This is needed when a note conflicts with a digit on the board.
    All = b'M',
}

impl Position {
    /// The position of a classic grid: see [`Self::of`].
    pub fn new(clues: &Grid, entries: &Grid) -> Self {
        Self::of(&clues.into(), entries)
    }

    /// The position with those digits of `entries` that the sudoku has room for.
    pub fn of(sudoku: &Sudoku, entries: &Grid) -> Self {
        let (open, digits) = (sudoku.open_cells(), sudoku.size().digits());
        let entry = |cell| entries[cell].filter(|&it| open.contains(cell) && digits.contains(it));
        Self { sudoku: sudoku.clone(), entries: Grid::from_fn(entry), notes: Notes::EMPTY }
    }

    /// The same digits, with those of `notes` that stand in empty cells.
    pub fn with_notes(&self, notes: &Notes) -> Self {
        let open = self.candidates_in(CandidateScope::All);
        Self { notes: Notes::from_fn(|cell| notes[cell] & open[cell]), ..self.clone() }
    }

    /// Reads a position of a classic grid.
    pub fn parse(clues: &Grid, text: &str) -> Result<Self, PositionError> {
        Self::parse_of(&clues.into(), text)
    }

    /// Reads a position of any sudoku.
    pub fn parse_of(sudoku: &Sudoku, text: &str) -> Result<Self, PositionError> {
        let starts = |scope: &CandidateScope| text.starts_with(char::from(*scope as u8));
        let scope = [CandidateScope::Plain, CandidateScope::All].into_iter().find(starts);
        let (mut position, rest) = Self::parse_entries(sudoku, &text[scope.iter().len()..])?;
        let candidates =
            scope.map_or_else(Vec::new, |scope| listed(&position.candidates_in(scope)));
        if let (None, Some(stray)) = (scope, rest.chars().find(|&it| run(it).is_none())) {
            return Err(PositionError::Character(stray));
        }
        for (&(cell, digit), is_noted) in candidates.iter().zip(bits::read(rest, candidates.len())?)
        {
            if is_noted {
                position.notes[cell].insert(digit);
            }
        }
        Ok(position)
    }

    /// Reads as much as covers the empty cells, and gives the rest.
    fn parse_entries<'a>(sudoku: &Sudoku, text: &'a str) -> Result<(Self, &'a str), PositionError> {
        let mut cells = sudoku.open_cells().iter().peekable();
        let (mut characters, mut entries) = (text.chars(), Grid::EMPTY);
        while cells.peek().is_some() {
            let character = characters.next().ok_or(PositionError::TooShort)?;
            let skipped = run(character).ok_or(PositionError::Character(character))?;
            let cell = cells.nth(skipped).ok_or(PositionError::TooLong)?;
            entries[cell] = Digit::from_char(character);
            if entries[cell].is_some_and(|digit| !sudoku.size().digits().contains(digit)) {
                return Err(PositionError::Character(character));
            }
        }
        Ok((Self::of(sudoku, &entries), characters.as_str()))
    }

    /// The player's digits. The clues' cells are blank.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The player's notes. A cell with a digit has none.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The notes if they are a classic's and [complete](Notes::are_complete), and otherwise the plain candidates.
    pub fn candidates(&self) -> Notes {
        match self.sudoku.classic().is_some() && self.notes.are_complete(&self.board()) {
            true => self.notes,
            false => self.candidates_in(CandidateScope::Plain),
        }
    }

    /// The clues and the player's digits together.
    pub fn board(&self) -> Grid {
        Grid::from_fn(|cell| self.sudoku.clue(cell).or(self.entries[cell]))
    }

    /// Whether every cell is filled, and no digit breaks the rules.
    pub fn is_finished(&self) -> bool {
        self.sudoku.rules().is_solved_by(&self.board())
    }

    fn candidates_in(&self, scope: CandidateScope) -> Notes {
        let (board, layout) = (self.board(), self.sudoku.rules().layout());
        if let (CandidateScope::Plain, Some(_)) = (scope, self.sudoku.classic()) {
            return Notes::plain(&board);
        }
        let empty = layout.size().cells() - board.filled();
        Notes::from_fn(|cell| match scope {
            _ if !empty.contains(cell) => DigitSet::EMPTY,
            CandidateScope::Plain => layout.unseen_digits(&board, cell),
            CandidateScope::All => layout.size().digits(),
        })
    }

    fn entries_text(&self) -> String {
        let open = self.sudoku.open_cells().iter();
        let (mut cells, mut text) = (open.map(|cell| self.entries[cell]).peekable(), String::new());
        while let Some(entry) = cells.next() {
            text.push(entry.map(Digit::to_char).unwrap_or_else(|| {
                let more = (1..MAX_RUN).map_while(|_| cells.next_if_eq(&None)).count();
                char::from(b'a' + more as u8)
            }));
        }
        text
    }
}

/// How many cells a character of the entries stands for, less one.
fn run(character: char) -> Option<usize> {
    match character {
        '1'..='9' => Some(0),
        'a'..='z' => Some(character as usize - 'a' as usize),
        _ => None,
    }
}

fn listed(notes: &Notes) -> Vec<(Cell, Digit)> {
    Cell::all().flat_map(|cell| notes[cell].iter().map(move |digit| (cell, digit))).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.entries_text();
        if self.notes != Notes::EMPTY {
            let plain = self.candidates_in(CandidateScope::Plain);
            let (scope, candidates) =
                match Cell::all().all(|cell| (self.notes[cell] - plain[cell]).is_empty()) {
                    true => (CandidateScope::Plain, plain),
                    false => (CandidateScope::All, self.candidates_in(CandidateScope::All)),
                };
            let is_noted = |(cell, digit): (Cell, Digit)| self.notes[cell].contains(digit);
            text.insert(0, char::from(scope as u8));
            bits::write(
                &listed(&candidates).into_iter().map(is_noted).collect::<Vec<_>>(),
                &mut text,
            );
        }
        f.write_str(&text)
    }
}
