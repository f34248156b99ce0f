//! Runs both models on the cells of a mesh, the right way up and from close enough.

use ndarray::{ArrayView2, s};
use sudolink_grid::sort::sort_by;
use sudolink_grid::{Cell, Repairs};

use crate::board_model::{Comparison, compare};
use crate::cell_model::{BLANK, OTHER, Probabilities, Scores, classify};
use crate::mesh::Mesh;
use crate::patches::{Colours, Patch, patches};
use crate::picture::Picture;

/// A patch's width, in cells. It shows the cell's lines.
const SPAN: f32 = 1.125;
/// Digits of less than this share of a cell's height get a closer look, through narrower patches.
const SMALL: f32 = 0.33;
const CLOSE_SPAN: f32 = 0.7;
/// An upright grid has fewer non-digits than this. Upside down, half of the digits look like
/// non-digits.
const FEW_OTHERS: f32 = 2.0;
/// The number of cells on which each orientation is tried.
const SAMPLE: usize = 20;
/// No wrong orientation reaches this clarity, so the search can stop there.
const CLEAR: f32 = 0.97;

pub(crate) struct Cells {
    pub(crate) mesh: Mesh,
    pub(crate) scores: Vec<Scores>,
    pub(crate) colours: Vec<Colours>,
    pub(crate) probabilities: Vec<Probabilities>,
    pub(crate) comparison: Comparison,
}

impl Cells {
    pub(crate) fn read(picture: &Picture, mesh: Mesh) -> Self {
        let (first, patches) = Self::new(picture, mesh, SPAN);
        let upright = first.upright(&patches);
        let wide = upright.map_or(first, |mesh| Self::new(picture, mesh, SPAN).0);
        // The smallest digits pass for notes, which leaves too few for a puzzle.
        let fewest = Repairs::FEWEST_CLUES as f32;
        if wide.sum(best_digit) >= fewest && !wide.are_small() {
            return wide;
        }
        let mut close = Self::new(picture, wide.mesh, CLOSE_SPAN).0;
        // Only the wide patches reach the cages and the lines.
        close.comparison.rules = wide.comparison.rules;
        close.comparison.caged = wide.comparison.caged;
        if close.sum(best_digit) >= fewest { close } else { wide }
    }

    fn new(picture: &Picture, mesh: Mesh, span: f32) -> (Self, Vec<Patch>) {
        let (patches, colours) = patches(picture, &mesh, span);
        let mut scores = classify(&patches);
        let comparison = compare(&scores, &colours);
        scores.iter_mut().zip(&comparison.correction).for_each(|(it, by)| it.written += by);
        demote_notes(&mut scores);
        let probabilities = scores.iter().map(Scores::probabilities).collect();
        (Self { mesh, scores, colours, probabilities, comparison }, patches)
    }

    /// The mesh turned so that the digits are upright, unless they already are.
    fn upright(&self, patches: &[Patch]) -> Option<Mesh> {
        let written: Vec<_> = (0..81).filter(|&it| self.probabilities[it][BLANK] < 0.5).collect();
        if self.sum(|it| it[OTHER]) < FEW_OTHERS.min(0.1 * written.len() as f32) {
            return None;
        }
        // Handwriting says little about which way is up.
        let printed: Vec<_> = written.iter().filter(|&&it| self.is_printed(it)).copied().collect();
        let cells = if printed.len() >= SAMPLE / 2 { printed } else { written };
        let cells = cells.iter().step_by(cells.len().div_ceil(SAMPLE).max(1));
        let mut sample: Vec<_> = cells.map(|&it| patches[it].view()).collect();
        let (mut best, mut tried) = ((clarity(&sample), None), self.mesh);
        for step in 1..8 {
            // The last four are mirror images, as a laptop's camera gives. They are skipped if no
            // rotation looks like digits.
            if best.0 > CLEAR || step == 4 && best.0 < 0.1 {
                break;
            }
            tried = if step == 4 { tried.transposed() } else { tried.turned() };
            for patch in &mut sample {
                *patch =
                    patch.reversed_axes().slice_move(s![..;if step == 4 { 1 } else { -1 }, ..]);
            }
            let clarity = clarity(&sample);
            if clarity > best.0 {
                best = (clarity, Some(tried));
            }
        }
        best.1
    }

    fn is_printed(&self, cell: usize) -> bool {
        self.scores[cell].style[0] < 0.5 || self.probabilities[cell][OTHER] > 0.5
    }

    fn are_small(&self) -> bool {
        let written = self.scores.iter().filter(|it| best_digit(&it.probabilities()) > 0.5);
        let (small, large): (Vec<&Scores>, _) =
            written.partition(|it| 0.5 * it.height.exp() < SMALL);
        small.len() > 10 * large.len()
    }

    /// In a photo, hardly any two cells have quite the same paper.
    pub(crate) fn is_photo(&self) -> bool {
        let is_same = |it: &&[Colours]| it[0].paper.distance(it[1].paper) < 0.003;
        self.colours.windows(2).filter(is_same).count() < 20
    }

    /// Whether two digits are printed in the same way, on the same background.
    pub(crate) fn look_alike(&self, cells: [Cell; 2]) -> bool {
        let [a, b] = cells.map(|it| self.scores[it.index()]);
        let [c, d] = cells.map(|it| self.colours[it.index()]);
        a.style[0].max(b.style[0]) < 0.5
            && (a.height - b.height).abs() < 0.1
            && (a.weight - b.weight).abs() < 0.15
            && c.ink.distance(d.ink) < 0.07
            && c.paper.distance(d.paper).max(c.rim.distance(d.rim) / 3.0) < 0.02
    }

    /// How much of the writing is clear digits, from 0 to 1.
    pub(crate) fn clarity(&self) -> f32 {
        self.sum(best_digit) / self.sum(|it| 1.0 - it[BLANK]).max(1.0)
    }

    fn sum(&self, of: impl Fn(&Probabilities) -> f32) -> f32 {
        self.probabilities.iter().map(of).sum()
    }
}

/// A digit of half the height of the printed ones is a note.
fn demote_notes(scores: &mut [Scores]) {
    let is_printed = |it: &Scores| it.style[0] < 0.5;
    let digits = scores.iter().filter(|it| is_printed(it) && best_digit(&it.probabilities()) > 0.9);
    let mut heights: Vec<_> = digits.map(|it| it.height).collect();
    sort_by(&mut heights, f32::total_cmp);
    let Some(usual) = heights.get(heights.len() / 2) else { return };
    for note in scores.iter_mut().filter(|it| (it.height - usual).exp() < 0.52) {
        note.written -= 4.0;
    }
}

fn clarity(sample: &[ArrayView2<glam::Vec3>]) -> f32 {
    let scores = classify(&sample.iter().map(ArrayView2::to_owned).collect::<Vec<_>>());
    scores.iter().map(|it| best_digit(&it.probabilities())).sum::<f32>() / scores.len() as f32
}

pub(crate) fn best_digit(probabilities: &Probabilities) -> f32 {
    probabilities[1..OTHER].iter().copied().fold(0.0, f32::max)
}
