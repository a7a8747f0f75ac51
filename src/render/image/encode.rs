//! Encodes pixels as a PNG or a GIF.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::layout::{ImageLayout, PALETTE};

/// The kinds of image file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Png,
    Gif,
}

impl ImageFormat {
    /// The format that the extension of `path` names, in either case.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            _ => bail!("{}: the name of an image must end in .png or .gif", path.display()),
        }
    }
}

/// Writes the `pixels` that `layout` drew as a PNG.
pub fn write_png(layout: &ImageLayout, pixels: &[u8], out: impl Write) -> Result<()> {
    let (width, height) = layout.size();
    let mut encoder = png::Encoder::new(out, width.try_into()?, height.try_into()?);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&PALETTE[..]);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// Writes a GIF that loops for ever, one frame at a time.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    size: (u16, u16),
}

impl<W: Write> GifWriter<W> {
    /// Writes the header of a GIF whose frames have the size of `layout`.
    pub fn new(layout: &ImageLayout, out: W) -> Result<Self> {
        let (width, height) = layout.size();
        let size = (width.try_into()?, height.try_into()?);
        let mut encoder = gif::Encoder::new(out, size.0, size.1, &PALETTE)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, size })
    }

    /// Writes a frame that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: Vec<u8>, delay: u16) -> Result<()> {
        let (width, height) = self.size;
        let frame =
            gif::Frame { width, height, delay, buffer: pixels.into(), ..Default::default() };
        Ok(self.encoder.write_frame(&frame)?)
    }

    /// Ends the GIF and flushes the output.
    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }
}
