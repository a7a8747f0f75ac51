//! `lifelens parent`: find a pattern that becomes the given one in one generation.

use std::path::PathBuf;

use anyhow::{Result, bail};
use lifelens::internal::{ParentOutcome, ParentSearch};
use lifelens::{Format, Notes, Pattern};

use crate::cli::options::{EngineArgs, LibraryArg, OutputFormatArgs, SourceArgs};
use crate::cli::progress::ProgressReporter;
use crate::config;
use crate::text::searches;

/// The arguments of `lifelens parent`.
#[derive(clap::Args)]
pub struct ParentArgs {
    /// Write the parent to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    to: OutputFormatArgs,

    #[command(flatten)]
    library: LibraryArg,

    #[command(flatten)]
    source: SourceArgs,
}

/// Prints a parent, or fails with what has been ruled out.
pub fn run(args: &ParentArgs) -> Result<()> {
    let mut output = args.to.output(args.output.as_deref(), Format::Rle)?;
    let config = config::load();
    let child = args.library.load(&args.source, &config)?.reading.pattern.world;
    let mut search =
        ParentSearch::new(&child, EngineArgs::default().settings(&config).memory, &|| true)?;
    let mut progress = ProgressReporter::new(search.progress().1.into());
    let outcome = loop {
        if let Some(outcome) = search.step() {
            break outcome;
        }
        if let Some(progress) = &mut progress {
            progress.show_with(search.progress().0.into(), || "looking for a parent".into());
        }
    };
    drop(progress);
    match outcome {
        ParentOutcome::Found(parent) => output.write(&Pattern::new(parent, Notes::default())),
        ParentOutcome::GardenOfEden => bail!(searches::GARDEN_OF_EDEN),
        ParentOutcome::NoneWithin(distance) => bail!(searches::no_parent_within(distance)),
    }
}
