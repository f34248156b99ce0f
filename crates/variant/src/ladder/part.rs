//! Cuts each rule into the pieces that a person looks at one at a time.

use sudolink_grid::{Cell, CellSet};

use super::Ladder;
use super::condition::{Condition, Link};
use super::sum::{Sum, combinations, runs};
use crate::{Constraint, Rule};

/// A cage, a line, a dot, or one cell with its neighbours.
pub(super) struct Part {
    /// Its place in the list of rules.
    pub(super) rule: usize,
    pub(super) is_cage: bool,
    pub(super) cells: CellSet,
    pub(super) condition: Condition,
}

impl Ladder {
    pub(super) fn add_parts(&mut self, index: usize, rule: &Rule, constraints: &[Constraint]) {
        let mut parts = std::mem::take(&mut self.parts);
        let links: Vec<_> = constraints.iter().filter_map(|it| self.link(it)).collect();
        let is_cage = matches!(rule, Rule::Cage(_));
        let mut add =
            |cells, condition| parts.push(Part { rule: index, is_cage, cells, condition });
        match (rule, constraints.first()) {
            (Rule::Negative(_), Some(&Constraint::Pair(_, table))) => {
                for cell in self.size.cells().iter() {
                    let both_ways = links.iter().flat_map(|link| [*link, link.reversed()]);
                    let around: Vec<_> = both_ways.filter(|link| link.from == cell).collect();
                    add(cells_of(&around), Condition::Around(around, table));
                }
            }
            (Rule::Whispers(_), Some(&Constraint::Pair(_, table))) => {
                // A long line has too many fillings to try, so its bends are parts as well.
                let bends = links.windows(2).filter(|_| links.len() > 2);
                for line in std::iter::once(&links[..]).chain(bends) {
                    add(cells_of(line), Condition::Line(line.to_vec(), table));
                }
            }
            _ => {
                for constraint in constraints {
                    self.condition(constraint)
                        .into_iter()
                        .for_each(|it| add(constraint.cells(), it));
                }
            }
        }
        // All the odd cells are one thought, and so are all the even ones.
        if let [earlier @ .., Part { cells, condition: Condition::Digits(digits), .. }] =
            &mut parts[..]
            && matches!(rule, Rule::Parity(_))
            && let Some(alike) =
                earlier.iter_mut().find(|it| it.condition == Condition::Digits(*digits))
        {
            alike.cells |= *cells;
            parts.pop();
        }
        self.parts = parts;
    }

    fn link(&self, constraint: &Constraint) -> Option<Link> {
        let &Constraint::Pair([from, to], _) = constraint else { return None };
        Some(Link { from, to, differ: self.peers(from).contains(to) })
    }

    fn condition(&self, constraint: &Constraint) -> Option<Condition> {
        Some(match constraint {
            Constraint::AllDifferent(_) => return None,
            Constraint::OneOf(_, digits) => Condition::Digits(*digits),
            Constraint::Pair(_, table) => Condition::Line(vec![self.link(constraint)?], *table),
            Constraint::Sum(terms, total) => self.sum(terms, *total),
            Constraint::Rising(line) => Condition::Rising(line.clone()),
            Constraint::Run(cells) => Condition::Sets(runs(cells.len())),
            Constraint::Between(ends, _) => Condition::Between(*ends),
            Constraint::Holds(_, digits) => Condition::Holds(digits.clone()),
            Constraint::Sandwich(line, total) => Condition::Sandwich(line.clone(), *total),
        })
    }

    /// Cells that all see each other are as good as a cage.
    pub(super) fn sum(&self, terms: &[(Cell, i32)], total: i32) -> Condition {
        let mut groups: Vec<(CellSet, i32)> = Vec::new();
        for &(cell, factor) in terms {
            let fits =
                |it: &&mut (CellSet, i32)| it.1 == factor && (it.0 - self.peers(cell)).is_empty();
            match groups.iter_mut().find(fits) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((cell.into(), factor)),
            }
        }
        match groups[..] {
            [(cells, factor @ (1 | -1))] => {
                Condition::Sets(combinations(cells.len(), factor * total))
            }
            _ => Condition::Sum(Sum { groups, total }),
        }
    }
}

fn cells_of(links: &[Link]) -> CellSet {
    links.iter().flat_map(|link| [link.from, link.to]).collect()
}
