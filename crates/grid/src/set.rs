use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $item:ty, $from_index:expr) => {
        $(#[$doc])*
        ///
        /// `|` is the union, `&` the intersection and `-` the difference.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// The set whose member with index n is bit n. Higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// The member with index n is bit n.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// Adds `item`.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self |= item.into();
            }

            /// Takes `item` out.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self -= item.into();
            }

            /// The lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                $from_index(self.0.trailing_zeros())
            }

            /// The members, lowest first.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item.into())
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter().map(|item| item.to_string())).finish()
            }
        }

        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of 81 Cell, |index| Cell::new(index as usize)
}

bit_set! {
    /// A set of digits.
    DigitSet(u16) of 9 Digit, |index| Digit::new(index as u8 + 1)
}
