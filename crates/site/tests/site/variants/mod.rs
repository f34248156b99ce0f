//! A variant has every view that a classic puzzle has, and is never judged by classic rules.

mod steps;

use serde_json::json;
use sudolink_grid::Grid;
use sudolink_link::{Language, Route, Score};
use sudolink_variant::rule::Cage;
use sudolink_variant::{Rule, Rules, Sudoku};

use crate::*;

const GOLDEN: &str = include_str!("../../../../../tests/data/golden-variants.tsv");

fn golden() -> impl Iterator<Item = (&'static str, Link, &'static str)> {
    GOLDEN.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (fields[0], fields[1].parse::<Route>().unwrap().link().unwrap().clone(), fields[4])
    })
}

pub(crate) fn variant(name: &str) -> Link {
    golden().find(|it| it.0 == name).unwrap().1
}

/// The small killer, with its rules changed and with these clues.
fn changed(change: impl Fn(&mut Vec<Rule>), clues: &str) -> Link {
    let killer = variant("small-killer");
    let mut rules = killer.sudoku().rules().list().to_vec();
    change(&mut rules);
    let rules = Rules::new(*killer.sudoku().rules().layout(), rules).unwrap();
    let clues = rules.size().read(&format!("{clues:0<36}")).unwrap();
    Link::of(&Sudoku::new(rules, &clues).unwrap(), Look::default())
}

#[test]
fn every_view_of_a_variant_answers() {
    let titled = variant("small-killer").with_caption(Caption::new("<b>", "Ann").unwrap());
    let links = [
        titled.with_score(Score::new(75, 0).unwrap()),
        titled.with_entries(&Grid::EMPTY),
        changed(Vec::clear, ""),
    ];
    for path in Route::samples(&links).iter().map(Route::to_string).filter(|it| it.contains("/v/"))
    {
        let reply = get(&path);
        let has_no_solution =
            path.ends_with("/solution.json") && path.contains(&links[2].to_string());
        assert!(reply.status().as_u16() < 400 || has_no_solution, "{path}: {}", reply.status());
        let is_page = header(&reply, "content-type").starts_with("text/html");
        assert!(!is_page || !String::from_utf8_lossy(reply.body()).contains("<bdi>“<b>"), "{path}");
    }
}

#[test]
fn facts_solutions_and_titles_name_the_variant() {
    for (name, link, solution) in golden() {
        let facts = json(&format!("/{link}.json"));
        assert_eq!(
            (&facts["verdict"], &facts["rating"]),
            (&json!("unique"), &json!({ "level": link.sudoku().level().unwrap().name() })),
            "{name}"
        );
        assert_eq!(facts["size"], link.sudoku().size().get());
        assert_eq!(json(&format!("/{link}/solution.json"))["solution"], solution);
        assert_eq!(text(&format!("/{link}.txt")), format!("{ORIGIN}/{link}\n"));
    }
    assert_eq!(
        json(&format!("/{}.json", variant("thermo-arrow")))["rules"],
        json!(["thermo", "arrow"])
    );
    assert_eq!(json(&format!("/{}.json", hard())).get("size"), None);
    for (name, title) in [
        ("small-killer", "Killer 6x6"),
        ("thermo-arrow", "Thermo, Arrow"),
        ("4x4", "4x4"),
        ("lines", "Whispers, Renban +3"),
        ("windoku", "Windoku"),
    ] {
        let page = text(&format!("/{}", variant(name)));
        let level = variant(name).sudoku().level().unwrap().name();
        let expected = format!("Sudoku · {title} · {level}");
        assert!(tag(&page, "og:title").eq_ignore_ascii_case(&expected), "{expected}");
        assert!(
            tag(&page, "og:description").starts_with(&format!("{title}, exactly one solution."))
        );
    }
}

#[test]
fn each_rule_has_a_sentence_in_each_language() {
    for (name, link, _) in golden() {
        for &language in Language::ALL {
            let page = text(&format!("/{}", link.with_look(language.into())));
            let list = between(&page, "<ul class=\"rules\">", "</ul>");
            assert_eq!(list.matches("<span>").count(), link.sudoku().rules().clauses().len());
            assert_eq!(list.contains("Put 1 to"), language == Language::English, "{name}");
        }
    }
    let says = |name, words| text(&format!("/{}", variant(name))).contains(words);
    assert!(says("kropki", "never differ by 1") && !says("kropki", "Not every such pair"));
    assert!(says("disjoint", "Not every such pair") && says("disjoint", "by at least 4."));
}

#[test]
fn a_faulty_variant_says_why_and_is_offered_no_repair() {
    let miscount = |rules: &mut Vec<Rule>| {
        let Rule::Cage(Cage { sum: Some(sum), .. }) = &mut rules[0] else { panic!("a killer") };
        *sum += 1;
    };
    for (link, verdict, words) in [
        (
            changed(|rules| rules.truncate(3), ""),
            "multiple",
            "a clue or a rule is probably missing",
        ),
        (changed(miscount, ""), "none", "No clue breaks a rule"),
        (changed(|_| {}, "65"), "conflict", "Each circled digit breaks a rule"),
    ] {
        let page = text(&format!("/{link}"));
        assert_eq!(json(&format!("/{link}.json"))["verdict"], verdict);
        assert!(page.contains(words) && page.contains("noindex"), "{verdict}");
        assert!(!page.contains("class=\"repair\"") && !page.contains("keypad\" "), "{verdict}");
        assert!(!page.contains("play-variant.js") && !page.contains("Exactly one solution"));
        assert_eq!(location(&format!("/{link}/solution")), format!("/{link}"));
    }
}

#[test]
fn a_check_names_wrong_digits_and_lost_notes() {
    let link = variant("small-killer");
    let size = link.sudoku().size();
    let solution = *link.sudoku().verdict().solution().unwrap();
    let check = |link: Link| json(&format!("/{link}/check.json"));
    assert_eq!(
        check(link.with_entries(&solution)),
        json!({ "mistakes": [], "lost": [], "solved": true })
    );

    let last = size.cells().iter().last().unwrap();
    let mut wrong = Grid::EMPTY;
    wrong[last] = size.digits().iter().find(|&it| Some(it) != solution[last]);
    assert_eq!(check(link.with_entries(&wrong))["mistakes"], json!(["r6c6"]));
    let mut notes = sudolink_grid::Notes::EMPTY;
    notes[last] = wrong[last].into_iter().collect();
    assert_eq!(check(link.with_notes(&notes))["lost"], json!([]), "a lone note is no list");
    let full = notes.or(&sudolink_grid::Notes::plain(&Grid::EMPTY));
    assert_eq!(check(link.with_notes(&full))["lost"], json!(["r6c6"]));
}

#[test]
fn an_owners_app_is_not_offered_a_variant() {
    let site = site_with(&[
        ("APP_NAME", "Nine"),
        ("APP_URL", "nine://{grid}"),
        ("APP_STORE_ID", "123456"),
    ]);
    let page = text_of(&site, &format!("/{}", variant("diagonal")));
    assert!(
        !page.contains("nine://")
            && !page.contains("apple-itunes-app")
            && !page.contains("in the app")
    );
}

#[test]
fn the_form_gives_a_pasted_variant_its_look_and_caption() {
    let link = variant("killer");
    let made =
        link.with_look(Language::German.into()).with_caption(Caption::new("Sonntag", "").unwrap());
    assert_eq!(
        location(&format!("/new?text={ORIGIN}/{link}&lang=de&title=Sonntag&short=1")),
        format!("/{made}")
    );
    let list = text(&format!("/new?text={link}%0A{HARD}%0A{}", variant("4x4")));
    assert!(list.contains(&format!("/set/{link}/{}/{}", hard(), variant("4x4"))));
}

#[test]
fn sheets_state_the_rules_at_the_foot_or_on_a_page_of_their_own() {
    let sheets = |names: &[&str]| {
        let links: String = names.iter().map(|name| format!("/{}", variant(name))).collect();
        text(&format!("/set{links}/print"))
    };
    let few = sheets(&["killer", "killer"]);
    assert!(few.contains("footed") && !few.contains("of-rules") && few.contains("dashed cage"));
    let many = sheets(&["killer", "lines"]);
    assert!(many.contains("of-rules") && !many.contains("footed") && many.contains("<b>2</b><svg"));
    assert!(!text(&format!("/set/{}/print", hard())).contains("class=\"rules\""));
}

#[test]
fn a_cut_variant_gets_a_404_in_its_language() {
    let path = format!("/{}", variant("killer").with_look(Language::German.into()));
    let reply = get(&path[..path.len() - 3]);
    assert_eq!(reply.status(), 404);
    assert!(String::from_utf8_lossy(reply.body()).contains("<html lang=\"de\""));
}

#[test]
fn a_set_that_is_too_large_to_draw_says_so() {
    let size = sudolink_variant::Size::NINE;
    let letters = sudolink_variant::Edge::all(size)
        .map(|edge| sudolink_variant::rule::Xv { edge, is_x: true }.into());
    let rules = Rules::new(sudolink_variant::Layout::CLASSIC, letters.collect()).unwrap();
    let crowded = Link::of(&Sudoku::new(rules, &Grid::EMPTY).unwrap(), Look::default());
    let sheets = |link: &Link| format!("/set{}/print", format!("/{link}").repeat(24));
    assert!(text(&sheets(&crowded)).contains("This set is too large"));
    assert_eq!(get(&sheets(&variant("killer"))).status(), 200);
}

#[test]
fn a_puzzle_that_outlasts_the_limit_is_not_called_proved_or_faulty() {
    // Ten of its cells must all differ.
    let path = format!("/{}", include_str!("../../../../../tests/data/undecided.txt").trim());
    let page = text(&path);
    assert_eq!(tag(&page, "og:title"), "Sudoku · Killer, Anti-knight · Not proved");
    assert!(
        page.contains("play-variant.js") && page.contains("noindex") && !page.contains("/solution")
    );
    assert_eq!(json(&format!("{path}.json"))["verdict"], "undecided");
    assert_eq!(get(&format!("{path}/at/zzzc/check.json")).status(), 404);
    let set = format!("/set{path}/{}", variant("killer"));
    assert!(tag(&text(&set), "og:title").ends_with("Not all are proved"));
    assert_eq!(json(&format!("{set}.json"))["puzzles"][1]["verdict"], "unique");
}
