//! What files, mail, chat and forums do to any form.

const TITLES: [&str; 10] = [
    "2026.3.14",
    "14.3.2026",
    "Puzzle 12 of 365, 14 March 2026",
    "No. 123456",
    "#42",
    "第１２問（３月１４日）",
    "2026-03-14 09:41",
    "- 12 -",
    "Sudoku\n------",
    "From https://forum.example/hardest-sudokus-new-thread-t6539.html",
];

pub(crate) fn all(text: &str) -> Vec<(String, Vec<u8>)> {
    let each_line = |before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    let mut texts = vec![
        ("as it is".to_owned(), text.to_owned()),
        ("quoted".into(), each_line("> ", "")),
        ("quoted twice".into(), format!("Ann wrote at 9:41:\n{}>\nThanks", each_line(">> ", ""))),
        ("fenced".into(), format!("```text\n{text}\n```\n")),
        ("code tags".into(), format!("Look:\n[code]{text}[/code]\n")),
        ("no-break spaces".into(), text.replace(' ', "\u{a0}")),
        ("zero-width spaces".into(), each_line("\u{200b}", "\u{200b}").replace('1', "1\u{200b}")),
        ("coloured".into(), each_line("\x1b[1;31m", "\x1b[0m").replace('7', "\x1b[m7")),
        ("blank lines".into(), format!("\n \n{text}\n\n\n")),
        ("all at once".into(), format!("> 2026.3.14\n> ```\n{}> ```\n> 3", each_line("> ", ""))),
    ];
    for title in TITLES {
        texts.push((format!("under {title}"), format!("{title}\n{text}")));
        texts.push((format!("above {title}"), format!("{text}\n{title}")));
        texts.push((format!("within {title}"), format!("{title}\n\n{text}\n\n{title}\n")));
    }
    let mut inputs = Vec::new();
    for (name, text) in [&texts[0], &texts[9]] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        inputs.extend([
            (format!("{name}, CR"), text.replace('\n', "\r").into_bytes()),
            (format!("{name}, U+2028"), text.replace('\n', "\u{2028}").into_bytes()),
            (format!("{name}, BOM, CRLF"), marked.into_bytes()),
        ]);
    }
    inputs.push(("a Latin-1 title".into(), [b"R\xe4tsel 7\n", text.as_bytes()].concat()));
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(inputs).collect()
}
