//! The outlines and digits that are drawn on a bitmap of pixels.

use lifelens::{Point, Rect};

use super::bitmap::{Bitmap, parts_around};
use super::ink::Ink;

/// The strokes of each digit, as lines through points on a grid that is 4 wide and 8 high.
#[rustfmt::skip]
const DIGITS: [&[(i8, i8)]; 9] = [
    &[(1, 0), (3, 0), (4, 1), (4, 7), (3, 8), (1, 8), (0, 7), (0, 1), (1, 0)],
    &[(0, 2), (2, 0), (2, 8), (0, 8), (4, 8)],
    &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (0, 7), (0, 8), (4, 8)],
    &[(0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (2, 4), (3, 4), (4, 5), (4, 7), (3, 8), (1, 8), (0, 7)],
    &[(3, 8), (3, 0), (0, 5), (0, 6), (4, 6)],
    &[(4, 0), (0, 0), (0, 3), (3, 3), (4, 4), (4, 7), (3, 8), (1, 8), (0, 7)],
    &[(3, 0), (2, 0), (0, 2), (0, 7), (1, 8), (3, 8), (4, 7), (4, 4), (3, 3), (0, 3)],
    &[(0, 0), (4, 0), (4, 1), (1, 8)],
    &[(1, 4), (0, 3), (0, 1), (1, 0), (3, 0), (4, 1), (4, 3), (3, 4), (1, 4), (0, 5), (0, 7), (1, 8), (3, 8), (4, 7), (4, 5), (3, 4)],
];

/// Draws a line of this `width` just outside `area`.
pub fn outline(bitmap: &mut Bitmap, area: Rect, width: i64, ink: Ink) {
    for side in parts_around(widened(area, width), area) {
        bitmap.fill(side, ink);
    }
}

/// Draws an [`outline`] in dashes.
pub fn dashed_outline(bitmap: &mut Bitmap, area: Rect, width: i64, ink: Ink) {
    const DASH: i64 = 6;
    for side in parts_around(widened(area, width), area) {
        let is_upright = side.height() > side.width();
        bitmap.recolour(side, |pixel, old| {
            let along = if is_upright { pixel.y } else { pixel.x };
            if along.rem_euclid(2 * DASH) < DASH { ink } else { old }
        });
    }
}

/// Draws four lines that point at `area`, which is too small to be found without them.
pub fn crosshair(bitmap: &mut Bitmap, area: Rect, ink: Ink) {
    const CLEARANCE: i64 = 4;
    const LENGTH: i64 = 8;
    let reach = widened(area, CLEARANCE + LENGTH);
    let clear = widened(area, CLEARANCE);
    let Point { x, y } = area.centre();
    for line in [Rect { top: y, bottom: y, ..reach }, Rect { left: x, right: x, ..reach }] {
        for part in parts_around(line, clear) {
            bitmap.fill(part, ink);
        }
    }
}

/// Writes a digit from 0 to 8 in the middle of `square`, at a little under half of its height.
pub fn digit(bitmap: &mut Bitmap, square: Rect, digit: u32, ink: Ink) {
    let Some(points) = DIGITS.get(digit as usize) else { return };
    let unit = square.height() as f32 / 20.0;
    let radius = (unit * 0.55).max(0.7);
    let centre = square.centre();
    let place = |(x, y): (i8, i8)| [f32::from(x - 2) * unit, f32::from(y - 4) * unit];
    let reach = (4.0 * unit + radius).ceil() as i64;
    bitmap.recolour(widened(Rect::spanning(centre, centre), reach), |pixel, old| {
        let point = [(pixel.x - centre.x) as f32, (pixel.y - centre.y) as f32];
        let is_near = |stroke: &[(i8, i8)]| {
            distance_to_stroke(point, place(stroke[0]), place(stroke[1])) <= radius
        };
        if points.windows(2).any(is_near) { ink } else { old }
    });
}

/// Draws a circle around the digit in the middle of `square`.
pub fn ring(bitmap: &mut Bitmap, square: Rect, ink: Ink) {
    let radius = square.height() as f32 * 0.38;
    let half_width = (radius / 20.0).max(0.7);
    let centre = square.centre();
    bitmap.recolour(square, |pixel, old| {
        let distance = ((pixel.x - centre.x) as f32).hypot((pixel.y - centre.y) as f32);
        if (distance - radius).abs() <= half_width { ink } else { old }
    });
}

/// `area` with `margin` more on each side, or less if the margin is negative.
pub fn widened(area: Rect, margin: i64) -> Rect {
    let top_left = area.top_left().offset(-margin, -margin);
    Rect::spanning(top_left, area.bottom_right().offset(margin, margin))
}

fn distance_to_stroke([x, y]: [f32; 2], [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2]) -> f32 {
    let dx = to_x - from_x;
    let dy = to_y - from_y;
    // The share of the stroke at which it comes nearest to the point.
    let share = (((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    let across = x - from_x - share * dx;
    let down = y - from_y - share * dy;
    (across * across + down * down).sqrt()
}
