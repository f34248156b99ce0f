//! Which links a form asks for. Its text, its grid and its choices each have a say.

use sudolink_formats::{Entry, Warning, read};
use sudolink_grid::Grid;
use sudolink_link::{Caption, Link, Look};
use sudolink_templates::pages::Problem;

use super::submission::Submission;

#[derive(Default)]
pub(super) struct Reconciled {
    pub(super) links: Vec<Link>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<Warning>,
}

pub(super) fn reconcile(form: &Submission) -> Reconciled {
    let mut found = Reconciled::default();
    let (title, author) = (form.title.change(), form.author.change());
    let alone = [Caption::new(&form.title.text, ""), Caption::new("", &form.author.text)];
    found.problems.extend(alone.into_iter().filter_map(Result::err).map(Problem::Caption));
    let is_inherited = form.title.is_inherited() && form.author.is_inherited();
    for given in found.puzzles(form) {
        // A puzzle that is pasted over the edited one keeps its own credits.
        let has_own = is_inherited && !given.caption().is_empty();
        let (title, author) = if has_own { (None, None) } else { (title, author) };
        let Ok(caption) = given.caption().amended(title, author) else { continue };
        let mut link = given.with_caption(caption).with_look(form.look(given.look()));
        // A game belongs to its clues, so it goes when one of them changes.
        if let Some(position) = form.position().filter(|_| form.original == Some(*link.grid())) {
            let position = link.position().unwrap_or(&position);
            link = link.with_marks(position.entries(), position.notes());
        }
        found.links.push(if form.short { link.to_short() } else { link.to_unp() });
    }
    found
}

impl Reconciled {
    /// The text's puzzles or the typed grid, whichever the visitor changed.
    fn puzzles(&mut self, form: &Submission) -> Vec<Link> {
        let typed = match form.typed_grid() {
            Ok(grid) => grid,
            Err(cells) => {
                self.problems.extend(cells.into_iter().map(Problem::Cell));
                return Vec::new();
            }
        };
        let original = form.original.unwrap_or(Grid::EMPTY);
        let only_typed = || vec![Link::new(&typed, Look::default())];
        if typed != Grid::EMPTY && form.text.trim().is_empty() {
            return only_typed();
        }
        let entries = self.pasted_entries(&form.text);
        match &entries[..] {
            _ if typed == Grid::EMPTY || typed == original => {}
            [entry] if entry.grid == typed => {}
            [entry] if entry.grid == original => return only_typed(),
            [] => {}
            _ => {
                self.problems.push(Problem::Mismatch);
                return Vec::new();
            }
        }
        entries.iter().map(Entry::link).collect()
    }

    fn pasted_entries(&mut self, text: &str) -> Vec<Entry> {
        let Self { problems, warnings, .. } = self;
        let keep =
            |result: Result<_, _>| result.map_err(|e| problems.push(Problem::Unreadable(e))).ok();
        let entries: Vec<Entry> = read(text.as_bytes()).filter_map(keep).collect();
        for warning in entries.iter().filter_map(|entry| entry.warning) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        entries
    }
}
