//! A drawing as SVG. `ruled.css` gives it the theme's colours.

use maud::{Markup, html};
use sudolink_assets::paints;
use sudolink_variant::Clause;
use sudolink_variant::drawing::{Anchor, Dash, Drawing, Figure, Point, Sample, Shape};

/// Each of a rule's figures names its sentence, by its place in `clauses`.
pub(crate) fn svg(drawing: &Drawing, clauses: &[Clause]) -> Markup {
    let Drawing { corner: Point { x, y }, side, .. } = drawing;
    let number = |figure: &Figure| clauses.iter().position(|&it| Some(it) == figure.clause);
    html! {
        svg.figures viewBox={ (x) " " (y) " " (side) " " (side) } aria-hidden="true" {
            @for alike in drawing.figures.chunk_by(|a, b| a.clause == b.clause) {
                g data-rule=[number(&alike[0])] { @for it in alike { (figure(it)) } }
            }
        }
    }
}

/// The drawing under an id, for pictures that `use` it and whose cells have this side.
pub(crate) fn definition(id: &str, drawing: &Drawing, cell: i32) -> Markup {
    html! {
        svg.unseen aria-hidden="true" {
            defs {
                g.figures id=(id) transform={ "scale(" (cell) "e-2)" } text-anchor="start" { @for it in &drawing.figures { (figure(it)) } }
            }
        }
    }
}

/// The mark that a sentence explains, if its words need one.
pub(crate) fn sample(clause: Clause) -> Markup {
    html! {
        @if let Some(Sample { corner, side, figures }) = clause.sample() {
            svg.figures viewBox={ (corner.x) " " (corner.y) " " (2 * side) " " (side) } aria-hidden="true" {
                @for it in &figures { (figure(it)) }
            }
        }
    }
}

fn figure(Figure { shape, paint, .. }: &Figure) -> Markup {
    let class = paints::class(*paint);
    match *shape {
        Shape::Rectangle { corner, size: (width, height), radius, edge } => html! {
            rect class=(class) x=(corner.x) y=(corner.y) width=(width) height=(height)
                rx=[(radius > 0).then_some(radius)] stroke-width=[edge] {}
        },
        Shape::Line { ref points, width, dash } => {
            let path = html! { "M" @for Point { x, y } in points { (x) " " (y) " " } };
            stroke(&class, &path, width, dash, None)
        }
        Shape::Straight { ref lines, width, dash } => {
            let path = html! {
                @for [from, to] in lines {
                    "M" (from.x) " " (from.y) @if from.x == to.x { "V" (to.y) } @else { "H" (to.x) }
                }
            };
            stroke(&class, &path, width, dash, Some(if dash.is_some() { "butt" } else { "square" }))
        }
        // Figures are about seven tenths as high as their font's size.
        Shape::Number { at, size, anchor, value } => html! {
            text class=(class) x=(at.x) y=(at.y + size * 36 / 100) font-size=(size)
                text-anchor=[(anchor == Anchor::Middle).then_some("middle")] { (value) }
        },
    }
}

fn stroke(
    class: &str,
    path: &Markup,
    width: i16,
    dash: Option<Dash>,
    ends: Option<&str>,
) -> Markup {
    html! {
        path class=(class) d=(path) stroke-width=(width) stroke-linecap=[ends]
            stroke-dasharray=[dash.map(|it| format!("{} {}", it.on, it.off))]
            stroke-dashoffset=[dash.map(|it| it.on / 2)] {}
    }
}
