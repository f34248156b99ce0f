//! Finds all that the editor says about a draft, within one request's budget.

use sudolink_grid::CellSet;
use sudolink_link::{Link, Look};
use sudolink_templates::editor::{Finding, Judgement};
use sudolink_variant::{Budget, Layout, Removal, Rules, Sudoku, Verdict};

use super::Draft;
use super::draft::Sorted;
use super::mark::Meaning;
use crate::examine;

/// The search for differing cells runs after nearly every stroke, so it gets only this share.
const DIFFERENCES_WORK: u64 = Budget::REQUEST / 4;

pub(crate) fn judge(draft: &Draft) -> Judgement {
    let Sorted { meanings, refused } = draft.sorted();
    let assembled = draft.assemble(&meanings, None);
    let sudoku = assembled.clone().and_then(|(rules, clues)| Sudoku::new(rules, &clues));
    let finding = match (refused.last(), &sudoku) {
        (Some((index, refusal)), _) => Finding::Refused(Some(*index), refusal.clone()),
        (None, Err(error)) => Finding::Refused(None, (*error).into()),
        (None, Ok(sudoku)) => finding(draft, &meanings, sudoku),
    };
    let bare = || Rules::new(Layout::boxes(draft.size), Vec::new()).ok();
    let rules = assembled.map(|it| it.0).ok();
    // Where the marks make no sense together, the script sketches them all on a bare grid.
    let undrawn = match rules {
        Some(_) => refused.iter().map(|it| it.0).collect(),
        None => (0..draft.marks.len()).collect(),
    };
    Judgement {
        rules: rules.or_else(bare),
        undrawn,
        clashes: sudoku.as_ref().map_or(CellSet::EMPTY, Sudoku::conflicts),
        size: draft.size,
        gaps: sudoku.as_ref().ok().map(Sudoku::gaps),
        total: sudoku.ok().and_then(|it| it.total()),
        finding,
    }
}

fn finding(draft: &Draft, meanings: &[(usize, Meaning)], sudoku: &Sudoku) -> Finding {
    let has_only_regions = meanings.iter().all(|it| matches!(it.1, Meaning::Region(_)));
    if has_only_regions && (meanings.is_empty() || sudoku.rules().layout().has_boxes()) {
        return Finding::Empty;
    }
    let mut budget = Budget::request();
    let is_off_total = sudoku.total().is_some_and(|it| !it.is_in_reach());
    let verdict = if is_off_total { Verdict::None } else { sudoku.verdict_within(&mut budget) };
    match verdict {
        Verdict::Unique(_) => {
            let link = Link::of(sudoku, Look::default());
            Finding::Proper(Box::new(match sudoku.classic() {
                Some(_) => examine::rated(link),
                // The level gets the budget that it has on the link's page, so that both agree.
                None => examine::with_level(
                    examine::with_verdict(link, verdict),
                    &mut Budget::new(Budget::LEVEL),
                ),
            }))
        }
        Verdict::Undecided => Finding::Undecided,
        Verdict::Multiple(first, _) => {
            let mut budget = Budget::new(budget.left().min(DIFFERENCES_WORK));
            let (cells, is_all) = sudoku.unsettled_cells(&first, &mut budget);
            let cells = cells | verdict.faulty_cells();
            // A mark in nearly every cell would say nothing.
            if 4 * cells.len() > 3 * draft.size.cells().len() {
                return Finding::Open;
            }
            Finding::Several { cells, is_all: is_all || cells == sudoku.open_cells() }
        }
        Verdict::None | Verdict::Conflict(_) => {
            // A box is no mistake. No mark is refused here, so the meanings have the marks' places.
            let has_boxes = sudoku.rules().layout().has_boxes();
            let without = |place: usize| match meanings[place].1 {
                Meaning::Region(_) if has_boxes => None,
                _ => draft.assemble(meanings, Some(place)).ok(),
            };
            Finding::Unsolvable(Removal::find(meanings.len(), &without, &mut budget))
        }
    }
}
