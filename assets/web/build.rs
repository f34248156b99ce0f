//! Hashes all that the served files are made of. Found here, the hash lets a program name the files
//! without holding them.

use std::path::PathBuf;
use std::{env, fs, io};

use sudolink_assets::fonts::digit_files;
use sudolink_assets::{ICON_SVG, theme};
use sudolink_link::Font;
use twox_hash::XxHash3_64;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dist");
    let mut paths =
        fs::read_dir("dist")?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let bundles = paths.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?;
    let themes = theme::css();
    let texts = [include_str!("src/lib.rs"), ICON_SVG, &themes].map(str::as_bytes);
    let fonts = Font::ALL.iter().flat_map(|&font| digit_files(font)).map(|(_, file)| file);
    let all = bundles.iter().map(Vec::as_slice).chain(texts).chain(fonts);
    let version = all.fold(0, XxHash3_64::oneshot_with_seed) as u32;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("version.rs"), version.to_string())
}
