//! A small example of a sentence's marks, to stand beside it.

use sudolink_grid::{Cell, Digit};

use super::{CELL, Figure, Pen, Point};
use crate::rule::*;
use crate::rules::CLASSIC;
use crate::{Clause, Edge};

/// Figures in a frame that is twice as wide as it is high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The frame's top left.
    pub corner: Point,
    /// Its height.
    pub side: i16,
    /// In painting order.
    pub figures: Vec<Figure>,
}

impl Clause {
    /// The mark that the sentence explains. There is none if its words alone say which is meant.
    pub fn sample(self) -> Option<Sample> {
        let (rule, mut pen) = (self.sample_rule()?, Pen::new(&CLASSIC));
        rule.draw(&CLASSIC, &mut pen);
        // Small marks are shown larger.
        let ((x, y), side) = match rule {
            Rule::Difference(_) | Rule::Ratio(_) | Rule::Xv(_) => ((CELL, CELL / 2), CELL / 2),
            Rule::Quadruple(_) => ((CELL, CELL), 60),
            Rule::LittleKiller(_) => ((-32, -32), 64),
            Rule::Sandwich(_) => ((CELL / 2, -34), 64),
            Rule::Diagonal(_) | Rule::Parity(_) => ((CELL / 2, CELL / 2), CELL),
            _ => ((CELL, CELL / 2), CELL),
        };
        Some(Sample {
            corner: Point { x: x - side, y: y - side / 2 },
            side,
            figures: pen.finish().0,
        })
    }

    fn sample_rule(self) -> Option<Rule> {
        let (first, second) = (Cell::new(0)?, Cell::new(1)?);
        let (line, edge) = (vec![first, second], Edge::between(first, second)?);
        let cells = edge.cell_set();
        Some(match self {
            Self::Windoku | Self::ExtraRegion => ExtraRegion(cells).into(),
            Self::Diagonal => Diagonal::Falling.into(),
            Self::LittleKiller => {
                LittleKiller { first, heading: Heading::DownRight, sum: 30 }.into()
            }
            Self::Sandwich => Sandwich { side: Side::Top, index: 0, sum: 12 }.into(),
            Self::Cage => Cage { cells, sum: None }.into(),
            Self::Thermometer => Thermometer(line).into(),
            Self::Arrow => Arrow { circle: first.into(), lines: vec![line] }.into(),
            Self::Pill => Arrow { circle: cells, lines: Vec::new() }.into(),
            Self::WhiteDot => Difference { edge, value: Difference::USUAL }.into(),
            Self::NumberedWhiteDot => Difference { edge, value: 3 }.into(),
            Self::BlackDot => Ratio { edge, value: Ratio::USUAL }.into(),
            Self::NumberedBlackDot => Ratio { edge, value: 3 }.into(),
            Self::Xv => Xv { edge, is_x: true }.into(),
            Self::Odd | Self::Even => Parity { cell: first, is_odd: self == Self::Odd }.into(),
            Self::Whispers(gap) => Whispers { line, gap }.into(),
            Self::Renban => Renban(line).into(),
            Self::Palindrome => Palindrome(line).into(),
            Self::RegionSum => RegionSum(line).into(),
            Self::Between => Between(line).into(),
            Self::Quadruple => Quadruple { first, digits: Digit::all().take(2).collect() }.into(),
            _ => return None,
        })
    }
}
