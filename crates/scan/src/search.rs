//! Reads candidates until one is a sudoku.

use glam::Vec2;

use crate::find::{Candidate, LineFit, Polarity, largest_square, searches, snapped};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::Plane;
use crate::reading::Reading;
use crate::variant::Variant;

/// The number of meshes to read is limited, because reading them is most of the work.
const MOST_READ: usize = 16;
/// The side of the straightened picture, in pixels. It spans twelve cells, at the size where lines
/// are found best.
const SQUARE: u32 = 480;
/// A grid with this share of another's width may be the one that was meant.
const LIKE_SIZE: f32 = 0.7;

/// Why a picture gave no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSudoku {
    /// Nothing is ruled into nine cells by nine.
    #[error(
        "no sudoku was found in this picture; show the whole grid, sharp and from straight above"
    )]
    NoGrid,
    /// A grid is empty, or holds something else.
    #[error("no sudoku was found in this picture; it shows a grid, but not a puzzle's digits")]
    NoDigits,
    /// The puzzle has rules that its digits do not hold.
    #[error("the picture shows a {} sudoku; only classic sudoku is read from pictures", .0.name())]
    Variant(Variant),
    /// The grid has this many cells along its side.
    #[error("the picture shows a grid of {0}x{0} cells; only the size 9x9 is read from pictures")]
    OtherSize(usize),
}

impl Picture {
    /// Finds the sudoku and reads it. Of several, it takes the largest that is not filled in.
    pub fn read(&self) -> Result<Reading, NoSudoku> {
        let pyramid = Plane::pyramid(&self.pixels);
        let mut attempts = Attempts::new(self, &pyramid);
        for candidates in searches(&pyramid) {
            for Candidate { mesh, line_fit } in candidates {
                attempts.read(mesh, Some(line_fit));
            }
            if attempts.best().is_some_and(|it| it.is_likely() && !is_full(it))
                || attempts.is_exhausted()
            {
                break;
            }
        }
        if let Some(mesh) = attempts.best().filter(|it| it.faults() > 0).map(|it| it.mesh) {
            attempts.refine(mesh);
        }
        if let Some(size) = other_size(&pyramid, attempts.best()) {
            return Err(NoSudoku::OtherSize(size));
        }
        attempts.result()
    }

    /// Reads the sudoku between these corners, which are x and y in pixels, in any order. They may
    /// be half a cell off if the grid has lines.
    pub fn read_within(&self, corners: [[f32; 2]; 4]) -> Result<Reading, NoSudoku> {
        let pyramid = Plane::pyramid(&self.pixels);
        let given = Mesh::within(corners.map(|it| Vec2::from(it) / self.reduction()));
        let given = given.filter(|_| !pyramid.is_empty()).ok_or(NoSudoku::NoGrid)?;
        let mut attempts = Attempts::new(self, &pyramid);
        attempts.refine(given);
        for polarity in [Polarity::Dark, Polarity::Light] {
            attempts.read(snapped(&pyramid, given, polarity, Default::default()), None);
        }
        attempts.read(given, None);
        attempts.result()
    }
}

/// The meshes that were read, and the best reading of each sudoku among them.
struct Attempts<'a> {
    picture: &'a Picture,
    pyramid: &'a [Plane],
    meshes: Vec<Mesh>,
    found: Vec<Reading>,
    failure: NoSudoku,
}

impl<'a> Attempts<'a> {
    fn new(picture: &'a Picture, pyramid: &'a [Plane]) -> Self {
        Self { picture, pyramid, meshes: Vec::new(), found: Vec::new(), failure: NoSudoku::NoGrid }
    }

    fn is_exhausted(&self) -> bool {
        self.meshes.len() >= MOST_READ
    }

    /// Reads a mesh and keeps the best reading of each grid. A mesh without a sudoku's lines counts
    /// only if it reads as a proper puzzle. One with no `line_fit` is trusted to have them.
    fn read(&mut self, mesh: Mesh, line_fit: Option<LineFit>) {
        let has_sudoku_lines = line_fit.is_none_or(|it| it.stands_alone());
        let is_redundant =
            |it: &Reading| it.makes_redundant(&mesh) || it.is_proper() && is_much_larger(it, &mesh);
        if self.is_exhausted()
            || self.meshes.iter().any(|it| it.is_near(&mesh))
            || self.found.iter().any(is_redundant)
        {
            return;
        }
        self.meshes.push(mesh);
        let mut reading = Reading::new(self.picture, self.pyramid, mesh);
        // A mesh over a single box takes its large digits for drawings.
        if !reading.is_named() && line_fit.is_some_and(|it| !it.is_whole()) {
            reading.variant = None;
        }
        if has_sudoku_lines {
            self.failure = NoSudoku::NoDigits;
        }
        if reading.is_plausible() && (reading.is_proper() || has_sudoku_lines) {
            match self.found.iter_mut().find(|it| it.mesh.overlaps(&mesh)) {
                Some(rival) if rival.score() < reading.score() => *rival = reading,
                Some(_) => {}
                None => self.found.push(reading),
            }
        }
    }

    /// Straightens the picture around a mesh and searches again, since slanted or crowded lines are
    /// then easier to find.
    fn refine(&mut self, rough: Mesh) {
        let point = |place: Vec2| rough.at(12.0 * place - 1.5);
        let square = Plane::pyramid(&self.picture.warped(SQUARE, point));
        let candidates =
            searches(&square).take(3).flatten().filter(|it| it.line_fit.stands_alone());
        self.meshes.clear();
        for Candidate { mesh, .. } in candidates.take(2) {
            let mesh = Mesh::from_fn(|row, column| point(mesh.0[row][column] / SQUARE as f32));
            if mesh.overlaps(&rough) {
                self.read(mesh, None);
            }
        }
    }

    fn best(&self) -> Option<&Reading> {
        self.found.iter().max_by_key(|it| rank(it))
    }

    fn result(mut self) -> Result<Reading, NoSudoku> {
        let best = (0..self.found.len()).max_by_key(|&index| rank(&self.found[index]));
        let mut best = self.found.swap_remove(best.ok_or(self.failure)?);
        let is_rival =
            |it: &&Reading| it.is_proper() && !is_full(it) && !is_much_larger(&best, &it.mesh);
        best.other_grids = self.found.iter().filter(is_rival).count();
        best.variant.map_or(Ok(best), |it| Err(NoSudoku::Variant(it)))
    }
}

/// The size of the picture's grid, if no puzzle was read or only a part of a larger one.
fn other_size(pyramid: &[Plane], best: Option<&Reading>) -> Option<usize> {
    if best.is_some_and(|it| it.is_proper() && it.is_likely()) {
        return None;
    }
    let square = largest_square(pyramid)?;
    // Labels or a frame around a sudoku add a line or two.
    let is_other = match (square.size, best) {
        (..4 | 9 | 11, _) | (10, Some(_)) => false,
        (_, None) => true,
        (size, Some(part)) => {
            (size > 9 || part.variant.is_some()) && square.contains(part.mesh.at(Vec2::splat(4.5)))
        }
    };
    is_other.then_some(square.size)
}

/// Ranks unfilled grids first, then by size, then by position on the page. Proper puzzles get a
/// bonus, since a neighbour cut off by the picture's edge may be just as large.
fn rank(reading: &Reading) -> (bool, i64) {
    let size = reading.mesh.cell_size() / if reading.is_proper() { LIKE_SIZE } else { 1.0 };
    let middle = reading.mesh.at(Vec2::splat(4.5));
    (!is_full(reading), (1000.0 * size - middle.element_sum()) as i64)
}

fn is_full(reading: &Reading) -> bool {
    reading.grid().clue_count() == 81
}

/// Whether a puzzle is so much larger than a mesh that the picture is plainly of the puzzle.
fn is_much_larger(reading: &Reading, mesh: &Mesh) -> bool {
    !is_full(reading) && LIKE_SIZE * reading.mesh.cell_size() > mesh.cell_size()
}
