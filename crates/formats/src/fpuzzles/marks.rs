//! The keys that hold rules.

use serde::Deserialize;
use serde_json::value::RawValue;
use sudolink_grid::{Cell, CellSet, Digit};
use sudolink_variant::rule::*;
use sudolink_variant::{Edge, Kind, RuleError, Rules, Size};

use crate::Cause;
use crate::links::json::{Object, field, is_set, parse};

/// The rules that are `true` or absent.
pub(super) const SWITCHES: [(&str, Rule); 6] = [
    ("diagonal+", Rule::Diagonal(Diagonal::Rising)),
    ("diagonal-", Rule::Diagonal(Diagonal::Falling)),
    ("antiknight", Rule::Chess(Chess::Knight)),
    ("antiking", Rule::Chess(Chess::King)),
    ("disjointgroups", Rule::DisjointGroups(DisjointGroups)),
    ("nonconsecutive", Rule::Negative(Negative::Consecutive)),
];
/// What the list under `negative` may hold.
pub(super) const NEGATIVES: [(&str, Negative); 2] =
    [("ratio", Negative::Ratio), ("xv", Negative::Xv)];
/// In the order of [`Heading::ALL`].
pub(super) const HEADINGS: [&str; 4] = ["DR", "DL", "UR", "UL"];

/// A mark that says nothing, such as an outside clue with no number, gives no rule.
type Read = fn(&Mark) -> Result<Vec<Rule>, RuleError>;

/// The rules that are lists of marks.
pub(super) const MARKS: [(&str, Kind, Read); 17] = [
    ("extraregion", Kind::ExtraRegion, |it| one(it.group()?.map(ExtraRegion))),
    ("killercage", Kind::Killer, |it| {
        one(it.group()?.map(|cells| Cage { cells, sum: it.number() }))
    }),
    ("thermometer", Kind::Thermo, |it| it.each_line(Thermometer)),
    ("arrow", Kind::Arrow, |it| {
        one(Some(Arrow { circle: it.group()?.unwrap_or_default(), lines: it.lines()? }))
    }),
    ("difference", Kind::Kropki, |it| {
        let edge = it.edge()?;
        one(it.number_or(Difference::USUAL).map(|value| Difference { edge, value }))
    }),
    ("ratio", Kind::Kropki, |it| {
        let edge = it.edge()?;
        one(it.number_or(Ratio::USUAL).map(|value| Ratio { edge, value }))
    }),
    ("xv", Kind::Xv, |it| {
        let (edge, letter) = (it.edge()?, it.value().to_ascii_uppercase());
        one(matches!(&*letter, "X" | "V").then_some(Xv { edge, is_x: letter == "X" }))
    }),
    ("odd", Kind::Parity, |it| one(Some(Parity { cell: it.cell(&it.fields.cell)?, is_odd: true }))),
    ("even", Kind::Parity, |it| {
        one(Some(Parity { cell: it.cell(&it.fields.cell)?, is_odd: false }))
    }),
    ("whispers", Kind::Whispers, |it| match it.number_or(Whispers::usual_gap(it.size)) {
        Some(gap) => it.each_line(|line| Whispers { line, gap }),
        None => Ok(Vec::new()),
    }),
    ("renban", Kind::Renban, |it| it.each_line(Renban)),
    ("palindrome", Kind::Palindrome, |it| it.each_line(Palindrome)),
    ("regionsumline", Kind::RegionSum, |it| it.each_line(RegionSum)),
    ("betweenline", Kind::Between, |it| it.each_line(Between)),
    ("littlekillersum", Kind::LittleKiller, |it| one(it.little_killer()?)),
    ("sandwichsum", Kind::Sandwich, |it| one(it.sandwich()?)),
    ("quadruple", Kind::Quadruple, |it| one(it.quadruple()?)),
];

/// The rules, and whether some mark is not fully explained by its key.
pub(super) fn read(puzzle: &Object, size: Size) -> Result<(Vec<Rule>, bool), Cause> {
    let has = |key: &str| puzzle.get(key).is_some_and(|value| is_set(value));
    let mut rules: Vec<_> = SWITCHES.into_iter().filter(|it| has(it.0)).map(|it| it.1).collect();
    for name in if has("negative") { field::<Vec<String>>(puzzle, "negative")? } else { vec![] } {
        let known = NEGATIVES.iter().find(|it| it.0 == name);
        rules.push(known.ok_or_else(|| Cause::unknown_rule(&format!("negative {name}")))?.1.into());
    }
    let mut has_blank_marks = false;
    for (key, kind, read) in MARKS.into_iter().filter(|it| has(it.0)) {
        for fields in field::<Vec<&RawValue>>(puzzle, key)? {
            let mark = Mark { fields: parse(fields)?, kind, size };
            let found = read(&mark)?;
            has_blank_marks |= found.is_empty() || kind != Kind::Xv && mark.number_or(0).is_none();
            rules.extend(found);
            if rules.len() > Rules::MOST {
                return Err(RuleError::TooMany.into());
            }
        }
    }
    Ok((rules, has_blank_marks))
}

fn one(rule: Option<impl Into<Rule>>) -> Result<Vec<Rule>, RuleError> {
    Ok(rule.map(Into::into).into_iter().collect())
}

pub(super) struct Mark<'a> {
    fields: Fields<'a>,
    kind: Kind,
    size: Size,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields<'a> {
    cell: String,
    cells: Vec<&'a str>,
    lines: Vec<Vec<&'a str>>,
    direction: String,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
    #[serde(borrow)]
    values: Vec<&'a RawValue>,
}

impl Mark<'_> {
    fn value(&self) -> &str {
        self.fields.value.map_or("", unquoted)
    }

    fn number(&self) -> Option<u32> {
        number(self.value())
    }

    /// There is none if the value is some other text.
    fn number_or(&self, usual: u32) -> Option<u32> {
        if self.value().is_empty() { Some(usual) } else { self.number() }
    }

    /// The row and the column of `R1C1`, from 0. A clue outside the grid may be at -1.
    fn place(&self, name: &str) -> Result<(isize, isize), RuleError> {
        let parts = name.strip_prefix(['R', 'r']).and_then(|it| it.split_once(['C', 'c']));
        let index = |text: &str| Some(isize::from(text.parse::<u8>().ok()?) - 1);
        let place = parts.and_then(|(row, column)| index(row).zip(index(column)));
        place.ok_or(RuleError::OffGrid(self.kind))
    }

    fn cell_at(&self, (row, column): (isize, isize)) -> Result<Cell, RuleError> {
        let place = row.try_into().ok().zip(column.try_into().ok());
        let cell = place.and_then(|(row, column)| self.size.cell(row, column));
        cell.ok_or(RuleError::OffGrid(self.kind))
    }

    fn cell(&self, name: &str) -> Result<Cell, RuleError> {
        self.cell_at(self.place(name)?)
    }

    fn cells(&self, names: &[&str]) -> Result<Vec<Cell>, RuleError> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn group(&self) -> Result<Option<CellSet>, RuleError> {
        let cells = self.cells(&self.fields.cells)?;
        Ok((!cells.is_empty()).then(|| cells.into_iter().collect()))
    }

    fn edge(&self) -> Result<Edge, RuleError> {
        let pair = <[Cell; 2]>::try_from(self.cells(&self.fields.cells)?).ok();
        pair.and_then(|[a, b]| Edge::between(a, b)).ok_or(RuleError::Misshapen(self.kind))
    }

    /// A click that draws nothing leaves a line of one cell.
    fn lines(&self) -> Result<Vec<Vec<Cell>>, RuleError> {
        let lines = self.fields.lines.iter().map(|names| self.cells(names));
        let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
        lines.iter_mut().for_each(Vec::dedup);
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }

    fn each_line<T: Into<Rule>>(
        &self,
        rule: impl Fn(Vec<Cell>) -> T,
    ) -> Result<Vec<Rule>, RuleError> {
        Ok(self.lines()?.into_iter().map(|line| rule(line).into()).collect())
    }

    fn little_killer(&self) -> Result<Option<LittleKiller>, RuleError> {
        let index =
            HEADINGS.iter().position(|it| it.eq_ignore_ascii_case(self.fields.direction.trim()));
        let heading = Heading::ALL[index.ok_or(RuleError::Misshapen(self.kind))?];
        let ((row, column), (down, right)) = (self.place(&self.fields.cell)?, heading.step());
        let first = self.cell_at((row + down, column + right))?;
        Ok(self.number().map(|sum| LittleKiller { first, heading, sum }))
    }

    fn sandwich(&self) -> Result<Option<Sandwich>, RuleError> {
        let beyond = self.size.get() as isize;
        let (side, index) = match self.place(&self.fields.cell)? {
            (-1, column) => (Side::Top, column),
            (row, -1) => (Side::Left, row),
            (row, column) if column == beyond => (Side::Right, row),
            (row, column) if row == beyond => (Side::Bottom, column),
            _ => return Err(RuleError::Misshapen(self.kind)),
        };
        let index = self.cell_at((index, 0))?.row();
        Ok(self.number().map(|sum| Sandwich { side, index, sum }))
    }

    fn quadruple(&self) -> Result<Option<Quadruple>, RuleError> {
        let (cells, misshapen) =
            (self.group()?.unwrap_or_default(), RuleError::Misshapen(self.kind));
        let square = |first: &Cell| {
            let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            steps.map(|by| self.size.step(*first, by)).collect::<Option<CellSet>>()
        };
        let first = cells.first().filter(|it| square(it) == Some(cells)).ok_or(misshapen)?;
        let digit = |value: &&RawValue| {
            let value = number(unquoted(value)).ok_or(misshapen)?;
            let digit = value.try_into().ok().and_then(Digit::new);
            digit.ok_or(RuleError::OutOfReach(self.kind, value))
        };
        let digits = self.fields.values.iter().map(digit).collect::<Result<Vec<_>, _>>()?;
        Ok((!digits.is_empty()).then_some(Quadruple { first, digits }))
    }
}

fn unquoted(value: &RawValue) -> &str {
    value.get().trim_matches('"').trim()
}

/// A number that is too large for its type is still out of reach, and not some other text.
fn number(text: &str) -> Option<u32> {
    let text = text.strip_suffix(".0").unwrap_or(text);
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}
