//! A parameter of `/new` is honoured or refused.

use crate::*;

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (query, cause) in [
        ("technique=x-wong", "no technique “x-wong”"),
        ("technique=", "no technique “”"),
        ("technique=%3Cb%3E", "“&lt;b&gt;”"),
        ("technique=direct-claiming", "never the next step"),
        ("technique=x-wing&level=easy", "at the level “hard”"),
        ("technique=x-wing&level=harder", "X-Wing is practised"),
        ("technique=x-wing&theme=plaid", "no such choice"),
        ("technique=x-wing&count=3", "“technique” cannot be used together with “count”"),
        ("technique=x-wing&title=Mine", "together with “title”"),
        ("technique=x-wing&technique=swordfish", "“technique” is given twice"),
        ("level=hard&level=easy", "“level” is given twice"),
        ("level=hard&symmetry=none", "the parameter “symmetry”"),
        ("rating=4.2", "the parameter “rating”"),
        ("seed=1", "“seed” needs"),
        ("count=3&seed=1", "“seed” needs"),
        (&format!("text={HARD}&level=easy"), "“level” cannot be used together with “text”"),
        (&format!("text={HARD}&technique=x-wing"), "together with “text”"),
        (&format!("text={HARD}&size=6"), "“size” cannot be used together with “text”"),
        (&format!("text={HARD}&rows=6"), "the parameter “rows”"),
        ("technique=x-wing&variant=killer", "together with “variant”"),
        ("print=6-a4", "“print” needs"),
    ] {
        let address = format!("/new?{query}");
        let page = text(&address);
        assert_eq!(get(&address).status(), 422, "{query}");
        assert!(page.contains(cause), "{query}");
        assert!(!query.contains(HARD) || page.contains(&format!("{HARD}</textarea>")), "{query}");
    }
}

#[test]
fn what_a_mail_or_a_social_site_adds_changes_nothing() {
    let plain = location("/new?level=hard&seed=1");
    assert_eq!(location("/new?level=hard&seed=1&utm_source=letter&fbclid=x&level=hard&"), plain);
}
