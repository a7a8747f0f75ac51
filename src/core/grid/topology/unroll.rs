//! Lays out a pattern that lies across a seam in one piece, as it would lie on the plane.

use itertools::Itertools;

use super::grid::Grid;
use super::seams::Seams;
use crate::grid::geometry::Point;

impl Grid {
    /// Cuts the grid open at the widest gap between `cells`, and returns their positions on the
    /// flattened grid.
    ///
    /// Returns `None` if the cells go all the way round, or lie across a seam that cannot be laid
    /// flat.
    pub(crate) fn unrolled(self, mut cells: Vec<Point>) -> Option<Vec<Point>> {
        let Some(seams) = Seams::of(self) else { return Some(cells) };
        let limits = self.limits();
        let [width, height] = self.sides();
        // The rows above the cut move to below the bottom edge. The ghost of the top cell in each
        // column shows where that column continues, after any twist or shift.
        if let Some(height) = height {
            let cut = line_after_widest_gap(cells.iter().map(|cell| cell.y), height)?;
            for cell in cells.iter_mut().filter(|cell| cell.y < cut) {
                let mut ghosts = seams.ghosts(Point::new(cell.x, limits.top));
                let below = ghosts
                    .find(|&ghost| ghost.y > limits.bottom && limits.nearest(ghost).x == ghost.x)?;
                *cell = below.offset(0, cell.y - limits.top);
            }
        }
        // The columns to the left of the cut likewise move to beyond the right edge.
        if let Some(width) = width {
            let cut = line_after_widest_gap(cells.iter().map(|cell| cell.x), width)?;
            for cell in cells.iter_mut().filter(|cell| cell.x < cut) {
                let edge = limits.nearest(Point::new(limits.left, cell.y));
                let mut ghosts = seams.ghosts(edge);
                let beside = ghosts
                    .find(|&ghost| ghost.x > limits.right && limits.nearest(ghost).y == ghost.y)?;
                *cell = beside.offset(cell.x - edge.x, cell.y - edge.y);
            }
        }
        Some(cells)
    }
}

/// The first occupied row or column after the widest run of empty ones, on a ring of `side` lines.
/// Returns `None` if no line is empty, or if all are.
fn line_after_widest_gap(lines: impl Iterator<Item = i64>, side: u64) -> Option<i64> {
    let lines = lines.sorted_unstable().dedup().collect_vec();
    let (&first, &last) = lines.first().zip(lines.last())?;
    let gaps = lines.iter().tuple_windows().map(|(previous, line)| (line - previous, *line));
    let at_the_seam = (first + side.cast_signed() - last, first);
    let (gap, line) = gaps.chain([at_the_seam]).max_by_key(|&(gap, _)| gap)?;
    // A gap is the distance between two occupied lines, so a gap of 1 holds no empty line.
    (gap > 1).then_some(line)
}
