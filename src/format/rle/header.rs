//! All that comes before the cells: the `#` lines and `x = 3, y = 3, rule = B3/S23`.

use std::str::FromStr;

use crate::format::error::Fault;
use crate::format::{Notes, text};
use crate::grid::{LimitError, Point, Rect, RuleSpec};

#[derive(Default)]
pub(super) struct Header {
    pub notes: Notes,
    pub spec: RuleSpec,
    pub generation: u128,
    position: Option<Point>,
    width: u128,
    height: u128,
}

pub(in crate::format) fn is_header(line: &str) -> bool {
    field(line).is_some_and(|(key, value)| key == Key::Rule || value.starts_with(char::is_numeric))
}

/// Whether a line is surely cell data, though no header line has come before it.
pub(in crate::format) fn is_data(line: &str) -> bool {
    let data = line.split_inclusive('!').next().unwrap_or(line);
    // Without a live cell before it, a `!` more likely starts a comment.
    data.contains(['$', '!'])
        && data.contains(['o', 'A'])
        && data.bytes().all(|byte| b"0123456789bo.A$! ".contains(&byte))
}

impl Header {
    /// Reads the header, and returns the offset of what follows it.
    pub fn read(text: &str) -> Result<(Self, usize), Fault> {
        let mut header = Self::default();
        let mut lines = text::lines(text).peekable();
        // As in Golly, these count only before any other line.
        while let Some(line) = lines.next_if(|line| line.starts_with("#CXRLE")) {
            header.read_extension(text, line)?;
        }
        while let Some(line) = lines.next_if(|line| line.starts_with('#')) {
            header.read_comment(text, line)?;
        }
        let data = match lines.next() {
            Some(line) => text::offset(text, header.read_fields(text, line)?),
            None => text.len(),
        };
        Ok((header, data))
    }

    fn read_extension(&mut self, text: &str, line: &str) -> Result<(), Fault> {
        for (key, value) in line.split_whitespace().filter_map(|field| field.split_once('=')) {
            match (key, value.split_once(',')) {
                ("Gen", _) => self.generation = number(text, value, LimitError::Generation)?,
                ("Pos", Some((x, y))) => {
                    let coordinate = |digits| number(text, digits, LimitError::Coordinate);
                    let position = Point::new(coordinate(x)?, coordinate(y)?);
                    if !Rect::PLANE.contains(position) {
                        return Err(Fault::at(text::offset(text, value), LimitError::Coordinate));
                    }
                    self.position = Some(position);
                }
                ("Pos", None) => {
                    return Err(Fault::unexpected(text::offset(text, value), value, "x,y"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn read_comment(&mut self, text: &str, line: &str) -> Result<(), Fault> {
        let (tag, rest) = line.split_at_checked(2).unwrap_or(("#", &line[1..]));
        let words = rest.strip_prefix(' ').unwrap_or(rest);
        match tag {
            "#N" => self.notes.add_name(words),
            "#O" => self.notes.add_author(words),
            "#r" => self.spec = rule(text, words)?,
            // Positions that Golly ignores. They would be wrong in a file that is written anew.
            "#P" | "#R" => {}
            _ if line.starts_with("#CXRLE") => {}
            "#C" | "#c" | "#D" => self.notes.add_comment(words),
            _ => self.notes.add_comment(line[1..].trim_start()),
        }
        Ok(())
    }

    /// Returns the rest of the line: all of it, if it is no header.
    fn read_fields<'a>(&mut self, text: &str, mut line: &'a str) -> Result<&'a str, Fault> {
        while let Some((key, rest)) = field(line) {
            let ends = |c: char| if key == Key::Rule { c.is_whitespace() } else { !c.is_numeric() };
            let (value, rest) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            match key {
                Key::Width => self.width = number(text, value, LimitError::Coordinate)?,
                Key::Height => self.height = number(text, value, LimitError::Coordinate)?,
                Key::Rule => self.spec = rule(text, value.strip_suffix(',').unwrap_or(value))?,
            }
            line = rest.trim_start_matches([',', ' ', '\t']);
            // The rest of a rule with a blank in it could pass for cells.
            let may_follow = ["", "!"].contains(&line) || field(line).is_some() || is_data(line);
            if key == Key::Rule && !may_follow {
                return Err(Fault::unexpected(
                    text::offset(text, line),
                    line,
                    "a rule without blanks",
                ));
            }
        }
        Ok(line)
    }

    /// Where Golly puts the first cell of the data.
    pub fn origin(&self) -> Point {
        let Some(size) = self.spec.grid.and_then(|grid| grid.size()) else {
            return self.position.unwrap_or_default();
        };
        let fits = |side: u128, room: u64| (1..=room.into()).contains(&side);
        let placed = match fits(self.width, size.cols()) && fits(self.height, size.rows()) {
            true => Rect::centred(self.width as u64, self.height as u64),
            false => size.rect(),
        };
        self.position.unwrap_or(placed.top_left())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Width,
    Height,
    Rule,
}

/// The key that starts `line`, and all that follows its `=`.
fn field(line: &str) -> Option<(Key, &str)> {
    let (name, rest) = line.split_once('=')?;
    let keys = [("x", Key::Width), ("y", Key::Height), ("rule", Key::Rule)];
    let (_, key) = keys.into_iter().find(|(key, _)| name.trim().eq_ignore_ascii_case(key))?;
    Some((key, rest.trim_start()))
}

fn number<N: FromStr>(text: &str, word: &str, limit: LimitError) -> Result<N, Fault> {
    let offset = text::offset(text, word);
    word.parse().map_err(|_| match text::is_digits(word) {
        true => Fault::at(offset, limit),
        false => Fault::unexpected(offset, word, "a number"),
    })
}

fn rule(text: &str, word: &str) -> Result<RuleSpec, Fault> {
    word.parse()
        .map_err(|error: crate::grid::RuleSpecError| Fault::at(text::offset(text, word), error))
}
