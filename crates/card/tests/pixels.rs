//! Composed cards against resvg's own rendering, and against stored pictures.

use std::collections::HashSet;
use std::io::Cursor;

use sudolink_assets::theme::Role;
use sudolink_card::{Drawing, Part, Subject, compose, render, unreadable_card, version};
use sudolink_grid::Grid;
use sudolink_link::{Font, Language, Link, Look, Theme};
use sudolink_rater::{Effort, rate};

/// Sixteen levels of coverage are up to 8.5/255 from resvg's 256, and both sides round.
const TOLERANCE: u8 = 10;
/// resvg takes 16 samples a pixel. A part is rasterized away from its place on the card, so the
/// rounding of an `f32` can put one of them on the other side of an edge, in a pixel or two.
const SAMPLE: u8 = 16;
const STRAY_PIXELS: usize = 2;
const PUZZLE: &str =
    "400000000000051302000400700803000000040080000000507009000000100005609074000100096";

fn link(grid: &str, look: Look) -> Link {
    Link::new(&grid.parse().unwrap(), look)
}

fn card(link: &Link) -> Drawing {
    let verdict = &link.grid().verdict();
    let rating = verdict.puzzle().and_then(|puzzle| Some(rate(puzzle, Effort::Limited)?.rating));
    sudolink_card::card(&Subject { link, verdict, rating })
}

/// One card of each kind.
fn cards(look: Look) -> Vec<Drawing> {
    let puzzle = link(PUZZLE, look);
    let solution = puzzle.grid().smallest_solution().unwrap().to_string();
    let entries: Grid = format!("{:0<81}", &solution[..30]).parse().unwrap();
    let changed = ["404", "430", "000"].map(|start| format!("{start}{}", &PUZZLE[3..]));
    let others = changed.iter().chain([&solution]).map(|grid| card(&link(grid, look)));
    others
        .chain([card(&puzzle), card(&puzzle.with_entries(&entries)), unreadable_card(look)])
        .collect()
}

fn rgb(png: &[u8]) -> Vec<[u8; 3]> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));
    pixels.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
}

/// The difference in each pixel that has a channel further apart than `tolerance`.
fn differences_over(tolerance: u8, a: &[u8], b: &[u8]) -> Vec<u8> {
    let apart = |([r, g, b], [x, y, z]): ([u8; 3], [u8; 3])| {
        r.abs_diff(x).max(g.abs_diff(y)).max(b.abs_diff(z))
    };
    rgb(a).into_iter().zip(rgb(b)).map(apart).filter(|&by| by > tolerance).collect()
}

#[test]
fn composing_gives_the_pixels_of_resvg() {
    for turn in 0..Language::ALL.len().max(Theme::ALL.len()) {
        let look = Look {
            language: Language::ALL[turn % Language::ALL.len()],
            theme: Theme::ALL[turn % Theme::ALL.len()],
            font: Font::ALL[turn % Font::ALL.len()],
        };
        for (kind, drawing) in cards(look).iter().enumerate() {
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

/// `INSTA_UPDATE=always` rewrites the pictures, as it does the pages' snapshots.
#[test]
fn cards_match_their_stored_pictures() {
    let japanese = Look { language: Language::Japanese, theme: Theme::Dark, font: Font::Serif };
    for (name, look, kind) in [("puzzle", Look::default(), 4), ("conflict", japanese, 0)] {
        let file = format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR"));
        let png = compose(&cards(look)[kind]).unwrap();
        if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            std::fs::write(&file, &png).unwrap();
        }
        let stored = std::fs::read(file).unwrap();
        assert!(differences_over(0, &png, &stored).is_empty(), "{name}");
    }
}

#[test]
fn cards_stay_under_22_kb_on_average() {
    let ratings = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/ratings.tsv");
    let ratings = std::fs::read_to_string(ratings).unwrap();
    let puzzles = ratings.lines().filter_map(|line| line.split_once('\t'));
    let everyday = puzzles.filter(|(_, rating)| rating.parse::<f64>().unwrap() <= 4.4);
    let grids: Vec<&str> = everyday.map(|(grid, _)| grid).take(50).collect();
    for &language in Language::ALL {
        for &font in Font::ALL {
            let look = Look { language, font, ..Look::default() };
            let size = |grid: &&str| compose(&card(&link(grid, look))).unwrap().len();
            let mean = grids.iter().map(size).sum::<usize>() / grids.len();
            assert!(mean <= 22_000, "{look:?}: {mean} bytes");
        }
    }
}

#[test]
fn no_text_leaves_its_panel() {
    let texts =
        Part::all().into_iter().filter(|part| matches!(part, Part::Label(..) | Part::Rating(..)));
    let mut drawing = unreadable_card(Look::default());
    for part in texts {
        // A part that reached past the picture's edge would not compose.
        drawing.width = 2 * 142;
        drawing.marks.truncate(1);
        (drawing.marks[0].part, drawing.marks[0].x, drawing.marks[0].y) = (part, 142, 200);
        assert!(compose(&drawing).is_some(), "{part:?}");
    }
}

#[test]
fn the_version_changes_with_the_rating_and_with_any_mark() {
    let changes: [fn(&mut Drawing); 6] = [
        |_| {},
        |drawing| drawing.theme = Theme::Dark,
        |drawing| drawing.marks[5].x += 1,
        |drawing| drawing.marks[5].ink = Role::Accent,
        |drawing| set_rating(drawing, Part::Rating(38, true)),
        |drawing| set_rating(drawing, Part::Rating(36, false)),
    ];
    let (mut versions, mut pictures) = (HashSet::new(), HashSet::new());
    for change in changes {
        let mut drawing = card(&link(PUZZLE, Look::default()));
        change(&mut drawing);
        assert!(pictures.insert(compose(&drawing)) && versions.insert(version(&drawing)));
    }
}

fn set_rating(drawing: &mut Drawing, rating: Part) {
    drawing.marks.iter_mut().find(|mark| matches!(mark.part, Part::Rating(..))).unwrap().part =
        rating;
}
