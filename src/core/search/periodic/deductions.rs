//! The table of everything that follows from what is known of a cell, its neighbours and its next
//! state.

use crate::rule::BinaryRule;
use crate::search::outcomes::{self, ALIVE, DEAD, PARTIAL_NEIGHBOURHOODS, PLACES, UNKNOWN};

/// The number of partial neighbourhoods, each with a tenth digit for the centre's next state.
const SITUATIONS: usize = 3 * PARTIAL_NEIGHBOURHOODS;

/// What follows from one situation. Bit `n` is set if the cell in place `n` must be dead, and bit
/// `n + 16` if it must be alive.
pub(super) type Deduction = u32;

/// The deduction from a situation that the rule does not allow.
pub(super) const CONFLICT: Deduction = u32::MAX;

/// The deduction for each situation. The table has a length of 2^16, so that a `u16` needs no check.
pub(super) type DeductionTable = [Deduction; 1 << 16];

pub(super) fn table(rule: BinaryRule) -> Box<DeductionTable> {
    let possible = outcomes::possible_states(rule);
    let is_possible = |situation: usize| {
        let (next, partial) = num_integer::div_rem(situation, PARTIAL_NEIGHBOURHOODS);
        next as u8 == UNKNOWN || possible[partial] & next as u8 != 0
    };
    let mut table = Box::new([CONFLICT; 1 << 16]);
    for situation in (0..SITUATIONS).filter(|&situation| is_possible(situation)) {
        let deduce = |place: usize| {
            let allows =
                |digit| is_possible(situation + usize::from(PLACES[place] * u16::from(digit)));
            u32::from(!allows(ALIVE)) << place | u32::from(!allows(DEAD)) << (place + 16)
        };
        let unknown =
            (0..PLACES.len()).filter(|&place| outcomes::digit(situation, place) == UNKNOWN);
        table[situation] = unknown.map(deduce).sum();
    }
    table
}
