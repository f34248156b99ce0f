//! The words of the player's record, one file a language. The translations are model-written.

pub(crate) mod de;
pub(crate) mod en;
pub(crate) mod es;
pub(crate) mod fr;
pub(crate) mod ja;
pub(crate) mod ko;
pub(crate) mod pt_br;
pub(crate) mod zh_hans;

use crate::locale::{Text, section};

section! {
    RecordText {
        title,
        needs_script,
        /// These two each stand under a number.
        solved, longest,
        calendar, earlier, later, on_time, late,
        times, best, usual, times_note,
        games, none,
        backup, backup_note, export, import, not_kept,
        script: RecordScriptText,
    }
}

section! {
    RecordScriptText {
        remove, removed, imported, undoable, nothing_new,
        /// Stands before one of the causes that follow.
        refused,
        foreign, damaged, newer, full, blocked,
    }
}
