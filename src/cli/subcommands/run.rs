//! `lifelens run`: advance a pattern, and print or save the result.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use lifelens::{Pattern, World};
use serde::Serialize;

use crate::cli::generations::{GenerationRunner, schedule};
use crate::cli::options::{EngineArgs, OutputFormatArgs, PatternOutput, SourceArgs};
use crate::text::number;

/// The arguments of `lifelens run`.
#[derive(clap::Args)]
pub struct RunArgs {
    /// How far to go: 1000, 1,000,000, 1e6 or 2^30
    #[arg(short, long, value_name = "N", default_value = "1", value_parser = number::parse)]
    generations: u128,

    /// Print the start, each K-th generation and the last
    #[arg(long, value_name = "K", value_parser = number::parse_positive)]
    every: Option<u128>,

    #[command(flatten)]
    to: OutputFormatArgs,

    /// Write the last generation to this file; .gz compresses
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print a line of counts and bounds in place of each pattern
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

/// Advances the pattern, prints the generations that were asked for, and saves the last if there is
/// an output file.
pub fn run(args: &RunArgs) -> Result<()> {
    let reading = args.source.load()?.reading;
    let output = args.to.output(args.output.as_deref(), reading.format)?;
    let mut pattern = reading.pattern;
    let mut generations =
        GenerationRunner::new(&pattern.world, args.engine.settings(), Some(args.generations));
    let printed = if output.file.is_none() || args.json || args.every.is_some() {
        print(args, &mut generations, &mut pattern, &output)
    } else {
        Ok(())
    };
    // The file is saved even if printing failed, as it does when the reader closes the pipe.
    if let Some(path) = output.file {
        pattern.world = generations.after(args.generations)?;
        output.warn_of_losses(&pattern.world);
        output.save(path, &pattern)?;
    }
    printed
}

/// Prints the last generation, or with `--every` each scheduled one, as a pattern or as JSON.
fn print(
    args: &RunArgs,
    generations: &mut GenerationRunner,
    pattern: &mut Pattern,
    output: &PatternOutput,
) -> Result<()> {
    let mut out = io::stdout().lock();
    let all_steps = schedule(args.generations, args.every.unwrap_or(args.generations));
    let printed = all_steps.filter(|&steps| args.every.is_some() || steps == args.generations);
    for (nth, steps) in printed.enumerate() {
        pattern.world = generations.after(steps)?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&WorldJson::of(&pattern.world))?)?;
            continue;
        }
        if nth == 0 && output.file.is_none() {
            output.warn_of_losses(&pattern.world);
        }
        output.print(pattern, &mut out)?;
    }
    Ok(())
}

/// One line of the output of `--json`. Scripts rely on these keys.
#[derive(Serialize)]
struct WorldJson {
    generation: u128,
    live: u128,
    dead: u128,
    rule: String,
    bounds: Option<BoundsJson>,
}

/// The bounding box of the live cells, where `x` and `y` are its top left corner.
#[derive(Serialize)]
struct BoundsJson {
    x: i64,
    y: i64,
    width: u64,
    height: u64,
}

impl WorldJson {
    fn of(world: &World) -> Self {
        Self {
            generation: world.generation(),
            live: world.live(),
            dead: world.dead(),
            rule: world.rule_spec().to_string(),
            bounds: world.bounds().map(|rect| BoundsJson {
                x: rect.left,
                y: rect.top,
                width: rect.width(),
                height: rect.height(),
            }),
        }
    }
}
