use std::fmt::Display;

use sudolink_assets::locale::{ChainText, StepText, fill, locale};
use sudolink_grid::{CellSet, DigitSet};
use sudolink_link::Language;
use sudolink_rater::{Argument, Candidate, Candidates, Chain, Node, Shape, Step, Technique, Topic};

use super::direct::{ruled_out, single_unit};
use super::names::{technique_name, topic_name};
use super::phrases::{Phrases, cells_of};

/// A step in words, from the vaguest to the fullest.
pub struct StepDescription {
    /// Where to look.
    pub nudge: String,
    /// The technique's name.
    pub name: String,
    /// Why the step holds, and what it changes.
    pub text: String,
    /// The first part of that: why it holds.
    pub reason: String,
    /// The second part: what it changes.
    pub effect: String,
    /// Each chain, statement by statement.
    pub chains: Vec<String>,
}

impl StepDescription {
    /// `position` is the board before the step.
    pub(super) fn new(language: Language, position: &Candidates, step: &Step) -> Self {
        let (locale, phrases) = (locale(language), Phrases::new(language));
        let writer =
            Writer { text: &locale.steps, chains: &locale.chains, phrases, step, position };
        let sentences = [
            writer.wing_candidates(),
            Some(writer.reason()),
            writer.single_left(),
            writer.escapes(),
            writer.escape(),
        ];
        let reason = sentences.into_iter().flatten().collect::<Vec<_>>().join(writer.text.space);
        let effect = phrases.effect(step);
        Self {
            nudge: writer.nudge(),
            name: topic_name(language, Topic::of(position, step)),
            text: [&*reason, &effect].join(writer.text.space),
            reason,
            effect,
            chains: step.chains.iter().map(|chain| chain_text(language, chain)).collect(),
        }
    }
}

/// The cells to look at first: the step's units, or else where its reasoning starts.
pub(super) fn focus(step: &Step) -> CellSet {
    let union = |all: CellSet, cells| all | cells;
    let units = step.units.iter().map(|unit| unit.cells()).fold(CellSet::EMPTY, union);
    let starts: CellSet = assumptions(step).map(|node| node.candidate.cell).collect();
    let pattern = step.cells | step.pivot.into_iter().collect();
    let choices = [if step.escapes.is_empty() { units } else { pattern }, starts, pattern];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

fn assumptions(step: &Step) -> impl Iterator<Item = &Node> {
    step.chains.iter().filter_map(|chain| chain.nodes.first())
}

struct Writer<'a> {
    text: &'static StepText,
    chains: &'static ChainText,
    phrases: Phrases,
    step: &'a Step,
    position: &'a Candidates,
}

impl Writer<'_> {
    /// Fills a sentence about `cells` and `digits` with the rest of the step.
    fn sentence(&self, template: &str, cells: CellSet, digits: DigitSet) -> String {
        let Self { step, phrases, .. } = *self;
        let units = phrases.units(&step.units);
        let values: [(&str, &dyn Display); 10] = [
            ("unit", &units),
            ("units", &units),
            ("cover", &phrases.units(&step.cover)),
            ("cells", &phrases.list(cells.iter())),
            ("digits", &phrases.list(digits.iter())),
            ("pivot", &phrases.list(step.pivot.iter())),
            ("escapes", &phrases.series(step.escapes.iter().map(equation))),
            ("removed", &step.eliminations.iter().map(equation).collect::<Vec<_>>().join(" / ")),
            ("emptied", &phrases.series(cells_of(&step.candidates).iter())),
            ("cases", &phrases.series(assumptions(step).map(statement))),
        ];
        fill(template, &values)
    }

    /// Why an assumption is false, as players would put it for a chain of this shape.
    fn refutation(&self) -> String {
        let (text, nodes) = (self.chains, &self.step.chains[0].nodes);
        let Some(inner) = self.step.alternating() else {
            let template = if nodes[0].on { text.refuted } else { text.refuted_not };
            let clash = nodes[nodes.len() - 1].candidate.cell;
            return Phrases::about(template, nodes[0].candidate, &[("clash", &clash)]);
        };
        let (first, last) = (inner[0].candidate, inner[inner.len() - 1].candidate);
        let list = |nodes: &[Node]| {
            let mut cells: Vec<_> = nodes.iter().map(|it| it.candidate.cell).collect();
            cells.dedup();
            self.phrases.list(cells.into_iter())
        };
        let ends: [(&str, &dyn Display); 4] =
            [("first", &first.cell), ("a", &first.digit), ("last", &last.cell), ("b", &last.digit)];
        let shape = Shape::of(self.position, self.step);
        let pattern = match Shape::units(self.position, self.step) {
            Some(units) => {
                let more = [
                    ("units", &self.phrases.units(&units) as _),
                    ("cells", &list(&inner[1..3]) as _),
                ];
                Phrases::about(text.two_pairs, first, &more)
            }
            None if shape == Some(Shape::XyChain) => fill(text.bivalue, &[("cells", &list(inner))]),
            None if shape == Some(Shape::WWing) => fill(
                text.w_wing,
                &[
                    ("ends", &self.phrases.list([first.cell, last.cell].into_iter())),
                    ("digits", &self.phrases.list(self.position.at(first.cell).iter())),
                    ("cells", &list(&inner[2..4])),
                    ("digit", &inner[2].candidate.digit),
                ],
            ),
            // This summary follows the chain, so it starts where the links do.
            None => return Phrases::about(text.alternating, nodes[0].candidate, &ends),
        };
        [pattern, Phrases::about(text.ends, nodes[0].candidate, &ends)].join(self.text.space)
    }

    /// What each cell of a wing can hold, from the pivot on.
    fn wing_candidates(&self) -> Option<String> {
        let pivot = self.step.pivot.filter(|_| self.step.chains.is_empty())?;
        let lists = [pivot].into_iter().chain(self.step.cells.iter()).map(|cell| {
            let digits = self.phrases.list(self.position.at(cell).iter());
            fill(self.text.candidates_in, &[("digits", &digits), ("cell", &cell)])
        });
        let lists = lists.collect::<Vec<_>>().join(self.text.semicolon);
        Some(fill(self.text.wing_candidates, &[("lists", &lists)]))
    }

    /// What keeps a unique loop or a BUG from having two solutions.
    fn escapes(&self) -> Option<String> {
        match self.step.escapes[..] {
            [] => None,
            [only] => Some(Phrases::about(self.text.escape, only, &[])),
            _ => Some(self.sentence(self.text.escapes, self.step.cells, self.step.digits)),
        }
    }

    /// What a unique loop's or a BUG's escapes lead to, where they are in more than one cell.
    fn escape(&self) -> Option<String> {
        let (step, text) = (self.step, self.text);
        let (cells, removed) = (cells_of(&step.escapes), cells_of(&step.eliminations));
        let partners = cells_of(&step.candidates) - step.cells;
        let marked = |cells| digits_in(&step.candidates, cells);
        let (template, cells, digits) = match step.units[..] {
            _ if cells.len() < 2 => return None,
            [] => (text.escape_digit, cells, digits_in(&step.escapes, cells)),
            _ if partners.is_empty() => {
                let others = digits_in(&step.escapes, cells) | digits_in(&step.eliminations, cells);
                (text.escape_locked, cells, marked(cells) - others)
            }
            _ if (removed & partners).is_empty() => (text.escape_naked, partners, marked(partners)),
            _ => (text.escape_hidden, partners, marked(partners) | step.digits),
        };
        Some(self.sentence(template, cells, digits))
    }

    fn nudge(&self) -> String {
        let (step, text) = (self.step, self.text);
        let template = match step.units.len() {
            _ if !step.escapes.is_empty() => text.look_here,
            0 => text.look_here,
            1 => text.look_at,
            _ => text.look_for,
        };
        self.sentence(template, focus(step), step.digits)
    }

    fn reason(&self) -> String {
        use Technique::*;
        let (step, text) = (self.step, self.text);
        let template = match step.technique {
            FullHouse => text.full_house,
            HiddenSingle => text.hidden_single,
            NakedSingle => text.naked_single,
            Pointing | Claiming | DirectPointing | DirectClaiming => text.intersection,
            NakedPair | NakedTriple | NakedQuad => text.naked_set,
            HiddenPair | HiddenTriple | HiddenQuad => text.hidden_set,
            DirectHiddenPair | DirectHiddenTriple => text.hidden_set,
            XWing | Swordfish | Jellyfish => text.fish,
            XyWing => text.wing,
            XyzWing => return self.sentence(text.wing, focus(step), step.digits),
            UniqueRectangle | UniqueLoop => text.unique,
            Bug => text.bug,
            AlignedPairExclusion | AlignedTripletExclusion => text.aligned,
            XCycle | YCycle | XChain | Cycle | ForcingChain | Nishio | CellForcingChains
            | RegionForcingChains | DynamicChains | DynamicChainsPlus | NestedChains => {
                match step.argument.unwrap_or(Argument::Contradiction) {
                    Argument::Loop => text.cycle,
                    Argument::Cases => text.cases,
                    Argument::Contradiction => return self.refutation(),
                }
            }
        };
        self.sentence(template, step.cells, step.digits)
    }

    /// The second half of a direct step.
    fn single_left(&self) -> Option<String> {
        let unit = self.phrases.units(&[single_unit(self.step)?]);
        let cells = self.phrases.list(cells_of(&ruled_out(self.position, self.step)).iter());
        let more = [("unit", &unit as _), ("cells", &cells as _)];
        Some(Phrases::about(self.text.direct, self.step.placement?, &more))
    }
}

fn digits_in(candidates: &[Candidate], cells: CellSet) -> DigitSet {
    candidates.iter().filter(|it| cells.contains(it.cell)).map(|it| it.digit).collect()
}

fn equation(candidate: &Candidate) -> String {
    format!("{}={}", candidate.cell, candidate.digit)
}

fn statement(node: &Node) -> String {
    format!("{}{}{}", node.candidate.cell, if node.on { '=' } else { '≠' }, node.candidate.digit)
}

/// An arrow leads to a statement that follows from the one before it; after a semicolon, it
/// follows from earlier ones.
fn chain_text(language: Language, chain: &Chain) -> String {
    let mut text = String::new();
    for (index, node) in chain.nodes.iter().enumerate() {
        if index > 0 {
            text += if node.parents.contains(&(index - 1)) { " → " } else { "; " };
        }
        text += &statement(node);
        if let Some(technique) = node.by {
            text += &format!(" [{}]", technique_name(language, technique));
        }
    }
    text
}
