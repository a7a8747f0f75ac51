//! Golly's macrocell: a quadtree, a line for each distinct square. It is never expanded into cells.

use std::array;
use std::hint::select_unpredictable;
use std::io::{self, Write};

use itertools::Itertools;

use super::codec::{Codec, Keeps, Out, Passage};
use super::error::{Cause, Fault, WriteError};
use super::notes::Tags;
use super::setting::Setting;
use super::{Format, Pattern, Reading, limit, text};
use crate::grid::{Cells, LimitError, MAX_TILES, Part, Square, Tile};

pub(super) const CODEC: Codec = Codec {
    name: "macrocell",
    extensions: &["mc"],
    is_header: |line| text::after(TAG, line).is_some(),
    read,
    write: Some(write),
    keeps: Keeps::Everything,
};

const TAG: &str = "[M2]";

/// The level of a leaf, which has 8×8 cells.
const LEAF: u32 = 3;

fn read(passage: Passage) -> Result<Reading, Fault> {
    let (mut setting, mut nodes) = (Setting::of(passage), Nodes::default());
    for line in text::lines(passage.unflattened()?) {
        match line.as_bytes() {
            [b'[', ..] if nodes.all.is_empty() => {}
            [b'#', ..] => read_directive(line, &mut setting)?,
            [b'.' | b'*' | b'$', ..] => nodes.push(LEAF, leaf(line)?)?,
            _ => nodes.read_branch(line, &mut setting)?,
        }
    }
    Ok(setting.finish(Format::Macrocell, nodes.into_cells()?, 0))
}

fn read_directive(line: &str, setting: &mut Setting) -> Result<(), Fault> {
    if let Some(rule) = text::after("#R", line) {
        setting.read_rule(rule)?;
    } else if let Some(generation) =
        text::after("#G", line).filter(|it| !it.starts_with(char::is_alphabetic))
    {
        setting.read_generation(generation)?;
    } else if text::after("#FRAME", line).is_none() {
        setting.notes.add_lettered(line);
    }
    Ok(())
}

/// Only an error branches: the marks come in no order that a processor could guess.
fn leaf(line: &str) -> Result<Square, Fault> {
    let (mut cells, mut x, mut y) = (0_u64, 0_usize, 0);
    for (at, mark) in line.bytes().enumerate() {
        let (lives, ends_row) = (mark == b'*', mark == b'$');
        if u8::from(lives & (x | y < 8)) + u8::from(ends_row) + u8::from(mark == b'.') == 0 {
            return Err(Fault::stray(&line[at..], "a leaf is 8 rows of 8 . and *, ended by $"));
        }
        cells |= u64::from(lives) << ((8 * y + x) % 64);
        (x, y) = (select_unpredictable(ends_row, 0, x + 1), y + usize::from(ends_row));
    }
    Ok(Square::small(cells.to_le_bytes()))
}

/// The squares so far, each after its level. The file numbers them from 1.
#[derive(Default)]
struct Nodes {
    all: Vec<(u32, Square)>,
    /// How many of them are tiles or larger.
    large: usize,
}

impl Nodes {
    /// A level and four node numbers; at level 1, four cell states.
    fn read_branch(&mut self, line: &str, setting: &mut Setting) -> Result<(), Fault> {
        let numbers = line.split_ascii_whitespace().map(|word| word.parse::<u32>().ok());
        let Some([Some(level @ 1..), Some(nw), Some(ne), Some(sw), Some(se)]) =
            numbers.collect_array()
        else {
            return Err(Fault::unexpected(line, "a node: its level and four earlier nodes"));
        };
        let square = if level == 1 {
            let states =
                [nw, ne, sw, se].map(|state| setting.lives(state).ok_or(Cause::State(state)));
            let [nw, ne, sw, se] = all(states, line)?.map(u8::from);
            Square::small([nw | ne << 1, sw | se << 1, 0, 0, 0, 0, 0, 0])
        } else {
            Square::join(level, all([nw, ne, sw, se].map(|node| self.quadrant(node, level)), line)?)
        };
        self.push(level, square)
    }

    fn quadrant(&self, node: u32, level: u32) -> Result<&Square, Cause> {
        match (node as usize).checked_sub(1).map(|index| self.all.get(index)) {
            None => Ok(&Square::EMPTY),
            Some(Some((found, square))) if *found == level - 1 => Ok(square),
            Some(Some(&(found, _))) => Err(Cause::NodeLevel { node, found, level }),
            Some(None) => Err(Cause::NodeAhead(node)),
        }
    }

    fn push(&mut self, level: u32, square: Square) -> Result<(), Fault> {
        self.large += usize::from(level >= Tile::LEVEL);
        if self.large > 2 * MAX_TILES || self.all.len() == 8 * MAX_TILES {
            return Err(Cause::Nodes.into());
        }
        self.all.push((level, square));
        Ok(())
    }

    fn into_cells(mut self) -> Result<Cells, LimitError> {
        self.all.pop().map_or(Ok(Cells::default()), |(level, root)| root.into_cells(level))
    }
}

fn all<T>(quadrants: [Result<T, Cause>; 4], line: &str) -> Result<[T; 4], Fault> {
    let [nw, ne, sw, se] = quadrants.map(|it| it.map_err(|cause| Fault::at(line, cause)));
    Ok([nw?, ne?, sw?, se?])
}

fn write(pattern: &Pattern, out: &mut Out) -> Result<(), WriteError> {
    // Its leaves, and the branches all the way up from them.
    const MOST_FOR_A_TILE: u128 = 16 * 73 + 64 * 47;
    let most = pattern.world.cells.tile_count().saturating_mul(MOST_FOR_A_TILE);
    limit::check_length(0..=most.saturating_add(pattern.notes.length()), |it| lines(pattern, it))?;
    Ok(lines(pattern, out)?)
}

fn lines(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{TAG} (lifelens)\n#R {}", world.rule_spec())?;
    if world.generation > 0 {
        writeln!(out, "#G {}", world.generation)?;
    }
    notes.write(&Tags::LETTERS, out)?;
    let marks: [[u8; 8]; 256] = array::from_fn(|row| array::from_fn(|x| b".*"[row >> x & 1]));
    world.cells.try_for_each_part(|part| match part {
        Part::Branch(level, quadrants) => {
            for (number, after) in [level].into_iter().chain(quadrants).zip(b"    \n") {
                out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
                out.write_all(&[*after])?;
            }
            Ok(())
        }
        Part::Leaf(rows) => {
            let (mut line, mut length) = ([0; 8 * 9 + 1], 0);
            for &row in &rows[..=rows.iter().rposition(|&row| row != 0).unwrap_or(0)] {
                line[length..][..8].copy_from_slice(&marks[usize::from(row)]);
                length += (u8::BITS - row.leading_zeros()) as usize + 1;
                line[length - 1] = b'$';
            }
            line[length] = b'\n';
            out.write_all(&line[..=length])
        }
    })
}
