//! The job that measures the finer figures of what a world ends as.

use lifelens::Fate;
use lifelens::internal::Anatomy;

use super::monitor::JobMonitor;

#[derive(Debug)]
pub struct AnatomyJob {
    pub fate: Fate,
    /// The bytes that the measurement may use.
    pub memory: u64,
}

impl AnatomyJob {
    pub fn run(self, monitor: &dyn JobMonitor) -> Anatomy {
        Anatomy::measure(&self.fate, self.memory, || !monitor.is_cancelled())
    }
}
