//! The working of the rule of 45.

use sudolink_assets::locale::fill;
use sudolink_grid::CellSet;
use sudolink_variant::ladder::{Balance, Step};
use sudolink_variant::rule::Cage;

use super::writer::{Writer, equation};

/// The sums of more cages than this are not listed.
const MOST_SUMS: usize = 9;

impl Writer<'_> {
    /// The totals, the cells that make the difference, and their equation with the known digits in it.
    pub(super) fn balance(self, balance: &Balance, step: &Step) -> String {
        let (count, each) = (step.houses.len() as i32, self.rules.size().total() as i32);
        let total = if count > 1 {
            format!("{count}\u{a0}×\u{a0}{each} = {}", count * each)
        } else {
            each.to_string()
        };
        let inside = self.rules.of::<Cage>().filter(|cage| (cage.cells - balance.cover).is_empty());
        let sums: Vec<_> = inside.filter_map(|cage| cage.sum).collect();
        // Of cages that overlap, only some were counted.
        let is_listed = (2..=MOST_SUMS).contains(&sums.len())
            && sums.iter().sum::<u32>() == balance.caged as u32;
        let sums: Vec<_> = sums.iter().map(u32::to_string).collect();
        let caged = [
            if is_listed { sums.join(" + ") + " = " } else { String::new() },
            balance.caged.to_string(),
        ]
        .concat();
        let factor = |cell| (cell, if balance.area.contains(cell) { 1 } else { -1 });
        let terms: Vec<_> = step.cells.iter().map(factor).collect();
        let (more, less) = ((count * each).max(balance.caged), (count * each).min(balance.caged));
        let equation = match terms[..] {
            [(cell, _)] => format!("{cell} = {more}\u{a0}−\u{a0}{less}"),
            _ => equation(&terms, count * each - balance.caged, &step.grid),
        };
        let about = |template, cells: CellSet| match cells.is_empty() {
            true => String::new(),
            false => fill(template, &[("cells", &self.cells(cells))]),
        };
        self.joined(&[
            &fill(
                self.text.balance,
                &[("unit", &self.area(&step.houses)), ("total", &total), ("caged", &caged)],
            ),
            &about(self.text.innies, balance.innies()),
            &about(self.text.outies, balance.outies()),
            &fill(self.text.hence, &[("equation", &equation)]),
        ])
    }
}
