//! Which digits are written in another ink than the clues.

use glam::{Vec2, Vec3};
use sudolink_grid::{Cell, CellSet, Repairs};

use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::brightness;

/// Samples along a cell's side.
const SAMPLES: usize = 20;
/// The least distance between two inks' colours, out of 255. In apps, blue lies 50 to 110 from
/// black.
const ANOTHER_COLOUR: f32 = 28.0;
/// Ink with less than this share of the clues' contrast is pencil or grey.
const PALE: f32 = 0.78;

/// The written cells whose ink differs from the darkest and least coloured, which is taken to be
/// the clues'.
#[derive(Default)]
pub(crate) struct Inks {
    pub(crate) coloured: CellSet,
    pub(crate) pale: CellSet,
    /// The cells whose background is too strongly coloured to judge their ink.
    pub(crate) selected: CellSet,
}

impl Inks {
    pub(crate) fn of(picture: &Picture, mesh: &Mesh, written: CellSet) -> Self {
        let mut appearances: Vec<_> =
            written.iter().map(|it| (it, Appearance::of(picture, mesh, it))).collect();
        let mut inks = Self::default();
        if appearances.len() <= Repairs::FEWEST_CLUES {
            return inks;
        }
        appearances.sort_by_key(|it| (-1000.0 * it.1.contrast) as i64);
        let contrast = appearances[Repairs::FEWEST_CLUES / 2].1.contrast;
        appearances.sort_by_key(|it| it.1.ink.length() as i64);
        let usual = appearances[Repairs::FEWEST_CLUES / 2].1;
        for (cell, appearance) in appearances {
            // Thin or blurred ink takes on some of its paper's colour.
            let least = ANOTHER_COLOUR + 0.5 * appearance.paper.distance(usual.paper);
            // Coloured clues vary more than black ones, so they get a wider margin.
            let distance =
                appearance.ink.distance(usual.ink) - (usual.ink.length() - ANOTHER_COLOUR).max(0.0);
            if distance > least && appearance.ink.length() > usual.ink.length() {
                inks.coloured.insert(cell);
            } else if least > 2.0 * ANOTHER_COLOUR {
                inks.selected.insert(cell);
            } else if appearance.contrast < PALE * contrast {
                inks.pale.insert(cell);
            }
        }
        if !is_scattered(inks.pale, written - inks.pale - inks.coloured) {
            inks.pale = CellSet::EMPTY;
        }
        inks
    }
}

/// Whether the pale digits lie all over the grid, between the clues, as a player's do. Wear fades
/// only a few digits, and glare only one area.
fn is_scattered(pale: CellSet, strong: CellSet) -> bool {
    let is_between = |cell: &Cell| {
        let steps =
            |it: Cell| it.row().abs_diff(cell.row()).max(it.column().abs_diff(cell.column()));
        strong.iter().any(|it| steps(it) == 1)
    };
    let spread = |of: fn(Cell) -> usize| {
        pale.iter().map(of).max().unwrap_or(0) - pale.iter().map(of).min().unwrap_or(0)
    };
    pale.len() >= 4
        && spread(Cell::row).min(spread(Cell::column)) >= 4
        && 4 * pale.iter().filter(is_between).count() >= 3 * pale.len()
}

#[derive(Clone, Copy)]
struct Appearance {
    /// The ink's tint: its distance from grey towards blue and towards red.
    ink: Vec2,
    paper: Vec2,
    /// From 0 to 1, in any light.
    contrast: f32,
}

impl Appearance {
    fn of(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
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
        let [low, middle, high] = [dark, paper, light].map(brightness);
        // Ink on paper has less colour and less contrast in shadow.
        let (ink, contrast, gain) = if high - middle > middle - low {
            (light, (high - middle) / (255.0 - middle), 1.0)
        } else {
            (dark, (middle - low) / middle.max(1.0), 230.0 / middle.clamp(80.0, 230.0))
        };
        let tint = |it: [f32; 3]| gain * (Vec2::new(it[2], it[0]) - brightness(it));
        Self { ink: tint(ink), paper: tint(paper), contrast }
    }
}
