use maud::{Markup, Render, html};
use sudolink_assets::Color;
use sudolink_grid::sort::sort;

use super::{Form, Glyph, Rounded, Scene};

impl Render for Scene {
    fn render(&self) -> Markup {
        let mut glyphs = Vec::new();
        for (form, _) in &self.forms {
            if let Form::Glyph { glyph, .. } = form
                && !glyphs.contains(glyph)
            {
                glyphs.push(*glyph);
            }
        }
        html! {
            defs { @for glyph in glyphs { path id={ "g" (glyph.number()) } d=(glyph.outline()) {} } }
            g transform={ "translate(" (self.corner.0) " " (self.corner.1) ")" } {
                @for (form, color) in &self.forms { (element(form, *color)) }
            }
        }
    }
}

fn element(form: &Form, color: Color) -> Markup {
    match *form {
        Form::Blocks(ref blocks) => html! {
            // Cages may overlap, and then most of their dashes are repeats.
            path fill=(color) d={
                @for [left, top, right, bottom] in distinct(blocks) {
                    "M" (left) " " (top) "H" (right) "V" (bottom) "H" (left) "z"
                }
            } {}
        },
        Form::Rounded { rectangle: Rounded { centre: [x, y], half, radius }, edge } => html! {
            rect x=(x - half[0]) y=(y - half[1]) width=(2.0 * half[0]) height=(2.0 * half[1])
                rx=(radius) fill={ @if edge.is_some() { "none" } @else { (color) } }
                stroke=[edge.map(|_| color)] stroke-width=[edge] {}
        },
        Form::Strokes { ref ends, width } => html! {
            path fill="none" stroke=(color) stroke-width=(width) stroke-linecap="round" d={
                @for [[x, y], [u, v]] in ends { "M" (x) " " (y) " " (u) " " (v) }
            } {}
        },
        Form::Glyph { glyph, size, at: [x, y] } => html! {
            use href={ "#g" (glyph.number()) } fill=(color)
                transform={ "translate(" (x) " " (y) ")scale(" (size / Glyph::EM) ")" } {}
        },
    }
}

fn distinct<T: Clone + Ord>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    sort(&mut items);
    items.dedup();
    items
}
