use sudolink_grid::Grid;
use sudolink_site::PATIENT_WORK;
use sudolink_variant::{Budget, OutOfBudget, Sudoku};

use crate::input::Input;
use crate::status::{Status, complain};

/// Print each puzzle's lexicographically smallest solution, a line for each row
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudolink solve < puzzle.txt")]
pub(crate) struct Solve {
    #[command(flatten)]
    input: Input,
    /// Lift the limit on a variant's search, which is about ten seconds
    #[arg(long)]
    exact: bool,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        let mut separator = "";
        self.input.print_each(|entry, out| {
            write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
            let (size, line) = (entry.sudoku.size(), entry.line);
            let solution = match self.solution(&entry.sudoku) {
                Ok(Some(solution)) => solution,
                Ok(None) => return writeln!(out, "no solution").map(|()| Status::PuzzleFailed),
                Err(error) => {
                    complain(format_args!("line {line}: {error}; --exact goes on to the end"));
                    return writeln!(out, "undecided").map(|()| Status::PuzzleFailed);
                }
            };
            for row in size.write(&solution).as_bytes().chunks(size.get()) {
                out.write_all(row)?;
                writeln!(out)?;
            }
            Ok(Status::Done)
        })
    }

    fn solution(&self, sudoku: &Sudoku) -> Result<Option<Grid>, OutOfBudget> {
        // Reading a variant has often proved it already.
        if sudoku.classic().is_none()
            && let Some(solution) = sudoku.verdict().solution()
        {
            return Ok(Some(*solution));
        }
        let mut budget = if self.exact { Budget::unlimited() } else { Budget::new(PATIENT_WORK) };
        sudoku.smallest_solution(&mut budget)
    }
}
