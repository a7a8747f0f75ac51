//! A finished screen in ASCII, character for character, so that nothing moves.

use ratatui::buffer::Buffer;

/// Characters, and what stands for them. Shades and the three kinds of edge stay apart.
#[rustfmt::skip]
const STAND_INS: &[(&str, char)] = &[
    ("█▇", '#'), ("▓", '@'), ("▒", 'o'), ("░", ':'), ("╳", 'X'), ("▀", '"'), ("▄▅▆", 'o'), ("▁", '_'), ("▂▃·", '.'),
    ("─–−", '-'), ("│", '|'), ("╭╮╰╯┌┐└┘┏┓┗┛", '+'), ("━", '='), ("┃", 'H'), ("╍", '~'), ("╏", ':'),
    ("→▸›", '>'), ("↑", '^'), ("↓", 'v'), ("×", 'x'), ("…", '~'), ("∞°", '*'),
];

pub(super) fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', stand_in));
    }
}

fn stand_in(character: char) -> char {
    match STAND_INS.iter().find(|(characters, _)| characters.contains(character)) {
        Some(&(_, ascii)) => ascii,
        None if ('⠀'..='⣿').contains(&character) => of_braille(character as u8),
        None if character.is_ascii() => character,
        None => '?',
    }
}

/// It shows which halves of the glyph have dots, and whether they are crowded.
fn of_braille(dots: u8) -> char {
    const UPPER: u8 = 0b0001_1011;
    match (dots & UPPER != 0, dots & !UPPER != 0) {
        _ if dots.count_ones() > 4 => '#',
        (true, true) => ':',
        (true, false) => '\'',
        (false, true) => '.',
        (false, false) => ' ',
    }
}
