//! Paints a drawing one row at a time, so that no picture is ever held in memory.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use sudolink_assets::{CARD_SIZE, Color};
use wide::u8x16;

use crate::canvas::Canvas;
use crate::deflate::RowEncoder;
use crate::drawing::{Drawing, Shape};
use crate::masks::{Mask, Strips, rasterize};
use crate::palette::{Palette, Ramp};
use crate::text::Stamp;

/// A layer that stays the same for more rows than this is worth painting only once.
const LONG: usize = 24;
/// What the rows of a variant's card may take, so that its file is under 48 KB.
const MOST_BYTES: usize = 47_100;
/// Of the general compressor. It takes about 9 ms for a card.
const LEVEL: u8 = 4;

/// The painting state of one mark, as the rows are painted from top to bottom.
#[derive(Clone)]
struct Layer<'a> {
    mask: Mask<'a>,
    left: usize,
    ramp: u8,
    /// What the mark paints in the current row.
    strips: Strips<'a>,
    /// The row in which that changes.
    until: usize,
}

/// The drawing as a PNG at its own size. It is `None` if the drawing has an unknown part, a mark
/// off its edge, or more than 16 pairs of colours.
pub fn compose(drawing: &Drawing) -> Option<Vec<u8>> {
    let rasterize_shape = |shape: &Shape| match shape {
        Shape::Part(_) => None,
        Shape::Text(text) => rasterize(&text.stamps()),
        Shape::Patch(patch) => {
            rasterize(&[Stamp { outline: patch.outline()?, places: vec![(0, 0)] }])
        }
    };
    let rasterized: Vec<_> =
        drawing.marks.iter().map(|mark| rasterize_shape(&mark.shape)).collect();
    let logo_masks = drawing.logo.iter().flat_map(|placed| {
        let logo_masks = placed.logo.thumbnail().masks(drawing.colors[placed.on]);
        logo_masks.map(|(mask, colors)| (mask, (placed.x, placed.y), colors))
    });
    let logo_masks: Vec<_> = logo_masks.collect();

    let mut palette = match drawing.scene {
        Some(_) => Palette::without_board(drawing.background),
        None => Palette::new(drawing.background),
    };
    let mut layers = Vec::with_capacity(drawing.marks.len() + logo_masks.len());
    for (mark, rasterized) in drawing.marks.iter().zip(&rasterized) {
        let mask = match (&mark.shape, rasterized) {
            (Shape::Part(part), _) => Mask::of(*part)?,
            (_, Some(rasterized)) => Mask::read(rasterized)?,
            (_, None) => continue,
        };
        let ramp = palette.index(Ramp::Fade(mark.on, mark.ink))?;
        layers.push((layers.len(), Layer::new(mask, (mark.x, mark.y), ramp)?));
    }
    for (mask, at, colors) in &logo_masks {
        let ramp = palette.index(Ramp::Listed(*colors))?;
        layers.push((layers.len(), Layer::new(Mask::read(mask)?, *at, ramp)?));
    }
    let (size, mut rgb) = ((drawing.width, drawing.height), palette.rgb(&drawing.colors));
    let Some(scene) = &drawing.scene else {
        return wrap(size, rgb, &paint(layers, None, size)?).ok();
    };
    let canvas = Canvas::of(scene, drawing.colors[drawing.background], palette.entries())?;
    rgb.extend(canvas.colors().flat_map(Color::rgb));
    let rows = match size {
        CARD_SIZE => paint_within_limit(&layers, canvas)?,
        _ => paint(layers, Some(&canvas), size)?,
    };
    wrap(size, rgb, &rows).ok()
}

/// A crowded board repeats itself, which a general compressor finds. If that is not enough, the card
/// goes without the notes. Only a scribble is still too large then, and loses detail until it fits.
fn paint_within_limit(layers: &[(usize, Layer)], mut canvas: Canvas) -> Option<Vec<u8>> {
    let lossless = |canvas: &Canvas| {
        let rows = paint(layers.to_vec(), Some(canvas), CARD_SIZE)?;
        match (MOST_BYTES..2 * MOST_BYTES).contains(&rows.len()) {
            true => Some(compress_to_vec_zlib(&decompress_to_vec_zlib(&rows).ok()?, LEVEL)),
            false => Some(rows),
        }
    };
    let mut rows = lossless(&canvas)?;
    if rows.len() >= MOST_BYTES && canvas.erase_notes() {
        rows = lossless(&canvas)?;
    }
    for step in [2, 4, 8] {
        if rows.len() >= MOST_BYTES {
            canvas.coarsen(step);
            rows = paint(layers.to_vec(), Some(&canvas), CARD_SIZE)?;
        }
    }
    Some(rows)
}

/// The compressed rows. Each layer comes with its place in the painting order.
fn paint(
    mut waiting: Vec<(usize, Layer)>,
    canvas: Option<&Canvas>,
    size: (u16, u16),
) -> Option<Vec<u8>> {
    let (width, height) = (usize::from(size.0), usize::from(size.1));
    waiting.sort_by_key(|(_, layer)| std::cmp::Reverse(layer.until));

    let mut encoder = RowEncoder::new(width);
    let mut active: Vec<(usize, Layer)> = Vec::new();
    // The lowest `cached` layers, which are mostly the empty board, stay painted in `cached_row`.
    let (mut cached_row, mut cached) = (vec![0; width], 0);
    let mut row = vec![0; width];
    for y in 0..height {
        while let Some((order, layer)) = waiting.pop_if(|(_, layer)| layer.until == y) {
            active.insert(active.partition_point(|(other, _)| *other < order), (order, layer));
        }
        let lowest_change = active.iter().position(|(_, layer)| layer.until == y);
        if lowest_change.is_none() && !canvas.is_some_and(|it| it.changes_at(y)) {
            encoder.repeat_row();
            continue;
        }
        active.retain_mut(|(_, layer)| layer.until > y || layer.advance());
        if lowest_change.is_some_and(|lowest| lowest < cached) {
            cached_row.fill(0);
            cached = 0;
        }
        for (_, layer) in active[cached..].iter().take_while(|(_, layer)| layer.until > y + LONG) {
            layer.paint(&mut cached_row)?;
            cached += 1;
        }
        row.copy_from_slice(&cached_row);
        for (_, layer) in &active[cached..] {
            layer.paint(&mut row)?;
        }
        if let Some(canvas) = canvas {
            canvas.copy_row(y, &mut row)?;
        }
        encoder.push_row(&row);
    }
    Some(encoder.finish())
}

impl<'a> Layer<'a> {
    fn new(mask: Mask<'a>, (x, y): (i16, i16), ramp: u8) -> Option<Self> {
        let left = usize::try_from(x + mask.corner.0).ok()?;
        let until = usize::try_from(y + mask.corner.1).ok()?;
        Some(Self { mask, left, ramp, strips: Strips::default(), until })
    }

    /// Moves to the next band, if there is one.
    fn advance(&mut self) -> bool {
        let Some((rows, strips)) = self.mask.next_band() else { return false };
        (self.until, self.strips) = (self.until + rows, strips);
        true
    }

    fn paint(&self, row: &mut [u8]) -> Option<()> {
        let (ramp, row) = (u8x16::splat(self.ramp), row.get_mut(self.left..)?);
        for (x, levels) in self.strips.unpack() {
            let pixels = row.get_mut(x..)?.first_chunk_mut()?;
            let uncovered = levels.simd_eq(u8x16::ZERO);
            *pixels = uncovered.select(u8x16::from_array(*pixels), ramp | levels).to_array();
        }
        Some(())
    }
}

fn wrap(size: (u16, u16), palette: Vec<u8>, rows: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::with_capacity(rows.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, size.0.into(), size.1.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, rows)?;
    writer.finish()?;
    Ok(file)
}
