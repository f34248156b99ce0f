//! Finds where grids may be: lines, then their crossings, then lattices of those, then meshes.

mod crossings;
mod lattice;
mod ruling;

use glam::Vec2;

use self::crossings::{Lines, main_direction};
use self::lattice::{Lattice, lattices};
use self::ruling::flattened;
pub(crate) use self::ruling::{Ruling, covered, settled};
use crate::mesh::Mesh;
use crate::plane::Plane;

/// A grid that fills a plane of this many pixels still has lines thin enough to be found.
const USUAL_AREA: f32 = 640_000.0;
const MOST_MESHES: usize = 48;
/// Beside dark lines there are light ones, so the two are weighed against each other.
const SHADES: [&[Shade]; 2] = [&[Shade::Dark, Shade::Light], &[Shade::Either]];
/// In each way of looking, so that one cannot use up all the tries.
const TRIES_A_GRID: usize = 3;

/// Whether lines are darker or lighter than what lies beside them.
#[derive(Clone, Copy)]
pub(crate) enum Shade {
    Dark,
    Light,
    Either,
    /// Or only the edge between two tones.
    Any,
}

impl Shade {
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
    pub(crate) ruling: Ruling,
}

/// What each way of looking finds, the likeliest way first. A way's work is done when it is reached.
pub(crate) fn searches(pyramid: &[Plane]) -> impl Iterator<Item = Vec<Candidate>> {
    let usual = pyramid.iter().position(|plane| plane.size().element_product() <= USUAL_AREA);
    let usual = usual.unwrap_or(pyramid.len().saturating_sub(1));
    // Steps in the pyramid, and degrees from the main direction, which a table top may have set.
    let ways = [(0, 0.0), (-1, 0.0), (1, 0.0), (0, 30.0), (0, -30.0), (-2, 0.0), (2, 0.0)];
    let main = pyramid.get(usual).map_or(Vec2::X, main_direction);
    let ways = ways.into_iter().filter_map(move |(step, degrees): (isize, f32)| {
        let plane = pyramid.get(usual.checked_add_signed(step)?)?;
        let along = Vec2::from_angle(degrees.to_radians()).rotate(main);
        Some(SHADES.map(|shades| (plane, along, shades)))
    });
    ways.flatten().map(|(plane, along, shades)| {
        let found = |&shade| candidates(pyramid, &Lines::new(plane, along, shade), shade);
        best_first(shades.iter().flat_map(found).collect())
    })
}

fn candidates(pyramid: &[Plane], lines: &Lines, shade: Shade) -> Vec<Candidate> {
    let (mut meshes, mut all) = (Vec::<Mesh>::new(), Vec::new());
    for (mesh, is_seen) in lattices(lines).iter().flat_map(Lattice::windows) {
        if meshes.len() < MOST_MESHES && !meshes.iter().any(|it| it.is_near(&mesh)) {
            meshes.push(mesh);
            let ruled = |mesh| Candidate { mesh, ruling: Ruling::of(pyramid, &mesh, shade) };
            let bent = ruled(settled(pyramid, mesh, shade, is_seen));
            let flat = flattened(&mesh).map(ruled);
            // Where lines are missing, nodes settle on digits, and only seem better placed.
            let is_better = |it: &Candidate| bent.ruling.score() > it.ruling.score() + 0.1;
            all.extend(flat.as_ref().is_none_or(is_better).then_some(bent).into_iter().chain(flat));
        }
    }
    all.retain(|it| it.ruling.may_be_a_grid());
    all
}

/// The best ruled first, and of whole grids the largest.
fn best_first(mut all: Vec<Candidate>) -> Vec<Candidate> {
    all.sort_by_cached_key(|it| {
        let size = if it.ruling.is_whole() { (4.0 * it.mesh.cell_size().log2()) as i64 } else { 0 };
        -(10_000 * size + (1000.0 * it.ruling.score()) as i64)
    });
    let mut kept = Vec::<Candidate>::new();
    for candidate in all {
        if kept.iter().filter(|it| it.mesh.overlaps(&candidate.mesh)).count() < TRIES_A_GRID {
            kept.push(candidate);
        }
    }
    kept
}
