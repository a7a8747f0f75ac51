//! `lifelens render`: draw a pattern as a PNG, or as a looping GIF.

use std::collections::VecDeque;
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use lifelens::{Settings, World};

use super::identify;
use crate::cli::generations::GenerationRunner;
use crate::cli::options::{EngineArgs, LibraryArg, SourceArgs};
use crate::config;
use crate::files::storage;
use crate::render::colouring::Colouring;
use crate::render::image::{ImageFormat, ImagePlan, ImageStyle, MeasuredFate, Timeline};
use crate::render::palette::Palette;
use crate::render::periods::PeriodStatus;
use crate::render::theme::Theme;
use crate::text::{message, number};

/// The default theme has no background of its own, which an image needs.
const DEFAULT_THEME: &str = "night";

/// The arguments of `lifelens render`.
#[derive(clap::Args)]
pub struct RenderArgs {
    /// The image to write: .png or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The generation of a PNG, or how far a GIF goes [default for a GIF: one period, or until it settles]
    #[arg(short, long, value_name = "N", value_parser = number::parse)]
    generations: Option<u128>,

    /// Give a GIF a frame for each K-th generation
    #[arg(long, value_name = "K", value_parser = number::parse_positive)]
    every: Option<u128>,

    /// The side of a cell [default: up to 16, for an image of up to 1024]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u64).range(1..))]
    scale: Option<u64>,

    /// The theme whose colours to use [default: night]
    #[arg(long, value_name = "NAME", value_parser = Theme::named)]
    theme: Option<&'static Theme>,

    /// What the colours show: plain, changes, age, next, trail, rotor or period [default: plain]
    #[arg(long, visible_alias = "colors", value_name = "NAME", value_parser = Colouring::named)]
    colours: Option<Colouring>,

    #[command(flatten)]
    library: LibraryArg,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

/// The options that shape an image, with the meanings that they have in [`RenderArgs`].
#[derive(Clone, Copy, Default)]
pub struct ImageOptions {
    pub generations: Option<u128>,
    pub every: Option<u128>,
    pub scale: Option<u64>,
    pub theme: Option<&'static Theme>,
    pub colours: Option<Colouring>,
}

/// Reads the pattern, and writes its image.
pub fn run(args: &RenderArgs) -> Result<()> {
    let format = ImageFormat::of(&args.output)?;
    let config = config::load();
    let settings = args.engine.settings(&config);
    ensure!(
        format == ImageFormat::Gif || args.every.is_none(),
        "--every needs a .gif: a PNG has one frame"
    );
    let world = args.library.load(&args.source, &config)?.reading.pattern.world;
    let &RenderArgs { generations, every, scale, theme, colours, .. } = args;
    let options = ImageOptions { generations, every, scale, theme, colours };
    save(&args.output, &world, options, settings)
}

/// Chooses the generations and the area to show, and writes the image that `path` names.
pub fn save(path: &Path, world: &World, options: ImageOptions, settings: Settings) -> Result<()> {
    let ImageOptions { generations, every, scale, theme, colours } = options;
    let theme = theme.map_or_else(|| Theme::named(DEFAULT_THEME), Ok)?;
    let colouring = colours.unwrap_or(Colouring::Plain);
    let format = ImageFormat::of(path)?;
    let identify = || identify::identify(world, None, settings.memory);
    let mut fate = None;
    if colouring.needs_periods() {
        fate = Some(Arc::new(MeasuredFate::new(world, identify()?, settings.memory, || true)));
    }
    let timeline = match (format, generations, &fate) {
        (ImageFormat::Png, steps, _) => Timeline::still(steps.unwrap_or(0)),
        (ImageFormat::Gif, Some(steps), _) => Timeline::play_once(steps, every),
        (ImageFormat::Gif, None, Some(fate)) => Timeline::of(world, fate.identity(), every),
        (ImageFormat::Gif, None, None) => Timeline::of(world, &identify()?, every),
    };
    if let Some(fate) = &fate {
        let steps = timeline.start_offset.saturating_add(timeline.length);
        let last_generation = world.generation().saturating_add(steps);
        if let PeriodStatus::Unavailable(reason) = fate.period_status(last_generation) {
            message::warn(format!("the pattern is drawn in plain colours, because {reason}"));
        }
    }
    let palette = Palette::new(theme, None, world.rule());
    let style = ImageStyle { palette, colouring, earlier: VecDeque::new(), fate };
    let runner = |start: &World, last| {
        let mut generations = GenerationRunner::without_output(start, settings, last);
        move |steps| generations.after(steps)
    };
    let plan = ImagePlan::new(world, timeline, scale, style, runner)?;
    let write = |file: &mut File| plan.write(format, BufWriter::new(file));
    storage::write_atomically(path, write)
        .with_context(|| format!("cannot write {}", path.display()))
}
