use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use sudolink_link::Origin;
use sudolink_site::{Export, Settings, Site};

use super::options::LinkOptions;
use crate::input::Input;
use crate::output::write_whole;
use crate::status::{Status, complain};

/// Write a puzzle's card (.png), board (.svg) or page (.html) to a file
#[derive(clap::Args)]
#[command(
    after_help = "The SUDOLINK_* variables give it the site's name, logo and accent.\n\nExample:\n  sudolink render puzzle.txt --theme dark -o card.png"
)]
pub(crate) struct Render {
    #[command(flatten)]
    input: Input,
    /// The file to write; its extension says what to make
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: LinkOptions,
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
        let link = self.options.link(&entry);
        let settings = Settings::from_environment()?;
        let origin = self.origin.or(settings.origin().cloned());
        let site = Site::new(settings).with_origin(origin.clone().unwrap_or_default());
        write_whole(&self.output, &site.export_link(&link, export)?)?;
        if export == Export::Page && origin.is_none() {
            complain(format_args!(
                "warning: with no --origin, the page links to {}",
                Origin::default()
            ));
        }
        Ok(Status::Done)
    }
}
