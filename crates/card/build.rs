//! Rasterizes every part of the card's template, and the favicon, with resvg.
//!
//! The files that this writes are described in `src/masks/mod.rs`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use sudolink_assets::ICON_SVG;
use sudolink_assets::fonts::{Typeface, Weight, digit_outline};
use sudolink_grid::Digit;
use sudolink_link::Font;
use twox_hash::XxHash3_64;

use crate::encode::{encode, level};
use crate::ico::{FAVICON_SIDE, ico};
use crate::part::{Label, Part};

#[path = "src/masks/encode.rs"]
mod encode;
#[path = "src/ico.rs"]
mod ico;
#[path = "src/part.rs"]
#[allow(dead_code, unreachable_pub, reason = "the crate uses the rest")]
mod part;
#[path = "src/ruling.rs"]
#[allow(dead_code, unreachable_pub, reason = "the crate uses the rest")]
mod ruling;
#[path = "src/scene/signs.rs"]
mod signs;
#[path = "src/text/mod.rs"]
#[allow(dead_code, unreachable_pub, unused_imports, reason = "the crate uses the rest")]
mod text;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut masks, mut index) = (Vec::new(), String::new());
    for part in Part::all() {
        index += &format!("({}, {}),\n", source(part), masks.len());
        masks.extend(mask(&parse(&part.svg())?)?);
    }
    fs::write(out.join("index.rs"), format!("&[{index}]"))?;
    let contents = Typeface::ALL.map(Typeface::file).into_iter().chain([&masks[..]]);
    let fingerprint = contents.fold(0, XxHash3_64::oneshot_with_seed);
    fs::write(out.join("fingerprint.rs"), fingerprint.to_string())?;
    fs::write(out.join("masks.bin"), masks)?;

    let signs = signs::source().ok_or("a figure is missing from the Latin typeface")?;
    fs::write(out.join("glyph-fingerprint.rs"), glyph_fingerprint(&signs).to_string())?;
    fs::write(out.join("signs.rs"), signs)?;

    fs::write(out.join("favicon.ico"), ico(&icon(ICON_SVG, FAVICON_SIDE)?))?;
    Ok(())
}

fn glyph_fingerprint(signs: &str) -> u32 {
    let mut outlines = signs.to_owned();
    for &font in Font::ALL {
        for weight in [Weight::Clue, Weight::Entry] {
            outlines.extend(Digit::all().map(|digit| digit_outline(font, weight, digit)));
        }
    }
    XxHash3_64::oneshot(outlines.as_bytes()) as u32
}

/// The Rust expression for `part`.
fn source(part: Part) -> String {
    match part {
        Part::Digit(ruling, font, weight, digit) => format!(
            "Part::Digit(crate::Ruling::{ruling:?}, Font::{font:?}, Weight::{weight:?}, \
             Digit::new({digit}).unwrap())"
        ),
        Part::Note(font, digit) => {
            format!("Part::Note(Font::{font:?}, Digit::new({digit}).unwrap())")
        }
        Part::Label(language, Label::Level(level)) => {
            let level = format!("sudolink_grid::Level::{level:?}");
            format!("Part::Label(Language::{language:?}, Label::Level({level}))")
        }
        Part::Label(language, label) => {
            format!("Part::Label(Language::{language:?}, Label::{label:?})")
        }
        Part::Frame(_) | Part::Boxes(_) | Part::Lines(_) | Part::Tile(_) => {
            format!("Part::{part:?}").replace('(', "(crate::Ruling::")
        }
        _ => format!("Part::{part:?}"),
    }
}

fn parse(svg: &str) -> Result<Tree> {
    Ok(Tree::from_str(svg, &Options::default(), &Resolvers::default())?)
}

fn mask(tree: &Tree) -> Result<Vec<u8>> {
    let area = tree
        .root()
        .abs_stroke_bounding_box()
        .and_then(|area| area.round_out())
        .ok_or("an empty part")?;
    let mut pixmap = Pixmap::new(area.width(), area.height()).ok_or("an empty part")?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    resvg::render(tree, shift, &mut pixmap.as_mut());
    let levels: Vec<u8> = pixmap.pixels().iter().map(|pixel| level(pixel.alpha())).collect();
    Ok(encode(&levels, area.width() as usize, (area.x() as i16, area.y() as i16)))
}

fn icon(svg: &str, side: u8) -> Result<Vec<u8>> {
    let tree = parse(svg)?;
    let mut pixmap = Pixmap::new(side.into(), side.into()).ok_or("an empty icon")?;
    let scale = f32::from(side) / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}
