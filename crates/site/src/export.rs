use sudolink_assets::CARD_SIZE;
use sudolink_card::{Drawing, board, compose, render};
use sudolink_link::{Link, PuzzleSet, Sheets, Token};
use sudolink_templates::pages::SetPage;

use crate::Site;
use crate::examine::rated;

const WIDTHS: std::ops::RangeInclusive<u32> = 100..=4800;

/// A file to make of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// The card as a PNG, this many pixels wide.
    CardPng(u32),
    /// The board as a PNG, this many pixels wide.
    BoardPng(u32),
    /// The board as an SVG that needs no font.
    BoardSvg,
    /// The page as one HTML file that needs no server.
    Page,
    /// The QR code of the puzzle's short link, as an SVG.
    QrSvg,
}

/// An image's width is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an image can be {} to {} pixels wide", WIDTHS.start(), WIDTHS.end())]
#[non_exhaustive]
pub struct ExportError;

impl Site {
    /// The content of a file that shows the token's grid.
    pub fn export(&self, token: &Token, export: Export) -> Result<Vec<u8>, ExportError> {
        self.export_link(&token.clone().into(), export)
    }

    /// The content of a file that shows the link's puzzle, as the site's own views of it do.
    pub fn export_link(&self, link: &Link, export: Export) -> Result<Vec<u8>, ExportError> {
        let link = &self.admit(link.clone());
        let content = match export {
            Export::CardPng(width) | Export::BoardPng(width) if !WIDTHS.contains(&width) => None,
            Export::CardPng(width) => card_png(&self.card_drawing(&rated(link.clone())), width),
            Export::BoardPng(width) => render(&board(link), width),
            Export::BoardSvg => Some(board(link).svg().into()),
            Export::QrSvg => Some(self.qr_code(link).svg().into()),
            Export::Page => {
                let sheet = self.style_sheet(link.look().font);
                Some(self.page(&rated(link.clone())).standalone(&sheet).into())
            }
        };
        content.ok_or(ExportError)
    }

    /// A set's card as a PNG, this many pixels wide.
    pub fn export_set_card(&self, set: &PuzzleSet, width: u32) -> Result<Vec<u8>, ExportError> {
        let card = || card_png(&self.set_drawing(&self.set_report(set)), width);
        WIDTHS.contains(&width).then(card).flatten().ok_or(ExportError)
    }

    /// A set's sheets, as one HTML file that needs no server.
    pub fn export_sheets(&self, set: &PuzzleSet, sheets: Sheets) -> String {
        let report = self.set_report(set);
        let styles = self.style_sheet(set.look().font) + sudolink_web::PAGES_STYLES;
        self.sheets(&SetPage { card: None, ..self.set_page(&report) }, sheets, Some(&styles))
    }
}

fn card_png(card: &Drawing, width: u32) -> Option<Vec<u8>> {
    if width == u32::from(CARD_SIZE.0) { compose(card) } else { render(card, width) }
}
