//! What a screen reader hears about the marks on each cell.

use std::fmt::Display;

use sudolink_assets::locale::{Locale, fill};
use sudolink_grid::{Cell, CellSet};
use sudolink_variant::rule::{Between, Palindrome, RegionSum, Renban, Thermometer, Whispers};
use sudolink_variant::{Clause, Edge, Rule, Rules};

struct Labels<'a> {
    locale: &'a Locale,
    by_cell: Vec<Vec<String>>,
}

/// For each of the 81 cells, its marks in words.
pub(crate) fn labels(locale: &Locale, rules: &Rules) -> Vec<String> {
    let mut labels = Labels { locale, by_cell: vec![Vec::new(); 81] };
    if !rules.layout().has_boxes() {
        for (region, n) in rules.layout().regions().into_iter().zip(1..) {
            labels.add(region, locale.variants.marks.region, &[("n", &n)]);
        }
    }
    for alike in
        rules.list().chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b))
    {
        alike.iter().zip(1..).for_each(|(rule, n)| labels.add_rule(rules, rule, n));
    }
    labels.by_cell.iter().map(|words| words.join(locale.steps.semicolon)).collect()
}

impl Labels<'_> {
    /// `n` tells the rule from the others of its type.
    fn add_rule(&mut self, rules: &Rules, rule: &Rule, n: usize) {
        let (text, cells) = (&self.locale.variants.marks, rule.cells(rules.size()));
        let [first, last] = [cells.first(), cells.iter().last()]
            .map(|it| it.map(|it| it.to_string()).unwrap_or_default());
        match rule {
            Rule::Diagonal(_) => self.add(cells, text.diagonal, &[]),
            Rule::ExtraRegion(_) => self.add(cells, text.extra_region, &[("n", &n)]),
            Rule::Cage(cage) => {
                let (words, sum) = cage.sum.map_or((text.bare_cage, 0), |sum| (text.cage, sum));
                self.add(cells, words, &[("n", &n), ("sum", &sum), ("count", &cells.len())]);
            }
            Rule::Thermometer(Thermometer(line))
            | Rule::Whispers(Whispers { line, .. })
            | Rule::Renban(Renban(line))
            | Rule::Palindrome(Palindrome(line))
            | Rule::RegionSum(RegionSum(line))
            | Rule::Between(Between(line)) => self.add_line(rule.clause(rules), n, line),
            Rule::Arrow(arrow) => {
                self.add(arrow.circle, text.circle, &[("n", &n)]);
                arrow.lines.iter().for_each(|line| self.add_line(Clause::Arrow, n, &line[1..]));
            }
            Rule::Difference(dot) => self.add_edge(dot.edge, text.white_dot, ("value", &dot.value)),
            Rule::Ratio(dot) => self.add_edge(dot.edge, text.black_dot, ("value", &dot.value)),
            Rule::Xv(xv) => {
                self.add_edge(xv.edge, text.xv, ("letter", if xv.is_x { &'X' } else { &'V' }))
            }
            Rule::Parity(it) => self.add(cells, if it.is_odd { text.odd } else { text.even }, &[]),
            Rule::LittleKiller(it) => {
                self.add(
                    cells,
                    text.little_killer,
                    &[("sum", &it.sum), ("first", &first), ("last", &last)],
                );
            }
            Rule::Sandwich(it) => {
                self.add(
                    cells,
                    text.sandwich,
                    &[("sum", &it.sum), ("first", &first), ("last", &last)],
                );
            }
            Rule::Quadruple(it) => {
                let digits =
                    it.digits.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
                self.add(
                    cells,
                    text.quadruple,
                    &[("digits", &digits), ("first", &first), ("last", &last)],
                );
            }
            // These hold everywhere, and have no marks.
            Rule::DisjointGroups(_) | Rule::Negative(_) | Rule::Chess(_) => {}
        }
    }

    fn add(&mut self, cells: CellSet, template: &str, values: &[(&str, &dyn Display)]) {
        let words = fill(template, values);
        cells.iter().for_each(|cell| self.by_cell[cell.index()].push(words.clone()));
    }

    fn add_line(&mut self, clause: Clause, n: usize, line: &[Cell]) {
        let (locale, count) = (self.locale, line.len());
        let kind = clause.kind().map(|it| locale.kind_name(it)).unwrap_or_default();
        for (&cell, at) in line.iter().zip(1..) {
            let values: [(_, &dyn Display); _] =
                [("kind", &kind), ("n", &n), ("at", &at), ("count", &count)];
            self.add(cell.into(), locale.variants.marks.line, &values);
        }
    }

    fn add_edge(&mut self, edge: Edge, template: &str, value: (&str, &dyn Display)) {
        let [a, b] = edge.cells();
        self.add(a.into(), template, &[("cell", &b), value]);
        self.add(b.into(), template, &[("cell", &a), value]);
    }
}
