use std::path::PathBuf;

use anyhow::{Result, bail};
use sudolink_link::{Origin, Paper, PerPage, Sheets};
use sudolink_site::{Export, PATIENT_WORK, Site};
use sudolink_variant::{Budget, Verdict};

use super::encode::fault;
use super::options::{LinkOptions, one_of, settings};
use super::set::{links_of, set_of, warn_of_faults};
use crate::input::Input;
use crate::output::write_atomically;
use crate::status::{Status, complain};

/// Write a puzzle's card (.png), board (.svg) or page (.html), or a set's card or sheets (.html)
#[derive(clap::Args)]
#[command(
    after_help = "The SUDOLINK_* variables give it the site's name, logo and accent.\n\nExamples:\n  sudolink render puzzle.txt --theme dark -o card.png\n  sudolink generate --level medium --count 6 | sudolink render --per-page 6 -o sheets.html"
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
    /// Make an image of the solved board, with the clues on tiles
    #[arg(long, conflicts_with = "qr")]
    solution: bool,
    /// Make an SVG of the short link's QR code, not of the board
    #[arg(long, requires = "origin", conflicts_with = "board")]
    qr: bool,
    /// A PNG's width in pixels
    #[arg(long, default_value_t = 1200)]
    width: u32,
    /// The site that a page or a QR code links to
    #[arg(long, value_name = "URL")]
    origin: Option<Origin>,
    #[command(flatten)]
    sheets: SheetOptions,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Sheets, which several puzzles or any of these make")]
#[group(conflicts_with_all = ["board", "solution", "qr"])]
struct SheetOptions {
    /// How many puzzles stand on a page [default: 4]
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,
    /// The size of the paper [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// Leave out the pages of answers
    #[arg(long)]
    no_answers: bool,
    /// Leave out the QR codes, which are there only with --origin
    #[arg(long)]
    no_qr: bool,
}

impl Render {
    pub(crate) fn run(self) -> Result<Status> {
        let export = self.export()?;
        let links = links_of(&self.input, &self.options)?;
        let settings = settings()?;
        let origin = self.origin.clone().or(settings.origin().cloned());
        let site = Site::new(settings).with_origin(origin.clone().unwrap_or_default());
        let is_set = links.len() > 1 || self.sheets != SheetOptions::default();
        let content = match (&links[..], export) {
            ([link], _) if self.solution => {
                match link.sudoku().verdict_within(&mut Budget::new(PATIENT_WORK)) {
                    Verdict::Unique(it) => site.export(&link.with_entries(it.grid()), export)?,
                    verdict => {
                        complain(fault(&verdict).unwrap_or_default());
                        return Ok(Status::PuzzleFailed);
                    }
                }
            }
            ([link], _) if !is_set => site.export(link, export)?,
            (_, Export::Page) => {
                warn_of_faults(&links);
                site.export_sheets(&set_of(&links)?, self.sheets.chosen(origin.is_some())).into()
            }
            (_, Export::CardPng(width)) => site.export_set_card(&set_of(&links)?, width)?,
            _ => bail!("this file shows one puzzle, and the input has {}", links.len()),
        };
        write_atomically(&self.output, &content)?;
        if export == Export::Page && !is_set && origin.is_none() {
            let origin = Origin::default();
            complain(format_args!("warning: with no --origin, the page links to {origin}"));
        }
        Ok(Status::Done)
    }

    fn export(&self) -> Result<Export> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match extension.to_str() {
            Some("svg") if self.qr => Export::QrSvg,
            _ if self.qr => bail!("a QR code's name must end in .svg"),
            Some("html" | "htm") if !self.solution => Export::Page,
            _ if self.sheets != SheetOptions::default() => {
                bail!(
                    "the sheets' name must end in .html; a browser prints that, or saves it as a PDF"
                )
            }
            Some("png") if self.board || self.solution => Export::BoardPng(self.width),
            Some("png") => Export::CardPng(self.width),
            Some("svg") => Export::BoardSvg,
            _ if self.solution => bail!("a solution's name must end in .png or .svg"),
            _ => bail!("the output's name must end in .png (card), .svg (board) or .html (page)"),
        })
    }
}

impl SheetOptions {
    fn chosen(&self, has_origin: bool) -> Sheets {
        let defaults = Sheets::default();
        Sheets {
            per_page: self.per_page.unwrap_or(defaults.per_page),
            paper: self.paper.unwrap_or(defaults.paper),
            answers: !self.no_answers,
            qr_codes: has_origin && !self.no_qr,
        }
    }
}
