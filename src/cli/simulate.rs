//! `lifelens` without a subcommand: the full-screen simulator.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::engine;
use super::source::{Source, fresh_seed};
use crate::app::{App, welcome};
use crate::storage::{Opened, Origin};
use crate::tui;

#[derive(clap::Args)]
pub struct Args {
    /// Start running at once
    #[arg(long)]
    play: bool,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    engine: engine::Args,
}

pub fn run(Args { play, source, engine }: &Args) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the simulator needs a terminal; to print generations, use `lifelens run`"
    );
    let viewport = tui::viewport()?;
    let opened = if source.lacks_pattern() && io::stdin().is_terminal() {
        let size = source.size_of_rule()?.unwrap_or(viewport.cells());
        Opened::made(welcome::pattern(size), Origin::New)
    } else {
        source.read()?
    };
    let mut app = App::new(source.shape(opened, Some(viewport.cells()))?, viewport, fresh_seed());
    if *play {
        app.player.play();
    }
    tui::run(app, engine.settings())
}
