//! The order in which techniques are tried.

use crate::search::{Deduction, Search};
use crate::techniques::chains::{self, Strength};
use crate::techniques::{aligned, bug, fish, intersections, singles, subsets, unique_loops, wings};
use crate::{Candidates, work};

/// Finds a technique's first step in a position, and passes it through [`Search::conclude`]. One
/// that spends work gives `None` once the search is exhausted.
type Finder = fn(&Candidates, &mut Search) -> Option<Deduction>;

macro_rules! chains {
    ($strength:ident) => {
        (Strength::$strength.floor(), |position, search| {
            chains::find(position, search, Strength::$strength)
        })
    };
}

/// Each rung is the lowest rating that a finder can give, in tenths, and that finder.
const LADDER: &[(u8, Finder)] = &[
    (10, singles::full_house),
    (12, singles::hidden),
    (17, intersections::direct_pointing),
    (20, subsets::direct_hidden::<2>),
    (23, singles::naked),
    (25, subsets::direct_hidden::<3>),
    (26, intersections::pointing),
    (28, intersections::claiming),
    (30, subsets::naked::<2>),
    (32, fish::find::<2>),
    (34, subsets::hidden::<2>),
    (36, subsets::naked::<3>),
    (38, fish::find::<3>),
    (40, subsets::hidden::<3>),
    (42, wings::xy),
    (44, wings::xyz),
    (45, unique_loops::find),
    (50, subsets::naked::<4>),
    (52, fish::find::<4>),
    (54, subsets::hidden::<4>),
    (56, bug::find),
    (62, aligned::pair),
    chains!(Simple),
    (75, aligned::triplet),
    chains!(Nishio),
    chains!(Multiple),
    chains!(Dynamic),
    chains!(Plus),
    chains!(NestedSimple),
    chains!(NestedMultiple),
    chains!(NestedDynamic),
    chains!(NestedPlus),
];

/// The least that a step can rate when no finder has one.
const ABOVE_THE_LADDER: u8 = 115;

/// No technique applies, or the work limit was reached.
pub(crate) struct Stuck {
    /// The least that the next step could rate, in tenths.
    pub(crate) floor: u8,
}

/// Takes one step with the first technique that has any.
pub(crate) fn advance(position: &mut Candidates, search: &mut Search) -> Result<Deduction, Stuck> {
    for (rung, (_, find)) in LADDER.iter().enumerate() {
        search.spend(work::RUNG);
        if let Some(deduction) = find(position, search) {
            deduction.effect.apply(position);
            return Ok(deduction);
        }
        if search.is_exhausted() {
            // This finder may have stopped early, so it is not ruled out.
            let floors = LADDER[rung..].iter().map(|&(floor, _)| floor);
            return Err(Stuck { floor: floors.fold(ABOVE_THE_LADDER, u8::min) });
        }
    }
    Err(Stuck { floor: ABOVE_THE_LADDER })
}

/// Takes the step that [`advance`] would, unless it rates above `ceiling`. The rungs are sorted by
/// their lowest rating, so those above `ceiling` are skipped. The search must have no work limit.
pub(crate) fn advance_within(
    position: &mut Candidates,
    search: &mut Search,
    ceiling: u8,
) -> Option<Deduction> {
    let mut rungs = LADDER.iter().take_while(|&&(floor, _)| floor <= ceiling);
    let deduction = rungs.find_map(|(_, find)| find(position, search))?;
    (deduction.tenths <= ceiling).then(|| {
        deduction.effect.apply(position);
        deduction
    })
}
