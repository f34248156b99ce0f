//! The memory of chain searches, and the choice of one for each strength.

use super::Strength;
use super::board::{Board, Literal};
use super::forcing::{Forest, Guide};
use super::outlook::Outlook;
use super::pool::Pool;
use super::reach::Reach;
use super::simple::Graph;
use super::tree::Ground;
use crate::search::Search;

/// It lasts for a whole path, and allocates nothing until a chain is looked for.
#[derive(Default)]
pub(crate) struct Workspace {
    simple: Option<Box<Graph>>,
    forcing: Option<Box<Forest>>,
    reach: Option<Box<Reach>>,
    outlooks: Outlooks,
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
        let mut ground = Ground { board, strength, search, workspace };
        let guide = match strength {
            Strength::Nishio => Guide::Everywhere,
            Strength::Simple | Strength::Multiple => {
                let leads =
                    self.reach.get_or_insert_default().survey(board, strength, ground.search);
                if leads.victims.is_empty() {
                    return;
                }
                if strength == Strength::Simple {
                    return self.simple.get_or_insert_default().fill(
                        pool,
                        board,
                        leads,
                        ground.search,
                    );
                }
                leads.groups().map_or(Guide::Everywhere, Guide::Groups)
            }
            _ => match self.outlooks.of(&mut ground) {
                Some(outlook) => Guide::Outlook(outlook),
                None => return,
            },
        };
        self.forcing.get_or_insert_default().fill(pool, ground, guide);
    }

    /// Adds at least the eliminations that [`fill`](Self::fill) would prove, without their proofs.
    pub(super) fn add_victims(
        &mut self,
        victims: &mut Vec<Literal>,
        board: &Board,
        strength: Strength,
        search: &mut Search,
    ) {
        if strength < Strength::Dynamic {
            let leads = self.reach.get_or_insert_default().survey(board, strength, search);
            return victims.extend(&leads.victims);
        }
        let workspace = self.nested.get_or_insert_default();
        if let Some(outlook) = self.outlooks.of(&mut Ground { board, strength, search, workspace })
        {
            victims.extend(outlook.victims(search));
        }
    }
}

/// One for each strength that has been tried.
#[derive(Default)]
struct Outlooks(Vec<(Strength, Outlook)>);

impl Outlooks {
    /// The outlook for a board and a strength, unless the search is exhausted first.
    fn of(&mut self, ground: &mut Ground) -> Option<&Outlook> {
        let index = self.0.iter().position(|it| it.0 == ground.strength).unwrap_or_else(|| {
            self.0.push((ground.strength, Outlook::default()));
            self.0.len() - 1
        });
        let outlook = &mut self.0[index].1;
        outlook.update(ground);
        (!ground.search.is_exhausted()).then_some(outlook)
    }
}

#[cfg(test)]
mod tests {
    use super::super::reach::Leads;
    use super::Strength::*;
    use super::*;
    use crate::{Candidates, ladder};

    /// Tries every assumption. Chains inside chains are guided, and are tested at their own strength.
    fn fill_blindly(pool: &mut Pool, board: &Board, strength: Strength, search: &mut Search) {
        if strength == Simple {
            let mut leads = Leads::default();
            leads.absurd = board.open_candidates().collect();
            leads.looping = leads.absurd;
            return Graph::default().fill(pool, board, &leads, search);
        }
        let ground = Ground { board, strength, search, workspace: &mut Workspace::default() };
        Forest::default().fill(pool, ground, Guide::Everywhere);
    }

    /// The board before each step that takes chains.
    fn boards(grid: &str) -> Vec<Board> {
        let mut position = Candidates::new(&grid.parse().unwrap());
        let search = &mut Search::silent(300_000_000);
        let next = || Some((Board::new(&position), ladder::advance(&mut position, search).ok()?));
        std::iter::from_fn(next).take(80).filter(|it| it.1.tenths >= 65).map(|it| it.0).collect()
    }

    #[test]
    fn a_guided_search_finds_the_same_proofs_as_a_blind_one() {
        let hard =
            "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
        let sparse =
            "800000000003600000070090200050007000000045700000100030001000068008500010000000000";
        let mut all = boards(hard);
        all.extend(boards(sparse));
        assert!(all.iter().any(|board| board.open_candidates().count() > 256), "two batches");
        let (guided, search) = (&mut Workspace::default(), &mut Search::silent(u64::MAX));
        let strengths = [Simple, Multiple, Dynamic, Plus, NestedSimple, NestedMultiple];
        for (strength, every) in
            strengths.map(|it| (it, 1)).into_iter().chain([(NestedDynamic, 16)])
        {
            let mut proved = 0;
            for board in all.iter().step_by(every) {
                let mut pools = [Pool::every_elimination(), Pool::every_elimination()];
                guided.fill(&mut pools[0], board, strength, search);
                fill_blindly(&mut pools[1], board, strength, search);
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
