//! `lifelens report`: print generations with their counts, as the classroom exercise specifies.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use lifelens::World;
use lifelens::internal::PictureStyle;

use crate::cli::generations::{GenerationRunner, schedule};
use crate::cli::options::{EngineArgs, SourceArgs};
use crate::config;
use crate::text::number;

/// How the report draws a world.
const CELL_STYLE: PictureStyle =
    PictureStyle { live: 'O', dead: '-', between: " ", row_prefix: "", row_suffix: "" };

/// The arguments of `lifelens report`.
#[derive(clap::Args)]
pub struct ReportArgs {
    /// How many generations to go
    #[arg(short, long, value_name = "N", default_value = "15", value_parser = number::parse)]
    generations: u128,

    /// Print the start, each K-th generation and the last
    #[arg(long, value_name = "K", default_value = "1", value_parser = number::parse_positive)]
    every: u128,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

/// Prints the start and each generation that was asked for.
pub fn run(args: &ReportArgs) -> Result<()> {
    let start = args.source.load()?.reading.pattern.world;
    let mut generations = GenerationRunner::new(
        &start,
        args.engine.settings(&config::load()),
        Some(args.generations),
    );
    let mut out = BufWriter::new(io::stdout().lock());
    for steps in schedule(args.generations, args.every) {
        print(&generations.after(steps)?, steps, &mut out)?;
        out.flush()?;
    }
    Ok(())
}

/// Prints a heading, the cells and the counts of a world that is `steps` generations from the
/// start.
fn print(world: &World, steps: u128, out: &mut impl Write) -> Result<()> {
    let extent = world.extent();
    if let Some(area) = extent {
        CELL_STYLE.check(area)?;
    }
    if steps == 0 {
        let (rows, cols) = extent.map_or((0, 0), |area| (area.height(), area.width()));
        writeln!(out, "Initial states of cells on the grid ({rows}x{cols})")?;
    } else {
        writeln!(out, "\nRuns = {steps}")?;
    }
    if let Some(area) = extent {
        CELL_STYLE.write(world, area, out)?;
    }
    let live = world.live();
    let dead = world.dead();
    writeln!(out, "The number of live cells = {live}")?;
    writeln!(out, "The number of dead cells = {dead}")?;
    Ok(writeln!(out, "Total cells = {}", live + dead)?)
}
