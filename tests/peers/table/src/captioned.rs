//! Cards with a title and an author, from a site with a name, a logo and an accent.

use std::process::Command;

use anyhow::{Result, ensure};
use sudolink_link::{Caption, Link, View};

use crate::report::{medians, race, row, target, time};
use crate::requests::{
    COLD_ROUNDS, EMPTY, OURS, SHARP_CARDS, WARM_ROUNDS, cold_starts, everyday_puzzles, looks, mean,
    sharp,
};
use crate::runtime::Function;
use crate::{Folders, PEERS};

const USUAL: [(&str, &str); 6] = [
    ("Sunday Special no. 214", "Ann Lee"),
    ("Воскресное судоку", "Иван Петров"),
    ("Το σουντόκου της ημέρας", "Ελένη"),
    ("今日のナンプレ・上級編", "山田太郎"),
    ("오늘의 어려운 스도쿠", "김민수"),
    ("每日数独挑战", "王小明"),
];
/// Each is about as long as a caption can be. No sample repeats itself, since a letter that comes
/// again costs less.
const LONGEST: [(&str, &str); 3] = [
    (
        "Quick brown foxes jump over the lazy dog: Weekly Puzzle 1,234!",
        "Bartholomew Featherstonehaugh of Norwich",
    ),
    (
        "週末限定・超難問ナンプレ選手権の決勝戦で誰も解けなかった幻の第七問、制限時間は三十分、優勝者には豪華景品を贈呈します！",
        "東京都立桜ヶ丘高等学校数理パズル研究会の佐藤美咲と鈴木健太郎および顧問の渡辺先生",
    ),
    (
        "다람쥐 헌 쳇바퀴에 타고파 주말 특별 스도쿠 선수권 결승전에서 아무도 풀지 못한 일곱 번째 문제를 공개합니다",
        "서울 한빛 고등학교 수학 퍼즐 연구회의 김민준과 박서연 그리고 최 선생님",
    ),
];
/// Over nine in ten of the puzzles have no more. The rest go up to 80.
const USUAL_CLUES: usize = 36;

pub fn captioned(folders: &Folders) -> Result<()> {
    // The logo is prepared as a deployment prepares it.
    let (source, logo) = (format!("{PEERS}/../data/logo.svg"), folders.program("logo.png"));
    let status =
        Command::new(folders.program("sudolink")).args(["logo", &source, "-o", &logo]).status()?;
    ensure!(status.success(), "cannot prepare the logo");
    let brand = [
        ("SUDOLINK_SITE_NAME", "Nine Puzzle Club".to_owned()),
        ("SUDOLINK_ACCENT", "#b3123f".to_owned()),
        ("SUDOLINK_LOGO", logo),
    ];
    let caption = |(title, author)| Caption::shortened(title, author);
    measure(folders, &brand, "usual captions", &USUAL.map(caption))?;
    measure(folders, &brand, "longest captions", &LONGEST.map(caption))
}

fn measure(
    folders: &Folders,
    brand: &[(&str, String)],
    which: &str,
    captions: &[Caption],
) -> Result<()> {
    let puzzles = everyday_puzzles()?;
    let links = puzzles.iter().zip(looks().into_iter().cycle()).zip(captions.iter().cycle());
    let links =
        links.map(|((grid, look), caption)| Link::new(grid, look).with_caption(caption.clone()));
    let cards: Vec<_> = links.map(|link| link.route(View::Card).to_string()).collect();

    let mut ours = Function::start_with(&folders.program(OURS), brand)?;
    let mut empty = Function::start(&folders.program(EMPTY))?;
    let [net, sharp, sharp_bytes] = medians(WARM_ROUNDS, || {
        let [sharp, sharp_bytes] = sharp(&puzzles[..SHARP_CARDS])?;
        Ok([mean(&mut ours, &cards)?[0] - mean(&mut empty, &cards)?[0], sharp, sharp_bytes])
    })?;
    row([
        &format!("Branded card, {which}: warm, net of the empty function"),
        &time(net),
        &format!("sharp {}", time(sharp)),
        &format!("1/{:.0}", sharp / net),
        &target("1/10 or less", net * 10.0 <= sharp),
    ]);

    let (mut total, mut largest) = (0, 0);
    for (card, grid) in cards.iter().zip(&puzzles) {
        let bytes = ours.get(card)?.len();
        total += bytes;
        largest = largest.max(if grid.clue_count() <= USUAL_CLUES { bytes } else { 0 });
    }
    let sizes = [
        ("on average".to_owned(), total / cards.len()),
        (format!("the largest with up to {USUAL_CLUES} clues"), largest),
    ];
    for (which, bytes) in sizes {
        row([
            &format!("Its PNG, {which}"),
            &format!("{bytes} B"),
            &format!("sharp {sharp_bytes:.0} B"),
            &format!("{:.2}", bytes as f64 / sharp_bytes),
            &target("under 32,000 B", bytes < 32_000),
        ]);
    }

    let mut slowest = [0.0; 3];
    for card in &cards[..captions.len()] {
        let start = cold_starts(folders, COLD_ROUNDS, brand, card)?;
        slowest = std::cmp::max_by(slowest, start, |a, b| a[0].total_cmp(&b[0]));
    }
    race(
        "Exec to the first of them, slowest script",
        slowest[1],
        ("empty function", slowest[2]),
        Some(3.0),
    );
    Ok(())
}
