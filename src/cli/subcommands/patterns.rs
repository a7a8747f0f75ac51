//! `lifelens patterns`: list or search the built-in patterns and the user's own.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use lifelens::internal::AnyEntry;
use lifelens::library::{self, Behaviour};
use lifelens::{Rect, Rule};
use serde::Serialize;

use super::user_library;
use crate::cli::options::RuleFolderArgs;
use crate::config;
use crate::files::library::LibraryFolders;
use crate::text::{message, pattern_search, width};

/// The arguments of `lifelens patterns`.
#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.help_heading(None)))]
pub struct PatternsArgs {
    /// Part of a name, or a kind, period, rule or finder: glider, guns, period 3
    query: Vec<String>,

    /// Print each pattern's facts as one line of JSON
    #[arg(long)]
    json: bool,

    /// List the files of your own library that cannot be read, and say why
    #[arg(long, conflicts_with_all = ["query", "json"])]
    skipped: bool,

    #[command(flatten)]
    rules: RuleFolderArgs,
}

/// Prints the patterns that match the query. A query that matches nothing is an error.
pub fn run(args: &PatternsArgs) -> Result<()> {
    let folders = config::load().library_folders(args.rules.folders());
    if args.skipped {
        return print_skipped(&folders);
    }
    let query = args.query.join(" ");
    let entries =
        pattern_search::matching(&query, user_library::index_and_warn(&folders).library());
    if entries.is_empty() {
        return Err(no_match_error(&query));
    }
    let lines = if args.json { json_lines(&entries)? } else { table_lines(&entries) };
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

/// Prints a line for each folder and each file that the user's library leaves out.
fn print_skipped(folders: &LibraryFolders) -> Result<()> {
    let index = user_library::index(folders);
    let mut out = io::stdout().lock();
    for line in index.folder_refusals().iter().map(String::as_str).chain(index.skipped()) {
        writeln!(out, "{}", message::printable(line))?;
    }
    Ok(())
}

/// The error for a query that matches nothing, with the nearest names if there are any.
fn no_match_error(query: &str) -> anyhow::Error {
    let remedy = match library::nearest(query).as_slice() {
        [] => "`lifelens patterns` lists them all".to_owned(),
        names => format!("did you mean {}?", names.join(" or ")),
    };
    anyhow!("{query}: no library pattern matches; {remedy}")
}

const HEADINGS: [&str; 5] = ["NAME", "KIND", "BEHAVIOUR", "CELLS", "ABOUT"];

/// The lines of a table with aligned columns: the headings, then one line for each entry.
fn table_lines(entries: &[AnyEntry]) -> Vec<String> {
    let mut rows = vec![HEADINGS.map(String::from)];
    rows.extend(entries.iter().map(table_row));
    let widest = |column: usize| rows.iter().map(|row| width::of(&row[column])).max().unwrap_or(0);
    let [name_width, kind_width, behaviour_width, cells_width] = [0, 1, 2, 3].map(widest);
    let line = |[name, kind, behaviour, cells, about]: &[String; 5]| {
        let name = width::padded(name, name_width);
        let kind = width::padded(kind, kind_width);
        let behaviour = width::padded(behaviour, behaviour_width);
        format!("{name}  {kind}  {behaviour}  {cells:>cells_width$}  {about}").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// The text of an entry under each of the [`HEADINGS`].
fn table_row(entry: &AnyEntry) -> [String; 5] {
    let rule = (entry.rule() != Rule::default()).then(|| format!("{}:", entry.rule()));
    let summary = Some(entry.summary()).filter(|summary| !summary.is_empty());
    let credit = entry.credit().map(|credit| format!("({credit})"));
    [
        entry.name().to_owned(),
        entry.kind().map_or("-".into(), |kind| kind.to_string()),
        entry.behaviour().map_or("-".into(), |behaviour| behaviour.to_string()),
        PatternSize::of(entry).live.to_string(),
        [rule.as_deref(), summary, credit.as_deref()].iter().flatten().join(" "),
    ]
}

/// One line of JSON for each entry.
fn json_lines(entries: &[AnyEntry]) -> serde_json::Result<Vec<String>> {
    entries.iter().map(|entry| serde_json::to_string(&LibraryEntryJson::of(entry))).collect()
}

/// One line of the output of `--json`. Scripts rely on these keys.
#[derive(Serialize)]
struct LibraryEntryJson<'a> {
    name: &'a str,
    title: &'a str,
    kind: Option<String>,
    period: Option<u32>,
    dx: Option<i32>,
    dy: Option<i32>,
    lifespan: Option<u32>,
    rule: String,
    #[serde(flatten)]
    size: PatternSize,
    finder: Option<&'a str>,
    year: Option<u16>,
    summary: &'a str,
    /// The file of one of the user's patterns. A built-in pattern does not have this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

/// The population of a pattern, and the size of its bounding box.
#[derive(Serialize)]
struct PatternSize {
    live: u128,
    width: u64,
    height: u64,
}

impl PatternSize {
    fn of(entry: &AnyEntry) -> Self {
        match entry {
            AnyEntry::BuiltIn(entry) => {
                let world = &entry.pattern().world;
                let bounds = world.bounds();
                Self {
                    live: world.live(),
                    width: bounds.map_or(0, Rect::width),
                    height: bounds.map_or(0, Rect::height),
                }
            }
            AnyEntry::User(entry) => {
                let cells = entry.cells();
                Self { live: cells.live, width: cells.width, height: cells.height }
            }
        }
    }
}

impl<'a> LibraryEntryJson<'a> {
    fn of(entry: &'a AnyEntry) -> Self {
        let velocity = entry.behaviour().and_then(Behaviour::velocity);
        let (finder, year, file) = match entry {
            AnyEntry::BuiltIn(entry) => (entry.finder(), entry.year(), None),
            AnyEntry::User(entry) => (entry.author(), None, Some(entry.path())),
        };
        Self {
            name: entry.name(),
            title: entry.title(),
            kind: entry.kind().map(|kind| kind.to_string()),
            period: entry.period(),
            dx: velocity.map(|velocity| velocity.dx),
            dy: velocity.map(|velocity| velocity.dy),
            lifespan: entry.behaviour().and_then(Behaviour::lifespan),
            rule: entry.rule().to_string(),
            size: PatternSize::of(entry),
            finder,
            year,
            summary: entry.summary(),
            file: file.map(|path| message::printable(path.display())),
        }
    }
}
