//! What belongs to a topic: its words, its lesson's address and its practice.

use sudolink_assets::lessons::Method;
use sudolink_assets::locale::{Text, fill, locale};
use sudolink_assets::variants::steps::LadderLesson;
use sudolink_link::{Caption, Language, Lesson, Look, Route};
use sudolink_rater::{Level, Shape, Technique, Topic};
use sudolink_variant::ladder;

use crate::Owner;
use crate::steps::topic_name;

/// The name of the first lesson, which is about no technique.
pub const BASICS: &str = "basics";

/// What a lesson is about. A variant's step that classic sudoku has too belongs to the classic lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyTopic {
    Classic(Topic),
    Variant(ladder::Technique),
}

impl From<Topic> for AnyTopic {
    fn from(topic: Topic) -> Self {
        Self::Classic(topic)
    }
}

impl From<ladder::Technique> for AnyTopic {
    fn from(technique: ladder::Technique) -> Self {
        Topic::from_name(technique.name()).map_or(Self::Variant(technique), Self::Classic)
    }
}

impl AnyTopic {
    /// Every topic that has a lesson, in a learner's order.
    pub fn all() -> impl Iterator<Item = Self> {
        let variants = ladder::Technique::ALL.iter().map(|&it| it.into());
        Topic::ALL
            .map(Self::Classic)
            .into_iter()
            .chain(variants.filter(|it| matches!(it, Self::Variant(_))))
    }

    /// The topic with this name, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Topic::from_name(name)
            .map(Self::Classic)
            .or_else(|| Self::all().find(|it| it.name().eq_ignore_ascii_case(name)))
    }

    /// The name in JSON and in addresses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(topic) => topic.name(),
            Self::Variant(technique) => technique.name(),
        }
    }

    /// The level of the easiest puzzles that need it.
    pub fn level(self) -> Level {
        match self {
            Self::Classic(topic) => topic.level(),
            Self::Variant(technique) => technique.level(),
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Self::Classic(topic) => topic_name(language, topic),
            Self::Variant(technique) => variant_words(technique, language).name.to_owned(),
        }
    }

    /// What the technique is, and how it works.
    pub(crate) fn words(self, language: Language) -> (Text, &'static Method) {
        match self {
            Self::Classic(topic) => classic_words(topic, language),
            Self::Variant(technique) => {
                let LadderLesson { summary, method, .. } = variant_words(technique, language);
                (summary, method)
            }
        }
    }
}

pub fn lesson_route(topic: AnyTopic, language: Language) -> Route {
    Lesson::new(Some(topic.name()), language).page()
}

pub(crate) fn practice_address(owner: Owner, topic: AnyTopic, look: Look) -> String {
    let form = owner.href(&Route::New);
    let mut address = format!("{form}?technique={}&lang={}", topic.name(), look.language);
    if look != look.language.into() {
        address += &format!("&theme={}&font={}", look.theme, look.font);
    }
    address
}

/// The caption that marks a position as one to practise on.
pub fn practice_caption(topic: AnyTopic, language: Language) -> Caption {
    let name = topic.title(language);
    Caption::shortened(&fill(locale(language).lessons.caption, &[("technique", &name)]), "")
}

/// The techniques that classic sudoku has too never come here.
fn variant_words(technique: ladder::Technique, language: Language) -> &'static LadderLesson {
    use ladder::Technique::*;
    let text = &locale(language).variants.ladder.lessons;
    match technique {
        CageSum => &text.cage_sum,
        MustHold => &text.must_hold,
        Combinations => &text.combinations,
        RuleOf45 => &text.rule_of_45,
        Leftovers => &text.leftovers,
        EmptyNeighbour => &text.empty_neighbour,
        WhatIf => &text.what_if,
        _ => &text.rule_limits,
    }
}

/// Kin share a method.
fn classic_words(topic: Topic, language: Language) -> (Text, &'static Method) {
    use Technique::*;
    use Topic::{Shape as S, Technique as T};
    let text = locale(language).lessons;
    let (what, how) = (&text.summaries, &text.methods);
    match topic {
        T(FullHouse) => (what.full_house, &how.full_house),
        T(HiddenSingle) => (what.hidden_single, &how.hidden_single),
        T(DirectPointing) => (what.direct_pointing, &how.direct_pointing),
        T(DirectHiddenPair) => (what.direct_hidden_pair, &how.direct_hidden_set),
        T(NakedSingle) => (what.naked_single, &how.naked_single),
        T(DirectHiddenTriple) => (what.direct_hidden_triple, &how.direct_hidden_set),
        T(Pointing) => (what.pointing, &how.pointing),
        T(Claiming | DirectClaiming) => (what.claiming, &how.claiming),
        T(NakedPair) => (what.naked_pair, &how.naked_pair),
        T(HiddenPair) => (what.hidden_pair, &how.hidden_pair),
        T(NakedTriple) => (what.naked_triple, &how.naked_set),
        T(HiddenTriple) => (what.hidden_triple, &how.hidden_set),
        T(XWing) => (what.x_wing, &how.x_wing),
        T(Swordfish) => (what.swordfish, &how.fish),
        T(XyWing) => (what.xy_wing, &how.xy_wing),
        T(XyzWing) => (what.xyz_wing, &how.xyz_wing),
        T(UniqueRectangle) => (what.unique_rectangle, &how.unique_rectangle),
        T(UniqueLoop) => (what.unique_loop, &how.unique_loop),
        T(NakedQuad) => (what.naked_quad, &how.naked_set),
        T(HiddenQuad) => (what.hidden_quad, &how.hidden_set),
        T(Jellyfish) => (what.jellyfish, &how.fish),
        T(Bug) => (what.bug, &how.bug),
        T(AlignedPairExclusion) => (what.aligned_pair_exclusion, &how.aligned),
        S(Shape::Skyscraper) => (what.skyscraper, &how.skyscraper),
        S(Shape::Kite) => (what.two_string_kite, &how.two_string_kite),
        S(Shape::Turbot) => (what.turbot_fish, &how.turbot_fish),
        S(Shape::WWing) => (what.w_wing, &how.w_wing),
        S(Shape::XyChain) => (what.xy_chain, &how.xy_chain),
        T(XChain) => (what.x_chain, &how.x_chain),
        T(XCycle) => (what.x_cycle, &how.cycle),
        T(YCycle) => (what.y_cycle, &how.cycle),
        T(Cycle) => (what.cycle, &how.cycle),
        T(ForcingChain) => (what.forcing_chain, &how.forcing_chain),
        T(AlignedTripletExclusion) => (what.aligned_triplet_exclusion, &how.aligned),
        T(Nishio) => (what.nishio, &how.nishio),
        T(CellForcingChains) => (what.cell_forcing_chains, &how.cases),
        T(RegionForcingChains) => (what.region_forcing_chains, &how.cases),
        T(DynamicChains) => (what.dynamic_chains, &how.dynamic),
        T(DynamicChainsPlus) => (what.dynamic_chains_plus, &how.dynamic),
        T(NestedChains) => (what.nested_chains, &how.dynamic),
    }
}
