//! Turns the shapes of a variant's drawing into pixels, so that what is straight is also sharp.

use sudolink_assets::Color;
use sudolink_variant::drawing::{Anchor, CELL, Dash, Drawing, Point, Shape};

use super::{Form, Glyph, Pair, Rounded, Scene};

/// Where a board lies in a scene, and how large it is.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    /// The grid's top left corner.
    origin: Pair,
    /// The side of a cell. It is even, so that every cell's middle lies between pixels.
    cell: f32,
}

impl Scale {
    /// The largest at which the drawing fits a square of `side` pixels around `centre`.
    pub(crate) fn fitting(drawing: &Drawing, centre: [i16; 2], side: i16) -> Self {
        let cell = (i32::from(side) * i32::from(CELL) / i32::from(drawing.side)) & !1;
        let unplaced = Self { origin: [0.0; 2], cell: cell as f32 };
        let middle = |start| whole(unplaced.length(start + drawing.side / 2));
        let [x, y] = centre.map(f32::from);
        Self { origin: [x - middle(drawing.corner.x), y - middle(drawing.corner.y)], ..unplaced }
    }

    pub(crate) fn put(self, scene: &mut Scene, shape: &Shape, color: Color) {
        let form = match *shape {
            Shape::Rectangle { corner, size, radius, edge } => {
                self.rectangle(corner, size, radius, edge)
            }
            Shape::Line { ref points, width, dash } => self.line(points, width, dash),
            Shape::Straight { ref lines, width, dash } => self.straight(lines, width, dash),
            Shape::Number { at, size, anchor, value } => {
                let figures = value.to_string();
                let glyphs = figures.bytes().map(|figure| Glyph::Figure(figure - b'0'));
                return self.write(scene, glyphs, (at, anchor), size, color);
            }
        };
        scene.put(form, color);
    }

    /// A cell's digit or note, by its centre.
    pub(crate) fn digit(self, glyph: Glyph, at: Point, size: i16) -> Form {
        let at = self.place(at).map(|it| whole(it) as i16);
        Form::Glyph { glyph, size: whole(self.length(size)), at }
    }

    /// Figures are a whole number of pixels high, which keeps small ones clear.
    pub(crate) fn write(
        self,
        scene: &mut Scene,
        glyphs: impl Iterator<Item = Glyph> + Clone,
        (at, anchor): (Point, Anchor),
        size: i16,
        color: Color,
    ) {
        let height = whole(self.length(size) * Glyph::FIGURE_HEIGHT);
        let (size, [mut x, y]) = (eighths(height / Glyph::FIGURE_HEIGHT), self.place(at));
        if anchor == Anchor::Middle {
            x -= size * glyphs.clone().map(Glyph::advance).sum::<f32>() / 2.0;
        }
        for glyph in glyphs {
            let advance = size * glyph.advance();
            let at = [x + advance / 2.0, y + height / 2.0].map(|it| whole(it) as i16);
            scene.put(Form::Glyph { glyph, size, at }, color);
            x += advance;
        }
    }

    fn length(self, length: i16) -> f32 {
        f32::from(length) * self.cell / f32::from(CELL)
    }

    fn place(self, Point { x, y }: Point) -> Pair {
        [self.origin[0] + self.length(x), self.origin[1] + self.length(y)]
    }

    /// A line's width. Wide ones are even, so that one that lies on another is in its middle.
    fn width(self, width: i16) -> f32 {
        match self.length(width) {
            ..0.95 => 1.0,
            ..2.5 => 2.0,
            ..3.5 => 3.0,
            wide => 2.0 * whole(wide / 2.0),
        }
    }

    /// The nearest place through which a line of this width covers whole pixels.
    fn snap(self, point: Point, width: f32) -> Pair {
        self.place(point).map(|it| whole(it) + (width as u32 % 2) as f32 / 2.0)
    }

    fn rectangle(self, corner: Point, size: (i16, i16), radius: i16, edge: Option<i16>) -> Form {
        let edge = edge.map(|width| self.width(width));
        let snap =
            |x, y| self.snap(Point { x: corner.x + x, y: corner.y + y }, edge.unwrap_or(0.0));
        let ([left, top], [right, bottom]) = (snap(0, 0), snap(size.0, size.1));
        let rectangle = if size == (2 * radius, 2 * radius) {
            // A circle has no straight side, and a dot's rim would suffer from a rounded radius.
            let (centre, radius) = (snap(radius, radius), eighths(self.length(radius)));
            Rounded { centre, half: [radius; 2], radius }
        } else if radius == 0 && edge.is_none() {
            return Form::Blocks(vec![[left, top, right, bottom].map(|it| it as i16)]);
        } else {
            let half = [(right - left) / 2.0, (bottom - top) / 2.0];
            let radius = eighths(self.length(radius)).min(half[0]).min(half[1]);
            Rounded { centre: [left + half[0], top + half[1]], half, radius }
        };
        Form::Rounded { rectangle, edge }
    }

    fn line(self, points: &[Point], width: i16, dash: Option<Dash>) -> Form {
        let width = self.width(width);
        let mut ends: Vec<[Pair; 2]> = points
            .windows(2)
            .map(|it| [self.snap(it[0], width), self.snap(it[1], width)])
            .collect();
        ends.dedup_by(|next, last| {
            let ([x, y], [u, v]) = (step(*last), step(*next));
            let goes_on = x * v == y * u && x * u + y * v > 0.0;
            if goes_on {
                last[1] = next[1];
            }
            goes_on
        });
        if let Some(Dash { on, off }) = dash {
            ends = dashes(&ends, self.length(on), self.length(on + off).max(1.0));
        }
        Form::Strokes { ends, width }
    }

    fn straight(self, lines: &[[Point; 2]], width: i16, dash: Option<Dash>) -> Form {
        let (width, mut blocks) = (self.width(width), Vec::with_capacity(lines.len()));
        let before = |middle: f32, length: f32| whole(middle - length / 2.0) as i16;
        for &[a, b] in lines {
            let [left, top] = self.place(a).map(|it| before(it, width));
            let [right, bottom] = self.place(b).map(|it| before(it, width) + width as i16);
            let solid = [left, top, right, bottom];
            let Some(Dash { on, off }) = dash else {
                blocks.push(solid);
                continue;
            };
            let (axis, length) = if a.y == b.y { (0, b.x - a.x) } else { (1, b.y - a.y) };
            let (start, dash) = (self.place(a)[axis], whole(self.length(on)).max(1.0));
            for along in (0..=length + on / 2).step_by((on + off).max(1) as usize) {
                let (from, mut block) = (before(start + self.length(along), dash), solid);
                block[axis] = from.max(solid[axis]);
                block[axis + 2] = (from + dash as i16).min(solid[axis + 2]);
                blocks.extend((block[axis] < block[axis + 2]).then_some(block));
            }
        }
        Form::Blocks(blocks)
    }
}

/// The dashes along a path of straight pieces. One that turns a corner is cut in two.
fn dashes(path: &[[Pair; 2]], on: f32, period: f32) -> Vec<[Pair; 2]> {
    // A dot that falls on the path's very end must not be lost to rounding.
    const SLACK: f32 = 0.01;
    let (mut dashes, mut middle) = (Vec::new(), 0.0);
    for &piece in path {
        let ([x, y], [right, down]) = (piece[0], step(piece));
        let length = (right * right + down * down).sqrt().max(SLACK);
        let at = |along: f32| {
            let share = (along / length).clamp(0.0, 1.0);
            [x + right * share, y + down * share].map(eighths)
        };
        while middle - on / 2.0 <= length + SLACK {
            dashes.push([at(middle - on / 2.0), at(middle + on / 2.0)]);
            if middle + on / 2.0 > length + SLACK {
                break;
            }
            middle += period;
        }
        middle -= length;
    }
    dashes
}

fn step([from, to]: [Pair; 2]) -> Pair {
    [to[0] - from[0], to[1] - from[1]]
}

/// Rounds a number that is not negative. `f32::round` is a call to a function on x86_64.
fn whole(number: f32) -> f32 {
    (number + 0.5) as i32 as f32
}

/// Finer than the eye sees, and short in an SVG.
fn eighths(number: f32) -> f32 {
    whole(number * 8.0) / 8.0
}
