use sudolink_assets::fonts::Weight;
use sudolink_assets::theme::{Colors, Role};
use sudolink_grid::{Cell, CellSet, Digit};
use sudolink_link::{Font, Link};
use sudolink_rater::Candidate;

use super::panels::CORNER;
use super::variant_board::VariantBoard;
use super::{Drawing, LessonSubject};
use crate::part::Part;
use crate::ruling::{Ruling, SIDE};
use crate::scene::Scene;

pub(super) const MARGIN: i16 = 16;
/// The side of a board with its margins.
pub(super) const SQUARE: i16 = SIDE + 2 * MARGIN;

/// The square in the middle of a card, which holds one board or four.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) corner: (i16, i16),
    pub(super) one: Ruling,
    pub(super) four: Ruling,
}

impl Stage {
    pub(super) const WHOLE: Self = Self { corner: CORNER, one: Ruling::Full, four: Ruling::Small };
    pub(super) const UNDER_HEADING: Self = Self {
        corner: (CORNER.0 + (SIDE - Ruling::Medium.side()) / 2, 125),
        one: Ruling::Medium,
        four: Ruling::Tiny,
    };

    pub(super) fn scene(self) -> Scene {
        Scene::new((self.corner.0 - MARGIN, self.corner.1 - MARGIN), self.one.side() + 2 * MARGIN)
    }
}

/// The board alone, with its clues and a position's digits and notes.
pub fn board(link: &Link) -> Drawing<'static> {
    if link.classic().is_none() {
        return variant_board(link, SQUARE);
    }
    let side = SQUARE as u16;
    let mut drawing = Drawing::new((side, side), Colors::new(link.look().theme, None), Role::Paper);
    Board::new(&mut drawing, (MARGIN, MARGIN)).fill(link, CellSet::EMPTY);
    drawing
}

/// The same for a variant, whose lines are sharp at any width.
pub(crate) fn variant_board(link: &Link, width: i16) -> Drawing<'static> {
    let (side, colors) = (width as u16, Colors::new(link.look().theme, None));
    let (mut drawing, mut scene) =
        (Drawing::new((side, side), colors, Role::Paper), Scene::new((0, 0), width));
    let margin = width / (SQUARE / MARGIN);
    VariantBoard::new(link, &colors, [width / 2; 2], (width - 2 * margin, margin))
        .draw(&mut scene, CellSet::EMPTY);
    drawing.scene = Some(scene);
    drawing
}

/// Draws a link's board in the middle of a card.
pub(super) fn put_on_card(card: &mut Drawing, stage: Stage, link: &Link, faulty: CellSet) {
    if link.classic().is_some() {
        return Board::ruled(card, stage.corner, stage.one).fill(link, faulty);
    }
    let mut scene = stage.scene();
    VariantBoard::new(link, &card.colors, [scene.side / 2; 2], (stage.one.side(), MARGIN))
        .draw(&mut scene, faulty);
    card.scene = Some(scene);
}

/// A classic board being drawn.
pub(super) struct Board<'a, 'logo> {
    drawing: &'a mut Drawing<'logo>,
    corner: (i16, i16),
    ruling: Ruling,
}

impl<'a, 'logo> Board<'a, 'logo> {
    /// Draws the empty board.
    pub(super) fn new(drawing: &'a mut Drawing<'logo>, corner: (i16, i16)) -> Self {
        Self::ruled(drawing, corner, Ruling::Full)
    }

    /// Draws a small board, with the clues alone.
    pub(super) fn small(
        drawing: &'a mut Drawing<'logo>,
        corner: (i16, i16),
        ruling: Ruling,
        link: &Link,
    ) {
        let mut board = Self::ruled(drawing, corner, ruling);
        let sudoku = link.sudoku();
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, sudoku.clue(cell)?))) {
            board.put(Part::Note(link.look().font, digit), cell, Role::Ink, Role::Paper);
        }
    }

    fn ruled(drawing: &'a mut Drawing<'logo>, corner: (i16, i16), ruling: Ruling) -> Self {
        drawing.put(Part::Frame(ruling), corner, Role::Frame, drawing.background);
        drawing.put(Part::Boxes(ruling), corner, Role::Paper, Role::Frame);
        drawing.put(Part::Lines(ruling), corner, Role::Line, Role::Paper);
        Self { drawing, corner, ruling }
    }

    fn put(&mut self, part: Part, cell: Cell, ink: Role, on: Role) {
        self.drawing.put(part, self.centre(cell), ink, on);
    }

    fn centre(&self, cell: Cell) -> (i16, i16) {
        let (x, y) = self.corner;
        (x + self.ruling.middle(cell.column()), y + self.ruling.middle(cell.row()))
    }

    /// Draws blank tiles in a pattern such as clues have.
    pub(super) fn cover_clues(&mut self) {
        const UPPER_HALF: [usize; 14] = [1, 2, 6, 9, 13, 16, 21, 23, 26, 28, 33, 36, 38, 39];
        let is_covered = |index: usize| UPPER_HALF.contains(&index.min(80 - index));
        for cell in Cell::all().filter(|cell| is_covered(cell.index())) {
            self.put(Part::Tile(self.ruling), cell, Role::Same, Role::Paper);
            self.put(Part::Question, cell, Role::Accent, Role::Same);
        }
    }

    /// Draws the clues, the faults and a player's marks. Each differs in shape, not only colour.
    fn fill(&mut self, link: &Link, faulty: CellSet) {
        let (sudoku, font, position) = (link.sudoku(), link.look().font, link.position());
        for cell in Cell::all() {
            let clue =
                sudoku.clue(cell).map(|digit| Part::Digit(self.ruling, font, Weight::Clue, digit));
            let (ink, on) = if faulty.contains(cell) && clue.is_some() {
                let (outer, inner) = self.ruling.ring();
                self.put(Part::Disc(outer), cell, Role::Bad, Role::Paper);
                self.put(Part::Disc(inner), cell, Role::BadWash, Role::Bad);
                (Role::Bad, Role::BadWash)
            } else if position.is_some() && clue.is_some() {
                self.put(Part::Tile(self.ruling), cell, Role::Same, Role::Paper);
                (Role::Ink, Role::Same)
            } else {
                (Role::Ink, Role::Paper)
            };
            if let Some(clue) = clue {
                self.put(clue, cell, ink, on);
            } else if let Some(digit) = position.and_then(|position| position.entries()[cell]) {
                self.put(
                    Part::Digit(self.ruling, font, Weight::Entry, digit),
                    cell,
                    Role::Entry,
                    on,
                );
            } else if faulty.contains(cell) {
                self.put(Part::Tile(self.ruling), cell, Role::BadWash, Role::Paper);
                self.put(Part::Question, cell, Role::Bad, Role::BadWash);
            } else {
                for digit in link.notes()[cell].iter() {
                    self.note(font, cell, digit, Role::Entry, on);
                }
            }
        }
    }

    /// Draws a lesson's example. Its pattern and the cells that lose a candidate stand on tiles.
    pub(super) fn fill_example(&mut self, example: &LessonSubject) {
        let font = Font::default();
        for cell in Cell::all() {
            let on = match example.removed.iter().any(|it| it.cell == cell) {
                true => Role::BadWash,
                false if example.pattern.contains(cell) => Role::Same,
                false => Role::Paper,
            };
            if on != Role::Paper {
                self.put(Part::Tile(self.ruling), cell, on, Role::Paper);
            }
            for digit in example.notes[cell].iter() {
                let is_removed = example.removed.contains(&Candidate { cell, digit });
                self.note(font, cell, digit, if is_removed { Role::Bad } else { Role::Ink }, on);
            }
            if let Some(digit) = example.board[cell] {
                let is_clue = example.clues[cell].is_some();
                let (weight, ink) =
                    if is_clue { (Weight::Clue, Role::Ink) } else { (Weight::Entry, Role::Entry) };
                self.put(Part::Digit(self.ruling, font, weight, digit), cell, ink, on);
            }
        }
    }

    fn note(&mut self, font: Font, cell: Cell, digit: Digit, ink: Role, on: Role) {
        let ((x, y), index) = (self.centre(cell), digit.index() as i16);
        let pitch = self.ruling.cell() * 3 / 10;
        let at = (x + (index % 3 - 1) * pitch, y + (index / 3 - 1) * pitch);
        self.drawing.put(Part::Note(font, digit), at, ink, on);
    }
}
