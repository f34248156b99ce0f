//! The site's logo over its name, at the foot of the card's left panel.

use sudolink_assets::Color;
use sudolink_assets::fonts::Typeface;
use sudolink_assets::theme::Role;

use super::shape::Patch;
use super::{Drawing, PlacedLogo, Shape};
use crate::Logo;
use crate::part::PANEL;
use crate::text::{TextBox, drawable};

/// What an owner adds to every card.
#[derive(Clone, Copy, Default)]
pub struct Brand<'a> {
    pub name: Option<&'a str>,
    pub logo: Option<&'a Logo>,
    pub accent: Option<Color>,
}

const NAME: TextBox = TextBox { width: PANEL, height: 50, sizes: 20..=26, bytes: 3600 };
/// The padding between a logo and the edge of its backing.
const PADDING: i16 = 10;

impl<'a> Brand<'a> {
    /// Draws it upwards from `foot`, and returns its top.
    pub(super) fn draw(self, card: &mut Drawing<'a>, typeface: Typeface, foot: (i16, i16)) -> i16 {
        let (middle, mut top) = foot;
        if let Some(name) = self.name.and_then(drawable) {
            let name = NAME.fit(&name, typeface);
            top -= name.height();
            let baseline = top + name.ascent();
            card.put(Shape::Text(name), (middle, baseline), Role::Ink, Role::Page);
            top -= 6;
        }
        let Some(logo) = self.logo else { return top };
        let (width, height) = logo.size();
        let is_backed = logo.needs_backing(&card.colors);
        let (padding, on) = if is_backed { (PADDING, Role::Ink) } else { (0, Role::Page) };
        top -= height + 2 * padding;
        let x = middle - width / 2;
        if is_backed {
            let patch = Patch { width: width + 2 * padding, height: height + 2 * padding };
            card.put(Shape::Patch(patch), (x - padding, top), on, Role::Page);
        }
        card.logo = Some(PlacedLogo { logo, x, y: top + padding, on });
        top
    }
}
