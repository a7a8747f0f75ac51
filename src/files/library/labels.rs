//! Picks a pattern's title, author and summary out of its file's notes.
//!
//! Most of LifeWiki's files give their own file name in place of a title, followed by the address
//! of the article that shows them. If the file is named after that article, the article's title is
//! the pattern's. Otherwise the file only illustrates the article.

use std::path::Path;

use lifelens::Notes;
use lifelens::internal::EntryLabels;
use percent_encoding::percent_decode_str;

use crate::files::storage;

/// What stands before an article's title in the forms of address that LifeWiki has.
const ARTICLE_PREFIXES: [&str; 3] = [
    "conwaylife.com/wiki/index.php?title=",
    "conwaylife.com/w/index.php?title=",
    "conwaylife.com/wiki/",
];

/// The labels of the pattern that has these notes, in a file that gives it this name.
pub(super) fn from_notes(name: &str, notes: &Notes) -> EntryLabels {
    let stated_title = notes.name().filter(|title| is_prose(title));
    let article = notes.comments().find_map(article_title);
    let is_subject = |article: &str| {
        [name].into_iter().chain(stated_title).any(|name| letters_of(name) == letters_of(article))
    };
    let is_illustration = article.as_deref().is_some_and(|article| !is_subject(article));
    let title = stated_title.or(article.as_deref().filter(|_| !is_illustration));
    EntryLabels {
        // A title can end up in a forum post, where square brackets would be obeyed.
        title: title.map(|title| title.trim().replace('[', "(").replace(']', ")")),
        author: notes.author().filter(|author| !author.is_empty()).map(str::to_owned),
        summary: notes.comments().map(str::trim).find(|line| is_prose(line)).map(str::to_owned),
        is_illustration,
    }
}

/// Whether a note says something, and is not just an address or the name of a file.
fn is_prose(note: &str) -> bool {
    let note = note.trim();
    let is_address = note.starts_with("www.") || note.starts_with("http") && note.contains("://");
    let is_file_name = !note.contains(' ') && storage::has_pattern_extension(Path::new(note));
    !(note.is_empty() || is_address || is_file_name)
}

/// The title of the LifeWiki article that a comment links to.
fn article_title(comment: &str) -> Option<String> {
    let (_, rest) = ARTICLE_PREFIXES.iter().find_map(|prefix| comment.split_once(prefix))?;
    let encoded = rest.split([' ', '#', '&']).next().filter(|title| !title.is_empty())?;
    Some(percent_decode_str(encoded).decode_utf8_lossy().replace('_', " "))
}

/// The letters and digits of a name in lower case, which is how LifeWiki names its files.
fn letters_of(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
