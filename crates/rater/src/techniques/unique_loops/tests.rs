//! Type 3 at every length and set size, most of which are too rare to find in puzzles.

use sudolink_grid::{Grid, UnitKind};

use super::*;
use crate::Step;

/// Loops on 1 and 2, each with its rating. Their cells in row 1 are the roof.
const LOOPS: [(&[usize], u8); 4] = [
    (&[11, 14, 24, 21], 45),
    (&[11, 14, 24, 27, 37, 31], 46),
    (&[11, 14, 25, 22, 52, 55, 44, 41], 47),
    (&[11, 14, 25, 27, 37, 32, 52, 55, 44, 41], 50),
];

/// 14 stands for r1c4.
fn cells(names: &[usize]) -> CellSet {
    names.iter().map(|name| Cell::at(name / 10 - 1, name % 10 - 1).unwrap()).collect()
}

fn digits(values: impl IntoIterator<Item = usize>) -> DigitSet {
    values.into_iter().map(|value| slots::digit(value - 1)).collect()
}

fn row() -> CellSet {
    Unit::new(UnitKind::Row, 0).unwrap().cells()
}

/// The step where a loop's roof also has 3 and 4, and some other candidates are gone.
fn step(pattern: CellSet, gone: Effect) -> Step {
    let mut position = Candidates::new(&Grid::EMPTY);
    Effect::remove(digits(1..=2), CellSet::ALL - row() - pattern).apply(&mut position);
    Effect::remove(digits(3..=4), pattern - row()).apply(&mut position);
    Effect::remove(digits(5..=9), pattern).apply(&mut position);
    gone.apply(&mut position);
    let mut search = Search::recording(u64::MAX);
    find(&position, &mut search).unwrap();
    search.take_steps().remove(0)
}

fn effects(step: &Step) -> (CellSet, DigitSet) {
    let eliminations = step.eliminations.iter();
    (eliminations.clone().map(|it| it.cell).collect(), eliminations.map(|it| it.digit).collect())
}

#[test]
fn sets_add_a_tenth_for_each_cell_or_each_but_one() {
    for (pattern, base) in LOOPS.map(|(names, base)| (cells(names), base)) {
        for count in 1..=3 {
            let set = cells(&[17, 18, 19][..count]);
            let rest = row() - pattern - set;

            let naked = digits(3..=3 + count);
            let found = step(pattern, Effect::remove(DigitSet::ALL - naked, set));
            assert_eq!((found.cells, found.rating.tenths()), (pattern, base + count as u8));
            assert_eq!(effects(&found), (rest, naked));

            let hidden = digits([1, 2, 8, 9][..=count].iter().copied());
            let found = step(pattern, Effect::remove(hidden, rest));
            assert_eq!((found.cells, found.rating.tenths()), (pattern, base + count as u8 - 1));
            assert_eq!(effects(&found), (set, DigitSet::ALL - hidden));
        }
    }
}
