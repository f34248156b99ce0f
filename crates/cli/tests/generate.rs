//! `sudolink generate`, as a user runs it. The generator's own tests try every kind of wish.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use sudolink_grid::Grid;
use sudolink_link::Token;
use sudolink_rater::{Effort, Level, Technique, rate};

fn generate(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudolink"));
    command.arg("generate").args(arguments);
    command
}

/// The lines of a run that succeeds in silence.
fn lines(command: &mut Command) -> Vec<String> {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), str::from_utf8(&output.stderr)), (Some(0), Ok("")));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn the_options_combine() {
    let wish = ["--level", "hard", "--rating", "3.2-4", "--technique", "x-wing"];
    let made = lines(generate(&wish).args(["--symmetry", "mirror", "--count", "3", "--seed", "a"]));
    assert_eq!(made.len(), 3);
    for line in made {
        let grid: Grid = line.parse().unwrap();
        assert_eq!(grid.to_string(), line);
        let found = rate(grid.verdict().puzzle().unwrap(), Effort::Unlimited).unwrap();
        assert_eq!(found.rating.level(), Level::Hard);
        assert!((32..=40).contains(&found.rating.tenths()));
        assert!(found.techniques.iter().any(|it| it.0 == Technique::XWing));
        let is_blank = |row: usize, column: usize| line.as_bytes()[9 * row + column] == b'0';
        assert!((0..81).all(|it| is_blank(it / 9, it % 9) == is_blank(it / 9, 8 - it % 9)));
    }
}

#[test]
fn a_seed_fixes_the_run_whatever_its_length_and_its_threads() {
    let run = |count, threads| {
        lines(generate(&["--seed", "-é", "--count", count]).env("RAYON_NUM_THREADS", threads))
    };
    let long = run("300", "3");
    assert_eq!(BTreeSet::from_iter(&long).len(), 300);
    assert_eq!(run("300", "1"), long);
    assert_eq!(run("5", "2"), long[..5]);
    assert_eq!(run("0", "2"), long[..0]);
    assert_ne!(lines(&mut generate(&[])), lines(&mut generate(&[])));
}

#[test]
fn names_and_ratings_have_several_spellings() {
    for [option, plain, other] in [
        ["--level", "easy", "EASY"],
        ["--technique", "naked-pair", "Naked Pair"],
        ["--technique", "xy-wing", "XY_wing"],
        ["--symmetry", "half-turn", "rotate180"],
        ["--symmetry", "quarter-turn", "Rotate90"],
        ["--symmetry", "anti-diagonal", "antidiagonal"],
        ["--rating", "2.0-2.0", "2"],
        ["--rating", "2.6-4.4", "2.60 - 4.4"],
        ["--rating", "7.0-", "7+"],
    ] {
        let run = |value| lines(&mut generate(&[option, value, "--seed", "a"]));
        assert_eq!(run(plain), run(other), "{other}");
    }
}

#[test]
fn a_wish_that_nothing_can_meet_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--level easy --technique x-wing", "x-wing rates at least 3.2"),
        ("--level easy --rating 3.0 --count 0", "easy puzzles rate 1.0 to 1.5"),
        ("--rating 6.3-6.4", "nearest ratings are 6.2 and 6.5"),
        ("--rating 5-4", "5.0, is above the highest, 4.0"),
        ("--technique direct-claiming", "no path uses direct-claiming"),
        ("--technique swordfis", "a similar value exists: 'swordfish'"),
        ("--symmetry round", "half-turn, none"),
        ("--rating 4.25", "tenths"),
        ("--rating NaN", "tenths"),
        ("--rating 1-999", "tenths"),
        ("--count -1", "--count"),
        ("--size 4 --level hard", "4x4 puzzles are not made at the level hard; choose easy"),
        ("--variant killer --level extreme", "choose easy, medium, hard, expert, master"),
        ("--size 8 --variant thermo", "thermo puzzles are made in the sizes 6x6, 9x9"),
        ("--size 5", "the sizes 4x4, 6x6, 8x8, 9x9, and not 5x5"),
        ("--size 16", "the sizes 4, 6, 8 and 9"),
        ("--variant arrow", "diagonal, jigsaw, killer, kropki, thermo"),
        ("--size 6 --rating 2.0", "--rating is only for classic 9x9"),
        ("--variant jigsaw --symmetry mirror", "--symmetry is only for classic 9x9"),
        ("--count 99999999999999999999", "too large"),
    ] {
        let output = generate(&Vec::from_iter(arguments.split(' '))).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn an_endless_run_streams_and_ends_quietly_on_a_closed_pipe() {
    let mut command = generate(&["--count", &u64::MAX.to_string()]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(20).count(), 20);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_size_or_a_variant_gives_links_of_that_kind_whatever_the_threads() {
    let arguments = ["--size", "6", "--variant", "Killer", "--level", "hard", "--seed", "a"];
    let links = lines(generate(&arguments).args(["--count", "5"]));
    for link in &links {
        let token: Token = link.parse().unwrap();
        let sudoku = token.sudoku();
        assert_eq!((sudoku.size().get(), sudoku.level()), (6, Some(Level::Hard)));
        assert_eq!(sudoku.rules().kinds(), [sudolink_variant::Kind::Killer]);
    }
    let longer = lines(generate(&arguments).args(["--count", "9"]).env("RAYON_NUM_THREADS", "1"));
    assert_eq!(links, longer[..5]);
    assert!(
        lines(&mut generate(&["--size", "9", "--variant", "classic"]))[0].parse::<Grid>().is_ok()
    );
}

#[test]
fn thousands_of_4x4s_come_and_the_first_two_thousand_all_differ() {
    let links = lines(&mut generate(&["--size", "4", "--count", "9000"]));
    assert_eq!((links.len(), BTreeSet::from_iter(&links[..2000]).len()), (9000, 2000));
}
