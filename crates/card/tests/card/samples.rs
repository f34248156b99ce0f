//! Variants to draw. Their verdicts are given and not found, so their rules need not agree.

use sudolink_grid::{Cell, CellSet, Digit, Notes};
use sudolink_variant::rule::*;
use sudolink_variant::{Edge, Layout, Rule, Rules, Size, Sudoku};

use crate::*;

/// Cells such as `"11 12"`, by row and column.
pub(crate) fn cells<T: FromIterator<Cell>>(text: &str) -> T {
    let line = |digit: u8| usize::from(digit - b'1');
    let cell = |it: &str| Cell::at(line(it.as_bytes()[0]), line(it.as_bytes()[1])).unwrap();
    text.split(' ').map(cell).collect()
}

fn cell(text: &str) -> Cell {
    cells::<Vec<_>>(text)[0]
}

fn edge(a: &str, b: &str) -> Edge {
    Edge::between(cell(a), cell(b)).unwrap()
}

/// A digit in each of these cells.
pub(crate) fn digits(rows: usize, cells: CellSet) -> Grid {
    let digit =
        |cell: Cell| Digit::all().nth((cell.column() + 3 * cell.row() + cell.row() / 3) % rows);
    Grid::from_fn(|cell| digit(cell).filter(|_| cells.contains(cell)))
}

pub(crate) fn sudoku(rows: usize, rules: Vec<Rule>, clues: &str) -> Option<Sudoku> {
    let rules = Rules::new(Layout::boxes(Size::new(rows)?), rules).ok()?;
    Sudoku::new(rules, &digits(rows, cells(clues))).ok()
}

/// Cages of up to three cells cover the grid.
pub(crate) fn killer(rows: usize) -> Sudoku {
    let (size, mut random) = (Size::new(rows).unwrap(), fastrand::Rng::with_seed(1));
    let (mut left, mut cages) = (size.cells(), Vec::new());
    while let Some(mut last) = left.first() {
        let mut cells = CellSet::from(last);
        for _ in 0..2 {
            let next = size.step(last, if random.bool() { (0, 1) } else { (1, 0) });
            last = next.filter(|&it| left.contains(it)).unwrap_or(last);
            cells |= last.into();
        }
        left -= cells;
        let (count, least) = (cells.len() as u32, (1..=cells.len() as u32).sum::<u32>());
        let sum = Some(least + random.u32(0..=count * (rows as u32 - count)));
        cages.push(Cage { cells, sum }.into());
    }
    sudoku(rows, cages, "22 34").unwrap()
}

/// Has every shape and every paint, and clues outside the grid.
pub(crate) fn medley() -> Sudoku {
    let rules = vec![
        Thermometer(cells("11 12 23 24")).into(),
        Arrow { circle: cells("31"), lines: vec![cells("31 42 43")] }.into(),
        Arrow { circle: cells("15 16"), lines: vec![cells("16 27 28 19")] }.into(),
        Whispers { line: cells("51 62 53 64"), gap: 5 }.into(),
        Renban(cells("35 46 47 38")).into(),
        Palindrome(cells("71 82 83 74")).into(),
        RegionSum(cells("55 56 67 68 59")).into(),
        Between(cells("91 92 93 94")).into(),
        Diagonal::Falling.into(),
        Cage { cells: cells("77 78 88"), sum: Some(20) }.into(),
        ExtraRegion(cells("85 86 95 96")).into(),
        Difference { edge: edge("21", "22"), value: 1 }.into(),
        Ratio { edge: edge("39", "49"), value: 3 }.into(),
        Xv { edge: edge("98", "99"), is_x: true }.into(),
        Parity { cell: cell("79"), is_odd: false }.into(),
        Quadruple { first: cell("65"), digits: Digit::all().take(4).collect() }.into(),
        Sandwich { side: Side::Top, index: 2, sum: 0 }.into(),
        Sandwich { side: Side::Left, index: 4, sum: 30 }.into(),
        LittleKiller { first: cell("17"), heading: Heading::DownRight, sum: 10 }.into(),
    ];
    sudoku(9, rules, "11 23 42 46 62 67 82 55 79 86 88").unwrap()
}

/// As many lines as a link can hold, each of which jumps all over the grid.
pub(crate) fn scribble(rows: usize, rule: fn(usize, Vec<Cell>) -> Rule) -> Sudoku {
    let (size, mut random) = (Size::new(rows).unwrap(), fastrand::Rng::with_seed(2));
    let (mut rules, mut last) = (Vec::new(), None);
    loop {
        let mut line: Vec<_> = size.cells().iter().collect();
        random.shuffle(&mut line);
        line.truncate(rows);
        rules.push(rule(rules.len(), line));
        match sudoku(rows, rules.clone(), "11") {
            None => return last.unwrap(),
            sudoku => last = sudoku,
        }
    }
}

/// With every note in every open cell.
pub(crate) fn noted(link: &Link) -> Link {
    link.with_notes(&Notes::from_fn(|_| link.sudoku().size().digits()))
}
