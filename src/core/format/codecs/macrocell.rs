//! Golly's macrocell format: a quadtree, with one line for each distinct node.
//!
//! Reading and writing keep the nodes shared, and never expand the tree into single cells.

use std::array;
use std::hint::select_unpredictable;
use std::io::{self, Write};

use itertools::Itertools;

use crate::format::codec::{BufferedOutput, Codec, PatternText, Preserves};
use crate::format::error::{ParseError, ReadErrorKind, WriteError};
use crate::format::metadata::Metadata;
use crate::format::notes::NoteTags;
use crate::format::{Format, Pattern, Reading, limit, text};
use crate::grid::{Cells, LimitError, MAX_TILES, MacrocellNode, MacrocellSquare, Tile};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "macrocell",
    extensions: &["mc"],
    is_header: is_tag,
    read,
    write: Some(write),
    preserves: Preserves::Everything,
};

/// The text that a macrocell file starts with.
const TAG: &str = "[M2]";

/// The level of a leaf, which has 8×8 cells. A node of level `n` has 2^`n` cells on each side.
const LEAF_LEVEL: u32 = 3;

/// The most nodes that a file may have. [`ReadErrorKind::Nodes`] quotes both limits.
const MAX_NODES: usize = 8 * MAX_TILES;
/// The most nodes that are the size of a tile or larger. This allows for [`MAX_TILES`] tiles and
/// the branches above them.
const MAX_LARGE_NODES: usize = 2 * MAX_TILES;

/// Whether a line starts with [`TAG`], or with the tag of another version, such as `[M1]`.
fn is_tag(line: &str) -> bool {
    matches!(line.as_bytes(), [b'[', b'M' | b'm', b'0'..=b'9', b']', ..])
}

fn read(source: PatternText) -> Result<Reading, ParseError> {
    let mut metadata = Metadata::new(source);
    let mut nodes = MacrocellNodes::default();
    for line in text::lines(source.multiline_body()?) {
        match line.as_bytes() {
            // The first line is the tag, which holds nothing to read.
            [b'[', ..] if nodes.squares.is_empty() => {}
            [b'#', ..] => read_directive(line, &mut metadata)?,
            [b'.' | b'*' | b'$', ..] => nodes.push(LEAF_LEVEL, parse_leaf(line)?)?,
            _ => nodes.read_branch(line, &mut metadata)?,
        }
    }
    Ok(metadata.finish(Format::Macrocell, nodes.into_cells()?, 0))
}

/// Reads a line that starts with `#`: the rule, the generation or a note. Golly's timeline frames
/// are skipped.
fn read_directive(line: &str, metadata: &mut Metadata) -> Result<(), ParseError> {
    if let Some(rule) = text::strip_prefix_ignore_case(line, "#R") {
        metadata.read_rule(rule)?;
    } else if let Some(generation) = text::strip_prefix_ignore_case(line, "#G")
        && !generation.starts_with(char::is_alphabetic)
    {
        metadata.read_generation(generation)?;
    } else if text::strip_prefix_ignore_case(line, "#FRAME").is_none() {
        metadata.notes.add_hash_line(line);
    }
    Ok(())
}

/// Parses a leaf of 8×8 cells.
///
/// The loop branches only on an error, because a processor cannot predict the characters.
fn parse_leaf(line: &str) -> Result<MacrocellSquare, ParseError> {
    let mut cells = 0_u64;
    let mut x = 0_usize;
    let mut y = 0;
    for (offset, mark) in line.bytes().enumerate() {
        let is_alive = mark == b'*';
        let ends_row = mark == b'$';
        // `x | y` is below 8 only if both are. Dead cells may lie outside the leaf.
        let is_live_in_leaf = is_alive & ((x | y) < 8);
        // The sum is an "or" of the three valid cases that needs no branches.
        if u8::from(is_live_in_leaf) + u8::from(ends_row) + u8::from(mark == b'.') == 0 {
            return Err(ParseError::invalid_char(
                &line[offset..],
                "a leaf is 8 rows of 8 . and *, ended by $",
            ));
        }
        // Only a dead cell can be outside the leaf, so `% 64` just keeps the shift from
        // overflowing.
        cells |= u64::from(is_alive) << ((8 * y + x) % 64);
        x = select_unpredictable(ends_row, 0, x + 1);
        y += usize::from(ends_row);
    }
    Ok(MacrocellSquare::small(cells.to_le_bytes()))
}

/// The nodes that have been read so far.
#[derive(Default)]
struct MacrocellNodes {
    /// The level and the cells of each node. The file numbers the nodes from 1.
    squares: Vec<(u32, MacrocellSquare)>,
    /// How many of the nodes are the size of a tile or larger.
    large_count: usize,
}

impl MacrocellNodes {
    /// Reads a line with a level and four node numbers. At level 1, the four are cell states.
    fn read_branch(&mut self, line: &str, metadata: &mut Metadata) -> Result<(), ParseError> {
        let numbers = line.split_ascii_whitespace().map(|word| word.parse::<u32>().ok());
        let Some([Some(level @ 1..), Some(nw), Some(ne), Some(sw), Some(se)]) =
            numbers.collect_array()
        else {
            return Err(ParseError::unexpected(line, "a node: its level and four earlier nodes"));
        };
        let square = if level == 1 {
            let states = [nw, ne, sw, se]
                .map(|state| metadata.is_alive(state).ok_or(ReadErrorKind::State(state)));
            let [nw, ne, sw, se] = all_quadrants(states, line)?.map(u8::from);
            MacrocellSquare::small([nw | ne << 1, sw | se << 1, 0, 0, 0, 0, 0, 0])
        } else {
            let quadrants = [nw, ne, sw, se].map(|node| self.quadrant(node, level));
            MacrocellSquare::join(level, all_quadrants(quadrants, line)?)
        };
        self.push(level, square)
    }

    /// Looks up a child of a branch of the given level. Node 0 is the empty square.
    fn quadrant(&self, node: u32, level: u32) -> Result<&MacrocellSquare, ReadErrorKind> {
        let Some(index) = (node as usize).checked_sub(1) else {
            return Ok(&MacrocellSquare::EMPTY);
        };
        match self.squares.get(index) {
            Some((found, square)) if *found == level - 1 => Ok(square),
            Some(&(found, _)) => Err(ReadErrorKind::NodeLevel { node, found, level }),
            None => Err(ReadErrorKind::NodeAhead(node)),
        }
    }

    /// Adds a node, unless that would pass the limit on nodes.
    fn push(&mut self, level: u32, square: MacrocellSquare) -> Result<(), ParseError> {
        self.large_count += usize::from(level >= Tile::LEVEL);
        if self.large_count > MAX_LARGE_NODES || self.squares.len() == MAX_NODES {
            return Err(ReadErrorKind::Nodes.into());
        }
        self.squares.push((level, square));
        Ok(())
    }

    /// The cells of the last node, which is the root.
    fn into_cells(mut self) -> Result<Cells, LimitError> {
        self.squares.pop().map_or(Ok(Cells::default()), |(level, root)| root.into_cells(level))
    }
}

/// Returns all four quadrants, or the first error among them, located at `line`.
fn all_quadrants<T>(
    quadrants: [Result<T, ReadErrorKind>; 4],
    line: &str,
) -> Result<[T; 4], ParseError> {
    let [nw, ne, sw, se] =
        quadrants.map(|quadrant| quadrant.map_err(|cause| ParseError::at(line, cause)));
    Ok([nw?, ne?, sw?, se?])
}

fn write(pattern: &Pattern, out: &mut BufferedOutput) -> Result<(), WriteError> {
    // A tile takes at most 16 leaves, and the branches on the way from those to the root. The
    // line of a leaf has at most 73 bytes, and that of a branch at most 47.
    const MAX_BYTES_PER_TILE: u128 = 16 * 73 + 64 * 47;
    let max_cell_bytes = pattern.world.cells.tile_count().saturating_mul(MAX_BYTES_PER_TILE);
    let max_bytes = max_cell_bytes.saturating_add(pattern.notes.max_written_len());
    limit::check_length(0..=max_bytes, |sink| write_text(pattern, sink))?;
    Ok(write_text(pattern, out)?)
}

fn write_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{TAG} (lifelens)\n#R {}", world.rule_spec())?;
    if world.generation > 0 {
        writeln!(out, "#G {}", world.generation)?;
    }
    notes.write(&NoteTags::HASH_LETTERS, out)?;
    // The text of every possible row of a leaf.
    let marks: [[u8; 8]; 256] = array::from_fn(|row| array::from_fn(|x| b".*"[row >> x & 1]));
    world.cells.try_for_each_macrocell_node(|node| match node {
        MacrocellNode::Branch(level, quadrants) => {
            // A space follows each of the first four numbers, and a line end follows the fifth.
            for (number, separator) in [level].into_iter().chain(quadrants).zip(b"    \n") {
                out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
                out.write_all(&[*separator])?;
            }
            Ok(())
        }
        MacrocellNode::Leaf(rows) => {
            // There is room for eight rows, each with its `$`, and the line end.
            let mut line = [0; 8 * 9 + 1];
            let mut length = 0;
            // Dead cells at the end of a row, and empty rows at the end of the leaf, are left out.
            let last_row = rows.iter().rposition(|&row| row != 0).unwrap_or(0);
            for &row in &rows[..=last_row] {
                // All eight marks are copied, and those after the last live cell are overwritten.
                line[length..][..8].copy_from_slice(&marks[usize::from(row)]);
                length += (u8::BITS - row.leading_zeros()) as usize + 1;
                line[length - 1] = b'$';
            }
            line[length] = b'\n';
            out.write_all(&line[..=length])
        }
    })
}
