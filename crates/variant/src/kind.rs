use std::fmt;

macro_rules! kinds {
    ($($kind:ident $name:literal,)+) => {
        /// What players call a puzzle that has a certain rule. It prints as its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $(#[doc = concat!("`", $name, "`")] $kind,)+
        }

        impl Kind {
            /// Every kind, in the order in which a title names them.
            pub const ALL: &[Self] = &[$(Self::$kind),+];

            /// The name in JSON and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)+
                }
            }
        }
    };
}

kinds! {
    Jigsaw "jigsaw",
    Latin "latin-square",
    Diagonal "diagonal",
    Windoku "windoku",
    ExtraRegion "extra-region",
    Disjoint "disjoint-groups",
    Killer "killer",
    Thermo "thermo",
    Arrow "arrow",
    Kropki "kropki",
    Xv "xv",
    AntiKnight "anti-knight",
    AntiKing "anti-king",
    NonConsecutive "non-consecutive",
    Parity "odd-even",
    Whispers "whispers",
    Renban "renban",
    Palindrome "palindrome",
    LittleKiller "little-killer",
    Sandwich "sandwich",
    RegionSum "region-sum",
    Between "between",
    Quadruple "quadruple",
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
