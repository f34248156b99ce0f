//! The board as an HTML table.

use maud::{Markup, html};
use sudolink_assets::locale::Locale;
use sudolink_grid::{Cell, CellSet, Grid, Unit, UnitKind};
use sudolink_link::Position;

use crate::Report;

pub(crate) struct Board<'a> {
    pub(crate) locale: &'a Locale,
    pub(crate) clues: &'a Grid,
    /// Shown where there is no clue.
    pub(crate) entries: &'a Grid,
    /// Clues that clash, or empty cells in which two solutions differ.
    pub(crate) faulty: CellSet,
}

impl<'a> Board<'a> {
    pub(crate) fn of(report: &'a Report) -> Self {
        let (locale, clues) = (report.locale(), report.link.grid());
        let entries = report.link.position().map_or(&Grid::EMPTY, Position::entries);
        Self { locale, clues, entries, faulty: report.verdict.faulty_cells() }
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
            (None, Some(entry), _) => html! { td { (entry.get()) } },
            (None, None, true) => html! { td.open { "?" span.unseen { " " (text.differs) } } },
            (None, None, false) => html! { td {} },
        }
    }
}
