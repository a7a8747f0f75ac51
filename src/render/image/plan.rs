//! Takes a world through the generations of a timeline, and writes them as an image.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use lifelens::{Engine, Limits, Point, Rect, Settings, Size, World};

use super::encode::{GifWriter, ImageFormat, write_png};
use super::layout::ImageLayout;
use super::style::{ImageStyle, MeasuredFate, SceneRun};
use super::timeline::{AnimationKind, Timeline};
use crate::text::message;

/// The most frames that a GIF may have.
const MAX_FRAMES: u128 = 100_000;

/// The longest side of a finite world that is drawn whole. For a larger world, the image shows only
/// the area of the live cells.
const MAX_WHOLE_WORLD_SIDE: u64 = 4096;

/// The width, in cells, of the empty border around the live cells.
const MARGIN: i64 = 2;

/// An image whose generations and area have been chosen.
pub struct ImagePlan<Runner> {
    /// The world of the first frame.
    start: World,
    /// The style, whose earlier worlds are those before `start`.
    style: ImageStyle,
    timeline: Timeline,
    layout: ImageLayout,
    runner: Runner,
}

impl<Runner, Run> ImagePlan<Runner>
where
    Runner: Fn(&World, u128) -> Run,
    Run: FnMut(u128) -> Result<World>,
{
    /// Plans the image of `world`, with `scale` pixels to the side of a cell.
    ///
    /// `runner` starts a run of a world for at most some number of steps. The run is then asked for
    /// the world after ever more steps. The caller provides it so that it can show its progress.
    pub fn new(
        world: &World,
        timeline: Timeline,
        scale: Option<u64>,
        style: ImageStyle,
        runner: Runner,
    ) -> Result<Self> {
        let frames = timeline.frame_count();
        ensure!(frames <= MAX_FRAMES, "a GIF has at most 100,000 frames; raise --every");
        let start_offset = timeline.start_offset + timeline.lead_in(style.colouring.depth());
        let mut lead_in = SceneRun::new(world.clone(), style.clone(), runner(world, start_offset));
        let first_scene = lead_in.after(start_offset)?;
        let start = first_scene.world.clone();
        let style = ImageStyle { earlier: first_scene.earlier.clone(), ..style };
        // The lead-in's engine and progress bar must go before the next run starts.
        drop(lead_in);
        let area = visible_area(&start, timeline, runner(&start, timeline.length))?;
        let layout = ImageLayout::new(area, scale, frames as u64)?;
        Ok(Self { start, style, timeline, layout, runner })
    }

    pub fn write(&self, format: ImageFormat, out: impl Write) -> Result<()> {
        let Self { start, style, timeline, layout, runner } = self;
        let run = runner(start, timeline.length);
        let mut scenes = SceneRun::new(start.clone(), style.clone(), run);
        if format == ImageFormat::Png {
            let pixels = layout.draw(scenes.after(0)?, Point::default());
            return write_png(&pixels, &style.palette, out);
        }
        let mut gif = GifWriter::new(layout.size(), &style.palette, out)?;
        for (frame, steps) in (0..).zip(frame_steps(*timeline)) {
            let pixels = layout.draw(scenes.after(steps)?, layout.pan(timeline.velocity(), steps));
            gif.add(&pixels, timeline.delay(frame))?;
        }
        gif.finish()
    }
}

/// The bytes of the image that `lifelens render` writes of `world` when it is given only a style.
/// `keep_going` is told the steps that are done and the total, and ends the work by returning false.
pub fn default_image(
    world: &World,
    format: ImageFormat,
    mut style: ImageStyle,
    settings: Settings,
    keep_going: &dyn Fn(u128, u128) -> bool,
) -> Result<Vec<u8>> {
    let identify = || {
        let mut limits = Limits::default();
        limits.memory = settings.memory;
        lifelens::identify_while(world, limits, |_| keep_going(0, 1))
            .map_err(|error| anyhow!(message::identification_failed(error)))
    };
    if style.colouring.needs_periods() {
        let fate = MeasuredFate::new(world, identify()?, settings.memory, || keep_going(0, 1));
        style.fate = Some(Arc::new(fate));
    }
    let timeline = match (format, &style.fate) {
        (ImageFormat::Png, _) => Timeline::still(0),
        (ImageFormat::Gif, Some(fate)) => Timeline::of(world, fate.identity(), None),
        (ImageFormat::Gif, None) => Timeline::of(world, &identify()?, None),
    };
    let runner = |start: &World, last: u128| {
        let first_generation = start.generation();
        let mut engine = Engine::with_settings(start, settings);
        move |steps: u128| {
            engine
                .advance_while(steps - (engine.generation() - first_generation), |_| {
                    keep_going(steps, last)
                })
                .map_err(|error| anyhow!(message::engine_stopped(error, engine.generation())))?;
            ensure!(keep_going(steps, last), "the image was cancelled");
            Ok(engine.world())
        }
    };
    let mut bytes = Vec::new();
    ImagePlan::new(world, timeline, None, style, runner)?.write(format, &mut bytes)?;
    Ok(bytes)
}

/// For each frame, the number of generations since the first frame.
fn frame_steps(timeline: Timeline) -> impl Iterator<Item = u128> {
    (0..timeline.frame_count())
        .map(move |frame| frame.saturating_mul(timeline.every).min(timeline.length))
}

/// The cells that the first frame shows. Unless the grid or a gun decides the area, it is large
/// enough for the live cells of every frame, allowing for the panning that follows a spaceship.
fn visible_area(
    start: &World,
    timeline: Timeline,
    mut run: impl FnMut(u128) -> Result<World>,
) -> Result<Rect> {
    let size =
        start.grid().size().filter(|size| size.rows().max(size.cols()) <= MAX_WHOLE_WORLD_SIDE);
    if let Some(size) = size {
        return Ok(size.rect());
    }
    if let AnimationKind::GunLoop(area) = timeline.kind {
        return Ok(area);
    }
    let mut live: Option<Rect> = None;
    for steps in frame_steps(timeline) {
        let pan = timeline.velocity().displacement(0, steps);
        let bounds = run(steps)?.occupied_bounds().map(|bounds| bounds.offset(-pan.x, -pan.y));
        live = live.into_iter().chain(bounds).reduce(Rect::hull);
    }
    let live = live.unwrap_or(Size::ONE_CELL.rect());
    let with_margin = live.grown(MARGIN).and_then(|area| area.intersection(start.grid().limits()));
    Ok(with_margin.unwrap_or(live))
}
