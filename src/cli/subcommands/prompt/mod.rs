//! `lifelens prompt`: the question-and-answer classroom game.

mod answers;

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use lifelens::internal::PictureStyle;
use lifelens::{Grid, Size, World};

use self::answers::{AnswerReader, CharacterAnswer};
use crate::cli::generations::GenerationRunner;
use crate::cli::options::{EngineArgs, SourceArgs};
use crate::config;
use crate::files::storage::{OpenedPattern, PatternOrigin};

/// How the classroom game draws a world.
const CELL_STYLE: PictureStyle =
    PictureStyle { live: '*', dead: ' ', between: "", row_prefix: "|", row_suffix: "|" };

/// The arguments of `lifelens prompt`.
#[derive(clap::Args)]
pub struct PromptArgs {
    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

/// Asks for a world unless the arguments give one, then prints one generation for each `g` typed.
pub fn run(PromptArgs { source, engine }: &PromptArgs) -> Result<()> {
    let mut answers = AnswerReader::default();
    let opened = if source.lacks_pattern() {
        OpenedPattern::without_file(ask_for_world(&mut answers)?.into(), PatternOrigin::Stdin)
    } else {
        source.read()?
    };
    let start = source.apply_options_and_warn(opened)?.reading.pattern.world;
    let mut generations = GenerationRunner::new(&start, engine.settings(&config::load()), None);
    for steps in 0.. {
        print_world(&generations.after(steps)?)?;
        if !wants_next_generation(&mut answers)? {
            break;
        }
    }
    Ok(())
}

/// Asks for the size of a walled world, the number of live cells, and the position of each.
fn ask_for_world(answers: &mut AnswerReader) -> Result<World> {
    let size = answers.ask("Enter world dimensions (rows and columns): ", |answers| {
        let rows = answers.number("the number of rows")?;
        let size = Size::new(rows, answers.number("the number of columns")?)?;
        CELL_STYLE.check(size.rect())?;
        Ok(size)
    })?;
    let count = answers.ask("Enter number of alive cells: ", |answers| {
        let count = answers.number("the number of live cells")?;
        let capacity = size.rect().area();
        ensure!(count <= capacity, "a {size} world has only {capacity} cells");
        Ok(count)
    })?;
    AnswerReader::print("Enter coordinates of alive cells:\n")?;
    let mut world = World::new(Grid::Walls(size));
    for nth in 1..=count {
        let cell = answers.read_until_valid(
            &format!("Enter cell {nth} of {count} again: "),
            |answers| {
                let row = answers.number("the row of a live cell")?;
                Ok(size.cell(row, answers.number("the column of a live cell")?)?)
            },
        )?;
        if world.get(cell) {
            let (row, col) = size.row_and_col(cell);
            AnswerReader::print_if_interactive(&format!(
                "Row {row}, column {col} was given twice."
            ))?;
        }
        world.set(cell, true);
    }
    Ok(world)
}

/// Prints a world between two lines of `=`.
fn print_world(world: &World) -> Result<()> {
    let extent = world.extent();
    if let Some(area) = extent {
        CELL_STYLE.check(area)?;
    }
    let border = "=".repeat(extent.map_or(0, |area| area.width() as usize) + 2);
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{border}")?;
    if let Some(area) = extent {
        CELL_STYLE.write(world, area, &mut out)?;
    }
    writeln!(out, "{border}")?;
    Ok(out.flush()?)
}

/// Asks until the answer is `g` or `q`. The end of the input counts as `q`.
fn wants_next_generation(answers: &mut AnswerReader) -> Result<bool> {
    loop {
        AnswerReader::print("next Generation or Quit (g/q): ")?;
        match answers.character()? {
            CharacterAnswer::Character('g' | 'G') => return Ok(true),
            CharacterAnswer::Character('q' | 'Q') | CharacterAnswer::EndOfInput => {
                return Ok(false);
            }
            CharacterAnswer::BlankLine => {}
            CharacterAnswer::Character(_) => {
                answers.reject_line("Type g for the next generation, or q to quit.")?
            }
        }
    }
}
