//! Variants in our own links, and in those of sites other than f-puzzles.

use sudolink_formats::OtherSite;
use sudolink_grid::{Cell, Grid};
use sudolink_link::{Caption, PuzzleSet, Token};
use sudolink_variant::rule::{Cage, Diagonal, ExtraRegion};

use crate::*;

const KILLER: &str =
    "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";

fn entry(text: &str) -> sudolink_formats::Entry {
    sudolink_formats::read(text.as_bytes(), None).next().unwrap().unwrap()
}

fn diagonals() -> Vec<Rule> {
    vec![Diagonal::Rising.into(), Diagonal::Falling.into()]
}

#[test]
fn solo_ids_give_their_solutions() {
    let table = include_str!("../../../../tests/data/solo.tsv").lines();
    for line in table.filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split('\t').collect();
        let sudoku = entry(fields[1]).sudoku;
        assert_eq!(
            sudoku.verdict().solution().map(|it| sudoku.size().write(it)).unwrap(),
            fields[2]
        );
        for end in fields[1].find(':').unwrap() + 6..fields[1].len() {
            assert!(read(&fields[1][..end]).iter().all(Result::is_err), "{}", &fields[1][..end]);
        }
    }
}

#[test]
fn a_solo_id_may_stand_in_a_link_or_a_record() {
    let token = entry(KILLER).link().to_string();
    let escaped = KILLER.replace(':', "%3A").replace(',', "%2C");
    for text in [
        format!("Try {KILLER}, it is easy."),
        format!("7,{KILLER},easy"),
        format!("https://a.example/puzzles/js/solo.html#{KILLER}"),
        format!("[x](https://a.example/solo.html#{escaped})"),
        KILLER.replace("2x3k", "2x3kdu"),
    ] {
        assert_reads(&text, &[&token]);
    }
    for seed in ["3x3kdu#123456789012345", "https://a.example/solo.html#6j%23123456789012345"] {
        assert_refuses(seed, Cause::Seed);
    }
    assert_refuses("4x4:a12_3zzzzzzzzzs", Cause::OtherSize { columns: 16, rows: 16 });
}

#[test]
fn our_links_are_read_wherever_a_classic_s_are() {
    let plain = entry(KILLER).link();
    let entries = Grid::from_fn(|cell| sudolink_grid::Digit::new(cell.column() as u8));
    let link = plain.with_caption(Caption::new("Sunday", "Ann").unwrap()).with_entries(&entries);
    let token = plain.to_string();
    for start in ["", "/", "a.example/", "http://localhost:3000/", "https://a.example/v/su/"] {
        for setting in
            ["@", "Try @.", "(see @), it's hard!", "[@](@)", "**@**", "@.png", "7,@,hard"]
        {
            let text = setting.replace('@', &format!("{start}{link}"));
            assert_reads(&text, &[&token]);
            assert_eq!(entry(&text).link(), link, "{text}");
        }
        let set = PuzzleSet::of_links(&[plain.clone(), link_of(A), plain.clone()]).unwrap();
        assert_reads(&format!("{start}{set}"), &[&token, A, &token]);
        for end in 16..token.len() {
            let text = format!("{A}\n{start}{}", &token[..end]);
            assert_eq!(read(&text)[1..], [Err((2, Cause::Checksum))], "{text}");
        }
    }
    assert_eq!(
        warning(&link.to_string()[..link.to_string().len() - 2]),
        Some(Warning::PositionLost)
    );
    assert_reads(&format!("{A}\nSee https://video.example/v/Ab3dEfGh1jK or v/a"), &[A]);
}

#[test]
fn sudokupad_s_compact_form_has_two_variants() {
    let windoku = ExtraRegion::windoku().map(Rule::from).into();
    for (field, rules) in [("*x", diagonals()), ("*tA*w", windoku)] {
        let link = format!("https://sudokupad.app/scf{}{field}", zeros(A));
        assert_reads(&link, &[&token_of(Layout::CLASSIC, rules, A)]);
    }
}

#[test]
fn sudokuwiki_s_boards_hold_regions_and_cages() {
    let place = |value: usize, power| {
        char::from_digit((value / 36_usize.pow(power) % 36) as u32, 36).unwrap()
    };
    let board = |header: &str, width, field: &dyn Fn(Cell) -> usize| {
        let clue = |cell: Cell| A[cell.index()..][..1].parse().unwrap_or(0);
        let places =
            |cell| (0..width).rev().map(move |power| place(field(cell) + clue(cell), power));
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd={header}{}",
            Cell::all().flat_map(places).collect::<String>()
        )
    };
    // Each row is a cage, and each column a region.
    let sum = |cell: Cell| if cell.column() == 0 { 45 } else { 0 };
    let cage = |cell: Cell| (cell.row() % 2) << 16 | sum(cell) << 10;
    let cages = || size(9).rows().map(|cells| Cage { cells, sum: Some(45) }.into()).collect();
    let columns = Layout::new(size(9), &size(9).columns().collect::<Vec<_>>()).unwrap();
    let colours: String = Cell::all().map(|cell| (1 + cell.row() % 2).to_string()).collect();
    let sums: String = Cell::all().map(|cell| format!("{:02}", sum(cell))).collect();
    for (link, token) in [
        (board("X9B", 2, &|_| 0), token_of(Layout::CLASSIC, diagonals(), A)),
        (
            format!("https://www.sudokuwiki.org/sudokux.htm?bd={A}"),
            token_of(Layout::CLASSIC, diagonals(), A),
        ),
        (board("J9B", 3, &|cell| cell.column() << 10), token_of(columns, Vec::new(), A)),
        (board("L9B", 4, &cage), token_of(Layout::CLASSIC, cages(), A)),
        (board("M9B", 5, &|cell| cell.column() << 19 | cage(cell)), token_of(columns, cages(), A)),
        (
            format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{sums}"),
            token_of(Layout::CLASSIC, cages(), &".".repeat(81)),
        ),
    ] {
        assert_reads(&format!("Try {link}, now"), &[&token]);
        assert_refuses(&link[..link.len() - 3], Cause::CutLink);
    }
}

#[test]
fn puzz_link_has_two_small_sizes() {
    let token = token_of(Layout::boxes(size(4)), Vec::new(), ".1....2..3....3.");
    let url = "https://puzz.link/p?sudoku/4/4/g1j2h3j3g";
    assert_reads(url, &[&token]);
    assert_reads("pzprv3\nsudoku\n4\n. 1 . .\n. . 2 .\n. 3 . .\n. . 3 .", &[&token]);
    assert_eq!(OtherSite::PuzzLink.url(&token.parse::<Token>().unwrap().into()).unwrap(), url);
    assert_refuses(&url.replace('2', "5"), Cause::DamagedLink);
    assert_refuses("https://puzz.link/p?sudoku/8/8/zzzj", Cause::SizeInForm(size(8)));
}
