//! What several targets share.

pub mod reader;

use sudolink_grid::{Cell, Digit, Grid};
use sudolink_link::{Font, Language, Look, Theme, Token};

/// A grid from up to 81 bytes. ASCII digits stand for themselves, so a written grid is a seed.
pub fn grid(bytes: &[u8]) -> Grid {
    Grid::from_fn(|cell| Digit::new(bytes.get(cell.index())? % 16))
}

/// The grid less each clue that clashes with an earlier one.
pub fn without_conflicts(grid: &Grid) -> Grid {
    let mut kept = Grid::EMPTY;
    for cell in Cell::all() {
        kept[cell] = grid[cell].filter(|&new| cell.peers().iter().all(|c| kept[c] != Some(new)));
    }
    kept
}

/// Every look is some byte's.
pub fn look(byte: u8) -> Look {
    let number = usize::from(byte);
    let (languages, themes) = (Language::ALL.len(), Theme::ALL.len());
    Look {
        language: Language::ALL[number % languages],
        theme: Theme::ALL[number / languages % themes],
        font: Font::ALL[number / languages / themes % Font::ALL.len()],
    }
}

/// Asserts that `token` holds this grid and look, also once printed and read again.
pub fn assert_holds(token: &Token, grid: &Grid, look: Look) {
    assert_eq!((token.sudoku().classic().unwrap(), token.look()), (grid, look));
    assert_eq!(token.as_str().parse().as_ref(), Ok(token));
    assert_eq!(Look::of_damaged_token(token.as_str()), look);
}
