//! Works out which links a form asks for, from its text, its grid and its options.

use sudolink_formats::{Cause, CompanionKind, Entry, ReadError, Warning, read_request};
use sudolink_grid::{Grid, Notes};
use sudolink_link::{Caption, Link, Look, Position};
use sudolink_templates::pages::{MAX_LIST_LENGTH, Problem};

use super::submission::{Source, Submission};

#[derive(Default)]
pub(super) struct Reconciled {
    /// In the text's order. What could not be read keeps its place.
    pub(super) links: Vec<Result<Link, ReadError>>,
    /// The ways to read the first grid that has several.
    pub(super) readings: Vec<Link>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<Warning>,
    pub(super) set_aside: Vec<CompanionKind>,
    /// Whether the link came from the grid, and not from the text.
    pub(super) is_typed: bool,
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
    let entries = read_request(&form.text, MAX_LIST_LENGTH + 1);
    if entries.len() > MAX_LIST_LENGTH {
        found.problems.push(Problem::LongList);
        return found;
    }
    let grids: Vec<_> = entries.iter().flatten().map(|entry| entry.sudoku.classic()).collect();
    let clues = Grid::from_fn(|cell| typed[cell].filter(|_| !form.yours.contains(cell)));
    let typed = Position::new(&clues, &typed);
    let source = source(form, &clues, typed.entries(), &grids);
    if source == Some(Source::Grid) {
        // The text may be the link that the grid was filled from, with its look and its credits.
        let pasted = match &entries[..] {
            [Ok(entry)] if form.original.is_some_and(|it| entry.sudoku == it.into()) => Some(entry),
            _ => None,
        };
        found.links.push(Ok(typed_link(form, &clues, typed.entries(), pasted)));
        found.is_typed = true;
    } else if source.is_none() {
        found.problems.push(Problem::Mismatch);
    } else if let [Err(error)] = &entries[..]
        && matches!(error.cause, Cause::Empty | Cause::NoPuzzle)
    {
        found.problems.push(Problem::WholeInput(error.cause.clone()));
    } else {
        entries.into_iter().for_each(|entry| found.add(form, entry));
    }
    // One puzzle still fills the grid while its title is too long, but a list would show wrong links.
    if found.links.len() > 1 && found.problems.iter().any(|it| matches!(it, Problem::Caption(_))) {
        found.links.clear();
    }
    found
}

/// Of the text and the grid, the one that the visitor changed counts. Returns `None` if both were
/// changed, differently.
fn source(
    form: &Submission,
    clues: &Grid,
    entries: &Grid,
    in_text: &[Option<&Grid>],
) -> Option<Source> {
    let (original, position) = (form.original.unwrap_or(Grid::EMPTY), form.position());
    let original_entries = position.as_ref().map_or(&Grid::EMPTY, Position::entries);
    let has_entries = *entries != Grid::EMPTY;
    match form.source {
        _ if *clues == Grid::EMPTY && !has_entries => Some(Source::Text),
        Some(chosen) => Some(chosen),
        None if form.text.trim().is_empty() => Some(Source::Grid),
        None if *clues == original && entries == original_entries => Some(Source::Text),
        None if in_text == [Some(&original)] || in_text == [Some(clues)] && has_entries => {
            Some(Source::Grid)
        }
        None => (in_text.is_empty() || in_text == [Some(clues)]).then_some(Source::Text),
    }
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
                self.links.push(Ok(read_link(form, &entry.link(), own_look(&entry))));
            }
            Err(error) => {
                if let Cause::Ambiguous(readings) = &error.cause
                    && self.readings.is_empty()
                {
                    let link = |grid| read_link(form, &Link::new(grid, Look::default()), None);
                    self.readings.extend(readings.grids.iter().map(link));
                }
                self.problems.push(Problem::Unreadable(error.clone()));
                self.links.push(Err(error));
            }
        }
    }
}

fn own_look(entry: &Entry) -> Option<Look> {
    entry.is_ours.then(|| entry.link().look())
}

/// The link of the grid's fields. It keeps the edited position's notes, which no field shows.
fn typed_link(form: &Submission, clues: &Grid, entries: &Grid, pasted: Option<&Entry>) -> Link {
    let link =
        pasted.map_or_else(|| Link::new(clues, Look::default()), |it| it.link().with_clues(clues));
    let notes = form.position().map_or(Notes::EMPTY, |it| *it.notes());
    as_chosen(form, &link.with_any_marks(entries, &notes), pasted.and_then(own_look), true)
}

/// The link of a puzzle in the text. Only a correction of the edited puzzle inherits its position
/// and its credits, so that another one that is pasted over it gets neither.
fn read_link(form: &Submission, given: &Link, own_look: Option<Look>) -> Link {
    let inherits = given.classic().is_some_and(|it| form.is_edit_of_original(it));
    let link = match form.position().filter(|_| inherits && given.position().is_none()) {
        Some(position) => given.with_any_marks(position.entries(), position.notes()),
        None => given.clone(),
    };
    as_chosen(form, &link, own_look, inherits)
}

/// The link with the form's choices. A caption that is too long is left as the source has it.
fn as_chosen(form: &Submission, given: &Link, own_look: Option<Look>, inherits: bool) -> Link {
    let own = given.caption();
    let inherits = inherits && own.is_empty();
    let caption = own.amended(form.title.change(inherits), None).unwrap_or_else(|_| own.clone());
    let caption = caption.amended(None, form.author.change(inherits)).unwrap_or(caption);
    let link = given.with_caption(caption).with_look(form.look(own_look));
    if form.short { link.to_short() } else { link.to_unp() }
}
