use std::fmt;

use crate::choice::choice;

choice! {
    /// How many puzzles stand on a printed page.
    PerPage "number a page" {
        One "1",
        Two "2",
        Four "4",
        Six "6",
    }
}

choice! {
    /// A size of paper.
    Paper "paper" {
        A4 "a4",
        Letter "letter",
    }
}

impl PerPage {
    /// 1, 2, 4 or 6.
    pub const fn get(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// How a set is printed. It prints as it stands after `/print/`: `6-letter-answers-qr`, or `1-a4`.
///
/// The default is four to a page of A4, with answers and QR codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheets {
    /// How many puzzles a page holds. It does not apply to the answers.
    pub per_page: PerPage,
    /// The size.
    pub paper: Paper,
    /// Whether the answers follow, on pages of their own.
    pub answers: bool,
    /// Whether each puzzle has the QR code of its link.
    pub qr_codes: bool,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { per_page: PerPage::Four, paper: Paper::A4, answers: true, qr_codes: true }
    }
}

impl Sheets {
    /// Reads what it prints as.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').peekable();
        let (per_page, paper) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let [answers, qr_codes] = ["answers", "qr"].map(|it| parts.next_if_eq(&it).is_some());
        parts.next().is_none().then_some(Self { per_page, paper, answers, qr_codes })
    }
}

impl fmt::Display for Sheets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answers = if self.answers { "-answers" } else { "" };
        let qr_codes = if self.qr_codes { "-qr" } else { "" };
        write!(f, "{}-{}{answers}{qr_codes}", self.per_page, self.paper)
    }
}
