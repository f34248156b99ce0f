//! Finds where grids start in a run of rows that may hold titles and spacers, or lack a row.
//!
//! A run is covered with steps: a grid of nine rows, a spare row, or a break of fewer than nine rows
//! that make no grid. Each step has a cost. Nine rows from two puzzles nearly always clash, so the
//! true cover is the cheapest. A grid counts only if every cover without it costs clearly more, so a
//! lost row takes its neighbours into one error, and shifts nothing.

use super::columns;
use super::row::Row;
use crate::choice::is_proper;
use crate::forms::Input;
use crate::marks::Mark;

const PROPER: u32 = 0;
const CLEAN: u32 = 8;
const CLASHING: u32 = 9;
/// For each row that does not belong in its grid.
const FOREIGN: u32 = 10;
/// A break costs this, and one for each row as a clashing grid does.
const BREAK: u32 = 9;
/// For leaving out a row that is written as a real one could be.
const SPARE_WRITTEN: u32 = 3;
const NEVER: u32 = u32::MAX / 4;
/// A run of this many similar rows is part of a grid, not a title.
const BODY: usize = 3;
/// With no more filled rows than this, a run is meant as one grid.
const ONE_GRID: usize = 13;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// The cost of the cheapest cover that includes this step.
    total: u32,
    start: usize,
    length: usize,
    cost: u32,
}

/// Each grid's first row, and a later one if the grid may as well start there.
pub(super) fn starts(input: &Input, rows: &[Row]) -> Vec<(usize, Option<usize>)> {
    if are_only_grids(input, rows) {
        return (0..rows.len()).step_by(9).map(|start| (start, None)).collect();
    }
    // Of ten rows alike, an empty one is a border only if the others are a proper puzzle.
    let is_written =
        |row: &Row| row.fits(&rows[4]) && !row.is_only(Mark::Empty) && !row.is_heading();
    let has_excess =
        rows.len() == 10 && rows.iter().all(is_written) && rows.iter().any(Row::is_all_blank);
    let cheapest = two_cheapest_steps(&steps(input, rows), rows.len());
    let is_break = |[it, _]: &[Step; 2]| it.length < 9 && it.cost > BREAK;
    let (mut starts, mut end) = (Vec::new(), 0);
    for (row, &[best, rival]) in cheapest.iter().enumerate() {
        if best.length != 9 || row != best.start + 4 || best.start < end || best.total >= NEVER {
            continue;
        } else if has_excess && best.cost != PROPER {
            break;
        }
        let near = &cheapest[best.start.saturating_sub(9)..rows.len().min(best.start + 18)];
        let (margin, is_whole) = (rival.total - best.total, !near.iter().any(is_break));
        let (first, second) = (best.start.min(rival.start), best.start.max(rival.start));
        if margin > CLASHING || is_whole && (best.cost == PROPER && margin >= CLEAN) {
            starts.push((best.start, None));
            end = best.start + 9;
        } else if is_whole && rival.length == 9 && first >= end && is_alone(rows, first, second) {
            starts.push((first, Some(second).filter(|_| !input.is_named)));
            end = second + 9;
        }
    }
    starts
}

/// Whether two placements of a grid differ only in rows that may be spare.
fn is_alone(rows: &[Row], first: usize, second: usize) -> bool {
    let mut outer = rows[first..second].iter().chain(&rows[first + 9..second + 9]);
    outer.all(|row| {
        !row.has_numeral() || row.is_heading() || !row.fits(&rows[first + 4]) || row.may_be_title
    })
}

fn are_only_grids(input: &Input, rows: &[Row]) -> bool {
    let is_clean =
        |grid| columns::read(input, grid).is_ok_and(|it| it[0].grid().conflicts().is_empty());
    let (grids, rest) = rows.as_chunks();
    rest.is_empty()
        && rows.iter().all(|row| row.fits(&rows[0]) && !row.is_only(Mark::Empty))
        && grids.iter().all(is_clean)
}

/// Every possible step, in the order of their starts.
fn steps(input: &Input, rows: &[Row]) -> Vec<Step> {
    let has_breaks = rows.iter().filter(|row| row.has_numeral()).count() > ONE_GRID;
    let has_spare = !rows.len().is_multiple_of(9);
    let alike = rows.chunk_by(Row::fits).flat_map(|alike| alike.iter().map(|_| alike.len()));
    let mut steps = Vec::new();
    for ((start, row), alike) in rows.iter().enumerate().zip(alike) {
        let mut add = |length, cost| steps.push(Step { total: 0, start, length, cost });
        if row.is_all_blank() && !row.is_only(Mark::Empty) || !has_spare && row.is_heading() {
            add(1, if has_spare { SPARE_WRITTEN } else { BREAK });
        } else if alike < BODY
            || row.is_heading()
            || row.may_be_title
            || !row.has_numeral() && row.blanks & 1 == 1
        {
            add(1, 0);
        }
        for length in (1..9).filter(|length| has_breaks && start + length <= rows.len()) {
            add(length, BREAK + length as u32);
        }
        if let Some(grid) = rows[start..].first_chunk() {
            add(9, cost_of_grid(input, grid, has_spare));
        }
    }
    steps
}

fn cost_of_grid(input: &Input, rows: &[Row; 9], may_have_heading: bool) -> u32 {
    let foreign = rows
        .iter()
        .filter(|row| !row.resembles(&rows[4]) || !row.is_well_formed() && !row.has_numeral());
    let cost = match columns::read(input, rows).map(|grids| *grids[0].grid()) {
        Ok(grid) if !grid.conflicts().is_empty() => CLASHING,
        Ok(grid) if is_proper(&grid) => PROPER,
        Ok(_) => CLEAN,
        Err(_) => CLASHING,
    };
    let has_heading = may_have_heading && cost != PROPER && rows[0].is_heading();
    cost + FOREIGN * (foreign.count() as u32 + u32::from(has_heading))
}

/// For each row, the two steps over it whose covers are the cheapest.
fn two_cheapest_steps(steps: &[Step], rows: usize) -> Vec<[Step; 2]> {
    let (mut before, mut after) = (vec![NEVER; rows + 1], vec![NEVER; rows + 1]);
    (before[0], after[rows]) = (0, 0);
    for &Step { start, length, cost, .. } in steps {
        before[start + length] = before[start + length].min(before[start] + cost);
    }
    let mut cheapest = vec![[Step { total: NEVER, start: 0, length: 0, cost: 0 }; 2]; rows];
    for step in steps.iter().rev() {
        let (start, end) = (step.start, step.start + step.length);
        after[start] = after[start].min(step.cost + after[end]);
        let step = Step { total: before[start] + step.cost + after[end], ..*step };
        for [best, rival] in &mut cheapest[start..end] {
            (*best, *rival) = (step.min(*best), step.max(*best).min(*rival));
        }
    }
    cheapest
}
