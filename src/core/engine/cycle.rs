//! Skips whole cycles of a world that repeats, by Brent's method.

/// Compares each state with an earlier one, which moves up after 1, 2, 4… more.
pub(super) struct CycleDetector<T> {
    reference_generation: u128,
    reference: T,
    states_seen: u64,
}

impl<T: Clone + PartialEq> CycleDetector<T> {
    pub fn new(generation: u128, state: T) -> Self {
        Self { reference_generation: generation, reference: state, states_seen: 0 }
    }

    /// Takes a later state, and gives the last generation up to `target` that is known to equal it.
    pub fn skip(&mut self, generation: u128, state: &T, target: u128) -> u128 {
        let period = generation - self.reference_generation;
        self.states_seen += 1;
        // A rule with B0 differs between odd and even generations.
        if period.is_multiple_of(2) && *state == self.reference {
            let last = target - (target - generation) % period;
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
