use glam::Vec2;
use image::{RgbImage, imageops};
use sudolink_grid::{Cell, Unit, UnitKind};

use crate::pictures::*;

#[test]
fn a_grid_is_turned_the_right_way_up_and_its_corners_follow() {
    let board = board(&grid(EASY));
    for degrees in [0.0_f32, 7.0, 44.0, 90.0, 130.0, 180.0, 200.0, 270.0, 315.0] {
        let turn = Vec2::from_angle(degrees.to_radians());
        let photo = warped(&board, |place| turn.rotate(place));
        assert_clear(&photo, EASY, &format!("{degrees} degrees"));
        let corners = read(&photo).unwrap().corners();
        for (corner, [x, y]) in
            corners.into_iter().zip([[-1., -1.], [1., -1.], [1., 1.], [-1., 1.]])
        {
            let on_board = turn.rotate(Vec2::from(corner) - Vec2::new(400.0, 350.0));
            assert!(on_board.distance(Vec2::new(x, y) * 225.0) < 9.0, "{degrees}: {on_board}");
        }
    }
}

#[test]
fn slant_curves_shadow_blur_and_noise_are_read_through() {
    let mut random = fastrand::Rng::with_seed(1);
    type Bend = fn(Vec2) -> Vec2;
    let bends: [(&str, Bend); 3] = [
        ("slanted", |it| it * Vec2::new(0.9, 1.1) / (1.0 + it.y / 1100.0 + it.x / 3000.0)),
        ("curved", |it| it + Vec2::new(14.0 * (it.x / 110.0).sin(), 22.0 * (it.x / 130.0).cos())),
        ("far", |it| it * 1.7),
    ];
    for (name, bend) in bends {
        let mut photo = imageops::blur(&warped(&board(&grid(EASY)), bend), 1.3);
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let light = 0.45 + 0.4 * ((x as f32 + y as f32 - 700.0) / 40.0).clamp(0.0, 1.0);
            let noise = 8.0 * random.f32();
            pixel.0 = pixel.0.map(|it| (f32::from(it) * light + 15.0 + noise) as u8);
        }
        assert_clear(&photo, EASY, name);
    }
}

#[test]
fn a_row_that_the_edge_cuts_is_doubtful() {
    let cut = imageops::crop_imm(&board(&grid(EASY)), 0, 0, SIDE, SIDE - 30).to_image();
    let last_row = Unit::all(UnitKind::Row).last().unwrap().cells();
    assert_eq!(read(&cut).unwrap().doubtful() & last_row, last_row);
}

#[test]
fn corners_may_be_rough_and_in_any_order() {
    let photo = picture(&warped(&board(&grid(EASY)), |place| -place));
    let [a, b, c, d] = [[160.0, 140.0], [640.0, 112.0], [607.0, 590.0], [190.0, 560.0]];
    for corners in [[a, b, c, d], [c, a, d, b]] {
        assert_eq!(*photo.read_within(corners).unwrap().grid(), grid(EASY));
    }
    for corners in
        [[a; 4], [a, b, c, [560.0, 200.0]], [a, b, c, [f32::NAN; 2]], [a, b, c, [1e30; 2]]]
    {
        assert!(photo.read_within(corners).is_err(), "{corners:?}");
    }
}

#[test]
fn corners_find_a_grid_that_has_no_lines() {
    let board = board(&grid(EASY));
    let is_line = |at: u32| !(8..42).contains(&(at % 50));
    let bare =
        RgbImage::from_fn(
            SIDE,
            SIDE,
            |x, y| if is_line(x) || is_line(y) { WHITE } else { board[(x, y)] },
        );
    assert!(read(&bare).is_err());
    let corners = [[0.0, 0.0], [450.0, 0.0], [450.0, 450.0], [0.0, 450.0]];
    assert_eq!(*picture(&bare).read_within(corners).unwrap().grid(), grid(EASY));
}

#[test]
fn the_straightened_picture_is_the_upright_board() {
    let board = board(&grid(EASY));
    let photo = picture(&warped(&board, |place| Vec2::from_angle(2.0).rotate(place)));
    let bytes = photo.straightened(&photo.read().unwrap(), 90);
    let small = imageops::thumbnail(&board, 90, 90);
    let errors = bytes.chunks(4).zip(small.pixels()).map(|(a, b)| u32::from(a[0].abs_diff(b[0])));
    assert_eq!(bytes.len(), 4 * 90 * 90);
    assert!(errors.sum::<u32>() < 14 * 90 * 90);
}

#[test]
fn cells_under_a_thumb_are_doubtful_though_the_puzzle_is_proper_without_them() {
    let (mut puzzle, hidden) = (grid(EASY), Cell::at(8, 3).unwrap());
    puzzle[hidden] = puzzle.verdict().puzzle().unwrap().solution()[hidden];
    let mut held = board(&puzzle);
    for (x, y, pixel) in held.enumerate_pixels_mut() {
        if Vec2::new(x as f32, y as f32).distance(Vec2::new(175.0, 437.0)) < 48.0 {
            pixel.0 = [205, 160, 140];
        }
    }
    let reading = read(&held).unwrap();
    assert_eq!(*reading.grid(), grid(EASY));
    assert!(reading.doubtful().contains(hidden), "{reading:?}");
}

#[test]
fn a_mirror_image_is_read() {
    assert_clear(&imageops::flip_horizontal(&board(&grid(EASY))), EASY, "mirrored");
}
