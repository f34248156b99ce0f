use maud::html;

/// The white border that scanners need, in modules.
const QUIET: usize = 4;

/// A QR code that is `width` modules wide, as SVG. It is black on white in every theme.
pub fn qr_code(width: usize, is_dark: impl Fn(usize, usize) -> bool) -> String {
    let side = width + 2 * QUIET;
    let modules = (0..width * width).map(|index| (index % width, index / width));
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(8 * side) height=(8 * side)
            viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" {
            rect width=(side) height=(side) fill="#fff" {}
            path d={
                @for (x, y) in modules.filter(|&(x, y)| is_dark(x, y)) {
                    "M" (x + QUIET) " " (y + QUIET) "h1v1h-1z"
                }
            } {}
        }
    }
    .into_string()
}
