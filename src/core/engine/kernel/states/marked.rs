//! The bit-sliced logic of History, Super and Investigator. Each function takes the bit planes of a
//! window forward by one generation.

use fearless_simd::prelude::*;

use super::plane::Plane;
use crate::engine::kernel::{BinaryKernel, RowVector};
use crate::rule::{Lattice, MarkedRule};

/// Steps the three planes of History, in which the odd states are alive.
///
/// A cell that dies goes from 1 to 2, or from 3 or 5 to 4. A birth turns 4 into 3, and 0 or 2 into 1.
#[inline(always)]
pub(super) fn step_history<S: Simd, V: RowVector<S>, const L: usize>(
    planes: &mut [[V; L]],
    base: &BinaryKernel,
    lattice: Lattice,
) {
    let alive = Plane::new(planes[0]);
    let lives_next = alive.stepped(base);
    let twos = Plane::new(planes[1]);
    let fours = Plane::new(planes[2]);
    // History has no state 7, so only a wall has both of these bits.
    let wall = twos & fours;
    let beside_wall = if wall.is_empty() { wall } else { wall.beside(lattice) };
    let dies = alive & (!lives_next | beside_wall);
    let is_born = !alive & lives_next & !wall;
    let stays = !(dies | is_born);
    let is_marked = twos | fours;
    planes[0] = (alive ^ !stays).rows;
    planes[1] = ((stays & twos) | (dies & !is_marked) | (is_born & fours)).rows;
    planes[2] = ((stays & fours) | (dies & is_marked)).rows;
}

/// Whether the five planes of Super hold only states that History has too.
#[inline(always)]
pub(super) fn is_history<S: Simd, V: RowVector<S>, const L: usize>(planes: &[[V; L]]) -> bool {
    (Plane::new(planes[3]) | Plane::new(planes[4]) | Plane::in_state(planes, 7)).is_empty()
}

/// Steps the five planes of Super, in which the odd states are alive.
#[inline(always)]
pub(super) fn step_super<S: Simd, V: RowVector<S>, const L: usize>(
    planes: &mut [[V; L]],
    base: &BinaryKernel,
    lattice: Lattice,
) {
    let from_eight = Plane::new(planes[3]) | Plane::new(planes[4]);
    let alive = Plane::new(planes[0]);
    let lives_next = alive.stepped(base);
    let is: [_; 26] = by_state(planes);
    let beside_wall = is[usize::from(MarkedRule::WALL)].beside(lattice);
    let dies = alive & (!lives_next | beside_wall);
    let from_thirteen = from_eight & !any_of(&is, &[8, 9, 10, 11, 12]);
    let is_erased = beside_wall & (is[7] | is[8] | from_thirteen);
    let is_born = !alive & lives_next & !is[usize::from(MarkedRule::WALL)];

    // Where several cases fit a cell, the one that is assigned last decides.
    let beside_life = (alive | is[14]).beside(lattice);
    (is[24] & (beside_life | is[18].beside(lattice))).assign(planes, 18);
    for (label, next_label) in [(18, 22), (20, 18), (22, 20)] {
        (is[label] & is[next_label].beside(lattice)).assign(planes, next_label as u8);
    }
    (is[16] & beside_life).assign(planes, 14);
    is[14].assign(planes, 0);
    assign_births(planes, &is, is_born, lattice);
    dies.assign(planes, 0);
    for (state, trail) in [(1, 2), (3, 4), (5, 4), (7, 8), (9, 10), (11, 12)] {
        (dies & is[state]).assign(planes, trail);
    }
    is_erased.assign(planes, 0);
}

/// Gives each newborn cell of Super the state that it inherits from its live neighbours. `is` holds
/// the cells in each state.
#[inline(always)]
fn assign_births<S: Simd, V: RowVector<S>, const L: usize>(
    planes: &mut [[V; L]],
    is: &[Plane<S, V, L>; 26],
    is_born: Plane<S, V, L>,
    lattice: Lattice,
) {
    let beside_three = is[3].beside(lattice);
    let beside_seven = is[7].beside(lattice);
    is_born.assign(planes, 1);
    (is_born & !any_of(is, &[1, 3, 5, 9, 11]).beside(lattice)).assign(planes, 13);

    // The live states from 9 up are colours, and a cell inherits one if it sees no other.
    let may_inherit = is_born & !(is[1] | is[5]).beside(lattice);
    let mut beside_colour = *is;
    let mut sees_one = is_born.cleared();
    let mut sees_two = is_born.cleared();
    for colour in (9..26).step_by(2) {
        beside_colour[colour] = is[colour].beside(lattice);
        sees_two = sees_two | (sees_one & beside_colour[colour]);
        sees_one = sees_one | beside_colour[colour];
    }
    for colour in (9..26).step_by(2) {
        let is_prevented = sees_two | if colour < 13 { beside_three } else { beside_seven };
        (may_inherit & beside_colour[colour] & !is_prevented).assign(planes, colour as u8);
    }
    (is_born & is[4]).assign(planes, 3);
    (is_born & is[8]).assign(planes, 7);
}

/// Steps the five planes of Investigator, in which only states 0 and 1 follow the base rule.
#[inline(always)]
pub(super) fn step_investigator<S: Simd, V: RowVector<S>, const L: usize>(
    planes: &mut [[V; L]],
    base: &BinaryKernel,
    lattice: Lattice,
) {
    let is: [_; 21] = by_state(planes);
    let always_on = any_of(&is, &[1, 2, 4, 6, 8, 10, 12, 15, 16]);

    let survives = (always_on | is[18] | is[20]).stepped(base);
    let is_killed = any_of(&is, &[2, 3, 6, 7, 14, 16]).beside(lattice);
    (is[1] & (is_killed | !survives)).assign(planes, 0);

    let is_born = (always_on | is[17] | is[19]).stepped(base);
    let is_forced = any_of(&is, &[8, 9, 12, 13, 14]).beside(lattice);
    let is_prevented = (is[15] | is[16]).beside(lattice) & !is[1].beside(lattice);
    (is[0] & (is_forced | (is_born & !is_prevented))).assign(planes, 1);

    for first in [6, 10, 12, 19] {
        is[first].assign(planes, first as u8 + 1);
        is[first + 1].assign(planes, first as u8);
    }
}

/// The cells in each of the first `STATES` states.
#[inline(always)]
fn by_state<S: Simd, V: RowVector<S>, const L: usize, const STATES: usize>(
    planes: &[[V; L]],
) -> [Plane<S, V, L>; STATES] {
    let mut by_state = [Plane::new(planes[0]); STATES];
    for (cells, state) in by_state.iter_mut().zip(0..) {
        *cells = Plane::in_state(planes, state);
    }
    by_state
}

/// The cells in any of these states.
#[inline(never)]
fn any_of<S: Simd, V: RowVector<S>, const L: usize>(
    by_state: &[Plane<S, V, L>],
    states: &[usize],
) -> Plane<S, V, L> {
    by_state[0].simd().vectorize(
        #[inline(always)]
        || {
            let mut cells = by_state[0].cleared();
            for &state in states {
                cells = cells | by_state[state];
            }
            cells
        },
    )
}
