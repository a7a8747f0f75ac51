//! The PATTERN argument and the "World" options, which together give a command its first world.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap_complete::engine::{
    ArgValueCompleter, CompletionCandidate, PathCompleter, ValueCompleter,
};
use itertools::Itertools;
use lifelens::internal::{Density, Edges, ReadOptions, RuleSpec, RuleSpecError, Soup, split_words};
use lifelens::{
    Format, Grid, LimitError, Pattern, Point, Rect, Rule, Size, Warning, World, library,
};

use super::{RuleFolderArgs, value_parsers};
use crate::cli::file_argument;
use crate::files::library::LibraryFolders;
use crate::files::rules::RuleFolders;
use crate::files::storage::{self, OpenedPattern, PatternOrigin};
use crate::text::message;

/// What a user is told before the program waits for a pattern from the keyboard.
const TYPING_HINT: &str = "type a pattern, such as rows, columns and 0s and 1s, then Enter and Ctrl-D; \
    xdot's = and RLE's ! end it too";

/// The PATTERN argument, and the options under the heading "World".
#[derive(Clone, clap::Args)]
pub struct SourceArgs {
    /// A file, - for standard input, a library name such as glider, or an apgcode
    #[arg(add = ArgValueCompleter::new(complete_pattern))]
    pattern: Option<PathBuf>,

    /// The rule, such as B36/S23, HighLife, 345/2/4 or the name of a rule file; a suffix such as :T40,30 also sets the edges
    #[arg(long, help_heading = "World")]
    rule: Option<String>,

    /// The height of a finite world; a pattern is centred in it
    #[arg(long, value_name = "R", requires = "cols", help_heading = "World")]
    rows: Option<u64>,

    /// The width of a finite world
    #[arg(long, value_name = "C", requires = "rows", help_heading = "World")]
    cols: Option<u64>,

    /// What lies beyond the edge [default with a size: walls]
    #[arg(long, value_parser = value_parsers::edges(), ignore_case = true, help_heading = "World")]
    edges: Option<Edges>,

    /// Live cells as "row,column row,column ...", from 0 at the top left
    #[arg(long, allow_hyphen_values = true, help_heading = "World")]
    cells: Option<String>,

    /// Fill the rows and columns at random, such as 0.35 or 35%
    #[arg(long, value_name = "DENSITY", help_heading = "World")]
    random: Option<Density>,

    /// Make the same random cells every time
    #[arg(long, value_name = "N", requires = "random", help_heading = "World")]
    seed: Option<u64>,

    /// The input's format, where its content leaves doubt
    #[arg(long, value_name = "FORMAT", value_parser = value_parsers::readable_format(), ignore_case = true, help_heading = "World")]
    from: Option<Format>,

    #[command(flatten)]
    rules: RuleFolderArgs,
}

impl SourceArgs {
    /// The arguments that name a pattern or describe a world, which are all but `--rules`.
    pub const WORLD_ARGUMENTS: [&str; 9] =
        ["pattern", "rule", "rows", "cols", "edges", "cells", "random", "seed", "from"];

    /// Every folder in which rule files are looked for, apart from a pattern's own.
    pub fn rule_folders(&self) -> RuleFolders {
        self.rules.folders()
    }

    /// Whether the arguments neither name a pattern nor describe a world, so that the command must
    /// find a pattern elsewhere.
    pub fn lacks_pattern(&self) -> bool {
        self.pattern.is_none() && !self.describes_new_world()
    }

    pub fn pattern(&self) -> Option<&Path> {
        self.pattern.as_deref()
    }

    /// Returns these "World" options, with `pattern` in place of the PATTERN argument.
    pub fn with_pattern(&self, pattern: PathBuf) -> Self {
        Self { pattern: Some(pattern), ..self.clone() }
    }

    /// Whether the pattern is `-`, which means standard input.
    pub fn names_stdin(&self) -> bool {
        self.pattern().is_some_and(file_argument::is_standard_stream)
    }

    /// Whether the options make a world from nothing, with no pattern to read.
    pub fn describes_new_world(&self) -> bool {
        self.pattern.is_none()
            && (self.rows.is_some() || self.cells.is_some() || self.random.is_some())
    }

    /// Uses the config's `rule` and `edges` where the arguments do not decide them.
    ///
    /// A suffix on `--rule` decides the edges, and a size rules out an endless world. Walls need no
    /// default, because a size already implies them.
    pub fn apply_defaults(&mut self, rule: Option<Rule>, edges: Edges) {
        let has_suffix = self.rule.as_ref().is_some_and(|rule| rule.contains(':'));
        let applies = match edges {
            Edges::Walls => false,
            Edges::Wrap => !has_suffix,
            Edges::Endless => !has_suffix && self.rows.is_none(),
        };
        if self.edges.is_none() && applies {
            self.edges = Some(edges);
        }
        if self.rule.is_none() {
            self.rule = rule.map(|rule| rule.to_string());
        }
    }

    /// Lets the pattern be a name from the user's library, if the name means nothing else.
    pub fn look_up_in(&mut self, folders: &LibraryFolders) {
        if !self.names_stdin()
            && let Some(file) = self.pattern.as_deref().and_then(|name| folders.file_named(name))
        {
            self.pattern = Some(file);
        }
    }

    /// Reads the pattern that the arguments name, or else the one on standard input. The options
    /// are not yet applied, so a new world is still empty.
    pub fn read(&self) -> Result<OpenedPattern> {
        let rule = match self.rule_spec(Rule::default()) {
            // The rule's file may be inside the pattern.
            Err(RuleSpecError::Rule(error)) if error.is_missing_file() => None,
            spec => spec?.map(|spec| spec.rule),
        };
        let options = ReadOptions { format: self.from, rule, rule_finder: None };
        match &self.pattern {
            Some(name) if !file_argument::is_standard_stream(name) => {
                storage::open(name, options, &self.rule_folders())
            }
            None if self.describes_new_world() => {
                Ok(OpenedPattern::without_file(Pattern::default(), PatternOrigin::New))
            }
            _ => {
                if io::stdin().is_terminal() {
                    message::print_stderr(TYPING_HINT);
                }
                storage::read_stdin(options, &self.rule_folders())
            }
        }
    }

    /// Reads the pattern, applies the options, and prints any warnings to standard error.
    pub fn load(&self) -> Result<OpenedPattern> {
        self.apply_options_and_warn(self.read()?)
    }

    /// Applies the options to `opened`, and prints its warnings to standard error.
    pub fn apply_options_and_warn(&self, opened: OpenedPattern) -> Result<OpenedPattern> {
        let opened = self.apply_options(opened, None)?;
        for warning in &opened.reading.warnings {
            message::warn(format_args!("{}: {warning}", opened.origin));
        }
        Ok(opened)
    }

    /// Applies the options to `opened`. An option that needs a size, and finds none in the
    /// arguments or the pattern, uses `screen_size`.
    pub fn apply_options(
        &self,
        mut opened: OpenedPattern,
        screen_size: Option<Size>,
    ) -> Result<OpenedPattern> {
        let world = &mut opened.reading.pattern.world;
        let spec = self.rule_spec(world.rule())?;
        if let Some(spec) = spec {
            world.set_rule(spec.rule);
        }
        let own_size = world.grid().size();
        let asked_grid = self.grid(world, spec.and_then(|spec| spec.grid), screen_size)?;
        let grid = asked_grid.suited_to(world.rule())?;
        if grid != asked_grid {
            opened.reading.warnings.push(Warning::GridEnlarged(grid));
        }
        if grid != world.grid() {
            let regridded = world.on_grid(grid);
            opened.reading.warnings.extend(Warning::dropped(regridded.dropped));
            *world = regridded.world;
        }
        let size = self.size()?.or(grid.size()).or(own_size);
        if let Some(density) = self.random {
            let area =
                size.or(screen_size).context("--random needs a size: add --rows and --cols")?;
            let seed = self.seed.unwrap_or_else(random_seed);
            world.fill(area.rect(), Soup { density, seed })?;
        }
        if let Some(cells) = &self.cells {
            add_cells(world, cells, size).context("--cells")?;
        }
        Ok(opened)
    }

    /// The parsed value of `--rule`, if it was given. It may name the `own_rule` of the pattern.
    pub fn rule_spec(&self, own_rule: Rule) -> Result<Option<RuleSpec>, RuleSpecError> {
        let Some(text) = &self.rule else { return Ok(None) };
        let folders = self.rule_folders().with_rule(own_rule);
        let file = self.pattern.as_deref().filter(|path| path.is_file());
        file.map(|file| folders.beside(file)).unwrap_or(folders).parse(text).map(Some)
    }

    /// The size that `--rows` and `--cols` give, if any.
    fn size(&self) -> Result<Option<Size>> {
        Ok(self.rows.zip(self.cols).map(|(rows, cols)| Size::new(rows, cols)).transpose()?)
    }

    /// The grid that the options ask for. `rule_grid` is the grid in the suffix of `--rule`, which
    /// takes the place of the world's own.
    fn grid(
        &self,
        world: &World,
        rule_grid: Option<Grid>,
        screen_size: Option<Size>,
    ) -> Result<Grid> {
        let base = rule_grid.unwrap_or(world.grid());
        let size = self.size()?;
        Ok(match (self.edges, size.or(base.size()), screen_size) {
            (None, _, _) => match (size, rule_grid) {
                (Some(size), None) => Grid::Walls(size),
                (Some(size), Some(grid)) if grid.size().is_some() => grid.resized(size)?,
                _ => base,
            },
            (Some(Edges::Endless), ..) => Grid::Endless,
            (Some(edges), Some(size), _) => edges.with_size(size),
            (Some(edges), None, Some(screen_size)) => {
                edges.with_size(screen_size.enlarged_for(world.occupied_bounds())?)
            }
            (Some(edges), None, None) => {
                bail!("--edges {edges} needs a size: add --rows and --cols")
            }
        })
    }
}

/// The files and the built-in patterns whose names start with `typed`, for a shell to offer.
///
/// An empty word gets only the files, which hundreds of patterns would bury.
pub fn complete_pattern(typed: &OsStr) -> Vec<CompletionCandidate> {
    let mut candidates = PathCompleter::file().complete(typed);
    if let Some(prefix) = typed.to_str().filter(|prefix| !prefix.is_empty()) {
        let names = library::names().filter(|name| name.starts_with(prefix));
        candidates.extend(names.map(CompletionCandidate::new));
    }
    candidates
}

/// Brings to life the cells that `--cells` lists. With a size, rows and columns count from the top
/// left corner. Without one they count from the origin, and may be negative.
fn add_cells(world: &mut World, cells: &str, size: Option<Size>) -> Result<()> {
    let number = |word: &str| {
        word.parse().ok().with_context(|| format!("{word:?} is not a row or a column"))
    };
    let numbers: Vec<i64> = split_words(cells).map(number).try_collect()?;
    ensure!(numbers.len().is_multiple_of(2), "the last cell has a row but no column");
    for (row, col) in numbers.into_iter().tuples() {
        let cell = size.map_or(Ok(Point::new(col, row)), |size| size.cell(row, col))?;
        ensure!(Rect::PLANE.contains(cell), LimitError::Coordinate);
        let grid = world.grid();
        ensure!(grid.limits().contains(cell), "{row},{col} is outside the world, a {grid}");
        world.set(cell, true);
    }
    Ok(())
}

/// A seed that differs from call to call and from process to process.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
