//! The option that lets a subcommand's pattern come from the user's own library.

use anyhow::Result;

use super::SourceArgs;
use crate::config::Config;
use crate::files::storage::OpenedPattern;

/// The `--library` option. Without it, a script gives the same answer for every user.
#[derive(clap::Args)]
pub struct LibraryArg {
    /// Let PATTERN be a name from your own library
    #[arg(long)]
    library: bool,
}

impl LibraryArg {
    /// Does what [`SourceArgs::load`] does, and looks in the user's library too if that is wanted.
    pub fn load(&self, source: &SourceArgs, config: &Config) -> Result<OpenedPattern> {
        let mut source = source.clone();
        if self.library {
            source.look_up_in(&config.library_folders(source.rule_folders()));
        }
        source.load()
    }
}
