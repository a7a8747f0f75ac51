//! A pattern's name, author and comments.
//!
//! Files mark these in two ways: with a letter after `#`, as in `#N Glider`, or with a label in a
//! comment, as in `!Name: Glider`.

use std::io::{self, Write};
use std::iter;

use super::text;
use crate::unprintable::is_unprintable;

/// A pattern's name, author and comments. Each is one line, free of control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    name: Option<String>,
    author: Option<String>,
    /// All the comments, each followed by a line break.
    comments: String,
}

/// The text that a format writes before each kind of note.
pub(super) struct NoteTags {
    pub name: &'static str,
    pub author: &'static str,
    pub comment: &'static str,
    /// The most bytes in a line. A longer note continues in comment lines.
    pub max_line_len: usize,
}

impl NoteTags {
    /// The tags of RLE and macrocell. Lines are limited because Golly refuses a macrocell line of
    /// over 10,000 bytes, and in other formats reads the rest of a very long line as cells.
    pub const HASH_LETTERS: Self =
        Self { name: "#N", author: "#O", comment: "#C", max_line_len: 8_000 };
}

impl Notes {
    /// Notes from text that a user has typed. A blank name or author counts as none.
    #[doc(hidden)]
    pub fn new<'a>(name: &str, author: &str, comments: impl IntoIterator<Item = &'a str>) -> Self {
        let field = |words: &str| Some(one_line(words.trim())).filter(|line| !line.is_empty());
        let mut notes = Self { name: field(name), author: field(author), comments: String::new() };
        for comment in comments {
            // A comment loses one leading space, which in a file parts it from its tag.
            notes.add_comment(&format!(" {comment}"));
        }
        notes
    }

    /// The pattern's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who found the pattern.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The comments, one line each.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments.lines()
    }

    /// Adds a line that starts with `#`. The next letter usually says which kind of note follows.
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

    /// Adds a comment. The first to start with `Name:` or `Author:` sets that field instead.
    pub(super) fn add_labelled_comment(&mut self, words: &str) {
        let after_label = |label| text::strip_prefix_ignore_case(words.trim_start(), label);
        match (after_label("Name:"), after_label("Author:")) {
            (Some(name), _) if self.name.is_none() => self.name = Some(one_line(name)),
            (_, Some(author)) if self.author.is_none() => self.author = Some(one_line(author)),
            _ => self.add_comment(words),
        }
    }

    /// Sets the name or the author. A second name or author is kept as a comment.
    fn add(&mut self, words: &str, field: fn(&mut Self) -> &mut Option<String>) {
        match field(self) {
            Some(_) => self.add_comment(words),
            unset => *unset = Some(one_line(words)),
        }
    }

    fn add_comment(&mut self, words: &str) {
        self.comments.extend([&one_line(words), "\n"]);
    }

    /// Writes the name, the author and the comments, in that order.
    pub(super) fn write(&self, tags: &NoteTags, out: &mut impl Write) -> io::Result<()> {
        let named = [(tags.name, &self.name), (tags.author, &self.author)];
        let named = named.into_iter().filter_map(|(tag, words)| Some((tag, words.as_deref()?)));
        for (tag, words) in named.chain(iter::repeat(tags.comment).zip(self.comments())) {
            let line_tags = iter::once(tag).chain(iter::repeat(tags.comment));
            // One byte is for the space after the tag.
            let pieces = wrap(words, tags.max_line_len - tag.len() - 1);
            for (tag, piece) in line_tags.zip(pieces) {
                writeln!(out, "{}", format!("{tag} {piece}").trim_end())?;
            }
        }
        Ok(())
    }

    /// An upper bound on the number of bytes that [`Self::write`] writes.
    pub(super) fn max_written_len(&self) -> u128 {
        let lines = self.name().into_iter().chain(self.author()).chain(self.comments());
        // The margins are generous: 16 bytes for a tag and a line end, and a quarter of the text
        // for the tags that wrapping adds.
        lines.map(|line| (line.len() + line.len() / 4 + 16) as u128).sum()
    }
}

/// Cuts a note into pieces of at most `max_len` bytes, after a space where possible. An empty note
/// gives one empty piece.
fn wrap(words: &str, max_len: usize) -> impl Iterator<Item = &str> {
    let mut remaining = Some(words);
    iter::from_fn(move || {
        let text = remaining?;
        if text.len() <= max_len {
            return remaining.take();
        }
        let fitting = &text[..text.floor_char_boundary(max_len)];
        let end = fitting.rfind(' ').map_or(fitting.len(), |space| space + 1);
        remaining = Some(&text[end..]);
        Some(&text[..end])
    })
}

/// Cleans the text after a tag. Characters that a terminal would obey, or that would break or
/// reorder the line, become spaces.
fn one_line(words: &str) -> String {
    let line = words.replace(is_unprintable, " ");
    line.strip_prefix(' ').unwrap_or(&line).trim_end().to_owned()
}
