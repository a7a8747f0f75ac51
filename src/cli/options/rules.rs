//! The `--rules` option, which adds to the folders in which rule files are looked for.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::config;
use crate::files::rules::RuleFolders;

/// The `--rules` option.
#[derive(Clone, clap::Args)]
pub struct RuleFolderArgs {
    /// One more folder in which to look for .rule files
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    #[arg(help_heading = "World")]
    #[arg(value_parser = PathBufValueParser::new().try_map(existing_folder))]
    rules: Vec<PathBuf>,
}

impl RuleFolderArgs {
    /// Every folder in which rule files are looked for, apart from a pattern's own.
    pub fn folders(&self) -> RuleFolders {
        config::rule_folders(&self.rules)
    }
}

fn existing_folder(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.is_dir(), "there is no such folder");
    Ok(path)
}
