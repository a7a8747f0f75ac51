//! The groups of options that several subcommands share.

mod engine;
mod library;
mod output;
mod rules;
mod source;
mod value_parsers;

pub use engine::EngineArgs;
pub use library::LibraryArg;
pub use output::{Destination, OutputFormatArgs, PatternOutput};
pub use rules::RuleFolderArgs;
pub use source::{SourceArgs, complete_pattern, random_seed};
