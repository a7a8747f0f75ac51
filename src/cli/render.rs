//! `lifelens render`: a pattern as a PNG, or as a looping GIF.

use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use lifelens::{Point, Rect, Settings, Size, World};

use super::generations::{Generations, schedule};
use super::source::Source;
use super::{engine, identify};
use crate::files::storage;
use crate::render::image::{self, Camera, Film, Gif, Kind, Subject};
use crate::text::number;

const MOST_FRAMES: u128 = 100_000;

/// Of a finite world with a longer side, only the live cells are shown.
const LARGEST_WORLD: u64 = 4096;

/// Dead cells around the live ones.
const MARGIN: i64 = 2;

#[derive(clap::Args)]
pub struct Args {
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
    source: Source,

    #[command(flatten)]
    engine: engine::Args,
}

pub fn run(args: &Args) -> Result<()> {
    let (kind, settings) = (Kind::of(&args.output)?, args.engine.settings());
    ensure!(kind == Kind::Gif || args.every.is_none(), "--every needs a .gif: a PNG has one frame");
    let world = args.source.load()?.reading.pattern.world;
    let film = match (kind, args.generations) {
        (Kind::Png, steps) => Film::still(steps.unwrap_or(0)),
        (Kind::Gif, Some(steps)) => Film::story(steps, args.every),
        (Kind::Gif, None) => {
            Film::of(&world, &identify::identify(&world, None, settings.memory)?, args.every)
        }
    };
    let frames = film.frames();
    ensure!(frames <= MOST_FRAMES, "a GIF has at most 100,000 frames; raise --every");
    let start = Generations::new(&world, settings, Some(film.first)).after(film.first)?;
    let camera = Camera::new(stage(&start, film, settings)?, args.scale, frames as u64)?;

    let write = |file: &mut File| match kind {
        Kind::Png => {
            image::png(&camera, &camera.shoot(&start, Point::default()), BufWriter::new(file))
        }
        Kind::Gif => write_gif(&camera, film, worlds(&start, film, settings), file),
    };
    storage::replace(&args.output, write)
        .with_context(|| format!("cannot write {}", args.output.display()))
}

fn write_gif(
    camera: &Camera,
    film: Film,
    worlds: impl Iterator<Item = Result<(u128, World)>>,
    file: &mut File,
) -> Result<()> {
    let mut gif = Gif::new(camera, BufWriter::new(file))?;
    for (frame, shown) in (0..).zip(worlds) {
        let (steps, world) = shown?;
        gif.add(camera.shoot(&world, camera.pan(film.velocity(), steps)), film.delay(frame))?;
    }
    gif.finish()
}

/// The world of each frame, after its steps from the first.
fn worlds(
    start: &World,
    film: Film,
    settings: Settings,
) -> impl Iterator<Item = Result<(u128, World)>> {
    let mut generations = Generations::new(start, settings, Some(film.length));
    let steps = schedule(film.length, film.every).take(film.frames() as usize);
    steps.map(move |steps| Ok((steps, generations.after(steps)?)))
}

/// The cells that the first frame shows.
fn stage(start: &World, film: Film, settings: Settings) -> Result<Rect> {
    let size = start.grid().size().filter(|size| size.rows().max(size.cols()) <= LARGEST_WORLD);
    match (film.subject, size) {
        (_, Some(size)) => return Ok(size.rect()),
        (Subject::Gun(stage), _) => return Ok(stage),
        _ => {}
    }
    let mut live: Option<Rect> = None;
    for shown in worlds(start, film, settings) {
        let (steps, world) = shown?;
        let pan = film.velocity().displacement(0, steps);
        let bounds = world.bounds().map(|bounds| bounds.offset(-pan.x, -pan.y));
        live = live.into_iter().chain(bounds).reduce(Rect::hull);
    }
    let live = live.unwrap_or(Size::ONE_CELL.rect());
    Ok(live.grown(MARGIN).and_then(|it| it.intersection(start.grid().limits())).unwrap_or(live))
}
