//! The words of a variant's steps and their lessons, one file a language. The translations are
//! model-written.

pub(crate) mod de;
pub(crate) mod en;
pub(crate) mod es;
pub(crate) mod fr;
pub(crate) mod ja;
pub(crate) mod ko;
pub(crate) mod pt_br;
pub(crate) mod zh_hans;

use crate::lessons::Method;
use crate::locale::{Text, section};

section! {
    LadderText {
        /// Under the board, where a classic's page names its scale.
        scale,
        /// What a hint says past the ladder, before it offers a cell.
        reveal,
        /// Ends a walkthrough that the ladder cannot finish.
        stopped,
        /// Over the lessons on these steps.
        heading,
        or,
        /// One to nine cells.
        counts: [Text; 9],
        /// These six stand where "row 3" does.
        rows, columns, region, diagonal, cage, group,
        look,
        /// `{sets}` are all that make the sum.
        cage_is,
        /// `{sets}` are all that have its `{digits}`.
        cage_holding,
        /// `{sets}` are those that the board leaves.
        cage_left,
        /// For its last empty cell.
        cage_last,
        /// Follows the sets of a cage or a line.
        only,
        adds_up, fitting, source, thermometer, xv, arrow, little_killer, region_sum, sandwich,
        tried, must_hold, seen_by, lie_in, intersection, balance, innies, outies, hence, leftovers, leaves,
        would_empty, would_displace, empty, no_place,
        lessons: LadderLessons,
    }
}

section! {
    LadderLessons {
        cage_sum: LadderLesson,
        rule_limits: LadderLesson,
        must_hold: LadderLesson,
        combinations: LadderLesson,
        rule_of_45: LadderLesson,
        leftovers: LadderLesson,
        empty_neighbour: LadderLesson,
        what_if: LadderLesson,
    }
}

section! {
    LadderLesson { name, summary, method: Method }
}
