//! The canvas's share of the palette, which grows as edges are blended.
//!
//! Any colour may lie on any other, so no fixed ramps could serve. A blend takes a known colour if
//! one is near enough, and a new index otherwise. The fewer are left, the further is near enough.

use sudolink_assets::Color;

/// The level of a pixel that is wholly covered.
pub(super) const FULL: u8 = 8;
const ENTRIES: usize = 256;
const UNKNOWN: u16 = u16::MAX;

/// A colour to paint with. It is in the palette exactly.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub(super) index: u8,
    /// Its place among the inks.
    number: usize,
}

pub(super) struct Shades {
    background: Color,
    first: usize,
    /// The colours from index `first` on. The inks come first.
    taken: Vec<[u8; 3]>,
    /// For each ink, level and index under it, the index of their blend.
    blends: Vec<[[u16; ENTRIES]; FULL as usize + 1]>,
}

impl Shades {
    /// It is `None` if the inks themselves do not fit.
    pub(super) fn new(
        background: Color,
        first: usize,
        inks: impl Iterator<Item = Color>,
    ) -> Option<Self> {
        let mut taken = Vec::with_capacity(ENTRIES);
        for ink in inks.map(Color::rgb) {
            if !taken.contains(&ink) {
                taken.push(ink);
            }
        }
        let blends = (first..first + taken.len()).map(|index| {
            let mut levels = [[UNKNOWN; ENTRIES]; _];
            levels[0] = std::array::from_fn(|under| under as u16);
            levels[usize::from(FULL)] = [index as u16; ENTRIES];
            levels
        });
        let blends = blends.collect();
        (first + taken.len() <= ENTRIES).then_some(Self { background, first, taken, blends })
    }

    pub(super) fn ink(&self, color: Color) -> Option<Ink> {
        let number = self.taken.iter().position(|&it| it == color.rgb())?;
        Some(Ink { index: (self.first + number) as u8, number })
    }

    pub(super) fn taken(&self) -> impl Iterator<Item = Color> {
        self.taken.iter().copied().map(Color::from_rgb)
    }

    /// The index of a pixel once the ink has covered it to this level.
    #[inline]
    pub(super) fn blend(&mut self, under: u8, ink: Ink, level: u8) -> u8 {
        match self.blends[ink.number][usize::from(level)][usize::from(under)] {
            UNKNOWN => self.mix(under, ink, level),
            known => known as u8,
        }
    }

    #[cold]
    fn mix(&mut self, under: u8, ink: Ink, level: u8) -> u8 {
        let below = usize::from(under).checked_sub(self.first);
        let below = below.map_or(self.background, |it| Color::from_rgb(self.taken[it]));
        let above = Color::from_rgb(self.taken[ink.number]);
        let index = self.index(below.towards(above, level.into(), FULL.into()).rgb()) as u8;
        self.blends[ink.number][usize::from(level)][usize::from(under)] = index.into();
        index
    }

    fn index(&mut self, color: [u8; 3]) -> usize {
        let squared = |known: &[u8; 3]| {
            (0..3).map(|i| u32::from(known[i].abs_diff(color[i])).pow(2)).sum::<u32>()
        };
        // The place is in the low byte, so that one comparison finds both.
        let ranks = self.taken.iter().zip(0..).map(|(known, place)| squared(known) << 8 | place);
        let nearest = ranks.min().unwrap_or(u32::MAX);
        let left = (ENTRIES - self.first - self.taken.len()) as u32;
        // With 100 indices left, each channel may be out by about 8, and with 10 by about 24.
        if (nearest >> 8) * left <= 18_000 {
            return self.first + (nearest & 0xff) as usize;
        }
        self.taken.push(color);
        self.first + self.taken.len() - 1
    }
}
