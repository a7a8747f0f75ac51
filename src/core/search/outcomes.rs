//! What a rule can do to a neighbourhood of which only some cells are known.
//!
//! Such a *partial neighbourhood* is a number in base 3. Digit `n` belongs to the cell that has bit
//! `n` in a whole [`Neighbourhood`].

use crate::grid::Point;
use crate::rule::{BinaryRule, Neighbourhood};

/// The digit of a cell that is not known.
pub(super) const UNKNOWN: u8 = 0;
pub(super) const DEAD: u8 = 1;
pub(super) const ALIVE: u8 = 2;

/// The value of each digit's place. The tenth place is free for the cell's next state.
pub(super) const PLACES: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

/// The number of partial neighbourhoods.
pub(super) const PARTIAL_NEIGHBOURHOODS: usize = PLACES[9] as usize;

pub(super) fn digit(partial: usize, place: usize) -> u8 {
    (partial / usize::from(PLACES[place]) % 3) as u8
}

pub(super) fn digit_for(is_alive: bool) -> u8 {
    if is_alive { ALIVE } else { DEAD }
}

/// The cell that has this place in the neighbourhood around `centre`.
pub(super) fn neighbour(centre: Point, place: usize) -> Point {
    centre.offset(1 - place as i64 % 3, 1 - place as i64 / 3)
}

/// For each partial neighbourhood, the states that its centre can have next, as the sum of
/// [`DEAD`] and [`ALIVE`].
pub(super) fn possible_states(rule: BinaryRule) -> Vec<u8> {
    let mut states = vec![0; PARTIAL_NEIGHBOURHOODS];
    // Filling in an unknown cell gives a larger number, so the largest come first.
    for partial in (0..PARTIAL_NEIGHBOURHOODS).rev() {
        states[partial] = match (0..9).find(|&place| digit(partial, place) == UNKNOWN) {
            Some(place) => {
                let value = usize::from(PLACES[place]);
                states[partial + value] | states[partial + 2 * value]
            }
            None => {
                let bit = |place| Neighbourhood::from(digit(partial, place) == ALIVE) << place;
                digit_for(rule.lives((0..9).map(bit).sum()))
            }
        };
    }
    states
}
