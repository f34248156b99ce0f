use sudolink_assets::locale::{fill, locale};
use sudolink_link::Language;
use sudolink_rater::{Shape, Technique, Topic};

pub(crate) fn topic_name(language: Language, topic: Topic) -> String {
    match topic {
        Topic::Shape(shape) => shape_name(language, shape).to_owned(),
        Topic::Technique(technique) => technique_name(language, technique),
    }
}

fn shape_name(language: Language, shape: Shape) -> &'static str {
    let names = &locale(language).techniques;
    match shape {
        Shape::Skyscraper => names.skyscraper,
        Shape::Kite => names.kite,
        Shape::Turbot => names.turbot,
        Shape::WWing => names.w_wing,
        Shape::XyChain => names.xy_chain,
    }
}

pub(crate) fn technique_name(language: Language, technique: Technique) -> String {
    use Technique::*;
    let names = &locale(language).techniques;
    let direct = |name| fill(names.direct, &[("technique", &name)]);
    let name = match technique {
        DirectPointing => return direct(names.pointing),
        DirectClaiming => return direct(names.claiming),
        DirectHiddenPair => return direct(names.hidden_pair),
        DirectHiddenTriple => return direct(names.hidden_triple),
        FullHouse => names.full_house,
        HiddenSingle => names.hidden_single,
        NakedSingle => names.naked_single,
        Pointing => names.pointing,
        Claiming => names.claiming,
        NakedPair => names.naked_pair,
        NakedTriple => names.naked_triple,
        NakedQuad => names.naked_quad,
        HiddenPair => names.hidden_pair,
        HiddenTriple => names.hidden_triple,
        HiddenQuad => names.hidden_quad,
        XWing => names.x_wing,
        Swordfish => names.swordfish,
        Jellyfish => names.jellyfish,
        XyWing => names.xy_wing,
        XyzWing => names.xyz_wing,
        UniqueRectangle => names.unique_rectangle,
        UniqueLoop => names.unique_loop,
        Bug => names.bug,
        AlignedPairExclusion => names.aligned_pair,
        AlignedTripletExclusion => names.aligned_triplet,
        XCycle => names.x_cycle,
        YCycle => names.y_cycle,
        XChain => names.x_chain,
        Cycle => names.cycle,
        ForcingChain => names.forcing_chain,
        Nishio => names.nishio,
        CellForcingChains => names.cell_chains,
        RegionForcingChains => names.region_chains,
        DynamicChains => names.dynamic_chains,
        DynamicChainsPlus => names.dynamic_chains_plus,
        NestedChains => names.nested_chains,
    };
    name.to_owned()
}

#[test]
fn every_technique_has_a_name_of_its_own_in_every_language() {
    for &language in Language::ALL {
        let names = Technique::ALL.iter().map(|&technique| technique_name(language, technique));
        let mut names: std::collections::HashSet<String> = names.collect();
        names.retain(|name| Technique::ALL.iter().all(|technique| technique.name() != name));
        assert_eq!(names.len(), Technique::ALL.len(), "{language}");
    }
}
