//! The command line: one file for each subcommand.

mod answers;
mod convert;
mod engine;
mod examples;
mod generations;
mod identify;
mod manual;
mod output;
mod patterns;
mod progress;
mod prompt;
mod render;
mod report;
mod run;
mod simulate;
mod source;
mod values;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::config;

/// Conway's Game of Life, full screen in a terminal.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = examples::with_config(config::path()))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    simulate: simulate::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Advance a pattern and print the result
    #[command(after_help = examples::RUN)]
    Run(run::Args),
    /// Write a pattern in another format
    #[command(after_help = examples::CONVERT)]
    Convert(convert::Args),
    /// Say what a pattern is or becomes: its period, name, fate and census
    #[command(after_help = examples::IDENTIFY)]
    Identify(identify::Args),
    /// Draw a pattern as a PNG, or as a looping GIF
    #[command(after_help = examples::RENDER)]
    Render(render::Args),
    /// List or search the built-in patterns
    #[command(after_help = examples::PATTERNS)]
    Patterns(patterns::Args),
    /// Play the question-and-answer classroom game
    #[command(after_help = examples::PROMPT)]
    Prompt(prompt::Args),
    /// Print generations as O and -, with live, dead and total counts
    #[command(after_help = examples::REPORT)]
    Report(report::Args),
    /// Print a script that lets a shell complete these commands
    #[command(after_help = examples::COMPLETIONS)]
    Completions(manual::Completions),
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man,
}

pub fn run() -> Result<()> {
    let cli = Cli::try_parse().unwrap_or_else(|error| for_a_misspelt_command(error).exit());
    match cli.command {
        None => simulate::run(cli.simulate),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Identify(args)) => identify::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Patterns(args)) => patterns::run(&args),
        Some(Command::Prompt(args)) => prompt::run(&args),
        Some(Command::Report(args)) => report::run(&args),
        Some(Command::Completions(args)) => manual::completions(&args, Cli::command()),
        Some(Command::Man) => manual::man(Cli::command()),
    }
}

/// In `lifelens rnu glider`, clap takes `rnu` for the pattern and blames `glider`.
fn for_a_misspelt_command(error: clap::Error) -> clap::Error {
    let (mut program, word) = (Cli::command(), std::env::args_os().nth(1).unwrap_or_default());
    let word = word.to_string_lossy();
    let names = program.get_subcommands().map(clap::Command::get_name);
    let nearest = names
        .map(|name| (strsim::damerau_levenshtein(&word, name), name))
        .min_by_key(|&(slips, _)| slips);
    match nearest {
        Some((slips @ 1.., name)) if slips <= name.len() / 3 && error.use_stderr() => {
            let message = format!("there is no command {word:?}; did you mean {name}?");
            program.error(clap::error::ErrorKind::InvalidSubcommand, message)
        }
        _ => error,
    }
}
