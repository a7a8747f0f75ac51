//! The groups of options that several subcommands share.

mod engine;
mod output;
mod rules;
mod source;
mod value_parsers;

pub use engine::EngineArgs;
pub use output::{Destination, OutputFormatArgs, PatternOutput};
pub use rules::RuleFolderArgs;
pub use source::{SourceArgs, complete_pattern, random_seed};
