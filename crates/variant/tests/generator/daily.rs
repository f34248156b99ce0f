use sudolink_variant::OutOfBudget;
use sudolink_variant::generator::{daily_killer, daily_mini};

use crate::*;

/// FNV-1a over the puzzles of the first 28 days of each month, for three years.
fn fingerprint(make: fn(&[u8], &mut Budget) -> Result<Sudoku, OutOfBudget>, most: Level) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for index in 0..3 * 12 * 28 {
        let (year, month, day) = (2027 + index / 336, 1 + index / 28 % 12, 1 + index % 28);
        let seed = format!("daily {year}-{month:02}-{day:02}");
        let sudoku = make(seed.as_bytes(), &mut Budget::new(Budget::REQUEST / 10)).unwrap();
        assert!(sudoku.verdict().is_unique() && sudoku.level().unwrap() <= most, "{seed}");
        for byte in sudoku.packed().unwrap().bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    hash
}

/// These numbers must never change: people have bookmarked the puzzles.
#[test]
fn a_thousand_days_keep_their_puzzles() {
    let found = [fingerprint(daily_mini, Level::Easy), fingerprint(daily_killer, Level::Hard)];
    assert_eq!(found, [15951841528531379625, 4525683517882691973]);
}
