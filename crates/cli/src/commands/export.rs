use std::io::{self, Write};

use sudolink_formats::{Entry, OtherSite, candidate_grid, framed_rows, rows};
use sudolink_link::{Link, Position};

use crate::input::Input;
use crate::status::{Status, complain};

/// Print each puzzle as text, or as a link to another site
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink export puzzle.txt --as sudokupad")]
pub(crate) struct Export {
    #[command(flatten)]
    input: Input,
    /// The form to write
    #[arg(long = "as", value_name = "FORM")]
    form: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "lower")]
enum Form {
    /// A character for each cell, with dots for blanks
    Line,
    /// A line for each row
    Rows,
    /// A grid with borders
    Forum,
    /// A grid with borders, and with each empty cell's notes or plain candidates
    Candidates,
    /// A link to SudokuPad, with the title, the author and any variant rules
    SudokuPad,
    /// A link to SudokuExchange
    SudokuExchange,
    /// A link to SudokuWiki, with the position
    SudokuWiki,
    /// A link to sudoku.coach, with the position
    Coach,
    /// A link to puzz.link
    PuzzLink,
}

impl Export {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let between = if matches!(self.form, Form::Rows | Form::Forum | Form::Candidates) {
            "\n"
        } else {
            ""
        };
        let mut separator = "";
        self.input.print_each(|entry, out| {
            let link = entry.link();
            let Some(text) = self.form.write(&link) else { return refuse(entry, "this form", out) };
            if link.position().is_some() && !self.form.keeps_position() {
                let line = entry.line;
                complain(format_args!("warning: line {line}: this form holds the clues alone, so the position is left out"));
            }
            writeln!(out, "{}{text}", std::mem::replace(&mut separator, between)).map(|()| Status::Done)
        })
    }
}

impl Form {
    fn keeps_position(self) -> bool {
        matches!(self, Self::Candidates | Self::SudokuWiki | Self::Coach)
    }

    fn write(self, link: &Link) -> Option<String> {
        match self {
            Self::Line => Some(rows(link.sudoku())?.concat()),
            Self::Rows => Some(rows(link.sudoku())?.join("\n")),
            Self::Forum => framed_rows(link.sudoku()),
            Self::Candidates => {
                let position = Position::new(link.classic()?, link.entries());
                Some(candidate_grid(&position.with_notes(link.notes())))
            }
            Self::SudokuPad => OtherSite::SudokuPad.url(link),
            Self::SudokuExchange => OtherSite::SudokuExchange.url(link),
            Self::SudokuWiki => OtherSite::SudokuWiki.url(link),
            Self::Coach => OtherSite::SudokuCoach.url(link),
            Self::PuzzLink => OtherSite::PuzzLink.url(link),
        }
    }
}

/// Reports a variant that `form` cannot hold, and says what can.
pub(super) fn refuse(entry: &Entry, form: &str, out: &mut dyn Write) -> io::Result<Status> {
    let (line, size) = (entry.line, entry.sudoku.size());
    let kinds: Vec<_> = entry.sudoku.rules().kinds().iter().map(|kind| kind.name()).collect();
    let name =
        if kinds.is_empty() { size.to_string() } else { format!("{size}, {}", kinds.join(", ")) };
    let way = if rows(&entry.sudoku).is_some() { "line" } else { "sudokupad" };
    out.flush()?;
    complain(format_args!(
        "line {line}: {form} cannot hold this variant's size and rules ({name}); \
         use `export --as {way}` or `encode`"
    ));
    Ok(Status::Unreadable)
}
