//! The words about variants, one file a language. The translations are model-written.

pub(crate) mod de;
pub(crate) mod en;
pub(crate) mod es;
pub(crate) mod fr;
pub(crate) mod ja;
pub(crate) mod ko;
pub(crate) mod pt_br;
pub mod steps;
pub(crate) mod zh_hans;

use sudolink_variant::{Kind, Rules, Size};

use self::steps::LadderText;
use crate::locale::{Finding, Locale, Text, section};

section! {
    VariantText {
        card: VariantCardText,
        /// Stands where a proved puzzle says that it has exactly one solution.
        undecided: Finding,
        /// These three stand in for the details of the classic findings.
        multiple,
        none,
        conflict,
        /// The board's name for screen readers.
        board,
        /// Over the list of rules, and the way there.
        rules,
        /// Under that list.
        touch,
        /// In the share dialog, in place of the forms that cannot hold rules.
        open_elsewhere,
        ladder: &'static LadderText,
        clauses: ClauseText,
        marks: MarkText,
        refusals: RefusalText,
    }
}

section! {
    /// Drawn on cards, about 250 pixels wide; `\n` breaks a line.
    VariantCardText {
        /// In the order of `Kind::ALL`. Each is short, since a title joins up to three.
        kinds: [Text; Kind::ALL.len()],
        undecided,
        /// Of a set in which some puzzle is not proved, and none is faulty.
        some_undecided,
    }
}

section! {
    /// One sentence for each rule. `{n}` is the largest digit.
    ClauseText {
        boxes, regions, lines, partial_regions, diagonal, extra_region, disjoint,
        cage,
        /// For a puzzle in which no cage has a sum.
        bare_cage,
        scattered, thermometer, arrow, pill,
        white_dot, numbered_white_dot, black_dot, numbered_black_dot,
        /// Follows the sentence of a dot or a letter that has no negative rule.
        not_all_given,
        all_white_dots, all_black_dots,
        /// For a puzzle whose black dots have numbers.
        all_numbered_black_dots,
        no_ratio, xv, all_xv, anti_knight, anti_king, non_consecutive, odd, even, whispers, renban,
        palindrome, little_killer, sandwich, region_sum, between, quadruple,
    }
}

section! {
    /// What a screen reader hears about a cell's marks, and the line under a selected cage.
    MarkText {
        region, diagonal, extra_region, cage, bare_cage,
        /// `{kind}` is a line's kind, and `{n}` tells it from the others.
        line,
        circle, white_dot, black_dot, xv, odd, even, little_killer, sandwich, quadruple,
        /// Comes before the sets of digits that make a cage's sum.
        combinations,
    }
}

section! {
    /// Why a variant cannot be read. Each follows "Line 1:".
    RefusalText { off_grid, out_of_reach, too_large, misshapen, clue, too_many }
}

/// A title names this many kinds, and counts the others.
const MOST_KINDS: usize = 3;

impl Locale {
    pub fn kind_name(&self, kind: Kind) -> Text {
        self.variants.card.kinds[kind as usize]
    }

    /// What a variant is called, such as `Killer 6x6`, `Thermo, Arrow`, or `4x4` with no other rule.
    pub fn variant_name(&self, rules: &Rules) -> String {
        let kinds = rules.kinds();
        let shown = if kinds.len() > MOST_KINDS { MOST_KINDS - 1 } else { MOST_KINDS };
        let names: Vec<_> = kinds.iter().take(shown).map(|&it| self.kind_name(it)).collect();
        let parts = [
            (!names.is_empty()).then(|| names.join(self.steps.comma)),
            (kinds.len() > shown).then(|| format!("+{}", kinds.len() - shown)),
            (rules.size() != Size::NINE).then(|| rules.size().to_string()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
