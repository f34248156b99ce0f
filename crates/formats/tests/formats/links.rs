use serde_json::{Value, json};
use sudolink_formats::{Cause, OtherSite, Warning, forum_grid};
use sudolink_grid::Grid;
use sudolink_link::{Font, Language, Look, Theme, Token};

use crate::*;

const TOKEN: &str = "Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
const SETTINGS: [&str; 12] = [
    "@",
    "Try @.",
    "(see @), it's hard!",
    "<@>",
    "[today](@)",
    "[@](@)",
    "[url=@]@[/url]",
    "<a href=\"@\">play</a>",
    "これ→@を解いて。",
    "**@**",
    "7,@,hard",
    "{\"link\": \"@\"}",
];

fn assert_link_reads(link: &str, grid: &str) {
    for setting in SETTINGS {
        assert_reads(&setting.replace('@', link), &[grid]);
    }
}

pub(crate) fn f_puzzles(change: impl FnOnce(&mut Value)) -> String {
    let cell = |mark: u8| match mark {
        b'.' => json!({"value": 1, "centerPencilMarks": [1, 2]}),
        _ => json!({"value": mark - b'0', "given": true}),
    };
    let row = |row: &[u8]| row.iter().copied().map(cell).collect::<Vec<_>>();
    let grid: Vec<_> = A.as_bytes().chunks(9).map(row).collect();
    let mut puzzle = json!({"size": 9, "title": "数独 é", "grid": grid, "thermometer": []});
    change(&mut puzzle);
    lz_str::compress_to_base64(&puzzle.to_string())
}

pub(crate) fn coach(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 9);
    format!("SCv7_32_{}", data_encoding::BASE32HEX_NOPAD.encode(&packed).to_lowercase())
}

#[test]
fn whatever_is_written_is_read_back() {
    for text in [A, HOLLOW, A_SOLVED, &".".repeat(81), &"9".repeat(81)] {
        let grid: Grid = text.parse().unwrap();
        assert_eq!(sudolink_formats::line(&grid), text);
        assert_reads(&forum_grid(&grid), &[text]);
        for site in OtherSite::ALL {
            assert_link_reads(&site.url(&link_of(text)).unwrap(), text);
        }
    }
}

#[test]
fn links_are_written_as_the_sites_write_them() {
    let samples = [
        (OtherSite::PuzzLink, include_str!("../../../../tests/data/inputs/url_puzzlink.txt")),
        (OtherSite::SudokuCoach, include_str!("../../../../tests/data/inputs/url_coach.txt")),
    ];
    for (site, link) in samples {
        assert_eq!(site.url(&link_of(read(link)[0].as_ref().unwrap())).unwrap(), link.trim());
    }
    // SudokuPad misreads some packed grids, such as this one.
    let grid = read("scfwU1kTJ83q9b6PNTOEI2v086MHE6t2l")[0].clone().map(|it| zeros(&it)).unwrap();
    assert_eq!(
        OtherSite::SudokuPad.url(&link_of(&grid)).unwrap(),
        format!("https://sudokupad.app/scf{grid}")
    );
}

#[test]
fn our_links_on_any_host_and_in_any_view() {
    let short = Token::short(&A.parse().unwrap(), Look::default()).to_string();
    for token in [TOKEN, &short, &short.replace('~', "%7E")] {
        assert_link_reads(token, A);
        for tail in ["", "/", ".png", "/steps/2", "?fbclid=IwAR2x-_y", "#top", "/at/zz/hint.json"] {
            assert_link_reads(&format!("https://sudoku.example/{token}{tail}"), A);
        }
        for start in ["/", "sudoku.example/", "localhost:3000/", "http://127.0.0.1:80/", "token="] {
            assert_reads(&format!("{start}{token}"), &[A]);
        }
    }
    assert_link_reads(&format!("https://sudoku.example/{}", zeros(A)), A);
    assert_reads(&format!("_{TOKEN}_"), &[A]);
    assert_reads(&format!("https://sudoku.example/{}", TOKEN.replace('-', "\\-")), &[A]);
    let entry = sudolink_formats::read(TOKEN.as_bytes(), None).next().unwrap().unwrap();
    assert!(entry.is_ours && entry.link().token().as_str() == TOKEN);
}

#[test]
fn every_token_that_we_write_is_read() {
    let mut random = fastrand::Rng::with_seed(5);
    let table = include_str!("../../../../tests/data/verdicts.tsv").lines();
    for grid in table.map(|line| line[..81].parse::<Grid>().unwrap()) {
        let mut look = Look::from(*random.choice(Language::ALL).unwrap());
        look.theme = *random.choice(Theme::ALL).unwrap();
        look.font = *random.choice(Font::ALL).unwrap();
        let expected = [Ok(sudolink_formats::line(&grid)), Ok(B.to_owned())];
        for token in [Token::unp(&grid, look), Token::short(&grid, look)] {
            for text in [
                format!("{token}"),
                format!("See https://a.example/{token}."),
                format!("7 {token}"),
            ] {
                assert_eq!(read(format!("{text}\n{B}")), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_word_that_happens_to_be_a_token_is_one_only_alone() {
    let word = "Sudoku_of_the_Day_12A";
    let grid = sudolink_formats::line(word.parse::<Token>().unwrap().sudoku().classic().unwrap());
    assert_eq!(read(format!("{word}\n{TOKEN}")), [Ok(grid), Ok(A.to_owned())]);
    for text in ["@ #", "# @", "@\n#", "#\n\n@", "https://a.example/@\n#"] {
        assert_reads(&text.replace('#', B).replace('@', word), &[B]);
    }
    assert_eq!(read(format!("https://a.example/{word}")), [Err((1, Cause::UnknownLink))]);
    let foreign = format!("___{}", &TOKEN[3..]);
    assert_reads(&format!("{B}\n{foreign}"), &[B, A]);
}

#[test]
fn a_cut_token_is_refused_or_warned_of() {
    let short = Token::short(&A.parse().unwrap(), Look::default()).to_string();
    for token in [TOKEN, &short] {
        for end in 10..token.len() {
            let link = format!("https://a.example/{}", &token[..end]);
            match &read(&link)[..] {
                [Ok(_)] => assert_eq!(warning(&link), Some(Warning::CutToken), "{link}"),
                [Err((1, Cause::CutLink | Cause::DamagedLink))] => {}
                other => panic!("{link}: {other:?}"),
            }
        }
    }
    assert_refuses(&TOKEN.replace('-', "+"), Cause::DamagedLink);
}

#[test]
fn other_sites_in_their_other_forms() {
    let (a, grid) = (zeros(A), link_of(A));
    let payload = f_puzzles(|_| {});
    let escaped = payload.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let scf = OtherSite::SudokuPad.url(&grid).unwrap().replace("https://sudokupad.app/", "");
    let body = OtherSite::PuzzLink.url(&grid).unwrap().replace("https://puzz.link/p?sudoku", "");
    let pair = |mark| if mark == '.' { "0a".to_owned() } else { format!("0{mark}") };
    let state = coach(&json!({"gridSize": 9, "givenDigits": a, "userDigits": A_SOLVED}));
    for link in [
        format!("https://sudokuexchange.com/play/?d=3&s={}&i=1", &scf[3..]),
        format!("https://app.crackingthecryptic.com/sudoku/{scf}*tA%20title*aAnn"),
        format!("https://beta.sudokupad.app/?puzzleid={scf}&setting-x=1"),
        format!("sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuz{payload}"),
        format!("https://f-puzzles.com/?load={payload}"),
        format!("https://www.f-puzzles.com/?load={}", payload.replace('+', "%20")),
        format!("http://pzv.jp/p.html?sudoku_edit{body}/"),
        format!("https://puzz.link/p?sudoku_play{body}"),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
            A.chars().map(pair).collect::<String>()
        ),
        format!("https://www.SudokuWiki.org/sudoku.htm?bd={a}&x=1"),
        format!("https://sudoku.coach/de/solver/{a}"),
        format!("https://sudoku.coach/en/construct/{state}"),
        format!("https://unknown.example/solve?puzzle={a}"),
        state,
    ] {
        assert_link_reads(&link, A);
    }
    assert_reads(&format!("https://sudokuexchange.com/play/?s={A}"), &[A]);
}

#[test]
fn each_fault_of_a_link_has_its_own_cause() {
    let grid = link_of(A);
    let load = |payload: &str| format!("https://f-puzzles.com/?load={payload}");
    let state = coach(&json!({"givenDigits": zeros(A)}));
    let six = || Cause::SizeInForm(size(6));
    let cases = [
        (load(&f_puzzles(|_| {})[..200]), Cause::CutLink),
        (load(&lz_str::compress_to_base64("[1]")), Cause::DamagedLink),
        (coach(&json!({"givenDigits": A, "givenConstraints": [{"type": "odd"}]})), Cause::Variant),
        (coach(&json!({"givenDigits": A, "regions": vec![1; 81]})), Cause::Variant),
        (coach(&json!({"gridSize": 6, "givenDigits": &A[..36]})), six()),
        (state[..state.len() - 20].to_owned(), Cause::CutLink),
        ("https://puzz.link/p?sudoku/v:/9/9/zzzzg".into(), Cause::Variant),
        ("https://puzz.link/p?sudoku/9/9/zzzzz".into(), Cause::DamagedLink),
        (format!("https://www.sudokuwiki.org/jigsaw.htm?bd={A}"), Cause::Variant),
        (
            format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", "01".repeat(70)),
            Cause::CutLink,
        ),
        ("https://sudoku.coach/en/s/Ab12".into(), Cause::StoredId),
        ("https://app.crackingthecryptic.com/sudoku/b7Rm3Qn9LT".into(), Cause::StoredId),
        ("https://f-puzzles.com/?id=yf5ab2cd".into(), Cause::StoredId),
    ];
    for (link, cause) in cases {
        assert_refuses(&format!("Try {link}."), cause);
    }
    for link in OtherSite::ALL.iter().map(|site| site.url(&grid).unwrap()) {
        for lost in 1..20 {
            for tail in ["", ".", "…"] {
                let cut = format!("{}{tail}", &link[..link.len() - lost]);
                assert_eq!(read(&cut), [Err((1, Cause::CutLink))], "{cut}");
            }
        }
    }
    assert_eq!(read("https://puzz.link/p?nurikabe/9/9/z"), [Err((1, Cause::UnknownLink))]);
}

#[test]
fn a_sets_link_gives_each_of_its_puzzles() {
    let (a, b) = ("Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA", "SAAgAdElASApAhrEeuAm-tVse4gb_A");
    let set = format!("set/{a}/{b}/{b}/TPeo2k7uZLJiqPnPCFkMeGQ93RXbcTa");
    let url = format!("https://a.example/{set}");
    for text in [&set, &url, &format!("Try {url}/print/6-a4."), &format!("[{url}]({url})")] {
        assert_reads(text, &[A, B, B]);
    }
    let first = sudolink_formats::read(url.as_bytes(), None).next().unwrap().unwrap();
    assert_eq!(first.link().caption().title(), Some("Sunday Special"));
    let cut = format!("https://a.example/set/{a}/{}", &b[..9]);
    assert_eq!(read(cut), [Ok(A.to_owned()), Err((1, Cause::DamagedLink))]);
    assert_reads(&format!("{B}\nhttps://shop.example/set/winter-collection-2026-sale"), &[B]);
}

#[test]
fn no_link_on_a_host_of_puzzles_is_dropped() {
    let tokens = [
        "c-GADFmCIsCEYRqCN5lhrQI9hli8KA",
        "OGQkVaHgWOIIhFkpE4UqP_PeRaEmrXOjQ",
        "9PXhgkNgDKABCCaxNo9uJYOubUa2pA",
        "JAXEK5ACBICIiEFDT1lchKMXNDLo",
    ];
    let text: String = tokens.map(|it| format!("https://puzzles.example/{it}\n")).concat();
    let grids = tokens.map(|it| {
        Ok(sudolink_formats::line(it.parse::<Token>().unwrap().sudoku().classic().unwrap()))
    });
    assert_eq!(read(&text), grids);
    assert_eq!(read(&text[..text.len() - 14])[3], Err((4, Cause::UnknownLink)));
}

#[test]
fn a_word_stuck_to_a_token_is_not_called_a_cut() {
    let table = include_str!("../../../../tests/data/ratings.tsv").lines();
    for grid in table.take(200).map(|line| line[..81].parse::<Grid>().unwrap()) {
        for token in [Token::unp(&grid, Look::default()), Token::short(&grid, Look::default())] {
            for word in ["I", "is", "and", "Good", "Thanks", "enjoy", "2026"] {
                let link = format!("https://a.example/{token}{word}");
                assert_eq!(read(&link), [Err((1, Cause::DamagedLink))], "{link}");
            }
        }
    }
}

#[test]
fn f_puzzles_rules_in_words_count_where_the_clues_do_not_suffice() {
    let link = |is_proper: bool| {
        let payload = f_puzzles(|it| {
            it["ruleset"] = json!("Normal rules apply. Digits on a diagonal differ.");
            it["grid"][0][0]["given"] = json!(is_proper);
        });
        format!("https://f-puzzles.com/?load={payload}")
    };
    assert_reads(&link(true), &[A]);
    assert_refuses(&link(false), Cause::RulesInText);
}
