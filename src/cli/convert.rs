//! `lifelens convert`: write a pattern in another format.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::output::To;
use super::source::Source;

#[derive(clap::Args)]
#[command(mut_arg("pattern", |pattern| pattern.required(true).index(1)))]
pub struct Args {
    /// The file to write, or - for standard output; .gz compresses
    #[arg(index = 2)]
    file: PathBuf,

    #[command(flatten)]
    to: To,

    #[command(flatten)]
    source: Source,
}

pub fn run(Args { file, to, source }: &Args) -> Result<()> {
    let reading = source.load()?.reading;
    let output = to.output(Some(file), reading.format)?;
    output.warn_of_losses(&reading.pattern.world);
    match output.file {
        Some(path) => output.save(path, &reading.pattern),
        None => output.print(&reading.pattern, &mut io::stdout().lock()),
    }
}
