use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use time::{Month, UtcDateTime};

/// A day of the Gregorian calendar, in the years 0 to 9999. It prints as `2026-12-25`.
///
/// ```
/// use sudolink_link::Date;
///
/// let date = Date::parse("2028-03-01").unwrap();
/// assert_eq!(date.previous().unwrap().to_string(), "2028-02-29");
/// assert_eq!(Date::parse("2027-02-29"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    /// Reads `YYYY-MM-DD`, and no other spelling.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u16>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let date = time::Date::from_calendar_date(
            year.into(),
            Month::try_from(month as u8).ok()?,
            day as u8,
        );
        date.ok().map(Self).filter(|date| date.to_string() == text)
    }

    /// The day that it is in UTC at that time, if that is from 1970 to 9999.
    pub fn at(time: SystemTime) -> Option<Self> {
        let seconds = time.duration_since(UNIX_EPOCH).ok()?.as_secs();
        Some(Self(UtcDateTime::from_unix_timestamp(seconds.try_into().ok()?).ok()?.date()))
    }

    /// The day after.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// The day before.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().filter(|date| date.year() >= 0).map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}
