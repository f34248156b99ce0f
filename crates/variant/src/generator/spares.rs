//! What stands in when the work runs out, so that a request never fails for bad luck.

use sudolink_grid::{Grid, Level, Random};

use super::{Genre, image};
use crate::ladder::Ladder;
use crate::{Budget, OutOfBudget, Sudoku};

/// A level and a packed puzzle on each line. The example `spares` prints it.
const SPARES: &str = include_str!("spares.txt");
/// How often each original is tried. The fewest images that one has are four.
const TURNS: usize = 40;

/// Fills the set up with images. Every spare serves once before any original serves again.
pub(super) fn complete(
    set: &mut Vec<Sudoku>,
    count: usize,
    genre: Genre,
    level: Option<Level>,
    random: &mut Random,
) -> Result<(), OutOfBudget> {
    let lines = SPARES.lines().filter_map(|line| line.strip_prefix(level?.name()));
    let spares = lines.filter_map(|packed| Sudoku::unpack(packed.trim()).ok());
    let mut originals: Vec<_> = spares.filter(|it| Genre::of(it.rules()) == Some(genre)).collect();
    random.shuffle(&mut originals);
    originals.extend_from_slice(set);
    let budget = &mut Budget::new(Budget::LADDER);
    for original in originals.iter().cycle().take(TURNS * originals.len()) {
        let image = image::draw(original, genre, random).filter(|it| !set.contains(it));
        let Some(image) = image else { continue };
        // The ladder breaks ties by the regions' order, so a jigsaw's image may have another level.
        let (ladder, clues) = (Ladder::new(image.rules()), Grid::from_fn(|cell| image.clue(cell)));
        let climb = ladder.climb(&clues, level.unwrap_or(Level::Master), budget)?;
        if climb.is_solved && level.is_none_or(|it| it == climb.level) {
            set.push(image);
        }
        if set.len() == count {
            return Ok(());
        }
    }
    Err(OutOfBudget)
}
