//! Which of `/new`'s parameters go together. One that cannot be honoured is refused.

use std::borrow::Cow;

use sudolink_templates::pages::{Parameter, Problem};

const GENERATING: [&str; 7] = ["technique", "level", "count", "size", "variant", "seed", "print"];
const LOOK: [&str; 5] = ["lang", "theme", "font", "short", "ui"];
const CAPTION: [&str; 2] = ["title", "author"];
/// The fields that only a puzzle of the visitor's own has a use for.
const OWN_PUZZLE: [&str; 11] =
    ["text", "c", "yours", "was", "at", "use", "share", "drop", "preview", "draw", "draft"];

/// The first parameter that is given twice, clashes with another, or lacks one that it needs.
pub(super) fn conflict(fields: &[(Cow<str>, Cow<str>)]) -> Option<Problem> {
    let values = |name: &'static str| fields.iter().filter(move |it| it.0 == name).map(|it| &it.1);
    let given =
        |names: &[&'static str]| names.iter().copied().find(|&it| values(it).next().is_some());
    let fault = |name: &str, fault| Some(Problem::Parameter(name.to_owned(), fault));

    let differs = |&name: &&'static str| values(name).any(|it| Some(it) != values(name).next());
    if let Some(name) = GENERATING.into_iter().chain(LOOK).chain(CAPTION).find(differs) {
        return fault(name, Parameter::Repeated);
    }
    let name = given(&GENERATING)?;
    // Practice is one position, and has the site's own caption.
    let caption = || CAPTION.into_iter().find(|&it| values(it).any(|value| !value.is_empty()));
    let beside_technique = given(&["count", "size", "variant", "print"])
        .or_else(caption)
        .filter(|_| name == "technique");
    if let Some(other) = given(&OWN_PUZZLE).or(beside_technique) {
        return fault(name, Parameter::ClashesWith(other.to_owned()));
    }
    given(&["seed", "print"])
        .filter(|_| given(&["technique", "level", "size", "variant"]).is_none())
        .and_then(|it| fault(it, Parameter::Lone))
}

/// Mail and social sites add their own parameters to any link, and those ask for nothing.
pub(super) fn unknown(name: &str) -> Option<Problem> {
    let is_tracking = name.starts_with("utm_") || name.starts_with("mc_") || name.ends_with("clid");
    (!is_tracking).then(|| Problem::Parameter(quotable(name), Parameter::Unknown))
}

/// As much of a stranger's text as a message repeats: a name, and never a sentence.
pub(super) fn quotable(name: &str) -> String {
    name.chars().filter(|it| !it.is_control()).take(32).collect()
}
