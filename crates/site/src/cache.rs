//! All cache policy.

use std::time::{SystemTime, UNIX_EPOCH};

use http::header::IF_NONE_MATCH;
use http::{HeaderMap, HeaderValue};
use twox_hash::XxHash3_64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Changes only with a release, and a deployment empties the CDN. The CDN keeps it for 30
    /// days, and for a year while the function fails. Browsers, which nobody can empty, keep it for
    /// five minutes.
    Release,
    /// The URL holds a hash of the content.
    Versioned,
    /// An error, which a release may turn into a page.
    Brief,
    /// Depends on the day, and so holds for this many seconds. No cache may serve it after that,
    /// even while the function fails.
    Today(u32),
    /// Depends on more than the path.
    Never,
}

impl Policy {
    /// An older version's URL gets today's content, which must not be pinned to that URL.
    pub(crate) fn for_version(asked: u32, current: u32) -> Self {
        if asked == current { Self::Versioned } else { Self::Release }
    }

    /// It ends shortly before midnight in UTC, since the answer takes time to arrive.
    pub(crate) fn for_day_of(now: SystemTime) -> Self {
        const DAY: u64 = 86_400;
        const MARGIN: u64 = 10;
        let gone = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() % DAY;
        Self::Today((DAY - gone).saturating_sub(MARGIN) as u32)
    }

    pub(crate) fn cache_control(self) -> HeaderValue {
        HeaderValue::from_static(match self {
            Self::Today(left) => {
                let browsers = left.min(300);
                let value = format!(
                    "public, max-age={browsers}, s-maxage={left}, must-revalidate, stale-if-error=0"
                );
                return value.try_into().unwrap_or_else(|_| Self::Never.cache_control());
            }
            Self::Release => "public, max-age=300, s-maxage=2592000, stale-if-error=31536000",
            Self::Versioned => "public, max-age=31536000, immutable",
            Self::Brief => "public, max-age=60, s-maxage=3600",
            Self::Never => "no-store",
        })
    }
}

pub(crate) fn entity_tag(body: &[u8]) -> String {
    format!("\"{:016x}\"", XxHash3_64::oneshot(body))
}

/// Whether the client already has `tag`. A CDN that compresses marks tags weak, with `W/`.
pub(crate) fn is_unchanged(request: &HeaderMap, tag: &str) -> bool {
    let lists = request.get_all(IF_NONE_MATCH).into_iter().filter_map(|list| list.to_str().ok());
    let mut known = lists.flat_map(|list| list.split(',')).map(str::trim);
    known.any(|known| known == "*" || known.trim_start_matches("W/") == tag)
}
