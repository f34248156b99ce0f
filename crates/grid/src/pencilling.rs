use crate::{Cell, CellSet, Digit, DigitSet, Grid, Notes, Unit, UnitKind};

/// What a player's notes say about the candidates, on a board of any shape.
///
/// Complete notes are the candidates, so that what they leave out was removed. What any others
/// leave out may never have been written, and counts as removed only once a step rules it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pencilling {
    /// Only those in empty cells.
    notes: Notes,
    is_complete: bool,
    box_pairs: CellSet,
}

impl Pencilling {
    /// `plain` has the digits that no peer holds, for each of the `empty` cells. Each of the
    /// `boxes` holds every digit.
    pub fn new(notes: &Notes, empty: CellSet, plain: &Notes, boxes: &[CellSet]) -> Self {
        let notes =
            Notes::from_fn(|it| if empty.contains(it) { notes[it] } else { DigitSet::EMPTY });
        let marks_a_place = |cell, digit| {
            boxes.iter().filter(|cells| cells.contains(cell)).any(|&cells| {
                let marked = places(&notes, digit, cells);
                marked.len() == 2 || marked.len() <= 3 && marked == places(plain, digit, cells)
            })
        };
        let is_pair = |&cell: &Cell| notes[cell].iter().all(|digit| marks_a_place(cell, digit));
        let box_pairs: CellSet = notes.noted().iter().filter(is_pair).collect();

        // Partial notes can reach every cell too. They skip a digit in all its places in a box, as
        // a wrong removal does only where the digit had one place left.
        let mut skipped = Vec::new();
        for &cells in boxes {
            let unnoted = Digit::all().filter(|&digit| places(&notes, digit, cells).is_empty());
            skipped.extend(
                unnoted.map(|digit| places(plain, digit, cells)).filter(|it| !it.is_empty()),
            );
        }
        let is_complete = notes.noted() == empty
            && match skipped.iter().filter(|places| places.len() > 1).collect::<Vec<_>>()[..] {
                [] => skipped.is_empty() || box_pairs != empty,
                [&places] => !(places - box_pairs).is_empty(),
                _ => false,
            };
        Self { notes, is_complete, box_pairs }
    }

    /// The same on a classic board.
    pub fn classic(notes: &Notes, board: &Grid) -> Self {
        let boxes: Vec<_> = Unit::all(UnitKind::Box).map(Unit::cells).collect();
        Self::new(notes, CellSet::ALL - board.filled(), &Notes::plain(board), &boxes)
    }

    /// Whether the notes are the candidates of every empty cell.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The cells whose notes are their candidates: all the empty ones, or none.
    pub fn listed(&self) -> CellSet {
        if self.is_complete { self.notes.noted() } else { CellSet::EMPTY }
    }

    /// The listed cells that leave out their answer.
    pub fn lost(&self, solution: &Grid) -> CellSet {
        let missing = solution.clues().filter(|&(cell, digit)| !self.notes[cell].contains(digit));
        self.listed() & missing.map(|(cell, _)| cell).collect()
    }

    /// The cells whose every note could mark one of its digit's few places in the box, which is
    /// how most people pencil. Such notes say nothing about the cell's other digits.
    pub fn box_pairs(&self) -> CellSet {
        self.box_pairs
    }

    /// Whether notes that are not complete leave out any of a cell's candidates.
    pub fn omits(&self, cell: Cell, candidates: DigitSet) -> bool {
        !self.is_complete
            && !self.notes[cell].is_empty()
            && !(candidates - self.notes[cell]).is_empty()
    }

    /// Whether notes that are not complete show a removal as made. `proved` is what logic leaves in
    /// the cell before the next digit. The solution has no say, so this gives nothing away.
    pub fn shows_removal(&self, cell: Cell, digit: Digit, proved: DigitSet) -> bool {
        let (notes, unproved) = (self.notes[cell], (proved - self.notes[cell]).len());
        // A list of candidates may also lack some that the steps to earlier digits removed.
        let is_list = !self.box_pairs.contains(cell) && unproved < notes.len();
        self.omits(cell, digit.into()) && (unproved == 0 || is_list)
    }
}

fn places(notes: &Notes, digit: Digit, among: CellSet) -> CellSet {
    among.iter().filter(|&cell| notes[cell].contains(digit)).collect()
}
