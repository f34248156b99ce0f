//! What the editor holds, which need not make sense yet. `docs/developing/storage.md` specifies
//! its text.

use std::fmt;

use sudolink_grid::{CellSet, Grid};
use sudolink_templates::editor::Refusal;
use sudolink_variant::{Kind, Layout, RuleError, Rules, Size, Sudoku};

use super::mark::{Mark, Meaning};

pub(crate) struct Draft {
    pub(super) size: Size,
    /// In the order in which they were drawn.
    pub(super) marks: Vec<Mark>,
}

/// The marks that make sense, and the others by their places in the draft.
pub(super) struct Sorted {
    pub(super) meanings: Vec<(usize, Meaning)>,
    pub(super) refused: Vec<(usize, Refusal)>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(&Grid::EMPTY.into())
    }
}

impl Draft {
    pub(crate) fn of(sudoku: &Sudoku) -> Self {
        let (size, rules) = (sudoku.size(), sudoku.rules());
        let mut marks: Vec<_> = rules.layout().regions().into_iter().map(Mark::region).collect();
        marks.extend(rules.list().iter().map(|rule| Mark::of(rule, size)));
        marks.extend(Grid::from_fn(|cell| sudoku.clue(cell)).clues().map(Mark::clue));
        Self { size, marks }
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('_');
        let size = Size::new(parts.next()?.parse().ok()?)?;
        Some(Self { size, marks: parts.map(Mark::read).collect::<Option<_>>()? })
    }

    /// The sudoku, if every mark makes sense.
    pub(crate) fn sudoku(&self) -> Option<Sudoku> {
        let Sorted { meanings, refused } = self.sorted();
        let (rules, clues) = self.assemble(&meanings, None).ok().filter(|_| refused.is_empty())?;
        Sudoku::new(rules, &clues).ok()
    }

    pub(super) fn sorted(&self) -> Sorted {
        let mut sorted = Sorted { meanings: Vec::new(), refused: Vec::new() };
        let (mut in_regions, mut with_clues) = (CellSet::EMPTY, CellSet::EMPTY);
        let claim = |taken: &mut CellSet, cells: CellSet, error: RuleError| {
            let is_free = (*taken & cells).is_empty();
            *taken |= cells;
            if is_free { Ok(()) } else { Err(Refusal::Senseless(error)) }
        };
        for (index, mark) in self.marks.iter().enumerate() {
            let meaning = mark.meaning(self.size).and_then(|meaning| {
                match meaning {
                    Meaning::Clue(cell, _) => claim(&mut with_clues, cell.into(), RuleError::Clue)?,
                    Meaning::Region(cells) => {
                        claim(&mut in_regions, cells, RuleError::Misshapen(Kind::Jigsaw))?;
                    }
                    Meaning::Rule(_) => {}
                }
                Ok(meaning)
            });
            match meaning {
                Ok(meaning) => sorted.meanings.push((index, meaning)),
                Err(refusal) => sorted.refused.push((index, refusal)),
            }
        }
        sorted
    }

    /// The rules and clues of these marks, but for the one at a place in the draft.
    pub(super) fn assemble(
        &self,
        meanings: &[(usize, Meaning)],
        without: Option<usize>,
    ) -> Result<(Rules, Grid), RuleError> {
        let (mut regions, mut rules, mut clues) = (Vec::new(), Vec::new(), Grid::EMPTY);
        for (_, meaning) in meanings.iter().filter(|it| Some(it.0) != without) {
            match meaning {
                Meaning::Clue(cell, digit) => clues[*cell] = Some(*digit),
                Meaning::Region(cells) => regions.push(*cells),
                Meaning::Rule(rule) => rules.push(rule.clone()),
            }
        }
        Ok((Rules::new(Layout::new(self.size, &regions)?, rules)?, clues))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size.get())?;
        self.marks.iter().try_for_each(|mark| write!(f, "_{mark}"))
    }
}
