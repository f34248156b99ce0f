use crate::Kind;

/// One sentence of a puzzle's rules. All the marks that it explains share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "most are named after their rules")]
pub enum Clause {
    /// Rows, columns and boxes hold each digit once.
    Boxes,
    /// So do rows, columns and regions of other shapes.
    Regions,
    /// So do rows and columns, and there are no regions.
    Lines,
    /// The regions do not all hold every digit, or do not cover the grid.
    PartialRegions,
    Diagonal,
    Windoku,
    ExtraRegion,
    Disjoint,
    Cage,
    /// Cells that stand apart belong together, and share a number.
    Scattered,
    Thermometer,
    Arrow,
    /// An arrow whose circle holds a number of several digits.
    Pill,
    WhiteDot,
    /// A white dot with another difference than 1.
    NumberedWhiteDot,
    BlackDot,
    /// A black dot with another ratio than 2.
    NumberedBlackDot,
    AllWhiteDots,
    AllBlackDots,
    /// No neighbours have the ratio 2, in a puzzle with no dots.
    NoRatio,
    Xv,
    AllXv,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Odd,
    Even,
    /// With the least difference between neighbours.
    Whispers(u32),
    Renban,
    Palindrome,
    LittleKiller,
    Sandwich,
    RegionSum,
    Between,
    Quadruple,
}

impl Clause {
    /// What the sentence makes the puzzle.
    pub fn kind(self) -> Option<Kind> {
        Some(match self {
            Self::Boxes | Self::Scattered => return None,
            Self::Regions | Self::PartialRegions => Kind::Jigsaw,
            Self::Lines => Kind::Latin,
            Self::Diagonal => Kind::Diagonal,
            Self::Windoku => Kind::Windoku,
            Self::ExtraRegion => Kind::ExtraRegion,
            Self::Disjoint => Kind::Disjoint,
            Self::Cage => Kind::Killer,
            Self::Thermometer => Kind::Thermo,
            Self::Arrow | Self::Pill => Kind::Arrow,
            Self::WhiteDot | Self::NumberedWhiteDot | Self::AllWhiteDots => Kind::Kropki,
            Self::BlackDot | Self::NumberedBlackDot | Self::AllBlackDots => Kind::Kropki,
            Self::NoRatio => Kind::Kropki,
            Self::Xv | Self::AllXv => Kind::Xv,
            Self::AntiKnight => Kind::AntiKnight,
            Self::AntiKing => Kind::AntiKing,
            Self::NonConsecutive => Kind::NonConsecutive,
            Self::Odd | Self::Even => Kind::Parity,
            Self::Whispers(_) => Kind::Whispers,
            Self::Renban => Kind::Renban,
            Self::Palindrome => Kind::Palindrome,
            Self::LittleKiller => Kind::LittleKiller,
            Self::Sandwich => Kind::Sandwich,
            Self::RegionSum => Kind::RegionSum,
            Self::Between => Kind::Between,
            Self::Quadruple => Kind::Quadruple,
        })
    }
}
