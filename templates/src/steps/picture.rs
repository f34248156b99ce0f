//! A position with one step drawn on it, as inline SVG. `styles/steps.css` gives the colours.

use maud::{Markup, html};
use sudolink_grid::sort::sort_by_key;
use sudolink_grid::{Cell, CellSet, Digit, Grid, Notes};
use sudolink_rater::Candidate;
use sudolink_variant::{Sudoku, drawing};

use super::any::candidates_of;
use super::frames::{Frame, Role};
use super::strokes::{CELL, SIDE, Spots, centre, lines, squares};
use crate::variant::figures;

/// A longer chain is unreadable when it is drawn all at once.
const MAX_FRAMES_AT_ONCE: usize = 30;
/// The room that the row and column numbers take.
const EDGE: i32 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margin {
    /// The picture lies exactly under the board.
    None,
    /// Row and column numbers stand around it. A variant's page must also have its [`ruling`].
    Coordinates,
}

/// All that a step's picture shows, but for its chains.
pub(super) struct Sketch {
    pub(super) grid: Grid,
    pub(super) candidates: Notes,
    /// The cells whose candidates are written.
    pub(super) noted: CellSet,
    pub(super) units: CellSet,
    pub(super) pattern: CellSet,
    pub(super) premises: Vec<Candidate>,
    pub(super) removed: Vec<Candidate>,
    pub(super) placement: Option<Candidate>,
}

/// A variant's lines and marks, once for all of a page's pictures.
pub(crate) fn ruling(sudoku: &Sudoku) -> Markup {
    html! { @if sudoku.classic().is_none() { (figures::definition("ruling", &sudoku.rules().drawing(), CELL)) } }
}

impl Sketch {
    pub(super) fn svg(&self, sudoku: &Sudoku, frames: &[Frame], margin: Margin) -> Markup {
        let (spots, is_complex) = (Spots::of(sudoku), is_complex(frames));
        let placed: CellSet = self.placement.iter().map(|it| it.cell).collect();
        let (corner, side) = extent(sudoku);
        let edge = if margin == Margin::None { 0 } else { EDGE };
        let view_box =
            format!("{} {} {2} {2}", corner.0 - edge, corner.1 - edge, side + edge + edge.min(2));
        html! {
            svg.step.tangle[is_complex].sheer[sudoku.classic().is_none()].tight[spots.are_tight()] viewBox=(view_box) aria-hidden="true" {
                (self.board(sudoku, margin))
                @if margin == Margin::Coordinates { (coordinates(sudoku)) }
                (self.digits(sudoku))
                @for frame in frames { (link(frame, spots, is_complex)) }
                (path("on", self.premises.iter().map(|&it| spots.circle(it))))
                @for &candidate in &self.removed {
                    path.removed data-note={ (candidate.cell) (candidate.digit) } d={ (spots.circle(candidate)) (spots.strike(candidate)) } {}
                }
                g.candidates { (self.notes(spots, self.noted - placed)) }
                @if let Some(Candidate { cell, digit }) = self.placement {
                    // It keeps clear of a cage's sum.
                    @let (x, y) = (centre(cell).0, centre(cell).1 + if spots.are_tight() { 4 } else { 0 });
                    g.candidates.unplaced { (self.notes(spots, self.noted & placed)) }
                    g.placed { circle cx=(x) cy=(y) r=(if spots.are_tight() { 16 } else { 26 }) {} text x=(x) y=(y) { (digit) } }
                }
            }
        }
    }

    /// A variant's shading lies on its marks, and lets them through.
    fn board(&self, sudoku: &Sudoku, margin: Margin) -> Markup {
        let is_classic = sudoku.classic().is_some();
        html! {
            @if is_classic { rect.paper width=(SIDE) height=(SIDE) {} }
            @else if margin == Margin::Coordinates { use href="#ruling" {} }
            path.units d=(squares(if is_classic { self.units } else { self.units - self.pattern })) {}
            path.pattern d=(squares(self.pattern)) {}
            @if is_classic {
                path.thin d=(lines(&[1, 2, 4, 5, 7, 8])) {}
                path.thick d=(lines(&[3, 6])) {}
            }
        }
    }

    fn digits(&self, sudoku: &Sudoku) -> Markup {
        let digits = |is_clue: bool| {
            let filled =
                self.grid.clues().filter(|&(cell, _)| sudoku.clue(cell).is_some() == is_clue);
            characters(filled.map(|(cell, digit)| (centre(cell), digit)).collect())
        };
        html! { g.clues { (digits(true)) } g.entries { (digits(false)) } }
    }

    fn notes(&self, spots: Spots, cells: CellSet) -> Markup {
        let all = candidates_of(&self.candidates, cells).into_iter();
        characters(all.map(|it| (spots.spot(it), it.digit)).collect())
    }
}

/// A puzzle with no step: one cell is marked, and either those that it sees or all candidates.
pub(crate) fn diagram(clues: &Grid, cell: Cell, has_candidates: bool) -> Markup {
    let sketch = Sketch {
        grid: *clues,
        candidates: Notes::plain(clues),
        noted: if has_candidates { CellSet::ALL } else { CellSet::EMPTY },
        units: if has_candidates { CellSet::EMPTY } else { cell.peers() },
        pattern: cell.into(),
        premises: Vec::new(),
        removed: Vec::new(),
        placement: None,
    };
    sketch.svg(&clues.into(), &[], Margin::Coordinates)
}

/// The top left corner and the side of the square that holds the board.
fn extent(sudoku: &Sudoku) -> ((i32, i32), i32) {
    if sudoku.classic().is_some() {
        return ((0, 0), SIDE);
    }
    let drawing = sudoku.rules().drawing();
    let scaled =
        |length: i16| (f32::from(length) * CELL as f32 / f32::from(drawing::CELL)).round() as i32;
    ((scaled(drawing.corner.x), scaled(drawing.corner.y)), scaled(drawing.side))
}

/// Whether the chains are too complex to draw at once, so that the overview shows only their ends.
fn is_complex(frames: &[Frame]) -> bool {
    frames.len() > MAX_FRAMES_AT_ONCE || frames.iter().any(|it| it.branch > 0 || it.aside.is_some())
}

/// One `text` element a line, which keeps a picture to a few kilobytes.
fn characters(mut digits: Vec<((i32, i32), Digit)>) -> Markup {
    sort_by_key(&mut digits, |&((x, y), _)| (y, x));
    html! {
        @for line in digits.chunk_by(|((_, a), _), ((_, b), _)| a == b) {
            text x=(line.iter().map(|((x, _), _)| x.to_string()).collect::<Vec<_>>().join(" ")) y=(line[0].0.1) {
                @for (_, digit) in line { (digit) }
            }
        }
    }
}

/// They stand beyond any clues outside the grid.
fn coordinates(sudoku: &Sudoku) -> Markup {
    let is_classic = sudoku.classic().is_some();
    let [left, top, ..] = if is_classic { [false; 4] } else { sudoku.rules().drawing().margins };
    let [x, y] = [left, top]
        .map(|has_clues| -14 - if has_clues { i32::from(drawing::MARGIN) * CELL / 100 } else { 0 });
    let places =
        sudoku.size().digits().iter().map(|digit| (digit.index() as i32 * CELL + CELL / 2, digit));
    html! {
        @if is_classic { rect.thick width=(SIDE) height=(SIDE) {} }
        g.candidates.axes[!is_classic] {
            (characters(places.flat_map(|(at, digit)| [((at, y), digit), ((x, at), digit)]).collect()))
        }
    }
}

fn path(class: &str, parts: impl Iterator<Item = String>) -> Markup {
    let data: String = parts.collect();
    html! { @if !data.is_empty() { path class=(class) d=(data) {} } }
}

fn link(frame: &Frame, spots: Spots, is_complex: bool) -> Markup {
    // Complex chains reason from the remaining candidates, so false ones are also struck out.
    let mark = |&(it, on)| {
        if on || !is_complex { spots.circle(it) } else { spots.circle(it) + &spots.strike(it) }
    };
    let circles = |on| frame.statements.iter().filter(move |it| it.1 == on).map(mark);
    let arrows = |on| {
        let links =
            frame.arrows.iter().filter(move |(from, to)| to.1 == on && from.cell != to.0.cell);
        links.map(|&(from, (to, _))| spots.arrow(from, to))
    };
    html! {
        g.link.start[frame.role == Role::Assumption].shared[frame.is_shared]
            .end[matches!(frame.role, Role::Contradiction(_) | Role::Conclusion)]
            data-branch=[Some(frame.aside.map_or(frame.branch, |it| it.branch)).filter(|&it| it > 0)]
            data-aside=[frame.aside.map(|it| it.number)] {
            (path("why", [squares(frame.cells)].into_iter()))
            (path("used", frame.pattern.iter().map(|&it| spots.circle(it))))
            (path("strong", arrows(true))) (path("weak", arrows(false)))
            (path("off", circles(false))) (path("on", circles(true)))
            @if let Role::Contradiction(candidate) = frame.role { path.burst d=(spots.burst(candidate)) {} }
        }
    }
}
