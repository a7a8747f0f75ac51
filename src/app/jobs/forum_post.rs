//! The job that writes a pattern as a post for a forum, such as ConwayLife's.

use lifelens::World;

use super::export;

/// Writes a heading, `world` as RLE in a BBCode block, and an apgcode.
#[derive(Debug)]
pub struct ForumPostJob {
    /// The lines above the pattern.
    pub heading: Vec<String>,
    pub world: World,
    /// Whether the RLE starts with the line that gives its position and generation.
    pub keeps_position: bool,
    pub apgcode: Option<String>,
}

impl ForumPostJob {
    /// Returns `None` if the text would be too long for the clipboard.
    pub fn run(self) -> Option<String> {
        let (position_line, rle) = export::position_line_and_rle(self.world)?;
        let mut lines = self.heading;
        lines.push("[code]".into());
        if self.keeps_position {
            lines.push(position_line);
        }
        lines.push(rle.trim_end().into());
        lines.push("[/code]".into());
        lines.extend(self.apgcode.map(|code| format!("apgcode: {code}")));
        Some(lines.join("\n") + "\n")
    }
}
