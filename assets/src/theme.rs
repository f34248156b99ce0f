//! The one table of colours, for the style sheet and the card alike.

use std::ops::Index;

use sudolink_link::Theme;

use crate::Color;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Behind everything.
    Page,
    /// The board, panels and keys.
    Paper,
    /// Text and clues.
    Ink,
    /// Lesser text and pencil marks.
    Muted,
    /// Between cells.
    Line,
    /// Around boxes.
    Frame,
    /// Links, buttons and the rating. The site's owner may choose it.
    Accent,
    Good,
    Bad,
    /// Behind a cell that is wrong.
    BadWash,
    /// Behind the selected cell's row, column and box.
    Tint,
    /// Behind the cells with the selected digit.
    Same,
    /// Behind the selected cell, and the cells of a step.
    Selected,
    /// The player's digits: the theme's own accent, which is readable on every cell.
    Entry,
}

/// The style sheet's variables, in the order of [`Role`].
const VARIABLES: [&str; 14] = [
    "page", "paper", "ink", "muted", "line", "frame", "accent", "good", "bad", "bad-wash", "tint",
    "same", "selected", "entry",
];

#[rustfmt::skip]
fn colors(theme: Theme) -> [u32; 13] {
    match theme {
        //                             page      paper     ink       muted     line      frame     accent    good      bad       bad-wash  tint      same      selected
        Theme::Auto | Theme::Light => [0xf6f4ef, 0xffffff, 0x1c2333, 0x535b6d, 0xc3c9d4, 0x1c2333, 0x2450c8, 0x156b3c, 0xb3261e, 0xfde3e0, 0xeef2fa, 0xd8e3fb, 0xffe9a8],
        Theme::Dark =>                [0x12151c, 0x1d222d, 0xedf0f6, 0xb0b8c9, 0x414a5c, 0x8f9ab1, 0x9bbcff, 0x74dba0, 0xffa59e, 0x4d2328, 0x29303f, 0x2e3e63, 0x4a4120],
        Theme::Contrast =>            [0xffffff, 0xffffff, 0x000000, 0x1a1a1a, 0x666666, 0x000000, 0x0000c4, 0x00501e, 0x8c0000, 0xffdede, 0xebebeb, 0xc9e2ff, 0xffee33],
        Theme::Paper =>               [0xefe5d0, 0xfcf7ea, 0x33291b, 0x62533c, 0xcdbd9c, 0x4a3b26, 0x1f4e8c, 0x2a6030, 0xa02318, 0xf8d9cc, 0xf3ead3, 0xe4dcb9, 0xfadf8e],
        Theme::Blossom =>             [0xfbe9ee, 0xfffbfc, 0x3b1f2e, 0x704b5b, 0xe6c2cf, 0x6b2d4a, 0x7a2aa3, 0x1a6640, 0xad1f1a, 0xffdcd2, 0xfbeff4, 0xeedaf6, 0xffe6a8],
    }
}

/// A colour for each [`Role`].
#[derive(Clone, Copy, Debug)]
pub struct Colors([Color; VARIABLES.len()]);

impl Colors {
    /// `Theme::Auto` gives the light colours: a card cannot know its reader's setting. An owner's
    /// accent is made darker, or on a dark page lighter, until text in it meets WCAG.
    pub fn new(theme: Theme, accent: Option<Color>) -> Self {
        let table = colors(theme);
        let own = |role: usize| Color(*table.get(role).unwrap_or(&table[Role::Accent as usize]));
        let mut this = Self(std::array::from_fn(own));
        if let Some(accent) = accent {
            let least = if theme == Theme::Contrast { 7.05 } else { 4.55 };
            let end = if this.is_dark() { Color::WHITE } else { Color::BLACK };
            let mut shades = (0..50).map(|step| accent.towards(end, step, 50));
            let is_readable = |shade: &Color| {
                [Role::Page, Role::Paper].iter().all(|&on| shade.contrast(this[on]) >= least)
            };
            this.0[Role::Accent as usize] = shades.find(is_readable).unwrap_or(end);
        }
        this
    }

    pub fn is_dark(&self) -> bool {
        self[Role::Page].rgb() < self[Role::Ink].rgb()
    }
}

impl Index<Role> for Colors {
    type Output = Color;

    fn index(&self, role: Role) -> &Color {
        &self.0[role as usize]
    }
}

/// Each theme's variables.
pub fn css() -> String {
    rules(|theme| {
        let colors = Colors::new(theme, None);
        let scheme = if colors.is_dark() { "dark" } else { "light" };
        let variables = VARIABLES.iter().zip(colors.0);
        let variables = variables.map(|(name, color)| format!(";--{name}:{color}"));
        format!("color-scheme:{scheme}{}", variables.collect::<String>())
    })
}

/// A rule for each theme, by an element's `data-theme`. Paper is always printed light.
pub fn rules(declarations: impl Fn(Theme) -> String) -> String {
    let rule = |selector: &str, theme| format!("{selector}{{{}}}", declarations(theme));
    let named = Theme::ALL.iter().filter(|theme| !matches!(theme, Theme::Auto | Theme::Light));
    let named: String = named.map(|&theme| rule(&format!("[data-theme={theme}]"), theme)).collect();
    format!(
        "{}@media screen{{{named}}}@media screen and (prefers-color-scheme:dark){{{}}}",
        rule("[data-theme],:root", Theme::Light),
        rule("[data-theme=auto]", Theme::Dark),
    )
}
