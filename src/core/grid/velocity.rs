//! The speed and direction of a spaceship.

use std::fmt;

use num_integer::gcd;

use super::geometry::Point;

/// How far a pattern travels in one period. A velocity prints as `c/4 diagonal`, or as
/// `stationary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Velocity {
    /// The period, in generations.
    pub period: u32,
    /// The cells travelled to the right in one period.
    pub dx: i32,
    /// The cells travelled down in one period.
    pub dy: i32,
}

impl Velocity {
    /// Whether the pattern moves at all.
    pub fn is_moving(self) -> bool {
        (self.dx, self.dy) != (0, 0)
    }

    /// How far the pattern moves between generations `from` and `to`, if its motion is spread
    /// evenly over each period.
    #[doc(hidden)]
    pub fn displacement(self, from: u128, to: u128) -> Point {
        let period = u128::from(self.period.max(1));
        let periods = (to / period).checked_signed_diff(from / period).unwrap_or(i128::MAX);
        let along = |cells: i32| {
            let within_period = |generation: u128| {
                ((generation % period) as i128 * i128::from(cells)) / period as i128
            };
            let in_whole_periods = periods.saturating_mul(cells.into());
            let distance = in_whole_periods.saturating_add(within_period(to) - within_period(from));
            distance.clamp(-i128::from(i64::MAX), i64::MAX.into()) as i64
        };
        Point::new(along(self.dx), along(self.dy))
    }
}

impl fmt::Display for Velocity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let horizontal = self.dx.unsigned_abs();
        let vertical = self.dy.unsigned_abs();
        let longer = horizontal.max(vertical);
        let shorter = horizontal.min(vertical);
        if longer == 0 {
            return f.write_str("stationary");
        }
        let common = gcd(gcd(longer, shorter), self.period);
        let direction = if shorter == 0 {
            "orthogonal"
        } else if shorter == longer {
            "diagonal"
        } else {
            let [longer, shorter, period] =
                [longer, shorter, self.period].map(|part| part / common);
            return write!(f, "({longer},{shorter})c/{period} oblique");
        };
        match (longer / common, self.period / common) {
            (1, 1) => write!(f, "c {direction}"),
            (1, generations) => write!(f, "c/{generations} {direction}"),
            (cells, generations) => write!(f, "{cells}c/{generations} {direction}"),
        }
    }
}
