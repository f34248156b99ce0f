use sudolink_grid::Grid;
use sudolink_link::{Font, Language, Link, Look, Theme};
use sudolink_templates::pages::{self, Example};

use crate::Site;
use crate::answer::{Answer, Media};
use crate::examine::rated;

/// Generated puzzles, quick to rate, each in another look.
const EXAMPLES: [(&str, Theme, Font); 3] = [
    (
        "810400702300000850406070000700100200008000100002009005000060407064000009501004086",
        Theme::Paper,
        Font::Serif,
    ),
    (
        "092008000080005032065030000020069000800201006000380020000090240670400080000800960",
        Theme::Auto,
        Font::Sans,
    ),
    (
        "010000079000006024200000310000094087800703002790580000049000008130800000580000090",
        Theme::Dark,
        Font::Rounded,
    ),
];

impl Site {
    pub(crate) fn home(&self, language: Language) -> Answer {
        let examples = EXAMPLES.map(|(grid, theme, font)| {
            let grid = grid.parse().unwrap_or(Grid::EMPTY);
            let report = rated(Link::new(&grid, Look { language, theme, font }));
            Example { pictures: self.pictures(&report), report }
        });
        Answer::text("home", Media::Page, pages::home(self.owner(), language, &examples))
    }
}
