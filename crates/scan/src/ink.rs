//! Tells a player's digits from the clues, where they have another colour.

use glam::{Vec2, Vec3};
use sudolink_grid::{Cell, CellSet, Repairs};

use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::brightness;

/// Samples along a cell's side.
const SAMPLES: usize = 20;
/// In 255ths. Apps' blues lie 50 to 110 from their blacks.
const ANOTHER_COLOUR: f32 = 28.0;

/// The written cells that stand out from the plainest that could be a puzzle's clues.
#[derive(Default)]
pub(crate) struct Colouring {
    /// Their ink has more colour.
    pub(crate) inked: CellSet,
    /// Their paper has so much colour that their ink says nothing.
    pub(crate) selected: CellSet,
}

impl Colouring {
    pub(crate) fn of(picture: &Picture, mesh: &Mesh, written: CellSet) -> Self {
        let mut tints: Vec<_> = written.iter().map(|it| (it, tints(picture, mesh, it))).collect();
        let mut colouring = Self::default();
        if tints.len() <= Repairs::FEWEST_CLUES {
            return colouring;
        }
        tints.sort_by_cached_key(|(_, [ink, _])| ink.length() as i64);
        let [usual_ink, usual_paper] = tints[Repairs::FEWEST_CLUES / 2].1;
        for (cell, [ink, paper]) in tints {
            // Thin or blurred ink takes on some of its paper's colour.
            let least = ANOTHER_COLOUR + 0.5 * paper.distance(usual_paper);
            if ink.distance(usual_ink) > least && ink.length() > usual_ink.length() {
                colouring.inked.insert(cell);
            } else if least > 2.0 * ANOTHER_COLOUR {
                colouring.selected.insert(cell);
            }
        }
        colouring
    }
}

/// How far from grey the cell's ink and its paper are, towards blue and towards red.
fn tints(picture: &Picture, mesh: &Mesh, cell: Cell) -> [Vec2; 2] {
    let sample = |index: usize| {
        let place = Vec2::new((index % SAMPLES) as f32, (index / SAMPLES) as f32) + 0.5;
        let offset = 0.66 * (place / SAMPLES as f32 - 0.5);
        picture.colour_at(mesh.in_cell(cell, offset)).map(f32::from)
    };
    let mut colours: Vec<_> = (0..SAMPLES * SAMPLES).map(sample).collect();
    colours.sort_by_key(|&it| brightness(it) as i64);
    let mean = |first: usize| {
        let some = &colours[first..first + SAMPLES / 2];
        (some.iter().map(|&it| Vec3::from(it)).sum::<Vec3>() / some.len() as f32).to_array()
    };
    let [dark, paper, light] = [0, colours.len() / 2, colours.len() - SAMPLES / 2].map(mean);
    let is_light = brightness(light) + brightness(dark) > 2.0 * brightness(paper);
    [if is_light { light } else { dark }, paper].map(|it| Vec2::new(it[2], it[0]) - brightness(it))
}
