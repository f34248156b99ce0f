//! Holds the reusable buffers of the chain searches, and picks the search for each strength.

use super::Strength;
use super::board::{Board, Literal};
use super::forcing::{Forest, Pruning};
use super::lookahead::Lookahead;
use super::pool::Pool;
use super::reach::Reach;
use super::simple::Graph;
use super::tree::Context;
use crate::search::Search;

/// It lasts for a whole path, and allocates nothing until a chain is looked for.
#[derive(Default)]
pub(crate) struct Workspace {
    simple: Option<Box<Graph>>,
    forcing: Option<Box<Forest>>,
    reach: Option<Box<Reach>>,
    lookaheads: Lookaheads,
    /// For the chains inside chains.
    nested: Option<Box<Self>>,
}

impl Workspace {
    /// Offers the pool every proof that it might keep, unless the search is exhausted first.
    pub(super) fn fill(
        &mut self,
        pool: &mut Pool,
        board: &Board,
        strength: Strength,
        search: &mut Search,
    ) {
        let workspace = self.nested.get_or_insert_default();
        let mut context = Context { board, strength, search, workspace };
        let pruning = match strength {
            Strength::Nishio => Pruning::Off,
            Strength::Simple | Strength::Multiple => {
                let provable =
                    self.reach.get_or_insert_default().analyze(board, strength, context.search);
                if provable.eliminations.is_empty() {
                    return;
                }
                if strength == Strength::Simple {
                    return self.simple.get_or_insert_default().fill(
                        pool,
                        board,
                        provable,
                        context.search,
                    );
                }
                provable.groups().map_or(Pruning::Off, Pruning::Groups)
            }
            _ => match self.lookaheads.of(&mut context) {
                Some(lookahead) => Pruning::Lookahead(lookahead),
                None => return,
            },
        };
        self.forcing.get_or_insert_default().fill(pool, context, pruning);
    }

    /// Adds at least the eliminations that [`fill`](Self::fill) would prove, without their proofs.
    pub(super) fn add_eliminations(
        &mut self,
        eliminations: &mut Vec<Literal>,
        board: &Board,
        strength: Strength,
        search: &mut Search,
    ) {
        if strength < Strength::Dynamic {
            let provable = self.reach.get_or_insert_default().analyze(board, strength, search);
            return eliminations.extend(&provable.eliminations);
        }
        let workspace = self.nested.get_or_insert_default();
        if let Some(lookahead) =
            self.lookaheads.of(&mut Context { board, strength, search, workspace })
        {
            eliminations.extend(lookahead.eliminations(search));
        }
    }
}

/// One for each strength that has been tried.
#[derive(Default)]
struct Lookaheads(Vec<(Strength, Lookahead)>);

impl Lookaheads {
    /// The lookahead for a board and a strength, unless the search is exhausted first.
    fn of(&mut self, context: &mut Context) -> Option<&Lookahead> {
        let index = self.0.iter().position(|it| it.0 == context.strength).unwrap_or_else(|| {
            self.0.push((context.strength, Lookahead::default()));
            self.0.len() - 1
        });
        let lookahead = &mut self.0[index].1;
        lookahead.update(context);
        (!context.search.is_exhausted()).then_some(lookahead)
    }
}

#[cfg(test)]
mod tests {
    use super::super::reach::Provable;
    use super::Strength::*;
    use super::*;
    use crate::{Candidates, ladder};

    /// Tries every assumption. Nested chains are still pruned, and are tested at their own
    /// strength.
    fn fill_unpruned(pool: &mut Pool, board: &Board, strength: Strength, search: &mut Search) {
        if strength == Simple {
            let mut provable = Provable::default();
            provable.contradictory = board.open_candidates().collect();
            provable.looping = provable.contradictory;
            return Graph::default().fill(pool, board, &provable, search);
        }
        let context = Context { board, strength, search, workspace: &mut Workspace::default() };
        Forest::default().fill(pool, context, Pruning::Off);
    }

    /// The board before each step that takes chains.
    fn boards(grid: &str) -> Vec<Board> {
        let mut position = Candidates::new(&grid.parse().unwrap());
        let search = &mut Search::silent(300_000_000);
        let next = || Some((Board::new(&position), ladder::advance(&mut position, search).ok()?));
        std::iter::from_fn(next).take(80).filter(|it| it.1.tenths >= 65).map(|it| it.0).collect()
    }

    #[test]
    fn a_pruned_search_finds_the_same_proofs_as_a_full_one() {
        let hard =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let sparse =
            "800000000003600000070090200050007000000045700000100030001000068008500010000000000";
        let mut all = boards(hard);
        all.extend(boards(sparse));
        assert!(all.iter().any(|board| board.open_candidates().count() > 256), "two batches");
        let (pruned, search) = (&mut Workspace::default(), &mut Search::silent(u64::MAX));
        let strengths = [Simple, Multiple, Dynamic, Plus, NestedSimple, NestedMultiple];
        for (strength, every) in
            strengths.map(|it| (it, 1)).into_iter().chain([(NestedDynamic, 16)])
        {
            let mut proved = 0;
            for board in all.iter().step_by(every) {
                let mut pools = [Pool::every_elimination(), Pool::every_elimination()];
                pruned.fill(&mut pools[0], board, strength, search);
                fill_unpruned(&mut pools[1], board, strength, search);
                let [found, expected] = pools.map(|pool| {
                    Vec::from_iter(
                        pool.into_sorted()
                            .into_iter()
                            .map(|it| (it.rank, it.conclusion.literals().to_vec())),
                    )
                });
                assert!(found == expected, "{}", strength as u8);
                proved += found.len();
            }
            assert!(proved > 0, "{}", strength as u8);
        }
    }
}
