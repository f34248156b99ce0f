use resvg::tiny_skia::Pixmap;
use sudolink_assets::theme::Colors;
use sudolink_card::{LogoError, compose, render};
use sudolink_link::Theme;

use crate::*;

fn svg(content: &str) -> Result<Logo, LogoError> {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#;
    Logo::read(format!("{start}{content}</svg>").as_bytes())
}

fn ring(color: &str) -> Logo {
    svg(&format!(
        r#"<circle cx="50" cy="50" r="30" fill="none" stroke="{color}" stroke-width="9"/>"#
    ))
    .unwrap()
}

#[test]
fn a_composed_logo_is_close_to_the_drawn_one() {
    for logo in [&*LOGO, &ring("#111")] {
        for theme in [Theme::Light, Theme::Dark] {
            let link = link(PUZZLE, Look { theme, ..Look::default() });
            let drawing = card(&link, Brand { logo: Some(logo), ..club() });
            let (fast, plain) = (compose(&drawing).unwrap(), render(&drawing, 1200).unwrap());
            assert_eq!(differences_over(48, &fast, &plain).len(), 0, "{theme}");
            let without = compose(&card(&link, Brand { logo: None, ..club() })).unwrap();
            assert!(differences_over(48, &fast, &without).len() > 1000);
        }
    }
}

#[test]
fn a_prepared_logo_is_the_same_logo_and_still_a_png() {
    let file = LOGO.prepared();
    let prepared = Logo::read(&file).unwrap();
    assert_eq!((prepared.png(), prepared.prepared()), (LOGO.png(), file.clone()));
    assert_eq!(Pixmap::decode_png(&file).unwrap(), Pixmap::decode_png(LOGO.png()).unwrap());
    let picture = |logo| compose(&card(&link(PUZZLE, Look::default()), Brand { logo, ..club() }));
    assert_eq!(picture(Some(&prepared)), picture(Some(&LOGO)));
    for length in (0..file.len() - 20).step_by(97) {
        assert!(Logo::read(&file[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_logo_is_cropped_and_keeps_its_shape() {
    let size = |rect: &str| svg(&format!("<rect {rect}/>")).unwrap().size();
    assert_eq!(size(r#"x="40" y="10" width="25" height="25""#), (60, 60));
    assert_eq!(size(r#"width="100" height="10""#), (200, 20));
    assert_eq!(size(r#"width="0.1" height="100""#), (1, 60));
    assert_eq!(size(r#"width="100" height="0.1""#), (200, 1));
}

#[test]
fn only_a_logo_that_the_page_would_hide_gets_a_backing() {
    let backed = |logo: &Logo| {
        [Theme::Light, Theme::Dark].map(|it| logo.needs_backing(&Colors::new(it, None)))
    };
    assert_eq!(backed(&ring("#111")), [false, true]);
    assert_eq!(backed(&ring("#fff")), [true, false]);
    assert_eq!(backed(&ring("#e33")), [false, false]);
    assert_eq!(
        backed(&svg(r##"<rect width="99" height="99" fill="#fff"/>"##).unwrap()),
        [false, false]
    );
}

#[test]
fn the_icons_have_their_sizes_and_the_touch_icon_is_opaque() {
    let touch = Pixmap::decode_png(
        &sudolink_card::app_icon(club(), 180, sudolink_card::Crop::Corners).unwrap(),
    )
    .unwrap();
    assert!(touch.width() == 180 && touch.pixels().iter().all(|pixel| pixel.is_opaque()));
    assert_eq!(Pixmap::decode_png(&LOGO.favicon().unwrap()[22..]).unwrap().width(), 48);
}

#[test]
fn a_favicon_has_a_patch_if_a_light_or_a_dark_tab_would_hide_it() {
    let has_patch = |color| {
        Pixmap::decode_png(&ring(color).favicon().unwrap()[22..]).unwrap().pixels()[0].is_opaque()
    };
    assert_eq!(["#111", "#fff", "#e33"].map(has_patch), [true, true, false]);
}

#[test]
fn what_is_no_logo_is_refused_with_its_cause() {
    let png =
        |width, height| Logo::read(&Pixmap::new(width, height).unwrap().encode_png().unwrap());
    assert_eq!(png(8, 8).unwrap_err(), LogoError::Blank);
    assert_eq!(png(4097, 1).unwrap_err(), LogoError::Pixels(4097, 1));
    assert_eq!(Logo::read(b"\xff\xd8\xff\xe0").unwrap_err(), LogoError::Format);
    assert_eq!(Logo::read(&vec![0; Logo::LARGEST_FILE + 1]).unwrap_err(), LogoError::FileSize);
    assert_eq!(svg("<text>Club</text>").unwrap_err(), LogoError::Undrawn("text"));
    assert!(matches!(svg("<g>"), Err(LogoError::Damaged(_))));
}
