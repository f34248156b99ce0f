//! Regions and cages as choices. No group has more cells than the grid has rows.

use sudolink_grid::{Cell, CellSet};

use super::{Reader, UnpackError, Writer};
use crate::edge::is_connected;
use crate::{Edge, Size};

/// The first form that can hold the groups is the shortest.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// For connected groups that do not overlap.
    Walls,
    /// For any that do not overlap.
    Owners,
    List,
}

const FORMS: [Form; 3] = [Form::Walls, Form::Owners, Form::List];

/// Which group a cell is in, by the groups of the cells before it.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    New,
    /// One that does not touch it. Its index follows.
    Far,
    Near(usize),
}

impl Writer {
    /// The groups must be in the order of their first cells.
    pub(crate) fn groups(&mut self, groups: &[CellSet]) {
        let covered = groups.iter().fold(CellSet::EMPTY, |all, &group| all | group);
        let form = match groups.iter().map(|group| group.len()).sum::<usize>() == covered.len() {
            true if groups.iter().all(|&group| is_connected(group)) => Form::Walls,
            true => Form::Owners,
            false => Form::List,
        };
        self.one_of(form, FORMS.into_iter());
        if form == Form::List {
            return self.list(groups.iter().copied(), Self::cells);
        }
        self.flag(covered != self.size.cells());
        if covered != self.size.cells() {
            self.cells(covered);
        }
        let index = |cell| groups.iter().take_while(|group| !group.contains(cell)).count();
        if form == Form::Walls {
            join(self.size, covered, |edge| {
                let [a, b] = edge.cells().map(index);
                self.flag(a == b);
                a == b
            });
            return;
        }
        let mut so_far = Vec::new();
        for cell in covered.iter() {
            let (own, owners) = (index(cell), owners(&so_far, cell));
            let near = Some(Owner::Near(own)).filter(|it| owners.contains(it));
            let owner = near.unwrap_or(if own == so_far.len() { Owner::New } else { Owner::Far });
            self.one_of(owner, owners.into_iter());
            if owner == Owner::Far {
                self.choice(own, so_far.len());
            }
            add(&mut so_far, own, cell);
        }
    }
}

impl Reader {
    pub(crate) fn groups(&mut self) -> Result<Vec<CellSet>, UnpackError> {
        let form = self.one_of(FORMS.into_iter())?;
        if form == Form::List {
            return self.list(|reader| Ok(reader.cells()));
        }
        let covered = if self.flag() { self.cells() } else { self.size.cells() };
        if form == Form::Walls {
            return Ok(join(self.size, covered, |_| self.flag()));
        }
        let mut groups = Vec::new();
        for cell in covered.iter() {
            let index = match self.one_of(owners(&groups, cell).into_iter())? {
                Owner::New => groups.len(),
                Owner::Far => self.one_of(0..groups.len())?,
                Owner::Near(index) => index,
            };
            add(&mut groups, index, cell);
        }
        Ok(groups)
    }
}

fn owners(groups: &[CellSet], cell: Cell) -> Vec<Owner> {
    let touches = |other: Cell| {
        other.row().abs_diff(cell.row()).max(other.column().abs_diff(cell.column())) == 1
    };
    let near = (0..groups.len()).filter(|&index| groups[index].iter().any(touches));
    [Owner::New, Owner::Far].into_iter().chain(near.map(Owner::Near)).collect()
}

fn add(groups: &mut Vec<CellSet>, index: usize, cell: Cell) {
    groups.resize(groups.len().max(index + 1), CellSet::EMPTY);
    groups[index].insert(cell);
}

/// Joins cells across the open edges. It does not ask about an edge whose two groups are already
/// one, already have a wall between them, or would be too large together.
fn join(size: Size, cells: CellSet, mut is_open: impl FnMut(Edge) -> bool) -> Vec<CellSet> {
    // For each cell, its group so far and the cells beyond that group's walls.
    let mut known = [(CellSet::EMPTY, CellSet::EMPTY); 81];
    cells.iter().for_each(|cell| known[cell.index()].0 = cell.into());
    for edge in Edge::all(size).filter(|edge| (edge.cell_set() - cells).is_empty()) {
        let [(a, beyond_a), (b, beyond_b)] = edge.cells().map(|cell| known[cell.index()]);
        if a == b || !(beyond_a & b).is_empty() || (a | b).len() > size.get() {
            continue;
        }
        let changes = match is_open(edge) {
            true => [(a | b, beyond_a | beyond_b), Default::default()],
            false => [(a, beyond_a | b), (b, beyond_b | a)],
        };
        for (group, beyond) in changes {
            group.iter().for_each(|cell| known[cell.index()] = (group, beyond));
        }
    }
    let groups = cells.iter().map(|cell| (cell, known[cell.index()].0));
    groups.filter(|(cell, group)| group.first() == Some(*cell)).map(|(_, group)| group).collect()
}
