//! The job that finds out what a world is, or what becomes of it.

use anyhow::{Result, anyhow};
use lifelens::{Identity, Limits, World};

use super::monitor::{JobMonitor, Progress};
use crate::text::message;

#[derive(Debug)]
pub struct IdentifyJob {
    pub world: World,
    /// The bytes that the search may use.
    pub memory: u64,
}

impl IdentifyJob {
    pub fn run(self, monitor: &mut dyn JobMonitor) -> Result<Identity> {
        let mut limits = Limits::default();
        limits.memory = self.memory;
        let identity = lifelens::identify_while(&self.world, limits, |generations| {
            monitor.report(Progress { done: generations.into(), total: None });
            !monitor.is_cancelled()
        });
        identity.map_err(|error| anyhow!(message::identification_failed(error)))
    }
}
