//! The text back end: shows a bitmap of dots in braille, in half blocks, or as squares of characters.
//!
//! A square is measured in *halves*, which are one column wide and half a line high.

use itertools::iproduct;
use lifelens::{Point, Rect, Rule};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{self, Position};
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;

use super::ink_styles::{Fill, InkStyle, Mark};
use super::small_dots;
use crate::app::tab::view::View;
use crate::app::tab::view::viewport::{Glyph, TEXT_CHARACTER};
use crate::render::bitmap::Bitmap;
use crate::render::enlarge::Enlargement;
use crate::render::ink::Ink;
use crate::render::states::has_dying_states;
use crate::ui::styles::Styles;

/// The pitch in halves from which the gap between cells is a whole line, and dead cells are boxes.
const MIN_PITCH_FOR_BOXES: i64 = 8;

/// Every this many cells, the grid's dot is stronger.
const STRONG_MARK_INTERVAL: i64 = 5;

/// How much darker every other live cell is, so that cells in a row can be counted.
const CHEQUER_DARKENING: f32 = 0.13;

/// The area of the screen that shows a view. Its columns and rows are counted from its top left.
pub struct TextCanvas<'a> {
    view: &'a View,
    area: layout::Rect,
    /// Where each dot's square lies, in halves. Only square glyphs use this.
    squares: Enlargement,
}

impl<'a> TextCanvas<'a> {
    pub fn new(view: &'a View, area: layout::Rect) -> Self {
        let pitch = (view.pitch() / 2).max(1);
        let gap = match pitch {
            ..=2 => 0,
            3..MIN_PITCH_FOR_BOXES => 1,
            _ => 2,
        };
        // A large cell starts one column in, which leaves room for the cursor's bracket.
        let (dot, pixel) = view.anchor();
        let corner = Point::new(pixel.x / 2 + gap.min(1), pixel.y / 2);
        let squares = Enlargement { pitch, gap, anchor: (dot, corner), grid_origin: None };
        Self { view, area, squares }
    }

    pub fn view(&self) -> &'a View {
        self.view
    }

    /// Whether the cells are so large that their gaps are whole lines.
    pub fn has_boxes(&self) -> bool {
        self.squares.pitch >= MIN_PITCH_FOR_BOXES
    }

    /// The dots that the canvas and the border around it cover.
    pub fn dots(&self) -> Rect {
        let last = Point::new(self.area.width.into(), self.area.height.into());
        if self.view.glyph() == Glyph::Square {
            return self
                .squares
                .dots_in(Rect::spanning(Point::new(-1, -2), Point::new(last.x, 2 * last.y + 1)));
        }
        let after_last = self.view.dot_at((last.x + 1, last.y + 1));
        Rect::spanning(self.view.dot_at((-1, -1)), after_last.offset(-1, -1))
    }

    /// The columns and rows that show `cells`. They may reach far off the screen.
    pub fn characters_of(&self, cells: Rect) -> Rect {
        if self.view.glyph() == Glyph::Square {
            let halves = self.squares.pixels_of(cells);
            let rows = [halves.top, halves.bottom].map(|half| half.div_euclid(2));
            return Rect { top: rows[0], bottom: rows[1], ..halves };
        }
        let character = |cell| {
            let (column, row) = self.view.position_of(cell);
            Point::new(column, row)
        };
        Rect::spanning(character(cells.top_left()), character(cells.bottom_right()))
    }

    /// The character in the middle of a large cell, on a line that the cell fills if there is one.
    pub fn middle_of(&self, cell: Point) -> Point {
        let middle = self.squares.pixels_of(Rect::spanning(cell, cell)).centre();
        Point::new(middle.x, middle.y.div_euclid(2))
    }

    /// The character at this column and row, if that lies on the canvas.
    pub fn character<'b>(&self, at: Point, buffer: &'b mut Buffer) -> Option<&'b mut Cell> {
        buffer.cell_mut(self.on_screen(at).filter(|&position| self.area.contains(position))?)
    }

    /// Like [`character`](Self::character), but the border counts too.
    pub fn character_or_border<'b>(
        &self,
        at: Point,
        buffer: &'b mut Buffer,
    ) -> Option<&'b mut Cell> {
        let is_near = (-1..=self.area.width.into()).contains(&at.x)
            && (-1..=self.area.height.into()).contains(&at.y);
        if is_near { buffer.cell_mut(self.on_screen(at)?) } else { None }
    }

    /// Draws `dots`, whose inks are those of a world under `rule`.
    pub fn draw(
        &self,
        dots: &Bitmap,
        rule: Rule,
        marks_origin: Option<Point>,
        styles: &Styles,
        buffer: &mut Buffer,
    ) {
        let ink_styles = InkStyle::all(self.view, rule, styles);
        let dead = ink_styles[Ink::DEAD.index()];
        if self.view.glyph() != Glyph::Square {
            return self.draw_small_dots(dots, &ink_styles, styles, buffer);
        }
        // A darker cell could be taken for the next stage of dying.
        let has_stages = rule.states() > 2 && has_dying_states(rule);
        let is_chequered = !self.view.is_magnified() && !has_stages;
        let area = dots.area();
        for (y, x) in iproduct!(area.top..=area.bottom, area.left..=area.right) {
            let dot = Point::new(x, y);
            let ink = dots.get(dot);
            let mut style = ink_styles[ink.index()];
            let is_on_line = |at: i64, from: i64| at.wrapping_sub(from) % STRONG_MARK_INTERVAL == 0;
            let is_strong =
                marks_origin.is_some_and(|from| is_on_line(x, from.x) && is_on_line(y, from.y));
            if is_strong && style == dead && style.fill != Fill::Solid {
                style.fill = Fill::Mark(Mark::SQUARE);
            }
            if ink.is_lit() && is_chequered && (x ^ y) & 1 == 1 {
                style = style.darkened(CHEQUER_DARKENING, styles);
            }
            self.draw_square(dot, ink, style, styles, buffer);
        }
    }

    fn draw_square(
        &self,
        dot: Point,
        ink: Ink,
        style: InkStyle,
        styles: &Styles,
        buffer: &mut Buffer,
    ) {
        let halves = self.squares.pixels_of(Rect::spanning(dot, dot));
        let characters = self.characters_of(Rect::spanning(dot, dot));
        let in_colour = Style { fg: style.colour, ..Style::new() };
        // The square covers each of its characters whole, or only in the upper half.
        let [whole, upper] = match style.fill {
            Fill::Blank => return,
            Fill::Mark(Mark::DISC) if halves.width() > 2 => ['⢕', '⠑'],
            Fill::Mark(Mark::RING) if self.has_boxes() => ['⠌', '⠈'],
            Fill::Mark(_) if self.has_boxes() => {
                return self.draw_box(characters, in_colour, buffer);
            }
            Fill::Mark(mark) => return self.draw_mark(mark, halves, in_colour, styles, buffer),
            Fill::Solid if styles.is_ascii() => ['█', ' '],
            Fill::Solid => ['█', '▀'],
            // A count may hide the one whole line of a square that is three halves high.
            Fill::Shade(shade) if halves.height() == 3 => [shade; 2],
            Fill::Shade(shade) => [shade, ' '],
        };
        for (row, column) in
            iproduct!(characters.top..=characters.bottom, halves.left..=halves.right)
        {
            let at = Point::new(column, row);
            // A stamp's cell that would fall outside the world shows even if the world fills the view.
            let character = if ink == Ink::STAMP_OUTSIDE {
                self.character_or_border(at, buffer)
            } else {
                self.character(at, buffer)
            };
            let Some(character) = character else { continue };
            let symbol = if 2 * row == halves.bottom { upper } else { whole };
            // A full block is drawn as a background, so that a count can be written over it.
            match style.colour {
                Some(colour) if symbol == '█' && styles.paints_backgrounds() => {
                    character.set_char(' ').set_bg(colour)
                }
                _ => character.set_char(symbol).set_style(in_colour),
            };
        }
    }

    /// Draws a large dead cell as a dotted outline. Box lines would make it smaller than a live cell.
    fn draw_box(&self, characters: Rect, style: Style, buffer: &mut Buffer) {
        let Rect { left, top, right, bottom } = characters;
        for (y, x) in iproduct!(top..=bottom, left..=right) {
            let [first, middle, last] = match y {
                _ if y == top => ['⡔', '⠉', '⢢'],
                _ if y == bottom => ['⠣', '⣀', '⠜'],
                _ => ['⡇', ' ', '⢸'],
            };
            let symbol = match x {
                _ if x == left => first,
                _ if x == right => last,
                _ => middle,
            };
            if let Some(character) = self.character(Point::new(x, y), buffer) {
                character.set_char(symbol).set_style(style);
            }
        }
    }

    /// Draws a mark in the middle of the square that covers these halves.
    fn draw_mark(
        &self,
        mark: Mark,
        halves: Rect,
        style: Style,
        styles: &Styles,
        buffer: &mut Buffer,
    ) {
        if styles.is_ascii() {
            let middle = halves.centre();
            if let Some(character) =
                self.character(Point::new(middle.x, middle.y.div_euclid(2)), buffer)
            {
                character.set_char(if mark == Mark::DOT { '.' } else { '+' }).set_style(style);
            }
            return;
        }
        // A half is two by two braille dots, and the mark is four by four.
        let left = halves.left + halves.right - 1;
        let top = halves.top + halves.bottom - 1;
        let (across, down) = TEXT_CHARACTER;
        for (dy, dx) in
            iproduct!(0..4, 0..4).filter(|&(dy, dx)| mark.0[dy as usize] << dx & 0b1000 != 0)
        {
            let x = left + dx;
            let y = top + dy;
            let at = Point::new(x.div_euclid(across), y.div_euclid(down));
            if let Some(character) = self.character(at, buffer) {
                let dot = BRAILLE[1 << (y.rem_euclid(down) * across + x.rem_euclid(across))];
                character.set_char(with_braille_dot(character.symbol(), dot)).set_style(style);
            }
        }
    }

    /// Draws half blocks or braille, where each character shows several dots.
    fn draw_small_dots(
        &self,
        dots: &Bitmap,
        ink_styles: &[InkStyle],
        styles: &Styles,
        buffer: &mut Buffer,
    ) {
        let glyph = self.view.glyph();
        let (across, down) = glyph.dots();
        let mut inks = Vec::new();
        for (row, column) in iproduct!(-1..=self.area.height.into(), -1..=self.area.width.into()) {
            let first = self.view.dot_at((column, row));
            inks.clear();
            inks.extend(
                iproduct!(0..down, 0..across).map(|(dy, dx)| dots.get(first.offset(dx, dy))),
            );
            let at = Point::new(column, row);
            if inks.contains(&Ink::STAMP_OUTSIDE) {
                if let Some(character) = self.character_or_border(at, buffer) {
                    let fg = ink_styles[Ink::STAMP_OUTSIDE.index()].colour;
                    character.set_char('╳').set_style(Style { fg, ..Style::new() });
                }
            } else if let Some(character) = self.character(at, buffer) {
                small_dots::draw(character, &inks, glyph, ink_styles, styles);
            }
        }
    }

    fn on_screen(&self, at: Point) -> Option<Position> {
        let x = i64::from(self.area.x).saturating_add(at.x).try_into().ok()?;
        let y = i64::from(self.area.y).saturating_add(at.y).try_into().ok()?;
        Some(Position { x, y })
    }
}

/// The braille character with the dot of `dot`, and with those of `symbol` if that is braille too.
fn with_braille_dot(symbol: &str, dot: char) -> char {
    let old = symbol.chars().next().filter(|old| ('⠀'..='⣿').contains(old)).unwrap_or(dot);
    char::from_u32(u32::from(old) | u32::from(dot)).unwrap_or(dot)
}
