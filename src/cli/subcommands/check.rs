//! `lifelens check`: compare the boards that a student's program printed with the right ones.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::check::{self, Assignment, MAX_OUTPUT_BYTES, Verdict};
use crate::cli::file_argument;
use crate::cli::options::SourceArgs;
use crate::text::{message, number};

/// The arguments of `lifelens check`.
#[derive(clap::Args)]
#[command(mut_arg("pattern", |pattern| pattern.required(true).index(1)))]
pub struct CheckArgs {
    #[command(flatten)]
    source: SourceArgs,

    /// A file that holds what the program printed [default: standard input]
    #[arg(index = 2, value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// The program prints only each K-th generation
    #[arg(long, value_name = "K", default_value = "1", value_parser = number::parse_positive)]
    every: u128,

    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
}

/// Prints the verdict on the output, and returns a failure unless the output is right.
pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let path = args.output.as_deref().unwrap_or(Path::new(file_argument::STANDARD_STREAM));
    let is_from_stdin = file_argument::is_standard_stream(path);
    ensure!(
        !is_from_stdin || !args.source.names_stdin(),
        "the pattern and the output cannot both come from standard input; put one in a file"
    );
    let opened = args.source.load()?;
    // A step that is too large for `usize` is refused by the limit on cells, like any large one.
    let every =
        usize::try_from(args.every).ok().and_then(NonZero::new).unwrap_or(NonZero::<usize>::MAX);
    let assignment = Assignment::new(&opened.reading.pattern.world, every)
        .with_context(|| opened.origin.to_string())?;
    if is_from_stdin && io::stdin().is_terminal() {
        message::print_stderr("paste what the program printed, then press Enter and Ctrl-D");
    }
    let name = file_argument::input_name(path);
    let output = file_argument::read_bytes(path, (MAX_OUTPUT_BYTES >> 20) as u64)
        .with_context(|| format!("cannot read {name}"))?;
    let verdict = check::check(&assignment, &output).context(name)?;
    let text = if args.json {
        serde_json::to_string(&VerdictJson::of(&verdict))?
    } else {
        check::explain(&verdict, &assignment)
    };
    let printed = writeln!(io::stdout(), "{text}");
    // A closed pipe counts as a success, which must not hide a wrong output.
    if !verdict.is_right() {
        return Ok(ExitCode::FAILURE);
    }
    printed?;
    Ok(ExitCode::SUCCESS)
}

/// The output of `--json`. Scripts rely on these keys.
#[derive(Serialize)]
struct VerdictJson {
    boards: usize,
    generation: Option<usize>,
    row: Option<usize>,
    col: Option<usize>,
    cause: Option<&'static str>,
}

impl VerdictJson {
    fn of(verdict: &Verdict) -> Self {
        let (row, col) = verdict.wrong_cell().unzip();
        let generation = verdict.wrong_generation();
        Self { boards: verdict.boards(), generation, row, col, cause: verdict.cause() }
    }
}
