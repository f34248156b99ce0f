use std::fmt::Display;

use sudolink_assets::locale::{StepText, fill, locale};
use sudolink_grid::{CellSet, Digit, DigitSet, Unit, UnitKind};
use sudolink_link::Language;
use sudolink_rater::{Argument, Candidate, Chain, Node, Step, Technique};

use super::technique_name;

/// A step in words, from the vaguest to the fullest.
pub struct Words {
    /// Where to look.
    pub nudge: String,
    /// The technique's name.
    pub name: String,
    /// Why the step holds, and what it changes.
    pub text: String,
    /// Each chain, statement by statement.
    pub chains: Vec<String>,
}

impl Words {
    pub fn new(language: Language, step: &Step) -> Self {
        let writer = Writer { text: &locale(language).steps, step };
        let sentences =
            [Some(writer.reason()), writer.single_left(), writer.escape(), Some(writer.effect())];
        Self {
            nudge: writer.nudge(),
            name: technique_name(language, step.technique),
            text: sentences.into_iter().flatten().collect::<Vec<_>>().join(writer.text.space),
            chains: step.chains.iter().map(|chain| chain_text(language, chain)).collect(),
        }
    }
}

/// The cells to look at first: the step's units, or else where its reasoning starts.
pub fn focus(step: &Step) -> CellSet {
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
    step: &'a Step,
}

impl Writer<'_> {
    /// Alternatives, or items under a colon.
    fn series<T: Display>(&self, items: impl Iterator<Item = T>) -> String {
        items.map(|item| item.to_string()).collect::<Vec<_>>().join(self.text.comma)
    }

    fn list<T: Display>(&self, items: impl Iterator<Item = T>) -> String {
        match &items.collect::<Vec<_>>()[..] {
            [most @ .., last] if !most.is_empty() => {
                format!("{}{}{last}", self.series(most.iter()), self.text.and)
            }
            single => self.series(single.iter()),
        }
    }

    fn units(&self, units: &[Unit]) -> String {
        self.list(units.iter().map(|unit| {
            let name = match unit.kind() {
                UnitKind::Box => self.text.block,
                UnitKind::Row => self.text.row,
                UnitKind::Column => self.text.column,
            };
            fill(name, &[("n", &(unit.index() + 1))])
        }))
    }

    /// Fills a sentence about `cells` and `digits` with the rest of the step.
    fn sentence(&self, template: &str, cells: CellSet, digits: DigitSet) -> String {
        let step = self.step;
        let units = self.units(&step.units);
        let ends = step.chains.iter().filter_map(|chain| chain.nodes.last());
        let values: [(&str, &dyn Display); 12] = [
            ("unit", &units),
            ("units", &units),
            ("cover", &self.units(&step.cover)),
            ("cells", &self.list(cells.iter())),
            ("digits", &self.list(digits.iter())),
            ("pivot", &self.list(step.pivot.iter())),
            ("escapes", &self.series(step.escapes.iter().map(equation))),
            ("removed", &step.eliminations.iter().map(equation).collect::<Vec<_>>().join(" / ")),
            ("emptied", &self.series(cells_of(&step.candidates).iter())),
            ("cases", &self.series(assumptions(step).map(statement))),
            ("assumption", &self.list(assumptions(step).take(1).map(statement))),
            ("conclusions", &self.list(ends.map(statement))),
        ];
        fill(template, &values)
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
            | RegionForcingChains | DynamicChains | DynamicChainsPlus | NestedChains | _ => {
                match step.argument.unwrap_or(Argument::Contradiction) {
                    Argument::Loop => text.cycle,
                    Argument::Cases => text.cases,
                    Argument::Contradiction | _ => text.contradiction,
                }
            }
        };
        self.sentence(template, step.cells, step.digits)
    }

    /// The second half of a direct step.
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other step has one")]
    fn single_left(&self) -> Option<String> {
        let Candidate { cell, digit } = self.step.placement?;
        let unit = match self.step.technique {
            Technique::DirectPointing => cell.units()[0],
            Technique::DirectHiddenPair | Technique::DirectHiddenTriple => {
                *self.step.units.first()?
            }
            _ => return None,
        };
        Some(fill(self.text.direct, &[("digit", &digit), ("unit", &self.units(&[unit]))]))
    }

    fn effect(&self) -> String {
        if let Some(Candidate { cell, digit }) = self.step.placement {
            return fill(self.text.place, &[("cell", &cell), ("digit", &digit)]);
        }
        // Digits that leave the same cells are named together.
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in Digit::all() {
            let removed = self.step.eliminations.iter().filter(|removed| removed.digit == digit);
            let cells: CellSet = removed.map(|removed| removed.cell).collect();
            match groups.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, digits)) => digits.insert(digit),
                None if cells.is_empty() => {}
                None => groups.push((cells, digit.into())),
            }
        }
        let removals = groups.iter().map(|(cells, digits)| {
            let (cells, digits) = (self.list(cells.iter()), self.list(digits.iter()));
            fill(self.text.removal, &[("cells", &cells), ("digits", &digits)])
        });
        fill(
            self.text.remove,
            &[("removals", &removals.collect::<Vec<_>>().join(self.text.semicolon))],
        )
    }
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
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
