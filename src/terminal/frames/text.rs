//! Writes changed characters in few bytes.
//!
//! A colour costs up to nineteen bytes and a short move only four, so the characters are written
//! one style after another, and not in reading order.

use std::collections::HashMap;
use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// A character that has changed, with its column and row.
pub type Change<'a> = (u16, u16, &'a Cell);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CellStyle {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

/// The modifiers that the screen uses, each with the number that switches it on.
const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// Writes `changes`, and leaves the terminal's style reset.
pub fn write(changes: &[Change], out: &mut Vec<u8>) -> io::Result<()> {
    let mut cursor = None;
    for (style, group) in by_style(changes) {
        write_style(style, out)?;
        for (x, y, cell) in group {
            move_cursor(cursor, Position { x, y }, out)?;
            out.extend(cell.symbol().as_bytes());
            cursor = is_surely_narrow(cell.symbol()).then_some(Position { x: x + 1, y });
        }
    }
    out.write_all(b"\x1b[m")
}

/// Groups the changes, in the order in which their styles first occur.
fn by_style<'a>(changes: &[Change<'a>]) -> Vec<(CellStyle, Vec<Change<'a>>)> {
    let mut groups: Vec<(CellStyle, Vec<Change>)> = Vec::new();
    let mut indices = HashMap::new();
    let mut previous: Option<(Position, CellStyle)> = None;
    for &(x, y, cell) in changes {
        let mut style = CellStyle { fg: cell.fg, bg: cell.bg, modifier: cell.modifier };
        // Only its background shows on a space, so it can join the character before it.
        if cell.symbol() == " " && !style.shows_on_space() {
            style = match previous {
                Some((after, before))
                    if after == (Position { x, y })
                        && before.bg == style.bg
                        && !before.shows_on_space() =>
                {
                    before
                }
                _ => CellStyle { fg: Color::Reset, modifier: Modifier::empty(), ..style },
            };
        }
        previous = Some((Position { x: x + 1, y }, style));
        let index = *indices.entry(style).or_insert_with(|| {
            groups.push((style, Vec::new()));
            groups.len() - 1
        });
        groups[index].1.push((x, y, cell));
    }
    groups
}

impl CellStyle {
    fn shows_on_space(self) -> bool {
        self.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
    }
}

/// Whether every terminal moves its cursor by one column for this symbol. Terminals disagree about
/// other scripts and about emoji, and a relative move after one would carry the error on.
fn is_surely_narrow(symbol: &str) -> bool {
    let is_narrow = |c| matches!(c, ' '..='~' | '·' | '─'..='▟' | '⠀'..='⣿');
    symbol.chars().count() == 1 && symbol.chars().all(is_narrow)
}

fn move_cursor(from: Option<Position>, to: Position, out: &mut Vec<u8>) -> io::Result<()> {
    match from {
        Some(from) if from == to => Ok(()),
        Some(from) if from.y == to.y && from.x + 1 == to.x => write!(out, "\x1b[C"),
        Some(from) if from.y == to.y && from.x < to.x => write!(out, "\x1b[{}C", to.x - from.x),
        _ => write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
    }
}

fn write_style(style: CellStyle, out: &mut Vec<u8>) -> io::Result<()> {
    const FOREGROUND: u8 = 30;
    const BACKGROUND: u8 = 40;
    write!(out, "\x1b[0")?;
    for (modifier, number) in MODIFIERS {
        if style.modifier.contains(modifier) {
            write!(out, ";{number}")?;
        }
    }
    write_colour(style.fg, FOREGROUND, out)?;
    write_colour(style.bg, BACKGROUND, out)?;
    write!(out, "m")
}

/// Writes a colour. The sixteen named ones get their own codes, since a terminal that has only those
/// may not know the indexed form.
fn write_colour(colour: Color, base: u8, out: &mut Vec<u8>) -> io::Result<()> {
    use Color::*;
    const DARK: [Color; 8] = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    const BRIGHT: [Color; 8] =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    match colour {
        Rgb(red, green, blue) => write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Indexed(index) => write!(out, ";{};5;{index}", base + 8),
        _ => {
            let mut named = DARK.into_iter().zip(base..).chain(BRIGHT.into_iter().zip(base + 60..));
            match named.find(|&(named, _)| named == colour) {
                Some((_, code)) => write!(out, ";{code}"),
                // The style starts with a reset, which gives the default colour.
                None => Ok(()),
            }
        }
    }
}
