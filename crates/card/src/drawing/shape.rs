use maud::{Markup, Render, html};
use resvg::tiny_skia::{Path, PathBuilder};

use crate::part::Part;
use crate::text::Block;

#[derive(Clone, Debug)]
pub enum Shape {
    Part(Part),
    Text(Block),
    Patch(Patch),
}

/// A rectangle with round corners. The origin is its top left.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub(crate) width: i16,
    pub(crate) height: i16,
}

const RADIUS: f32 = 10.0;

impl Patch {
    /// For each corner: where its curve starts, the corner, and where the curve ends.
    fn corners(self) -> [[f32; 6]; 4] {
        let (right, bottom) = (f32::from(self.width), f32::from(self.height));
        [
            [0.0, RADIUS, 0.0, 0.0, RADIUS, 0.0],
            [right - RADIUS, 0.0, right, 0.0, right, RADIUS],
            [right, bottom - RADIUS, right, bottom, right - RADIUS, bottom],
            [RADIUS, bottom, 0.0, bottom, 0.0, bottom - RADIUS],
        ]
    }

    pub(crate) fn outline(self) -> Option<Path> {
        let mut path = PathBuilder::new();
        path.move_to(0.0, RADIUS);
        for [x0, y0, x1, y1, x, y] in self.corners() {
            path.line_to(x0, y0);
            path.quad_to(x1, y1, x, y);
        }
        path.close();
        path.finish()
    }
}

impl From<Part> for Shape {
    fn from(part: Part) -> Self {
        Self::Part(part)
    }
}

impl Render for Shape {
    fn render(&self) -> Markup {
        match self {
            Self::Part(part) => part.render(),
            Self::Text(text) => text.render(),
            Self::Patch(patch) => html! {
                path d={
                    "M0 " (RADIUS)
                    @for [x0, y0, x1, y1, x, y] in patch.corners() {
                        "L" (x0) " " (y0) "Q" (x1) " " (y1) " " (x) " " (y)
                    }
                } {}
            },
        }
    }
}
