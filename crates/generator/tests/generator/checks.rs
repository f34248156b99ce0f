//! Checks that share no code with the generator.

use sudolink_generator::Symmetry;
use sudolink_grid::{Cell, CellSet, Puzzle, Verdict};
use sudolink_rater::{Assessment, Effort, rate};

type Move = fn(usize, usize) -> (usize, usize);

/// The moves from which all of a symmetry's others follow.
fn moves(symmetry: Symmetry) -> Vec<Move> {
    let [quarter, half, mirror, flip, diagonal, anti]: [Move; 6] = [
        |row, column| (column, 8 - row),
        |row, column| (8 - row, 8 - column),
        |row, column| (row, 8 - column),
        |row, column| (8 - row, column),
        |row, column| (column, row),
        |row, column| (8 - column, 8 - row),
    ];
    match symmetry.name() {
        "none" => vec![],
        "half-turn" => vec![half],
        "quarter-turn" => vec![quarter],
        "mirror" => vec![mirror],
        "flip" => vec![flip],
        "both-mirrors" => vec![mirror, flip],
        "diagonal" => vec![diagonal],
        "anti-diagonal" => vec![anti],
        "both-diagonals" => vec![diagonal, anti],
        "full" => vec![quarter, mirror],
        other => panic!("no check for {other}"),
    }
}

fn orbit(symmetry: Symmetry, cell: Cell) -> CellSet {
    let (mut orbit, mut open) = (CellSet::EMPTY, vec![cell]);
    while let Some(cell) = open.pop() {
        orbit.insert(cell);
        let images = moves(symmetry).into_iter().map(|it| it(cell.row(), cell.column()));
        let images = images.map(|(row, column)| Cell::at(row, column).unwrap());
        open.extend(images.filter(|&image| !orbit.contains(image)));
    }
    orbit
}

pub(crate) fn assert_proper_and_symmetric(puzzle: &Puzzle, symmetry: Symmetry) {
    let clues = puzzle.clues();
    assert_eq!(clues.verdict(), Verdict::Unique(*puzzle));
    for (cell, _) in clues.clues() {
        assert!((orbit(symmetry, cell) - clues.filled()).is_empty(), "{clues} {symmetry:?}");
    }
}

pub(crate) fn assert_no_clue_to_spare(puzzle: &Puzzle, symmetry: Symmetry) {
    for (cell, _) in puzzle.clues().clues() {
        let mut fewer = *puzzle.clues();
        orbit(symmetry, cell).iter().for_each(|cell| fewer[cell] = None);
        assert_eq!(fewer.verdict().name(), "multiple", "{} {cell}", puzzle.clues());
    }
}

pub(crate) fn exact(puzzle: &Puzzle) -> Assessment {
    rate(puzzle, Effort::Unlimited).unwrap()
}
