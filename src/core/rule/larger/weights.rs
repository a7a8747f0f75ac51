//! The neighbourhoods of Larger than Life, and what each cell in one adds to the count.

use itertools::iproduct;

/// The neighbourhoods that have a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
    Asterisk,
    Tripod,
    Triangular,
    Gaussian,
}

impl Shape {
    /// Every shape, with the character that follows `N` in its notation.
    pub const LETTERS: [(char, Self); 15] = [
        ('M', Self::Moore),
        ('N', Self::VonNeumann),
        ('C', Self::Circular),
        ('2', Self::Euclidean),
        ('B', Self::Checkerboard),
        ('D', Self::AlignedCheckerboard),
        ('+', Self::Cross),
        ('X', Self::Saltire),
        ('*', Self::Star),
        ('#', Self::Hash),
        ('H', Self::Hexagonal),
        ('A', Self::Asterisk),
        ('3', Self::Tripod),
        ('L', Self::Triangular),
        ('G', Self::Gaussian),
    ];

    /// The greatest range that Golly allows with this shape.
    pub(super) fn max_range(self) -> u32 {
        match self {
            Self::Triangular => 250,
            Self::Gaussian => 50,
            _ => super::MAX_RANGE,
        }
    }

    /// The weight of the cell at `x`, `y` from the middle. The middle itself gets the weight that
    /// its place in the shape gives it, whether or not the rule counts it.
    fn weight(self, range: i32, x: i32, y: i32) -> i32 {
        let is_inside = match self {
            Self::Gaussian => return (range + 1 - x.abs()) * (range + 1 - y.abs()),
            Self::Moore => true,
            Self::VonNeumann => x.abs() + y.abs() <= range,
            Self::Circular => x * x + y * y <= range * range + range,
            Self::Euclidean => x * x + y * y <= range * range,
            Self::Checkerboard => (x + y) % 2 != 0,
            Self::AlignedCheckerboard => (x + y) % 2 == 0,
            Self::Cross => x == 0 || y == 0,
            Self::Saltire => x.abs() == y.abs(),
            Self::Star => x == 0 || y == 0 || x.abs() == y.abs(),
            Self::Hash => x.abs() == 1 || y.abs() == 1,
            Self::Hexagonal => (x - y).abs() <= range,
            Self::Asterisk => x == 0 || y == 0 || x == y,
            Self::Tripod => (x == 0 && y <= 0) || (y == 0 && x <= 0) || (x == y && x > 0),
            Self::Triangular if y >= 0 => x.abs() <= 2 * range - y,
            Self::Triangular => x.abs() <= 2 * range + 1 + y,
        };
        is_inside.into()
    }
}

/// The weight of each cell around the middle one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weights {
    /// The weights that a shape has at this range.
    Shape(Shape, u32),
    /// The weights of a square of cells, in reading order. The side of the square is odd.
    Listed(Vec<i8>),
}

impl Weights {
    /// The distance of the top and bottom rows from the middle.
    pub fn rows_out(&self) -> i32 {
        match self {
            Self::Shape(_, range) => *range as i32,
            Self::Listed(weights) => weights.len().isqrt() as i32 / 2,
        }
    }

    /// The distance of the outermost columns from the middle.
    pub fn columns_out(&self) -> i32 {
        match self {
            Self::Shape(Shape::Triangular, _) => 2 * self.rows_out(),
            _ => self.rows_out(),
        }
    }

    /// Each offset from the middle that has a weight, as x, y and that weight.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32, i32)> {
        let rows = self.rows_out();
        let columns = self.columns_out();
        let cells = iproduct!(-rows..=rows, -columns..=columns).map(|(y, x)| (x, y, self.at(x, y)));
        cells.filter(|&(.., weight)| weight != 0)
    }

    /// The weight of the cell at `x`, `y` from the middle.
    pub fn at(&self, x: i32, y: i32) -> i32 {
        let range = self.rows_out();
        match self {
            _ if y.abs() > range || x.abs() > self.columns_out() => 0,
            Self::Shape(shape, _) => shape.weight(range, x, y),
            Self::Listed(weights) => {
                weights[((y + range) * (2 * range + 1) + x + range) as usize].into()
            }
        }
    }
}
