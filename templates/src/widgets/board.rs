//! The board as an HTML table.

use maud::{Markup, html};
use sudolink_assets::locale::Locale;
use sudolink_grid::{Cell, CellSet, Grid, Notes, Unit, UnitKind};

use crate::Report;

pub(crate) struct Board<'a> {
    pub(crate) locale: &'a Locale,
    pub(crate) clues: &'a Grid,
    /// Shown where there is no clue.
    pub(crate) entries: &'a Grid,
    pub(crate) notes: &'a Notes,
    /// Whether the entries and notes came with the link.
    pub(crate) is_sent: bool,
    /// Clues that clash, or empty cells in which two solutions differ.
    pub(crate) faulty: CellSet,
}

impl<'a> Board<'a> {
    pub(crate) fn of(report: &'a Report) -> Self {
        let (link, locale) = (&report.link, report.locale());
        let (clues, entries, notes) = (link.grid(), link.entries(), link.notes());
        Self { locale, clues, entries, notes, is_sent: true, faulty: report.verdict.faulty_cells() }
    }

    pub(crate) fn table(&self) -> Markup {
        html! {
            table.board aria-label=(self.locale.puzzle.board) {
                @for row in Unit::all(UnitKind::Row) {
                    tr { @for cell in row.cells().iter() { (self.cell(cell)) } }
                }
            }
        }
    }

    fn cell(&self, cell: Cell) -> Markup {
        let text = &self.locale.puzzle;
        match (self.clues[cell], self.entries[cell], self.faulty.contains(cell)) {
            (Some(clue), _, false) => html! { td.clue { (clue.get()) } },
            (Some(clue), _, true) => {
                html! { td.clue.clash { (clue.get()) span.unseen { " " (text.clashes) } } }
            }
            (None, Some(entry), _) => html! { td.sent[self.is_sent] { (entry.get()) } },
            (None, None, true) => html! { td.open { "?" span.unseen { " " (text.differs) } } },
            (None, None, false) => html! {
                td { @for note in self.notes[cell].iter() { i class={ "sent n" (note) } { (note) " " } } }
            },
        }
    }
}
