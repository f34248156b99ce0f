//! A what-if, link by link.

use sudolink_assets::locale::fill;
use sudolink_grid::{CellSet, Notes};
use sudolink_link::Language;
use sudolink_rater::Candidate;
use sudolink_variant::Rules;
use sudolink_variant::ladder::{DeadEnd, Reason, Step};

use super::sketch::focus;
use super::writer::Writer;
use crate::steps::any::candidates_of;
use crate::steps::frames::{Frame, Role};
use crate::steps::phrases::Phrases;

pub(in crate::steps) fn frames(language: Language, rules: &Rules, step: &Step) -> Vec<Frame> {
    let (Reason::WhatIf(links, end), [supposed]) =
        (&step.reason, &candidates_of(&step.removed, CellSet::ALL)[..])
    else {
        return Vec::new();
    };
    let (writer, supposed) = (Writer::new(language, rules), *supposed);
    let chains = &writer.locale.chains;
    let first =
        Frame::new(Phrases::about(chains.suppose, supposed, &[]), Role::Assumption, step.cells);
    let mut frames = vec![Frame { statements: vec![(supposed, true)], ..first }];
    // The candidates that the frames so far show as gone, and the digits that they have placed.
    let (mut gone, mut placed) = (Notes::EMPTY, vec![supposed]);
    let mut newly_gone = |cells: CellSet, left: &Notes| {
        let lost = Notes::from_fn(|cell| step.candidates[cell] - left[cell] - gone[cell]);
        cells.iter().for_each(|cell| gone[cell] |= lost[cell]);
        candidates_of(&lost, cells)
    };
    for link in links {
        let left = Notes::from_fn(|cell| link.candidates[cell] - link.removed[cell]);
        let mut off = newly_gone(focus(link) - link.grid.filled(), &left);
        let placement = link.placement.map(|(cell, digit)| Candidate { cell, digit });
        // A hidden single rests on one digit alone.
        off.retain(|it| link.houses.is_empty() || link.digits.contains(it.digit));
        let frame = Frame::new(writer.link(link), Role::Link, focus(link));
        frames.push(with_marks(frame, &off, placement, &placed));
        placed.extend(placement);
    }
    let (text, mut off) = match *end {
        DeadEnd::Empty(cell) => (
            fill(writer.text.empty, &[("cell", &cell)]),
            candidates_of(&step.candidates, cell.into()),
        ),
        DeadEnd::NoPlace(house, digit) => {
            let mut places = candidates_of(&step.candidates, house.cells);
            places.retain(|it| it.digit == digit);
            (
                fill(writer.text.no_place, &[("unit", &writer.house(house)), ("digit", &digit)]),
                places,
            )
        }
    };
    off.retain(|it| !placed.contains(it));
    let text = writer.joined(&[&text, &Phrases::about(chains.so_not, supposed, &[])]);
    frames.push(with_marks(Frame::new(text, Role::Conclusion, end.cells()), &off, None, &placed));
    frames
}

/// A candidate that a placed digit took away gets an arrow from the last such digit.
fn with_marks(
    frame: Frame,
    off: &[Candidate],
    on: Option<Candidate>,
    placed: &[Candidate],
) -> Frame {
    let sees = |a: &Candidate, b: &Candidate| a.digit == b.digit && a.cell.peers().contains(b.cell);
    let arrows = off
        .iter()
        .filter_map(|to| Some((*placed.iter().rfind(|from| sees(from, to))?, (*to, false))));
    let statements = off.iter().map(|&it| (it, false)).chain(on.map(|it| (it, true)));
    Frame { statements: statements.collect(), arrows: arrows.collect(), ..frame }
}

impl Writer<'_> {
    fn link(self, link: &Step) -> String {
        let chains = &self.locale.chains;
        let single = |template, unit: String| {
            let placement = link.placement.map(|(cell, digit)| Candidate { cell, digit });
            placement.map(|it| Phrases::about(template, it, &[("unit", &unit)])).unwrap_or_default()
        };
        let is_emptied =
            |cell| !link.removed[cell].is_empty() && link.removed[cell] == link.candidates[cell];
        match (&link.reason, link.houses.first()) {
            // The last frame says what is left with nothing.
            (Reason::Rule { .. }, _)
                if link.placement.is_none()
                    && (link.cells.iter().any(is_emptied) || link.removed == Notes::EMPTY) =>
            {
                self.reason(link)
            }
            (Reason::Rule { .. }, _) => {
                let elsewhere =
                    link.placement.map_or(CellSet::EMPTY, |it| CellSet::ALL - it.0.into());
                let more = candidates_of(&link.removed, elsewhere);
                let more =
                    if more.is_empty() { String::new() } else { self.phrases.removal(&more) };
                self.joined(&[&self.reason(link), &self.effect(link), &more])
            }
            (_, Some(&house)) => single(chains.only_place, self.house(house)),
            (_, None) => single(chains.only_digit, String::new()),
        }
    }
}
