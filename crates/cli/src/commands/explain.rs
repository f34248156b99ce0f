use sudolink_link::Language;
use sudolink_site::Explanation;

use super::encode::{fault, names};
use super::options::{EffortOption, one_of};
use crate::input::Input;
use crate::status::{Status, complain};

/// Print each puzzle's logical solve path, from its link's position if it has one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink explain puzzle.txt --lang de")]
pub(crate) struct Explain {
    #[command(flatten)]
    input: Input,
    /// Print a JSON object a puzzle, with each step as data
    #[arg(long)]
    json: bool,
    /// The language of the words
    #[arg(long, value_name = "TAG", default_value_t, ignore_case = true, value_parser = one_of(Language::ALL, Language::name))]
    lang: Language,
    #[command(flatten)]
    effort: EffortOption,
}

impl Explain {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let mut separator = "";
        self.input.print_each(|entry, out| {
            let explanation = Explanation::new(entry.link(), self.lang, self.effort.effort());
            for (cells, what) in [
                (explanation.mistakes(), "wrong digits"),
                (explanation.lost(), "notes that lack their answer"),
            ] {
                if !cells.is_empty() {
                    let (line, cells) = (entry.line, names(cells));
                    complain(format_args!("warning: line {line}: {what} are left out of {cells}"));
                }
            }
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&explanation)?)?;
            } else {
                write!(out, "{}{explanation}", std::mem::replace(&mut separator, "\n"))?;
            }
            let Some(fault) = fault(explanation.facts().verdict()) else { return Ok(Status::Done) };
            complain(format_args!("line {}: {fault}", entry.line));
            Ok(Status::PuzzleFailed)
        })
    }
}
