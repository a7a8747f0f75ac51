//! `lifelens prompt`: the question-and-answer classroom game.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use lifelens::internal::PictureStyle;
use lifelens::{Grid, Size, World};

use super::answers::Answers;
use super::engine;
use super::generations::Generations;
use super::source::Source;
use crate::files::storage::{Opened, Origin};

const CELLS: PictureStyle =
    PictureStyle { live: '*', dead: ' ', between: "", left: "|", right: "|" };

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    engine: engine::Args,
}

pub fn run(Args { source, engine }: &Args) -> Result<()> {
    let mut answers = Answers::default();
    let opened = match source.lacks_pattern() {
        true => Opened::made(ask_for_world(&mut answers)?.into(), Origin::Stdin),
        false => source.read()?,
    };
    let start = source.shape_and_warn(opened)?.reading.pattern.world;
    let mut generations = Generations::new(&start, engine.settings(), None);
    for steps in 0.. {
        show(&generations.after(steps)?)?;
        if !wants_another(&mut answers)? {
            break;
        }
    }
    Ok(())
}

fn ask_for_world(answers: &mut Answers) -> Result<World> {
    let size = answers.ask("Enter world dimensions (rows and columns): ", |answers| {
        let rows = answers.number("the number of rows")?;
        let size = Size::new(rows, answers.number("the number of columns")?)?;
        CELLS.check(size.rect())?;
        Ok(size)
    })?;
    let count = answers.ask("Enter number of alive cells: ", |answers| {
        let (count, room) = (answers.number("the number of live cells")?, size.rect().area());
        ensure!(count <= room, "a {size} world has only {room} cells");
        Ok(count)
    })?;
    Answers::say("Enter coordinates of alive cells:\n")?;
    let mut world = World::new(Grid::Walls(size));
    for nth in 1..=count {
        let cell = answers.insist(&format!("Enter cell {nth} of {count} again: "), |answers| {
            let row = answers.number("the row of a live cell")?;
            Ok(size.cell(row, answers.number("the column of a live cell")?)?)
        })?;
        if world.get(cell) {
            let (row, col) = size.row_and_col(cell);
            Answers::remark(&format!("Row {row}, column {col} was given twice."))?;
        }
        world.set(cell, true);
    }
    Ok(world)
}

fn show(world: &World) -> Result<()> {
    let extent = world.extent();
    extent.map_or(Ok(()), |area| CELLS.check(area))?;
    let border = "=".repeat(extent.map_or(0, |area| area.width() as usize) + 2);
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{border}")?;
    if let Some(area) = extent {
        CELLS.write(world, area, &mut out)?;
    }
    writeln!(out, "{border}")?;
    Ok(out.flush()?)
}

fn wants_another(answers: &mut Answers) -> Result<bool> {
    loop {
        Answers::say("next Generation or Quit (g/q): ")?;
        match answers.word()?.as_deref() {
            Some("g" | "G") => return Ok(true),
            Some("q" | "Q") | None => return Ok(false),
            Some("") => {}
            Some(_) => answers.pass_over("Type g for the next generation, or q to quit.")?,
        }
    }
}
