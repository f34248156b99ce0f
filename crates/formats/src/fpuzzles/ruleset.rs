//! A variant's rules in English, for the marks as SudokuPad draws them.
//!
//! The reader knows our own links by this text. If it changes, an older export of a puzzle that is
//! not proper is refused as having rules in words.

use sudolink_grid::CellSet;
use sudolink_variant::rule::{Cage, ExtraRegion, Ratio};
use sudolink_variant::{Clause, Rules};

use super::write::whispers_colour;

pub(super) fn ruleset(rules: &Rules) -> String {
    let mut sentences: Vec<_> = rules.clauses().into_iter().map(|it| sentence(it, rules)).collect();
    sentences.dedup();
    sentences.join("\n")
}

fn sentence(clause: Clause, rules: &Rules) -> String {
    let size = rules.size().get();
    let fill = |houses| format!("Put 1 to {size} once each in every {houses}.");
    let fixed = match clause {
        Clause::Boxes => return fill("row, column and box"),
        Clause::Regions => return fill("row, column and region"),
        Clause::Lines => return fill("row and column"),
        Clause::PartialRegions => return fill("row and column") + " No digit repeats in a region.",
        Clause::Scattered => return scattered(rules),
        Clause::Whispers(gap) => {
            let (colour, _) = whispers_colour(gap, rules.size());
            return format!("Neighbours along {colour} lines differ by at least {gap}.");
        }
        Clause::Sandwich => {
            return format!(
                "A number beside a row or column sums the digits between 1 and {size}."
            );
        }
        Clause::Diagonal => "No digit repeats on a marked diagonal.",
        Clause::Windoku | Clause::ExtraRegion => "No digit repeats in a shaded region.",
        Clause::Disjoint => "No digit has the same position in two boxes.",
        Clause::Cage => "Digits in a cage do not repeat, and sum to its number if it has one.",
        Clause::Thermometer => "Digits rise along a thermometer from its bulb.",
        Clause::Arrow | Clause::Pill => "Digits along an arrow sum to the number in its circle.",
        Clause::WhiteDot => "Digits at a plain white dot differ by 1.",
        Clause::NumberedWhiteDot => "Digits at a white dot with a number differ by that number.",
        Clause::BlackDot => "Digits at a plain black dot have the ratio 2.",
        Clause::NumberedBlackDot => "Digits at a black dot with a number have that ratio.",
        Clause::AllWhiteDots => "Neighbours with no dot never differ by 1.",
        Clause::AllBlackDots if rules.of::<Ratio>().next().is_some() => {
            "Neighbours with no dot never have a ratio that a black dot shows."
        }
        Clause::AllBlackDots | Clause::NoRatio => "Neighbours with no dot never have the ratio 2.",
        Clause::Xv => "Digits at an X sum to 10, and at a V to 5.",
        Clause::AllXv => "Neighbours with no X or V sum to neither 10 nor 5.",
        Clause::AntiKnight => "Cells a knight's move apart hold different digits.",
        Clause::AntiKing => "Cells a king's move apart hold different digits.",
        Clause::NonConsecutive => "Digits that share a side never differ by 1.",
        Clause::Odd => "A grey circle holds an odd digit.",
        Clause::Even => "A grey square holds an even digit.",
        Clause::Renban => "A purple line holds consecutive digits in any order, with no repeats.",
        Clause::Palindrome => "A plain grey line reads the same from both ends.",
        Clause::LittleKiller => {
            "A number with an arrow sums its diagonal, where digits may repeat."
        }
        Clause::RegionSum => "A blue line has the same sum in each stretch within a region.",
        Clause::Between => "Digits on a line between two circles lie strictly between theirs.",
        Clause::Quadruple => "Digits in a small circle appear in the four cells around it.",
    };
    fixed.to_owned()
}

/// No outline shows which pieces belong together, so their cells are named.
fn scattered(rules: &Rules) -> String {
    let cages = rules.of::<Cage>().map(|cage| cage.cells);
    let groups =
        rules.layout().regions().into_iter().chain(rules.of::<ExtraRegion>().map(|it| it.0));
    let apart = rules.cells_of(Clause::Scattered);
    let names =
        |cells: CellSet| cells.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ");
    let groups: Vec<_> =
        groups.chain(cages).filter(|&it| (it - apart).is_empty()).map(names).collect();
    format!("Each of these is one cage or region: {}.", groups.join("; "))
}
