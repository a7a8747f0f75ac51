//! `lifelens find`: find a still life, an oscillator or a spaceship that fits a box or a template.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use lifelens::internal::{PeriodicSearch, Step, Symmetry, Template};
use lifelens::{Format, Notes, Pattern, Point, Rect, Rule, Size, Velocity};

use crate::cli::file_argument;
use crate::cli::options::OutputFormatArgs;
use crate::cli::progress::ProgressReporter;
use crate::text::{number, searches};

const MAX_TEMPLATE_MEBIBYTES: u64 = 1;

/// The arguments of `lifelens find`.
#[derive(clap::Args)]
pub struct FindArgs {
    /// A file, or - for standard input, with rows of . (dead), O (live) and ? (free)
    #[arg(required_unless_present = "rows", value_hint = clap::ValueHint::FilePath)]
    template: Option<PathBuf>,

    /// The height of an empty box to search
    #[arg(long, value_name = "R", requires = "cols", conflicts_with = "template")]
    rows: Option<u64>,

    /// The width of that box
    #[arg(long, value_name = "C", requires = "rows", conflicts_with = "template")]
    cols: Option<u64>,

    /// The generations until the pattern first repeats; 1 is a still life
    #[arg(long, value_name = "P", value_parser = number::parse_period)]
    period: u32,

    /// How far it moves right and down in that time
    #[arg(long = "move", value_name = "DX,DY", default_value = "0,0", allow_hyphen_values = true)]
    #[arg(value_parser = number::parse_displacement)]
    displacement: (i32, i32),

    /// A symmetry about the middle of the box, such as D8_1 or left-right
    #[arg(long, value_name = "NAME", default_value = "C1")]
    symmetry: Symmetry,

    /// A rule with two states
    #[arg(long, default_value = "B3/S23")]
    rule: Rule,

    /// Write the pattern to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    to: OutputFormatArgs,
}

/// Prints the first pattern that is found, or fails if there is none.
pub fn run(args: &FindArgs) -> Result<()> {
    let mut output = args.to.output(args.output.as_deref(), Format::Rle)?;
    let template = match &args.template {
        Some(path) => read_template(path, args).with_context(|| file_argument::input_name(path))?,
        None => blank_template(args.rows.unwrap_or(0), args.cols.unwrap_or(0), args)?,
    };
    let (dx, dy) = args.displacement;
    let velocity = Velocity { period: args.period, dx, dy };
    let mut search = PeriodicSearch::new(template, velocity)?;
    let mut progress = ProgressReporter::without_end();
    let world = loop {
        match search.step() {
            Step::Found(world) => break world,
            Step::Exhausted => {
                let place = if args.template.is_some() { "the template" } else { "the box" };
                let symmetry =
                    if args.symmetry == Symmetry::OFF { "" } else { " with that symmetry" };
                bail!("no {} fits {place}{symmetry}", searches::sought(velocity));
            }
            Step::Unfinished => {}
        }
        if let Some(progress) = &mut progress {
            let guesses = || number::compact_grouped(search.guesses().into());
            progress.show_with(0, || format!("{} guesses; Ctrl-C gives up", guesses()));
        }
    };
    drop(progress);
    output.write(&Pattern::new(world, Notes::default()))
}

fn blank_template(rows: u64, cols: u64, args: &FindArgs) -> Result<Template> {
    let size = Size::new(rows, cols)?;
    let bounds =
        Rect { left: 0, top: 0, right: size.cols() as i64 - 1, bottom: size.rows() as i64 - 1 };
    Ok(Template::blank(args.rule, bounds, args.symmetry))
}

/// Reads a template. Empty lines round it and comments are skipped, and a short row ends in dead
/// cells.
fn read_template(path: &Path, args: &FindArgs) -> Result<Template> {
    let text = file_argument::read_text(path, MAX_TEMPLATE_MEBIBYTES)?;
    let lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.starts_with(['!', '#']));
    let mut rows = Vec::from_iter(lines.skip_while(|(_, line)| line.is_empty()));
    while rows.pop_if(|(_, line)| line.is_empty()).is_some() {}
    let width = rows.iter().map(|(_, line)| line.chars().count()).max().unwrap_or(0);
    ensure!(width > 0, "the template has no rows");
    let mut template = blank_template(rows.len() as u64, width as u64, args)?;
    template.free = template.free.cleared();
    for (y, (number, line)) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(line.chars()) {
            match symbol {
                '.' => {}
                'O' | 'o' | '*' => template.alive.set(Point::new(x, y), true),
                '?' => template.free.set(Point::new(x, y), true),
                _ => bail!("line {number}: {symbol:?} is none of . (dead), O (live) and ? (free)"),
            }
        }
    }
    Ok(template)
}
