use std::fmt;

use sudolink_grid::Level;

use crate::rule::Diagonal;
use crate::{Kind, Layout, Rules, Size};

/// A size and at most one further rule, of which puzzles can be made. It prints as `killer 6x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Genre {
    size: Size,
    variant: Option<Kind>,
    /// A bit for each level that it reaches within a request, from easy up.
    levels: u8,
}

const fn genre(rows: usize, variant: Option<Kind>, levels: u8) -> Genre {
    Genre { size: Size::new(rows).unwrap(), variant, levels }
}

impl Genre {
    /// The daily mini's.
    pub const MINI: Self = Self::ALL[1];
    /// The daily killer's.
    pub const KILLER: Self = Self::ALL[8];

    /// Every genre. The `genres` benchmark measures what each of its levels costs.
    pub const ALL: [Self; 13] = [
        genre(4, None, 0b000001),
        genre(6, None, 0b011111),
        genre(8, None, 0b011111),
        genre(6, Some(Kind::Diagonal), 0b011111),
        genre(9, Some(Kind::Diagonal), 0b011111),
        genre(6, Some(Kind::Jigsaw), 0b011111),
        genre(9, Some(Kind::Jigsaw), 0b011111),
        genre(6, Some(Kind::Killer), 0b011111),
        genre(9, Some(Kind::Killer), 0b011111),
        genre(6, Some(Kind::Kropki), 0b011111),
        genre(9, Some(Kind::Kropki), 0b011111),
        genre(6, Some(Kind::Thermo), 0b011111),
        genre(9, Some(Kind::Thermo), 0b011111),
    ];

    /// The further rules that puzzles are made with.
    pub const VARIANTS: [Kind; 5] =
        [Kind::Diagonal, Kind::Jigsaw, Kind::Killer, Kind::Kropki, Kind::Thermo];

    /// The genre, if there is one. Classic 9x9 is none, since it has a generator of its own.
    pub fn new(size: Size, variant: Option<Kind>) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.size == size && it.variant == variant)
    }

    /// The genre that puzzles with these rules belong to, if any.
    pub fn of(rules: &Rules) -> Option<Self> {
        let (kinds, size) = (rules.kinds(), rules.size());
        let is_usual = match kinds[..] {
            [Kind::Jigsaw] => true,
            [Kind::Diagonal] if rules.of::<Diagonal>().count() < 2 => false,
            [] | [_] => *rules.layout() == Layout::boxes(size),
            _ => false,
        };
        Self::new(size, kinds.first().copied()).filter(|_| is_usual)
    }

    /// The genre that is most like these rules: first in its rule, then in its size. There is
    /// none where classic 9x9 is nearer.
    pub fn nearest(rules: &Rules) -> Option<Self> {
        let variant = rules.kinds().into_iter().find(|it| Self::VARIANTS.contains(it));
        let distance = |it: &Self| it.size.get().abs_diff(rules.size().get());
        let alike = Self::ALL.into_iter().filter(|it| it.variant == variant);
        alike.min_by_key(distance).filter(|_| variant.is_some() || rules.size() != Size::NINE)
    }

    /// How many rows, columns and digits there are.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The further rule.
    pub const fn variant(self) -> Option<Kind> {
        self.variant
    }

    /// Whether puzzles of this level are made.
    pub const fn reaches(self, level: Level) -> bool {
        self.levels >> level as u8 & 1 == 1
    }

    /// The levels that are made, easiest first. Every genre has easy ones.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> + Clone {
        Level::ALL.into_iter().filter(move |&it| self.reaches(it))
    }

    /// This level if it is made, or else the closest that is, and of two the easier.
    pub fn nearest_level(self, level: Level) -> Level {
        self.levels().min_by_key(|&it| (it as u8).abs_diff(level as u8)).unwrap_or(Level::Easy)
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant.map_or(Ok(()), |kind| write!(f, "{kind} "))?;
        self.size.fmt(f)
    }
}
