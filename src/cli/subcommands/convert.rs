//! `lifelens convert`: write a pattern in another format.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::options::{OutputFormatArgs, SourceArgs};

/// The arguments of `lifelens convert`.
#[derive(clap::Args)]
#[command(mut_arg("pattern", |pattern| pattern.required(true).index(1)))]
pub struct ConvertArgs {
    /// The file to write, or - for standard output; .gz compresses
    #[arg(index = 2)]
    file: PathBuf,

    #[command(flatten)]
    to: OutputFormatArgs,

    #[command(flatten)]
    source: SourceArgs,
}

/// Reads the pattern, and writes it to the file or to standard output.
pub fn run(ConvertArgs { file, to, source }: &ConvertArgs) -> Result<()> {
    let reading = source.load()?.reading;
    let output = to.output(Some(file), reading.format)?;
    output.warn_of_losses(&reading.pattern.world);
    match output.file {
        Some(path) => output.save(path, &reading.pattern),
        None => output.print(&reading.pattern, &mut io::stdout().lock()),
    }
}
