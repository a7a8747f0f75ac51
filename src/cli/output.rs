//! Where a pattern is written, and in what format.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use lifelens::{Format, Pattern, World, WriteError};

use super::values;
use crate::files::storage;
use crate::text::message;

#[derive(clap::Args)]
pub struct To {
    /// The format to write [default: by the file's extension, else as the input, else rle]
    #[arg(long, value_name = "FORMAT", value_parser = values::writable(), ignore_case = true)]
    to: Option<Format>,
}

pub struct Output<'a> {
    /// `None` for standard output.
    pub file: Option<&'a Path>,
    format: Format,
}

impl To {
    /// The output for a FILE argument, which may be `-`, of a pattern that was `read` in a format.
    pub fn output<'a>(&self, file: Option<&'a Path>, read: Format) -> Result<Output<'a>> {
        let file = file.filter(|&path| path != Path::new("-"));
        let format = self.to.unwrap_or_else(|| storage::format_for(file, read));
        ensure!(format.is_writable(), WriteError::ReadOnly(format));
        Ok(Output { file, format })
    }
}

impl Output<'_> {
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
