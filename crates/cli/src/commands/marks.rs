//! A player's digits and notes as options give them. Their number of cells tells the grid's size.

use anyhow::{Result, bail};
use sudolink_grid::{Cell, Grid, Notes};
use sudolink_variant::Size;

#[derive(Clone)]
pub(super) struct Marks<T> {
    /// An empty option fits any size.
    size: Option<Size>,
    marks: T,
}

impl<T> Marks<T> {
    /// The marks, or why they are not for a grid of this size.
    pub(super) fn of(&self, size: Size, option: &str) -> Result<&T> {
        match self.size.filter(|&given| given != size) {
            Some(given) => {
                let [given, needed] = [given, size].map(|it| it.cells().len());
                bail!("{option} has {given} cells, where this {size} grid has {needed}")
            }
            None => Ok(&self.marks),
        }
    }
}

pub(super) fn entries(text: &str) -> Result<Marks<Grid>> {
    let Some(size) = small_size(text.len()) else {
        return Ok(Marks { size: Some(Size::NINE), marks: text.parse()? });
    };
    match size.read(text) {
        Some(marks) => Ok(Marks { size: Some(size), marks }),
        None => bail!("a cell of a {size} grid is 1 to {}, or else 0 or .", size.get()),
    }
}

pub(super) fn notes(text: &str) -> Result<Marks<Notes>> {
    if text.is_empty() {
        return Ok(Marks { size: None, marks: Notes::EMPTY });
    }
    let Some(size) = small_size(text.split(',').count()) else {
        return Ok(Marks { size: Some(Size::NINE), marks: text.parse()? });
    };
    let mut runs = text.split(',');
    let run = |cell| if size.cells().contains(cell) { runs.next() } else { Some("") };
    let marks: Notes = Cell::all().filter_map(run).collect::<Vec<_>>().join(",").parse()?;
    if let Some(cell) = Cell::all().find(|&cell| !(marks[cell] - size.digits()).is_empty()) {
        bail!("a note in {cell} is too large for a {size} grid");
    }
    Ok(Marks { size: Some(size), marks })
}

fn small_size(cells: usize) -> Option<Size> {
    Size::new(cells.isqrt()).filter(|&size| size != Size::NINE && size.cells().len() == cells)
}
