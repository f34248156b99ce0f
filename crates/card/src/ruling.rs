//! The lines of a board, on whole pixels. The build script shares this file.

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruling {
    Full,
    /// It leaves room for a heading.
    Medium,
    /// Four stand in the place of a full one.
    Small,
    /// Four stand in the place of a medium one.
    Tiny,
}

pub(crate) const SIDE: i16 = Ruling::Full.side();

impl Ruling {
    /// The widths of a cell, a thin line and a thick one.
    const fn widths(self) -> (i16, i16, i16) {
        match self {
            Self::Full => (60, 2, 4),
            Self::Medium => (50, 2, 4),
            Self::Small => (28, 1, 3),
            Self::Tiny => (24, 1, 2),
        }
    }

    pub(crate) const fn cell(self) -> i16 {
        self.widths().0
    }

    /// The radii of the ring around a clue that clashes.
    pub(crate) const fn ring(self) -> (u8, u8) {
        let outer = (self.cell() / 2 - 2) as u8;
        (outer, outer - 3)
    }

    /// The radius of the frame's corners.
    pub(crate) const fn radius(self) -> i16 {
        match self {
            Self::Full | Self::Medium => 14,
            Self::Small | Self::Tiny => 9,
        }
    }

    const fn box_side(self) -> i16 {
        let (cell, thin, _) = self.widths();
        3 * cell + 2 * thin
    }

    pub(crate) const fn side(self) -> i16 {
        3 * self.box_side() + 4 * self.widths().2
    }

    /// How far from the board's edge row or column `line` starts.
    fn offset(self, line: usize) -> i16 {
        let ((cell, thin, thick), line) = (self.widths(), line as i16);
        thick + line / 3 * (self.box_side() + thick) + line % 3 * (cell + thin)
    }

    /// How far from the edge its middle is.
    pub(crate) fn middle(self, line: usize) -> i16 {
        self.offset(line) + self.widths().0 / 2
    }

    /// The frame's inside, less its four thick lines.
    pub(crate) fn boxes(self) -> String {
        let (mut path, side) = (String::new(), self.box_side());
        for (row, column) in (0..9).map(|index| (index / 3, index % 3)) {
            let (left, top) = (self.offset(3 * column), self.offset(3 * row));
            let inner = self.radius() - self.widths().2;
            let radius = |corner| if (row, column) == corner { inner } else { 0 };
            let [a, b, c, d] = [(0, 0), (0, 2), (2, 2), (2, 0)].map(radius);
            let arc = |radius, x, y| format!("a{radius} {radius} 0 0 1 {x} {y}");
            path += &format!("M{left} {}{}H{}", top + a, arc(a, a, -a), left + side - b);
            path += &format!("{}V{}", arc(b, b, b), top + side - c);
            path += &format!("{}H{}{}z", arc(c, -c, c), left + d, arc(d, -d, -d));
        }
        path
    }

    pub(crate) fn lines(self) -> String {
        let (mut path, side, thin) = (String::new(), self.box_side(), self.widths().1);
        for across in [1, 2, 4, 5, 7, 8].map(|line| self.offset(line) - thin) {
            for along in [0, 3, 6].map(|line| self.offset(line)) {
                path += &format!("M{across} {along}h{thin}v{side}h-{thin}z");
                path += &format!("M{along} {across}h{side}v{thin}h-{side}z");
            }
        }
        path
    }
}
