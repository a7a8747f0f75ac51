//! `lifelens` without a subcommand: the full-screen simulator.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::options::{EngineArgs, SourceArgs, random_seed};
use crate::app::{App, Charset, Preferences, Setup, Viewport, welcome};
use crate::config::{self, Config};
use crate::files::autosave;
use crate::files::storage::{OpenedPattern, Origin};
use crate::terminal;

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// Start running at once
    #[arg(long)]
    play: bool,

    /// Go on from the newest autosave; :resume lists the earlier ones
    #[arg(long, conflicts_with = "Source")]
    resume: bool,

    /// Draw the screen in ASCII, for a font or a terminal without block characters
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(SimulateArgs { play, resume, ascii, source, engine }: SimulateArgs) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the simulator needs a terminal; to print generations, use `lifelens run`"
    );
    let config = config::load();
    let (room, settings) = (terminal::viewport()?, engine.settings_with(&config));
    let charset = if ascii { Charset::Ascii } else { config.preferences.charset };
    let preferences =
        Preferences { charset, depth: terminal::depth(), ..config.preferences.clone() };
    let setup = Setup { room, seed: random_seed(), memory: settings.memory, preferences };
    let mut app = match resume {
        true => App::resumed(autosave::newest(&autosave::folder()?)?, setup),
        false => App::new(first_world(source, &config, room.beside_a_sidebar())?, setup),
    };
    match &config.mistakes[..] {
        [] => {}
        [only] => app.warn_too(only.clone()),
        [first, ..] => app.warn_too(format!(
            "{first} (1 of {} mistakes; all are listed when you quit)",
            config.mistakes.len()
        )),
    }
    app.player.speed = config.speed;
    if play {
        app.player.play();
    }
    terminal::run(app, settings)
}

fn first_world(
    mut source: SourceArgs,
    config: &Config,
    viewport: Viewport,
) -> Result<OpenedPattern> {
    let is_welcome = source.lacks_pattern() && io::stdin().is_terminal();
    if is_welcome || source.describes_new_world() {
        source.apply_defaults(config.rule, config.preferences.edges);
    }
    let opened = if is_welcome {
        let spec = source.rule_spec()?.unwrap_or_default();
        let size = spec.grid.and_then(|grid| grid.size()).unwrap_or(viewport.cells());
        OpenedPattern::without_file(welcome::pattern(size, spec.rule), Origin::New)
    } else {
        source.read()?
    };
    source.apply_options(opened, Some(viewport.cells()))
}
