//! What the core's tests share: a naive implementation of Life to serve as the oracle, and proptest
//! strategies for random worlds. [`states`] has the same for every other family of rules.

mod larger;
mod states;

use std::collections::HashSet;

use fearless_simd::Level;
use itertools::iproduct;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Cells, Grid, Point, Rect, RuleSpec, Size, World};
use crate::rule::{BinaryRule, NeighbourCounts, Rule};
pub use states::{
    StateMap, StateOracle, any_larger_oracle, any_notated_rule, any_state_oracle, any_state_rule,
    any_tree_rule, states_of,
};

/// Live cells as a plain set, to compare the quadtree with.
pub type PointSet = HashSet<Point>;

/// A proptest configuration that tries the same cases on every run, unless `PROPTEST_RNG_SEED` or
/// `PROPTEST_CASES` asks for others.
pub fn seeded_config(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest::test_runner::contextualize_config(fixed)
}

/// Every SIMD level that this processor can run.
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(fearless_simd::Simd::level),
        best.as_sse4_2().map(fearless_simd::Simd::level),
        best.as_avx2().map(fearless_simd::Simd::level),
        best.as_avx512().map(fearless_simd::Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

/// Converts a quadtree to a plain set.
pub fn set_of(cells: &Cells) -> PointSet {
    cells.points().collect()
}

/// Converts a plain set to a quadtree.
pub fn cells_of(set: &PointSet) -> Cells {
    set.iter().copied().collect()
}

/// The oracle's own description of a grid, as the parts of a rule's suffix. A side of 0 is endless.
#[derive(Clone, Copy, Debug)]
pub struct OracleGrid {
    /// Golly's letter: `P`, `T`, `K`, `C` or `S`.
    pub kind: char,
    pub width: i64,
    pub height: i64,
    /// Whether the twist and the shift apply to the top and bottom edges, and not to the left and
    /// right.
    pub twists_top_and_bottom: bool,
    pub shift: i64,
}

impl OracleGrid {
    pub const ENDLESS: Self = Self::plain('P', 0, 0);

    /// A grid with no shift.
    pub const fn plain(kind: char, width: i64, height: i64) -> Self {
        Self { kind, width, height, twists_top_and_bottom: true, shift: 0 }
    }

    /// The real grid, made by writing the suffix and parsing it.
    pub fn grid(self) -> Grid {
        let Self { kind, width, height, twists_top_and_bottom, shift } = self;
        let twist = format!("{}{shift:+}", if kind == 'K' { "*" } else { "" });
        let (after_width, after_height) =
            if twists_top_and_bottom { (&*twist, "") } else { ("", &*twist) };
        let spec = format!("B3/S23:{kind}{width}{after_width},{height}{after_height}");
        spec.parse::<RuleSpec>().unwrap().grid.unwrap()
    }

    /// The cell that is seen at a position on the grid or just outside it.
    fn seen_at(self, position: Point) -> Point {
        let Self { kind, width, height, twists_top_and_bottom, shift } = self;
        // Columns and rows count from 0 at the top left.
        let col = position.x + width / 2;
        let row = position.y + height / 2;
        let last_col = width - 1;
        let last_row = height - 1;
        // An overshoot is -1 before the grid, 1 beyond it, and 0 within it.
        let overshoot = |index: i64, side| if side == 0 { 0 } else { index.div_euclid(side) };
        let overshoot_x = overshoot(col, width);
        let overshoot_y = overshoot(row, height);
        // A Klein bottle is shifted only along a side of even length.
        let klein_shift = |side: i64| if side % 2 == 0 { shift } else { 0 };
        let (col, row) = match (kind, overshoot_x != 0, overshoot_y != 0) {
            ('P', ..) => return position,
            ('C' | 'S', true, true) => (col - overshoot_x, row - overshoot_y),
            ('T', _, true) if twists_top_and_bottom => (col + overshoot_y * shift, row),
            ('T', true, _) if !twists_top_and_bottom => (col, row + overshoot_x * shift),
            ('K', _, true) if twists_top_and_bottom => (last_col - col - klein_shift(width), row),
            ('K', true, _) if !twists_top_and_bottom => (col, last_row - row - klein_shift(height)),
            ('C', _, true) => (last_col - col, row),
            ('C', true, _) => (col, last_row - row),
            ('S', _, true) => (if overshoot_y < 0 { 0 } else { last_col }, col),
            ('S', true, _) => (row, if overshoot_x < 0 { 0 } else { last_row }),
            // The position is on the grid, or across a seam that only wraps.
            _ => (col, row),
        };
        let wrapped_coordinate =
            |index: i64, side| if side == 0 { index } else { index.rem_euclid(side) - side / 2 };
        Point::new(wrapped_coordinate(col, width), wrapped_coordinate(row, height))
    }
}

/// The oracle: a world that is stepped by the definition of its rule, one cell at a time.
#[derive(Clone, Debug)]
pub struct Oracle {
    pub cells: PointSet,
    pub rule: Rule,
    pub grid: OracleGrid,
    pub generation: u128,
    /// The first generation in which a wall, or the coordinate limit, kept a cell from being born.
    pub wall_hit: Option<u128>,
}

impl Oracle {
    /// The oracle's current state as a real world.
    pub fn world(&self) -> World {
        let Self { grid, rule, generation, .. } = *self;
        World {
            cells: cells_of(&self.cells),
            grid: grid.grid(),
            rule,
            generation,
            ..World::default()
        }
    }

    /// Computes one generation.
    pub fn step(&mut self) {
        let candidates: PointSet =
            self.cells.iter().flat_map(|&cell| self.cells_around(cell)).collect();
        let limits = self.grid.grid().limits();
        let (inside, outside): (PointSet, PointSet) = candidates
            .into_iter()
            .filter(|&cell| self.is_stored_next(cell))
            .partition(|&cell| limits.contains(cell));
        self.cells = inside;
        self.generation += 1;
        if !outside.is_empty() {
            self.wall_hit.get_or_insert(self.generation);
        }
    }

    /// Whether `cell` is stored in the next generation. A cell is stored if it differs from the
    /// background.
    fn is_stored_next(&self, cell: Point) -> bool {
        let lives = |cell| self.cells.contains(&cell) != self.background(self.generation);
        let neighbourhood =
            self.cells_around(cell).fold(0, |bits, cell| bits * 2 + u16::from(lives(cell)));
        self.lives(neighbourhood) != self.background(self.generation + 1)
    }

    fn lives(&self, neighbourhood: u16) -> bool {
        self.rule.binary().unwrap().lives(neighbourhood)
    }

    /// Whether the endless background is alive in this generation, as it can be under a rule with
    /// B0.
    fn background(&self, generation: u128) -> bool {
        const ALL_DEAD: u16 = 0;
        const ALL_ALIVE: u16 = 0b111_111_111;
        self.lives(ALL_DEAD) && (self.lives(ALL_ALIVE) || generation % 2 == 1)
    }

    /// The nine cells of the neighbourhood of `cell`, including itself, in reading order.
    fn cells_around(&self, cell: Point) -> impl Iterator<Item = Point> {
        iproduct!(-1..=1, -1..=1).map(move |(dy, dx)| self.grid.seen_at(cell.offset(dx, dy)))
    }
}

/// Generates two-state rules in every notation. Half of the rules have B0.
pub fn any_rule() -> impl Strategy<Value = Rule> {
    let counts =
        (0..512_u16, 0..512_u16).prop_map(|(birth, survival)| NeighbourCounts { birth, survival });
    let from_text =
        |counts, suffix| any_rule_text(counts, suffix).prop_map(|text| text.parse().unwrap());
    prop_oneof![
        counts.prop_map(|counts| BinaryRule::from(counts).into()),
        from_text("0 1 2 3 4 5 6", "H"),
        from_text("0 1 2 3 4", "V"),
        from_text("0 1ce 2aceikn 3aceijknqry 4aceijknqrtwyz 5aceijknqry 6aceikn 7ce 8", ""),
        any::<[u64; 8]>().prop_map(|table| {
            let lives = |cells: u16| table[usize::from(cells / 64)] >> (cells % 64) & 1 == 1;
            BinaryRule::from_fn(lives).into()
        }),
    ]
}

/// Generates rules as text. Each word of `counts` is a neighbour count with its letters, and B and
/// S each get a random choice of them. `suffix` names the neighbourhood.
fn any_rule_text(counts: &'static str, suffix: &'static str) -> impl Strategy<Value = String> {
    let conditions = move || {
        any::<[u16; 9]>().prop_map(move |picks| -> String {
            // Bit 0 of `pick` chooses the count, and the higher bits choose its letters.
            let picked = |(count, pick): (&'static str, u16)| {
                let pick = if pick & 1 == 1 { pick } else { 0 };
                let chosen = count.chars().zip(0..).filter(move |(_, nth)| pick >> nth & 1 == 1);
                chosen.map(|(character, _)| character)
            };
            counts.split(' ').zip(picks).flat_map(picked).collect()
        })
    };
    (conditions(), conditions())
        .prop_map(move |(birth, survival)| format!("B{birth}/S{survival}{suffix}"))
}

/// Generates small sizes, and sizes that put an edge just before or just after the edge of a tile.
pub fn any_size() -> impl Strategy<Value = Size> {
    let side =
        || prop_oneof![3 => 1..=6_u64, 2 => 7..=40_u64, 4 => 60..=69_u64, 1 => 126..=131_u64];
    (side(), side()).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap())
}

/// Generates every kind of grid.
pub fn any_oracle_grid() -> impl Strategy<Value = OracleGrid> {
    (any_size(), any::<bool>(), -70..70_i64).prop_flat_map(
        |(size, twists_top_and_bottom, shift)| {
            let width = size.cols() as i64;
            let height = size.rows() as i64;
            let bounded = |kind, shift| OracleGrid {
                twists_top_and_bottom,
                shift,
                ..OracleGrid::plain(kind, width, height)
            };
            let strip = |kind| {
                if twists_top_and_bottom {
                    OracleGrid::plain(kind, width, 0)
                } else {
                    OracleGrid::plain(kind, 0, height)
                }
            };
            prop::sample::select(vec![
                OracleGrid::ENDLESS,
                OracleGrid::ENDLESS,
                bounded('P', 0),
                bounded('T', 0),
                bounded('T', shift),
                bounded('K', 0),
                bounded('K', 1),
                bounded('C', 0),
                OracleGrid::plain('S', width, width),
                strip('P'),
                strip('T'),
            ])
        },
    )
}

/// Generates a few dense clusters of cells in `area`, often up against its sides.
pub fn any_cells(area: Rect) -> impl Strategy<Value = PointSet> {
    let along =
        |first: i64, last: i64| prop_oneof![2 => first..=last, 1 => Just(first), 1 => Just(last)];
    let offsets = prop::collection::vec((-5..=5_i64, -5..=5_i64), 0..70);
    let cluster = (along(area.left, area.right), along(area.top, area.bottom), offsets);
    prop::collection::vec(cluster, 1..4).prop_map(move |clusters| {
        let cells = clusters.into_iter().flat_map(|(x, y, offsets)| {
            offsets.into_iter().map(move |(dx, dy)| Point::new(x + dx, y + dy))
        });
        cells.filter(|&cell| area.contains(cell)).collect()
    })
}

/// Generates worlds with any grid and any rule. A quarter of them use Life.
pub fn any_oracle() -> impl Strategy<Value = Oracle> {
    let rule = prop_oneof![1 => Just(Rule::default()), 3 => any_rule()];
    oracle_within(140, any_oracle_grid(), rule)
}

/// Generates worlds whose cells lie in a square of this side around the origin.
pub fn oracle_within(
    side: u64,
    grid: impl Strategy<Value = OracleGrid>,
    rule: impl Strategy<Value = Rule>,
) -> impl Strategy<Value = Oracle> {
    (grid, rule, 0..4_u128).prop_flat_map(move |(grid, rule, generation)| {
        let area = grid.grid().limits().intersection(Rect::centred(side, side)).unwrap();
        any_cells(area).prop_map(move |cells| Oracle {
            cells,
            rule,
            grid,
            generation,
            wall_hit: None,
        })
    })
}
