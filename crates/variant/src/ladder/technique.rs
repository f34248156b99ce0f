use sudolink_grid::Level;

macro_rules! techniques {
    ($($(#[$doc:meta])* $technique:ident $name:literal $level:ident,)+) => {
        /// How a [`Step`](super::Step) is found. Those of classic sudoku have their classic names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "the classic ones need none")]
        pub enum Technique {
            $($(#[$doc])* $technique,)+
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$technique),+];

            /// The name in JSON, and of its lesson.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)+
                }
            }

            /// The level of its easiest steps.
            pub const fn level(self) -> Level {
                match self {
                    $(Self::$technique => Level::$level,)+
                }
            }
        }
    };
}

techniques! {
    FullHouse "full-house" Easy,
    HiddenSingle "hidden-single" Easy,
    NakedSingle "naked-single" Easy,
    /// The sets of digits that make a cage's sum.
    CageSum "cage-sum" Easy,
    /// What any other rule says at a glance.
    RuleLimits "rule-limits" Easy,
    Pointing "pointing" Medium,
    Claiming "claiming" Medium,
    /// Every way to fill a cage, a line or a dot's cells holds some digit.
    MustHold "must-hold" Medium,
    /// A candidate is in no way to fill them.
    Combinations "combinations" Medium,
    /// Whole houses less the cages in them. With several empty cells it is hard.
    RuleOf45 "rule-of-45" Medium,
    NakedPair "naked-pair" Hard,
    HiddenPair "hidden-pair" Hard,
    /// What sticks out of a jigsaw's regions matches what they leave uncovered.
    Leftovers "leftovers" Hard,
    NakedTriple "naked-triple" Hard,
    HiddenTriple "hidden-triple" Hard,
    XWing "x-wing" Expert,
    /// A candidate would at once leave a cell with none.
    EmptyNeighbour "empty-neighbour" Expert,
    NakedQuad "naked-quad" Expert,
    HiddenQuad "hidden-quad" Expert,
    Swordfish "swordfish" Expert,
    /// A candidate leads to a dead end in a few rounds of the easiest steps.
    WhatIf "what-if" Master,
}
