//! A step as JSON, for hints and for `sudolink explain --json`.

use serde::Serialize;
use sudolink_grid::{CellSet, Digit, Unit, UnitKind};
use sudolink_link::Language;
use sudolink_rater::{Argument, Candidate, Node};
use sudolink_templates::steps::{AnyStep, StepDescription};
use sudolink_variant::Rules;
use sudolink_variant::ladder::{House, HouseKind};

#[derive(Default, Serialize)]
pub(crate) struct StepJson {
    technique: &'static str,
    /// A classic step has a rating, and a variant's a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    placement: Option<CandidateJson>,
    eliminations: Vec<CandidateJson>,
    cells: Vec<String>,
    pivot: Option<String>,
    digits: Vec<u8>,
    candidates: Vec<CandidateJson>,
    escapes: Vec<CandidateJson>,
    units: Vec<UnitJson>,
    cover: Vec<UnitJson>,
    argument: Option<&'static str>,
    chains: Vec<Vec<NodeJson>>,
    name: String,
    nudge: String,
    text: String,
    chain_texts: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct CandidateJson {
    cell: String,
    digit: u8,
}

#[derive(Serialize)]
struct UnitJson {
    kind: &'static str,
    number: usize,
    /// Only in a variant, where a number does not say which cells they are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<String>,
}

#[derive(Serialize)]
struct NodeJson {
    #[serde(flatten)]
    candidate: CandidateJson,
    on: bool,
    parents: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<&'static str>,
}

pub(crate) fn cell_names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

impl StepJson {
    pub(crate) fn new(language: Language, step: &AnyStep) -> Self {
        let StepDescription { nudge, name, text, chains: chain_texts, .. } = step.words(language);
        let placement = step.placement().as_ref().map(CandidateJson::from);
        let eliminations = list(&step.eliminations());
        let shared =
            Self { placement, eliminations, name, nudge, text, chain_texts, ..Self::default() };
        match step {
            AnyStep::Classic(it) => {
                let step = &it.1;
                Self {
                    technique: step.technique.name(),
                    rating: Some(step.rating.value()),
                    cells: cell_names(step.cells),
                    pivot: step.pivot.map(|cell| cell.to_string()),
                    digits: step.digits.iter().map(Digit::get).collect(),
                    candidates: list(&step.candidates),
                    escapes: list(&step.escapes),
                    units: list(&step.units),
                    cover: list(&step.cover),
                    argument: step.argument.map(Argument::name),
                    chains: step.chains.iter().map(|chain| list(&chain.nodes)).collect(),
                    ..shared
                }
            }
            AnyStep::Variant(it) => {
                let (candidates, (sudoku, step)) = (list(&step.premises()), &**it);
                let units =
                    |all: &[House]| all.iter().map(|it| UnitJson::of(it, sudoku.rules())).collect();
                Self {
                    technique: step.technique.name(),
                    level: Some(step.level.name()),
                    cells: cell_names(step.cells),
                    digits: step.digits.iter().map(Digit::get).collect(),
                    candidates,
                    units: units(&step.houses),
                    cover: units(&step.cover),
                    ..shared
                }
            }
        }
    }
}

impl UnitJson {
    fn of(house: &House, rules: &Rules) -> Self {
        let (kind, index) = match house.kind {
            HouseKind::Row(index) => ("row", index),
            HouseKind::Column(index) => ("column", index),
            HouseKind::Region(index) if rules.layout().has_boxes() => ("box", index),
            HouseKind::Region(index) => ("region", index),
            HouseKind::Rule(index) => ("group", index),
        };
        Self { kind, number: index + 1, cells: cell_names(house.cells) }
    }
}

fn list<'a, T, Json: From<&'a T>>(items: &'a [T]) -> Vec<Json> {
    items.iter().map(Json::from).collect()
}

impl From<&Candidate> for CandidateJson {
    fn from(candidate: &Candidate) -> Self {
        Self { cell: candidate.cell.to_string(), digit: candidate.digit.get() }
    }
}

impl From<&Unit> for UnitJson {
    fn from(unit: &Unit) -> Self {
        let kind = match unit.kind() {
            UnitKind::Box => "box",
            UnitKind::Row => "row",
            UnitKind::Column => "column",
        };
        Self { kind, number: unit.index() + 1, cells: Vec::new() }
    }
}

impl From<&Node> for NodeJson {
    fn from(node: &Node) -> Self {
        let (parents, by) = (node.parents.clone(), node.by.map(|technique| technique.name()));
        Self { candidate: (&node.candidate).into(), on: node.on, parents, by }
    }
}
