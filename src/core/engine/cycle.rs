//! Skips whole cycles of a world that repeats, by Brent's method.

/// Compares each state with an earlier one, which moves up after 1, 2, 4… more.
pub(super) struct Cycles<T> {
    generation: u128,
    landmark: T,
    seen: u64,
}

impl<T: Clone + PartialEq> Cycles<T> {
    pub fn new(generation: u128, state: T) -> Self {
        Self { generation, landmark: state, seen: 0 }
    }

    /// Takes a later state, and gives the last generation up to `target` that is known to equal it.
    pub fn skip(&mut self, generation: u128, state: &T, target: u128) -> u128 {
        let period = generation - self.generation;
        self.seen += 1;
        // A rule with B0 differs between odd and even generations.
        if period.is_multiple_of(2) && *state == self.landmark {
            let last = target - (target - generation) % period;
            self.generation = last - period;
            return last;
        }
        if self.seen.is_power_of_two() {
            self.generation = generation;
            self.landmark.clone_from(state);
        }
        generation
    }
}
