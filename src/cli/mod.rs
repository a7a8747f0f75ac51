//! The command line: parses the arguments, and runs a subcommand or the simulator.
//!
//! The doc comments on the fields and variants that clap derives from are the text of `--help`.

mod examples;
mod file_argument;
mod generations;
mod options;
mod progress;
mod simulate;
mod subcommands;
mod usage;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::config;
use subcommands::{
    check, completions, convert, find, identify, manual, parent, patterns, prompt, render, report,
    run, search,
};

/// Conway's Game of Life, full screen in a terminal.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = examples::with_config(config::path()))]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    simulate: simulate::SimulateArgs,
}

/// The subcommands, in the order that `--help` lists them.
#[derive(Subcommand)]
enum CliCommand {
    /// Learn Life and lifelens in ten short lessons
    #[command(after_help = examples::TUTOR)]
    Tutor(simulate::TutorArgs),
    /// Advance a pattern and print the result
    #[command(after_help = examples::RUN)]
    Run(run::RunArgs),
    /// Write a pattern in another format
    #[command(after_help = examples::CONVERT)]
    Convert(convert::ConvertArgs),
    /// Say what a pattern is or becomes: its period, name, fate and census
    #[command(after_help = examples::IDENTIFY)]
    Identify(identify::IdentifyArgs),
    /// Draw a pattern as a PNG, or as a looping GIF
    #[command(after_help = examples::RENDER)]
    Render(render::RenderArgs),
    /// List or search the built-in patterns, and your own
    #[command(after_help = examples::PATTERNS)]
    Patterns(patterns::PatternsArgs),
    /// Run random soups, and count the objects that they leave
    #[command(after_help = examples::SEARCH)]
    Search(search::SearchArgs),
    /// Find a pattern that becomes the given one in one generation
    #[command(after_help = examples::PARENT)]
    Parent(parent::ParentArgs),
    /// Find a still life, an oscillator or a spaceship that fits a box
    #[command(after_help = examples::FIND)]
    Find(find::FindArgs),
    /// Play the question-and-answer classroom game
    #[command(after_help = examples::PROMPT)]
    Prompt(prompt::PromptArgs),
    /// Print generations as O and -, with live, dead and total counts
    #[command(after_help = examples::REPORT)]
    Report(report::ReportArgs),
    /// Check the boards that your own Life program printed
    #[command(after_help = examples::CHECK)]
    Check(check::CheckArgs),
    /// Print a script that lets a shell complete these commands
    #[command(after_help = examples::COMPLETIONS)]
    Completions(completions::CompletionsArgs),
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man,
}

/// Parses the process's arguments and does what they ask. Wrong usage ends the process at once.
pub fn run() -> Result<ExitCode> {
    completions::answer_request(Cli::command);
    let cli = Cli::try_parse().unwrap_or_else(|error| usage::explain(error, Cli::command()).exit());
    match cli.command {
        None => {
            // The word may still be in the user's library, so it is blamed only after a failure.
            let word = cli.simulate.possible_command();
            simulate::run(cli.simulate).inspect_err(|_| {
                if let Some(error) =
                    word.and_then(|word| usage::misspelt_command(&word, Cli::command()))
                {
                    error.exit();
                }
            })
        }
        Some(CliCommand::Tutor(args)) => simulate::run_tutor(args),
        Some(CliCommand::Run(args)) => run::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Identify(args)) => identify::run(args),
        Some(CliCommand::Render(args)) => render::run(&args),
        Some(CliCommand::Patterns(args)) => patterns::run(&args),
        Some(CliCommand::Search(args)) => search::run(&args),
        Some(CliCommand::Parent(args)) => parent::run(&args),
        Some(CliCommand::Find(args)) => find::run(&args),
        Some(CliCommand::Prompt(args)) => prompt::run(&args),
        Some(CliCommand::Report(args)) => report::run(&args),
        Some(CliCommand::Check(args)) => return check::run(&args),
        Some(CliCommand::Completions(args)) => completions::run(&args, &Cli::command()),
        Some(CliCommand::Man) => manual::man(Cli::command()),
    }?;
    Ok(ExitCode::SUCCESS)
}
