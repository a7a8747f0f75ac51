//! Converts a finished screen to ASCII, one character at a time, so that nothing moves.

use ratatui::buffer::Buffer;

/// Groups of characters, each with its ASCII replacement. The shades, and the three kinds of edge,
/// can still be told apart.
#[rustfmt::skip]
const REPLACEMENTS: &[(&str, char)] = &[
    ("█■", '#'), ("▓", '@'), ("▒", 'o'), ("░", ':'), ("╳", 'X'), ("▀", '"'), ("▄", 'o'), ("·", '.'),
    ("─–−", '-'), ("│", '|'), ("╭╮╰╯┌┐└┘┏┓┗┛├┤┠┨┬┴┯┷", '+'), ("━", '='), ("┃", 'H'), ("╍", '~'), ("╏", ':'),
    ("→▸›", '>'), ("←", '<'), ("↑", '^'), ("↓", 'v'), ("×", 'x'), ("…", '~'), ("∞°", '*'),
];

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', replacement));
    }
}

fn replacement(character: char) -> char {
    match REPLACEMENTS.iter().find(|(characters, _)| characters.contains(character)) {
        Some(&(_, ascii)) => ascii,
        None if ('⠀'..='⣿').contains(&character) => braille_replacement(character as u8),
        None if character.is_ascii() => character,
        None => '?',
    }
}

/// A character that shows which halves of a braille glyph have dots, or that the glyph is crowded.
fn braille_replacement(dots: u8) -> char {
    const UPPER_DOTS: u8 = 0b0001_1011;
    if dots.count_ones() > 4 {
        return '#';
    }
    match (dots & UPPER_DOTS != 0, dots & !UPPER_DOTS != 0) {
        (true, true) => ':',
        (true, false) => '\'',
        (false, true) => '.',
        (false, false) => ' ',
    }
}
