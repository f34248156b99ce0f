//! A picture's brightness, at several sizes. A pixel's middle lies half a pixel from its corner.

use glam::Vec2;
use image::RgbImage;
use ndarray::{Array2, Zip, s};

/// No grid fits a plane with a shorter side than this.
const SMALLEST: usize = 72;

/// A value for each pixel, by row and column.
pub(crate) struct Plane {
    pub(crate) values: Array2<f32>,
    /// The side of one of this plane's pixels, in the picture's pixels.
    pub(crate) scale: f32,
}

impl Plane {
    /// The brightness at full size, then at each half of that. None if the picture is too small.
    pub(crate) fn pyramid(pixels: &RgbImage) -> Vec<Self> {
        let shape = (pixels.height() as usize, pixels.width() as usize);
        let colours = pixels.as_chunks().0.iter().take(shape.0 * shape.1);
        let values = colours.map(|&[r, g, b]| brightness([r.into(), g.into(), b.into()])).collect();
        let values = Array2::from_shape_vec(shape, values).expect("one value a pixel");
        let large = |it: Self| (it.size().min_element() >= SMALLEST as f32).then_some(it);
        std::iter::successors(large(Self { values, scale: 1.0 }), |it| large(it.halved())).collect()
    }

    fn halved(&self) -> Self {
        let (rows, columns) = (self.values.nrows() / 2 * 2, self.values.ncols() / 2 * 2);
        let part =
            |row: usize, column: usize| self.values.slice(s![row..rows;2, column..columns;2]);
        let parts = Zip::from(part(0, 0)).and(part(0, 1)).and(part(1, 0)).and(part(1, 1));
        let values = parts.map_collect(|a, b, c, d| (a + b + c + d) / 4.0);
        Self { values, scale: 2.0 * self.scale }
    }

    pub(crate) fn size(&self) -> Vec2 {
        Vec2::new(self.values.ncols() as i32 as f32, self.values.nrows() as i32 as f32)
    }

    /// Samples the plane at a point of the picture, with bilinear interpolation and clamping at the
    /// edges.
    #[inline]
    pub(crate) fn at(&self, point: Vec2) -> f32 {
        let point = (point / self.scale - 0.5).max(Vec2::ZERO).min(self.size() - 1.0);
        let (rows, columns) = self.values.dim();
        let (column, row) = (point.x as i32, point.y as i32);
        let (column, row) = (column.min(columns as i32 - 2), row.min(rows as i32 - 2));
        let (across, down) = (point.x - column as f32, point.y - row as f32);
        let (column, row) = (column as usize, row as usize);
        let line = |row| {
            self.values[[row, column]] * (1.0 - across) + self.values[[row, column + 1]] * across
        };
        line(row) * (1.0 - down) + line(row + 1) * down
    }

    /// The smallest of `pyramid` in which `length` of the picture's pixels is still `least` long.
    pub(crate) fn fitting(pyramid: &[Self], length: f32, least: f32) -> &Self {
        pyramid.iter().rfind(|plane| length / plane.scale >= least).unwrap_or(&pyramid[0])
    }
}

pub(crate) fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}
