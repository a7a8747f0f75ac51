//! `lifelens run`: advance a pattern, and print or save the result.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use lifelens::{Format, Pattern, World};
use serde::Serialize;

use super::generations::{Generations, schedule};
use super::source::Source;
use crate::{message, number, storage};

#[derive(clap::Args)]
pub struct Args {
    /// How far to go: 1000, 1,000,000, 1e6 or 2^30
    #[arg(short, long, value_name = "N", default_value = "1", value_parser = number::parse)]
    generations: u128,

    /// Print the start, each K-th generation and the last
    #[arg(long, value_name = "K", value_parser = number::parse_positive)]
    every: Option<u128>,

    /// rle, xdot, matrix or coords [default: by the file's extension, else as the input]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,

    /// Write the last generation to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print a line of counts and bounds in place of each pattern
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    source: Source,
}

pub fn run(args: &Args) -> Result<()> {
    let reading = args.source.load()?.reading;
    let mut pattern = reading.pattern;
    let file = args.output.as_deref().filter(|&path| path != Path::new("-"));
    let format = args.to.or(file.and_then(storage::format_of)).unwrap_or(reading.format);
    if file.is_some() || !args.json {
        format.losses(&pattern.world).iter().for_each(message::warn);
    }

    let mut generations = Generations::new(pattern.world.clone());
    let printed = if file.is_none() || args.json || args.every.is_some() {
        print(args, &mut generations, &mut pattern, format)
    } else {
        Ok(())
    };
    // The file is still wanted if the reader of the printout has left.
    if let Some(path) = file {
        pattern.world = generations.after(args.generations)?;
        storage::save(path, &pattern, format)?;
    }
    printed
}

fn print(
    args: &Args,
    generations: &mut Generations,
    pattern: &mut Pattern,
    format: Format,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let all_steps = schedule(args.generations, args.every.unwrap_or(args.generations));
    for steps in all_steps.filter(|&steps| args.every.is_some() || steps == args.generations) {
        pattern.world = generations.after(steps)?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&Summary::of(&pattern.world))?)?;
        } else {
            format.write(pattern, &mut out)?;
        }
        out.flush()?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Summary {
    generation: u128,
    live: u128,
    dead: u128,
    rule: String,
    bounds: Option<Bounds>,
}

#[derive(Serialize)]
struct Bounds {
    x: i64,
    y: i64,
    width: u64,
    height: u64,
}

impl Summary {
    fn of(world: &World) -> Self {
        Self {
            generation: world.generation(),
            live: world.live(),
            dead: world.dead(),
            rule: world.rule_spec(),
            bounds: world.bounds().map(|rect| Bounds {
                x: rect.left,
                y: rect.top,
                width: rect.width(),
                height: rect.height(),
            }),
        }
    }
}
