//! A form's fields, as a query holds them.

use std::str::FromStr;

use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_link::{Font, Language, Link, Look, Position, Theme, Token};
use sudolink_templates::pages::Problem;

use super::parameters;

/// What a visitor typed and chose.
#[derive(Default)]
pub(super) struct Submission {
    pub(super) text: String,
    /// The grid's fields, row by row; there may be fewer than 81.
    pub(super) cells: Vec<String>,
    /// The cells whose digits are the player's.
    pub(super) yours: CellSet,
    /// The cells that a repair changed.
    pub(super) guessed: CellSet,
    /// The clues that are being edited. Text and fields both start as them, so this tells which changed.
    pub(super) original: Option<Grid>,
    /// The position of the link that is being edited, as it is written.
    at: Option<String>,
    pub(super) title: CaptionField,
    pub(super) author: CaptionField,
    language: Choice<Language>,
    theme: Choice<Theme>,
    font: Choice<Font>,
    /// The language of the form that sent this. A query that a program wrote has none.
    form_language: Option<Language>,
    /// The clues whose warnings the visitor has been shown.
    warned: Option<String>,
    /// Which one counts, if the text and the grid differ.
    pub(super) source: Option<Source>,
    /// What to make of a game in progress.
    pub(super) share: Option<Share>,
    /// Whether the visitor pressed Clear, without a script.
    pub(super) clear: bool,
    pub(super) short: bool,
    /// These ask for generated puzzles. A count makes a set, and a technique a position.
    pub(super) technique: Option<String>,
    pub(super) level: Option<String>,
    pub(super) count: Option<String>,
    pub(super) seed: Option<String>,
    pub(super) size: Option<String>,
    pub(super) variant: Option<String>,
    pub(super) print: Option<String>,
    /// Asks for the editor. It is empty, or else the link that the editor starts from.
    pub(super) draw: Option<String>,
    /// What the editor holds.
    pub(super) draft: Option<String>,
    /// Whether the form's script is asking for the outcome alone, without a page around it.
    pub(super) preview: bool,
    /// Whether the grid's last cells are still to be typed.
    pub(super) typing: bool,
    /// Whether the query holds a puzzle's field at all, even an empty one.
    pub(super) sent: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Text,
    Grid,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    Position,
    PuzzleAlone,
}

/// A part of the look.
#[derive(Default)]
struct Choice<T> {
    sent: Option<T>,
    /// What the form showed before the visitor could choose.
    offered: Option<T>,
}

impl<T: Copy + PartialEq> Choice<T> {
    fn chosen(&self) -> Option<T> {
        self.sent.filter(|_| self.sent != self.offered)
    }

    /// The visitor's choice wins, then the pasted link's `own` value, then the form's default.
    fn over(&self, own: Option<T>) -> Option<T> {
        self.chosen().or(own).or(self.sent)
    }
}

#[derive(Default)]
pub(super) struct CaptionField {
    pub(super) text: String,
    /// Whether the visitor emptied it. Otherwise an empty field keeps what a pasted source has.
    is_dropped: bool,
    /// What the link that is being edited has.
    inherited: Option<String>,
}

impl CaptionField {
    pub(super) fn is_inherited(&self) -> bool {
        self.inherited.as_ref() == Some(&self.text)
    }

    /// What replaces the source's text, if anything does. An inherited text does so only if the
    /// puzzle `inherits` it.
    pub(super) fn change(&self, inherits: bool) -> Option<&str> {
        let applies = (inherits || !self.is_inherited()) && !self.text.trim().is_empty();
        (self.is_dropped || applies).then_some(&self.text)
    }

    fn forget_inherited(&mut self) {
        if self.is_inherited() {
            *self = Self::default();
        }
    }
}

impl Submission {
    /// Parses the fields, and reports a problem for each that cannot be honoured.
    pub(super) fn read(query: &str) -> (Self, Vec<Problem>) {
        let (mut this, mut problems) = (Self::default(), Vec::new());
        let fields: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
        problems.extend(parameters::conflict(&fields));
        let mut unknown = None;
        for (name, value) in fields {
            this.sent |= name == "text" || name == "c";
            match &*name {
                "text" if this.text.is_empty() => this.text = value.into_owned(),
                "text" => this.text.extend(["\n", &value]),
                "c" if this.cells.len() < 81 => this.cells.push(value.into_owned()),
                "yours" => this.yours |= cell(&value),
                "guessed" => this.guessed |= cell(&value),
                "use" if value == "text" => this.source = Some(Source::Text),
                "use" if value == "grid" => this.source = Some(Source::Grid),
                "share" if value == "position" => this.share = Some(Share::Position),
                "share" if value == "alone" => this.share = Some(Share::PuzzleAlone),
                "share" if value.is_empty() => {}
                "clear" => this.clear = true,
                "was" => this.original = value.parse().ok(),
                "at" => this.at = Some(value.into_owned()),
                "title" => this.title.text = value.into_owned(),
                "author" => this.author.text = value.into_owned(),
                "was-title" => this.title.inherited = Some(value.into_owned()),
                "was-author" => this.author.inherited = Some(value.into_owned()),
                "drop" if value == "title" => this.title.is_dropped = true,
                "drop" if value == "author" => this.author.is_dropped = true,
                "lang" => {
                    this.language.sent = choice(&value, Problem::UnknownLanguage, &mut problems)
                }
                "theme" => this.theme.sent = choice(&value, Problem::UnknownTheme, &mut problems),
                "font" => this.font.sent = choice(&value, Problem::UnknownFont, &mut problems),
                "was-lang" => this.language.offered = value.parse().ok(),
                "was-theme" => this.theme.offered = value.parse().ok(),
                "was-font" => this.font.offered = value.parse().ok(),
                "ui" => {
                    this.form_language = choice(&value, Problem::UnknownLanguage, &mut problems)
                }
                "warned" => this.warned = Some(value.into_owned()),
                "short" => this.short = is_on(&value),
                "level" => this.level = Some(value.into_owned()),
                "technique" => this.technique = Some(value.into_owned()),
                "count" => this.count = Some(value.into_owned()),
                "seed" => this.seed = Some(value.into_owned()),
                "size" => this.size = Some(value.into_owned()),
                "variant" => this.variant = Some(value.into_owned()),
                "print" => this.print = Some(value.into_owned()),
                "draw" => this.draw = Some(value.into_owned()),
                "draft" => this.draft = Some(value.into_owned()),
                "preview" => this.preview = true,
                "typing" => this.typing = true,
                _ => unknown = unknown.or(parameters::unknown(&name)),
            }
        }
        problems.extend(unknown);
        (this, problems)
    }

    /// Whether the query asks for generated puzzles, or for their form.
    pub(super) fn is_wish(&self) -> bool {
        let wishes = [&self.level, &self.count, &self.size, &self.variant];
        !self.sent && wishes.iter().any(|it| it.is_some())
    }

    /// A link's token for generated clues.
    pub(super) fn token(&self, clues: &Grid) -> Token {
        let write = if self.short { Token::short } else { Token::unp };
        write(clues, self.look(None))
    }

    /// The look for a puzzle, which has its `own` if it came as a link.
    pub(super) fn look(&self, own: Option<Look>) -> Look {
        let language = self.language.over(own.map(|it| it.language));
        Look {
            language: language.or(self.form_language).unwrap_or_default(),
            theme: self.theme.over(own.map(|it| it.theme)).unwrap_or_default(),
            font: self.font.over(own.map(|it| it.font)).unwrap_or_default(),
        }
    }

    /// Whether the visitor chose the language, the theme and the font.
    pub(super) fn chosen(&self) -> [bool; 3] {
        let Self { language, theme, font, .. } = self;
        [language.chosen().is_some(), theme.chosen().is_some(), font.chosen().is_some()]
    }

    pub(super) fn page_language(&self) -> Language {
        self.form_language.or(self.language.sent).unwrap_or_default()
    }

    /// Whether the puzzle is the edited one, perhaps corrected: most of its clues still stand.
    pub(super) fn is_edit_of_original(&self, clues: &Grid) -> bool {
        self.original.is_none_or(|original| {
            let kept = original.clues().filter(|&(cell, digit)| clues[cell] == Some(digit));
            original == *clues || 2 * kept.count() > original.clue_count()
        })
    }

    /// Whether a visitor has yet to see this link's warnings. An API client always gets its
    /// redirect.
    pub(super) fn awaits_warnings(&self, link: &Link) -> bool {
        self.form_language.is_some() && self.warned != Some(link.sudoku().clues_text())
    }

    /// Whether a visitor has yet to say what becomes of this link's entries.
    pub(super) fn awaits_choice(&self, link: &Link) -> bool {
        let has_choice = link.classic().is_some() && *link.entries() != Grid::EMPTY;
        self.form_language.is_some() && self.share.is_none() && has_choice
    }

    /// Empties the puzzle and what came with it. What the visitor chose or wrote beside it stays.
    pub(super) fn clear_puzzle(&mut self) {
        self.title.forget_inherited();
        self.author.forget_inherited();
        (self.text, self.cells, self.yours) = Default::default();
        (self.original, self.at, self.sent) = Default::default();
    }

    /// Puts a link that the text holds into the grid, as the one that is being edited.
    pub(super) fn show_in_grid(&mut self, link: &Link, clues: &Grid) {
        if !self.is_edit_of_original(clues) {
            self.title.forget_inherited();
            self.author.forget_inherited();
        }
        (self.cells, self.yours) = (fields_of(clues, link.entries()), link.entries().filled());
        (self.original, self.at) = (Some(*clues), link.position().map(Position::to_string));
    }

    pub(super) fn position(&self) -> Option<Position> {
        Position::parse(self.original.as_ref()?, self.at.as_ref()?).ok()
    }

    /// The typed digits, clues and entries alike, or else the cells whose fields hold something other than a digit.
    pub(super) fn typed_grid(&self) -> Result<Grid, Vec<Cell>> {
        let (mut grid, mut faulty) = (Grid::EMPTY, Vec::new());
        for (cell, field) in Cell::all().zip(&self.cells) {
            // Japanese and Chinese keyboards type full-width digits.
            match field.trim().chars().collect::<Vec<_>>()[..] {
                [] | ['0' | '.' | '０'] => {}
                [digit @ '1'..='9'] => grid[cell] = Digit::from_char(digit),
                [digit @ '１'..='９'] => {
                    grid[cell] = Digit::new((digit as u32 - '０' as u32) as u8)
                }
                _ => faulty.push(cell),
            }
        }
        if faulty.is_empty() { Ok(grid) } else { Err(faulty) }
    }
}

pub(super) fn fields_of(clues: &Grid, entries: &Grid) -> Vec<String> {
    let digit = |cell| clues[cell].or(entries[cell]);
    Cell::all().map(|cell| digit(cell).map(Digit::to_char).into_iter().collect()).collect()
}

/// The cell with this index, if there is one.
fn cell(index: &str) -> CellSet {
    index.parse().ok().and_then(Cell::new).into_iter().collect()
}

fn is_on(value: &str) -> bool {
    !["", "0", "false"].contains(&value)
}

fn choice<T: FromStr>(name: &str, problem: Problem, problems: &mut Vec<Problem>) -> Option<T> {
    let choice = name.parse().ok();
    if choice.is_none() && !name.is_empty() {
        problems.push(problem);
    }
    choice
}
