//! A game id of Simon Tatham's Solo, bare or after a link's `#`: `PARAMS:grid[,regions][,cages,sums]`.
//!
//! - `AxB` has boxes of A rows by B columns. `j` makes it a jigsaw, `x` adds both diagonals, and
//!   `k` cages. Letters for the generator's symmetry and difficulty may follow.
//! - A grid has numbers, `a` to `z` for 1 to 26 blanks, and `_` between two numbers.
//! - Regions and cages are given by the walls between cells.

use percent_encoding::percent_decode_str;
use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_variant::rule::{Cage, Diagonal};
use sudolink_variant::{Layout, Rule, Size};
use url::Url;

use super::leading;
use crate::found::Reading;
use crate::{Cause, marks, regions};

/// Solo makes no larger grid, but for square boxes.
const LARGEST: usize = 36;
const GENERATOR_LETTERS: [&str; 14] =
    ["r2", "r4", "md2", "md4", "m2", "m4", "m8", "a", "dt", "db", "di", "da", "de", "du"];

#[derive(Default)]
struct Parameters {
    size: usize,
    box_height: usize,
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
    /// Letters of unknown meaning.
    rest: String,
}

pub(super) fn read(word: &str, url: Option<&Url>) -> Option<Reading> {
    let id = percent_decode_str(url.map_or(Some(word), Url::fragment)?).decode_utf8().ok()?;
    let Some((parameters, rest)) = id.split_once(':') else {
        return is_seed(&id).then_some(Err(Cause::Seed));
    };
    let (parameters, text) = (Parameters::parse(parameters)?, leading(rest, is_in_id));
    let cells = text.split(',').next()?;
    // `9x9:` is also a label before a puzzle in another form.
    let is_full = cells.len() == 2 * parameters.size.pow(2) - 1;
    let is_long = cells.len() >= 4 || parameters.commas() > 0 && !cells.is_empty();
    let is_id = is_long && (is_full || !marks::are_cells(cells.as_bytes()) || text != cells);
    (is_id && !cells.contains(char::is_uppercase)).then(|| parameters.sudoku(text))
}

/// Solo's own seeds have 15 digits.
fn is_seed(id: &str) -> bool {
    id.split_once('#').is_some_and(|(parameters, seed)| {
        leading(seed, |byte| byte.is_ascii_digit()).len() == 15
            && Parameters::parse(parameters).is_some()
    })
}

/// How much of what follows a word still belongs to it, since commas part an id's fields.
pub(crate) fn more_fields(word: &str, rest: &str) -> usize {
    let id = word.rsplit('#').next().and_then(|id| id.split_once(':').or(id.split_once("%3A")));
    let commas = id.and_then(|id| Parameters::parse(id.0)).map_or(0, |it| it.commas());
    let fields = rest.split(',').skip(1).take(commas).scan(true, |goes_on, field| {
        let known = leading(field, is_in_id);
        std::mem::replace(goes_on, known == field).then_some(1 + known.len())
    });
    fields.sum()
}

fn is_in_id(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_,".contains(&byte)
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let (size, box_height, mut rest) = match text.as_bytes() {
            [rows @ b'2'..=b'9', b'x', columns @ b'2'..=b'9', ..] => {
                let [rows, columns] = [rows, columns].map(|it| usize::from(it - b'0'));
                (rows * columns, rows, &text[3..])
            }
            _ => {
                let (size, rest) = text.split_at(leading(text, |it| it.is_ascii_digit()).len());
                (size.parse().ok().filter(|_| rest.starts_with('j'))?, 1, rest)
            }
        };
        let mut found = Self { size, box_height, ..Self::default() };
        while let Some(letters) =
            ["j", "x", "k"].iter().chain(&GENERATOR_LETTERS).find(|it| rest.starts_with(**it))
        {
            found.is_jigsaw |= *letters == "j";
            found.has_diagonals |= *letters == "x";
            found.is_killer |= *letters == "k";
            rest = &rest[letters.len()..];
        }
        // `12jan:` is a date.
        let is_id = (3..=LARGEST).contains(&size) && (box_height > 1 || rest.is_empty());
        is_id.then(|| Self { rest: rest.to_owned(), ..found })
    }

    fn commas(&self) -> usize {
        usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }

    fn sudoku(&self, text: &str) -> Reading {
        let size = Size::new(self.size).ok_or(marks::other_size(self.size))?;
        if !self.rest.is_empty() {
            return Err(Cause::unknown_rule(&self.rest));
        }
        let mut fields = text.split(',');
        let mut field = || fields.next().ok_or(Cause::CutLink);
        let mut clues = Grid::EMPTY;
        for (cell, number) in numbers(field()?, size)? {
            let digit = number.try_into().ok().and_then(Digit::new);
            clues[cell] = Some(digit.ok_or(Cause::DamagedLink)?);
        }
        let layout = match self.is_jigsaw {
            true => Layout::new(size, &jigsaw(field()?, size)?)?,
            false => Layout::with_boxes(size, self.box_height),
        };
        let mut rules = if self.is_killer { cages(field()?, field()?, size)? } else { Vec::new() };
        if self.has_diagonals {
            rules.extend([Diagonal::Rising, Diagonal::Falling].map(Rule::from));
        }
        regions::entry(layout, rules, &clues)
    }
}

fn jigsaw(walls: &str, size: Size) -> Result<Vec<CellSet>, Cause> {
    let is_whole = |regions: &Vec<CellSet>| regions.iter().all(|it| it.len() == size.get());
    Some(pieces(walls, size)?).filter(is_whole).ok_or(Cause::DamagedLink)
}

fn cages(walls: &str, sums: &str, size: Size) -> Result<Vec<Rule>, Cause> {
    let (pieces, sums) = (pieces(walls, size)?, numbers(sums, size)?);
    let cage = |&cells: &CellSet| {
        let (_, sum) = sums.iter().find(|(cell, _)| cells.contains(*cell))?;
        Some(Cage { cells, sum: Some(*sum) }.into())
    };
    // Ids end in blanks or in a lone cell's sum, which has one digit, so a cut never changes a sum.
    let cages = pieces.iter().map(cage).collect::<Option<Vec<_>>>();
    cages.filter(|cages| cages.len() == sums.len()).ok_or(Cause::DamagedLink)
}

/// The cells of a grid that hold a number.
fn numbers(mut text: &str, size: Size) -> Result<Vec<(Cell, u32)>, Cause> {
    let (mut cells, mut found) = (size.cells().iter(), Vec::new());
    while let Some(first) = text.bytes().next() {
        let digits = leading(text, |byte| byte.is_ascii_digit());
        match first {
            b'_' => {}
            b'a'..=b'z' => _ = cells.nth((first - b'a').into()).ok_or(Cause::DamagedLink)?,
            _ => found.push(cells.next().zip(digits.parse().ok()).ok_or(Cause::DamagedLink)?),
        }
        text = &text[digits.len().max(1)..];
    }
    if cells.next().is_none() { Ok(found) } else { Err(Cause::CutLink) }
}

/// Each character counts the open edges before a wall: first the edges within rows, then those
/// within columns. `z` has no wall after it. Solo writes it for 25 edges, and reads it as 26.
fn pieces(text: &str, size: Size) -> Result<Vec<CellSet>, Cause> {
    let (rows, per_line) = (size.get(), size.get() - 1);
    let count = 2 * rows * per_line + 1;
    let walls = |long_run| {
        let mut walls = Vec::new();
        for byte in text.bytes().take(count + 1) {
            let open = match byte {
                b'_' => 0,
                b'a'..=b'y' => usize::from(byte - b'a') + 1,
                b'z' => long_run,
                _ => return Err(Cause::DamagedLink),
            };
            walls.resize(walls.len() + open, false);
            walls.extend((byte != b'z').then_some(true));
        }
        let cause = if walls.len() < count { Cause::CutLink } else { Cause::DamagedLink };
        if walls.len() == count { Ok(walls) } else { Err(cause) }
    };
    let walls = walls(25).or_else(|cause| walls(26).or(Err(cause)))?;
    Ok(regions::pieces(size, |first, second| match first.row() == second.row() {
        true => !walls[first.row() * per_line + first.column()],
        false => !walls[(rows + first.column()) * per_line + first.row()],
    }))
}
