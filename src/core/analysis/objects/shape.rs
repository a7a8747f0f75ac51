//! The canonical code of a set of cells, which is independent of their position and orientation.

use std::sync::LazyLock;

use itertools::iproduct;

use crate::format::apgcode_strips;
use crate::grid::{Point, Rect};
use crate::rule::{BinaryRule, FULL, Neighbourhood, Rule};

/// Cells that span more than this have no code, because the code would be mostly gaps.
const MAX_SIDE: u64 = 1 << 14;

/// The work of putting one cell into a [`canonical_code`].
pub(in crate::analysis) const WORK_PER_CELL: u64 = 300;

/// One of the eight rotations and reflections.
#[derive(Clone, Copy)]
struct Orientation {
    swaps_axes: bool,
    /// The factor for x after any swap: 1, or -1 to reflect.
    x_sign: i64,
    /// The factor for y after any swap.
    y_sign: i64,
}

impl Orientation {
    fn all() -> impl Iterator<Item = Self> {
        iproduct!([false, true], [1, -1], [1, -1]).map(|(swaps_axes, x_sign, y_sign)| Self {
            swaps_axes,
            x_sign,
            y_sign,
        })
    }

    fn apply(self, Point { x, y }: Point) -> Point {
        let (x, y) = if self.swaps_axes { (y, x) } else { (x, y) };
        Point::new(x * self.x_sign, y * self.y_sign)
    }

    /// Rotates or reflects a 3×3 neighbourhood.
    fn apply_to_neighbourhood(self, neighbourhood: Neighbourhood) -> Neighbourhood {
        // Bits run through the 3×3 square row by row, and bit 4 is the centre.
        let moved_bit = |bit: i64| {
            let Point { x, y } = self.apply(Point::new(bit % 3 - 1, bit / 3 - 1));
            y * 3 + x + 4
        };
        (0..9).map(|bit| (neighbourhood >> bit & 1) << moved_bit(bit)).sum()
    }
}

/// The part of an apgcode after its prefix, which encodes the cells in strips. Codes are ordered by
/// length, then alphabetically.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::analysis) struct ShapeCode {
    length: usize,
    pub strips: String,
}

/// The least code of the cells, among the orientations that the rule treats alike. Returns `None`
/// if there are no cells, if they are too far apart, or if the rule is not of the two-state family.
pub(in crate::analysis) fn canonical_code(cells: &[Point], rule: Rule) -> Option<ShapeCode> {
    let rule = rule.binary()?;
    let bounds = Rect::bounding(cells.iter().copied())?;
    if bounds.width().max(bounds.height()) > MAX_SIDE {
        return None;
    }
    let encode = |orientation: Orientation| {
        let corners =
            [bounds.top_left(), bounds.bottom_right()].map(|corner| orientation.apply(corner));
        let Rect { left, top, .. } = Rect::spanning(corners[0], corners[1]);
        let strips =
            apgcode_strips(cells.iter().map(|&cell| orientation.apply(cell).offset(-left, -top)));
        ShapeCode { length: strips.len(), strips }
    };
    symmetries(rule).map(encode).min()
}

/// The orientations in which every pattern behaves the same under this rule.
fn symmetries(rule: BinaryRule) -> impl Iterator<Item = Orientation> {
    // For each orientation, the image of every neighbourhood.
    static IMAGES: LazyLock<Vec<Vec<Neighbourhood>>> = LazyLock::new(|| {
        Orientation::all()
            .map(|orientation| {
                (0..=FULL)
                    .map(|neighbourhood| orientation.apply_to_neighbourhood(neighbourhood))
                    .collect()
            })
            .collect()
    });
    Orientation::all().zip(&*IMAGES).filter_map(move |(orientation, images)| {
        let is_alike = |(neighbourhood, &image)| rule.lives(neighbourhood) == rule.lives(image);
        (0..).zip(images).all(is_alike).then_some(orientation)
    })
}
