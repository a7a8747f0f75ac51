//! Boxes that move at a steady velocity, and whether two of them can ever meet.

use itertools::{iproduct, izip};

use crate::grid::{Grid, Rect, Velocity};

/// Cells further apart than this have no neighbour in common.
const INTERACTION_DISTANCE: i128 = 2;

/// A box that always holds an object, if it moves smoothly at the object's mean velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trajectory {
    /// Where the box is now.
    bounds: Rect,
    velocity: Velocity,
}

impl Trajectory {
    /// The trajectory of an object whose next period lies within `envelope`.
    ///
    /// Within a period the box gets up to one displacement ahead of the envelope, so the envelope is
    /// extended backwards by that much.
    pub fn new(envelope: Rect, velocity: Velocity) -> Self {
        let earlier = envelope.offset(-i64::from(velocity.dx), -i64::from(velocity.dy));
        Self::of_box(envelope.hull(earlier), velocity)
    }

    /// The trajectory of a box that already allows for the moves within a period.
    pub fn of_box(bounds: Rect, velocity: Velocity) -> Self {
        Self { bounds, velocity }
    }

    pub fn bounds(self) -> Rect {
        self.bounds
    }

    pub fn offset(self, dx: i64, dy: i64) -> Self {
        Self { bounds: self.bounds.offset(dx, dy), ..self }
    }

    /// This trajectory, seen from some generations later. The box grows by a cell where the
    /// distance is no whole number.
    pub fn after(self, generations: u32) -> Self {
        let period = i64::from(self.velocity.period);
        let [dx, dy] = [self.velocity.dx, self.velocity.dy]
            .map(|cells| i64::from(cells) * i64::from(generations));
        let rounded = |extra: i64| {
            self.bounds.offset((dx + extra).div_euclid(period), (dy + extra).div_euclid(period))
        };
        Self { bounds: rounded(0).hull(rounded(period - 1)), ..self }
    }

    pub fn keeps_its_distance_from(self, other: Self) -> bool {
        relative_velocity(self.velocity, other.velocity) == [0, 0]
    }

    /// Whether two objects may ever come close enough to interact.
    ///
    /// Along each endless axis, two steadily moving boxes are close for one interval of time. The
    /// objects may meet if those intervals overlap in the future.
    pub fn may_meet(self, other: Self, grid: Grid) -> bool {
        // The interval of time, from now on, in which the boxes are close along every axis so far.
        let mut close_from = 0.0_f64;
        let mut close_until = f64::INFINITY;
        let velocity = relative_velocity(self.velocity, other.velocity);
        for (side, [least, most], speed) in izip!(grid.sides(), self.close_moves(other), velocity) {
            if side.is_some() {
                continue;
            }
            // At zero speed these times are infinite, and their signs still give the right interval.
            // The extra half allows for rounding, and keeps the dividend from being zero.
            let time_of_least = (least as f64 - 0.5) / speed as f64;
            let time_of_most = (most as f64 + 0.5) / speed as f64;
            close_from = close_from.max(time_of_least.min(time_of_most));
            close_until = close_until.min(time_of_least.max(time_of_most));
        }
        close_from <= close_until && close_from.is_finite()
    }

    /// Whether the future paths of two objects come close, as seen by an observer who moves with the
    /// `frame`. Time is ignored, so the answer also holds for later copies of either object.
    pub fn may_cross(self, other: Self, frame: Velocity) -> bool {
        let [own_x, own_y] = relative_velocity(frame, self.velocity);
        let [other_x, other_y] = relative_velocity(frame, other.velocity);
        // The other box's possible moves relative to this one form a cone between these directions.
        let cone = [[-own_x, -own_y], [other_x, other_y]];
        let [close_xs, close_ys] = self.close_moves(other);
        // The paths stay apart if a line separates that cone from the box of close moves. Such a
        // line can always be found along a side of one of the two.
        let normals = [[1, 0], [0, 1], [own_y, -own_x], [other_y, -other_x]];
        let separates = |(sign, [normal_x, normal_y]): (f64, [i128; 2])| {
            let height =
                |x: i128, y: i128| sign * (normal_x as f64 * x as f64 + normal_y as f64 * y as f64);
            cone.iter().all(|&[x, y]| height(x, y) <= 0.0)
                && iproduct!(close_xs, close_ys).all(|(x, y)| height(x, y) > 0.0)
        };
        !iproduct!([1.0, -1.0], normals).any(separates)
    }

    /// Along x and along y, the least and the most that `other` must move to be close to this box.
    fn close_moves(self, other: Self) -> [[i128; 2]; 2] {
        let difference = |to: i64, from: i64| i128::from(to) - i128::from(from);
        let (own, other) = (self.bounds, other.bounds);
        [
            [difference(own.left, other.right), difference(own.right, other.left)],
            [difference(own.top, other.bottom), difference(own.bottom, other.top)],
        ]
        .map(|[least, most]| [least - INTERACTION_DISTANCE, most + INTERACTION_DISTANCE])
    }
}

/// The velocity of `second` relative to `first`, along x and along y. The unit of time is the
/// product of the two periods, which makes the result a whole number of cells.
pub(in crate::analysis) fn relative_velocity(first: Velocity, second: Velocity) -> [i128; 2] {
    let scaled = |cells: i32, other_period: u32| i128::from(cells) * i128::from(other_period);
    [
        scaled(second.dx, first.period) - scaled(first.dx, second.period),
        scaled(second.dy, first.period) - scaled(first.dy, second.period),
    ]
}
