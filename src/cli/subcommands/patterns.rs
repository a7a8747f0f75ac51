//! `lifelens patterns`: list or search the library.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use lifelens::library::{self, LibraryEntry};
use lifelens::{Rect, Rule};
use serde::Serialize;

use crate::text::{fuzzy, width};

/// The arguments of `lifelens patterns`.
#[derive(clap::Args)]
pub struct PatternsArgs {
    /// Part of a name, or a kind, period, rule or finder: glider, guns, period 3
    query: Vec<String>,

    /// Print each pattern's facts as one line of JSON
    #[arg(long)]
    json: bool,
}

/// Prints the patterns that match the query. A query that matches nothing is an error.
pub fn run(args: &PatternsArgs) -> Result<()> {
    let query = args.query.join(" ");
    let entries = fuzzy::patterns(&query);
    if entries.is_empty() {
        return Err(no_match_error(&query));
    }
    let lines = if args.json { json_lines(&entries)? } else { table_lines(&entries) };
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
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
fn table_lines(entries: &[&LibraryEntry]) -> Vec<String> {
    let mut rows = vec![HEADINGS.map(String::from)];
    rows.extend(entries.iter().map(|entry| table_row(entry)));
    let widest = |column: usize| rows.iter().map(|row| width::of(&row[column])).max().unwrap_or(0);
    let [name_width, kind_width, behaviour_width, cells_width] = [0, 1, 2, 3].map(widest);
    let line = |[name, kind, behaviour, cells, about]: &[String; 5]| {
        let name = width::padded(name, name_width);
        let kind = width::padded(kind, kind_width);
        let behaviour = width::padded(behaviour, behaviour_width);
        format!("{name}  {kind}  {behaviour}  {cells:>cells_width$}  {about}")
    };
    rows.iter().map(line).collect()
}

/// The text of an entry under each of the [`HEADINGS`].
fn table_row(entry: &LibraryEntry) -> [String; 5] {
    let world = &entry.pattern().world;
    let rule =
        if world.rule() == Rule::default() { None } else { Some(format!("{}:", world.rule())) };
    let credit = entry.credit().map(|credit| format!("({credit})"));
    [
        entry.name().to_owned(),
        entry.kind().to_string(),
        entry.behaviour().to_string(),
        world.live().to_string(),
        [rule.as_deref(), Some(entry.summary()), credit.as_deref()].iter().flatten().join(" "),
    ]
}

/// One line of JSON for each entry.
fn json_lines(entries: &[&LibraryEntry]) -> serde_json::Result<Vec<String>> {
    entries.iter().map(|entry| serde_json::to_string(&LibraryEntryJson::of(entry))).collect()
}

/// One line of the output of `--json`. Scripts rely on these keys.
#[derive(Serialize)]
struct LibraryEntryJson<'a> {
    name: &'a str,
    title: &'a str,
    kind: String,
    period: Option<u32>,
    dx: Option<i32>,
    dy: Option<i32>,
    lifespan: Option<u32>,
    rule: String,
    live: u128,
    width: u64,
    height: u64,
    finder: Option<&'a str>,
    year: Option<u16>,
    summary: &'a str,
}

impl<'a> LibraryEntryJson<'a> {
    fn of(entry: &'a LibraryEntry) -> Self {
        let behaviour = entry.behaviour();
        let world = &entry.pattern().world;
        Self {
            name: entry.name(),
            title: entry.title(),
            kind: entry.kind().to_string(),
            period: behaviour.period(),
            dx: behaviour.velocity().map(|velocity| velocity.dx),
            dy: behaviour.velocity().map(|velocity| velocity.dy),
            lifespan: behaviour.lifespan(),
            rule: world.rule().to_string(),
            live: world.live(),
            width: world.bounds().map_or(0, Rect::width),
            height: world.bounds().map_or(0, Rect::height),
            finder: entry.finder(),
            year: entry.year(),
            summary: entry.summary(),
        }
    }
}
