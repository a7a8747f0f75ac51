//! Recognises the text that a terminal pastes when files are dropped on its window.
//!
//! Terminals write a path as it is, in quotes, with backslashes, or as a `file://` URL. The text
//! alone decides, so that the reducer can ask without reading the disk.

use std::path::{Path, PathBuf};

use lifelens::Format;
use percent_encoding::percent_decode_str;

/// No system has longer paths than this, so a longer paste need not be examined.
const MAX_TEXT_BYTES: usize = 1 << 15;

/// The paths that pasted text consists of. The list is empty for any other text, such as a pattern.
pub fn paths(text: &str) -> Vec<PathBuf> {
    if text.len() > MAX_TEXT_BYTES {
        return Vec::new();
    }
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let paths_by_line: Option<Vec<_>> = lines.map(paths_in_line).collect();
    paths_by_line.unwrap_or_default().concat()
}

fn paths_in_line(line: &str) -> Option<Vec<PathBuf>> {
    // A whole pattern may follow a title on one line. RLE ends with `!`, and xdot with `=`.
    if line.ends_with(['!', '=']) {
        return None;
    }
    let words = split_words(line).unwrap_or_default();
    // An apostrophe inside a plain path is no quote.
    let is_quoted = line.starts_with(['\'', '"']) || line.contains('\\');
    // A space inside a plain path separates nothing, unless another whole path follows it.
    let is_list = words.len() > 1 && words.iter().all(|word| Path::new(word).has_root());
    if (is_quoted || is_list)
        && !words.is_empty()
        && let Some(paths) = words.iter().map(|word| parse_path(word)).collect()
    {
        return Some(paths);
    }
    Some(vec![parse_path(line)?])
}

/// Splits a line into words, and removes their quotes and escapes.
fn split_words(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash separates folders, and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    shell_words::split(&line).ok()
}

/// The path that `word` gives, if the word starts like a path or ends like a pattern file's name.
fn parse_path(word: &str) -> Option<PathBuf> {
    if let Some(path) = parse_file_url(word) {
        return Some(path);
    }
    let path = Path::new(word);
    let starts_like_path =
        path.has_root() || ["~/", "./", "../"].iter().any(|start| word.starts_with(start));
    // A remark after the end of a pattern may name a file, as in `3o! from blinker.rle`.
    let is_file_name = has_pattern_extension(path) && !word.contains(['!', '=', '$']);
    (starts_like_path || is_file_name).then(|| path.to_owned())
}

fn has_pattern_extension(path: &Path) -> bool {
    let Some(extension) = path.extension().and_then(|extension| extension.to_str()) else {
        return false;
    };
    Format::ALL.iter().any(|format| format.has_extension(extension))
        || ["gz", "txt", "csv"].iter().any(|other| other.eq_ignore_ascii_case(extension))
}

/// The path in a URL such as `file:///home/me/a%20b.rle`, unless the URL names another machine.
fn parse_file_url(url: &str) -> Option<PathBuf> {
    let rest = url.strip_prefix("file:")?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//")).unwrap_or(rest);
    if !path.starts_with('/') {
        return None;
    }
    Some(path_from_bytes(percent_decode_str(path).collect()))
}

#[cfg(unix)]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    use std::ffi::OsString;
    use std::os::unix::ffi::OsStringExt;

    OsString::from_vec(bytes).into()
}

/// A URL has a slash before the letter of the drive, as in `/C:/Users`.
#[cfg(not(unix))]
fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).trim_start_matches('/').into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_recognised_however_the_terminal_writes_it() {
        for text in [
            "/tmp/Sam's café 1.rle",
            "\"/tmp/Sam's café 1.rle\"",
            r"'/tmp/Sam'\''s café 1.rle' ",
            r"/tmp/Sam\'s\ café\ 1.rle ",
            "file:///tmp/Sam's%20caf%C3%A9%201.rle\r\n",
            "'file:///tmp/Sam%27s%20caf%C3%A9%201.rle'",
            "file://localhost/tmp/Sam's café 1.rle",
            "file:/tmp/Sam's%20café%201.rle",
        ] {
            assert_eq!(paths(text), [Path::new("/tmp/Sam's café 1.rle")], "{text}");
        }
    }

    #[test]
    fn a_plain_path_is_taken_as_it_is() {
        for text in
            ["/a/my b.rle", "/Ann's/Bob's", "/a%20b", "~/a", "../a", "my gun.MC", "a.rle.gz"]
        {
            assert_eq!(paths(text), [Path::new(text)]);
        }
    }

    #[test]
    fn several_files_give_several_paths() {
        for text in ["/a /b", "'/a' '/b' ", "file:///a\r\nfile:///b\r\n"] {
            assert_eq!(paths(text), ["/a", "/b"].map(Path::new), "{text}");
        }
    }

    #[test]
    fn a_pattern_is_no_path() {
        let on_one_line = [
            "",
            "glider",
            "xq4_153",
            "3o! from a.rle",
            "\"3o!\"",
            "// a blinker: 3o!",
            "..O",
            ".x.#=",
        ];
        let on_several = ["#N glider.rle\nbo$2bo$3o!", "/tmp/block.cells\nOO\nOO"];
        for text in on_one_line.into_iter().chain(on_several) {
            assert!(paths(text).is_empty(), "{text}");
        }
    }
}
