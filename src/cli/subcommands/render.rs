//! `lifelens render`: draw a pattern as a PNG, or as a looping GIF.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lifelens::{Point, Rect, Settings, Size, World};

use super::identify;
use crate::cli::generations::{GenerationRunner, schedule};
use crate::cli::options::{EngineArgs, SourceArgs};
use crate::files::storage;
use crate::render::image::{self, AnimationKind, GifWriter, ImageFormat, ImageLayout, Timeline};
use crate::text::number;

/// The most frames that a GIF may have.
const MAX_FRAMES: u128 = 100_000;

/// The longest side of a finite world that is drawn whole. For a larger world, the image shows only
/// the area of the live cells.
const MAX_WHOLE_WORLD_SIDE: u64 = 4096;

/// The width, in cells, of the empty border around the live cells.
const MARGIN: i64 = 2;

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
}

/// Reads the pattern, and writes its image.
pub fn run(args: &RenderArgs) -> Result<()> {
    let format = ImageFormat::of(&args.output)?;
    let settings = args.engine.settings();
    ensure!(
        format == ImageFormat::Gif || args.every.is_none(),
        "--every needs a .gif: a PNG has one frame"
    );
    let world = args.source.load()?.reading.pattern.world;
    let options =
        ImageOptions { generations: args.generations, every: args.every, scale: args.scale };
    save(&args.output, &world, options, settings)
}

/// Chooses the generations and the area to show, and writes the image that `path` names.
pub fn save(path: &Path, world: &World, options: ImageOptions, settings: Settings) -> Result<()> {
    let ImageOptions { generations, every, scale } = options;
    let format = ImageFormat::of(path)?;
    let timeline = match (format, generations) {
        (ImageFormat::Png, steps) => Timeline::still(steps.unwrap_or(0)),
        (ImageFormat::Gif, Some(steps)) => Timeline::play_once(steps, every),
        (ImageFormat::Gif, None) => {
            Timeline::of(world, &identify::identify(world, None, settings.memory)?, every)
        }
    };
    let frames = timeline.frame_count();
    ensure!(frames <= MAX_FRAMES, "a GIF has at most 100,000 frames; raise --every");
    let start = GenerationRunner::new(world, settings, Some(timeline.start_offset))
        .after(timeline.start_offset)?;
    let layout = ImageLayout::new(visible_area(&start, timeline, settings)?, scale, frames as u64)?;

    let write = |file: &mut File| match format {
        ImageFormat::Png => {
            image::write_png(&layout, &layout.draw(&start, Point::default()), BufWriter::new(file))
        }
        ImageFormat::Gif => {
            write_gif(&layout, timeline, frame_worlds(&start, timeline, settings), file)
        }
    };
    storage::write_atomically(path, write)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Draws each of `worlds` as a frame of a GIF.
fn write_gif(
    layout: &ImageLayout,
    timeline: Timeline,
    worlds: impl Iterator<Item = Result<(u128, World)>>,
    file: &mut File,
) -> Result<()> {
    let mut gif = GifWriter::new(layout, BufWriter::new(file))?;
    for (frame, result) in (0..).zip(worlds) {
        let (steps, world) = result?;
        gif.add(
            layout.draw(&world, layout.pan(timeline.velocity(), steps)),
            timeline.delay(frame),
        )?;
    }
    gif.finish()
}

/// The world of each frame, paired with the number of generations since the first frame.
fn frame_worlds(
    start: &World,
    timeline: Timeline,
    settings: Settings,
) -> impl Iterator<Item = Result<(u128, World)>> {
    let mut generations = GenerationRunner::new(start, settings, Some(timeline.length));
    let steps = schedule(timeline.length, timeline.every).take(timeline.frame_count() as usize);
    steps.map(move |steps| Ok((steps, generations.after(steps)?)))
}

/// The cells that the first frame shows. Unless the grid or a gun decides the area, it is large
/// enough for the live cells of every frame, allowing for the panning that follows a spaceship.
fn visible_area(start: &World, timeline: Timeline, settings: Settings) -> Result<Rect> {
    let size =
        start.grid().size().filter(|size| size.rows().max(size.cols()) <= MAX_WHOLE_WORLD_SIDE);
    if let Some(size) = size {
        return Ok(size.rect());
    }
    if let AnimationKind::GunLoop(area) = timeline.kind {
        return Ok(area);
    }
    let mut live: Option<Rect> = None;
    for result in frame_worlds(start, timeline, settings) {
        let (steps, world) = result?;
        let pan = timeline.velocity().displacement(0, steps);
        let bounds = world.bounds().map(|bounds| bounds.offset(-pan.x, -pan.y));
        live = live.into_iter().chain(bounds).reduce(Rect::hull);
    }
    let live = live.unwrap_or(Size::ONE_CELL.rect());
    let with_margin = live.grown(MARGIN).and_then(|area| area.intersection(start.grid().limits()));
    Ok(with_margin.unwrap_or(live))
}
