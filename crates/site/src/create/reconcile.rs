//! Works out which links a form asks for, from its text, its grid and its options.

use sudolink_formats::{Cause, CompanionKind, Entry, ReadError, Warning, read};
use sudolink_grid::Grid;
use sudolink_link::{Caption, Link, Look};
use sudolink_templates::pages::{MAX_LIST_LENGTH, Problem};

use super::submission::Submission;

#[derive(Default)]
pub(super) struct Reconciled {
    /// In the text's order. What could not be read keeps its place.
    pub(super) links: Vec<Result<Link, ReadError>>,
    /// The ways to read the first grid that has several.
    pub(super) readings: Vec<Link>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<Warning>,
    pub(super) set_aside: Vec<CompanionKind>,
}

pub(super) fn reconcile(form: &Submission) -> Reconciled {
    let mut found = Reconciled::default();
    let alone = [Caption::new(&form.title.text, ""), Caption::new("", &form.author.text)];
    found.problems.extend(alone.into_iter().filter_map(Result::err).map(Problem::Caption));
    let typed = match form.typed_grid() {
        Ok(grid) => grid,
        Err(cells) => {
            found.problems.extend(cells.into_iter().map(Problem::Cell));
            return found;
        }
    };
    let entries: Vec<_> = read(form.text.as_bytes(), None).take(MAX_LIST_LENGTH + 1).collect();
    if entries.len() > MAX_LIST_LENGTH {
        found.problems.push(Problem::LongList);
        return found;
    }
    let grids: Vec<_> = entries.iter().flatten().map(|entry| entry.grid).collect();
    // Of the text and the grid, the one that the visitor changed counts.
    let original = form.original.unwrap_or(Grid::EMPTY);
    let is_typed = typed != Grid::EMPTY && form.text.trim().is_empty();
    let is_grid_changed = typed != Grid::EMPTY && typed != original && grids != [typed];
    if is_typed || is_grid_changed && grids == [original] && entries.len() == 1 {
        found.links.extend(plain_link(form, &typed).map(Ok));
    } else if is_grid_changed && !grids.is_empty() {
        found.problems.push(Problem::Mismatch);
    } else if let [Err(error)] = &entries[..]
        && matches!(error.cause, Cause::Empty | Cause::NoPuzzle)
    {
        found.problems.push(Problem::WholeInput(error.cause.clone()));
    } else {
        entries.into_iter().for_each(|entry| found.add(form, entry));
    }
    found
}

impl Reconciled {
    fn add(&mut self, form: &Submission, entry: Result<Entry, ReadError>) {
        match entry {
            Ok(entry) => {
                self.warnings.extend(entry.warning.filter(|it| !self.warnings.contains(it)));
                for companion in entry.companions() {
                    if !self.set_aside.contains(&companion.kind) {
                        self.set_aside.push(companion.kind);
                    }
                }
                let link = entry.link();
                let own_look = entry.is_ours.then(|| link.look());
                self.links.extend(as_chosen(form, &link, own_look).map(Ok));
            }
            Err(error) => {
                if let Cause::Ambiguous(readings) = &error.cause
                    && self.readings.is_empty()
                {
                    self.readings
                        .extend(readings.grids.iter().filter_map(|it| plain_link(form, it)));
                }
                self.problems.push(Problem::Unreadable(error.clone()));
                self.links.push(Err(error));
            }
        }
    }
}

fn plain_link(form: &Submission, grid: &Grid) -> Option<Link> {
    as_chosen(form, &Link::new(grid, Look::default()), None)
}

/// The link with the form's choices. There is none if the caption is too long.
fn as_chosen(form: &Submission, given: &Link, own_look: Option<Look>) -> Option<Link> {
    // A puzzle that is pasted over the edited one keeps its own credits.
    let caption = match form.is_caption_inherited() && !given.caption().is_empty() {
        true => given.caption().clone(),
        false => given.caption().amended(form.title.change(), form.author.change()).ok()?,
    };
    let mut link = given.with_caption(caption).with_look(form.look(own_look));
    // A position is only valid for its own clues, so it is dropped when they change.
    if let Some(position) = form.position().filter(|_| form.original == Some(*link.grid())) {
        let position = link.position().unwrap_or(&position);
        link = link.with_marks(position.entries(), position.notes());
    }
    Some(if form.short { link.to_short() } else { link.to_unp() })
}
