use sudolink_card::{Shape, compose};
use sudolink_link::{Font, Language, Theme};

use crate::*;

fn written(title: &str, author: &str) -> Vec<String> {
    let link = link(PUZZLE, Look::default()).with_caption(caption(title, author));
    let blocks =
        card(&link, Brand::default()).marks.into_iter().filter_map(|mark| match mark.shape {
            Shape::Text(block) => Some(block.lines().join(" ")),
            _ => None,
        });
    blocks.collect()
}

#[test]
fn ordinary_captions_of_full_length_are_written_whole() {
    let title = "The one that took me the whole of a rainy Tuesday to work ou";
    let author = "Bartholomew Featherstonehaugh of Norwich";
    assert_eq!(written(title, author), [title.to_owned(), format!("by {author}")]);
}

#[test]
fn what_the_fonts_lack_is_left_off() {
    assert_eq!(written("Happy 🎂 birthday", "🦊"), ["Happy birthday"]);
    assert_eq!(written("🎂", "Ann"), ["by Ann"]);
    assert_eq!(written("Daily", "محمد"), ["Daily"]);
    let plain = link(PUZZLE, Look::default());
    let picture = |link: &Link| compose(&card(link, Brand::default()));
    assert_eq!(picture(&plain.with_caption(caption("سودوكو اليوم", ""))), picture(&plain));
    assert_eq!(
        picture(&plain.with_caption(caption("סודוקו", "Ann"))),
        picture(&plain.with_caption(caption("", "Ann")))
    );
}

#[test]
fn a_caption_stays_above_the_board_and_within_every_crop() {
    let brand = Brand { name: Some("The Evening Gazette of North Riverside"), ..club() };
    let look = Look { theme: Theme::Dark, ..Look::default() };
    let pictures = |caption: &Caption| {
        cards(look, caption, brand).into_iter().map(|card| rgb(&compose(&card).unwrap()))
    };
    let is_free =
        |index: usize| (290..910).contains(&(index % 1200)) && (15..115).contains(&(index / 1200));
    let short: Vec<_> = pictures(&caption("A", "")).collect();
    for caption in longest_captions() {
        for (long, short) in pictures(&caption).zip(&short) {
            let stray =
                (0..long.len()).find(|&index| long[index] != short[index] && !is_free(index));
            assert_eq!(stray.map(|index| (index % 1200, index / 1200)), None, "{caption:?}");
        }
    }
}

#[test]
fn a_square_crop_shows_the_caption_and_the_time_to_beat() {
    let plain = link(PUZZLE, Look::default());
    let titled = |title| plain.with_caption(caption(title, ""));
    let timed = |link: Link, seconds| link.with_score(Score::new(seconds, 0).unwrap());
    let square = |link: Link| {
        let pixels = rgb(&compose(&card(&link, Brand::default())).unwrap());
        pixels.chunks(1200).flat_map(|row| &row[285..915]).copied().collect::<Vec<_>>()
    };
    let links = [titled("A"), titled("B"), plain.clone()];
    let all = links.into_iter().flat_map(|it| [timed(it.clone(), 61), timed(it.clone(), 62), it]);
    assert_eq!(all.map(square).collect::<std::collections::HashSet<_>>().len(), 9);
}

#[test]
fn the_longest_captions_leave_a_branded_card_under_32_kb() {
    let mut noise = resvg::tiny_skia::Pixmap::new(60, 60).unwrap();
    for (index, pixel) in (0u32..).zip(noise.data_mut().chunks_mut(4)) {
        pixel.copy_from_slice(&(index.pow(2).wrapping_mul(0x9e37_79b9) | 0xff).to_be_bytes());
    }
    let noise = Logo::read(&noise.encode_png().unwrap()).unwrap();
    let busy = Brand {
        name: Some("The Evening Gazette of North Riverside"),
        logo: Some(&noise),
        ..club()
    };
    // A board that is much fuller comes near the limit by itself.
    let usual = everyday_grids(80).into_iter().filter(|grid| grid.replace('0', "").len() <= 32);
    for (turn, grid) in usual.enumerate() {
        let language = Language::ALL[turn % Language::ALL.len()];
        let font = Font::ALL[turn / Language::ALL.len() % Font::ALL.len()];
        let link = link(grid, Look { language, font, ..Look::default() });
        for caption in longest_captions() {
            for brand in [club(), busy] {
                let bytes =
                    compose(&card(&link.with_caption(caption.clone()), brand)).unwrap().len();
                assert!(bytes < 32_000, "{link}: {bytes} bytes with {caption:?}");
            }
        }
    }
}
