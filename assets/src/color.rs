use std::fmt;

/// `0xRRGGBB`, which prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xffffff);

    /// Reads `#rrggbb` or `#rgb`. The `#` may be left out, since shells take it for a comment.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits = digits.map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [r, g, b] => Some(Self::from_rgb([r, g, b].map(|digit| digit * 17))),
            [a, b, c, d, e, f] => Some(Self::from_rgb([a << 4 | b, c << 4 | d, e << 4 | f])),
            _ => None,
        }
    }

    pub fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour that is `step` of `steps` on the way to `other`.
    pub fn towards(self, other: Self, step: u16, steps: u16) -> Self {
        let (from, to) = (self.rgb().map(u16::from), other.rgb().map(u16::from));
        let mix = |i: usize| ((from[i] * (steps - step) + to[i] * step + steps / 2) / steps) as u8;
        Self::from_rgb(std::array::from_fn(mix))
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        (a / b).max(b / a)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.rgb().map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            channel => ((channel + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
