//! Where a pattern is written, and in what format.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use lifelens::{Format, Pattern, World, WriteError};

use super::value_parsers;
use crate::files::storage;
use crate::text::message;

#[derive(clap::Args)]
pub struct OutputFormatArgs {
    /// The format to write [default: by the file's extension, else as the input, else rle]
    #[arg(long, value_name = "FORMAT", value_parser = value_parsers::writable_format(), ignore_case = true)]
    to: Option<Format>,
}

pub struct PatternOutput<'a> {
    /// `None` for standard output.
    pub file: Option<&'a Path>,
    format: Format,
}

impl OutputFormatArgs {
    /// The output for a FILE argument, which may be `-`, of a pattern that was `read` in a format.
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
    pub fn warn_of_losses(&self, world: &World) {
        self.format.losses(world).iter().for_each(message::warn);
    }

    pub fn print(&self, pattern: &Pattern, out: &mut dyn Write) -> Result<()> {
        Ok(self.format.write(pattern, out)?)
    }

    pub fn save(&self, path: &Path, pattern: &Pattern) -> Result<()> {
        storage::save(path, pattern, self.format)
    }
}
