use std::collections::HashSet;

use sudolink_grid::{Cell, CellSet};
use sudolink_variant::rule::{Cage, Thermometer};
use sudolink_variant::{Clause, Edge, Kind, Size};

use crate::*;

fn turned(size: Size, cells: CellSet) -> CellSet {
    let last = size.get() - 1;
    cells.iter().filter_map(|it| Cell::at(last - it.row(), last - it.column())).collect()
}

fn genres(kind: Kind) -> impl Iterator<Item = Genre> {
    Genre::ALL.into_iter().filter(move |it| it.variant() == Some(kind))
}

#[test]
fn a_killers_cages_are_varied_and_symmetric_and_only_an_easy_one_has_clues() {
    for (level, sudoku) in genres(Kind::Killer).flat_map(|it| samples(it, 4)) {
        let (rules, size) = (sudoku.rules(), sudoku.size());
        let cages: Vec<_> = rules.of::<Cage>().map(|it| it.cells).collect();
        let sizes: HashSet<_> = cages.iter().map(|it| it.len()).collect();
        assert!(sizes.len() >= 3 && !sizes.contains(&1));
        assert_eq!(cages.iter().map(|it| it.len()).sum::<usize>(), size.cells().len());
        assert_eq!(rules.cells_of(Clause::Cage), size.cells());
        assert!(!rules.clauses().contains(&Clause::Scattered));
        assert!(cages.iter().all(|&it| cages.contains(&turned(size, it))));
        assert_eq!(sudoku.clue_cells().is_empty(), level != Some(Level::Easy));
    }
}

#[test]
fn a_jigsaws_regions_are_whole_and_compact_and_none_is_a_box() {
    for (_, sudoku) in genres(Kind::Jigsaw).flat_map(|it| samples(it, 4)) {
        let (rules, size) = (sudoku.rules(), sudoku.size());
        assert_eq!(rules.clauses(), [Clause::Regions]);
        for region in rules.layout().regions() {
            let count = |of: fn(Cell) -> usize| region.iter().map(of).collect::<HashSet<_>>().len();
            let (rows, columns) = (count(Cell::row), count(Cell::column));
            assert!(rows.max(columns) <= size.get() / 2 + 1 && rows * columns > size.get());
            assert!(rules.layout().regions().contains(&turned(size, region)));
        }
    }
}

#[test]
fn thermometers_never_cross_or_jump() {
    for (_, sudoku) in genres(Kind::Thermo).flat_map(|it| samples(it, 4)) {
        let lines: Vec<_> = sudoku.rules().of::<Thermometer>().map(|it| &it.0).collect();
        let cells = sudoku.rules().cells_of(Clause::Thermometer);
        assert_eq!(lines.iter().map(|it| it.len()).sum::<usize>(), cells.len());
        assert!(lines.len() >= 4 && lines.iter().all(|it| it.len() >= 3));
        let mut steps = lines.iter().flat_map(|line| line.windows(2));
        assert!(steps.all(|pair| Edge::between(pair[0], pair[1]).is_some()));
        assert_eq!(turned(sudoku.size(), sudoku.clue_cells()), sudoku.clue_cells());
    }
}

#[test]
fn a_4x4_always_has_a_house_with_one_gap() {
    for (_, sudoku) in samples(Genre::ALL[0], 100) {
        let mut open = sudoku.open_cells();
        assert_eq!(open.len(), 8);
        while !open.is_empty() {
            let mut gaps = sudoku.rules().layout().houses().map(|house| house & open);
            open -= gaps.find(|it| it.len() == 1).unwrap();
        }
    }
}
