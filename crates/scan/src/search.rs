//! Reads candidates until one is a sudoku.

use glam::Vec2;

use crate::find::{Candidate, Shade, searches, settled};
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::Plane;
use crate::reading::Reading;

/// Reading a mesh is most of the work.
const MOST_READ: usize = 10;
/// In pixels: twelve cells of a size at which lines are found best.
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
}

impl Picture {
    /// Finds the sudoku and reads it. Of several, it takes the largest that is not filled in.
    pub fn read(&self) -> Result<Reading, NoSudoku> {
        let pyramid = Plane::pyramid(&self.pixels);
        let mut tries = Tries::new(self, &pyramid);
        for candidates in searches(&pyramid) {
            for Candidate { mesh, ruling } in candidates {
                tries.read(mesh, ruling.stands_alone());
            }
            if tries.best().is_some_and(|it| it.is_likely() && !is_full(it)) || tries.are_spent() {
                break;
            }
        }
        if let Some(mesh) = tries.best().filter(|it| !it.doubtful().is_empty()).map(|it| it.mesh) {
            tries.look_closer(mesh);
        }
        tries.result()
    }

    /// Reads the sudoku between these corners, which are x and y in pixels, in any order. They may
    /// be half a cell off if the grid has lines.
    pub fn read_within(&self, corners: [[f32; 2]; 4]) -> Result<Reading, NoSudoku> {
        let pyramid = Plane::pyramid(&self.pixels);
        let given = Mesh::within(corners.map(|it| Vec2::from(it) / self.reduction()));
        let given = given.filter(|_| !pyramid.is_empty()).ok_or(NoSudoku::NoGrid)?;
        let mut tries = Tries::new(self, &pyramid);
        tries.look_closer(given);
        for shade in [Shade::Dark, Shade::Light] {
            tries.read(settled(&pyramid, given, shade, Default::default()), true);
        }
        tries.read(given, true);
        tries.result()
    }
}

/// The meshes that were read, and the best reading of each sudoku among them.
struct Tries<'a> {
    picture: &'a Picture,
    pyramid: &'a [Plane],
    meshes: Vec<Mesh>,
    found: Vec<Reading>,
    failure: NoSudoku,
}

impl<'a> Tries<'a> {
    fn new(picture: &'a Picture, pyramid: &'a [Plane]) -> Self {
        Self { picture, pyramid, meshes: Vec::new(), found: Vec::new(), failure: NoSudoku::NoGrid }
    }

    fn are_spent(&self) -> bool {
        self.meshes.len() >= MOST_READ
    }

    /// Only a proper puzzle shows that a mesh is a sudoku's if its lines do not.
    fn read(&mut self, mesh: Mesh, is_ruled_so: bool) {
        let makes_needless =
            |it: &Reading| it.settles(&mesh) || it.is_proper() && outshines(it, &mesh);
        if self.are_spent()
            || self.meshes.iter().any(|it| it.is_near(&mesh))
            || self.found.iter().any(makes_needless)
        {
            return;
        }
        self.meshes.push(mesh);
        let reading = Reading::new(self.picture, self.pyramid, mesh);
        if is_ruled_so {
            self.failure = NoSudoku::NoDigits;
        }
        if reading.is_plausible() && (reading.is_proper() || is_ruled_so) {
            match self.found.iter_mut().find(|it| it.mesh.overlaps(&mesh)) {
                Some(rival) if rival.merit() < reading.merit() => *rival = reading,
                Some(_) => {}
                None => self.found.push(reading),
            }
        }
    }

    /// Searches the picture again, straightened, where lines that slanted or crowded are plain.
    fn look_closer(&mut self, rough: Mesh) {
        let point = |place: Vec2| rough.at(12.0 * place - 1.5);
        let square = Plane::pyramid(&self.picture.warped(SQUARE, point));
        let candidates = searches(&square).take(3).flatten().filter(|it| it.ruling.stands_alone());
        self.meshes.clear();
        for Candidate { mesh, .. } in candidates.take(2) {
            let mesh = Mesh::from_fn(|row, column| point(mesh.0[row][column] / SQUARE as f32));
            if mesh.overlaps(&rough) {
                self.read(mesh, true);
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
            |it: &&Reading| it.is_proper() && !is_full(it) && !outshines(&best, &it.mesh);
        best.other_grids = self.found.iter().filter(is_rival).count();
        Ok(best)
    }
}

/// A neighbour that the picture's edge cuts may be as large as the puzzle, but is not proper. Of
/// equals, the first on the page wins.
fn rank(reading: &Reading) -> (bool, i64) {
    let size = reading.mesh.cell_size() / if reading.is_proper() { LIKE_SIZE } else { 1.0 };
    let middle = reading.mesh.at(Vec2::splat(4.5));
    (!is_full(reading), (1000.0 * size - middle.element_sum()) as i64)
}

fn is_full(reading: &Reading) -> bool {
    reading.grid().clue_count() == 81
}

/// Whether a puzzle is so much larger than a mesh that the picture is plainly of the puzzle.
fn outshines(reading: &Reading, mesh: &Mesh) -> bool {
    !is_full(reading) && LIKE_SIZE * reading.mesh.cell_size() > mesh.cell_size()
}
