//! The JSON of f-puzzles, which SudokuPad opens too.
//!
//! Its keys are not always the rules: a setter may draw one, or state it in words. So an entry
//! carries what else its source showed, and `vetting` judges that.

mod cells;
mod keys;
mod marks;
mod ruleset;
mod write;

use sudolink_grid::Grid;
use sudolink_variant::{Rules, Size, Sudoku};

use self::cells::Cells;
pub(crate) use self::keys::{is_f_puzzles, is_rule};
pub(crate) use self::write::write;
use crate::credits::Credits;
use crate::found::Reading;
use crate::links::json::{Object, field};
use crate::marks::{Mark, other_size};
use crate::vetting::Evidence;
use crate::{Cause, Entry};

pub(crate) fn read(puzzle: &Object) -> Reading {
    let size = field(puzzle, "size").or_else(|_| cells::count_rows(puzzle))?;
    let size = Size::new(size).ok_or(other_size(size))?;
    let has_cosmetics = keys::check(puzzle)?;
    let text: String = field(puzzle, "ruleset").unwrap_or_default();
    let has_text = !text.trim().is_empty();
    let (sudoku, cells, has_blank_marks) = sudoku(puzzle, size).map_err(|cause| match cause {
        Cause::Senseless(error) if has_text || has_cosmetics => Cause::OtherMeaning(error),
        _ => cause,
    })?;
    let evidence = Evidence {
        // Our own export states the keys in words, and nothing more.
        has_text: has_text && text != ruleset::ruleset(sudoku.rules()),
        has_drawing: has_cosmetics || has_blank_marks || cells.is_decorated,
        solution: stored_solution(puzzle, size),
    };
    let mut entry = Entry { evidence: evidence.boxed(), ..Entry::new(sudoku) };
    if !entry.sudoku.rules().is_solved_by(&cells.board()) {
        entry.keep_work(&cells.entries, &cells.notes);
    }
    let [title, author] = ["title", "author"].map(|key| field(puzzle, key).unwrap_or_default());
    Credits { title, author }.give_to(&mut entry);
    Ok(entry)
}

/// Also tells whether there is a mark that says nothing by its key's meaning.
fn sudoku(puzzle: &Object, size: Size) -> Result<(Sudoku, Cells, bool), Cause> {
    let cells = Cells::read(puzzle, size)?;
    let (rules, has_blank_marks) = marks::read(puzzle, size)?;
    Ok((Sudoku::new(Rules::new(cells.layout, rules)?, &cells.clues)?, cells, has_blank_marks))
}

/// One that is not complete shows nothing.
fn stored_solution(puzzle: &Object, size: Size) -> Option<Grid> {
    let digit = |value: &&serde_json::value::RawValue| match Mark::of_value(value.get()) {
        Mark::Clue(digit) => Some(digit.to_char()),
        _ => None,
    };
    let listed = || field::<Vec<_>>(puzzle, "solution").ok()?.iter().map(digit).collect();
    let digits: String = field(puzzle, "solution").ok().or_else(listed)?;
    size.read(&digits).filter(|grid| grid.filled() == size.cells())
}
