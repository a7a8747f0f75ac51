//! The command line: one file for each subcommand.

mod answers;
mod convert;
mod engine;
mod formats;
mod generations;
mod identify;
mod output;
mod patterns;
mod progress;
mod prompt;
mod render;
mod report;
mod run;
mod simulate;
mod source;

use anyhow::Result;
use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  lifelens                            explore; press ? for the keys
  lifelens gosper-glider-gun --play   watch a pattern from the library
  lifelens patterns guns              search the library
  lifelens --rows 20 --cols 30        draw in an empty world with walls
  lifelens run acorn -g 5206 --json   compute without the screen
  lifelens identify r-pentomino       find out what becomes of it
  lifelens render pulsar -o p.gif     make a looping picture
  lifelens convert old.lif new.rle    change the format";

/// Conway's Game of Life, full screen in a terminal.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    simulate: simulate::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Advance a pattern and print the result
    Run(run::Args),
    /// Write a pattern in another format
    Convert(convert::Args),
    /// Say what a pattern is or becomes: its period, name, fate and census
    Identify(identify::Args),
    /// Draw a pattern as a PNG, or as a looping GIF
    Render(render::Args),
    /// List or search the built-in patterns
    Patterns(patterns::Args),
    /// Play the question-and-answer classroom game
    Prompt(prompt::Args),
    /// Print generations as O and -, with live, dead and total counts
    Report(report::Args),
}

pub fn run() -> Result<()> {
    let cli = Cli::parse();
    match cli.command {
        None => simulate::run(&cli.simulate),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Identify(args)) => identify::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Patterns(args)) => patterns::run(&args),
        Some(Command::Prompt(args)) => prompt::run(&args),
        Some(Command::Report(args)) => report::run(&args),
    }
}
