//! Foresees what a request will cost. A wrong guess changes its wait, never its answer.

use hyper::{Method, Request};
use sudolink_grid::Grid;
use sudolink_link::{PuzzleSet, Route, RouteError, View};

use super::trials;

/// Most puzzles rated up to 7.5 need no more, and few of the extreme ones need so few.
const MOST_QUICK_TRIALS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cost {
    Quick,
    Middling,
    Dear,
}

pub(super) fn foresee(request: &Request<()>) -> Cost {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Cost::Quick;
    }
    let shown = match request.uri().path().parse() {
        // A form may hold any puzzle, and only the site can read it.
        Ok(Route::New) => return Cost::Middling,
        Ok(Route::Daily(..)) => return Cost::Middling,
        Ok(Route::Set(set, _)) => return of_set(&set),
        Ok(route) => route.link(),
        Err(RouteError::PartOfSet(_)) => return Cost::Dear,
        // The site answers a link with a damaged caption as if it had none.
        Err(RouteError::Caption(route)) => route.link(),
        Err(_) => None,
    };
    match shown {
        Some((_, View::BoardPng | View::SolutionPng)) => Cost::Dear,
        // These rate the puzzle, and then make another.
        Some((link, View::Next | View::Easier | View::Harder)) => {
            of_rating(link.grid()).max(Cost::Middling)
        }
        // These two search for repairs, and rate each.
        Some((link, View::Page | View::Edit)) if link.grid().verdict().puzzle().is_none() => {
            Cost::Middling
        }
        Some((link, view)) if is_rated(view) => of_rating(link.grid()),
        _ => Cost::Quick,
    }
}

fn is_rated(view: View) -> bool {
    use View::{BoardSvg, Check, Edit, Qr, SolutionJson, SolutionSvg, Text};
    !matches!(view, BoardSvg | Check(_) | Edit | Qr | SolutionJson | SolutionSvg | Text)
}

/// Looking at each puzzle would hold up the quick lane, so the first stands for all.
fn of_set(set: &PuzzleSet) -> Cost {
    set.tokens().first().map_or(Cost::Quick, |it| of_rating(it.grid())).max(Cost::Middling)
}

fn of_rating(grid: &Grid) -> Cost {
    let verdict = grid.verdict();
    let Some(puzzle) = verdict.puzzle() else { return Cost::Quick };
    match trials::needed(puzzle, 2) {
        Some(..=MOST_QUICK_TRIALS) => Cost::Quick,
        None if trials::needed(puzzle, 3).is_none() => Cost::Dear,
        _ => Cost::Middling,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HARDEST: &str = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
    const MULTIPLE: &str = "/SAAgAdElASApAhrETo5biaFD_Ac1Q";
    const USUAL: &str = "/SAAgAdElASApAhrEeuAm-tVse4gb_A";

    fn cost(path: &str) -> Cost {
        foresee(&Request::get(path).body(()).unwrap())
    }

    #[test]
    fn only_rating_a_very_hard_puzzle_and_rasterizing_are_dear() {
        for ending in ["", ".png", ".json", "/steps", "/at/zzh/hint.json", "/T2EjZh5DX9Ttg"] {
            assert_eq!(cost(&format!("{HARDEST}{ending}")), Cost::Dear, "{ending}");
        }
        for ending in [".txt", ".svg", "/edit", "/at/zzh/check.json", "/nothing"] {
            assert_eq!(cost(&format!("{HARDEST}{ending}")), Cost::Quick, "{ending}");
        }
        let broken = ["", "/edit", ".png"].map(|ending| cost(&format!("{MULTIPLE}{ending}")));
        assert_eq!(broken, [Cost::Middling, Cost::Middling, Cost::Quick]);
        assert_eq!(cost(&format!("{USUAL}/board%2Epng")), Cost::Dear);
        assert_eq!(
            [USUAL, "/", "/new?text=1"].map(cost),
            [Cost::Quick, Cost::Quick, Cost::Middling]
        );
    }

    #[test]
    fn the_guess_follows_the_rating() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/ratings.tsv");
        let ratings = std::fs::read_to_string(file).unwrap();
        let percent = |cost, band: std::ops::Range<f64>| {
            let rows = ratings.lines().filter_map(|line| line.split_once('\t'));
            let rows = rows.filter(|(_, rating)| rating.parse().is_ok_and(|it| band.contains(&it)));
            let costs: Vec<_> = rows.map(|(grid, _)| of_rating(&grid.parse().unwrap())).collect();
            100.0 * costs.iter().filter(|&&it| it == cost).count() as f64 / costs.len() as f64
        };
        assert!(percent(Cost::Quick, 0.0..7.6) > 95.0);
        assert!(percent(Cost::Quick, 9.0..12.0) < 15.0);
        assert_eq!(percent(Cost::Dear, 0.0..9.0), 0.0);
    }
}
