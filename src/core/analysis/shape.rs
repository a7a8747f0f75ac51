//! Cells apart from their place and orientation.

use std::sync::LazyLock;

use itertools::iproduct;

use crate::format::apgcode_strips;
use crate::grid::{Point, Rect};
use crate::rule::{FULL, Neighbourhood, Rule};

/// Wider cells have no code: it would be mostly gaps.
const WIDEST: u64 = 1 << 14;

/// The work of putting one cell into a [`code`].
pub(super) const WORK_PER_CELL: u64 = 300;

/// One of the eight rotations and reflections.
#[derive(Clone, Copy)]
struct Orientation {
    swaps: bool,
    signs: (i64, i64),
}

impl Orientation {
    fn all() -> impl Iterator<Item = Self> {
        iproduct!([false, true], [1, -1], [1, -1])
            .map(|(swaps, x, y)| Self { swaps, signs: (x, y) })
    }

    fn of(self, Point { x, y }: Point) -> Point {
        let (x, y) = if self.swaps { (y, x) } else { (x, y) };
        Point::new(x * self.signs.0, y * self.signs.1)
    }

    fn of_block(self, block: Neighbourhood) -> Neighbourhood {
        let place = |bit: i64| self.of(Point::new(bit % 3 - 1, bit / 3 - 1));
        (0..9).map(|bit| (block >> bit & 1) << (place(bit).y * 3 + place(bit).x + 4)).sum()
    }
}

/// The strips of an apgcode. Of two, the shorter is the lesser.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code {
    length: usize,
    pub strips: String,
}

/// The least code of these cells, in the orientations that the rule cannot tell apart.
pub(super) fn code(cells: &[Point], rule: Rule) -> Option<Code> {
    let bounds = Rect::around(cells.iter().copied())?;
    let written = |orientation: Orientation| {
        let corners = [bounds.top_left(), bounds.bottom_right()].map(|it| orientation.of(it));
        let Rect { left, top, .. } = Rect::spanning(corners[0], corners[1]);
        let strips =
            apgcode_strips(cells.iter().map(|&cell| orientation.of(cell).offset(-left, -top)));
        Code { length: strips.len(), strips }
    };
    let fits = bounds.width().max(bounds.height()) <= WIDEST;
    symmetries(rule).filter(|_| fits).map(written).min()
}

/// The orientations in which a pattern does the same as before.
fn symmetries(rule: Rule) -> impl Iterator<Item = Orientation> {
    static TURNED: LazyLock<Vec<Vec<Neighbourhood>>> = LazyLock::new(|| {
        Orientation::all().map(|it| (0..=FULL).map(|block| it.of_block(block)).collect()).collect()
    });
    Orientation::all().zip(&*TURNED).filter_map(move |(orientation, blocks)| {
        let is_alike = |(block, &turned)| rule.lives(block) == rule.lives(turned);
        (0..).zip(blocks).all(is_alike).then_some(orientation)
    })
}
