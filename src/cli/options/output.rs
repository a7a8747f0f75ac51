//! The `--to` option, and the choice of where and in what format a pattern is written.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use lifelens::{Format, Pattern, World, WriteError};

use super::value_parsers;
use crate::files::storage;
use crate::text::message;

/// The `--to` option.
#[derive(clap::Args)]
pub struct OutputFormatArgs {
    /// The format to write [default: by the file's extension, else as the input, else rle]
    #[arg(long, value_name = "FORMAT", value_parser = value_parsers::writable_format(), ignore_case = true)]
    to: Option<Format>,
}

/// A destination for patterns, with a format that can be written.
pub struct PatternOutput<'a> {
    /// The file to write, or `None` for standard output.
    pub file: Option<&'a Path>,
    format: Format,
}

impl OutputFormatArgs {
    /// Chooses the destination and the format. `file` is a FILE argument, where `-` means standard
    /// output, and `input_format` is the format that the pattern was read in.
    pub fn output<'a>(
        &self,
        file: Option<&'a Path>,
        input_format: Format,
    ) -> Result<PatternOutput<'a>> {
        let file = file.filter(|&path| path != Path::new("-"));
        let format = self.to.unwrap_or_else(|| storage::format_for(file, input_format));
        ensure!(format.is_writable(), WriteError::ReadOnly(format));
        Ok(PatternOutput { file, format })
    }
}

impl PatternOutput<'_> {
    /// Warns on standard error of each thing in `world` that the format cannot hold.
    pub fn warn_of_losses(&self, world: &World) {
        for loss in self.format.losses(world) {
            message::warn(loss);
        }
    }

    /// Writes `pattern` to a stream.
    pub fn print(&self, pattern: &Pattern, out: &mut dyn Write) -> Result<()> {
        Ok(self.format.write(pattern, out)?)
    }

    /// Writes `pattern` to a file, whole or not at all.
    pub fn save(&self, path: &Path, pattern: &Pattern) -> Result<()> {
        storage::save(path, pattern, self.format)
    }
}
