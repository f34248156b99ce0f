//! The editor's keys. `scripts/editor/tools.js` knows each tool by its `data-tool`.

use maud::{Markup, html};
use sudolink_assets::editor;
use sudolink_assets::locale::Locale;
use sudolink_variant::{Clause, Kind};

use crate::variant::figures::sample;
use crate::widgets::dialog::dialog;
use crate::widgets::icon::{BACKSPACE, icon};

const DIGIT: &str = "M7 5h10l-6 14";
const CAGE: &str = "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3m0 3.5v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3";
const REGION: &str = "M4 4h10v6h6v10H10v-6H4z";
const THERMOMETER: &str = "M7.5 12.5a4 4 0 1 0 .01 0zm3 1L19 5";
const DOTS: &str =
    "M6.5 8.5a3.5 3.5 0 1 0 .01 0zm11 0a3.5 3.5 0 1 0 .01 0zm0 1.7a1.8 1.8 0 1 0 .01 0zm0 1.5v.6";
const MORE: &str = "M12 5v14M5 12h14";
const UNDO: &str = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3";
const REDO: &str = "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3";
const DONE: &str = "m5 13 5 5 9-12";

pub(super) fn common(locale: &Locale) -> Markup {
    let text = editor::of(locale);
    let tools = [
        ("digit", text.digit, DIGIT),
        ("cage", text.cage, CAGE),
        ("region", text.region, REGION),
        ("thermo", locale.kind_name(Kind::Thermo), THERMOMETER),
        ("dot", text.dot, DOTS),
    ];
    html! {
        div.kit {
            @for (tool, name, path) in tools { button type="button" data-tool=(tool) aria-pressed="false" { (icon(path)) span { (name) } } }
            a href="#toolbox" aria-haspopup="dialog" { (icon(MORE)) span { (locale.controls.more) } }
        }
    }
}

pub(super) fn keypad(locale: &Locale) -> Markup {
    let text = &locale.controls;
    let digits = |digits: [u8; 5]| html! { @for it in digits { button.button type="button" data-digit=(it) { (it) } } };
    let key = |action: &str, name: &str, path| html! { button.button type="button" data-action=(action) aria-label=(name) title=(name) { (icon(path)) } };
    html! {
        div.numpad role="group" aria-label=(text.keypad) {
            (digits([1, 2, 3, 4, 5])) (key("undo", text.undo, UNDO)) (key("redo", text.redo, REDO))
            (digits([6, 7, 8, 9, 0])) (key("erase", text.erase, BACKSPACE)) (key("finish", editor::of(locale).done, DONE))
        }
    }
}

/// The other tools, and the rules that hold for the whole grid.
pub(super) fn toolbox(locale: &Locale) -> Markup {
    let (text, clauses) = (editor::of(locale), &locale.variants.clauses);
    let name = |kind| locale.kind_name(kind);
    let tools = [
        ("arrow", Clause::Arrow),
        ("oval", Clause::Pill),
        ("xv", Clause::Xv),
        ("parity", Clause::Odd),
        ("whispers", Clause::Whispers(5)),
        ("renban", Clause::Renban),
        ("palindrome", Clause::Palindrome),
        ("sum", Clause::RegionSum),
        ("between", Clause::Between),
        ("quad", Clause::Quadruple),
        ("little", Clause::LittleKiller),
        ("sandwich", Clause::Sandwich),
        ("extra", Clause::ExtraRegion),
        ("overlay", Clause::Cage),
    ];
    let tool_name = |clause: Clause| match clause {
        Clause::Pill => text.oval,
        Clause::Cage => text.overlay,
        _ => clause.kind().map(name).unwrap_or_default(),
    };
    let switches = [
        ("boxes", text.boxes, "", ""),
        ("rising", name(Kind::Diagonal), " ↗", ""),
        ("falling", name(Kind::Diagonal), " ↘", ""),
        ("knight", name(Kind::AntiKnight), "", clauses.anti_knight),
        ("king", name(Kind::AntiKing), "", clauses.anti_king),
        ("disjoint", name(Kind::Disjoint), "", clauses.disjoint),
        ("consecutive", name(Kind::NonConsecutive), "", clauses.all_white_dots),
        ("ratio", text.all_black, "", clauses.all_black_dots),
        ("xv", text.all_xv, "", clauses.all_xv),
    ];
    let content = html! {
        section {
            div.drawer {
                @for (tool, clause) in tools { button.button type="button" data-tool=(tool) aria-pressed="false" { (sample(clause)) span { @for part in tool_name(clause).split_inclusive('/') { (part) wbr; } } } }
            }
            button.button type="button" data-action="restart" { (locale.script.start_over) }
            div.drafts hidden { h3 { (text.drafts) } ul {} }
        }
        section.switches {
            h3 { (text.everywhere) }
            @for (rule, name, sign, sentence) in switches {
                label.check { input type="checkbox" data-rule=(rule); span { span { (name) (sign) } " " small.note { (sentence) } } }
            }
        }
    };
    dialog(locale, "toolbox", html! { (locale.controls.more) }, content)
}
