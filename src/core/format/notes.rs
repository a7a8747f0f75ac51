//! The words that come with a pattern, and the two ways in which files mark them.

use std::io::{self, Write};
use std::iter;

use super::text;

/// A pattern's name, author and comments. Each is one line, free of control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    name: Option<String>,
    author: Option<String>,
    /// Each ends with a line break.
    comments: String,
}

/// What a format starts each kind of note with.
pub(super) struct NoteTags {
    pub name: &'static str,
    pub author: &'static str,
    pub comment: &'static str,
    /// A note goes on in a comment, rather than make a line longer than this many bytes.
    pub max_line_len: usize,
}

impl NoteTags {
    /// Golly reads the rest of a line of over 20,000 bytes as cells.
    pub const HASH_LETTERS: Self =
        Self { name: "#N", author: "#O", comment: "#C", max_line_len: 16_000 };
}

impl Notes {
    /// What the pattern is called.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who found it.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// Everything else.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.lines()
    }

    /// Adds a line that starts with `#` and, as a rule, a letter that says what it is.
    pub(super) fn add_hash_line(&mut self, line: &str) {
        match line.split_at_checked(2) {
            Some(("#N", name)) => self.add(name, |notes| &mut notes.name),
            Some(("#O", author)) => self.add(author, |notes| &mut notes.author),
            Some(("#C" | "#c" | "#D", comment)) => self.add_comment(comment),
            Some(("#n" | "#o" | "#d", rest)) if rest.starts_with(' ') => {
                self.add_hash_line(&(line[..2].to_ascii_uppercase() + rest));
            }
            _ => self.add_comment(&line[1..]),
        }
    }

    /// Adds a comment, which may start with `Name:` or `Author:`.
    pub(super) fn add_labelled_comment(&mut self, words: &str) {
        let after = |label| text::after(label, words.trim_start());
        match (after("Name:"), after("Author:")) {
            (Some(name), _) if self.name.is_none() => self.name = Some(one_line(name)),
            (_, Some(author)) if self.author.is_none() => self.author = Some(one_line(author)),
            _ => self.add_comment(words),
        }
    }

    /// A second name or author is kept as a comment.
    fn add(&mut self, words: &str, field: fn(&mut Self) -> &mut Option<String>) {
        match field(self) {
            Some(_) => self.add_comment(words),
            none => *none = Some(one_line(words)),
        }
    }

    fn add_comment(&mut self, words: &str) {
        self.comments.extend([&one_line(words), "\n"]);
    }

    pub(super) fn write(&self, tags: &NoteTags, out: &mut impl Write) -> io::Result<()> {
        let named = [(tags.name, &self.name), (tags.author, &self.author)];
        let named = named.into_iter().filter_map(|(tag, words)| Some((tag, words.as_deref()?)));
        for (tag, words) in named.chain(iter::repeat(tags.comment).zip(self.comments())) {
            for (tag, piece) in iter::once(tag)
                .chain(iter::repeat(tags.comment))
                .zip(wrap(words, tags.max_line_len - tag.len() - 1))
            {
                writeln!(out, "{}", format!("{tag} {piece}").trim_end())?;
            }
        }
        Ok(())
    }

    /// A bound on the bytes that [`Self::write`] takes.
    pub(super) fn max_written_len(&self) -> u128 {
        let lines = self.name().into_iter().chain(self.author()).chain(self.comments());
        lines.map(|line| (line.len() + line.len() / 4 + 16) as u128).sum()
    }
}

/// Cuts at a blank, where there is one.
fn wrap(words: &str, max_line_len: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(words);
    iter::from_fn(move || {
        let (fitting, more) = rest?.split_at(rest?.floor_char_boundary(max_line_len));
        let blank = fitting.rfind(' ').filter(|_| !more.is_empty());
        let (piece, more) = rest?.split_at(blank.map_or(fitting.len(), |at| at + 1));
        rest = Some(more).filter(|more| !more.is_empty());
        Some(piece)
    })
}

/// The words after a tag, with nothing that a terminal would obey or that would reorder a line.
fn one_line(words: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = words.replace(is_unsafe, " ");
    line.strip_prefix(' ').unwrap_or(&line).trim_end().to_owned()
}
