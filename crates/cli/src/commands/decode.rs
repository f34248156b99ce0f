use super::export::refuse;
use crate::input::Input;
use crate::status::Status;

/// Print each classic puzzle as 81 digits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink decode Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA")]
pub(crate) struct Decode {
    #[command(flatten)]
    input: Input,
}

impl Decode {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        self.input.print_each(|entry, out| match entry.sudoku.classic() {
            Some(grid) => writeln!(out, "{grid}").map(|()| Status::Done),
            None => refuse(entry, "81 digits", out),
        })
    }
}
