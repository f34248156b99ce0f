//! Turns moves into the steps that a person is told.

use std::mem::discriminant;

use sudolink_grid::{Cell, CellSet, Digit, DigitSet, Level, Notes};

use super::board::Board;
use super::condition::{Condition, fillings_between};
use super::moves::Move;
use super::part::Part;
use super::patterns::{Reach, fish_cells, picked};
use super::sum::{Sum, fits};
use super::what_if::Depth;
use super::{Balance, HouseKind, Ladder, Reason, Step, Technique, union};

impl Ladder {
    /// Makes the moves and tells them. One that leaves a cell a single digit is told with that digit.
    pub(super) fn tell_all(&self, moves: &[Move], board: &mut Board) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for &it in moves {
            let step = self.tell(it, board);
            match (steps.last_mut(), step.placement, it) {
                (Some(last), Some((cell, _)), Move::NakedSingle(_))
                    if matches!(last.reason, Reason::Rule { .. } | Reason::Balance(_))
                        && last.technique != Technique::MustHold
                        && last.placement.is_none()
                        && !last.removed[cell].is_empty() =>
                {
                    last.placement = step.placement;
                    if let Reason::Rule { sets, blockers, .. } = &mut last.reason {
                        let digits = sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
                        let holds = |digit| {
                            self.peers(cell).iter().find(|&it| last.grid[it] == Some(digit))
                        };
                        *blockers =
                            digits.iter().filter_map(holds).collect::<CellSet>() - last.cells;
                    }
                }
                _ => steps.push(step),
            }
        }
        steps
    }

    pub(super) fn tell(&self, it: Move, board: &mut Board) -> Step {
        let (before, placement) = (*board, self.single(it, board));
        self.make(it, board);
        self.spend(2000);
        let lost = |cell| before.candidates[cell] - board.candidates[cell];
        let mut step = Step {
            technique: Technique::NakedSingle,
            level: Level::Easy,
            grid: before.grid(),
            candidates: before.notes(),
            placement,
            removed: if placement.is_some() { Notes::EMPTY } else { Notes::from_fn(lost) },
            cells: placement.iter().map(|it| it.0).collect(),
            digits: placement.iter().map(|it| it.1).collect(),
            houses: Vec::new(),
            cover: Vec::new(),
            reason: Reason::Pattern,
        };
        step.technique = self.describe(it, &before, board, &mut step);
        step.level = step.level.max(step.technique.level());
        step
    }

    /// Fills in what a move rests on, and names its technique.
    fn describe(&self, it: Move, before: &Board, after: &Board, step: &mut Step) -> Technique {
        use Technique::*;
        let removed = union(&step.removed, CellSet::ALL);
        if let Move::HiddenSingle(at, _)
        | Move::Intersection(at, ..)
        | Move::NakedSubset(at, _)
        | Move::HiddenSubset(at, _) = it
        {
            step.houses.push(self.houses[at]);
        }
        let house = step.houses.first().map_or(CellSet::EMPTY, |it| it.cells) & before.open;
        match it {
            Move::NakedSingle(cell) => {
                let seen = self.peers(cell) - before.open;
                let others = self.size.digits() - step.digits;
                let blockers: CellSet =
                    others.iter().filter_map(|it| (before.places(it) & seen).first()).collect();
                if blockers.len() == others.len() {
                    step.reason = Reason::Seen(blockers);
                }
                NakedSingle
            }
            Move::HiddenSingle(_, digit) => {
                let same = before.places(digit) - before.open;
                if let Some(blockers) = self.blockers(house - step.cells, same) {
                    step.reason = Reason::Seen(blockers);
                }
                if house.len() == 1 { FullHouse } else { HiddenSingle }
            }
            Move::Intersection(at, digit, reach) => {
                if reach == Reach::Peers {
                    step.level = Level::Hard;
                }
                (step.cells, step.digits) = (before.places(digit) & house, digit.into());
                let all = step.cells | step.removed.noted();
                step.cover.extend(self.houses.iter().find(|it| (all - it.cells).is_empty()));
                let is_line =
                    matches!(self.houses[at].kind, HouseKind::Row(_) | HouseKind::Column(_));
                if is_line { Claiming } else { Pointing }
            }
            Move::Rule(at) => {
                self.cite(&self.parts[at], before, false, step);
                if self.parts[at].is_cage { CageSum } else { RuleLimits }
            }
            Move::Combinations(at) => {
                self.cite(&self.parts[at], before, true, step);
                Combinations
            }
            Move::MustHold(at) => {
                self.cite(&self.parts[at], before, true, step);
                step.digits = removed;
                let around = self.houses.iter().filter(|it| (step.cells - it.cells).is_empty());
                let removed = step.removed.noted();
                step.cover.extend(around.filter(|it| !(it.cells & removed).is_empty()));
                if !step.cover.iter().fold(removed, |left, it| left - it.cells).is_empty() {
                    step.cover.clear();
                }
                MustHold
            }
            Move::Balance(at) => {
                self.weigh(self.areas().balances[at], step);
                if (step.cells & before.open).len() > 1 {
                    step.level = Level::Hard;
                }
                RuleOf45
            }
            Move::Leftovers(at) => {
                self.weigh(self.areas().leftovers[at], step);
                Leftovers
            }
            Move::NakedSubset(at, bits) => {
                step.cells = picked(self.houses[at].cells, bits);
                step.digits = union(&before.candidates, step.cells);
                of_size(bits, [NakedPair, NakedTriple, NakedQuad])
            }
            Move::HiddenSubset(_, bits) => {
                step.digits = DigitSet::from_bits(bits);
                let has_some = |&cell: &Cell| !(after.candidates[cell] & step.digits).is_empty();
                step.cells = house.iter().filter(has_some).collect();
                of_size(bits, [HiddenPair, HiddenTriple, HiddenQuad])
            }
            Move::Fish(digit, in_rows, lines) => {
                (step.cells, step.digits) =
                    (fish_cells(before, digit, in_rows, lines).0, digit.into());
                for &line in
                    self.full_houses().iter().filter(|it| !(it.cells & step.cells).is_empty())
                {
                    match (line.kind, in_rows) {
                        (HouseKind::Row(_), true) | (HouseKind::Column(_), false) => {
                            step.houses.push(line)
                        }
                        (HouseKind::Row(_) | HouseKind::Column(_), _) => step.cover.push(line),
                        _ => {}
                    }
                }
                of_size(lines, [XWing, Swordfish, Swordfish])
            }
            Move::WhatIf(cell, digit, depth) => {
                (step.cells, step.digits) = (cell.into(), digit.into());
                step.reason = self.links(before, cell, digit, depth).unwrap_or(Reason::Pattern);
                if depth == Depth::Neighbour { EmptyNeighbour } else { WhatIf }
            }
        }
    }

    /// The area is named by one house if it is one, and else by its rows, its columns or its regions.
    fn weigh(&self, balance: Balance, step: &mut Step) {
        (step.cells, step.reason) = (balance.cells(), Reason::Balance(balance));
        let inside = || self.full_houses().iter().filter(|it| (it.cells - balance.area).is_empty());
        let alike = |kind| inside().filter(move |it| discriminant(&it.kind) == discriminant(&kind));
        let kinds =
            [HouseKind::Row(0), HouseKind::Column(0), HouseKind::Region(0), HouseKind::Rule(0)];
        let tiles = |&kind: &HouseKind| alike(kind).count() * self.size.get() == balance.area.len();
        step.houses.extend(kinds.into_iter().find(tiles).into_iter().flat_map(alike));
        if step.houses.is_empty() {
            step.houses.extend(inside().next());
        }
    }

    /// Those of `same` that shut their digit out of all these cells, if they do.
    fn blockers(&self, cells: CellSet, same: CellSet) -> Option<CellSet> {
        let blockers: CellSet =
            same.iter().filter(|&it| !(self.peers(it) & cells).is_empty()).collect();
        cells.iter().all(|cell| !(self.peers(cell) & blockers).is_empty()).then_some(blockers)
    }

    /// With `is_exact`, a set fits only if its digits can each be given a cell.
    fn cite(&self, part: &Part, board: &Board, is_exact: bool, step: &mut Step) {
        let Part { rule: index, cells, ref condition, .. } = *part;
        let (candidates, mut sets, mut source, mut sum) =
            (&board.candidates, Vec::new(), None, None);
        match condition {
            Condition::Sets(all) => {
                let is_exact = is_exact && Self::is_small(cells, board);
                let can_be_filled = |set| {
                    let within = Notes::from_fn(|cell| candidates[cell] & set);
                    self.filling(condition, cells, cells, within, &Notes::EMPTY).is_some()
                };
                let fitting = all
                    .iter()
                    .filter(|&&set| fits(set, candidates, cells, union(candidates, cells)));
                sets.extend(fitting.filter(|&&set| !is_exact || can_be_filled(set)));
            }
            Condition::Sum(Sum { groups, total }) => {
                let terms = groups
                    .iter()
                    .flat_map(|&(cells, factor)| cells.iter().map(move |it| (it, factor)));
                sum = Some((terms.collect(), *total));
            }
            Condition::Sandwich(line, total) => {
                sets = fillings_between(self.size, line, *total, candidates).0
            }
            Condition::Around(links, _) => source = links.first().map(|link| link.from),
            // Where only one of a dot's cells changes, the other is the reason.
            Condition::Line(..) if cells.len() == 2 => {
                source = (cells - step.removed.noted()).first().filter(|_| !is_exact);
            }
            _ => {}
        }
        (step.cells, step.reason) =
            (cells, Reason::Rule { index, sets, blockers: CellSet::EMPTY, source, sum });
    }

    /// The fewest steps that show why a candidate fails.
    fn links(&self, board: &Board, cell: Cell, digit: Digit, depth: Depth) -> Option<Reason> {
        let moves = self.refute(board, cell, digit, depth)?;
        let mut board = self.suppose(board, cell, digit);
        let needed =
            self.needed(&board, &moves, &|_| false, &|it| self.dead_end(it, depth).is_some());
        let mut links = self.tell_all(&needed, &mut board);
        let end = self.dead_end(&board, depth)?;
        // A link tells only the removals that a later one looks at.
        let mut later = end.cells();
        for link in links.iter_mut().rev() {
            link.removed =
                Notes::from_fn(
                    |it| if later.contains(it) { link.removed[it] } else { DigitSet::EMPTY },
                );
            later = link.houses.iter().fold(later | link.cells, |all, it| all | it.cells);
        }
        Some(Reason::WhatIf(links, end))
    }
}

/// The technique for two, three or four members.
fn of_size(members: u16, techniques: [Technique; 3]) -> Technique {
    techniques[members.count_ones().clamp(2, 4) as usize - 2]
}
