//! `lifelens identify`: say what a pattern is or becomes, in words or as JSON.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use lifelens::internal::{Anatomy, UserEntry};
use lifelens::{Census, Cycle, Fate, Identity, Limits, Velocity, World};
use serde::Serialize;

use super::user_library;
use crate::cli::options::{EngineArgs, SourceArgs};
use crate::cli::progress::ProgressReporter;
use crate::config;
use crate::text::description::{self, Description};
use crate::text::facts::{self, Fact, LABEL_WIDTH, Meaning};
use crate::text::{message, number, width};

/// The most species of object that the opening sentence names. The table lists them all.
const MAX_SPECIES_IN_SENTENCE: usize = 7;

/// The arguments of `lifelens identify`.
#[derive(clap::Args)]
pub struct IdentifyArgs {
    /// How far to look, however long that takes [default: 100,000, or less on a large world]
    #[arg(long, value_name = "N", value_parser = number::parse)]
    max_generations: Option<u128>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    /// Name objects from your own library too, and let PATTERN be a name from it
    #[arg(long)]
    library: bool,

    #[command(flatten)]
    source: SourceArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

/// Identifies the pattern and prints the answer.
pub fn run(mut args: IdentifyArgs) -> Result<()> {
    let config = config::load();
    let library = args.library.then(|| config.library_folders(args.source.rule_folders()));
    if let Some(folders) = &library {
        args.source.look_up_in(folders);
    }
    let world = args.source.load()?.reading.pattern.world;
    let memory = args.engine.settings(&config).memory;
    let mut identity = identify(&world, args.max_generations, memory)?;
    if let Some(folders) = &library {
        identity.name_from(user_library::index_and_warn(folders).library(), world.rule());
    }
    let identity = &identity;
    // Nothing is printed of the anatomy unless the world repeats as a whole.
    let anatomy = &match identity.fate {
        Fate::Repeats { .. } => Anatomy::measure(&identity.fate, memory, || true),
        _ => Anatomy::default(),
    };
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&IdentityJson::of(identity, anatomy))?)?;
    } else {
        print(Description { identity, first_generation: world.generation() }, anatomy, &mut out)?;
    }
    Ok(())
}

/// Identifies `world` with a progress bar, looking at most `generations` ahead and using at most
/// `memory` bytes.
pub fn identify(world: &World, generations: Option<u128>, memory: u64) -> Result<Identity> {
    let mut limits = Limits::default();
    limits.generations = generations.map(|count| count.try_into().unwrap_or(u32::MAX));
    limits.memory = memory;
    let mut progress =
        ProgressReporter::new(generations.unwrap_or(Limits::DEFAULT_GENERATIONS.into()));
    let identity = lifelens::identify_while(world, limits, |looked| {
        if let Some(progress) = &mut progress {
            progress.show(looked.into());
        }
        true
    });
    identity.map_err(|error| anyhow!(message::identification_failed(error)))
}

/// Prints the answer in words: a sentence, the facts, and the census if there are several objects.
fn print(description: Description, anatomy: &Anatomy, out: &mut impl Write) -> io::Result<()> {
    let title = description.title().map(|title| format!("{title}: ")).unwrap_or_default();
    writeln!(
        out,
        "{}",
        message::capitalised(&(title + &description.sentence(MAX_SPECIES_IN_SENTENCE)))
    )?;
    for Fact { label, value, meaning } in facts::of(description, Some(anatomy)) {
        match meaning {
            Meaning::Phrase(words) => writeln!(out, "  {label:<LABEL_WIDTH$}{value} {words}")?,
            Meaning::OfCode(_) => writeln!(out, "  {label:<LABEL_WIDTH$}{value}")?,
        }
    }
    let fate = &description.identity.fate;
    if matches!(fate, Fate::Unknown) {
        return writeln!(out, "--max-generations looks further.");
    }
    match fate.census() {
        Some(census) if description::has_several_objects(census) => print_census(census, out),
        _ => Ok(()),
    }
}

/// Prints a row for each species: its count, name, behaviour and apgcode.
fn print_census(census: &Census, out: &mut impl Write) -> io::Result<()> {
    let rows = Vec::from_iter(census.species.iter().map(|species| {
        let cycle = &species.cycle;
        let count = number::grouped(species.count() as u128);
        let name = description::name_in_sentence(cycle).unwrap_or("-".into());
        (
            count,
            name,
            description::kind_and_period(cycle.velocity),
            cycle.apgcode.as_deref().unwrap_or("-"),
        )
    }));
    let name_width = rows.iter().map(|(_, name, ..)| width::of(name)).max().unwrap_or(0);
    let kind_width = rows.iter().map(|(_, _, kind, _)| width::of(kind)).max().unwrap_or(0);
    writeln!(out)?;
    for (count, name, kind, code) in &rows {
        let name = width::padded(name, name_width);
        let kind = width::padded(kind, kind_width);
        writeln!(out, "{count:>7}  {name}  {kind}  {code}")?;
    }
    Ok(())
}

/// The output of `--json`. Scripts rely on these keys, and one that does not apply is `null`.
#[derive(Serialize)]
struct IdentityJson<'a> {
    kind: FateKind,
    since: Option<u32>,
    period: Option<u32>,
    dx: Option<i32>,
    dy: Option<i32>,
    speed: Option<String>,
    name: Option<&'a str>,
    apgcode: Option<&'a str>,
    live_min: Option<u64>,
    live_max: Option<u64>,
    heat: Option<f64>,
    volatility: Option<f64>,
    census: Option<Vec<SpeciesJson<'a>>>,
    looked: u32,
    rotor: Option<u64>,
    stator: Option<u64>,
    strict_volatility: Option<f64>,
    #[serde(rename = "mod")]
    modulus: Option<u32>,
    width: Option<u64>,
    height: Option<u64>,
    min_rule: Option<String>,
    max_rule: Option<String>,
    proved: Option<bool>,
    emits: Option<Vec<SpeciesJson<'a>>>,
}

/// The values of the JSON key `kind`.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum FateKind {
    StillLife,
    Oscillator,
    Spaceship,
    Dies,
    Settles,
    Grows,
    Unknown,
}

/// One entry of the JSON key `census`.
#[derive(Serialize)]
struct SpeciesJson<'a> {
    apgcode: Option<&'a str>,
    name: Option<&'a str>,
    count: usize,
}

impl<'a> IdentityJson<'a> {
    fn of(identity: &'a Identity, anatomy: &Anatomy) -> Self {
        let Identity { fate, looked, .. } = identity;
        let cycle = fate.cycle();
        let velocity = fate.velocity();
        Self {
            kind: FateKind::of(fate),
            since: fate.since(),
            period: match fate {
                Fate::Grows(growth) => Some(growth.period),
                _ => velocity.map(|velocity| velocity.period),
            },
            dx: velocity.map(|velocity| velocity.dx),
            dy: velocity.map(|velocity| velocity.dy),
            speed: velocity
                .filter(|velocity| velocity.is_moving())
                .map(|velocity| velocity.to_string()),
            name: cycle.and_then(Cycle::name).or(identity.name()).or_else(|| {
                let of_cycle = cycle.and_then(|cycle| cycle.user_entry.as_deref());
                of_cycle.or(identity.user_entry.as_deref()).map(UserEntry::name)
            }),
            apgcode: cycle.and_then(|cycle| cycle.apgcode.as_deref()),
            live_min: cycle.map(|cycle| cycle.live_min),
            live_max: cycle.map(|cycle| cycle.live_max),
            heat: cycle.map(|cycle| cycle.heat),
            volatility: cycle.and_then(|cycle| cycle.volatility),
            census: match fate {
                Fate::Dies { .. } => Some(Vec::new()),
                _ => fate.census().map(census_json),
            },
            looked: *looked,
            rotor: cycle.and_then(|cycle| cycle.rotor),
            stator: cycle.and_then(|cycle| cycle.stator),
            strict_volatility: anatomy.strict_volatility,
            modulus: anatomy.modulus,
            width: anatomy.size.map(|size| size.width),
            height: anatomy.size.map(|size| size.height),
            min_rule: anatomy.rules.map(|rules| rules.min.to_string()),
            max_rule: anatomy.rules.map(|rules| rules.max.to_string()),
            proved: if let Fate::Grows(growth) = fate { Some(growth.is_proved) } else { None },
            emits: match &identity.output {
                Some(output) if !velocity.is_some_and(Velocity::is_moving) => {
                    Some(census_json(output))
                }
                _ => None,
            },
        }
    }
}

impl FateKind {
    fn of(fate: &Fate) -> Self {
        match fate {
            Fate::Repeats { cycle, .. } if cycle.velocity.is_moving() => Self::Spaceship,
            Fate::Repeats { cycle, .. } if cycle.velocity.period == 1 => Self::StillLife,
            Fate::Repeats { .. } => Self::Oscillator,
            Fate::Dies { .. } => Self::Dies,
            Fate::Settles { .. } => Self::Settles,
            Fate::Grows(_) => Self::Grows,
            _ => Self::Unknown,
        }
    }
}

fn census_json(census: &Census) -> Vec<SpeciesJson<'_>> {
    Vec::from_iter(census.species.iter().map(|species| SpeciesJson {
        apgcode: species.cycle.apgcode.as_deref(),
        name: species.cycle.name().or(species.cycle.user_entry.as_deref().map(UserEntry::name)),
        count: species.count(),
    }))
}
