//! The options of every command that computes generations.

use std::num::NonZero;

use lifelens::{Algorithm, Settings};

use crate::config::Config;
use crate::memory::limits::MemoryLimits;
use crate::text::number;

/// The options under the heading "Engine".
#[derive(clap::Args, Default)]
#[group(id = "engine-options")]
pub struct EngineArgs {
    /// How to compute; the result is the same
    #[arg(long, default_value = "auto", ignore_case = true, help_heading = "Engine")]
    engine: AlgorithmArg,

    /// The most threads to use [default: one for each processor]
    #[arg(long, value_name = "N", help_heading = "Engine")]
    threads: Option<NonZero<usize>>,

    /// The most memory to use, such as 512M or 4G [default: half of what the system allows, at most 4G]
    #[arg(long, value_name = "SIZE", value_parser = number::parse_bytes, help_heading = "Engine")]
    memory: Option<u64>,
}

/// The values of `--engine`.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum AlgorithmArg {
    #[default]
    Auto,
    Tiles,
    Hashlife,
}

impl EngineArgs {
    /// The default options, for a command that lets the user choose only the threads.
    pub fn with_threads(threads: Option<NonZero<usize>>) -> Self {
        Self { threads, ..Self::default() }
    }

    /// The engine's settings from these options, then from `config`, then from the machine.
    pub fn settings(&self, config: &Config) -> Settings {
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
        let limits = MemoryLimits::of_this_process();
        settings.threads = limits.cap_threads(settings.threads);
        settings.memory = match self.memory.or(config.memory) {
            Some(chosen) => limits.cap_chosen_budget(chosen),
            None => limits.cap_default_budget(settings.memory),
        };
        settings
    }
}
