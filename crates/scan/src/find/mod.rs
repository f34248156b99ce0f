//! Finds where grids may be: lines, then their crossings, then lattices of those, then meshes.

mod crossings;
mod lattice;
mod line_fit;
mod size;

use glam::Vec2;
use sudolink_grid::sort::sort_by_key;

use self::crossings::{Lines, main_direction};
use self::lattice::{Lattice, lattices};
use self::line_fit::evenly_spaced;
pub(crate) use self::line_fit::{LineFit, covered, snapped};
pub(crate) use self::size::largest_square;
use crate::mesh::Mesh;
use crate::plane::Plane;

/// A grid that fills a plane of this many pixels still has lines thin enough to be found.
const USUAL_AREA: f32 = 640_000.0;
const MOST_MESHES: usize = 48;
/// A dark line has light ridges beside it, so both polarities are searched together and compared.
const POLARITIES: [&[Polarity]; 2] = [&[Polarity::Dark, Polarity::Light], &[Polarity::Either]];
/// Each search pass keeps at most this many meshes of one grid, so that it cannot use up all the
/// attempts.
const ATTEMPTS_PER_GRID: usize = 3;

/// Whether lines are darker or lighter than what lies beside them.
#[derive(Clone, Copy)]
pub(crate) enum Polarity {
    Dark,
    Light,
    Either,
    /// A line of either polarity, or just an edge between two tones.
    Any,
}

impl Polarity {
    /// How far a line stands out from both its sides.
    fn ridge(self, before: f32, on: f32, after: f32) -> f32 {
        let (dark, light) = (before.min(after) - on, on - before.max(after));
        match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Either => dark.max(light),
            Self::Any => (before - on).abs().max((after - on).abs()),
        }
    }
}

/// A mesh that lies on lines.
pub(crate) struct Candidate {
    pub(crate) mesh: Mesh,
    pub(crate) line_fit: LineFit,
}

/// Yields the candidates of each search pass, the likeliest pass first. A pass runs only when it is
/// reached.
pub(crate) fn searches(pyramid: &[Plane]) -> impl Iterator<Item = Vec<Candidate>> {
    let passes = passes(pyramid).flat_map(|pass| POLARITIES.map(|polarities| (pass, polarities)));
    passes.map(|((plane, along), polarities)| {
        let found = |&polarity| candidates(pyramid, &Lines::new(plane, along, polarity), polarity);
        best_first(polarities.iter().flat_map(found).collect())
    })
}

/// The planes in which to look for lines, each with their direction.
fn passes(pyramid: &[Plane]) -> impl Iterator<Item = (&Plane, Vec2)> {
    let usual = pyramid.iter().position(|plane| plane.size().element_product() <= USUAL_AREA);
    let usual = usual.unwrap_or(pyramid.len().saturating_sub(1));
    // Each pass has a pyramid offset and an angle from the main direction, which may be the
    // background's and not the grid's.
    let passes = [(0, 0.0), (-1, 0.0), (1, 0.0), (0, 30.0), (0, -30.0), (-2, 0.0), (2, 0.0)];
    let main = pyramid.get(usual).map_or(Vec2::X, main_direction);
    passes.into_iter().filter_map(move |(step, degrees): (isize, f32)| {
        let plane = pyramid.get(usual.checked_add_signed(step)?)?;
        Some((plane, Vec2::from_angle(degrees.to_radians()).rotate(main)))
    })
}

fn candidates(pyramid: &[Plane], lines: &Lines, polarity: Polarity) -> Vec<Candidate> {
    let (mut meshes, mut all) = (Vec::<Mesh>::new(), Vec::new());
    for (mesh, is_seen) in lattices(lines).iter().flat_map(Lattice::windows) {
        if meshes.len() < MOST_MESHES && !meshes.iter().any(|it| it.is_near(&mesh)) {
            meshes.push(mesh);
            let ruled = |mesh| Candidate { mesh, line_fit: LineFit::of(pyramid, &mesh, polarity) };
            let bent = ruled(snapped(pyramid, mesh, polarity, is_seen));
            let flat = evenly_spaced(&mesh).map(ruled);
            // Where lines are missing, nodes snap to digits, and only seem better placed.
            let is_better = |it: &Candidate| bent.line_fit.score() > it.line_fit.score() + 0.1;
            all.extend(flat.as_ref().is_none_or(is_better).then_some(bent).into_iter().chain(flat));
        }
    }
    all.retain(|it| it.line_fit.may_be_a_grid());
    all
}

/// Sorts complete grids first, the largest first, and then by how well they fit the lines.
fn best_first(mut all: Vec<Candidate>) -> Vec<Candidate> {
    sort_by_key(&mut all, |it| {
        let size =
            if it.line_fit.is_whole() { (4.0 * it.mesh.cell_size().log2()) as i64 } else { 0 };
        -(10_000 * size + (1000.0 * it.line_fit.score()) as i64)
    });
    let mut kept = Vec::<Candidate>::new();
    for candidate in all {
        if kept.iter().filter(|it| it.mesh.overlaps(&candidate.mesh)).count() < ATTEMPTS_PER_GRID {
            kept.push(candidate);
        }
    }
    kept
}
