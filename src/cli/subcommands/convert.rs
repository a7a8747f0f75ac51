//! `lifelens convert`: write a pattern in another format.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::render::{self, ImageOptions};
use crate::cli::options::{Destination, EngineArgs, LibraryArg, OutputFormatArgs, SourceArgs};
use crate::config;

/// The arguments of `lifelens convert`.
#[derive(clap::Args)]
#[command(mut_arg("pattern", |pattern| pattern.required(true).index(1)))]
pub struct ConvertArgs {
    /// The file to write, or - for standard output; .gz compresses, and .png or .gif draws
    #[arg(index = 2, required_unless_present = "output")]
    file: Option<PathBuf>,

    /// Another way to give FILE
    #[arg(short, long, value_name = "FILE", conflicts_with = "file")]
    output: Option<PathBuf>,

    #[command(flatten)]
    to: OutputFormatArgs,

    #[command(flatten)]
    library: LibraryArg,

    #[command(flatten)]
    source: SourceArgs,
}

/// Reads the pattern, and writes it to the file or to standard output.
pub fn run(ConvertArgs { file, output, to, library, source }: &ConvertArgs) -> Result<()> {
    let config = config::load();
    let reading = library.load(source, &config)?.reading;
    let mut output = to.output(file.as_deref().or(output.as_deref()), reading.format)?;
    match output.destination() {
        Destination::Stdout => output.print(&reading.pattern, &mut io::stdout().lock()),
        Destination::PatternFile(path) => output.save(path, &reading.pattern),
        Destination::Image(path, _) => {
            let settings = EngineArgs::default().settings(&config);
            render::save(path, &reading.pattern.world, ImageOptions::default(), settings)
        }
    }
}
