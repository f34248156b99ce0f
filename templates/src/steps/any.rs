//! A step of either engine, so that there is one hint panel, one walkthrough and one kind of lesson.

use maud::Markup;
use sudolink_assets::locale::locale;
use sudolink_grid::{CellSet, Grid, Notes};
use sudolink_link::{Language, Link};
use sudolink_rater::{self as rater, Candidate, Candidates, Topic};
use sudolink_variant::{Ladder, Sudoku, ladder};

use super::picture::Sketch;
use super::{Frame, Margin, Nested, StepDescription, frames, technique_name, variant, words};
use crate::lesson::AnyTopic;

pub enum AnyStep {
    /// With the board before it.
    Classic(Box<(Candidates, rater::Step)>),
    Variant(Box<(Sudoku, ladder::Step)>),
}

/// The steps that are left in a link's puzzle. They start from what is right in its position.
pub struct SolvePath {
    pub steps: Vec<AnyStep>,
    /// Whether they fill the grid.
    pub complete: bool,
    /// The position's wrong digits.
    pub mistakes: CellSet,
    /// The cells whose notes leave out their answer.
    pub lost: CellSet,
}

impl AnyStep {
    pub fn classic(start: &Candidates, steps: Vec<rater::Step>) -> Vec<Self> {
        let with_board = |board: &mut Candidates, step| {
            let before = board.clone();
            board.apply(&step);
            Some(Self::Classic(Box::new((before, step))))
        };
        steps.into_iter().scan(start.clone(), with_board).collect()
    }

    pub fn variant(sudoku: &Sudoku, steps: Vec<ladder::Step>) -> Vec<Self> {
        steps.into_iter().map(|step| Self::Variant(Box::new((sudoku.clone(), step)))).collect()
    }

    pub fn topic(&self) -> AnyTopic {
        match self {
            Self::Classic(it) => Topic::of(&it.0, &it.1).into(),
            Self::Variant(it) => it.1.technique.into(),
        }
    }

    /// What players call it.
    pub fn name(&self, language: Language) -> String {
        match self {
            Self::Classic(_) => self.topic().title(language),
            Self::Variant(it) => variant::name(language, it.0.rules(), &it.1),
        }
    }

    /// The name of its technique, which may be a wider one than its own.
    pub(crate) fn family(&self, language: Language) -> String {
        match self {
            Self::Classic(it) => technique_name(language, it.1.technique),
            Self::Variant(_) => self.name(language),
        }
    }

    /// A classic step's rating, or a variant's level.
    pub fn difficulty(&self, language: Language) -> String {
        match self {
            Self::Classic(it) => it.1.rating.to_string(),
            Self::Variant(it) => locale(language).card.level(it.1.level).to_owned(),
        }
    }

    /// Orders the steps of one path by difficulty.
    pub(crate) fn weight(&self) -> (u8, usize) {
        match self {
            Self::Classic(it) => (it.1.rating.tenths(), 0),
            Self::Variant(it) => (it.1.level as u8, it.1.technique as usize),
        }
    }

    pub fn words(&self, language: Language) -> StepDescription {
        match self {
            Self::Classic(it) => StepDescription::new(language, &it.0, &it.1),
            Self::Variant(it) => variant::describe(language, it.0.rules(), &it.1),
        }
    }

    /// The links to go through one by one. Only a chain and a what-if have any.
    pub fn frames(&self, language: Language, nested: Nested) -> Vec<Frame> {
        match self {
            Self::Classic(it) => frames(language, &it.1, nested),
            Self::Variant(it) => variant::frames(language, it.0.rules(), &it.1),
        }
    }

    /// Each of `frames` is a group of the class `link`, in order, for a script to step through.
    pub fn picture(&self, sudoku: &Sudoku, frames: &[Frame], margin: Margin) -> Markup {
        self.sketch().svg(sudoku, frames, margin)
    }

    /// The cells to look at first.
    pub fn focus(&self) -> CellSet {
        match self {
            Self::Classic(it) => words::focus(&it.1),
            Self::Variant(it) => variant::focus(&it.1),
        }
    }

    /// The cells whose candidates it shows. Where digits prove a single, those would be in the way.
    pub fn noted(&self) -> CellSet {
        self.sketch().noted
    }

    pub fn placement(&self) -> Option<Candidate> {
        self.sketch().placement
    }

    pub fn eliminations(&self) -> Vec<Candidate> {
        match self {
            Self::Classic(it) => it.1.eliminations.clone(),
            Self::Variant(it) => candidates_of(&it.1.removed, CellSet::ALL),
        }
    }

    /// The candidates that it rests on.
    pub fn premises(&self) -> Vec<Candidate> {
        self.sketch().premises
    }

    /// The game just before it. It has notes once they matter.
    pub fn position(&self, link: &Link) -> Link {
        let Sketch { grid, candidates, noted, .. } = self.sketch();
        let plain = |grid: &Grid| match self {
            Self::Classic(_) => Notes::plain(grid),
            Self::Variant(it) => Ladder::new(it.0.rules()).plain_candidates(grid),
        };
        let has_notes = !noted.is_empty() || candidates != plain(&grid);
        link.with_marks(&grid, if has_notes { &candidates } else { &Notes::EMPTY })
    }

    fn sketch(&self) -> Sketch {
        match self {
            Self::Classic(it) => super::classic::sketch(&it.0, &it.1),
            Self::Variant(it) => variant::sketch(&it.1),
        }
    }
}

/// The notes of some cells, row by row and then by digit.
pub(super) fn candidates_of(notes: &Notes, cells: CellSet) -> Vec<Candidate> {
    cells
        .iter()
        .flat_map(|cell| notes[cell].iter().map(move |digit| Candidate { cell, digit }))
        .collect()
}
