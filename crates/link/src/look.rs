use crate::choice::choice;

/// How a puzzle is shown. It never affects the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    /// The language of the page and the card.
    pub language: Language,
    /// The colours.
    pub theme: Theme,
    /// The digits' typeface.
    pub font: Font,
}

impl From<Language> for Look {
    fn from(language: Language) -> Self {
        Self { language, ..Self::default() }
    }
}

choice! {
    /// A language, named by its RFC 5646 tag.
    Language "language" {
        English "en",
        Japanese "ja",
        Korean "ko",
        SimplifiedChinese "zh-Hans",
        Spanish "es",
        French "fr",
        German "de",
        BrazilianPortuguese "pt-BR",
    }
}

choice! {
    /// A set of colours. `Auto` follows the visitor's light or dark setting.
    Theme "theme" {
        Auto "auto",
        Light "light",
        Dark "dark",
        Contrast "contrast",
        Paper "paper",
        Blossom "blossom",
    }
}

choice! {
    /// A typeface for the digits.
    Font "font" {
        Sans "sans",
        Serif "serif",
        Rounded "rounded",
        Hand "hand",
    }
}
