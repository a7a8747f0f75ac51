//! The options of every command that computes generations.

use std::num::NonZero;

use lifelens::{Algorithm, Settings};
use sysinfo::{MemoryRefreshKind, System};

use crate::config::{self, Config};
use crate::text::number;

/// The options under the heading "Engine".
#[derive(clap::Args)]
#[group(id = "engine-options")]
pub struct EngineArgs {
    /// How to compute; the result is the same
    #[arg(long, default_value = "auto", ignore_case = true, help_heading = "Engine")]
    engine: AlgorithmArg,

    /// The most threads to use [default: one for each processor]
    #[arg(long, value_name = "N", help_heading = "Engine")]
    threads: Option<NonZero<usize>>,

    /// The most memory to use, such as 512M or 4G [default: half the machine's, at most 4G]
    #[arg(long, value_name = "SIZE", value_parser = number::parse_bytes, help_heading = "Engine")]
    memory: Option<u64>,
}

/// The values of `--engine`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum AlgorithmArg {
    Auto,
    Tiles,
    Hashlife,
}

impl EngineArgs {
    /// The engine's settings from these options and the user's config file.
    pub fn settings(&self) -> Settings {
        self.settings_with(&config::load())
    }

    /// The engine's settings from these options, then from `config`, then from the machine.
    pub fn settings_with(&self, config: &Config) -> Settings {
        let mut settings = Settings::default();
        settings.algorithm = match self.engine {
            AlgorithmArg::Auto => Algorithm::Auto,
            AlgorithmArg::Tiles => Algorithm::Tiles,
            AlgorithmArg::Hashlife => Algorithm::HashLife,
        };
        if let Some(threads) = self.threads {
            // More threads than processors would only wait for each other.
            settings.threads = threads.min(settings.threads);
        }
        let default_memory =
            || machine_memory().map_or(settings.memory, |total| settings.memory.min(total / 2));
        settings.memory = self.memory.or(config.memory).unwrap_or_else(default_memory);
        settings
    }
}

/// The machine's memory in bytes, or the container's limit if that is less.
fn machine_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let total = system.total_memory();
    if total == 0 {
        return None;
    }
    Some(system.cgroup_limits().map_or(total, |limits| limits.total_memory.min(total)))
}
