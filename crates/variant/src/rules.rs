use sudolink_grid::sort::{sort, sort_by_key};
use sudolink_grid::{CellSet, DigitSet, Grid, Notes};

use crate::edge::is_connected;
use crate::rule::{Cage, Difference, ExtraRegion, Member, Ratio};
use crate::{Clause, Constraint, Edge, Kind, Layout, Rule, RuleError, Size};

/// All that a puzzle asks of its digits. The rules are in one fixed order, with no repeats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    layout: Layout,
    rules: Vec<Rule>,
}

pub(crate) static CLASSIC: Rules = Rules { layout: Layout::CLASSIC, rules: Vec::new() };

impl Rules {
    /// More than a grid has room to show: a mark in every cell, on every edge and at every corner.
    pub const MOST: usize = 400;

    /// A layout with further rules, given in any order.
    pub fn new(layout: Layout, mut rules: Vec<Rule>) -> Result<Self, RuleError> {
        if rules.len() > Self::MOST {
            return Err(RuleError::TooMany);
        }
        let size = layout.size();
        rules.iter().try_for_each(|rule| rule.check(size))?;
        // The order of a quadruple's digits and of an arrow's lines says nothing.
        for rule in &mut rules {
            match rule {
                Rule::Quadruple(it) => sort(&mut it.digits),
                Rule::Arrow(it) => sort(&mut it.lines),
                _ => {}
            }
        }
        sort_by_key(&mut rules, |rule| (rule.tag(), rule.cells(size).first(), rule.clone()));
        rules.dedup();
        match rules.windows(2).find_map(|pair| pair[0].shares_a_place_with(&pair[1])) {
            Some(kind) => Err(RuleError::Misshapen(kind)),
            None => Ok(Self { layout, rules }),
        }
    }

    /// The size and the regions.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many rows, columns and digits there are.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The rules beyond rows, columns and regions.
    pub fn list(&self) -> &[Rule] {
        &self.rules
    }

    /// The rules of one type, such as the cages.
    pub fn of<'a, T: Member + 'a>(&'a self) -> impl Iterator<Item = &'a T> + Clone {
        self.rules.iter().filter_map(T::within)
    }

    /// The rows, the columns and the regions, and then what each rule compiles to.
    pub fn constraints(&self) -> Vec<Constraint> {
        let mut all = Vec::with_capacity(27 + 2 * self.rules.len());
        all.extend(self.layout.houses().map(Constraint::AllDifferent));
        self.rules.iter().for_each(|rule| rule.compile(self, &mut all));
        all
    }

    /// The filled cells that [break a rule](Constraint::clashes).
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        Constraint::all_clashes(&self.constraints(), self.size(), grid)
    }

    /// In each empty cell, the digits that would make no clash on a grid that has none, and that
    /// leave each cage one of its [combinations](Cage::combinations).
    pub fn candidates(&self, grid: &Grid) -> Notes {
        let (size, constraints) = (self.size(), self.constraints());
        let mut candidates = Notes::EMPTY;
        let empty = size.cells() - grid.filled();
        empty.iter().for_each(|cell| candidates[cell] = size.digits());
        for constraint in &constraints {
            for cell in (constraint.cells() & empty).iter() {
                let mut tried = *grid;
                for digit in candidates[cell].iter() {
                    tried[cell] = Some(digit);
                    if !constraint.clashes(size, &tried).is_empty() {
                        candidates[cell].remove(digit);
                    }
                }
            }
        }
        for cage in self.of::<Cage>().filter(|cage| cage.sum.is_some()) {
            let held: DigitSet = cage.cells.iter().filter_map(|cell| grid[cell]).collect();
            let sets = cage.combinations(size).into_iter().filter(|&set| (held - set).is_empty());
            let possible = sets.fold(DigitSet::EMPTY, |all, set| all | set);
            cage.cells.iter().for_each(|cell| candidates[cell] &= possible);
        }
        candidates
    }

    /// Whether every cell is filled, and no digit breaks a rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        grid.filled() == self.size().cells() && self.fits(grid) && self.clashes(grid).is_empty()
    }

    /// Whether all of a grid's digits and their cells exist at this size.
    pub fn fits(&self, grid: &Grid) -> bool {
        let (cells, digits) = (self.size().cells(), self.size().digits());
        grid.clues().all(|(cell, digit)| cells.contains(cell) && digits.contains(digit))
    }

    /// The sentences that state the rules, in order. The first is about rows and columns.
    pub fn clauses(&self) -> Vec<Clause> {
        let mut clauses: Vec<_> = self.rules.iter().map(|rule| rule.clause(self)).collect();
        clauses.push(self.first_clause());
        clauses.extend((!self.scattered().is_empty()).then_some(Clause::Scattered));
        sort(&mut clauses);
        clauses.dedup();
        clauses
    }

    /// The cells that a sentence is about. For a rule that holds everywhere, they are an example.
    pub fn cells_of(&self, clause: Clause) -> CellSet {
        let sets = match clause {
            Clause::Scattered => self.scattered(),
            Clause::PartialRegions => self.layout.regions(),
            Clause::Boxes | Clause::Regions | Clause::Lines => {
                let corner = self.size().cells().first();
                self.layout.houses().filter(|house| house.first() == corner).collect()
            }
            _ => {
                let rules = self.rules.iter().filter(|rule| rule.clause(self) == clause);
                rules.map(|rule| rule.cells(self.size())).collect()
            }
        };
        sets.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    /// What the puzzle is called, in order. One with boxes and no other rule has no kind.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds: Vec<_> = self.clauses().into_iter().filter_map(Clause::kind).collect();
        sort(&mut kinds);
        kinds.dedup();
        kinds
    }

    /// The edges that have a dot, once for each of its colours.
    pub(crate) fn dots(&self) -> impl Iterator<Item = Edge> {
        self.of::<Difference>().map(|it| it.edge).chain(self.of::<Ratio>().map(|it| it.edge))
    }

    pub(crate) fn first_clause(&self) -> Clause {
        let (regions, rows) = (self.layout.regions(), self.size().get());
        match regions.len() {
            _ if self.layout.has_boxes() => Clause::Boxes,
            0 => Clause::Lines,
            count if count == rows && regions.iter().all(|it| it.len() == rows) => Clause::Regions,
            _ => Clause::PartialRegions,
        }
    }

    /// The regions and cages that are in several pieces, so that no outline can show them.
    pub(crate) fn scattered(&self) -> Vec<CellSet> {
        let extra = self.of::<ExtraRegion>();
        // All that is shaded belongs to a lone extra region, however it lies.
        let extra = extra.clone().filter(|_| extra.clone().count() > 1).map(|it| it.0);
        let cages = self.of::<Cage>().map(|cage| cage.cells);
        let groups = self.layout.regions().into_iter().chain(extra).chain(cages);
        groups.filter(|&cells| !is_connected(cells)).collect()
    }
}
