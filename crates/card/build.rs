//! Rasterizes every part of the card's template, and the icons, with resvg.
//!
//! The files that this writes are described in `src/masks.rs`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;
use sudolink_assets::ICON_SVG;
use twox_hash::XxHash3_64;

use crate::part::Part;

#[path = "src/labels.rs"]
mod labels;
#[path = "src/part.rs"]
#[allow(dead_code, unreachable_pub, reason = "the crate uses the rest")]
mod part;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The pixels in a strip.
const STRIP: usize = 16;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut masks, mut index) = (Vec::new(), String::new());
    for part in Part::all() {
        index += &format!("({}, {}),\n", source(part), masks.len());
        write_mask(&labels::parse(&part.svg())?, &mut masks)?;
    }
    fs::write(out.join("index.rs"), format!("&[{index}]"))?;
    fs::write(out.join("fingerprint.rs"), format!("{}", XxHash3_64::oneshot(&masks)))?;
    fs::write(out.join("masks.bin"), masks)?;

    // iOS rounds the corners itself, and would paint transparent ones black.
    fs::write(out.join("touch-icon.png"), icon(&ICON_SVG.replace(r#"rx="7""#, ""), 180)?)?;
    fs::write(out.join("favicon.ico"), ico(&icon(ICON_SVG, 48)?, 48))?;
    Ok(())
}

/// The Rust expression for `part`.
fn source(part: Part) -> String {
    match part {
        Part::Digit(font, weight, digit) => {
            format!("Part::Digit(Font::{font:?}, Weight::{weight:?}, Digit::new({digit}).unwrap())")
        }
        Part::Label(language, label) => {
            format!("Part::Label(Language::{language:?}, Label::{label:?})")
        }
        _ => format!("Part::{part:?}"),
    }
}

fn write_mask(tree: &Tree, out: &mut Vec<u8>) -> Result<()> {
    let area = tree
        .root()
        .abs_stroke_bounding_box()
        .and_then(|area| area.round_out())
        .ok_or("an empty part")?;
    let mut pixmap = Pixmap::new(area.width(), area.height()).ok_or("an empty part")?;
    let shift = Transform::from_translate(-area.x() as f32, -area.y() as f32);
    resvg::render(tree, shift, &mut pixmap.as_mut());
    let levels: Vec<u8> =
        pixmap.pixels().iter().map(|pixel| ((u16::from(pixel.alpha()) + 8) / 17) as u8).collect();
    let rows: Vec<&[u8]> = levels.chunks(area.width() as usize).collect();

    out.extend((area.x() as i16).to_le_bytes());
    out.extend((area.y() as i16).to_le_bytes());
    for band in rows.chunk_by(|above, below| above == below) {
        let strips = strips(band[0]);
        out.extend(u16::try_from(band.len())?.to_le_bytes());
        out.extend(u16::try_from(strips.len())?.to_le_bytes());
        out.extend(strips);
    }
    out.extend([0; 4]);
    Ok(())
}

fn strips(row: &[u8]) -> Vec<u8> {
    let end = row.iter().rposition(|&level| level > 0).map_or(0, |last| last + 1);
    let level = |x: usize| row.get(x).copied().unwrap_or(0);
    let (mut out, mut done) = (Vec::new(), 0);
    while let Some(covered) = (done..end).find(|&x| row[x] > 0) {
        // The last strip overlaps the one before it rather than reach past the part's edge.
        let start = covered.min(end.saturating_sub(STRIP));
        out.extend((start as u16).to_le_bytes());
        out.extend((start..start + STRIP / 2).map(|x| level(x) | level(x + STRIP / 2) << 4));
        done = start + STRIP;
    }
    out
}

fn icon(svg: &str, side: u32) -> Result<Vec<u8>> {
    let tree = labels::parse(svg)?;
    let mut pixmap = Pixmap::new(side, side).ok_or("an empty icon")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

/// An ICO file with one PNG image in it.
fn ico(png: &[u8], side: u8) -> Vec<u8> {
    let directory = [0, 0, 1, 0, 1, 0, side, side, 0, 0, 1, 0, 32, 0];
    [&directory[..], &(png.len() as u32).to_le_bytes(), &22u32.to_le_bytes(), png].concat()
}
