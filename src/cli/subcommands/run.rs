//! `lifelens run`: advance a pattern, and print or save the result.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use lifelens::{Pattern, World};
use serde::Serialize;

use super::render::{self, ImageOptions};
use crate::cli::generations::{GenerationRunner, schedule};
use crate::cli::options::{
    Destination, EngineArgs, LibraryArg, OutputFormatArgs, PatternOutput, SourceArgs,
};
use crate::config;
use crate::render::image::ImageFormat;
use crate::text::number;

/// The arguments of `lifelens run`.
#[derive(clap::Args)]
pub struct RunArgs {
    /// How far to go: 1000, 1,000,000, 1e6 or 2^30 [default: 1]
    #[arg(short, long, value_name = "N", value_parser = number::parse)]
    generations: Option<u128>,

    /// Print the start, each K-th generation and the last
    #[arg(long, value_name = "K", value_parser = number::parse_positive)]
    every: Option<u128>,

    #[command(flatten)]
    to: OutputFormatArgs,

    /// Write the last generation to this file; .gz compresses, and .png or .gif draws
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print a line of counts and bounds in place of each pattern
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    library: LibraryArg,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

impl RunArgs {
    /// The number of generations to advance by.
    fn steps(&self) -> u128 {
        self.generations.unwrap_or(1)
    }
}

/// Advances the pattern, prints the generations that were asked for, and saves the last if there is
/// an output file.
pub fn run(args: &RunArgs) -> Result<()> {
    let config = config::load();
    let settings = args.engine.settings(&config);
    let reading = args.library.load(&args.source, &config)?.reading;
    let mut output = args.to.output(args.output.as_deref(), reading.format)?;
    let mut pattern = reading.pattern;
    let mut generations = GenerationRunner::new(&pattern.world, settings, Some(args.steps()));
    let printed =
        if output.destination() == Destination::Stdout || args.json || args.every.is_some() {
            print(args, &mut generations, pattern.clone(), &mut output)
        } else {
            Ok(())
        };
    // The file is saved even if printing failed, as it does when the reader closes the pipe.
    match output.destination() {
        Destination::Stdout => {}
        Destination::PatternFile(path) => {
            pattern.world = generations.after(args.steps())?;
            output.save(path, &pattern)?;
        }
        Destination::Image(path, format) => {
            let mut options = ImageOptions::default();
            match format {
                ImageFormat::Png => pattern.world = generations.after(args.steps())?,
                ImageFormat::Gif => {
                    options.generations = args.generations;
                    options.every = args.every;
                }
            }
            // Drawing starts an engine of its own, which needs the memory of this one.
            drop(generations);
            render::save(path, &pattern.world, options, settings)?;
        }
    }
    printed
}

/// Prints the last generation, or with `--every` each scheduled one, as a pattern or as JSON.
fn print(
    args: &RunArgs,
    generations: &mut GenerationRunner,
    mut pattern: Pattern,
    output: &mut PatternOutput,
) -> Result<()> {
    let mut out = io::stdout().lock();
    let all_steps = schedule(args.steps(), args.every.unwrap_or(args.steps()));
    for steps in all_steps.filter(|&steps| args.every.is_some() || steps == args.steps()) {
        pattern.world = generations.after(steps)?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&WorldJson::of(&pattern.world))?)?;
        } else {
            output.print(&pattern, &mut out)?;
        }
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
    /// The number of cells in each state but 0 that occurs, if the rule has more than two.
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<BTreeMap<u8, u128>>,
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
            states: (world.rule().states() > 2).then(|| world.state_counts().into_iter().collect()),
        }
    }
}
