//! The logo at its size on a card, in the 30 colours for which the card's palette has room.

use std::collections::BTreeMap;

use resvg::tiny_skia::Pixmap;
use sudolink_assets::Color;

use super::scaled_into;
use crate::masks::encode::encode;

const LARGEST: (u32, u32) = (200, 60);
/// The colours that one mask can paint: its 16 levels, less the transparent one.
const MASK_COLORS: usize = 15;
/// The palette has the transparent colour, and then the colours of two masks.
const COLORS: usize = 1 + 2 * MASK_COLORS;

/// A colour with premultiplied alpha.
type Rgba = [u8; 4];

pub(crate) struct Thumbnail {
    width: u8,
    colors: [Rgba; COLORS],
    /// Each pixel's place in `colors`.
    pixels: Vec<u8>,
    /// How many pixels of each colour are on the logo's edge, beside a transparent one.
    edges: [u16; COLORS],
}

impl Thumbnail {
    pub(super) fn of(picture: &Pixmap) -> Option<Self> {
        let small = scaled_into(picture.clone(), LARGEST)?;
        let pixels = small.data().as_chunks().0;
        let colors = choose_colors(pixels);
        let pixels = pixels.iter().map(|&pixel| nearest(&colors, pixel) as u8).collect();
        Some(Self::new(small.width() as u8, colors, pixels))
    }

    fn new(width: u8, colors: [Rgba; COLORS], pixels: Vec<u8>) -> Self {
        let (is_solid, mut edges) = (colors.map(|color| color[3] >= 128), [0; COLORS]);
        for pair in pixels.chunks(width.into()).flat_map(|row| row.windows(2)) {
            let (left, right) = (usize::from(pair[0]), usize::from(pair[1]));
            if is_solid[left] != is_solid[right] {
                edges[if is_solid[left] { left } else { right }] += 1;
            }
        }
        Self { width, colors, pixels, edges }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [&[self.width], self.colors.as_flattened(), &self.pixels].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&width, rest) = bytes.split_first()?;
        let (colors, pixels) = rest.split_at_checked(4 * COLORS)?;
        let height = (pixels.len() as u32).checked_div(width.into())?;
        let is_sound = u32::from(width) <= LARGEST.0
            && (1..=LARGEST.1).contains(&height)
            && pixels.len().is_multiple_of(width.into())
            && pixels.iter().all(|&pixel| usize::from(pixel) < COLORS);
        let colors = colors.as_chunks().0.try_into().ok()?;
        is_sound.then(|| Self::new(width, colors, pixels.to_vec()))
    }

    pub(crate) fn size(&self) -> (i16, i16) {
        (self.width.into(), (self.pixels.len() / usize::from(self.width)) as i16)
    }

    /// About how much it adds to a card's file: pixels that repeat the row above cost next to nothing.
    pub(crate) fn bytes(&self) -> u32 {
        let below = self.pixels.iter().skip(self.width.into());
        self.pixels.iter().zip(below).filter(|(above, below)| above != below).count() as u32 * 3 / 4
    }

    pub(super) fn is_opaque_square(&self) -> bool {
        self.size().0 == self.size().1 && self.edges == [0; COLORS]
    }

    /// The share of the logo's edge that cannot be told from this background.
    pub(super) fn share_lost_on(&self, background: Color) -> f32 {
        // A pale shape on white is seen at a contrast at which a dark one on black is not.
        let least = if background.rgb()[1] < 128 { 2.0 } else { 1.25 };
        let edges = self.colors.iter().zip(self.edges).filter(|(_, count)| *count > 0);
        let lost = edges.filter(|&(&[red, green, blue, opacity], _)| {
            let full = |channel| (u32::from(channel) * 255 / u32::from(opacity)).min(255) as u8;
            Color::from_rgb([red, green, blue].map(full)).contrast(background) < least
        });
        let lost: u16 = lost.map(|(_, count)| count).sum();
        f32::from(lost) / f32::from(self.edges.iter().sum::<u16>().max(1))
    }

    /// Two masks that paint the logo together, each with the colours of its levels.
    pub(crate) fn masks(&self, background: Color) -> [(Vec<u8>, [Color; 16]); 2] {
        [0, MASK_COLORS].map(|first| {
            let level = |&pixel: &u8| Some(pixel.wrapping_sub(first as u8)).filter(|&it| it <= 15);
            let levels: Vec<u8> = self.pixels.iter().map(|it| level(it).unwrap_or(0)).collect();
            let colors = std::array::from_fn(|level| over(self.colors[first + level], background));
            (encode(&levels, self.width.into(), (0, 0)), colors)
        })
    }
}

fn over(color: Rgba, background: Color) -> Color {
    let behind = background.towards(Color::BLACK, color[3].into(), 255).rgb();
    Color::from_rgb(std::array::from_fn(|channel| color[channel].saturating_add(behind[channel])))
}

fn distance(a: Rgba, b: Rgba) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}

fn nearest(colors: &[Rgba], pixel: Rgba) -> usize {
    (0..colors.len()).min_by_key(|&index| distance(colors[index], pixel)).unwrap_or(0)
}

/// Picks colours greedily, each time the one with the greatest total error. Unlike averaging, this
/// keeps a logo's flat colours exact.
fn choose_colors(pixels: &[Rgba]) -> [Rgba; COLORS] {
    let mut uses = BTreeMap::new();
    for &pixel in pixels {
        *uses.entry(pixel).or_insert(0u64) += 1;
    }
    let mut colors = [[0; 4]; COLORS];
    for next in 1..COLORS {
        let error = |&(&pixel, &uses): &(&Rgba, &u64)| {
            uses * distance(colors[nearest(&colors[..next], pixel)], pixel)
        };
        colors[next] = uses.iter().max_by_key(error).map_or([0; 4], |(&pixel, _)| pixel);
    }
    // Neighbouring pixels then have neighbouring numbers, which compress better.
    colors.sort_by_key(|color| color.map(u16::from).iter().sum::<u16>());
    colors
}
