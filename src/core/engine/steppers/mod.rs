//! The algorithms that compute generations, and the list of them.
//!
//! To add one, implement [`Stepper`] in a new module here, give it a variant of [`StepperKind`],
//! and add it to [`StepperKind::ALL`]. The selector then races it against the others to find out
//! when to use it, and the tests check it against the oracle.

mod flat;
mod hashlife;
mod larger;
mod tiles;

use super::cpu::Cpu;
use super::kernel::PlaneKernel;
use super::settings::Algorithm;
use super::stepper::{StepError, Stepper, StepperCache};
use crate::grid::{Grid, MAX_PLANES, Tile, World};
use crate::rule::{Definition, Family, Rule};
use flat::FlatStepper;
use hashlife::{ByteLeaf, HashLifeStepper, PlaneLeaf};
use larger::LargerStepper;
use tiles::WideMargin;
pub(super) use tiles::{NarrowMargin, PatchKernel, TileStepper};

/// The name of a stepper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepperKind {
    Tiles,
    Flat,
    HashLife,
    Larger,
}

impl StepperKind {
    /// Every stepper, in order of preference when nothing has been measured.
    pub const ALL: [Self; 4] = [Self::Tiles, Self::Flat, Self::HashLife, Self::Larger];

    /// The user's setting that includes this stepper.
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::Tiles | Self::Flat | Self::Larger => Algorithm::Tiles,
            Self::HashLife => Algorithm::HashLife,
        }
    }

    /// Whether this stepper can run `rule` on `grid` at all.
    pub fn supports(self, grid: Grid, rule: Rule) -> bool {
        let is_larger = rule.family() == Family::LargerThanLife;
        match self {
            Self::Tiles | Self::HashLife => !is_larger,
            Self::Flat => {
                !is_larger && rule.states() == 2 && matches!(grid, Grid::Walls(_) | Grid::Wrap(_))
            }
            Self::Larger => is_larger && grid.edges().is_some(),
        }
    }

    /// Starts a stepper of this kind from `world`. Only HashLife takes the `cache`.
    pub fn start(
        self,
        world: &World,
        cpu: &Cpu,
        memory: usize,
        cache: &mut Option<StepperCache>,
    ) -> Result<Box<dyn Stepper>, StepError> {
        // The steppers are compiled for a few numbers of bit planes, and spare planes stay empty.
        match world.rule.state_bits() {
            _ if !self.supports(world.grid, world.rule) => Err(StepError::Unsupported),
            1 => self.start_with_planes::<1>(world, cpu, memory, cache),
            2 => self.start_with_planes::<2>(world, cpu, memory, cache),
            3 => self.start_with_planes::<3>(world, cpu, memory, cache),
            4 | 5 => self.start_with_planes::<5>(world, cpu, memory, cache),
            _ => self.start_with_planes::<MAX_PLANES>(world, cpu, memory, cache),
        }
    }

    fn start_with_planes<const N: usize>(
        self,
        world: &World,
        cpu: &Cpu,
        memory: usize,
        cache: &mut Option<StepperCache>,
    ) -> Result<Box<dyn Stepper>, StepError> {
        let level = cpu.level;
        Ok(match (self, patch_kernel(world.rule), world.rule.definition()) {
            (Self::Tiles, Some(kernel), _) if suits_wide_margin(world, &kernel, cpu) => {
                Box::new(TileStepper::<WideMargin, 1>::new(world, kernel, cpu, memory)?)
            }
            (Self::Tiles, Some(kernel), _) => {
                Box::new(TileStepper::<NarrowMargin, N>::new(world, kernel, cpu, memory)?)
            }
            (Self::Flat, Some(PatchKernel::Planes(kernel)), _) => {
                let kernel = *kernel.as_binary().ok_or(StepError::Unsupported)?;
                Box::new(FlatStepper::new(world, kernel, cpu, memory)?)
            }
            (Self::HashLife, Some(PatchKernel::Planes(kernel)), _) => {
                Box::new(HashLifeStepper::<PlaneLeaf<N>, N>::new(
                    world,
                    kernel,
                    cache.take(),
                    level,
                    memory,
                )?)
            }
            (Self::HashLife, Some(PatchKernel::Tree(tree)), _) => {
                Box::new(HashLifeStepper::<ByteLeaf, _>::new(
                    world,
                    ByteLeaf::kernel(tree),
                    cache.take(),
                    level,
                    memory,
                )?)
            }
            (Self::Larger, _, Definition::Larger(rule)) => {
                Box::new(LargerStepper::new(world, rule.get(), cpu, memory)?)
            }
            _ => return Err(StepError::Unsupported),
        })
    }
}

/// Whether the tile stepper is faster with the wide margin. That takes AVX-512 and a two-state rule,
/// and no joined edges, across which a pass can compute only one generation.
fn suits_wide_margin(world: &World, kernel: &PatchKernel, cpu: &Cpu) -> bool {
    let is_binary = matches!(kernel, PatchKernel::Planes(kernel) if kernel.as_binary().is_some());
    is_binary && cpu.has_512_bit_vectors() && !world.grid.is_joined()
}

/// The fastest kernel for a rule on 3×3 cells, or `None` for a rule that reaches further.
pub(super) fn patch_kernel(rule: Rule) -> Option<PatchKernel> {
    match (PlaneKernel::new(rule), rule.definition()) {
        (Some(kernel), _) => Some(PatchKernel::Planes(kernel)),
        (None, Definition::File(file)) => Some(PatchKernel::Tree(file.get().tree())),
        (None, _) => None,
    }
}

/// The number of 32×32 tiles that it takes to cover the whole grid.
pub(super) fn area_in_tiles(grid: Grid) -> u128 {
    let along = |cells: u64| u128::from(cells.div_ceil(Tile::SIDE as u64));
    along(grid.limits().width()) * along(grid.limits().height())
}
