//! The limits that the system puts on the process's memory, and the budget that keeps within them.

use std::num::NonZero;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The address space that is taken before any world is: the program, its libraries, and the stacks
/// of the threads that the simulator always runs.
const FIXED_ADDRESS_SPACE: u64 = 48 << 20;

/// The stack that Rust gives a thread.
const THREAD_STACK: u64 = 2 << 20;

/// The smallest budget, which is enough for a small pattern under any limit that the program can
/// start in.
const MIN_BUDGET: u64 = 4 << 20;

/// The most memory that the process can have, in bytes. `None` means that no limit is known.
pub struct MemoryLimits {
    /// The machine's memory, or the limit of the process's cgroup if that is less.
    physical: Option<u64>,
    /// The limit that `ulimit` sets. An allocation beyond it aborts the program.
    address_space: Option<u64>,
}

impl MemoryLimits {
    pub fn of_this_process() -> Self {
        Self { physical: physical_limit(), address_space: address_space_limit() }
    }

    /// Lowers the default budget to half of what the process can have.
    pub fn cap_default_budget(&self, budget: u64) -> u64 {
        let limits = self.physical.into_iter().chain(self.free_address_space());
        limits.map(|limit| (limit / 2).max(MIN_BUDGET)).fold(budget, u64::min)
    }

    /// Lowers a budget that the user has chosen, if the budget would end in an abort. A budget
    /// beyond the physical memory stays, because the user may be counting on swap.
    pub fn cap_chosen_budget(&self, budget: u64) -> u64 {
        self.free_address_space().map_or(budget, |free| budget.min((free / 3 * 2).max(MIN_BUDGET)))
    }

    /// Lowers a number of threads until their stacks take at most a sixteenth of the address space.
    pub fn cap_threads(&self, threads: NonZero<usize>) -> NonZero<usize> {
        let Some(free) = self.free_address_space() else { return threads };
        let stacks = usize::try_from(free / 16 / THREAD_STACK).unwrap_or(usize::MAX);
        threads.min(NonZero::new(stacks).unwrap_or(NonZero::<usize>::MIN))
    }

    fn free_address_space(&self) -> Option<u64> {
        self.address_space.map(|limit| limit.saturating_sub(FIXED_ADDRESS_SPACE))
    }
}

/// The lower of the limits of `ulimit -v` and `ulimit -d`. Both count memory that is only reserved.
#[cfg(unix)]
pub(super) fn address_space_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    [Resource::As, Resource::Data].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(unix))]
pub(super) fn address_space_limit() -> Option<u64> {
    None
}

fn physical_limit() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own_cgroup = sysinfo::get_current_pid().ok().and_then(|pid| {
        let nothing_but_the_process = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[pid]),
            false,
            nothing_but_the_process,
        );
        system.process(pid)?.cgroup_limits()
    });
    let cgroups = own_cgroup.into_iter().chain(system.cgroup_limits());
    let limits = cgroups.map(|cgroup| cgroup.total_memory).chain([system.total_memory()]);
    // A total of 0 means that the system did not say.
    limits.filter(|&limit| limit > 0).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: u64 = 1 << 20;

    fn limits(physical_mib: u64, address_space_mib: Option<u64>) -> MemoryLimits {
        let address_space = address_space_mib.map(|mib| mib * MIB);
        MemoryLimits { physical: Some(physical_mib * MIB), address_space }
    }

    #[test]
    fn the_default_budget_is_half_of_the_lowest_limit() {
        let default_mib = |limits: MemoryLimits| limits.cap_default_budget(4096 * MIB) / MIB;
        assert_eq!(default_mib(limits(16_000, None)), 4096);
        assert_eq!(default_mib(limits(500, None)), 250);
        assert_eq!(default_mib(limits(500, Some(248))), 100);
        assert_eq!(default_mib(limits(500, Some(20))), 4);
    }

    #[test]
    fn only_the_address_space_lowers_a_chosen_budget() {
        assert_eq!(limits(500, None).cap_chosen_budget(900 * MIB), 900 * MIB);
        assert_eq!(limits(500, Some(348)).cap_chosen_budget(900 * MIB), 200 * MIB);
    }

    #[test]
    fn a_small_address_space_gets_few_threads() {
        let threads = |limit| limits(500, limit).cap_threads(NonZero::new(64).unwrap()).get();
        assert_eq!([None, Some(176), Some(20)].map(threads), [64, 4, 1]);
    }
}
