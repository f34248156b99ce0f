use sudolink_link::{Link, Origin};

/// What an operator can choose. Each setting is a variable that `docs/settings.md` describes.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) origin: Origin,
    pub(crate) name: String,
    pub(crate) app: Option<App>,
    pub(crate) app_store_id: Option<String>,
    pub(crate) apple_app_id: Option<String>,
    pub(crate) android_app: Option<AndroidApp>,
}

/// An app that opens puzzles.
#[derive(Clone, Debug)]
pub(crate) struct App {
    pub(crate) name: String,
    url: String,
}

impl App {
    pub(crate) fn url_for(&self, link: &Link) -> String {
        // An app is promised the published format, whichever the link is in.
        let url = self.url.replace("{token}", link.to_unp().token().as_str());
        url.replace("{grid}", &link.grid().to_string())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct AndroidApp {
    pub(crate) package: String,
    pub(crate) fingerprints: Vec<String>,
}

/// A setting that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{variable}: {problem}")]
pub struct SettingsError {
    variable: &'static str,
    problem: String,
}

impl Default for Settings {
    fn default() -> Self {
        let (origin, name) = (Origin::default(), "sudolink".to_owned());
        Self { origin, name, app: None, app_store_id: None, apple_app_id: None, android_app: None }
    }
}

/// A variable, a test of its value, and that test in words.
struct Rule(&'static str, fn(&str) -> bool, &'static str);

const NAME: &str = "must be at most 40 characters, on one line";
const SITE_NAME: Rule = Rule("SUDOLINK_SITE_NAME", is_name, NAME);
const APP_NAME: Rule = Rule("SUDOLINK_APP_NAME", is_name, NAME);
const APP_URL: Rule = Rule(
    "SUDOLINK_APP_URL",
    is_app_url,
    "must be a URL with {token} or {grid} in it, such as myapp://puzzle/{token}",
);
const APP_STORE_ID: Rule = Rule(
    "SUDOLINK_APP_STORE_ID",
    |id| id.len() <= 15 && id.bytes().all(|byte| byte.is_ascii_digit()),
    "must be the app's number in the App Store, such as 1234567890",
);
const APPLE_APP_ID: Rule = Rule(
    "SUDOLINK_APPLE_APP_ID",
    |id| id.split_once('.').is_some_and(|(team, _)| team.len() == 10) && is_dotted(id, '-'),
    "must be a team id and a bundle id, such as ABCDE12345.com.example.sudoku",
);
const ANDROID_PACKAGE: Rule = Rule(
    "SUDOLINK_ANDROID_PACKAGE",
    |package| is_dotted(package, '_'),
    "must be a package name, such as com.example.sudoku",
);
const ANDROID_FINGERPRINTS: Rule = Rule(
    "SUDOLINK_ANDROID_FINGERPRINTS",
    |list| list.split(',').all(|fingerprint| is_fingerprint(fingerprint.trim())),
    "must be SHA-256 fingerprints, each 32 hex pairs joined by colons, with commas between",
);

impl Settings {
    /// The settings in the `SUDOLINK_*` variables, whose values `lookup` gives. An empty value
    /// counts as none.
    pub fn from_variables(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, SettingsError> {
        let lookup = |variable| lookup(variable).filter(|value| !value.trim().is_empty());
        let read = |&Rule(variable, is_valid, rule): &Rule| match lookup(variable) {
            Some(value) if !is_valid(&value) => Err(SettingsError::new(variable, rule)),
            value => Ok(value),
        };
        let read_both = |first: &Rule, second: &Rule| match (read(first)?, read(second)?) {
            (Some(_), None) => Err(SettingsError::new(first.0, format!("needs {}", second.0))),
            (None, Some(_)) => Err(SettingsError::new(second.0, format!("needs {}", first.0))),
            (first, second) => Ok(first.zip(second)),
        };

        let mut settings = Self::default();
        if let Some(origin) = lookup("SUDOLINK_ORIGIN") {
            let invalid = |error| SettingsError::new("SUDOLINK_ORIGIN", error);
            settings.origin = origin.parse().map_err(invalid)?;
        }
        settings.name = read(&SITE_NAME)?.unwrap_or(settings.name);
        settings.app = read_both(&APP_NAME, &APP_URL)?.map(|(name, url)| App { name, url });
        settings.app_store_id = read(&APP_STORE_ID)?;
        let android_app = read_both(&ANDROID_PACKAGE, &ANDROID_FINGERPRINTS)?;
        let android_app = android_app.map(|(package, list)| {
            let fingerprints = list.split(',').map(|item| item.trim().to_uppercase()).collect();
            AndroidApp { package, fingerprints }
        });
        Ok(Self { apple_app_id: read(&APPLE_APP_ID)?, android_app, ..settings })
    }
}

impl SettingsError {
    fn new(variable: &'static str, problem: impl ToString) -> Self {
        Self { variable, problem: problem.to_string() }
    }
}

fn is_name(name: &str) -> bool {
    name.chars().count() <= 40 && !name.contains(char::is_control)
}

fn is_app_url(url: &str) -> bool {
    let Some((scheme, _)) = url.split_once(':') else { return false };
    let is_scheme = scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    let runs_code = ["javascript", "data", "vbscript"].contains(&scheme.to_lowercase().as_str());
    let holds_puzzle = url.contains("{token}") || url.contains("{grid}");
    let is_plain = url.len() <= 500 && url.chars().all(|c| c.is_ascii_graphic());
    is_scheme && !runs_code && holds_puzzle && is_plain
}

fn is_dotted(name: &str, extra: char) -> bool {
    let is_part = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || c == extra)
    };
    name.contains('.') && name.split('.').all(is_part)
}

fn is_fingerprint(text: &str) -> bool {
    let is_pair = |pair: &str| pair.len() == 2 && pair.bytes().all(|byte| byte.is_ascii_hexdigit());
    text.split(':').count() == 32 && text.split(':').all(is_pair)
}
