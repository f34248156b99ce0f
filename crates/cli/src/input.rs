use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::builder::{OsStringValueParser, TypedValueParser};
use sudolink_formats::{Cause, Entry, ReadError};

use crate::status::{Status, complain};

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A file, or a puzzle or link itself [default: standard input]
    #[arg(allow_hyphen_values = true, value_parser = OsStringValueParser::new().try_map(refuse_option))]
    input: Option<OsString>,
}

/// Puzzles and tokens may start with `-`, but a mistyped option is neither.
fn refuse_option(text: OsString) -> Result<OsString, &'static str> {
    let is_option = (2..17).contains(&text.len()) && text.as_encoded_bytes().starts_with(b"-");
    if is_option && !Path::new(&text).exists() { Err("there is no such option") } else { Ok(text) }
}

impl Input {
    fn open(&self) -> Result<Box<dyn BufRead>> {
        let Some(argument) = self.input.as_ref().filter(|argument| *argument != "-") else {
            if io::stdin().is_terminal() {
                complain("reading a puzzle from the terminal; end it with Ctrl-D");
            }
            return Ok(Box::new(io::stdin().lock()));
        };
        let path = Path::new(argument);
        if path.is_dir() {
            bail!("{} is a folder, not a file", path.display());
        }
        if !path.exists() && is_puzzle(path) {
            return Ok(Box::new(Cursor::new(argument.clone().into_encoded_bytes())));
        }
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Box::new(BufReader::with_capacity(1 << 16, file)))
    }

    /// The input's grids and faults. Warnings go to standard error as they are read.
    pub(crate) fn entries(&self) -> Result<impl Iterator<Item = Result<Entry, ReadError>>> {
        Ok(sudolink_formats::read(self.open()?).inspect(|entry| {
            if let Ok(Entry { line, warning: Some(warning), .. }) = entry {
                complain(format_args!("warning: line {line}: {warning}"));
            }
        }))
    }

    /// Prints something for each grid. What cannot be read is reported, and the rest go on.
    pub(crate) fn print_each(
        &self,
        mut print: impl FnMut(&Entry, &mut dyn Write) -> io::Result<Status>,
    ) -> Result<Status> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut status = Status::Done;
        for entry in self.entries()? {
            status = status.max(match entry {
                Ok(entry) => print(&entry, &mut out)?,
                Err(error) => {
                    out.flush()?;
                    complain(error);
                    Status::Unreadable
                }
            });
        }
        out.flush()?;
        Ok(status)
    }
}

/// Whether an argument that names no file was meant as a puzzle, if only a damaged one.
fn is_puzzle(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    match sudolink_formats::read(text.as_bytes()).next() {
        Some(Ok(Entry { token: Some(token), grid, .. })) => {
            // Many a file's name is a valid token, though not one that anybody wrote.
            let is_foreign =
                token.as_str().get(..3) != token.with_look(token.look()).as_str().get(..3);
            if is_foreign && !grid.conflicts().is_empty() {
                complain(format_args!("warning: no file is named {text}; it was read as a token"));
            }
            true
        }
        _ if text.trim().is_empty() || text.contains('\n') || text.contains("://") => true,
        Some(Err(error)) => match error.cause {
            Cause::NoPuzzle | Cause::Encoding | Cause::Rows(_) | Cause::Cells(..20) => false,
            Cause::CutLink | Cause::DamagedLink => !has_extension(argument),
            _ => true,
        },
        _ => true,
    }
}

fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.len() > 1)
}
