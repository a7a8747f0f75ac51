//! `lifelens` without a subcommand: the full-screen simulator.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::options::{EngineArgs, SourceArgs, random_seed};
use crate::app::preferences::Charset;
use crate::app::tab::view::viewport::Viewport;
use crate::app::{App, Setup, welcome};
use crate::config::{self, Config};
use crate::files::autosave;
use crate::files::storage::{OpenedPattern, PatternOrigin};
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
    let settings = engine.settings_with(&config);
    let full_viewport = terminal::full_viewport()?;
    let mut preferences = config.preferences.clone();
    preferences.depth = terminal::colour_depth();
    if ascii {
        preferences.charset = Charset::Ascii;
    }
    let world_viewport = full_viewport.for_world(preferences.wants_sidebar);
    let setup = Setup {
        full_viewport,
        seed: random_seed(),
        memory: settings.memory,
        speed: config.speed,
        preferences,
        keymap: config.keymap.clone(),
    };
    let mut app = if resume {
        App::resumed(autosave::newest(&autosave::folder()?)?, setup)
    } else {
        App::new(first_world(source, &config, world_viewport)?, setup)
    };
    match &config.mistakes[..] {
        [] => {}
        [only] => app.add_warning(only),
        [first, ..] => app.add_warning(&format!(
            "{first} (1 of {} mistakes; all are listed when you quit)",
            config.mistakes.len()
        )),
    }
    if play {
        app.play();
    }
    terminal::run(app, settings)
}

/// The world that the arguments describe, or the welcome world if they name no pattern.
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
        let size = spec.grid.and_then(|grid| grid.size()).unwrap_or(viewport.size_in_cells());
        OpenedPattern::without_file(welcome::pattern(size, spec.rule), PatternOrigin::New)
    } else {
        source.read()?
    };
    source.apply_options(opened, Some(viewport.size_in_cells()))
}
