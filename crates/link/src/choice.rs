//! Enums whose variants have names and numbers in links.

/// A name that is none of the choices, such as no language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind}; choose one of {choices}")]
pub struct UnknownName {
    kind: &'static str,
    choices: String,
}

impl UnknownName {
    pub(crate) fn new(kind: &'static str, choices: &[&str]) -> Self {
        Self { kind, choices: choices.join(", ") }
    }
}

/// A choice's place in its list is its number in links, so the lists are append-only.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident $kind:literal { $($variant:ident $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $choice {
            $(#[doc = concat!("`", $name, "`")] $variant,)+
        }

        impl $choice {
            /// Every choice, by its number in links. The first is the default.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name in URLs, forms and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The choice's place in [`Self::ALL`].
            pub const fn number(self) -> usize {
                self as usize
            }
        }

        impl Default for $choice {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|choice| choice.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| $crate::UnknownName::new($kind, &[$($name),+]))
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}
pub(crate) use choice;
