macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// A way to make progress. Techniques are ordered easiest first.
        ///
        /// Each says what the fields of its [`Step`](crate::Step) hold. A field that it does not
        /// name is empty.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            /// A stable name in kebab case, such as `hidden-single`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    /// 1.0. A unit has one empty cell.
    ///
    /// `units` is that unit. `placement` fills the cell; `cells`, `digits` and `candidates` hold
    /// the placement's cell, its digit and itself.
    FullHouse "full-house",
    /// 1.2 in a box, 1.5 in a line. A digit has one place in a unit.
    ///
    /// Fields as for [`FullHouse`](Self::FullHouse).
    HiddenSingle "hidden-single",
    /// 1.7. [`Pointing`](Self::Pointing) leaves the digit one place in another box on the line.
    ///
    /// Fields as for pointing, but there are no `eliminations`: `placement` is that one place, and
    /// the other box is its cell's.
    DirectPointing "direct-pointing",
    /// 1.9. [`Claiming`](Self::Claiming) leaves the digit one place in a parallel line.
    ///
    /// The scale names it, but no step has it: wherever it applies, an easier technique does too.
    DirectClaiming "direct-claiming",
    /// 2.0. A [`HiddenPair`](Self::HiddenPair) leaves a third digit one place in the same unit.
    ///
    /// Fields as for the pair, but there are no `eliminations`: `placement` is that one place. Its
    /// cell is not in `cells`, nor its digit in `digits`.
    DirectHiddenPair "direct-hidden-pair",
    /// 2.3. A cell has one candidate.
    ///
    /// Fields as for [`FullHouse`](Self::FullHouse), but there are no `units`.
    NakedSingle "naked-single",
    /// 2.5. [`DirectHiddenPair`](Self::DirectHiddenPair) with three cells and three digits.
    DirectHiddenTriple "direct-hidden-triple",
    /// 2.6. All of a digit's places in a box lie on one line.
    ///
    /// `digits` is the digit, `units` the box and `cover` the line. `cells` are the two or three
    /// places and `candidates` the digit in them. `eliminations` take it from the rest of the line.
    Pointing "pointing",
    /// 2.8. All of a digit's places on a line lie in one box.
    ///
    /// `digits` is the digit, `units` the line and `cover` the box. `cells` are the two or three
    /// places and `candidates` the digit in them. `eliminations` take it from the rest of the box.
    Claiming "claiming",
    /// 3.0. Two cells of a unit have only two digits between them.
    ///
    /// `units` is the unit, `cells` the cells, `digits` the digits and `candidates` those digits in
    /// those cells. `eliminations` take the digits from the unit's other cells.
    NakedPair "naked-pair",
    /// 3.2. A digit's places on two parallel lines lie on two crossing lines.
    ///
    /// `digits` is the digit, `units` the parallel (base) lines and `cover` the crossing lines.
    /// `cells` are the places on the base lines and `candidates` the digit in them. `eliminations`
    /// take it from the rest of the cover lines.
    XWing "x-wing",
    /// 3.4. Two digits have only two cells of a unit between them.
    ///
    /// `units` is the unit, `cells` the cells, `digits` the digits and `candidates` those digits in
    /// those cells. `eliminations` take every other digit from the cells.
    HiddenPair "hidden-pair",
    /// 3.6. [`NakedPair`](Self::NakedPair) with three cells and three digits.
    NakedTriple "naked-triple",
    /// 3.8. [`XWing`](Self::XWing) with three base lines and three cover lines.
    Swordfish "swordfish",
    /// 4.0. [`HiddenPair`](Self::HiddenPair) with three cells and three digits.
    HiddenTriple "hidden-triple",
    /// 4.2. A pivot with candidates xy sees two pincers, xz and yz, so one pincer is z.
    ///
    /// `pivot` is the pivot and `cells` the two pincers, without it. `digits` is z alone, and
    /// `candidates` all those of the three cells. `eliminations` take z from the cells that see
    /// both pincers.
    XyWing "xy-wing",
    /// 4.4. A pivot with candidates xyz sees two pincers, xz and yz, so one of the three is z.
    ///
    /// Fields as for [`XyWing`](Self::XyWing). `eliminations` take z from the cells that see all
    /// three.
    XyzWing "xyz-wing",
    /// 4.5 to 4.8. Four cells must not be left with the same two digits, which could be swapped.
    ///
    /// `cells` are the four cells, `digits` the two digits and `candidates` those digits in those
    /// cells. `escapes` are the cells' other candidates. There are always `eliminations`:
    ///
    /// | Type | The escapes | `units` | `eliminations` |
    /// |---|---|---|---|
    /// | 1 | lie in one cell | | both digits from that cell |
    /// | 2 | are one digit | | that digit from the cells that see them all |
    /// | 3 | lie in two cells, which act as one in a set | their unit | as for a naked or hidden set |
    /// | 4 | lie in two cells, a digit's only places in a unit | that unit | the other digit from both |
    ///
    /// In type 3, `candidates` also hold the set's digits in its other cells.
    UniqueRectangle "unique-rectangle",
    /// 4.6 to 5.3. [`UniqueRectangle`](Self::UniqueRectangle) with six cells or more.
    UniqueLoop "unique-loop",
    /// 5.0. [`NakedPair`](Self::NakedPair) with four cells and four digits.
    NakedQuad "naked-quad",
    /// 5.2. [`XWing`](Self::XWing) with four base lines and four cover lines.
    Jellyfish "jellyfish",
    /// 5.4. [`HiddenPair`](Self::HiddenPair) with four cells and four digits.
    HiddenQuad "hidden-quad",
    /// From 5.6. Bivalue universal grave: the empty cells must not all be left with two
    /// candidates that each stand twice in every unit.
    ///
    /// `escapes` are the candidates beyond that pattern, `cells` their cells, `digits` their digits
    /// and `candidates` the escapes again, with type 3's set or type 4's digit. The rest goes by
    /// the four types of [`UniqueRectangle`](Self::UniqueRectangle), except that type 1 leaves the
    /// cell only its escapes, type 3 may join more than two cells and is always naked, and type 4
    /// leaves the two cells only their escapes and the digit that they share.
    Bug "bug",
    /// 6.2. Every way to fill two cells that uses some candidate empties a cell that both see.
    ///
    /// `cells` are the two cells. `candidates` are all those of the cells that the proof empties.
    /// `eliminations` lie in `cells`.
    AlignedPairExclusion "aligned-pair-exclusion",
    /// From 6.5. A loop of implications on one digit.
    ///
    /// Here and in every later technique with chains, `argument` says what `chains` hold.
    /// `candidates` are those of all their nodes, `cells` their cells and `digits` their digits.
    /// The argument is [`Loop`](crate::Argument::Loop).
    XCycle "x-cycle",
    /// From 6.5. A loop of implications through cells with two candidates.
    ///
    /// The argument is [`Loop`](crate::Argument::Loop).
    YCycle "y-cycle",
    /// From 6.6. A chain on one digit that leads from an assumption to its opposite.
    ///
    /// The argument is [`Contradiction`](crate::Argument::Contradiction), with one chain. The step
    /// has a `placement` or one elimination, as has every later step with chains.
    XChain "x-chain",
    /// From 7.0. A loop of implications through both cells and units.
    ///
    /// The argument is [`Loop`](crate::Argument::Loop).
    Cycle "cycle",
    /// From 7.0. A chain through cells and units that leads from an assumption to its opposite.
    ///
    /// Fields as for [`XChain`](Self::XChain).
    ForcingChain "forcing-chain",
    /// 7.5. [`AlignedPairExclusion`](Self::AlignedPairExclusion) with three cells.
    AlignedTripletExclusion "aligned-triplet-exclusion",
    /// From 7.5. Placing a digit leaves no way to place the rest of that digit.
    ///
    /// The argument is [`Contradiction`](crate::Argument::Contradiction), with two chains.
    Nishio "nishio",
    /// From 8.0. Every candidate of a cell leads to the same conclusion.
    ///
    /// The argument is [`Cases`](crate::Argument::Cases), and `pivot` is the cell.
    CellForcingChains "cell-forcing-chains",
    /// From 8.0. Every place for a digit in a unit leads to the same conclusion.
    ///
    /// The argument is [`Cases`](crate::Argument::Cases), and `units` is the unit.
    RegionForcingChains "region-forcing-chains",
    /// From 8.5. Forcing chains whose links may rest on the chain's earlier removals.
    ///
    /// The argument is [`Contradiction`](crate::Argument::Contradiction) with two chains, or any of
    /// the three kinds of [`Cases`](crate::Argument::Cases). A node may have several parents.
    DynamicChains "dynamic-chains",
    /// From 9.0. Dynamic chains that also use intersections, pairs and X-wings.
    ///
    /// Fields as for [`DynamicChains`](Self::DynamicChains). A node's `by` may be pointing,
    /// claiming, a hidden or naked pair, or an X-wing.
    DynamicChainsPlus "dynamic-chains-plus",
    /// From 9.5. Dynamic chains that use other chains.
    ///
    /// Fields as for [`DynamicChainsPlus`](Self::DynamicChainsPlus). A node's `by` may also be a
    /// technique with chains, which are not listed.
    NestedChains "nested-chains",
}
