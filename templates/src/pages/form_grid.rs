//! The form's grid: its fields, its keypad, and the parts that show only with a player's digits.

use maud::{Markup, html};
use sudolink_assets::editor;
use sudolink_assets::locale::Locale;
use sudolink_grid::{Cell, CellSet, Digit, Unit, UnitKind};
use sudolink_link::Route;

use super::{Form, Outcome};
use crate::Owner;
use crate::widgets::icon::{BACKSPACE, FORWARD, icon};
use crate::widgets::repair::cell_name;

impl Form<'_> {
    /// Whether the grid shows a game in progress.
    pub(super) fn has_position(&self) -> bool {
        !self.yours.is_empty() || self.position.is_some() && !self.cells.is_empty()
    }

    fn value(&self, cell: Cell) -> Option<&String> {
        self.cells.get(cell.index()).filter(|value| !value.is_empty())
    }

    pub(super) fn grid(&self, owner: Owner, outcome: &Outcome) -> Markup {
        let (locale, text) = (self.locale(), &self.locale().form);
        // Submitted text leaves the grid's fields empty, so only the editor marks the outcome's
        // cells.
        let (faulty, suspects) =
            if self.is_editor { outcome.marks() } else { (self.faulty, CellSet::EMPTY) };
        let field = |cell: Cell| {
            let (value, is_entry) = (self.value(cell), self.yours.contains(cell));
            let is_faulty = faulty.contains(cell) && !(is_entry && self.is_editor);
            let is_suspect = suspects.contains(cell);
            html! {
                td.clash[is_faulty && value.is_some()].open[is_faulty && value.is_none()].suspect[is_suspect].typed-entry[is_entry] {
                    input name="c" maxlength="1" inputmode="numeric" value=[value] placeholder=[is_faulty.then_some("?")]
                        aria-invalid=[(is_faulty || is_suspect).then_some("true")]
                        aria-label={ (cell_name(locale, cell)) @if is_entry { ", " (text.entry) } };
                }
            }
        };
        let label = if self.is_editor { text.clues } else { text.type_in };
        html! {
            div.typed role="group" aria-labelledby="typed" {
                div.row {
                    b id="typed" data-plain=(label) data-clues-label=(text.clues) data-position-label=(text.position) {
                        (if self.has_position() { text.position } else { label })
                    }
                    button.button.small id="undo" type="button" hidden { (text.undo) }
                    button.button.small id="clear" type="button" hidden { (text.clear) }
                    @if !self.text.is_empty() || !self.cells.is_empty() {
                        button.button.small.unscripted name="clear" value="1" { (text.clear) }
                    }
                }
                div.frame { (table(field)) }
                (switch(locale))
                p.note.keys.scripted { (text.keys) span id="switch-key" hidden { (locale.steps.space) (text.switch_key) } }
                div.pad.scripted {
                    @for digit in Digit::all() { button.button type="button" value=(digit) { (digit) } }
                    button.button.skip type="button" value="0" { (text.skip) (icon(FORWARD)) }
                    button.button.back type="button" value="" aria-label=(text.back) { (icon(BACKSPACE)) }
                }
                a.to-editor.scripted href=(owner.href(&Route::Draw(self.language))) { (editor::of(locale).invitation) }
            }
        }
    }

    /// The two ways on from a position. At `#go-on`, a position's page makes it the visitor's own game.
    pub(super) fn onward(&self, owner: Owner) -> Markup {
        let text = &self.locale().form;
        html! {
            div.onward hidden[!self.has_position()] {
                button.button.onward-play name="share" value="position" formaction={ (owner.href(&Route::New)) "#go-on" }
                    autofocus[self.has_position() && !self.is_editor] { (text.go_on) }
                button.button name="share" value="alone" { (text.share_alone) }
            }
            @if self.has_position() { (self.checkboxes()) }
        }
    }

    /// Without a script, each digit is the label of a checkbox that says whether it is the player's.
    fn checkboxes(&self) -> Markup {
        let locale = self.locale();
        let checkbox = |cell: Cell| {
            html! {
                td {
                    @if let Some(value) = self.value(cell) {
                        label {
                            input.unseen type="checkbox" name="yours" value=(cell.index()) checked[self.yours.contains(cell)]
                                aria-label={ (cell_name(locale, cell)) ", " (value) };
                            (value)
                        }
                    }
                }
            }
        };
        html! {
            details.yours.unscripted {
                summary { (locale.form.which_yours) }
                p.note { (locale.scan.tap) }
                div.frame { (table(checkbox)) }
            }
        }
    }
}

fn table(cell: impl Fn(Cell) -> Markup) -> Markup {
    html! {
        table.board role="presentation" {
            @for row in Unit::all(UnitKind::Row) { tr { @for it in row.cells().iter() { (cell(it)) } } }
        }
    }
}

/// Makes a tap turn a clue into an entry and back. Its words are also the grid's legend.
fn switch(locale: &Locale) -> Markup {
    let text = &locale.form;
    html! {
        label.check.switch hidden {
            input id="switch" type="checkbox";
            span {
                (text.switch) " " b.switch-clue { (text.clue) } " ↔ " span.switch-entry { (text.entry) }
            }
        }
    }
}
