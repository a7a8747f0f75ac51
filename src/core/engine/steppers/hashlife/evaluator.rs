//! Gosper's recursion, which computes the future of a square from the futures of its parts. The
//! future of a square is its middle quarter after a leap.
//!
//! The recursion can be paused anywhere. Only finished results are stored, and starting again from
//! the root looks them up, so it soon gets back to where it stopped.

use fearless_simd::{Level, dispatch};

use super::leaf::Leaf;
use super::store::{Leap, SquareId, SquareQuad, SquareStore};
use crate::engine::stepper::Effort;

/// The evaluation stopped because its effort was used up.
pub(super) struct Paused;

/// One slice of work on a leap.
pub(super) struct Evaluator<'a, L: Leaf> {
    pub store: &'a mut SquareStore<L>,
    pub kernel: &'a mut L::Kernel,
    pub simd_level: Level,
    pub leap: Leap,
    /// The effort that is left to spend.
    pub effort: Effort,
    /// Collects the squares that paused work will need again.
    pub unfinished: &'a mut Vec<SquareId>,
}

impl<L: Leaf> Evaluator<'_, L> {
    /// The most memory that a unit of effort can fill: a future makes up to nine leaves and five
    /// branches.
    pub const BYTES_PER_EFFORT: usize =
        SquareStore::<L>::bytes_for(9, 5).div_ceil(L::EFFORT_PER_FUTURE);

    /// The middle quarter of a square after the leap. The square must be high enough to determine
    /// it.
    pub fn future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        // The longest leap that a square determines doubles with each height above the base case.
        if height + u32::from(L::BASE_EXPONENT) - 1 == u32::from(self.leap.exponent) {
            self.full_future(node, height)
        } else {
            self.short_future(node, height)
        }
    }

    /// The future after the longest leap that the square determines.
    #[inline(always)]
    fn full_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        match self.store.branches.items[node.index()].future() {
            Some(known) => Ok(known),
            None if height == 1 => {
                let future = self.base_case(self.store.children(node), 1 << L::BASE_EXPONENT);
                Ok(self.remember(node, future))
            }
            None => self.compute_full_future(node, height),
        }
    }

    /// Computes a full future as two half leaps: the first from nine overlapping squares, and the
    /// second from four.
    fn compute_full_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        self.check_effort()?;
        let children @ [nw, ne, sw, se] = self.store.children(node);
        let [n, w, c, e, s] = self.store.join_all(self.straddling_quads(children));
        let nine_parts = [nw, n, ne, w, c, e, sw, s, se];
        let halfway =
            self.futures_of(nine_parts, |this, part| this.full_future(part, height - 1))?;
        let four_parts = self.store.join_all(overlapping_quads(halfway));
        let futures = self.futures_of(four_parts, |this, part| this.full_future(part, height - 1));
        let future = self.store.join(futures.inspect_err(|_| self.unfinished.extend(nine_parts))?);
        Ok(self.remember(node, future))
    }

    /// The future after a leap shorter than the longest. Only the second half of the recursion
    /// moves forward in time.
    fn short_future(&mut self, node: SquareId, height: u32) -> Result<SquareId, Paused> {
        if node == SquareId::EMPTY {
            return Ok(node);
        }
        if let Some(&known) = self.store.short_futures.get(&(node, self.leap)) {
            return Ok(known);
        }
        let children @ [nw, ne, sw, se] = self.store.children(node);
        let future = if height == 1 {
            self.base_case(children, 1 << self.leap.exponent)
        } else {
            self.check_effort()?;
            let [n, w, c, e, s] = self.straddling_quads(children);
            let [nw, ne, sw, se] = [nw, ne, sw, se].map(|child| self.store.children(child));
            let nine_parts =
                [nw, n, ne, w, c, e, sw, s, se].map(|quad| self.store.middle(quad, height - 1));
            let four_parts = self.store.join_all(overlapping_quads(nine_parts));
            let futures =
                self.futures_of(four_parts, |this, part| this.future(part, height - 1))?;
            self.store.join(futures)
        };
        self.effort = self.effort.saturating_sub(L::EFFORT_PER_FUTURE);
        self.store.short_futures.insert((node, self.leap), future);
        Ok(future)
    }

    /// Applies `future` to each part. If the work pauses, all the parts are noted as unfinished.
    #[inline(always)]
    fn futures_of<const N: usize>(
        &mut self,
        parts: [SquareId; N],
        future: impl Fn(&mut Self, SquareId) -> Result<SquareId, Paused>,
    ) -> Result<[SquareId; N], Paused> {
        let mut futures = [SquareId::EMPTY; N];
        for nth in 0..N {
            futures[nth] =
                future(self, parts[nth]).inspect_err(|_| self.unfinished.extend(parts))?;
        }
        Ok(futures)
    }

    /// The squares that straddle four children: north, west, centre, east and south.
    #[inline(always)]
    fn straddling_quads(&self, [nw, ne, sw, se]: SquareQuad) -> [SquareQuad; 5] {
        let store = &*self.store;
        let nw = store.children(nw);
        let ne = store.children(ne);
        let sw = store.children(sw);
        let se = store.children(se);
        [
            [nw[1], ne[0], nw[3], ne[2]],
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            [sw[1], se[0], sw[3], se[2]],
        ]
    }

    /// Pauses if no effort is left. Effort is charged only for finished futures, so even the
    /// smallest effort makes progress.
    fn check_effort(&self) -> Result<(), Paused> {
        if self.effort == 0 { Err(Paused) } else { Ok(()) }
    }

    /// Stores a full future, and charges the effort for it.
    #[inline(always)]
    fn remember(&mut self, node: SquareId, future: SquareId) -> SquareId {
        self.effort = self.effort.saturating_sub(L::EFFORT_PER_FUTURE);
        self.store.branches.items[node.index()].set_future(Some(future));
        future
    }

    /// The middle of 2×2 leaves after a few generations, computed by the kernel.
    #[inline(never)]
    fn base_case(&mut self, leaves: SquareQuad, generations: usize) -> SquareId {
        let parity = usize::from(self.leap.is_odd);
        let kernel = &mut *self.kernel;
        let store = &mut *self.store;
        dispatch!(self.simd_level, simd => {
            let quad = leaves.map(|leaf| store.cells(leaf));
            store.leaf(&L::future(simd, kernel, quad, parity..parity + generations))
        })
    }
}

/// The four overlapping quads of 3×3 squares.
#[inline(always)]
fn overlapping_quads([nw, n, ne, w, c, e, sw, s, se]: [SquareId; 9]) -> [SquareQuad; 4] {
    [[nw, n, w, c], [n, ne, c, e], [w, c, sw, s], [c, e, s, se]]
}
