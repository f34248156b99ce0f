use std::fmt;

/// A time to beat: how long the sender of a link took, and with how many hints. Nothing verifies
/// it. It prints as the path segment after `/beat/`.
///
/// ```
/// use sudolink_link::Score;
///
/// let score = Score::new(754, 2).unwrap();
/// assert_eq!((score.to_string(), score.clock()), ("754s2h".into(), "12:34".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    seconds: u32,
    hints: u32,
}

impl Score {
    /// 99:59:59.
    pub const MOST_SECONDS: u32 = 359_999;
    /// The most hints.
    pub const MOST_HINTS: u32 = 999;

    /// The score, unless a number is over its limit.
    pub fn new(seconds: u32, hints: u32) -> Option<Self> {
        (seconds <= Self::MOST_SECONDS && hints <= Self::MOST_HINTS)
            .then_some(Self { seconds, hints })
    }

    /// The time, in whole seconds.
    pub fn seconds(self) -> u32 {
        self.seconds
    }

    /// How many hints were taken.
    pub fn hints(self) -> u32 {
        self.hints
    }

    /// The time as a clock shows it: `12:34`, or `1:02:34`.
    pub fn clock(self) -> String {
        match (self.seconds / 3600, self.seconds / 60 % 60, self.seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// The last letter is always there, so a score that was cut is never read as another.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (seconds, hints) = text.strip_suffix('h')?.split_once('s')?;
        Self::new(seconds.parse().ok()?, hints.parse().ok()?).filter(|it| it.to_string() == text)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s{}h", self.seconds, self.hints)
    }
}
