//! The Lambda function, beside sharp and an empty function.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use sudolink_grid::{Grid, Notes};
use sudolink_link::{Font, Language, Link, Look, Theme, View};
use sudolink_solver_peers::read_grids;

use crate::report::{medians, race, row, target, time};
use crate::runtime::Function;
use crate::{Folders, PEERS};

pub const OURS: &str = "sudolink-lambda";
pub const EMPTY: &str = "empty-function";
pub const WARM_ROUNDS: usize = 7;
pub const COLD_ROUNDS: usize = 41;
/// Every look gets a few cold starts, and those that seem slowest then get the full rounds.
const SCREENING_ROUNDS: usize = 3;
const SUSPECTS: usize = 5;
/// How many puzzles sharp draws in a round, which takes it as long as all of them take the others.
pub const SHARP_CARDS: usize = 60;
/// How many puzzles give the mean size in one language and font.
const SIZED_CARDS: usize = 200;
/// How many puzzles are taken from each of the hardest collections.
const HARDEST: usize = 10;

pub fn warm(folders: &Folders) -> Result<()> {
    let puzzles = everyday_puzzles()?;
    let paths = |look: &dyn Fn(usize) -> Look, view| -> Vec<String> {
        puzzles.iter().enumerate().map(|(turn, grid)| path(grid, look(turn), view)).collect()
    };
    let looks = looks();
    let [cards, pages] =
        [View::Card, View::Page].map(|view| paths(&|turn| looks[turn % looks.len()], view));
    let mut ours = Function::start(&folders.program(OURS))?;
    let mut empty = Function::start(&folders.program(EMPTY))?;
    let [card, page, nothing, sharp, sharp_bytes] = medians(WARM_ROUNDS, || {
        let [sharp, sharp_bytes] = sharp(&puzzles[..SHARP_CARDS])?;
        let [card, page] = [mean(&mut ours, &cards)?[0], mean(&mut ours, &pages)?[0]];
        Ok([card, page, mean(&mut empty, &pages)?[0], sharp, sharp_bytes])
    })?;

    let net = card - nothing;
    race("Warm card request", card, ("empty function", nothing), None);
    row([
        "The same, net of the empty function",
        &time(net),
        &format!("sharp {}", time(sharp)),
        &format!("1/{:.0}", sharp / net),
        &target("1/25 or less", net * 25.0 <= sharp),
    ]);

    let mut largest = (0.0, String::new());
    for &look in looks.iter().filter(|look| look.theme == Theme::default()) {
        let bytes = mean(&mut ours, &paths(&|_| look, View::Card)[..SIZED_CARDS])?[1];
        if bytes > largest.0 {
            largest = (bytes, format!("in the costliest look ({}, {})", look.language, look.font));
        }
    }
    for (bytes, which) in [(mean(&mut ours, &cards)?[1], "on average".to_owned()), largest] {
        row([
            &format!("Its PNG, {which}"),
            &format!("{bytes:.0} B"),
            &format!("sharp {sharp_bytes:.0} B"),
            &format!("{:.2}", bytes / sharp_bytes),
            &target("22,000 B or less", bytes <= 22_000.0),
        ]);
    }
    row(["Warm page request", &time(page), "", "", ""]);
    Ok(())
}

pub fn cold(folders: &Folders) -> Result<()> {
    let mut screened = Vec::new();
    for (grid, look) in everyday_puzzles()?.into_iter().zip(looks()) {
        let [ratio, ..] =
            cold_starts(folders, SCREENING_ROUNDS, &[], &path(&grid, look, View::Card))?;
        screened.push((ratio, grid, look));
    }
    screened.sort_by(|a, b| b.0.total_cmp(&a.0));
    let start = |program, rank: usize, view| {
        let (_, grid, look) = &screened[rank];
        cold_start(folders, program, &[], &path(grid, *look, view))
    };

    // All take turns in the same rounds, since the machine drifts by more than the looks differ.
    let middle = screened.len() / 2;
    let [empty, empty_wall, card, card_wall, page, suspects @ ..] = medians(COLD_ROUNDS, || {
        let mut times = [0.0; 5 + SUSPECTS];
        times[..2].copy_from_slice(&start(EMPTY, middle, View::Card)?);
        times[2..4].copy_from_slice(&start(OURS, middle, View::Card)?);
        times[4] = start(OURS, middle, View::Page)?[0];
        for (rank, time) in times[5..].iter_mut().enumerate() {
            *time = start(OURS, rank, View::Card)?[0];
        }
        Ok(times)
    })?;
    let slowest = suspects.into_iter().fold(card, f64::max);

    let show = |which: &str, ours, peer, most| {
        race(&format!("Exec to first {which}"), ours, ("empty function", peer), most);
    };
    show("card, median look", card, empty, Some(2.0));
    show(&format!("card, slowest of {} looks", screened.len()), slowest, empty, Some(2.0));
    show("card, median look, by the wall clock", card_wall, empty_wall, None);
    show("page, median look", page, empty, None);
    Ok(())
}

/// The time from `exec` to the first answer: of the CPU, and by the wall clock.
fn cold_start(
    folders: &Folders,
    program: &str,
    variables: &[(&str, String)],
    path: &str,
) -> Result<[f64; 2]> {
    let started = Instant::now();
    let mut function = Function::start_with(&folders.program(program), variables)?;
    function.get(path)?;
    Ok([function.cpu_time()?, started.elapsed()].map(|time| time.as_secs_f64()))
}

/// The medians of a cold start's CPU time: ours over the empty function's, and those two times.
pub fn cold_starts(
    folders: &Folders,
    rounds: usize,
    variables: &[(&str, String)],
    path: &str,
) -> Result<[f64; 3]> {
    medians(rounds, || {
        let [ours, _] = cold_start(folders, OURS, variables, path)?;
        let [empty, _] = cold_start(folders, EMPTY, variables, path)?;
        Ok([ours / empty, ours, empty])
    })
}

pub fn heavy(folders: &Folders) -> Result<()> {
    let everyday = &everyday_puzzles()?[..HARDEST];
    let mut hardest = Vec::new();
    for name in ["hardest1106", "hardest11plus"] {
        hardest.extend(read_grids(&folders.collection(name))?.into_iter().take(HARDEST));
    }
    type PathOf = fn(&Grid) -> String;
    let routes: [(&str, &[Grid], PathOf, u64); 8] = [
        ("card", everyday, |it| plain(it, View::Card), 32),
        ("`/board.png`", everyday, |it| plain(it, View::BoardPng), 32),
        ("`/steps`", everyday, |it| plain(it, View::Steps(1)), 32),
        ("hardest puzzles' page", &hardest, |it| plain(it, View::Page), 64),
        ("hardest puzzles' card", &hardest, |it| plain(it, View::Card), 64),
        ("hardest puzzles' `/steps`", &hardest, |it| plain(it, View::Steps(1)), 64),
        (
            "hardest puzzles' `/at/…/steps`",
            &hardest,
            |it| just_begun(it).route(View::Steps(1)).to_string(),
            64,
        ),
        (
            "hardest puzzles' `/at/…/hint.json`",
            &hardest,
            |it| {
                Link::new(it, Look::default())
                    .with_entries(&Grid::EMPTY)
                    .route(View::Hint)
                    .to_string()
            },
            64,
        ),
    ];
    for (name, grids, path, most) in routes {
        let (mut memory, mut slowest) = (0, 0.0);
        for grid in grids {
            let mut function = Function::start(&folders.program(OURS))?;
            slowest = mean(&mut function, &[path(grid)])?[0].max(slowest);
            memory = function.peak_memory()?.max(memory);
        }
        row([
            &format!("Peak memory and longest request: {name}"),
            &format!("{:.1} MB, {}", memory as f64 / 1e6, time(slowest)),
            "",
            "",
            &target(
                &format!("{most} MB and 350 ms or less"),
                memory <= most * 1_000_000 && slowest <= 0.35,
            ),
        ]);
    }
    Ok(())
}

fn plain(grid: &Grid, view: View) -> String {
    path(grid, Look::default(), view)
}

/// A position with one wrong candidate gone. Its path is as hard as the puzzle's, and is a second one.
fn just_begun(grid: &Grid) -> Link {
    let (all, solution) = (Notes::plain(grid), grid.smallest_solution().unwrap_or(*grid));
    let chosen = all.noted().iter().max_by_key(|&cell| all[cell].len());
    let notes = Notes::from_fn(|cell| {
        let wrong = all[cell].iter().find(|&it| Some(cell) == chosen && Some(it) != solution[cell]);
        all[cell].iter().filter(|&it| Some(it) != wrong).collect()
    });
    Link::new(grid, Look::default()).with_notes(&notes)
}

/// The tests' puzzles that are rated 4.4 or less.
pub fn everyday_puzzles() -> Result<Vec<Grid>> {
    let mut puzzles = Vec::new();
    for line in fs::read_to_string(format!("{PEERS}/../data/ratings.tsv"))?.lines() {
        let (grid, rating) = line.split_once('\t').context("a puzzle with no rating")?;
        if rating.parse::<f64>()? <= 4.4 {
            puzzles.push(grid.parse()?);
        }
    }
    Ok(puzzles)
}

pub fn looks() -> Vec<Look> {
    let mut looks = Vec::new();
    for &theme in Theme::ALL {
        for &font in Font::ALL {
            looks.extend(Language::ALL.iter().map(|&language| Look { language, theme, font }));
        }
    }
    looks
}

fn path(grid: &Grid, look: Look, view: View) -> String {
    Link::new(grid, look).route(view).to_string()
}

/// The mean CPU seconds of a request, and the mean bytes of its answer.
pub fn mean(function: &mut Function, paths: &[String]) -> Result<[f64; 2]> {
    let before = function.cpu_time()?;
    let bytes = paths.iter().map(|path| Ok(function.get(path)?.len())).sum::<Result<usize>>()?;
    let seconds = (function.cpu_time()? - before).as_secs_f64();
    Ok([seconds, bytes as f64].map(|sum| sum / paths.len() as f64))
}

/// [`mean`] for sharp's drawing of the reference card.
pub fn sharp(puzzles: &[Grid]) -> Result<[f64; 2]> {
    sharp_of(puzzles.iter().map(Grid::to_string))
}

/// The same for grids, or for files that hold a board.
pub fn sharp_of(boards: impl IntoIterator<Item = String>) -> Result<[f64; 2]> {
    let output = Command::new("node")
        .arg(format!("{PEERS}/sharp/draw.js"))
        .args(boards)
        .env("FONTCONFIG_FILE", format!("{PEERS}/sharp/fonts.conf"))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start node")?;
    ensure!(output.status.success(), "sharp failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}
