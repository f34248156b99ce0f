//! The work that each genre takes at each level, against a request's limit.
//!
//! `cargo bench -p sudolink-variant --bench genres -- [SEEDS] [GENRE] [LEVELS]`

use cpu_time::ThreadTime;
use sudolink_grid::Level;
use sudolink_variant::Budget;
use sudolink_variant::generator::{Genre, generate};

/// As many as a set holds.
const SET: usize = 24;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let seeds = arguments.first().map_or(480, |it| it.parse().expect("a number of seeds"));
    println!("| Genre | Level | Mean ms | Mean % | Worst % | Worst set % | ns a unit | Clues |");
    for genre in Genre::ALL {
        if arguments.get(1).is_none_or(|it| genre.to_string().contains(it)) {
            let levels = genre.levels().map(Some);
            let is_wanted = |it: &Option<Level>| {
                arguments.get(2).is_none_or(|name| it.is_some_and(|it| name.contains(it.name())))
            };
            [None]
                .into_iter()
                .chain(levels)
                .filter(is_wanted)
                .for_each(|level| measure(genre, level, seeds));
        }
    }
}

fn measure(genre: Genre, level: Option<Level>, seeds: usize) {
    let (start, name) = (ThreadTime::now(), level.map_or("none", Level::name));
    let (mut works, mut clues) = (Vec::new(), 0);
    for seed in 0..seeds {
        let mut budget = Budget::unlimited();
        let sudoku = generate(genre, level, seed.to_string().as_bytes(), &mut budget).unwrap();
        works.push((u64::MAX - budget.left()) as f64);
        clues += sudoku.clue_cells().len();
    }
    let (time, total) = (start.elapsed().as_secs_f64(), works.iter().sum::<f64>());
    let share = |work: f64| 100.0 * work / Budget::REQUEST as f64;
    let worst = |count| works.chunks(count).map(|it| share(it.iter().sum())).fold(0.0, f64::max);
    println!(
        "| {genre} | {name} | {:.3} | {:.2} | {:.1} | {:.0} | {:.2} | {:.1} |",
        1e3 * time / seeds as f64,
        share(total) / seeds as f64,
        worst(1),
        worst(SET),
        1e9 * time / total,
        clues as f64 / seeds as f64,
    );
}
