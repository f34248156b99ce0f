//! Composed cards against resvg's own rendering, and against stored pictures.

use std::collections::HashSet;

use sudolink_assets::theme::{Colors, Role};
use sudolink_card::{Part, Shape, compose, render, version};
use sudolink_link::{Font, Language, Theme};

use crate::*;

/// Sixteen levels of coverage are up to 8.5/255 from resvg's 256, and both sides round.
const TOLERANCE: u8 = 10;
/// resvg takes 16 samples a pixel. A part is rasterized away from its place on the card, so the
/// rounding of an `f32` can put one of them on the other side of an edge, in a pixel or two.
const SAMPLE: u8 = 16;
const STRAY_PIXELS: usize = 2;

#[test]
fn composing_gives_the_pixels_of_resvg() {
    for turn in 0..Language::ALL.len().max(Theme::ALL.len()) {
        let look = Look {
            language: Language::ALL[turn % Language::ALL.len()],
            theme: Theme::ALL[turn % Theme::ALL.len()],
            font: Font::ALL[turn % Font::ALL.len()],
        };
        // The logo is left out, since composing gives it fewer colours.
        let (words, brand) =
            (caption("Sunday 日曜 일요일 Ωж", "Ann"), Brand { logo: None, ..club() });
        let mut drawings = cards(look, &Caption::default(), Brand::default());
        drawings.truncate(7);
        drawings.push(card(&link(PUZZLE, look).with_caption(words), brand));
        for (kind, drawing) in drawings.iter().enumerate() {
            let (fast, plain) = (compose(drawing).unwrap(), render(drawing, 1200).unwrap());
            let strays = differences_over(TOLERANCE, &fast, &plain);
            assert!(
                strays.len() <= STRAY_PIXELS && strays.iter().all(|&by| by <= TOLERANCE + SAMPLE),
                "{look:?}, kind {kind}: {} pixels, by up to {:?}",
                strays.len(),
                strays.iter().max()
            );
        }
    }
}

#[test]
fn cards_match_their_stored_pictures() {
    let japanese = Look { language: Language::Japanese, theme: Theme::Dark, font: Font::Serif };
    let plain = |look, kind| cards(look, &Caption::default(), Brand::default()).remove(kind);
    let captioned =
        link(PUZZLE, Look::default()).with_caption(caption("Sunday Special", "Ann Lee"));
    for (name, drawing) in [
        ("puzzle", plain(Look::default(), 4)),
        ("conflict", plain(japanese, 0)),
        ("captioned", card(&captioned, club())),
    ] {
        assert_matches_stored(name, &drawing);
    }
}

#[test]
fn cards_stay_under_22_kb_on_average() {
    let grids = everyday_grids(50);
    for &language in Language::ALL {
        for &font in Font::ALL {
            let look = Look { language, font, ..Look::default() };
            let size =
                |grid: &&str| compose(&card(&link(grid, look), Brand::default())).unwrap().len();
            let mean = grids.iter().map(size).sum::<usize>() / grids.len();
            assert!(mean <= 22_000, "{look:?}: {mean} bytes");
        }
    }
}

#[test]
fn no_text_leaves_its_panel() {
    let texts =
        Part::all().into_iter().filter(|part| matches!(part, Part::Label(..) | Part::Rating(..)));
    let mut drawing = unreadable_card(Look::default(), Brand::default());
    for part in texts {
        // A part that reached past the picture's edge would not compose.
        drawing.width = 2 * 142;
        drawing.marks.truncate(1);
        (drawing.marks[0].shape, drawing.marks[0].x, drawing.marks[0].y) = (part.into(), 142, 200);
        assert!(compose(&drawing).is_some(), "{part:?}");
    }
}

#[test]
fn the_version_changes_with_the_rating_and_with_any_mark() {
    let changes: [fn(&mut Drawing); 6] = [
        |_| {},
        |drawing| drawing.colors = Colors::new(Theme::Dark, None),
        |drawing| drawing.marks[5].x += 1,
        |drawing| drawing.marks[5].ink = Role::Accent,
        |drawing| set_rating(drawing, Part::Rating(38, true)),
        |drawing| set_rating(drawing, Part::Rating(36, false)),
    ];
    let (mut versions, mut pictures) = (HashSet::new(), HashSet::new());
    for change in changes {
        let mut drawing = card(&link(PUZZLE, Look::default()), Brand::default());
        change(&mut drawing);
        assert!(pictures.insert(compose(&drawing)) && versions.insert(version(&drawing)));
    }
}

fn set_rating(drawing: &mut Drawing, rating: Part) {
    let mark =
        drawing.marks.iter_mut().find(|it| matches!(it.shape, Shape::Part(Part::Rating(..))));
    mark.unwrap().shape = rating.into();
}

#[test]
fn the_version_changes_with_the_caption_and_with_the_brand() {
    let plain = link(PUZZLE, Look::default());
    let captions = [("", ""), ("ab", ""), ("ba", ""), ("ab", "c"), ("", "ab")];
    let brands = [
        club(),
        Brand { name: Some("Ten Puzzle Club"), ..club() },
        Brand { logo: None, ..club() },
        Brand { accent: None, ..club() },
    ];
    let mut versions = HashSet::new();
    for (title, author) in captions {
        for brand in brands {
            assert!(
                versions.insert(version(&card(&plain.with_caption(caption(title, author)), brand)))
            );
        }
    }
}
