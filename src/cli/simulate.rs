//! `lifelens` without a subcommand: the full-screen simulator.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::engine;
use super::source::{Source, fresh_seed};
use crate::app::{App, Viewport, welcome};
use crate::storage::{Opened, Origin};
use crate::{autosave, tui};

#[derive(clap::Args)]
pub struct Args {
    /// Start running at once
    #[arg(long)]
    play: bool,

    /// Go on from the newest autosave; :resume lists the earlier ones
    #[arg(long, conflicts_with = "Source")]
    resume: bool,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    engine: engine::Args,
}

pub fn run(Args { play, resume, source, engine }: &Args) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the simulator needs a terminal; to print generations, use `lifelens run`"
    );
    let (room, settings) = (tui::viewport()?, engine.settings());
    let (seed, memory) = (fresh_seed(), settings.memory);
    let mut app = match resume {
        true => App::resumed(autosave::newest(&autosave::folder()?)?, room, seed, memory),
        false => App::new(first_world(source, room.beside_a_sidebar())?, room, seed, memory),
    };
    if *play {
        app.player.play();
    }
    tui::run(app, settings)
}

fn first_world(source: &Source, viewport: Viewport) -> Result<Opened> {
    let opened = if source.lacks_pattern() && io::stdin().is_terminal() {
        let size = source.size_of_rule()?.unwrap_or(viewport.cells());
        Opened::made(welcome::pattern(size), Origin::New)
    } else {
        source.read()?
    };
    source.shape(opened, Some(viewport.cells()))
}
