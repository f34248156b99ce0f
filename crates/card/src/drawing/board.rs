use sudolink_assets::fonts::Weight;
use sudolink_assets::theme::Role;
use sudolink_grid::{Cell, Verdict};
use sudolink_link::Link;

use super::{Drawing, Subject};
use crate::part::{CELL, Part, SIDE, offset};

const MARGIN: i16 = 16;

/// The board alone, with its clues.
pub fn board(link: &Link) -> Drawing {
    let side = (SIDE + 2 * MARGIN) as u16;
    let (theme, background) = (link.look().theme, Role::Paper);
    let mut drawing = Drawing { width: side, height: side, theme, background, marks: Vec::new() };
    let mut board = Board::new(&mut drawing, (MARGIN, MARGIN));
    for (cell, digit) in link.grid().clues() {
        let clue = Part::Digit(link.look().font, Weight::Clue, digit);
        board.put(clue, cell, Role::Ink, Role::Paper);
    }
    drawing
}

/// A board being drawn.
pub(super) struct Board<'a> {
    drawing: &'a mut Drawing,
    corner: (i16, i16),
}

impl<'a> Board<'a> {
    /// Draws the empty board.
    pub(super) fn new(drawing: &'a mut Drawing, corner: (i16, i16)) -> Self {
        drawing.put(Part::Frame, corner, Role::Frame, drawing.background);
        drawing.put(Part::Boxes, corner, Role::Paper, Role::Frame);
        drawing.put(Part::Lines, corner, Role::Line, Role::Paper);
        Self { drawing, corner }
    }

    fn put(&mut self, part: Part, cell: Cell, ink: Role, on: Role) {
        let x = self.corner.0 + offset(cell.column()) + CELL / 2;
        let y = self.corner.1 + offset(cell.row()) + CELL / 2;
        self.drawing.put(part, (x, y), ink, on);
    }

    /// Draws the clues, the faults and a player's entries. Each differs in shape, not only colour.
    pub(super) fn fill(&mut self, subject: &Subject) {
        let Subject { link, verdict, .. } = *subject;
        let (grid, font) = (link.grid(), link.look().font);
        let (position, faulty) = (link.position(), verdict.faulty_cells());
        for cell in Cell::all() {
            let clue = grid[cell].map(|digit| Part::Digit(font, Weight::Clue, digit));
            let (ink, on) = if faulty.contains(cell) && clue.is_some() {
                self.put(Part::Disc(28), cell, Role::Bad, Role::Paper);
                self.put(Part::Disc(25), cell, Role::BadWash, Role::Bad);
                (Role::Bad, Role::BadWash)
            } else if position.is_some() && clue.is_some() {
                self.put(Part::Tile, cell, Role::Same, Role::Paper);
                (Role::Ink, Role::Same)
            } else {
                (Role::Ink, Role::Paper)
            };
            if let Some(clue) = clue {
                self.put(clue, cell, ink, on);
            } else if let Some(digit) = position.and_then(|position| position.entries()[cell]) {
                self.put(Part::Digit(font, Weight::Entry, digit), cell, Role::Accent, on);
            } else if faulty.contains(cell) && matches!(verdict, Verdict::Multiple(..)) {
                self.put(Part::Tile, cell, Role::BadWash, Role::Paper);
                self.put(Part::Question, cell, Role::Bad, Role::BadWash);
            }
        }
    }
}
