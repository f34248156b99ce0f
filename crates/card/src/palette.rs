use sudolink_assets::Color;
use sudolink_assets::theme::{Colors, Role};

/// A PNG palette of up to 16 ramps of 16 colours. A pixel is its ramp's first index plus its level
/// in a mask.
pub(crate) struct Palette {
    ramps: Vec<Ramp>,
}

#[derive(PartialEq)]
pub(crate) enum Ramp {
    /// From the first colour to the second.
    Fade(Role, Role),
    /// Colours of a logo.
    Listed([Color; 16]),
}

impl Palette {
    /// Index 0 is the background. Most edges are ink on it or on the board's paper, so each of
    /// those two ramps starts where its plain colour is: the rows then differ by the same few small
    /// numbers, which have short codes.
    ///
    /// ```text
    /// 0            15 16          31 32          47
    /// background..ink frame....paper paper......ink
    /// ```
    pub(crate) fn new(background: Role) -> Self {
        use Role::{Frame, Ink, Paper};
        let ramps = [(background, Ink), (Frame, Paper), (Paper, Ink)];
        Self { ramps: ramps.map(|(on, ink)| Ramp::Fade(on, ink)).into() }
    }

    /// For a drawing whose board brings its own colours.
    pub(crate) fn without_board(background: Role) -> Self {
        Self { ramps: vec![Ramp::Fade(background, Role::Ink)] }
    }

    /// How many indices its ramps take.
    pub(crate) fn entries(&self) -> usize {
        16 * self.ramps.len()
    }

    /// The ramp's first index, unless the palette is full.
    pub(crate) fn index(&mut self, ramp: Ramp) -> Option<u8> {
        let number = self.ramps.iter().position(|known| *known == ramp).unwrap_or_else(|| {
            self.ramps.push(ramp);
            self.ramps.len() - 1
        });
        u8::try_from(number * 16).ok()
    }

    pub(crate) fn rgb(&self, colors: &Colors) -> Vec<u8> {
        let shades = self.ramps.iter().flat_map(|ramp| match *ramp {
            Ramp::Fade(on, ink) => {
                std::array::from_fn(|level| colors[on].towards(colors[ink], level as u16, 15))
            }
            Ramp::Listed(listed) => listed,
        });
        shades.flat_map(Color::rgb).collect()
    }
}
