//! Seeded layouts, grids and rules.

use fastrand::Rng;
use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_variant::rule::*;
use sudolink_variant::{Budget, Edge, Layout, Rule, Rules, Size, Sudoku, Verdict};

use crate::plain::{self, value};

/// How many types of rule [`Random::rule`] makes.
pub(crate) const TYPES: usize = 20;

/// How many types of rule [`Random::long_rule`] makes.
pub(crate) const LONG_TYPES: usize = 5;

/// A full grid and its layout, to make rules for.
pub(crate) struct Random {
    pub(crate) rng: Rng,
    pub(crate) layout: Layout,
    pub(crate) solution: Grid,
}

impl Random {
    pub(crate) fn new(seed: u64, size: usize) -> Self {
        let layout = Layout::boxes(Size::new(size).unwrap());
        let mut random = Self { rng: Rng::with_seed(seed), layout, solution: Grid::EMPTY };
        // A rule on the whole grid seldom holds by chance, so the grid is often made for one.
        let wide: [Rule; 6] = [
            Diagonal::Rising.into(),
            Diagonal::Falling.into(),
            DisjointGroups.into(),
            Chess::Knight.into(),
            Chess::King.into(),
            Negative::Consecutive.into(),
        ];
        while random.solution == Grid::EMPTY {
            let rule = wide.get(random.rng.usize(..9)).cloned();
            let mut clues = Grid::EMPTY;
            (0..size).for_each(|_| clues[random.cell()] = Some(random.digit()));
            let rules = Rules::new(layout, rule.into_iter().collect()).unwrap();
            let verdict =
                Sudoku::new(rules, &clues).unwrap().verdict_within(&mut Budget::new(1 << 20));
            if let Verdict::Multiple(solution, _) = verdict {
                random.solution = solution;
            }
        }
        if random.rng.u8(..4) == 0 {
            random.mix_regions();
        }
        random
    }

    /// Swaps cells of the same digit between regions, and takes some out of any.
    fn mix_regions(&mut self) {
        let size = self.layout.size();
        let mut regions = self.layout.regions();
        if regions.is_empty() {
            regions.extend(size.rows());
        }
        for _ in 0..40 {
            let (a, b) = (self.cell(), self.cell());
            let both: CellSet = [a, b].into_iter().collect();
            for region in regions.iter_mut().filter(|_| self.solution[a] == self.solution[b]) {
                if (*region & both).len() == 1 {
                    *region = (*region | both) - (*region & both);
                }
            }
        }
        if self.rng.bool() {
            let gone = self.group(3);
            regions.iter_mut().for_each(|region| *region -= gone);
        }
        self.layout = Layout::new(size, &regions).unwrap();
    }

    pub(crate) fn cell(&mut self) -> Cell {
        let size = self.layout.size().get();
        Cell::at(self.rng.usize(..size), self.rng.usize(..size)).unwrap()
    }

    pub(crate) fn digit(&mut self) -> Digit {
        Digit::new(self.rng.u8(1..=self.layout.size().get() as u8)).unwrap()
    }

    /// A walk that may come back to a cell.
    pub(crate) fn line(&mut self, length: usize) -> Vec<Cell> {
        let mut line = vec![self.cell()];
        while line.len() < length {
            let by = (self.rng.isize(-1..=1), self.rng.isize(-1..=1));
            let next = self.layout.size().step(line[line.len() - 1], by);
            line.extend(
                next.filter(|next| by != (0, 0) && (!line.contains(next) || self.rng.u8(..8) == 0)),
            );
        }
        line
    }

    pub(crate) fn group(&mut self, length: usize) -> CellSet {
        self.line(length).into_iter().collect()
    }

    pub(crate) fn sum(&self, cells: CellSet) -> u32 {
        cells.iter().map(|cell| value(&self.solution, cell)).sum()
    }

    /// A rule of a type. Its numbers are the solution's, but it need not hold or make sense.
    pub(crate) fn rule(&mut self, kind: usize) -> Rule {
        let (size, grid) = (self.layout.size(), self.solution);
        let longest = if self.rng.u8(..4) == 0 { size.get() + 2 } else { 5 };
        let (length, flag) = (self.rng.usize(2..=longest), self.rng.bool());
        let (line, cell) = (self.line(length), self.cell());
        let cells: CellSet = line.iter().copied().collect();
        let edge = self.rng.choice(Edge::all(size).collect::<Vec<_>>()).unwrap();
        let [a, b] = edge.cells().map(|it| value(&grid, it));
        match kind {
            0 => if flag { Diagonal::Rising } else { Diagonal::Falling }.into(),
            1 => ExtraRegion(cells).into(),
            2 => DisjointGroups.into(),
            3 => Cage { cells, sum: (self.rng.u8(..8) > 0).then_some(self.sum(cells)) }.into(),
            4 => Thermometer(line).into(),
            5 => {
                let second = size.step(line[0], if flag { (0, 1) } else { (1, 0) });
                let circle = second.filter(|_| length > 4).into_iter().chain([line[0]]).collect();
                let branch = (cell != line[0] && self.rng.u8(..4) == 0)
                    .then(|| vec![line[0], cell, edge.cells()[0]]);
                Arrow { circle, lines: branch.into_iter().chain([line]).collect() }.into()
            }
            6 => Difference { edge, value: a.abs_diff(b) }.into(),
            7 => Ratio { edge, value: a.max(b) / a.min(b) }.into(),
            8 => Xv { edge, is_x: flag }.into(),
            9 => [Negative::Consecutive, Negative::Ratio, Negative::Xv][length % 3].into(),
            10 => if flag { Chess::Knight } else { Chess::King }.into(),
            11 => Parity { cell, is_odd: flag }.into(),
            12 => Whispers { line, gap: self.rng.u32(1..=Whispers::usual_gap(size)) }.into(),
            13 => Renban(line).into(),
            14 => Palindrome(line).into(),
            15 => {
                let heading = Heading::ALL[self.rng.usize(..4)];
                let sum = plain::diagonal_sum(&grid, cell, heading);
                LittleKiller { first: cell, heading, sum }.into()
            }
            16 => {
                let side = [Side::Top, Side::Left, Side::Right, Side::Bottom][self.rng.usize(..4)];
                let sum = plain::sandwich_sum(&grid, size.get(), side, cell.row());
                Sandwich { side, index: cell.row(), sum }.into()
            }
            17 => RegionSum(line).into(),
            18 => Between(line).into(),
            _ => {
                let around =
                    [(0, 0), (1, 1), (0, 1), (1, 0)].into_iter().take(self.rng.usize(1..=4));
                let digits = around.filter_map(|by| grid[size.step(cell, by)?]).collect();
                Quadruple { first: cell, digits }.into()
            }
        }
    }

    /// A rule on a line that is far longer than any real puzzle's.
    pub(crate) fn long_rule(&mut self, kind: usize) -> Rule {
        let length = self.rng.usize(10..=82);
        let line = self.line(length);
        let circle = (0..3).filter_map(|it| self.layout.size().step(line[0], (0, it))).collect();
        match kind {
            0 => Arrow { circle, lines: vec![line] }.into(),
            1 => Between(line).into(),
            2 => Palindrome(line).into(),
            3 => RegionSum(line).into(),
            _ => Whispers { line, gap: 2 }.into(),
        }
    }

    /// The sudoku of as many of the rules as a link holds, with no clues.
    pub(crate) fn largest(&self, mut list: Vec<Rule>) -> Sudoku {
        loop {
            match Rules::new(self.layout, list.clone()).and_then(|it| Sudoku::new(it, &Grid::EMPTY))
            {
                Ok(sudoku) => return sudoku,
                Err(_) => list.truncate(list.len() * 9 / 10),
            }
        }
    }

    /// Rules of a few types that the solution keeps, and then so many that it may break.
    pub(crate) fn rules(&mut self, kept: usize, doubtful: usize) -> Rules {
        let kinds: Vec<_> = (0..self.rng.usize(1..=6)).map(|_| self.rng.usize(..TYPES)).collect();
        let mut list = Vec::new();
        for _ in 0..30 * kept {
            let kind = kinds[self.rng.usize(..kinds.len())];
            let rule = self.rule(kind);
            if list.len() < kept && plain::keeps(&rule, &[], &self.layout, &self.solution) {
                self.add(&mut list, rule);
            }
        }
        if kinds.contains(&9) {
            self.add_all_marks(&mut list);
        }
        // A later dot may have changed what a negative rule means.
        let all = list.clone();
        list.retain(|rule| plain::keeps(rule, &all, &self.layout, &self.solution));
        for _ in 0..doubtful {
            let kind = self.rng.usize(..TYPES);
            let rule = self.rule(kind);
            self.add(&mut list, rule);
        }
        Rules::new(self.layout, list).unwrap()
    }

    /// Adds a negative rule, and the marks that it needs.
    fn add_all_marks(&mut self, list: &mut Vec<Rule>) {
        let negative = [Negative::Consecutive, Negative::Ratio, Negative::Xv][self.rng.usize(..3)];
        for edge in Edge::all(self.layout.size()) {
            let [a, b] = edge.cells().map(|it| value(&self.solution, it));
            let mark = match negative {
                Negative::Consecutive if a.abs_diff(b) == 1 => Difference { edge, value: 1 }.into(),
                Negative::Ratio if a == 2 * b || b == 2 * a => Ratio { edge, value: 2 }.into(),
                Negative::Xv if a + b == 5 || a + b == 10 => Xv { edge, is_x: a + b == 10 }.into(),
                _ => continue,
            };
            self.add(list, mark);
        }
        self.add(list, negative.into());
    }

    /// Adds a rule if it makes sense beside the others.
    pub(crate) fn add(&self, list: &mut Vec<Rule>, rule: Rule) {
        let cells = |rule: &Rule| rule.cells(self.layout.size());
        let is_sensible = |rules: &[&Rule]| {
            Rules::new(self.layout, rules.iter().map(|&it| it.clone()).collect()).is_ok()
        };
        let fits = |other: &Rule| {
            *other != rule && (cells(other) != cells(&rule) || is_sensible(&[other, &rule]))
        };
        if is_sensible(&[&rule]) && list.iter().all(fits) {
            list.push(rule);
        }
    }

    /// The solution with so many cells left blank.
    pub(crate) fn clues(&mut self, blanks: usize) -> Grid {
        let mut cells: Vec<_> = self.layout.size().cells().iter().collect();
        self.rng.shuffle(&mut cells);
        Grid::from_fn(|cell| self.solution[cell].filter(|_| !cells[..blanks].contains(&cell)))
    }

    /// Cages of up to so many cells that cover the grid.
    pub(crate) fn cages(&mut self, largest: usize) -> Vec<Rule> {
        let size = self.layout.size();
        let mut cages: Vec<CellSet> = size.cells().iter().map(CellSet::from).collect();
        let mut edges: Vec<_> = Edge::all(size).collect();
        self.rng.shuffle(&mut edges);
        for [a, b] in edges.into_iter().map(Edge::cells) {
            let is_touched = |cage: &CellSet| cage.contains(a) || cage.contains(b);
            let both: CellSet =
                cages.iter().copied().filter(is_touched).flat_map(CellSet::iter).collect();
            let digits: sudolink_grid::DigitSet =
                both.iter().filter_map(|it| self.solution[it]).collect();
            if both.len() <= largest && digits.len() == both.len() {
                cages.retain(|cage| !is_touched(cage));
                cages.push(both);
            }
        }
        cages.into_iter().map(|cells| Cage { cells, sum: Some(self.sum(cells)) }.into()).collect()
    }
}
