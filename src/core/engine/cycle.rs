//! Detects that a world repeats, by Brent's method, so that a stepper can skip whole cycles.

/// Compares each state of a world with an earlier reference state. The reference is replaced by the
/// 1st, 2nd, 4th, 8th… state, so a cycle of any length is found in the end.
pub(super) struct CycleDetector<T> {
    reference_generation: u128,
    reference: T,
    states_seen: u64,
}

impl<T: Clone + PartialEq> CycleDetector<T> {
    pub fn new(generation: u128, state: T) -> Self {
        Self { reference_generation: generation, reference: state, states_seen: 0 }
    }

    /// Records the state at `generation`, and returns the last generation up to `target` that is
    /// known to have the same state. Until a cycle is found, that is `generation` itself.
    pub fn skip(&mut self, generation: u128, state: &T, target: u128) -> u128 {
        let period = generation - self.reference_generation;
        self.states_seen += 1;
        // Only an even period counts, because a rule with B0 differs between odd and even
        // generations.
        if period.is_multiple_of(2) && *state == self.reference {
            let last = target - (target - generation) % period;
            // The reference stays one period behind, so that later calls measure from there.
            self.reference_generation = last - period;
            return last;
        }
        if self.states_seen.is_power_of_two() {
            self.reference_generation = generation;
            self.reference.clone_from(state);
        }
        generation
    }
}
