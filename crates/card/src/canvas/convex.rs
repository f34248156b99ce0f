//! The geometry of the two curved shapes.

use crate::scene::{Pair, Rounded};

/// A shape that crosses each row once.
pub(super) trait Convex {
    /// Its top and its bottom.
    fn heights(&self) -> [f32; 2];
    /// Its left and right at a height, when it has grown by `growth` on every side.
    fn span(&self, y: f32, growth: f32) -> Option<[f32; 2]>;
    /// From its outline, and negative inside.
    fn distance(&self, point: Pair) -> f32;
}

impl Convex for Rounded {
    fn heights(&self) -> [f32; 2] {
        [self.centre[1] - self.half[1], self.centre[1] + self.half[1]]
    }

    fn span(&self, y: f32, growth: f32) -> Option<[f32; 2]> {
        let radius = (self.radius + growth).max(0.0);
        let [right, down] = self.half.map(|half| half + growth - radius);
        let reach = right + chord(radius, ((y - self.centre[1]).abs() - down).max(0.0))?;
        Some([self.centre[0] - reach, self.centre[0] + reach])
    }

    fn distance(&self, point: Pair) -> f32 {
        let [x, y] = [0, 1].map(|i| (point[i] - self.centre[i]).abs() - self.half[i] + self.radius);
        let from_core = if x > 0.0 && y > 0.0 { (x * x + y * y).sqrt() } else { x.max(y) };
        from_core - self.radius
    }
}

/// A straight line with round ends.
pub(super) struct Capsule {
    upper: Pair,
    lower: Pair,
    /// From the upper end to the lower, with a length of 1.
    heading: Pair,
    /// How far it runs to the right for each pixel down.
    slope: f32,
    length: f32,
    radius: f32,
}

impl Capsule {
    pub(super) fn new([a, b]: [Pair; 2], width: f32) -> Self {
        let (upper, lower) = if a[1] <= b[1] { (a, b) } else { (b, a) };
        let [right, down] = [lower[0] - upper[0], lower[1] - upper[1]];
        let length = (right * right + down * down).sqrt();
        let heading = if length > 0.0 { [right / length, down / length] } else { [0.0, 1.0] };
        let slope = if down > 0.0 { right / down } else { 0.0 };
        Self { upper, lower, heading, slope, length, radius: width / 2.0 }
    }

    /// Its boundary at a height: on the right if `reach` is its radius, and on the left if that is
    /// negated.
    fn side(&self, y: f32, reach: f32) -> Option<f32> {
        let offset = [self.heading[1] * reach, -self.heading[0] * reach];
        let along = y - offset[1];
        if self.upper[1] < along && along < self.lower[1] {
            return Some(self.upper[0] + offset[0] + (along - self.upper[1]) * self.slope);
        }
        let end = if along <= self.upper[1] { self.upper } else { self.lower };
        Some(end[0] + chord(reach, y - end[1])?.copysign(reach))
    }
}

impl Convex for Capsule {
    fn heights(&self) -> [f32; 2] {
        [self.upper[1] - self.radius, self.lower[1] + self.radius]
    }

    fn span(&self, y: f32, growth: f32) -> Option<[f32; 2]> {
        let radius = self.radius + growth;
        Some([self.side(y, -radius)?, self.side(y, radius)?])
    }

    fn distance(&self, [x, y]: Pair) -> f32 {
        let ([x, y], [right, down]) = ([x - self.upper[0], y - self.upper[1]], self.heading);
        let (along, across) = (x * right + y * down, x * down - y * right);
        let beyond = (along - self.length / 2.0).abs() - self.length / 2.0;
        let from_core =
            if beyond > 0.0 { (beyond * beyond + across * across).sqrt() } else { across.abs() };
        from_core - self.radius
    }
}

/// Half the width of a circle, at a height from its centre.
fn chord(radius: f32, height: f32) -> Option<f32> {
    let square = radius * radius - height * height;
    (square >= 0.0).then(|| square.sqrt())
}
