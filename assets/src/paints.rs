//! The colours of a variant's marks, which follow from each theme's own.

use sudolink_variant::drawing::Paint;

use crate::Color;
use crate::theme::{self, Colors, Role};

impl Colors {
    /// Marks lie under digits, so most are only part of the way from the paper to their hue.
    pub fn paint(&self, paint: Paint) -> Color {
        let (ink, is_dark) = (self[Role::Ink], self.is_dark());
        let (hue, on_light, on_dark) = match paint {
            Paint::Paper => return self[Role::Paper],
            Paint::Ink => return ink,
            Paint::Line => return self[Role::Line],
            Paint::Frame => return self[Role::Frame],
            Paint::Cage => return self[Role::Muted],
            Paint::White => return if is_dark { ink } else { self[Role::Paper] },
            Paint::Black => return if is_dark { Color::BLACK } else { ink },
            Paint::Wash => (ink, 9, 9),
            Paint::Shade => (ink, 20, 22),
            Paint::Stroke => (ink, 42, 38),
            Paint::Green => (Color(0x22b14c), 55, 52),
            Paint::Purple => (Color(0xa24bd6), 55, 66),
            Paint::Lilac => (Color(0xa24bd6), 20, 28),
            Paint::Blue => (Color(0x2196f3), 55, 58),
            Paint::Orange => (Color(0xf08a1d), 66, 54),
        };
        self[Role::Paper].towards(hue, if is_dark { on_dark } else { on_light }, 100)
    }
}

/// The class of a figure in a page.
pub fn class(paint: Paint) -> String {
    format!("p{}", paint as usize)
}

/// The variable of a paint that is one of the theme's own colours.
fn theme_variable(paint: Paint) -> Option<&'static str> {
    Some(match paint {
        Paint::Paper => "paper",
        Paint::Ink => "ink",
        Paint::Line => "line",
        Paint::Frame => "frame",
        Paint::Cage => "muted",
        _ => return None,
    })
}

/// Each theme's paints, and its cells' colours in a form through which the marks show.
pub fn css() -> String {
    let variables = theme::rules(|theme| {
        let colors = Colors::new(theme, None);
        let own = Paint::ALL.into_iter().filter(|&it| theme_variable(it).is_none());
        let paints: Vec<_> =
            own.map(|it| format!("--{}:{}", class(it), colors.paint(it))).collect();
        let cells = [
            (Role::Tint, "tint"),
            (Role::Same, "same"),
            (Role::Selected, "selected"),
            (Role::BadWash, "bad-wash"),
        ];
        let cells = cells.map(|(role, name)| {
            format!("--sheer-{name}:{}", sheer(colors[role], colors[Role::Paper]))
        });
        [paints.join(";"), cells.join(";")].join(";")
    });
    let classes = Paint::ALL.map(|it| {
        format!(".{}{{color:var(--{})}}", class(it), theme_variable(it).unwrap_or(&class(it)))
    });
    variables + &classes.concat()
}

/// The most transparent colour that looks like `color` on `paper`, as `#rrggbbaa`.
fn sheer(color: Color, paper: Color) -> String {
    let (to, from) = (color.rgb().map(i32::from), paper.rgb().map(i32::from));
    let needed = |i: usize| {
        let room = if to[i] > from[i] { 255 - from[i] } else { from[i] };
        (255 * to[i].abs_diff(from[i])).div_ceil(room.max(1) as u32) as i32
    };
    let alpha = (0..3).map(needed).fold(1, i32::max);
    let pure = std::array::from_fn(|i| (from[i] + (to[i] - from[i]) * 255 / alpha) as u8);
    format!("{}{alpha:02x}", Color::from_rgb(pure))
}
