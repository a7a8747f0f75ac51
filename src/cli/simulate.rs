//! `lifelens` without a subcommand, and `lifelens tutor`: the full-screen simulator.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap_complete::ArgValueCompleter;
use lifelens::{Rule, World, library};

use super::options::{EngineArgs, SourceArgs, complete_pattern, random_seed};
use crate::app::patterns::welcome;
use crate::app::preferences::{Charset, DepthChoice, PixelChoice, Preferences};
use crate::app::tutor::lessons;
use crate::app::{App, Setup};
use crate::config::{self, Config};
use crate::files::autosave::{self, MAX_TABS};
use crate::files::remembered::RememberedPreferences;
use crate::files::rules::RuleFolders;
use crate::files::storage::{OpenedPattern, PatternOrigin};
use crate::terminal::{self, Environment};
use crate::text::{fuzzy, message};

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// Start running at once
    #[arg(long)]
    play: bool,

    /// Go on from the newest autosave, with its tabs; :resume lists the earlier ones
    #[arg(long, conflicts_with_all = SourceArgs::WORLD_ARGUMENTS)]
    resume: bool,

    #[command(flatten)]
    display: DisplayArgs,

    #[command(flatten)]
    source: SourceArgs,

    /// More patterns, each of which opens in a tab of its own
    #[arg(add = ArgValueCompleter::new(complete_pattern))]
    more: Vec<PathBuf>,

    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(clap::Args)]
pub struct TutorArgs {
    /// The number of the lesson to start with
    #[arg(default_value_t = 1, value_parser = parse_lesson_number)]
    lesson: usize,

    #[command(flatten)]
    display: DisplayArgs,
}

#[derive(clap::Args)]
struct DisplayArgs {
    /// Draw the screen in ASCII, for a font or a terminal without block characters
    #[arg(long)]
    ascii: bool,

    /// How many colours to use, if not those that the terminal seems to have
    #[arg(long, visible_alias = "color-depth", value_name = "DEPTH")]
    #[arg(value_parser = one_of(&DepthChoice::NAMED))]
    colour_depth: Option<DepthChoice>,

    /// How to draw the world in true pixels; off draws it in text
    #[arg(long, value_name = "PROTOCOL", value_parser = one_of(&PixelChoice::NAMED))]
    pixels: Option<PixelChoice>,
}

impl SimulateArgs {
    /// The first pattern if it names nothing, as `rnu` does in `lifelens rnu glider`. A single word
    /// that is close to a pattern's name more likely means that pattern.
    pub fn possible_command(&self) -> Option<String> {
        let first = self.source.pattern()?;
        let name = message::printable(first.display());
        let means_pattern = self.more.is_empty() && !library::nearest(&name).is_empty();
        (!first.exists() && library::find(&name).is_none() && !means_pattern).then_some(name)
    }
}

impl DisplayArgs {
    /// The preferences to start with. An option wins over the config, and the config wins over
    /// what is remembered or detected.
    fn preferences(&self, config: &Config, environment: &Environment) -> Preferences {
        let remembered = autosave::folder().map(|folder| RememberedPreferences::read(&folder));
        let depth = environment.colour_depth(self.colour_depth.unwrap_or(config.colour_depth));
        let is_charset_chosen = self.ascii || config.preferences.is_charset_chosen;
        let charset = if self.ascii {
            Charset::Ascii
        } else if is_charset_chosen {
            config.preferences.charset
        } else {
            environment.charset()
        };
        let mut preferences =
            config.starting_preferences(&remembered.unwrap_or_default(), depth, charset);
        preferences.is_charset_chosen = is_charset_chosen;
        preferences.pixels = self.pixels.unwrap_or(preferences.pixels);
        preferences
    }
}

/// Parses one of these names, which the help and a shell can then list.
fn one_of<T: Copy + Send + Sync>(named: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|&(name, _)| name))
        .try_map(|name| fuzzy::find_named("value", &name, named.iter().copied()))
}

fn parse_lesson_number(text: &str) -> Result<usize> {
    let count = lessons::all().len();
    let number = text.parse().ok().filter(|number| (1..=count).contains(number));
    number.with_context(|| format!("the lessons go from 1 to {count}"))
}

pub fn run(
    SimulateArgs { play, resume, display, source, more, engine }: SimulateArgs,
) -> Result<()> {
    ensure!(
        more.len() < MAX_TABS,
        "that is {} patterns, and the limit is {MAX_TABS} tabs",
        more.len() + 1
    );
    simulate(&display, &engine, source.rule_folders(), |config, setup| {
        let mut app = if resume {
            App::resumed(autosave::newest_tabs(&autosave::folder()?)?, setup)
        } else {
            let screen_size = Some(setup.world_viewport().size_in_cells());
            let mut app = app_for_source(source.clone(), config, setup)?;
            for pattern in more {
                let mut source = source.with_pattern(pattern);
                source.look_up_in(&config.library_folders(source.rule_folders()));
                app.open_tab(source.apply_options(source.read()?, screen_size)?)?;
            }
            app.show_tab(0);
            app
        };
        if play {
            app.play();
        }
        Ok(app)
    })
}

pub fn run_tutor(TutorArgs { lesson, display }: TutorArgs) -> Result<()> {
    simulate(&display, &EngineArgs::default(), config::rule_folders(&[]), |_, setup| {
        let nothing = OpenedPattern::without_file(World::default().into(), PatternOrigin::New);
        let mut app = App::new(nothing, setup);
        app.start_lesson(lesson - 1);
        Ok(app)
    })
}

/// Runs the simulator from the state that `start` makes.
fn simulate(
    display: &DisplayArgs,
    engine: &EngineArgs,
    rules: RuleFolders,
    start: impl FnOnce(&Config, Setup) -> Result<App>,
) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the simulator needs a terminal; to print generations, use `lifelens run`"
    );
    let environment = Environment::of_process();
    ensure!(
        !environment.is_dumb(),
        "the simulator cannot draw on a terminal with TERM=dumb; open it in another terminal, or \
         print generations with `lifelens run`"
    );
    let config = config::load();
    let settings = engine.settings(&config);
    let full_viewport = terminal::full_viewport()?;
    let preferences = display.preferences(&config, &environment);
    let setup = Setup {
        full_viewport,
        seed: random_seed(),
        memory: settings.memory,
        speed: config.speed,
        preferences,
        keymap: config.keymap.clone(),
    };
    let mut app = start(&config, setup)?;
    app.use_library(config.library_folders(rules.clone()));
    match &config.mistakes[..] {
        [] => {}
        [only] => app.add_warning(only),
        [first, ..] => app.add_warning(&format!(
            "{first} (1 of {} mistakes; all are listed when you quit)",
            config.mistakes.len()
        )),
    }
    terminal::run(app, settings, rules)
}

/// The simulator with the world that the arguments describe. If they name no pattern, it greets the user.
fn app_for_source(mut source: SourceArgs, config: &Config, setup: Setup) -> Result<App> {
    source.look_up_in(&config.library_folders(source.rule_folders()));
    let viewport = setup.world_viewport();
    let is_welcome = source.lacks_pattern() && io::stdin().is_terminal();
    if is_welcome || source.describes_new_world() {
        source.apply_defaults(config.rule, config.preferences.edges);
    }
    let opened = if is_welcome {
        let spec = source.rule_spec(Rule::default())?.unwrap_or_default();
        let size = spec.grid.and_then(|grid| grid.size()).unwrap_or(viewport.size_in_cells());
        OpenedPattern::without_file(welcome::pattern(size, spec.rule), PatternOrigin::New)
    } else {
        source.read()?
    };
    let mut app = App::new(source.apply_options(opened, Some(viewport.size_in_cells()))?, setup);
    if is_welcome {
        app.show_welcome();
    }
    Ok(app)
}
