//! `lifelens search`: run random soups and count the objects that they leave.

mod json;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use lifelens::internal::{SoupCensus, SoupKind, SoupSearch, SoupSeed, Symmetry};
use lifelens::{Format, Notes, Pattern, Rule};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cli::file_argument;
use crate::cli::options::{EngineArgs, OutputFormatArgs, random_seed};
use crate::cli::progress::ProgressReporter;
use crate::config;
use crate::files::storage;
use crate::text::{message, number, searches, width};
use json::CensusJson;

const MAX_CENSUS_MEBIBYTES: u64 = 256;

/// How often a long search brings its output file up to date.
const SAVE_INTERVAL: Duration = Duration::from_secs(60);

/// The arguments of `lifelens search`.
#[derive(clap::Args)]
pub struct SearchArgs {
    /// A rule with two states
    #[arg(long, default_value = "B3/S23")]
    rule: Rule,

    /// One of Catagolue's symmetries, such as C4_1 or D8_4
    #[arg(long, value_name = "NAME", default_value = "C1")]
    symmetry: Symmetry,

    /// The start of each soup's seed; the soup's number follows it [default: random]
    #[arg(long, value_name = "PREFIX", value_parser = parse_prefix)]
    seed: Option<String>,

    /// The number of the first soup
    #[arg(long, value_name = "K", default_value = "0", value_parser = parse_count)]
    first: u64,

    /// How many soups to run [default: until Ctrl-C]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    soups: Option<u64>,

    /// The most threads to use [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,

    /// Write the census to this file as JSON, in place of printing it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print the census as a line of JSON
    #[arg(long)]
    json: bool,

    /// Add up the JSON of earlier searches; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["rule", "symmetry", "seed", "first", "soups", "threads", "show"])]
    merge: Vec<PathBuf>,

    /// Print the soup with this seed as RLE
    #[arg(long, value_name = "SEED", value_parser = parse_prefix)]
    #[arg(conflicts_with_all = ["seed", "first", "soups", "threads", "json"])]
    show: Option<String>,
}

/// Shows a soup, merges censuses, or searches.
pub fn run(args: &SearchArgs) -> Result<()> {
    let kind = SoupKind::new(args.rule, args.symmetry)?;
    if let Some(seed) = &args.show {
        let mut output = OutputFormatArgs::default().output(args.output.as_deref(), Format::Rle)?;
        return output.write(&Pattern::new(kind.soup(seed), Notes::default()));
    }
    let file = args.output.as_deref().filter(|path| !file_argument::is_standard_stream(path));
    let census =
        if args.merge.is_empty() { search(kind, args, file)? } else { merge(&args.merge)? };
    let saved = file.map(|path| save(&census, path));
    // A census that could not be saved is printed, so that the work is not lost.
    if args.json || (args.output.is_some() && !matches!(saved, Some(Ok(())))) {
        write_json(&census, &mut io::stdout().lock())?;
    } else if saved.is_none() {
        print(&census, &mut io::stdout().lock())?;
    }
    saved.unwrap_or(Ok(()))
}

/// Searches until the soups run out, or a signal asks it to stop.
fn search(kind: SoupKind, args: &SearchArgs, file: Option<&Path>) -> Result<SoupCensus> {
    let folder = file.and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
    if let Some(folder) = folder {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    }
    let wanted = args.soups.unwrap_or(u64::MAX - args.first);
    ensure!(args.first.checked_add(wanted).is_some(), "a soup's number must be below 2^64 − 1");
    let prefix = match &args.seed {
        Some(prefix) => prefix.as_str().into(),
        None => SoupSeed::with_random_prefix(random_seed()).prefix,
    };
    let is_stopped = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, is_stopped.clone())?;
    }
    if args.soups.is_none() {
        message::print_stderr(format_args!("searching the soups of {prefix}; Ctrl-C stops"));
    }

    let empty = SoupCensus::starting_at(kind, SoupSeed { prefix, number: args.first });
    let threads = EngineArgs::with_threads(args.threads).settings(&config::load()).threads;
    let mut search = SoupSearch::new(empty, threads);
    let mut progress = match args.soups {
        Some(soups) => ProgressReporter::new(soups.into()),
        None => ProgressReporter::without_end(),
    };
    let should_continue = || !is_stopped.load(Ordering::Relaxed);
    let mut has_warned = false;
    let mut last_save = Instant::now();
    while search.census().soups() < wanted && should_continue() {
        search.step(wanted - search.census().soups(), &should_continue);
        let census = search.census();
        if census.explodes() && !has_warned {
            progress.iter_mut().for_each(ProgressReporter::hide);
            message::warn(searches::EXPLODES);
            has_warned = true;
        }
        if let Some(progress) = &mut progress {
            progress.show_with(census.soups().into(), || searches::summary(census));
        }
        if let Some(path) = file.filter(|path| path.is_file() || !path.exists())
            && last_save.elapsed() >= SAVE_INTERVAL
        {
            // The save at the end reports any trouble.
            let _ = save(census, path);
            last_save = Instant::now();
        }
    }
    Ok(search.census().clone())
}

/// Adds up the censuses in these files. A file may hold several, one after another.
fn merge(paths: &[PathBuf]) -> Result<SoupCensus> {
    let mut sum: Option<SoupCensus> = None;
    for path in paths {
        let mut add = || -> Result<()> {
            let text = file_argument::read_text(path, MAX_CENSUS_MEBIBYTES)?;
            ensure!(!text.trim().is_empty(), "it is empty");
            for json in serde_json::Deserializer::from_str(&text).into_iter::<CensusJson>() {
                let census = json.context("it is not the JSON of a search")?.into_census()?;
                sum = Some(match sum.take() {
                    Some(sum) => sum.merged(census)?,
                    None => census,
                });
            }
            Ok(())
        };
        add().with_context(|| file_argument::input_name(path))?;
    }
    sum.context("there is nothing to merge")
}

fn save(census: &SoupCensus, path: &Path) -> Result<()> {
    storage::write_atomically(path, |file| write_json(census, file))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn write_json(census: &SoupCensus, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(&CensusJson::of(census))?)?)
}

/// Prints a heading, a row for each species, and the first soups that did not settle.
fn print(census: &SoupCensus, out: &mut impl Write) -> io::Result<()> {
    const MAX_UNSETTLED_SHOWN: usize = 5;
    let kind = census.kind();
    writeln!(out, "{} {}: {}", kind.rule(), kind.symmetry_name(), searches::summary(census))?;
    let mut rows = vec![["COUNT", "OBJECT", "FIRST SOUP", "APGCODE"].map(String::from)];
    rows.extend(census.species().into_iter().map(|species| {
        let kind = || message::capitalised(&searches::kind_of_apgcode(&species.apgcode));
        let name = searches::title(species).map_or_else(kind, String::from);
        [
            number::grouped(species.count.into()),
            name,
            species.soup.to_string(),
            species.apgcode.clone(),
        ]
    }));
    let [count_width, name_width, soup_width] =
        [0, 1, 2].map(|column| rows.iter().map(|row| width::of(&row[column])).max().unwrap_or(0));
    if rows.len() > 1 {
        writeln!(out)?;
        for [count, name, soup, apgcode] in &rows {
            let name = width::padded(name, name_width);
            writeln!(out, "  {count:>count_width$}  {name}  {soup:soup_width$}  {apgcode}")?;
        }
    }
    let unsettled = census.unsettled();
    if !unsettled.is_empty() {
        let seeds =
            Vec::from_iter(unsettled.iter().take(MAX_UNSETTLED_SHOWN).map(SoupSeed::to_string));
        let more = if unsettled.len() > seeds.len() { " and more, which --json lists" } else { "" };
        writeln!(out, "\nUnsettled: {}{more}", seeds.join(", "))?;
    }
    Ok(())
}

/// Checks a seed or its prefix. It is printed later, so it may hold no control character.
fn parse_prefix(text: &str) -> Result<String> {
    const MAX_LENGTH: usize = 200;
    let is_plain = text.len() <= MAX_LENGTH && text.chars().all(|letter| letter.is_ascii_graphic());
    ensure!(
        is_plain,
        "a seed is at most {MAX_LENGTH} ASCII letters, digits and marks, without spaces"
    );
    Ok(text.into())
}

fn parse_count(text: &str) -> Result<u64> {
    number::parse(text)?.try_into().ok().context("it must be below 2^64")
}
