use image::{Rgb, RgbImage, imageops};
use sudolink_grid::{Digit, Grid};
use sudolink_scan::{NoSudoku, Picture};

use crate::pictures::*;

#[test]
fn a_picture_with_no_grid_has_no_sudoku() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = RgbImage::from_fn(400, 300, |_, _| Rgb([random.u8(..); 3]));
    let chess = RgbImage::from_fn(400, 400, |x, y| Rgb([255 * ((x / 50 + y / 50) % 2) as u8; 3]));
    let plain = [(1, 1), (1, 5000), (72, 72), (640, 480)].map(|(x, y)| RgbImage::new(x, y));
    for pixels in plain.into_iter().chain([noise, chess]) {
        assert!(read(&pixels).is_err(), "{:?}", pixels.dimensions());
    }
}

#[test]
fn nor_has_an_empty_grid_a_table_of_digits_or_half_a_puzzle() {
    let mut random = fastrand::Rng::with_seed(1);
    for most in [0, 9, 20] {
        let table = board(&Grid::from_fn(|_| Digit::new(random.u8(0..=most))));
        assert_eq!(read(&table).err(), Some(NoSudoku::NoDigits), "{most}");
    }
    assert!(read(&imageops::crop_imm(&board(&grid(EASY)), 0, 0, 260, SIDE).to_image()).is_err());
}

#[test]
fn pixels_must_fill_their_size() {
    for (width, height, bytes) in [(2, 2, 15), (2, 2, 17), (0, 0, 0), (u32::MAX, u32::MAX, 4)] {
        assert!(Picture::from_rgba(width, height, vec![0; bytes]).is_none());
    }
}
