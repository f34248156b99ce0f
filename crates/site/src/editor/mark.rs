//! One clue, region or rule of a draft, such as `cage.111221.15`.

use std::fmt;

use sudolink_grid::{Cell, CellSet, Digit};
use sudolink_templates::editor::Refusal;
use sudolink_variant::rule::*;
use sudolink_variant::{Edge, Kind, Layout, RuleError, Rules, Size};

pub(super) struct Mark {
    name: &'static str,
    /// Its cells in order. An arrow's are its circle, and its lines follow as further runs.
    runs: Vec<Vec<Cell>>,
    value: Option<u32>,
}

pub(super) enum Meaning {
    Clue(Cell, Digit),
    Region(CellSet),
    Rule(Rule),
}

/// The marks that have cells, each with the kind that a refusal names.
const DRAWN: [(&str, Kind); 20] = [
    ("digit", Kind::Latin),
    ("region", Kind::Jigsaw),
    ("extra", Kind::ExtraRegion),
    ("cage", Kind::Killer),
    ("thermo", Kind::Thermo),
    ("arrow", Kind::Arrow),
    ("white", Kind::Kropki),
    ("black", Kind::Kropki),
    ("x", Kind::Xv),
    ("v", Kind::Xv),
    ("odd", Kind::Parity),
    ("even", Kind::Parity),
    ("whispers", Kind::Whispers),
    ("renban", Kind::Renban),
    ("palindrome", Kind::Palindrome),
    ("sum", Kind::RegionSum),
    ("between", Kind::Between),
    ("little", Kind::LittleKiller),
    ("sandwich", Kind::Sandwich),
    ("quad", Kind::Quadruple),
];

/// The marks that hold for the whole grid.
static EVERYWHERE: [(&str, Rule); 8] = [
    ("rising", Rule::Diagonal(Diagonal::Rising)),
    ("falling", Rule::Diagonal(Diagonal::Falling)),
    ("disjoint", Rule::DisjointGroups(DisjointGroups)),
    ("knight", Rule::Chess(Chess::Knight)),
    ("king", Rule::Chess(Chess::King)),
    ("consecutive", Rule::Negative(Negative::Consecutive)),
    ("ratio", Rule::Negative(Negative::Ratio)),
    ("xv", Rule::Negative(Negative::Xv)),
];

impl Mark {
    pub(super) fn clue((cell, digit): (Cell, Digit)) -> Self {
        Self { name: "digit", runs: vec![vec![cell]], value: Some(digit.get().into()) }
    }

    pub(super) fn region(cells: CellSet) -> Self {
        Self { name: "region", runs: vec![cells.iter().collect()], value: None }
    }

    pub(super) fn of(rule: &Rule, size: Size) -> Self {
        let mut cells: Vec<_> = rule.cells(size).iter().collect();
        let unusual = |value, usual| (value != usual).then_some(value);
        let (name, cells, value) = match rule {
            Rule::ExtraRegion(_) => ("extra", cells, None),
            Rule::Cage(it) => ("cage", cells, it.sum),
            Rule::Thermometer(it) => ("thermo", it.0.clone(), None),
            Rule::Arrow(it) => {
                let mut runs = it.lines.clone();
                runs.insert(0, it.circle.iter().collect());
                return Self { name: "arrow", runs, value: None };
            }
            Rule::Difference(it) => ("white", cells, unusual(it.value, Difference::USUAL)),
            Rule::Ratio(it) => ("black", cells, unusual(it.value, Ratio::USUAL)),
            Rule::Xv(it) => (if it.is_x { "x" } else { "v" }, cells, None),
            Rule::Parity(it) => (if it.is_odd { "odd" } else { "even" }, cells, None),
            Rule::Whispers(it) => {
                ("whispers", it.line.clone(), unusual(it.gap, Whispers::usual_gap(size)))
            }
            Rule::Renban(it) => ("renban", it.0.clone(), None),
            Rule::Palindrome(it) => ("palindrome", it.0.clone(), None),
            Rule::RegionSum(it) => ("sum", it.0.clone(), None),
            Rule::Between(it) => ("between", it.0.clone(), None),
            Rule::LittleKiller(it) => {
                let rises = it.heading.step().0 < 0;
                let second = it.diagonal(size).nth(1).or(rises.then_some(it.first));
                ("little", [it.first].into_iter().chain(second).collect(), Some(it.sum))
            }
            Rule::Sandwich(it) => {
                if matches!(it.side, Side::Right | Side::Bottom) {
                    cells.reverse();
                }
                cells.truncate(2);
                ("sandwich", cells, Some(it.sum))
            }
            Rule::Quadruple(it) => {
                let number = it.digits.iter().fold(0, |all, it| 10 * all + u32::from(it.get()));
                ("quad", vec![it.first], Some(number))
            }
            Rule::Diagonal(_) | Rule::DisjointGroups(_) | Rule::Chess(_) | Rule::Negative(_) => {
                (EVERYWHERE.iter().find(|it| it.1 == *rule).map_or("", |it| it.0), Vec::new(), None)
            }
        };
        Self { name, runs: vec![cells], value }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '.');
        let (name, runs) = (parts.next()?, parts.next().unwrap_or_default());
        let mut names = DRAWN.iter().map(|it| it.0).chain(EVERYWHERE.iter().map(|it| it.0));
        let place = |digit: &u8| usize::from(digit.wrapping_sub(b'1'));
        let cell = |pair: &[u8]| Cell::at(place(pair.first()?), place(pair.get(1)?));
        let runs = runs.split('-').map(|run| run.as_bytes().chunks(2).map(cell).collect());
        Some(Self {
            name: names.find(|it| *it == name)?,
            runs: runs.collect::<Option<_>>()?,
            value: parts.next().map(str::parse).transpose().ok()?,
        })
    }

    /// What the mark says at this size, whatever else the draft holds.
    pub(super) fn meaning(&self, size: Size) -> Result<Meaning, Refusal> {
        let Some(&(_, kind)) = DRAWN.iter().find(|it| it.0 == self.name) else {
            let found = EVERYWHERE.iter().find(|it| it.0 == self.name);
            return found.map(|it| Meaning::Rule(it.1.clone())).ok_or(Refusal::NoNumber);
        };
        let cells: CellSet = self.runs[0].iter().copied().collect();
        if self.name == "digit" {
            let digit = self.value.and_then(|it| Digit::new(it.try_into().ok()?));
            let clue = (cells & size.cells()).first().zip(digit);
            let clue = clue.filter(|it| cells.len() == 1 && size.digits().contains(it.1));
            return clue.map(|it| Meaning::Clue(it.0, it.1)).ok_or(RuleError::Clue.into());
        } else if self.name == "region" {
            if cells.len() > size.get() {
                return Err(Refusal::RegionCells(cells.len()));
            }
            Layout::new(size, &[cells])?;
            return Ok(Meaning::Region(cells));
        }
        let rule = self.rule(size, cells, kind)?;
        match Rules::new(Layout::boxes(size), vec![rule.clone()]) {
            Ok(_) => Ok(Meaning::Rule(rule)),
            Err(RuleError::OutOfReach(Kind::Killer, sum)) => {
                let (count, top) = (cells.len() as u32, size.get() as u32);
                let least = count * (count + 1) / 2;
                Err(Refusal::Sum(sum, least..=least + count * (top - count)))
            }
            Err(RuleError::TooLarge(_)) if kind != Kind::Arrow && cells.len() > size.get() => {
                Err(Refusal::TooLarge(cells.len()))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn rule(&self, size: Size, cells: CellSet, kind: Kind) -> Result<Rule, Refusal> {
        let (line, value, misshapen) =
            (self.runs[0].clone(), self.value, RuleError::Misshapen(kind));
        let (first, last) = line.first().copied().zip(line.last().copied()).ok_or(misshapen)?;
        let edge = Edge::between(first, last).filter(|_| line.len() == 2).ok_or(misshapen);
        let number = value.ok_or(Refusal::NoNumber);
        let is_outside =
            |(down, right): (isize, isize)| size.step(first, (-down, -right)).is_none();
        // An outside clue is given by the first two cells that it looks at.
        let enters = |by| is_outside(by) && size.step(first, by) == Some(last);
        Ok(match self.name {
            "extra" => ExtraRegion(cells).into(),
            "cage" => Cage { cells, sum: value }.into(),
            "thermo" => Thermometer(line).into(),
            "arrow" => Arrow { circle: cells, lines: self.runs[1..].to_vec() }.into(),
            "white" => Difference { edge: edge?, value: value.unwrap_or(Difference::USUAL) }.into(),
            "black" => Ratio { edge: edge?, value: value.unwrap_or(Ratio::USUAL) }.into(),
            "x" | "v" => Xv { edge: edge?, is_x: self.name == "x" }.into(),
            "odd" | "even" => Parity { cell: first, is_odd: self.name == "odd" }.into(),
            "whispers" => Whispers { line, gap: value.unwrap_or(Whispers::usual_gap(size)) }.into(),
            "renban" => Renban(line).into(),
            "palindrome" => Palindrome(line).into(),
            "sum" => RegionSum(line).into(),
            "between" => Between(line).into(),
            "little" => {
                // A corner is a diagonal by itself. Given twice, it is one that rises.
                let is_alone = |by: (isize, isize)| {
                    let is_corner = is_outside(by) && size.step(first, by).is_none();
                    first == last && is_corner && (by.0 < 0) == (line.len() > 1)
                };
                let mut headings = Heading::ALL.into_iter();
                let heading = headings.find(|it| enters(it.step()) || is_alone(it.step()));
                LittleKiller { first, heading: heading.ok_or(Refusal::Inside)?, sum: number? }
                    .into()
            }
            "sandwich" => {
                let sides = [
                    ((1, 0), Side::Top, first.column()),
                    ((-1, 0), Side::Bottom, first.column()),
                    ((0, 1), Side::Left, first.row()),
                    ((0, -1), Side::Right, first.row()),
                ];
                let (_, side, index) =
                    sides.into_iter().find(|it| enters(it.0)).ok_or(Refusal::Inside)?;
                Sandwich { side, index, sum: number? }.into()
            }
            _ => {
                let digits: Option<_> = number?.to_string().chars().map(Digit::from_char).collect();
                Quadruple { first, digits: digits.ok_or(RuleError::OutOfReach(kind, 0))? }.into()
            }
        })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        for (index, run) in self.runs.iter().enumerate() {
            if index > 0 || !run.is_empty() || self.runs.len() > 1 || self.value.is_some() {
                f.write_str(if index == 0 { "." } else { "-" })?;
            }
            run.iter().try_for_each(|cell| write!(f, "{}{}", cell.row() + 1, cell.column() + 1))?;
        }
        self.value.map_or(Ok(()), |value| write!(f, ".{value}"))
    }
}
