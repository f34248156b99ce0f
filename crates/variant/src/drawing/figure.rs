use super::Point;
use crate::Clause;

/// One shape in one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// What is drawn.
    pub shape: Shape,
    /// In which colour.
    pub paint: Paint,
    /// The sentence that explains it. The grid itself has none.
    pub clause: Option<Clause>,
}

/// What a colour is for. Each theme gives it a value. No rule is told by its colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    /// Behind the cells.
    Paper,
    /// Numbers, and the edges of dots.
    Ink,
    /// Between cells.
    Line,
    /// Around regions.
    Frame,
    /// A cage's dashes.
    Cage,
    /// A faint grey, behind whole cells.
    Wash,
    /// A grey on which digits can be read, for thermometers and the like.
    Shade,
    /// A darker grey, for thin lines such as arrows.
    Stroke,
    /// Whispers.
    Green,
    /// The edges of a renban line.
    Purple,
    /// Its inside.
    Lilac,
    /// Diagonals and region sum lines.
    Blue,
    /// Palindromes.
    Orange,
    /// A white dot, which is white in a dark theme too.
    White,
    /// A black dot.
    Black,
}

impl Paint {
    /// Every paint, in order.
    pub const ALL: [Self; 15] = {
        use Paint::*;
        [
            Paper, Ink, Line, Frame, Cage, Wash, Shade, Stroke, Green, Purple, Lilac, Blue, Orange,
            White, Black,
        ]
    };
}

/// The few shapes that every rule is drawn with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A rectangle with round corners, which makes discs and pills too.
    Rectangle {
        /// The top left.
        corner: Point,
        /// The width and the height.
        size: (i16, i16),
        /// Of the corners.
        radius: i16,
        /// If set, only the edge is drawn, by a line this wide that is centred on it.
        edge: Option<i16>,
    },
    /// A line through points, with round ends and bends.
    Line {
        /// At least two.
        points: Vec<Point>,
        /// The line's width.
        width: i16,
        /// Each dash has round ends too, so one of no length is a dot.
        dash: Option<Dash>,
    },
    /// Lines that each run straight across or down, from their first point to a larger one.
    Straight {
        /// The ends of each.
        lines: Vec<[Point; 2]>,
        /// A solid line reaches half of this beyond its ends, so that two meet in a square corner.
        width: i16,
        /// Dashes have flat ends.
        dash: Option<Dash>,
    },
    /// A number in bold figures.
    Number {
        /// Halfway up the figures.
        at: Point,
        /// The font's size.
        size: i16,
        /// Which part of the number stands at that point.
        anchor: Anchor,
        /// What it says.
        value: u32,
    },
}

/// The lengths of a dash and of the gap after it. A line begins in the middle of a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type's sentence names both")]
pub struct Dash {
    pub on: i16,
    pub off: i16,
}

/// Where a number stands in relation to its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// It begins there.
    Start,
    /// It is centred there.
    Middle,
}
