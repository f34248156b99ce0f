use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sudolink_link::Origin;
use sudolink_site::{Export, Settings, Site};

use super::options::LookOptions;
use crate::input::Input;
use crate::status::{Status, complain};

/// Write a puzzle's card (.png), board (.svg) or page (.html) to a file
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink render puzzle.txt --theme dark -o card.png")]
pub(crate) struct Render {
    #[command(flatten)]
    input: Input,
    /// The file to write; its extension says what to make
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    look: LookOptions,
    /// Make a PNG of the board alone, not of the card
    #[arg(long)]
    board: bool,
    /// Make an SVG of the short link's QR code, not of the board
    #[arg(long, requires = "origin", conflicts_with = "board")]
    qr: bool,
    /// A PNG's width in pixels
    #[arg(long, default_value_t = 1200)]
    width: u32,
    /// The site that a page or a QR code links to
    #[arg(long, value_name = "URL")]
    origin: Option<Origin>,
}

impl Render {
    pub(crate) fn run(self) -> Result<Status> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let export = match extension.to_str() {
            Some("svg") if self.qr => Export::QrSvg,
            _ if self.qr => bail!("a QR code's name must end in .svg"),
            Some("png") if self.board => Export::BoardPng(self.width),
            Some("png") => Export::CardPng(self.width),
            Some("svg") => Export::BoardSvg,
            Some("html" | "htm") => Export::Page,
            _ => bail!("the output's name must end in .png (card), .svg (board) or .html (page)"),
        };
        let mut entries = self.input.entries()?;
        let entry = entries.next().context("the input is empty")??;
        if let Some(second) = entries.next() {
            bail!("a file shows one puzzle, and line {} starts another", second?.line);
        }
        let link = self.look.link(&entry);
        let content = Site::new(Settings::default())
            .with_origin(self.origin.clone().unwrap_or_default())
            .export_link(&link, export)?;
        write_whole(&self.output, &content)
            .with_context(|| format!("cannot write {}", self.output.display()))?;
        if export == Export::Page && self.origin.is_none() {
            complain(format_args!(
                "warning: with no --origin, the page links to {}",
                Origin::default()
            ));
        }
        Ok(Status::Done)
    }
}

/// Writes beside the file and then renames, so that a failure leaves the old file or none.
fn write_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    // A link is followed, and a device or a pipe is not replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return std::fs::write(path, content);
    }
    // Passing `ulimit -f` is then an error, where it would end the process and leave the draft.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".sudolink").make_in(folder, create)?;
    draft.as_file_mut().write_all(content)?;
    draft.persist(&path)?;
    Ok(())
}
