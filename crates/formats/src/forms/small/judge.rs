//! Decides whether cells that would fill a small grid are one, or are a piece of a 9x9.

use sudolink_variant::{Budget, Layout, Size, Verdict};

use crate::Cause;
use crate::block::Span;
use crate::found::{Reading, Role};
use crate::marks::{self, Mark, small_size};

/// Far more than any 8x8 puzzle is known to need.
pub(super) const WORK: u64 = Budget::REQUEST / 64;
/// One wrong digit clashes with at most three others.
const CLASHES_OF_A_SLIP: usize = 4;

pub(super) struct Candidate {
    pub(super) span: Span,
    pub(super) role: Role,
    pub(super) size: Size,
    /// Row by row.
    pub(super) marks: Vec<Mark>,
    pub(super) shape: Shape,
}

/// What the text shows beside its number of cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Nothing, as in a line that may have been cut.
    Line,
    /// As many rows as columns.
    Square,
    /// Boxes of this many rows.
    Boxes(usize),
    /// Boxes that no grid of this size has.
    OtherBoxes,
}

/// Reads the cells of a table with this many rows and columns, if that is a small size.
pub(crate) fn read_square(rows: usize, marks: Vec<Mark>) -> Option<Reading> {
    let size = small_size(rows).filter(|_| marks.len() == rows * rows)?;
    let candidate = Candidate { span: 0..0, role: Role::Plain, size, marks, shape: Shape::Square };
    candidate.read(false, &mut Budget::new(WORK / 16))
}

impl Candidate {
    /// All of a grid's cells with nothing to show its rows, if they have the number for that.
    pub(super) fn of_line(span: Span, marks: Vec<Mark>, role: Role) -> Option<Self> {
        let size = small_size(marks.len().isqrt()).filter(|it| it.cells().len() == marks.len())?;
        Some(Self { span, role, size, marks, shape: Shape::Line })
    }

    /// There is no reading where the cells are surely something else. `is_named` means that the
    /// user has said that they are a small grid.
    pub(super) fn read(&self, is_named: bool, budget: &mut Budget) -> Option<Reading> {
        let doubt = Some(Err(Cause::SmallOrCut(self.size)));
        let layout = match self.shape {
            Shape::Boxes(height) => Layout::with_boxes(self.size, height),
            _ => Layout::boxes(self.size),
        };
        let entry = match marks::read_small(&self.with_word_as_blank(), layout) {
            Ok(entry) => entry,
            Err(cause) if is_named => return Some(Err(cause)),
            Err(_) if self.shape == Shape::Line => return None,
            Err(cause @ Cause::BadCell { .. }) => return Some(Err(cause)),
            Err(_) => {
                return Some(Err(marks::small_fault(
                    self.size,
                    self.marks.chunks(self.size.get()),
                )));
            }
        };
        let (clues, clashes) = (entry.sudoku.clue_cells().len(), entry.sudoku.conflicts().len());
        let is_sure = match self.shape {
            _ if is_named => true,
            _ if clues == 0 => return None,
            Shape::OtherBoxes => false,
            Shape::Boxes(_) => true,
            // A 9x9 seldom loses three rows and three columns, and all its large digits too.
            Shape::Square if self.size.get() < 8 => clashes <= CLASHES_OF_A_SLIP,
            Shape::Line if clashes > CLASHES_OF_A_SLIP && self.size.get() == 8 => return None,
            _ => matches!(entry.sudoku.verdict_within(budget), Verdict::Unique(_)),
        };
        if is_sure { Some(Ok(entry)) } else { doubt }
    }

    /// Where no blank is written, one repeated word is the blank.
    fn with_word_as_blank(&self) -> Vec<Mark> {
        let words = self.marks.iter().filter(|mark| mark.is_word()).count();
        let is_blank = words > 1
            && marks::have_one_word(&self.marks)
            && !self.marks.iter().any(|mark| mark.is_blank());
        self.marks
            .iter()
            .map(|&it| if is_blank && it.is_word() { Mark::Empty } else { it })
            .collect()
    }
}
