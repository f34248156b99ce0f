//! The rules beyond rows, columns and regions. Each file holds a rule's data, its limits, what it
//! compiles to, how it is drawn and how it is packed.

mod arrow;
mod between;
mod cage;
mod chess;
mod diagonal;
mod disjoint;
mod dot;
mod extra_region;
mod line;
mod little_killer;
mod negative;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermometer;
mod whispers;
mod xv;

use sudolink_grid::CellSet;

pub use self::arrow::Arrow;
pub use self::between::Between;
pub use self::cage::Cage;
pub use self::chess::Chess;
pub use self::diagonal::Diagonal;
pub use self::disjoint::DisjointGroups;
pub use self::dot::{Difference, Dot, Ratio};
pub use self::extra_region::ExtraRegion;
pub use self::little_killer::{Heading, LittleKiller};
pub use self::negative::Negative;
pub use self::palindrome::Palindrome;
pub use self::parity::Parity;
pub use self::quadruple::Quadruple;
pub use self::region_sum::RegionSum;
pub use self::renban::Renban;
pub use self::sandwich::{Sandwich, Side};
pub use self::thermometer::Thermometer;
pub use self::whispers::Whispers;
pub use self::xv::Xv;
use crate::drawing::Pen;
use crate::packing::{Reader, Writer};
use crate::{Clause, Constraint, Kind, RuleError, Rules, Size, UnpackError};

/// What each type of rule must define. All but `check` may assume that the rule has passed it.
trait Definition: Sized {
    fn check(&self, _size: Size) -> Result<(), RuleError> {
        Ok(())
    }

    /// The cells that it is about. For a rule that holds everywhere, they are an example.
    fn cells(&self, size: Size) -> CellSet;

    /// The kind to complain of, if two different rules of this type take a place that holds one.
    fn shares_a_place_with(&self, _other: &Self) -> Option<Kind> {
        None
    }

    fn clause(&self, rules: &Rules) -> Clause;

    fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>);

    fn draw(&self, _rules: &Rules, _pen: &mut Pen) {}

    /// Writes all of a puzzle's rules of this type, which are in order.
    fn pack(all: &[&Self], writer: &mut Writer);

    fn unpack(reader: &mut Reader) -> Result<Vec<Self>, UnpackError>;
}

/// A type that a [`Rule`] can hold.
pub trait Member: Into<Rule> {
    /// The rule's content, if it is of this type.
    fn within(rule: &Rule) -> Option<&Self>;
}

macro_rules! rules {
    ($($tag:literal $rule:ident,)+) => {
        /// One cage, line, dot or other rule.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $(#[doc = concat!("See [`", stringify!($rule), "`].")] $rule($rule),)+
        }

        $(
            impl From<$rule> for Rule {
                fn from(rule: $rule) -> Self {
                    Self::$rule(rule)
                }
            }

            impl Member for $rule {
                fn within(rule: &Rule) -> Option<&Self> {
                    if let Rule::$rule(it) = rule { Some(it) } else { None }
                }
            }
        )+

        impl Rule {
            /// The cells that it is about. For a rule that holds everywhere, they are an example.
            pub fn cells(&self, size: Size) -> CellSet {
                match self { $(Self::$rule(it) => it.cells(size),)+ }
            }

            /// The sentence that states it, as one of these rules.
            pub fn clause(&self, rules: &Rules) -> Clause {
                match self { $(Self::$rule(it) => it.clause(rules),)+ }
            }

            pub(crate) fn tag(&self) -> usize {
                match self { $(Self::$rule(_) => $tag,)+ }
            }

            pub(crate) fn check(&self, size: Size) -> Result<(), RuleError> {
                match self { $(Self::$rule(it) => it.check(size),)+ }
            }

            pub(crate) fn shares_a_place_with(&self, other: &Self) -> Option<Kind> {
                match self { $(Self::$rule(it) => it.shares_a_place_with(Member::within(other)?),)+ }
            }

            pub(crate) fn compile(&self, rules: &Rules, constraints: &mut Vec<Constraint>) {
                match self { $(Self::$rule(it) => it.compile(rules, constraints),)+ }
            }

            pub(crate) fn draw(&self, rules: &Rules, pen: &mut Pen) {
                match self { $(Self::$rule(it) => it.draw(rules, pen),)+ }
            }

            /// Writes rules that share a tag.
            pub(crate) fn pack(alike: &[Self], writer: &mut Writer) {
                match alike[0] {
                    $(Self::$rule(_) => {
                        let all: Vec<_> = alike.iter().filter_map(Member::within).collect();
                        $rule::pack(&all, writer);
                    })+
                }
            }

            pub(crate) fn unpack(tag: usize, reader: &mut Reader) -> Result<Vec<Self>, UnpackError> {
                match tag {
                    $($tag => Ok($rule::unpack(reader)?.into_iter().map(Self::$rule).collect()),)+
                    _ => Err(UnpackError::Later),
                }
            }
        }
    };
}

// A tag is the rule's number in links, so this list is append-only.
rules! {
    1 Diagonal,
    2 ExtraRegion,
    3 DisjointGroups,
    4 Cage,
    5 Thermometer,
    6 Arrow,
    7 Difference,
    8 Ratio,
    9 Xv,
    10 Negative,
    11 Chess,
    12 Parity,
    13 Whispers,
    14 Renban,
    15 Palindrome,
    16 LittleKiller,
    17 Sandwich,
    18 RegionSum,
    19 Between,
    20 Quadruple,
}

fn on_grid(kind: Kind, size: Size, cells: CellSet) -> Result<(), RuleError> {
    if (cells - size.cells()).is_empty() { Ok(()) } else { Err(RuleError::OffGrid(kind)) }
}

/// Checks cells that must all hold different digits.
fn check_group(kind: Kind, size: Size, cells: CellSet) -> Result<(), RuleError> {
    match cells.len() {
        0 => Err(RuleError::Misshapen(kind)),
        count if count > size.get() => Err(RuleError::TooLarge(kind)),
        _ => on_grid(kind, size, cells),
    }
}

fn in_reach(kind: Kind, value: u32, range: std::ops::RangeInclusive<u32>) -> Result<(), RuleError> {
    if range.contains(&value) { Ok(()) } else { Err(RuleError::OutOfReach(kind, value)) }
}
