use super::*;

pub(crate) static LADDER: LadderText = LadderText {
    scale: "The level is on our own scale, and comes from the hardest step that the puzzle needs.",
    reveal: "The next digit needs a harder step than a hint can explain. A cell can be revealed instead.",
    stopped: "From here the puzzle needs harder steps than can be explained.",
    heading: "Killer and other variants",
    or: " or ",
    counts: [
        "one cell",
        "two cells",
        "three cells",
        "four cells",
        "five cells",
        "six cells",
        "seven cells",
        "eight cells",
        "nine cells",
    ],
    rows: "rows {first} to {last}",
    columns: "columns {first} to {last}",
    region: "the region of {cell}",
    diagonal: "the diagonal from {cell}",
    cage: "the cage of {cell}",
    group: "the group of {cell}",
    look: "Look at the marked cells.",
    cage_is: "A cage of {sum} in {count} is {sets}.",
    cage_left: "With what is left, the cage of {sum} in {count} is {sets}.",
    adds_up: "The digits in {cells} add up to {sum}.",
    fitting: "What still fits is {sets}.",
    source: "{cell} is {digits}.",
    thermometer: "Digits rise along the thermometer from {first} to {last}, so each must leave room for those before and after it.",
    xv: "The {letter} says that {equation}.",
    arrow: "The arrow says that {equation}.",
    little_killer: "The number outside the grid says that {equation}.",
    region_sum: "The dashed blue line says that {equation}.",
    sandwich: "In {unit}, the digits between the 1 and the {n} add up to {sum}.",
    tried: "Try each way to fill these cells from their candidates.",
    must_hold: "However they are filled, these cells hold {digits}.",
    seen_by: "A cell that sees all of a digit’s places among them cannot hold it.",
    intersection: "In {unit}, the digit {digits} can only go in {cells}, so no cell that sees them all can hold it.",
    balance: "The digits in {unit} add up to {total}, and the cages there to {caged}. So {equation}.",
    leftovers: "The digits in {unit} are also those of the regions that nearly match that area. So the same digits stand in {inside} as in {outside}.",
    leaves: "That leaves {lists}.",
    would_empty: "If {cell} were {digit}, no digit would be left for {clash}.",
    empty: "Then no digit is left for {cell}.",
    no_place: "Then {digit} has no place left in {unit}.",
    lessons: LadderLessons {
        cage_sum: LadderLesson {
            name: "Cage sum",
            summary: "Only a few sets of digits make a cage’s sum, so its cells can hold no others.",
            method: Method {
                spot: "Start with small cages whose sum is very low or very high, such as 3 or 17 in two cells. Come back to a cage whenever one of its cells is filled.",
                why: "No digit repeats in a cage. A digit that is in no set that makes the sum cannot be in any of its cells.",
            },
        },
        rule_limits: LadderLesson {
            name: "Reading a rule",
            summary: "A thermometer, a dot, an arrow or a line limits its cells before anything else is known.",
            method: Method {
                spot: "Take one mark, and ask how low and how high each of its cells can be. Then look at the cell with the fewest candidates, and see what those allow beside it.",
                why: "Each digit of the solution keeps the rule. A candidate that no digit of the other cells can go with is not that digit.",
            },
        },
        must_hold: LadderLesson {
            name: "Required digit",
            summary: "A cage, a line or a dot must hold some digit, so the cells that see all its places there lose it.",
            method: Method {
                spot: "List the ways to fill a cage, and look for a digit that is in each of them. If its places in the cage share a row, column or box, follow that out of the cage.",
                why: "The digit is in one of those places, whichever it is. A cell that sees them all sees the digit.",
            },
        },
        combinations: LadderLesson {
            name: "Combinations",
            summary: "Trying each way to fill a cage or a line shows that some candidates are in none of them.",
            method: Method {
                spot: "Pick a cage with few candidates left. For each candidate of one cell, check that the other cells have the digits that it needs.",
                why: "The solution is one of the ways to fill the cage. A candidate that is in none of them is false, even if its digit fits another cell there.",
            },
        },
        rule_of_45: LadderLesson {
            name: "Rule of 45",
            summary: "Each row, column and box adds up to 45, so its cages tell the sum of the cells that are left over.",
            method: Method {
                spot: "Look for a box, or a few rows or columns, that whole cages nearly fill. Add their sums, and look at the cells that remain or that stick out.",
                why: "The digits 1 to 9 add up to 45, and on a 6x6 grid 1 to 6 add up to 21. The odd cells make up the difference between that and the cages.",
            },
        },
        leftovers: LadderLesson {
            name: "Leftovers",
            summary: "In a jigsaw, the cells that stick out of some rows hold the same digits as the cells that reach into them.",
            method: Method {
                spot: "Draw a line under a row or beside a column. Find the regions that lie almost wholly on one side, and compare their cells beyond the line with the gaps that they leave.",
                why: "Three rows hold each digit three times, and so do three regions. The cells that they share count for both, so the rest must match.",
            },
        },
        empty_neighbour: LadderLesson {
            name: "Empty neighbour",
            summary: "A candidate is false if it would at once leave another cell with no digit.",
            method: Method {
                spot: "Look for a cell with two candidates beside a cage, a dot or a line. See whether one digit there would take both away, by itself and through the digit that it forces.",
                why: "Every cell needs a digit, so whatever would empty one cannot be true.",
            },
        },
        what_if: LadderLesson {
            name: "What-if",
            summary: "Supposing a candidate leads, in a few easy steps, to a dead end.",
            method: Method {
                spot: "When nothing else works, pick a cell with two candidates. Suppose one, and follow only singles and the rules, until a cell has no digit or a digit has no place.",
                why: "Each link must follow if the supposition is true. The end is impossible, so the supposition is false.",
            },
        },
    },
};
