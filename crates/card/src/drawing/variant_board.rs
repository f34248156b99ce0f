//! A variant's board: the rules' own drawing, with the digits and the faults.

use sudolink_assets::fonts::Weight;
use sudolink_assets::theme::{Colors, Role};
use sudolink_grid::{Cell, CellSet, Digit};
use sudolink_link::Link;
use sudolink_variant::drawing::{Anchor, CELL, Figure, Paint, Point, Shape};

use crate::scene::{Glyph, Scale, Scene};

/// Between a faulty cell's sides and its tile. Lengths here are in hundredths of a cell.
const TILE_INSET: i16 = 4;
/// The radius of the circle around a clue that breaks a rule.
const CIRCLE: i16 = 35;

/// A variant's board being drawn.
pub(super) struct VariantBoard<'a> {
    link: &'a Link,
    colors: &'a Colors,
    figures: Vec<Figure>,
    scale: Scale,
    /// Whether some cell has a number in its corner.
    has_sums: bool,
    /// Whether outlines or numbers take the rims of cells.
    is_crowded: bool,
}

impl<'a> VariantBoard<'a> {
    /// It fills a square of `side` pixels. Clues outside the grid may make that `spill` larger.
    pub(super) fn new(
        link: &'a Link,
        colors: &'a Colors,
        centre: [i16; 2],
        (side, spill): (i16, i16),
    ) -> Self {
        let drawing = link.sudoku().rules().drawing();
        let side = if drawing.margins.contains(&true) { side + spill } else { side };
        let (scale, figures) = (Scale::fitting(&drawing, centre, side), drawing.figures);
        let is_sum = |it: &Figure| matches!(it.shape, Shape::Number { anchor: Anchor::Start, .. });
        let crowds = |it: &Figure| match it.shape {
            Shape::Number { at, .. } => cell_at(link, at).is_some(),
            _ => it.paint == Paint::Cage,
        };
        let (has_sums, is_crowded) = (figures.iter().any(is_sum), figures.iter().any(crowds));
        Self { link, colors, figures, scale, has_sums, is_crowded }
    }

    /// Draws the rules, the clues, the faults and a player's marks.
    pub(super) fn draw(&self, scene: &mut Scene, faulty: CellSet) {
        let (sudoku, font) = (self.link.sudoku(), self.link.look().font);
        self.rules(scene, faulty);
        let size = if self.has_sums { 62 } else { 70 };
        for cell in sudoku.size().cells().iter() {
            let at = Point::centre(cell);
            let mut digit = |weight, digit, ink: Role| {
                let form = self.scale.digit(Glyph::Digit(font, weight, digit), at, size);
                scene.put(form, self.colors[ink]);
            };
            if let Some(clue) = sudoku.clue(cell) {
                digit(
                    Weight::Clue,
                    clue,
                    if faulty.contains(cell) { Role::Bad } else { Role::Ink },
                );
            } else if let Some(entry) = self.link.entries()[cell] {
                digit(Weight::Entry, entry, Role::Entry);
            } else if faulty.contains(cell) {
                let (sign, bad) = (std::iter::once(Glyph::Question), self.colors[Role::Bad]);
                self.scale.write(scene, sign, (at, Anchor::Middle), 54, bad);
            }
        }
        for cell in (sudoku.open_cells() - self.link.entries().filled() - faulty).iter() {
            self.link.notes()[cell].iter().for_each(|note| self.note(scene, cell, note));
        }
    }

    /// The faults' tiles lie under the grid, and their circles under all that is written.
    fn rules(&self, scene: &mut Scene, faulty: CellSet) {
        let is_ground = |it: &&Figure| matches!(it.shape, Shape::Rectangle { .. });
        let (ground, rest) =
            self.figures.split_at(self.figures.iter().take_while(is_ground).count());
        let is_mark =
            |it: &&Figure| it.paint != Paint::Paper && !matches!(it.shape, Shape::Number { .. });
        let (marks, labels) = rest.split_at(rest.iter().take_while(is_mark).count());

        ground.iter().for_each(|it| self.figure(scene, it, CellSet::EMPTY));
        for cell in faulty.iter() {
            let tile = square(cell, CELL / 2 - TILE_INSET, 6, None);
            self.scale.put(scene, &tile, self.colors[Role::BadWash]);
        }
        marks.iter().for_each(|it| self.figure(scene, it, faulty));
        for cell in (faulty & self.link.sudoku().clue_cells()).iter() {
            self.scale.put(scene, &square(cell, CIRCLE, CIRCLE, Some(5)), self.colors[Role::Bad]);
        }
        labels.iter().for_each(|it| self.figure(scene, it, faulty));
    }

    fn figure(&self, scene: &mut Scene, figure: &Figure, tiled: CellSet) {
        let is_tiled = |at| cell_at(self.link, at).is_some_and(|cell| tiled.contains(cell));
        let color = match figure.shape {
            // The paper behind a cage's sum takes the colour of the tile that it lies on.
            Shape::Rectangle { corner, radius: 0, .. }
                if figure.paint == Paint::Paper && is_tiled(corner) =>
            {
                self.colors[Role::BadWash]
            }
            _ => self.colors.paint(figure.paint),
        };
        self.scale.put(scene, &figure.shape, color);
    }

    fn note(&self, scene: &mut Scene, cell: Cell, digit: Digit) {
        let (digits, index) = (self.link.sudoku().size().get() as i16, digit.index() as i16);
        let columns = if digits == 4 { 2 } else { 3 };
        let rows = (digits + columns - 1) / columns;
        let (size, across, down, drop) = match (self.has_sums, self.is_crowded) {
            (true, _) if rows == 3 => (22, 22, 19, 9),
            (true, _) => (24, 22, 25, 9),
            (false, true) => (24, 22, 22, 0),
            (false, false) => (29, 29, 29, 0),
        };
        let offset = |place, count, pitch| (2 * place + 1 - count) * pitch / 2;
        let Point { x, y } = Point::centre(cell);
        let at = Point {
            x: x + offset(index % columns, columns, across),
            y: y + offset(index / columns, rows, down) + drop,
        };
        let glyph = Glyph::Digit(self.link.look().font, Weight::Clue, digit);
        scene.put_note(self.scale.digit(glyph, at, size), self.colors[Role::Entry]);
    }
}

fn cell_at(link: &Link, Point { x, y }: Point) -> Option<Cell> {
    let line = |at: i16| usize::try_from(at.div_euclid(CELL)).ok();
    link.sudoku().size().cell(line(y)?, line(x)?)
}

/// A square with round corners, which reaches `half` from a cell's centre.
fn square(cell: Cell, half: i16, radius: i16, edge: Option<i16>) -> Shape {
    let Point { x, y } = Point::centre(cell);
    let corner = Point { x: x - half, y: y - half };
    Shape::Rectangle { corner, size: (2 * half, 2 * half), radius, edge }
}
