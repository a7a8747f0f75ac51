//! The canonical code of a set of cells, which is independent of their position and orientation.

use std::cell::RefCell;

use itertools::iproduct;

use crate::format::apgcode_strips;
use crate::grid::{Point, Rect};
use crate::rule::{BinaryRule, FULL, Lattice, Neighbourhood, Rule};

/// Cells that span more than this have no code, because the code would be mostly gaps.
const MAX_SIDE: u64 = 1 << 14;

/// The work of putting one cell into a [`canonical_code`].
pub(in crate::analysis) const WORK_PER_CELL: u64 = 300;

/// A rotation or a reflection of a lattice, given by the images of a step right and a step down.
#[derive(Clone, Copy)]
struct Orientation {
    right: Point,
    down: Point,
}

/// The steps to a cell's nearest neighbours, clockwise, on the square lattice.
const SQUARE_STEPS: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

/// The steps to a cell's neighbours, clockwise, on the hexagonal lattice. That lattice leaves out the
/// north-east and the south-west.
const HEXAGONAL_STEPS: [Point; 6] = [
    Point::new(1, 0),
    Point::new(1, 1),
    Point::new(0, 1),
    Point::new(-1, 0),
    Point::new(-1, -1),
    Point::new(0, -1),
];

impl Orientation {
    /// The 8 orientations of the square lattice or the 12 of the hexagonal one, given its `steps`.
    fn all(steps: &[Point]) -> Vec<Self> {
        let count = steps.len();
        let turn_to_down = count / 2 - 1;
        iproduct!(0..count, [turn_to_down, count - turn_to_down])
            .map(|(first, turn)| Self { right: steps[first], down: steps[(first + turn) % count] })
            .collect()
    }

    fn apply(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.right.x + y * self.down.x, x * self.right.y + y * self.down.y)
    }

    /// Rotates or reflects a 3×3 neighbourhood. A cell that leaves the square is one that the
    /// lattice ignores, and is dropped.
    fn apply_to_neighbourhood(self, neighbourhood: Neighbourhood) -> Neighbourhood {
        // Bits run through the 3×3 square row by row, and bit 4 is the centre.
        let moved = |bit: i64| {
            let cell = self.apply(Point::new(bit % 3 - 1, bit / 3 - 1));
            let is_inside = cell.chebyshev_length() <= 1;
            is_inside.then(|| (neighbourhood >> bit & 1) << (cell.y * 3 + cell.x + 4))
        };
        (0..9).filter_map(moved).sum()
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
        let turned = |cell: &Point| orientation.apply(cell.offset(-bounds.left, -bounds.top));
        let Rect { left, top, .. } = Rect::bounding(cells.iter().map(turned))?;
        let strips = apgcode_strips(cells.iter().map(|cell| turned(cell).offset(-left, -top)));
        Some(ShapeCode { length: strips.len(), strips })
    };
    symmetries(rule).into_iter().filter_map(encode).min()
}

/// The orientations in which every pattern behaves the same under this rule.
fn symmetries(rule: BinaryRule) -> Vec<Orientation> {
    thread_local! {
        /// The latest rule with its orientations, which take longer to find than a small code does.
        static LATEST: RefCell<Option<(BinaryRule, Vec<Orientation>)>> = const { RefCell::new(None) };
    }
    let find = || {
        let is_hexagonal = rule.lattice() == Lattice::Hexagonal;
        let mut all = Orientation::all(if is_hexagonal { &HEXAGONAL_STEPS } else { &SQUARE_STEPS });
        all.retain(|orientation| {
            (0..=FULL).all(|neighbourhood| {
                let image = orientation.apply_to_neighbourhood(neighbourhood);
                rule.lives(neighbourhood) == rule.lives(image)
            })
        });
        all
    };
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(known, _)| *known != rule);
        latest.get_or_insert_with(|| (rule, find())).1.clone()
    })
}
