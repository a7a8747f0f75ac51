//! The `--to` option, and the choice of where and in what format a pattern is written.

use std::collections::HashSet;
use std::io::{self, Write};
use std::mem::{self, Discriminant};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use lifelens::{Format, Pattern, Warning, World, WriteError};

use super::value_parsers;
use crate::cli::file_argument;
use crate::files::storage;
use crate::render::image::ImageFormat;
use crate::text::message;

/// The `--to` option.
#[derive(clap::Args, Default)]
pub struct OutputFormatArgs {
    /// The format to write [default: by the file's extension, else as the input, else rle]
    #[arg(long, value_name = "FORMAT", value_parser = value_parsers::writable_format(), ignore_case = true)]
    to: Option<Format>,
}

/// A destination for patterns, with a format that can be written.
pub struct PatternOutput<'a> {
    destination: Destination<'a>,
    /// The format of whatever is written as text.
    format: Format,
    /// The kinds of warning that have been given, so that no generation repeats one.
    given_warnings: HashSet<Discriminant<Warning>>,
}

/// Where the last generation goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination<'a> {
    Stdout,
    PatternFile(&'a Path),
    Image(&'a Path, ImageFormat),
}

impl OutputFormatArgs {
    /// Chooses the destination and the format. `file` is a FILE argument, where `-` means standard
    /// output, and `input_format` is the format that the pattern was read in.
    pub fn output<'a>(
        &self,
        file: Option<&'a Path>,
        input_format: Format,
    ) -> Result<PatternOutput<'a>> {
        let file = file.filter(|path| !file_argument::is_standard_stream(path));
        let format = self.to.unwrap_or_else(|| storage::format_for(file, input_format));
        ensure!(format.is_writable(), WriteError::ReadOnly(format));
        let destination = file.map_or(Destination::Stdout, |path| match ImageFormat::of(path) {
            Ok(image_format) if self.to.is_none() => Destination::Image(path, image_format),
            _ => Destination::PatternFile(path),
        });
        Ok(PatternOutput { destination, format, given_warnings: HashSet::new() })
    }
}

impl<'a> PatternOutput<'a> {
    pub fn destination(&self) -> Destination<'a> {
        self.destination
    }

    /// Writes `pattern` to the destination, for a command that draws no images.
    pub fn write(&mut self, pattern: &Pattern) -> Result<()> {
        match self.destination {
            Destination::Stdout => self.print(pattern, &mut io::stdout().lock()),
            Destination::PatternFile(path) => self.save(path, pattern),
            Destination::Image(..) => {
                bail!("this command writes patterns; lifelens render draws them")
            }
        }
    }

    /// Writes `pattern` to a stream. Only the destination gets warnings, so a pattern that is
    /// printed on the way to a file gets none.
    pub fn print(&mut self, pattern: &Pattern, out: &mut dyn Write) -> Result<()> {
        if self.destination == Destination::Stdout {
            self.warn(&pattern.world);
        }
        Ok(self.format.write(pattern, out)?)
    }

    /// Writes `pattern` to a file, whole or not at all.
    pub fn save(&mut self, path: &Path, pattern: &Pattern) -> Result<()> {
        self.warn(&pattern.world);
        storage::save(path, pattern, self.format)
    }

    /// Warns on standard error of what the format cannot hold of `world`, or Golly cannot open.
    fn warn(&mut self, world: &World) {
        for warning in self.format.write_warnings(world) {
            if self.given_warnings.insert(mem::discriminant(&warning)) {
                message::warn(warning);
            }
        }
    }
}
