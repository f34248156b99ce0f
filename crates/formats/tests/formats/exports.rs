//! What is written of a variant reads back as the same sudoku.

use std::collections::HashSet;

use fastrand::Rng;
use serde_json::Value;
use sudolink_formats::OtherSite;
use sudolink_grid::{Cell, CellSet, Digit, Grid};
use sudolink_link::Caption;
use sudolink_variant::rule::*;
use sudolink_variant::{Edge, Kind};

use crate::*;

/// It need not make sense.
fn any_rule(random: &mut Rng, size: Size) -> Rule {
    let cells: Vec<Cell> = size.cells().iter().collect();
    let line: Vec<_> = (0..random.usize(2..5)).map(|_| *random.choice(&cells).unwrap()).collect();
    let (first, group) = (line[0], line.iter().copied().collect());
    let edge = random.choice(Edge::all(size).collect::<Vec<_>>()).unwrap();
    let (value, sum, flag, quarter) =
        (random.u32(1..9), random.u32(0..20), random.bool(), random.usize(..4));
    let pill = size.step(first, (0, 1)).filter(|_| flag).into_iter().chain([first]).collect();
    let side = [Side::Top, Side::Left, Side::Right, Side::Bottom][quarter];
    match random.usize(..20) {
        0 => if flag { Diagonal::Rising } else { Diagonal::Falling }.into(),
        1 => ExtraRegion(group).into(),
        2 => DisjointGroups.into(),
        3 => Cage { cells: group, sum: flag.then_some(sum) }.into(),
        4 => Thermometer(line).into(),
        5 => Arrow { circle: pill, lines: vec![line; quarter.min(1)] }.into(),
        6 => Difference { edge, value }.into(),
        7 => Ratio { edge, value }.into(),
        8 => Xv { edge, is_x: flag }.into(),
        9 => [Negative::Consecutive, Negative::Ratio, Negative::Xv][quarter % 3].into(),
        10 => if flag { Chess::Knight } else { Chess::King }.into(),
        11 => Parity { cell: first, is_odd: flag }.into(),
        12 => Whispers { line, gap: value }.into(),
        13 => Renban(line).into(),
        14 => Palindrome(line).into(),
        15 => LittleKiller { first, heading: Heading::ALL[quarter], sum }.into(),
        16 => Sandwich { side, index: first.row(), sum }.into(),
        17 => RegionSum(line).into(),
        18 => Between(line).into(),
        _ => {
            Quadruple { first, digits: vec![Digit::new(value as u8).unwrap(); 1 + quarter] }.into()
        }
    }
}

fn any_sudoku(random: &mut Rng) -> Sudoku {
    let size = size(random.usize(4..=9));
    let mut cells: Vec<_> = size.cells().iter().collect();
    random.shuffle(&mut cells);
    let regions = cells.chunks(size.get()).map(|it| it.iter().copied().collect::<CellSet>());
    let regions: Vec<_> = regions.take(random.usize(..12)).collect();
    let layout =
        if random.bool() { Layout::boxes(size) } else { Layout::new(size, &regions).unwrap() };
    let mut rules = vec![Diagonal::Rising.into()];
    for _ in 0..random.usize(..20) {
        rules.push(any_rule(random, size));
        if Rules::new(layout, rules.clone()).is_err() {
            rules.pop();
        }
    }
    let clue = |cell| {
        Digit::new(random.u8(..30))
            .filter(|&it| size.digits().contains(it) && cells.contains(&cell))
    };
    Sudoku::new(Rules::new(layout, rules).unwrap(), &Grid::from_fn(clue)).unwrap()
}

#[test]
fn sudokupad_holds_any_rules_and_has_a_twin_for_each_line_that_it_would_not_draw() {
    let (mut random, mut kinds) = (Rng::with_seed(31), HashSet::new());
    for _ in 0..600 {
        let link = Link::of(&any_sudoku(&mut random), Look::default());
        let link = link.with_caption(Caption::new("\"Kö\" 🙂", "Ann").unwrap());
        let url = OtherSite::SudokuPad.url(&link).unwrap();
        let entry = sudolink_formats::read(url.as_bytes(), None).next().unwrap();
        assert_eq!(entry.map(|it| it.link()), Ok(link.clone()), "{url}");

        let payload = url.split_once("fpuz").unwrap().1.replace("%2B", "+").replace("%2F", "/");
        let text = String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap();
        let puzzle: Value = serde_json::from_str(&text).unwrap();
        let count = |key| puzzle[key].as_array().map_or(0, Vec::len);
        assert_eq!(count("line"), count("whispers") + count("renban") + count("regionsumline"));
        assert!(OtherSite::ALL[1..].iter().all(|site| site.url(&link).is_none()));
        kinds.extend(link.sudoku().rules().kinds());
    }
    kinds.insert(Kind::Windoku);
    assert_eq!(kinds.len(), Kind::ALL.len());
}
