//! Runs a table by searching its transitions for each cell.
//!
//! This is slower than a decision tree, and serves the tables whose tree would be too large. Each
//! transition has a bit in a mask for every input and state, so 64 transitions are tried at once.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::expanded_table::{ExpandedTable, MAX_INPUTS};

/// The most bits in all the masks, which then take 128 MiB.
const MAX_MASK_BITS: usize = 1 << 30;

const WORD_BITS: usize = u64::BITS as usize;

#[derive(PartialEq, Eq, Hash)]
pub(super) struct TableSearch {
    states: usize,
    is_permuted: bool,
    /// The result of each transition, from the one that wins.
    results: Vec<u8>,
    /// For each input and each state, a bit for each transition whose condition that state meets.
    masks: Vec<u64>,
}

impl TableSearch {
    /// The search for a table, unless its masks would pass the limit.
    pub fn new(table: &ExpandedTable) -> Option<Self> {
        let states = usize::from(table.states);
        let words = table.transitions.len().div_ceil(WORD_BITS);
        let length = table.inputs.len() * states * words;
        if length > MAX_MASK_BITS / WORD_BITS {
            return None;
        }
        let mut masks = vec![0; length];
        for (word, transitions) in table.transitions.chunks(WORD_BITS).enumerate() {
            for input in 0..table.inputs.len() {
                let bits =
                    transitions.iter().zip(0..).map(|((sets, _), bit)| (sets[input], 1 << bit));
                for (set, bits) in bits.into_grouping_map().fold(0_u64, |all, _, bit| all | bit) {
                    table
                        .sets
                        .get(set)
                        .for_each(|state| masks[(input * states + state) * words + word] |= bits);
                }
            }
        }
        let results = table.transitions.iter().map(|&(_, result)| result).collect();
        Some(Self { states, is_permuted: table.is_permuted, results, masks })
    }

    /// The next state of a cell, given its state and then its neighbours' in the table's order.
    pub fn next_state(&self, inputs: &[u8]) -> u8 {
        // Empty space is the commonest input, and no table that is accepted changes it.
        if inputs.iter().all(|&state| state == 0) {
            return 0;
        }
        let found = if self.is_permuted {
            self.first_in_any_order(inputs)
        } else {
            self.first_in_order(inputs)
        };
        found.map_or(inputs[0], |transition| self.results[transition])
    }

    fn mask(&self, input: usize, state: u8) -> &[u64] {
        let words = self.results.len().div_ceil(WORD_BITS);
        &self.masks[(input * self.states + usize::from(state)) * words..][..words]
    }

    fn first_in_order(&self, inputs: &[u8]) -> Option<usize> {
        let masks: ArrayVec<_, MAX_INPUTS> =
            inputs.iter().enumerate().map(|(input, &state)| self.mask(input, state)).collect();
        masks[0].iter().positions(|&bits| bits != 0).find_map(|word| {
            let matching = masks.iter().fold(u64::MAX, |bits, mask| bits & mask[word]);
            (matching != 0).then(|| word * WORD_BITS + matching.trailing_zeros() as usize)
        })
    }

    fn first_in_any_order(&self, inputs: &[u8]) -> Option<usize> {
        let (&cell, neighbours) = inputs.split_first()?;
        let words = self.mask(0, cell).iter().enumerate().filter(|&(_, &bits)| bits != 0);
        for (word, &bits) in words {
            // Only a transition can match whose every condition is met by some neighbour.
            let mut candidates = bits;
            for condition in (1..inputs.len()).rev() {
                if candidates != 0 {
                    let met = neighbours.iter().map(|&state| self.mask(condition, state)[word]);
                    candidates &= met.fold(0, |any, bits| any | bits);
                }
            }
            while candidates != 0 {
                let bit = candidates.trailing_zeros();
                let meets = |condition: usize, neighbour: usize| {
                    self.mask(condition + 1, neighbours[neighbour])[word] >> bit & 1 == 1
                };
                if can_pair_all(neighbours.len(), meets) {
                    return Some(word * WORD_BITS + bit as usize);
                }
                candidates &= candidates - 1;
            }
        }
        None
    }
}

/// Whether each of `count` conditions can have a neighbour of its own that `meets` it.
fn can_pair_all(count: usize, meets: impl Fn(usize, usize) -> bool) -> bool {
    let mut pairing = Pairing { count, meets, condition_of: [None; MAX_INPUTS], tried: 0 };
    (0..count).rev().all(|condition| {
        pairing.tried = 0;
        pairing.find_neighbour(condition)
    })
}

/// A bipartite matching of conditions and neighbours, which grows by augmenting paths.
struct Pairing<F> {
    count: usize,
    meets: F,
    /// The condition that each neighbour is paired with.
    condition_of: [Option<usize>; MAX_INPUTS],
    /// A bit for each neighbour that the present path has been through.
    tried: u16,
}

impl<F: Fn(usize, usize) -> bool> Pairing<F> {
    /// Pairs a condition with a neighbour that is free, or whose condition can move to another.
    fn find_neighbour(&mut self, condition: usize) -> bool {
        for neighbour in 0..self.count {
            if self.tried >> neighbour & 1 == 0 && (self.meets)(condition, neighbour) {
                self.tried |= 1 << neighbour;
                if self.condition_of[neighbour].is_none_or(|other| self.find_neighbour(other)) {
                    self.condition_of[neighbour] = Some(condition);
                    return true;
                }
            }
        }
        false
    }
}
