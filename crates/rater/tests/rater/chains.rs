//! A step's chains prove it: each link is checked against the position, then the argument.

use std::collections::BTreeSet;

use sudolink_grid::{CellSet, DigitSet};
use sudolink_rater::Technique::*;
use sudolink_rater::{Argument, Candidate, Candidates, Chain, Effort, Node, Step, explain};

use crate::patterns::{are_rivals, within};

/// A candidate, and whether it is on.
type Statement = (Candidate, bool);

fn statement(node: &Node) -> Statement {
    (node.candidate, node.on)
}

pub(crate) fn check(position: &Candidates, step: &Step) {
    let nodes = || step.chains.iter().flat_map(|chain| &chain.nodes);
    let named: BTreeSet<_> = nodes().map(|node| node.candidate).collect();
    assert!(step.candidates.iter().eq(&named));
    assert_eq!(step.cells, named.iter().map(|it| it.cell).collect());
    assert_eq!(step.digits, named.iter().map(|it| it.digit).collect());
    assert!(step.digits.len() == 1 || !matches!(step.technique, XCycle | XChain | Nishio));
    assert_eq!(nodes().any(|node| node.by.is_some()), step.technique >= DynamicChainsPlus);
    if step.technique < DynamicChains && step.technique != Nishio {
        assert!(nodes().all(|node| node.parents.len() <= 1));
    }
    let flat = nodes().count() - usize::from(step.argument == Some(Argument::Loop));
    assert_eq!(step.complexity == Some(flat as u32), step.technique != NestedChains);
    step.chains.iter().for_each(|chain| links(position, chain));
    argument(position, step);
}

fn links(position: &Candidates, Chain { nodes, .. }: &Chain) {
    for (index, node) in nodes.iter().enumerate() {
        assert_eq!(node.parents.is_empty(), index == 0);
        assert!(node.parents.iter().all(|&parent| parent < index));
        assert!(index + 1 == nodes.len() || nodes.iter().any(|it| it.parents.contains(&index)));
        let parents: Vec<_> = node.parents.iter().map(|&it| statement(&nodes[it])).collect();
        let Candidate { cell, digit } = node.candidate;
        let follows = match (node.on, node.by, &parents[..]) {
            (_, None, []) => true,
            (false, None, &[(parent, true)]) => are_rivals(parent, node.candidate),
            (false, Some(_), _) => parents.iter().all(|&(_, on)| !on),
            (true, None, _) => {
                let in_units = cell.units().map(|unit| (unit.cells(), digit.into()));
                in_units.into_iter().chain([(cell.into(), DigitSet::ALL)]).any(|(cells, digits)| {
                    let others = within(position, cells, digits).into_iter();
                    let others = others.filter(|&it| it != node.candidate).map(|it| (it, false));
                    others.collect::<BTreeSet<_>>() == parents.iter().copied().collect()
                })
            }
            _ => false,
        };
        assert!(follows, "{node:?} in {nodes:?}");
        let group = node.unit.map_or(cell.into(), |unit| unit.cells());
        assert!(node.by.is_some() || parents.iter().all(|(it, _)| group.contains(it.cell)));
        assert_eq!(node.pattern.is_empty(), node.by.is_none_or(|by| by >= XCycle), "{node:?}");
        assert_eq!(node.nested.as_ref().map(|it| it.technique), node.by.filter(|&by| by >= XCycle));
    }
}

/// A nested step must hold on the board that its node's parents leave, and remove the candidate.
#[test]
fn nested_chains_prove_their_links() {
    let grid = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let puzzle = crate::data::puzzle(grid);
    let (mut position, mut checked) = (Candidates::new(puzzle.clues()), 0);
    for step in explain(&puzzle, Effort::Limited).steps {
        for Chain { nodes, .. } in &step.chains {
            for (node, nested) in nodes.iter().filter_map(|it| Some((it, it.nested.as_ref()?))) {
                let (mut removal, mut left) = (Step::clone(nested), position.clone());
                removal.placement = None;
                removal.eliminations = node.parents.iter().map(|&it| nodes[it].candidate).collect();
                left.apply(&removal);
                nested.chains.iter().for_each(|chain| links(&left, chain));
                argument(&left, nested);
                let is_displaced =
                    nested.placement.is_some_and(|it| are_rivals(it, node.candidate));
                assert!(is_displaced || nested.eliminations.contains(&node.candidate));
                checked += 1;
            }
        }
        position.apply(&step);
    }
    assert!(checked > 3);
}

fn argument(position: &Candidates, step: &Step) {
    let ends = |chain: &Chain| (statement(&chain.nodes[0]), statement(chain.nodes.last().unwrap()));
    let (starts, ends): (Vec<_>, Vec<_>) = step.chains.iter().map(ends).unzip();
    if step.argument == Some(Argument::Loop) {
        assert_eq!((starts.len(), starts[0].1, &starts), (1, true, &ends));
        for &victim in &step.eliminations {
            let rivals = step.chains[0].nodes.iter().filter(|it| are_rivals(it.candidate, victim));
            assert_eq!(rivals.map(|it| it.on).collect::<BTreeSet<_>>().len(), 2);
        }
        return;
    }
    assert!(step.eliminations.len() <= 1);
    let effect = step.placement.map_or_else(|| (step.eliminations[0], false), |it| (it, true));
    let both_ways = |candidate| [(candidate, true), (candidate, false)];
    if step.argument == Some(Argument::Contradiction) {
        assert!(starts.iter().all(|&start| start == (effect.0, !effect.1)));
        assert!(ends == [effect] || ends == both_ways(ends[0].0), "{step:?}");
        return;
    }
    assert_eq!(step.argument, Some(Argument::Cases));
    assert!(ends.iter().all(|&end| end == effect));
    let all_on = |cells: CellSet, digits| {
        within(position, cells, digits).into_iter().map(|it| (it, true)).collect()
    };
    let cases: Vec<_> = match (step.pivot, &step.units[..]) {
        (Some(cell), []) => all_on(cell.into(), DigitSet::ALL),
        (None, [unit]) => all_on(unit.cells(), starts[0].0.digit.into()),
        _ => both_ways(starts[0].0).into(),
    };
    assert_eq!(starts, cases);
}
