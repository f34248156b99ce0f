//! Variants' cards, beside sharp drawing the same boards.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sudolink_grid::{Cell, CellSet, Grid};
use sudolink_link::{Link, Look, Token, View};
use sudolink_variant::rule::{Renban, Thermometer, Whispers};
use sudolink_variant::{Layout, Rule, Rules, Size, Sudoku};

use crate::Folders;
use crate::generating::SOLO;
use crate::report::{medians, row, target, time};
use crate::requests::{
    EMPTY, OURS, SHARP_CARDS, WARM_ROUNDS, everyday_puzzles, looks, mean, sharp_of,
};
use crate::runtime::Function;

/// How many lines a puzzle gets, and how many cells each has.
const LINES: usize = 12;
const LINE_CELLS: usize = 4;

pub fn variants(folders: &Folders) -> Result<()> {
    measure(folders, "Killer card", &killers(folders)?)?;
    let puzzles = everyday_puzzles()?;
    let lined = puzzles.iter().filter_map(with_lines).take(SHARP_CARDS).collect::<Vec<_>>();
    measure(folders, &format!("Card with {LINES} lines"), &lined)
}

fn measure(folders: &Folders, which: &str, sudokus: &[Sudoku]) -> Result<()> {
    ensure!(sudokus.len() == SHARP_CARDS, "too few puzzles");
    let mut ours = Function::start(&folders.program(OURS))?;
    let mut empty = Function::start(&folders.program(EMPTY))?;
    let mut boards = Vec::new();
    for (turn, sudoku) in sudokus.iter().enumerate() {
        let path = Link::of(sudoku, Look::default()).route(View::BoardSvg).to_string();
        boards.push(folders.program(&format!("board-{turn}.svg")));
        fs::write(&boards[turn], ours.get(&path)?)?;
    }
    let links =
        looks().into_iter().zip(sudokus.iter().cycle()).map(|(look, it)| Link::of(it, look));
    let cards: Vec<_> = links.map(|link| link.route(View::Card).to_string()).collect();

    let [net, bytes, sharp, sharp_bytes] = medians(WARM_ROUNDS, || {
        let [sharp, sharp_bytes] = sharp_of(boards.clone())?;
        let [card, bytes] = mean(&mut ours, &cards)?;
        Ok([card - mean(&mut empty, &cards)?[0], bytes, sharp, sharp_bytes])
    })?;
    row([
        &format!("{which}: warm, with its proof, net of the empty function"),
        &time(net),
        &format!("sharp {}", time(sharp)),
        &format!("1/{:.0}", sharp / net),
        &target("1/10 or less", net * 10.0 <= sharp),
    ]);
    row([
        "Its PNG, on average",
        &format!("{bytes:.0} B"),
        &format!("sharp {sharp_bytes:.0} B"),
        &format!("{:.2}", bytes / sharp_bytes),
        &target("under 48,000 B", bytes < 48_000.0),
    ]);
    Ok(())
}

/// Full 9x9 killers from Solo, which are the same in every run.
fn killers(folders: &Folders) -> Result<Vec<Sudoku>> {
    let printed = |command: &mut Command| -> Result<String> {
        let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
        ensure!(output.status.success(), "{command:?} failed");
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    };
    let killer = |seed| {
        let id = printed(Command::new(SOLO).args(["--generate", "1", &format!("3x3k#{seed}")]))?;
        let path = printed(Command::new(folders.program("sudolink")).args(["encode", &id]))?;
        Ok(Link::from(path.parse::<Token>()?).sudoku().clone())
    };
    (0..SHARP_CARDS).map(killer).collect()
}

/// A classic puzzle with thermometers, whispers and renban lines that its solution obeys, unless
/// they find no room.
fn with_lines(clues: &Grid) -> Option<Sudoku> {
    let (solution, mut random) = (clues.smallest_solution()?, fastrand::Rng::with_seed(1));
    let (mut rules, mut taken) = (Vec::new(), CellSet::EMPTY);
    for _ in 0..200_000 {
        let mut line = vec![Cell::new(random.usize(..81))?];
        for _ in 1..LINE_CELLS {
            let step = (random.isize(-1..=1), random.isize(-1..=1));
            line.extend(Size::NINE.step(*line.last()?, step));
        }
        let cells: CellSet = line.iter().copied().collect();
        if cells.len() < LINE_CELLS || !(cells & taken).is_empty() {
            continue;
        }
        let rule: Rule = match rules.len() % 3 {
            0 => Thermometer(line).into(),
            1 => Whispers { line, gap: 5 }.into(),
            _ => Renban(line).into(),
        };
        if Rules::new(Layout::CLASSIC, vec![rule.clone()]).ok()?.is_solved_by(&solution) {
            rules.push(rule);
            taken |= cells;
        }
        if rules.len() == LINES {
            return Sudoku::new(Rules::new(Layout::CLASSIC, rules).ok()?, clues).ok();
        }
    }
    None
}
