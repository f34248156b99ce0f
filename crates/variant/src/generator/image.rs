//! Mirror images of a generated puzzle.

use sudolink_grid::{Cell, CellSet, Digit, Grid, Random};

use super::Genre;
use crate::rule::{Cage, Dot, Thermometer};
use crate::{Edge, Kind, Layout, Rule, Rules, Size, Sudoku};

/// The puzzle turned or reflected, with its digits renamed as far as its rule allows.
pub(super) fn draw(sudoku: &Sudoku, genre: Genre, random: &mut Random) -> Option<Sudoku> {
    let (size, rows) = (genre.size(), genre.size().get());
    let [flips, mirrors, transposes, reverses] = [(); 4].map(|()| random.below(2) == 0);
    let transposes = transposes && (size == Size::NINE || genre.variant() == Some(Kind::Jigsaw));
    let moved = |cell: Cell| {
        let row = if flips { rows - 1 - cell.row() } else { cell.row() };
        let column = if mirrors { rows - 1 - cell.column() } else { cell.column() };
        if transposes { Cell::at(column, row) } else { Cell::at(row, column) }.unwrap_or(cell)
    };
    let all_moved = |cells: CellSet| cells.iter().map(moved).collect::<CellSet>();
    let edge = |edge: Edge| Edge::between(moved(edge.cells()[0]), moved(edge.cells()[1]));

    let mut digits: Vec<Digit> = size.digits().iter().collect();
    match genre.variant() {
        Some(Kind::Killer | Kind::Thermo) if reverses => digits.reverse(),
        Some(Kind::Killer | Kind::Thermo | Kind::Kropki) => {}
        _ => random.shuffle(&mut digits),
    }
    let (mut clues, mut rules) = (Grid::EMPTY, Vec::new());
    for cell in sudoku.clue_cells().iter() {
        clues[moved(cell)] = Some(digits[sudoku.clue(cell)?.index()]);
    }
    for rule in sudoku.rules().list() {
        rules.push(match rule {
            &Rule::Cage(Cage { cells, sum }) => {
                let reversed = (cells.len() * (rows + 1)) as u32 - sum?;
                Cage { cells: all_moved(cells), sum: if reverses { Some(reversed) } else { sum } }
                    .into()
            }
            Rule::Thermometer(Thermometer(line)) => {
                let mut line: Vec<_> = line.iter().copied().map(moved).collect();
                if reverses {
                    line.reverse();
                }
                Thermometer(line).into()
            }
            Rule::Difference(dot) => Rule::Difference(Dot { edge: edge(dot.edge)?, ..*dot }),
            Rule::Ratio(dot) => Rule::Ratio(Dot { edge: edge(dot.edge)?, ..*dot }),
            _ => rule.clone(),
        });
    }
    let regions: Vec<_> = sudoku.rules().layout().regions().into_iter().map(all_moved).collect();
    Sudoku::new(Rules::new(Layout::new(size, &regions).ok()?, rules).ok()?, &clues).ok()
}
