//! Sets, times to beat and days, as they stand in paths.

use sudolink_link::{Date, Link, Route, Score, SetView};

#[test]
fn golden_sets_and_scores_open_and_print_as_they_were_written() {
    let golden = include_str!("../../../../tests/data/golden-sets.tsv");
    for line in golden.lines().filter(|line| !line.starts_with('#')) {
        let [path, grids, title, more] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let route: Route = path.parse().unwrap();
        assert_eq!(route.to_string(), path);
        let (links, caption, found): (Vec<Link>, _, _) = match (&route, route.link()) {
            (Route::Set(set, view), _) => {
                let sheets = match view {
                    SetView::Print(it) => {
                        format!("{} {} {} {}", it.per_page.get(), it.paper, it.answers, it.qr_codes)
                    }
                    _ => "-".to_owned(),
                };
                (set.links().collect(), set.caption().clone(), sheets)
            }
            (_, link) => {
                let link = link.unwrap();
                let score = link.score().unwrap();
                let score = format!("{} {}", score.seconds(), score.hints());
                (vec![link.clone()], link.caption().clone(), score)
            }
        };
        assert!(
            links
                .iter()
                .map(|link| link.sudoku().classic().unwrap().to_string())
                .eq(grids.split(',')),
            "{path}"
        );
        assert_eq!((caption.title().unwrap_or("-"), &*found), (title, more));
    }
}

#[test]
fn a_position_and_a_time_to_beat_replace_each_other() {
    let plain =
        Link::from("Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA".parse::<sudolink_link::Token>().unwrap());
    let (score, blank) = (Score::new(1, 0).unwrap(), sudolink_grid::Grid::EMPTY);
    assert_eq!(plain.with_entries(&blank).with_score(score), plain.with_score(score));
    assert_eq!(plain.with_score(score).with_entries(&blank), plain.with_entries(&blank));
    for wrong in ["01s0h", "+1s0h", "360000s0h", "1s1000h", "s0h", "1s0h/at/zzh"] {
        assert!(format!("/{plain}/beat/{wrong}").parse::<Route>().is_err(), "{wrong}");
    }
}

#[test]
fn a_date_has_one_spelling() {
    assert_eq!(Date::parse("2028-02-29").unwrap().to_string(), "2028-02-29");
    for wrong in
        ["2100-02-29", "2026-257-01", "2026-01-257", "+026-01-01", "2026-1-1", "2026-01-01-"]
    {
        assert_eq!(Date::parse(wrong), None, "{wrong}");
    }
}
