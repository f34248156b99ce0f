//! Each rule as it is stated, on a full grid. Nothing here uses constraints or the solver.

use sudolink_grid::{Cell, Digit, Grid};
use sudolink_variant::rule::{Chess, Diagonal, Heading, Negative, Side};
use sudolink_variant::{Edge, Layout, Rule, Rules};

pub(crate) fn value(grid: &Grid, cell: Cell) -> u32 {
    grid[cell].unwrap().get().into()
}

fn differ(values: &[u32]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

/// Whether a full grid keeps the rows, the columns, the regions and every rule.
pub(crate) fn accepts(rules: &Rules, grid: &Grid) -> bool {
    let (layout, cells) = (rules.layout(), rules.size().cells());
    let is_in_range = |cell| (1..=rules.size().get() as u32).contains(&value(grid, cell));
    let repeats = |a| cells.iter().any(|b| share_a_house(layout, a, b) && grid[a] == grid[b]);
    grid.filled() == cells
        && rules.list().iter().all(|rule| keeps(rule, rules.list(), layout, grid))
        && cells.iter().all(|cell| is_in_range(cell) && !repeats(cell))
}

fn share_a_house(layout: &Layout, a: Cell, b: Cell) -> bool {
    let share_a_region =
        layout.region_of(a).is_some() && layout.region_of(a) == layout.region_of(b);
    a != b && (a.row() == b.row() || a.column() == b.column() || share_a_region)
}

/// Whether a full grid keeps one rule, which stands among these others.
pub(crate) fn keeps(rule: &Rule, others: &[Rule], layout: &Layout, grid: &Grid) -> bool {
    let (size, cells) = (layout.size().get(), layout.size().cells());
    let at = |cell| value(grid, cell);
    let along = |line: &[Cell]| line.iter().map(|&cell| at(cell)).collect::<Vec<_>>();
    let wherever = |test: &dyn Fn(Cell) -> bool| -> Vec<_> {
        cells.iter().filter(|&cell| test(cell)).map(at).collect()
    };
    let all_apart = |by: [usize; 2], test: &dyn Fn(Cell, Cell) -> bool| {
        let distance =
            |a: Cell, b: Cell| [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())];
        let is_apart = |a, b| [by, [by[1], by[0]]].contains(&distance(a, b));
        cells.iter().all(|a| cells.iter().all(|b| !is_apart(a, b) || test(a, b)))
    };
    match rule {
        Rule::Diagonal(Diagonal::Falling) => differ(&wherever(&|it| it.row() == it.column())),
        Rule::Diagonal(Diagonal::Rising) => {
            differ(&wherever(&|it| it.row() + it.column() == size - 1))
        }
        Rule::ExtraRegion(region) => differ(&wherever(&|it| region.0.contains(it))),
        Rule::DisjointGroups(_) => {
            let place = |cell: Cell| {
                let region = layout.region_of(cell)?;
                Some(
                    cells
                        .iter()
                        .filter(|&it| it < cell && layout.region_of(it) == Some(region))
                        .count(),
                )
            };
            (0..size).all(|index| differ(&wherever(&|it| place(it) == Some(index))))
        }
        Rule::Cage(cage) => {
            let values = wherever(&|it| cage.cells.contains(it));
            differ(&values) && cage.sum.is_none_or(|sum| sum == values.iter().sum())
        }
        Rule::Thermometer(line) => along(&line.0).windows(2).all(|it| it[0] < it[1]),
        Rule::Arrow(arrow) => {
            let number = arrow.circle.iter().fold(0, |number, cell| 10 * number + at(cell));
            arrow.lines.iter().all(|line| number == along(&line[1..]).iter().sum())
        }
        Rule::Difference(dot) => {
            let [a, b] = dot.edge.cells().map(at);
            a + dot.value == b || b + dot.value == a
        }
        Rule::Ratio(dot) => {
            let [a, b] = dot.edge.cells().map(at);
            a * dot.value == b || b * dot.value == a
        }
        Rule::Xv(mark) => {
            along(&mark.edge.cells()).iter().sum::<u32>() == if mark.is_x { 10 } else { 5 }
        }
        Rule::Negative(negative) => all_apart([0, 1], &|a, b| {
            allows(*negative, others, Edge::between(a, b).unwrap(), [at(a), at(b)])
        }),
        Rule::Chess(Chess::Knight) => all_apart([1, 2], &|a, b| at(a) != at(b)),
        Rule::Chess(Chess::King) => all_apart([1, 1], &|a, b| at(a) != at(b)),
        Rule::Parity(mark) => at(mark.cell) % 2 == u32::from(mark.is_odd),
        Rule::Whispers(it) => {
            along(&it.line).windows(2).all(|two| two[0].abs_diff(two[1]) >= it.gap)
        }
        Rule::Renban(line) => {
            let mut values = wherever(&|it| line.0.contains(&it));
            values.sort();
            values.windows(2).all(|it| it[0] + 1 == it[1])
        }
        Rule::Palindrome(line) => along(&line.0).into_iter().rev().eq(along(&line.0)),
        Rule::LittleKiller(clue) => clue.sum == diagonal_sum(grid, clue.first, clue.heading),
        Rule::Sandwich(clue) => clue.sum == sandwich_sum(grid, size, clue.side, clue.index),
        Rule::RegionSum(line) => {
            let mut sums = vec![at(line.0[0])];
            for step in line.0.windows(2) {
                if layout.region_of(step[0]) != layout.region_of(step[1]) {
                    sums.push(0);
                }
                *sums.last_mut().unwrap() += at(step[1]);
            }
            sums.iter().all(|&sum| sum == sums[0])
        }
        Rule::Between(line) => {
            let [a, inner @ .., b] = &along(&line.0)[..] else { unreachable!() };
            inner.iter().all(|it| a < it && it < b || b < it && it < a)
        }
        Rule::Quadruple(clue) => {
            let (row, column) = (clue.first.row(), clue.first.column());
            let values = wherever(&|it| {
                (row..row + 2).contains(&it.row()) && (column..column + 2).contains(&it.column())
            });
            clue.digits.iter().all(|digit| {
                let held = values.iter().filter(|&&it| it == digit.get().into()).count();
                held >= clue.digits.iter().filter(|&it| it == digit).count()
            })
        }
    }
}

fn allows(negative: Negative, rules: &[Rule], edge: Edge, [a, b]: [u32; 2]) -> bool {
    let (mut has_dot, mut has_letter, mut ratios) = (false, false, Vec::new());
    for rule in rules {
        match rule {
            Rule::Difference(dot) => has_dot |= dot.edge == edge,
            Rule::Xv(mark) => has_letter |= mark.edge == edge,
            Rule::Ratio(dot) => {
                has_dot |= dot.edge == edge;
                ratios.push(dot.value);
            }
            _ => {}
        }
    }
    match negative {
        Negative::Consecutive => has_dot || a + 1 != b,
        Negative::Ratio if ratios.is_empty() => has_dot || a * 2 != b,
        Negative::Ratio => has_dot || ratios.iter().all(|ratio| a * ratio != b),
        Negative::Xv => has_letter || ![5, 10].contains(&(a + b)),
    }
}

pub(crate) fn diagonal_sum(grid: &Grid, first: Cell, heading: Heading) -> u32 {
    let down = if matches!(heading, Heading::DownLeft | Heading::DownRight) { 1 } else { -1 };
    let right = if matches!(heading, Heading::UpRight | Heading::DownRight) { 1 } else { -1 };
    let is_on_it = |cell: &Cell| {
        let steps = (cell.row() as i32 - first.row() as i32) * down;
        steps >= 0 && steps == (cell.column() as i32 - first.column() as i32) * right
    };
    grid.filled().iter().filter(is_on_it).map(|cell| value(grid, cell)).sum()
}

pub(crate) fn sandwich_sum(grid: &Grid, size: usize, side: Side, index: usize) -> u32 {
    let cell = |at| match side {
        Side::Left | Side::Right => Cell::at(index, at).unwrap(),
        Side::Top | Side::Bottom => Cell::at(at, index).unwrap(),
    };
    let is_filling = |it: &u32| *it != 1 && *it != size as u32;
    let values = (0..size).map(|at| value(grid, cell(at)));
    values.skip_while(is_filling).skip(1).take_while(is_filling).sum()
}

/// The first two solutions when read row by row, by trying each way to fill the houses.
pub(crate) fn first_solutions(rules: &Rules, clues: &Grid) -> Vec<Grid> {
    fn fill(rules: &Rules, grid: &mut Grid, open: &[Cell], found: &mut Vec<Grid>) {
        let Some((&cell, rest)) = open.split_first() else {
            return found.extend(accepts(rules, grid).then_some(*grid));
        };
        let seen = grid.clues().filter(|it| share_a_house(rules.layout(), cell, it.0));
        let seen: Vec<_> = seen.map(|it| it.1).collect();
        for digit in Digit::all().take(rules.size().get()).filter(|it| !seen.contains(it)) {
            if found.len() < 2 {
                grid[cell] = Some(digit);
                fill(rules, grid, rest, found);
            }
        }
        grid[cell] = None;
    }
    let open: Vec<_> = (rules.size().cells() - clues.filled()).iter().collect();
    let mut found = Vec::new();
    fill(rules, &mut clues.clone(), &open, &mut found);
    found
}
