use sudolink_formats::{OtherSite, candidate_grid, forum_grid, line};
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
    /// 81 characters, with dots for blanks
    Line,
    /// Nine lines of nine
    Rows,
    /// A grid with borders
    Forum,
    /// A grid with borders, and with each empty cell's notes or plain candidates
    Candidates,
    /// A link to SudokuPad, with the title and the author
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
            let separator = std::mem::replace(&mut separator, between);
            let link = entry.link();
            if link.position().is_some() && !self.form.keeps_position() {
                let line = entry.line;
                complain(format_args!("warning: line {line}: this form holds the clues alone, so the position is left out"));
            }
            writeln!(out, "{separator}{}", self.form.write(&link)).map(|()| Status::Done)
        })
    }
}

impl Form {
    fn keeps_position(self) -> bool {
        matches!(self, Self::Candidates | Self::SudokuWiki | Self::Coach)
    }

    fn write(self, link: &Link) -> String {
        let grid = link.grid();
        match self {
            Self::Line => line(grid),
            Self::Rows => {
                let cells = line(grid);
                (0..9).map(|row| &cells[9 * row..][..9]).collect::<Vec<_>>().join("\n")
            }
            Self::Forum => forum_grid(grid),
            Self::Candidates => {
                candidate_grid(&Position::new(grid, link.entries()).with_notes(link.notes()))
            }
            Self::SudokuPad => OtherSite::SudokuPad.url(link),
            Self::SudokuExchange => OtherSite::SudokuExchange.url(link),
            Self::SudokuWiki => OtherSite::SudokuWiki.url(link),
            Self::Coach => OtherSite::SudokuCoach.url(link),
            Self::PuzzLink => OtherSite::PuzzLink.url(link),
        }
    }
}
