//! The bit-sliced logic of Generations.

use fearless_simd::prelude::*;

use super::plane::Plane;
use crate::engine::kernel::{BinaryKernel, RowVector};

/// Takes the bit planes of a window forward by one generation.
#[inline(always)]
pub(super) fn step<S: Simd, V: RowVector<S>, const L: usize>(
    planes: &mut [[V; L]],
    base: &BinaryKernel,
    last_state: u8,
) {
    let empty = Plane::in_state(planes, 0);
    let alive = Plane::in_state(planes, 1);
    let lives_next = alive.stepped(base);
    // A birth adds one to the state too, so only two kinds of cell stay as they are.
    let stays = (empty & !lives_next) | (alive & lives_next);
    let is_kept = !Plane::in_state(planes, last_state);
    let mut carry = !stays;
    for plane in planes {
        let digit = Plane::new(*plane);
        *plane = ((digit ^ carry) & is_kept).rows;
        carry = carry & digit;
    }
}
