//! Readings of the rules that are easy to get wrong.

use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_variant::rule::*;
use sudolink_variant::{Edge, Layout, Rule, Rules, Size, Sudoku};

/// The cell 23 is in row 2 and column 3.
fn cell(name: usize) -> Cell {
    Cell::at(name / 10 - 1, name % 10 - 1).unwrap()
}

fn line<T: FromIterator<Cell>>(names: &[usize]) -> T {
    names.iter().map(|&name| cell(name)).collect()
}

/// Whether a 9x9 grid with these rules and clues has a solution.
fn is_solvable(rules: &[Rule], clues: &[(usize, u8)]) -> bool {
    let mut grid = Grid::EMPTY;
    clues.iter().for_each(|&(name, digit)| grid[cell(name)] = Digit::new(digit));
    let rules = Rules::new(Layout::CLASSIC, rules.to_vec()).unwrap();
    let verdict = Sudoku::new(rules, &grid).unwrap().verdict();
    assert_ne!(verdict.name(), "undecided");
    ["unique", "multiple"].contains(&verdict.name())
}

#[test]
fn arrows() {
    let arrow = |circle: &[usize], lines: &[&[usize]]| {
        [Arrow { circle: line(circle), lines: lines.iter().map(|it| line(it)).collect() }.into()]
    };
    assert!(is_solvable(&arrow(&[11], &[]), &[(11, 1)]));
    assert!(is_solvable(&arrow(&[23], &[&[23, 34, 43]]), &[(23, 4), (34, 2), (43, 2)]));
    let branched = arrow(&[11], &[&[11, 12, 13], &[11, 21, 31]]);
    assert!(is_solvable(&branched, &[(11, 5)]));
    assert!(!is_solvable(&branched, &[(11, 4)]));
    let pill = arrow(&[11, 21], &[&[21, 22, 23]]);
    assert!(is_solvable(&pill, &[(11, 1), (21, 7)]));
    assert!(!is_solvable(&pill, &[(11, 2)]));
    assert!(!is_solvable(&arrow(&[11], &[&[11, 12, 11]]), &[]));
}

#[test]
fn either_dot_lifts_the_negative_rules_of_dots_but_not_that_of_xv() {
    let edge = Edge::between(cell(11), cell(12)).unwrap();
    let (white, black) = (Difference { edge, value: 1 }, Ratio { edge, value: 2 });
    let clues = [(11, 1), (12, 2)];
    assert!(!is_solvable(&[Negative::Consecutive.into()], &clues));
    assert!(is_solvable(&[Negative::Consecutive.into(), black.into()], &clues));
    assert!(!is_solvable(&[Negative::Ratio.into()], &clues));
    assert!(is_solvable(&[Negative::Ratio.into(), white.into()], &clues));
    assert!(!is_solvable(&[Negative::Xv.into(), white.into()], &[(11, 2), (12, 3)]));
}

#[test]
fn the_negative_rule_bans_the_ratios_that_are_shown() {
    let triple = Ratio { edge: Edge::between(cell(98), cell(99)).unwrap(), value: 3 };
    let rules = [Negative::Ratio.into(), triple.into()];
    assert!(is_solvable(&rules, &[(11, 2), (12, 4)]));
    assert!(!is_solvable(&rules, &[(11, 2), (12, 6)]));
}

#[test]
fn a_sandwich_of_nothing_is_a_clue() {
    let rules = [Sandwich { side: Side::Left, index: 0, sum: 0 }.into()];
    assert!(is_solvable(&rules, &[(11, 9), (12, 1)]));
    assert!(!is_solvable(&rules, &[(11, 9), (13, 1)]));
}

#[test]
fn lines_that_come_back() {
    let ring: Vec<_> = line(&[11, 12, 22, 11]);
    assert!(is_solvable(&[Renban(ring.clone()).into()], &[(11, 1), (12, 3)]));
    assert!(!is_solvable(&[Renban(ring.clone()).into()], &[(11, 1), (12, 4)]));
    assert!(!is_solvable(&[Between(ring.clone()).into()], &[]));
    assert!(!is_solvable(&[Palindrome(ring).into()], &[]));
    let twice = [RegionSum(line(&[23, 34, 33, 32])).into()];
    assert!(is_solvable(&twice, &[(23, 5), (34, 5)]));
    assert!(!is_solvable(&twice, &[(23, 4), (34, 5)]));
}

#[test]
fn lines_that_say_nothing() {
    assert!(is_solvable(&[Between(line(&[11, 12])).into()], &[(11, 1), (12, 2)]));
    assert!(is_solvable(&[RegionSum(line(&[11, 12, 13])).into()], &[(11, 1), (12, 9)]));
}

#[test]
fn a_quadruple_counts_repeats() {
    let fives =
        |first| [Quadruple { first: cell(first), digits: vec![Digit::new(5).unwrap(); 2] }.into()];
    assert!(is_solvable(&fives(13), &[]));
    assert!(!is_solvable(&fives(11), &[]));
}

#[test]
fn a_disjoint_group_with_more_cells_than_digits_has_no_solution() {
    let regions: Vec<_> = Cell::all().step_by(8).map(CellSet::from).collect();
    let rules = Rules::new(Layout::new(Size::NINE, &regions).unwrap(), vec![DisjointGroups.into()]);
    assert_eq!(Sudoku::new(rules.unwrap(), &Grid::EMPTY).unwrap().verdict().name(), "none");
}
