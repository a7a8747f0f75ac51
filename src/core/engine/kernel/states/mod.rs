//! The kernel for every family that is built on a two-state rule.
//!
//! A window has one *bit plane* for each binary digit of the states. The base rule's kernel says
//! which cells live next, and bitwise logic then computes the new planes.

mod generations;
mod marked;
mod plane;

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{BinaryKernel, RowVector, tree};
use crate::rule::{Definition, Lattice, Marking, Rule};

/// What a family adds to its base rule.
#[derive(Clone, Copy)]
enum StateLogic {
    /// Nothing, so that there is a single plane.
    TwoStates,
    Generations {
        last_state: u8,
    },
    Marked(Marking, Lattice),
}

/// Computes generations of windows that have one or more bit planes.
#[derive(Clone, Copy)]
pub(in crate::engine) struct PlaneKernel {
    base: BinaryKernel,
    logic: StateLogic,
    /// The number of planes that the rule's states need.
    planes: usize,
}

impl PlaneKernel {
    /// The kernel for `rule`, or `None` if the rule has no two-state base.
    pub fn new(rule: Rule) -> Option<Self> {
        let (base, logic) = match rule.definition() {
            Definition::Binary(base) => (base, StateLogic::TwoStates),
            Definition::File(file) => (tree::to_binary(file.tree())?, StateLogic::TwoStates),
            Definition::Generations(generations) => {
                (generations.base(), StateLogic::Generations { last_state: rule.last_state() })
            }
            Definition::Marked(marked) => {
                (marked.base(), StateLogic::Marked(marked.marking(), marked.lattice()))
            }
            Definition::Larger(_) => return None,
        };
        Some(Self { base: base.into(), logic, planes: rule.state_bits() })
    }

    /// The kernel of the base rule, if that is all that there is to the rule.
    pub fn as_binary(&self) -> Option<&BinaryKernel> {
        if let StateLogic::TwoStates = self.logic { Some(&self.base) } else { None }
    }

    /// Converts an amount of work under Life to the approximate amount under this rule.
    pub fn scale_cost(&self, work: usize) -> usize {
        let logic_cost = match self.logic {
            StateLogic::TwoStates => 0,
            StateLogic::Generations { .. } | StateLogic::Marked(Marking::History, _) => self.planes,
            StateLogic::Marked(..) => 3 * self.planes,
        };
        self.base.scale_cost(work) + logic_cost * work
    }

    /// Takes each window through `generations`. A window may have more planes than the rule needs,
    /// and those stay empty.
    #[inline(always)]
    pub fn run<S: Simd, V: RowVector<S>, const L: usize, const N: usize>(
        &self,
        simd: S,
        generations: Range<usize>,
        windows: &mut [[[V; L]; N]],
    ) {
        if N == 1 {
            self.base.run(simd, generations, windows.as_flattened_mut());
        } else {
            self.run_states(simd, generations.len(), windows.as_flattened_mut(), N);
        }
    }

    /// Runs windows of `window_planes` planes each. The number is not a constant here, so that the
    /// logic is compiled only once.
    #[inline(never)]
    fn run_states<S: Simd, V: RowVector<S>, const L: usize>(
        &self,
        simd: S,
        generations: usize,
        windows: &mut [[V; L]],
        window_planes: usize,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                for _ in 0..generations {
                    for window in windows.chunks_exact_mut(window_planes) {
                        self.step(&mut window[..self.planes]);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn step<S: Simd, V: RowVector<S>, const L: usize>(&self, planes: &mut [[V; L]]) {
        let base = &self.base;
        match self.logic {
            StateLogic::TwoStates => base.run(planes[0][0].token(), 0..1, planes),
            StateLogic::Generations { last_state } => generations::step(planes, base, last_state),
            StateLogic::Marked(Marking::Super, lattice) if !marked::is_history(planes) => {
                marked::step_super(planes, base, lattice);
            }
            StateLogic::Marked(Marking::History | Marking::Super, lattice) => {
                marked::step_history(planes, base, lattice);
            }
            StateLogic::Marked(Marking::Investigator, lattice) => {
                marked::step_investigator(planes, base, lattice);
            }
        }
    }
}
