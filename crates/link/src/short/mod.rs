//! The short format, which docs/developing/links.md specifies: a grid is a series of choices,
//! packed as a fraction in base 61.
//!
//! ```text
//! ~ | look, unless the default | symmetry | clue pattern | each clue among its candidates | check
//! ```

mod fraction;
mod pattern;

use sudolink_grid::{Cell, DigitSet, Grid};

use self::fraction::{Reader, Writer};
use self::pattern::Symmetry;
use crate::{Look, Token, TokenError, numbering};

pub(crate) const PREFIX: char = '~';
/// The first choice is a symmetry, or else this, which says that a look comes before it.
const LOOK_FOLLOWS: usize = Symmetry::ALL.len();
const OPENINGS: usize = LOOK_FOLLOWS + 1;

/// What follows the `~`, if `text` starts as a short token does.
pub(crate) fn strip_prefix(text: &str) -> Option<&str> {
    ["~", "%7E", "%7e"].into_iter().find_map(|prefix| text.strip_prefix(prefix))
}

/// Reads what follows the `~`.
pub(crate) fn read(text: &str) -> Result<Token, TokenError> {
    let mut reader = Reader::new(text)?;
    let (look, symmetry) = read_opening(&mut reader)?;
    let symmetry = Symmetry::ALL.get(symmetry).ok_or(TokenError::Damaged)?;
    let (mut grid, mut placed) = (Grid::EMPTY, Placed::default());
    for cell in symmetry.read_pattern(&mut reader)?.iter() {
        let candidates = placed.candidates(cell);
        let digit = candidates.iter().nth(reader.choice(candidates.len())?);
        grid[cell] = digit;
        placed.add(cell, digit.into_iter().collect());
    }
    // One comparison tests the check character and refuses every other spelling of this grid.
    write_numbered(&grid, look).filter(|token| token.text[1..] == *text).ok_or(TokenError::Damaged)
}

/// The short token, which only a grid without conflicts has.
pub(crate) fn write(grid: &Grid, look: Look) -> Option<Token> {
    write_numbered(grid, numbering::look_number(look))
}

/// Reads the look from the start of a token that may be damaged. `text` follows the `~`.
pub(crate) fn read_look(text: &str) -> Option<Look> {
    let (look, _) = read_opening(&mut Reader::of_start(text)).ok()?;
    Some(numbering::numbered_look(look))
}

/// The numbers of the look and of the symmetry.
fn read_opening(reader: &mut Reader) -> Result<(usize, usize), TokenError> {
    Ok(match reader.choice(OPENINGS)? {
        LOOK_FOLLOWS => (reader.choice(numbering::LOOKS)?, reader.choice(OPENINGS)?),
        symmetry => (0, symmetry),
    })
}

/// Takes the look as its number, which may be one from a later release.
fn write_numbered(grid: &Grid, look: usize) -> Option<Token> {
    let mut writer = Writer::new();
    if look != 0 {
        writer.choice(LOOK_FOLLOWS, OPENINGS);
        writer.choice(look, numbering::LOOKS);
    }
    let clues = grid.filled();
    let symmetry = Symmetry::of(clues);
    writer.choice(symmetry as usize, OPENINGS);
    symmetry.write_pattern(clues, &mut writer);
    let mut placed = Placed::default();
    for (cell, digit) in grid.clues() {
        let candidates = placed.candidates(cell);
        writer.choice(candidates.iter().position(|other| other == digit)?, candidates.len());
        placed.add(cell, digit.into());
    }
    let text = writer.finish(PREFIX);
    Some(Token { text, sudoku: grid.into(), look: numbering::numbered_look(look), narrow: false })
}

/// The digits so far in each box, row and column.
#[derive(Default)]
struct Placed([[DigitSet; 9]; 3]);

impl Placed {
    fn candidates(&self, cell: Cell) -> DigitSet {
        let units = self.0.iter().zip(cell.units());
        units.fold(DigitSet::ALL, |left, (placed, unit)| left - placed[unit.index()])
    }

    fn add(&mut self, cell: Cell, digits: DigitSet) {
        for (placed, unit) in self.0.iter_mut().zip(cell.units()) {
            placed[unit.index()] |= digits;
        }
    }
}
