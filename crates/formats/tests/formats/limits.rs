use std::io::{self, BufReader, Read};

use serde_json::json;
use sudolink_formats::Cause;

use crate::*;

/// Repeats its bytes for ever, a few at a time.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).take(37).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

#[test]
fn endless_collections_stream() {
    let list = format!("[{}],", rows(A, "[#,#,#,#,#,#,#,#,#]", "0").join(","));
    for text in [A.to_owned(), format!("{A},{A_SOLVED}"), lines(A, "#########", "0"), list] {
        let text = text + "\r\n";
        let entries = sudolink_formats::read(BufReader::new(Endless(text.clone().into(), 0)), None);
        for (index, entry) in entries.take(1500).map(Result::unwrap).enumerate() {
            assert_eq!(entry.sudoku.classic(), Some(&A.parse().unwrap()));
            assert_eq!(entry.line, 1 + index * text.lines().count());
        }
    }
}

#[test]
fn each_limit_is_named() {
    let long = format!("{A}\n{}\r\n{B}", "1".repeat(9 << 20));
    assert_eq!(read(long), [Ok(A.into()), Err((2, Cause::LineTooLong(8 << 20))), Ok(B.into())]);
    assert_eq!(read("[".repeat(100_000)), [Err((1, Cause::TooDeep(64)))]);
    let padding = " ".repeat(200_000);
    let lz_bomb = format!("f-puzzles.com/?load={}", lz_str::compress_to_base64(&padding));
    for bomb in [lz_bomb, links::coach(&json!({ "title": padding }))] {
        assert!(matches!(read(bomb)[..], [Err((1, Cause::UnpacksTooLarge(..100_000)))]));
    }
}

#[test]
fn what_is_not_text_is_refused() {
    let utf32: Vec<u8> = "\u{feff}1".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for bytes in [&[0; 4000][..], b"\x90\x94\x93\xc6", &utf32] {
        assert_eq!(read(bytes), [Err((1, Cause::Encoding))]);
    }
    let folder = BufReader::new(std::fs::File::open(".").unwrap());
    let causes: Vec<_> =
        sudolink_formats::read(folder, None).map(|e| e.unwrap_err().cause).collect();
    assert_eq!(causes, [Cause::Io(io::ErrorKind::IsADirectory)]);
}

#[test]
fn no_bytes_cause_a_panic_or_silence() {
    let mut random = fastrand::Rng::with_seed(81);
    let mut seeds: Vec<Vec<u8>> = samples::all().into_iter().map(|(bytes, _)| bytes).collect();
    seeds.push(b"https://a.example/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA/at/x.png ~abc %7E%ff".into());
    let symbols = b"0123456789.-*x_ |,;\t\n\r[](){}<>\"'#+:=/\\%~`ur";
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(30_000, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let mut bytes = random.choice(&seeds).unwrap().clone();
        for _ in 0..random.usize(1..8) {
            let start = random.usize(..=bytes.len());
            let end = bytes.len().min(start + random.usize(..4).pow(random.u32(1..5)));
            let other = random.choice(&seeds).unwrap();
            let new = match random.u8(..6) {
                0 => Vec::new(),
                1 => vec![random.u8(..)],
                2 => other[random.usize(..=other.len())..].to_vec(),
                3 => bytes[start..end].repeat(random.usize(2..12)),
                _ => vec![*random.choice(symbols).unwrap(); random.usize(1..4).pow(2)],
            };
            bytes.splice(start..end, new);
        }
        let found = std::panic::catch_unwind(|| read(&bytes));
        assert!(found.is_ok_and(|found| !found.is_empty()), "{}", bytes.escape_ascii());
    }
}
