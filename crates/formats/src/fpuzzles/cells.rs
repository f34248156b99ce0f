//! The `grid` key: clues, regions and a player's work.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use sudolink_grid::{Grid, Notes};
use sudolink_variant::{Layout, RuleError, Size};

use crate::links::json::{Object, field, is_set, parse};
use crate::marks::{self, Mark};
use crate::{Cause, regions};

pub(super) struct Cells {
    pub(super) layout: Layout,
    pub(super) clues: Grid,
    pub(super) entries: Grid,
    pub(super) notes: Notes,
    /// Whether a cell has a colour, or a given value that is no digit.
    pub(super) is_decorated: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Fields<'a> {
    #[serde(borrow)]
    value: Option<&'a RawValue>,
    given: Option<bool>,
    /// `null` is no region, which differs from leaving the usual one out.
    #[serde(borrow, default, deserialize_with = "present")]
    region: Option<&'a RawValue>,
    #[serde(borrow)]
    given_pencil_marks: Option<&'a RawValue>,
    #[serde(borrow)]
    center_pencil_marks: Option<&'a RawValue>,
    #[serde(borrow)]
    c: Option<&'a RawValue>,
    #[serde(borrow)]
    c_array: Option<&'a RawValue>,
}

fn present<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

pub(super) fn count_rows(puzzle: &Object) -> Result<usize, Cause> {
    field::<Vec<IgnoredAny>>(puzzle, "grid").map(|rows| rows.len())
}

impl Cells {
    pub(super) fn read(puzzle: &Object, size: Size) -> Result<Self, Cause> {
        let rows: Vec<Vec<&RawValue>> = field(puzzle, "grid")?;
        if rows.len() != size.get() || rows.iter().any(|row| row.len() != size.get()) {
            return Err(Cause::DamagedLink);
        }
        let (mut clues, mut entries, mut notes) = (Grid::EMPTY, Grid::EMPTY, Notes::EMPTY);
        let (usual, mut numbers, mut is_decorated) = (Layout::boxes(size), Vec::new(), false);
        for (cell, fields) in size.cells().iter().zip(rows.concat()) {
            let fields: Fields = parse(fields)?;
            // A setter's marks often stay behind under a clue, where they limit nothing.
            if fields.given_pencil_marks.is_some_and(is_set) && fields.given != Some(true) {
                return Err(Cause::unknown_rule("givenPencilMarks"));
            }
            is_decorated |= [fields.c, fields.c_array].into_iter().flatten().any(is_colour);
            numbers.push(match fields.region {
                Some(region) => parse::<Option<i64>>(region)?.and_then(|it| it.try_into().ok()),
                // With no boxes, the usual regions are the rows.
                None => usual.region_of(cell).or(Some(cell.row())),
            });
            let pencilled = fields.center_pencil_marks.map_or("", RawValue::get);
            match (Mark::of_value(fields.value.map_or("", RawValue::get)), fields.given) {
                (Mark::Clue(digit), Some(true)) => clues[cell] = Some(digit),
                (Mark::Word(_), Some(true)) => return Err(RuleError::Clue.into()),
                (Mark::Blank(b'0'), Some(true)) => is_decorated = true,
                (Mark::Clue(digit), _) if size.digits().contains(digit) => {
                    entries[cell] = Some(digit);
                }
                // A setter may write letters in the open cells.
                _ => notes[cell] = marks::digits(pencilled.as_bytes()) & size.digits(),
            }
        }
        let layout = regions::numbered(size, numbers)?;
        Ok(Self { layout, clues, entries, notes, is_decorated })
    }

    pub(super) fn board(&self) -> Grid {
        Grid::from_fn(|cell| self.clues[cell].or(self.entries[cell]))
    }
}

fn is_colour(value: &RawValue) -> bool {
    is_set(value) && !matches!(value.get(), "0" | "\"#FFFFFF\"" | "\"#ffffff\"")
}
