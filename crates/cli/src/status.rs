use std::fmt::Display;
use std::io::{self, Write};

/// The exit status. A run ends with the worst of its puzzles'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    PuzzleFailed = 1,
    Unreadable = 2,
}

/// Writes to standard error, and unlike `eprintln!` does not panic where that is closed.
/// A file's name may hold escape codes, which must not reach the terminal.
pub(crate) fn complain(message: impl Display) {
    let mut line = String::from("sudolink: ");
    for character in message.to_string().chars() {
        match character.is_control() && character != '\n' {
            true => line.extend(character.escape_debug()),
            false => line.push(character),
        }
    }
    line.push('\n');
    let _ = io::stderr().write_all(line.as_bytes());
}
