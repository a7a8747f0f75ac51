//! Reads the terminal's replies to the questions about what it can do.

use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};
use termina::{Event, Parser};

use super::Reply;
use crate::render::colour::Rgb;

/// The reply that a whole escape sequence is, if it is one that the program has a use for.
pub fn parse(sequence: &[u8]) -> Option<Reply> {
    let text = str::from_utf8(sequence).ok()?.strip_prefix('\x1b')?;
    let numbers = |start: &str, end: &str| -> Option<Vec<u32>> {
        let list = text.strip_prefix(start)?.strip_suffix(end)?.split_terminator(';');
        list.map(|number| number.parse().ok()).collect()
    };
    let side = |pixels: u32| u16::try_from(pixels).unwrap_or(u16::MAX);
    if text == "_Gi=31;OK\x1b\\" {
        Some(Reply::KittyGraphics)
    } else if let Some([_model, attributes @ ..]) = numbers("[?", "c").as_deref() {
        attributes.contains(&4).then_some(Reply::Sixel)
    } else if let Some(&[6, height, width]) = numbers("[", "t").as_deref() {
        Some(Reply::CharacterSize((side(width), side(height))))
    } else if let Some(&[2, 0, width @ 1..=u32::MAX, height @ 1..=u32::MAX]) =
        numbers("[?", "S").as_deref()
    {
        Some(Reply::MaxSixelSize((side(width), side(height))))
    } else if let Some([1016, 1 | 2]) = numbers("[?", "$y").as_deref() {
        Some(Reply::PixelMouse)
    } else if let Some(&[2, column]) = numbers("[", "R").as_deref() {
        Some(Reply::CursorColumn(column))
    } else if text.starts_with("]11;") && text.is_ascii() {
        background(sequence).map(Reply::Background)
    } else {
        None
    }
}

fn background(sequence: &[u8]) -> Option<Rgb> {
    let mut parser = Parser::default();
    parser.parse(sequence, false);
    let Event::Osc(Osc::ChangeDynamicColors(DynamicColorNumber::TextBackgroundColor, colours)) =
        parser.pop()?
    else {
        return None;
    };
    let ColorOrQuery::Color(colour) = colours.first()? else { return None };
    Some(Rgb([colour.red, colour.green, colour.blue]))
}
