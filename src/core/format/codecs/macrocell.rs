//! Golly's macrocell format: a quadtree, with one line for each distinct node.
//!
//! A two-state file has leaves of 8×8 cells, and any other has nodes down to the states of 2×2.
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
use crate::rule::{Family, Rule};

pub(in crate::format) const CODEC: Codec = Codec {
    name: "macrocell",
    extensions: &["mc"],
    is_header: is_tag,
    read,
    write: Some(write),
    preserves: Preserves::AllButInnerRule,
};

/// The text that a macrocell file starts with.
const TAG: &str = "[M2]";

/// The level of a leaf, which has 8×8 cells. A node of level `n` has 2^`n` cells on each side.
const LEAF_LEVEL: u32 = 3;

/// The most nodes that a file may have, each counted once for every bit plane. [`ReadErrorKind::Nodes`] quotes both limits.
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
    let mut nodes = MacrocellNodes::new();
    for line in text::lines(source.multiline_body()?) {
        match line.as_bytes() {
            // The first line is the tag, which holds nothing to read.
            [b'[', ..] if nodes.levels.is_empty() => {}
            [b'#', ..] => read_directive(line, &mut metadata)?,
            [b'.' | b'*' | b'$', ..] => nodes.push_leaf(parse_leaf(line)?)?,
            _ => nodes.read_branch(line, &mut metadata)?,
        }
    }
    Ok(metadata.finish(Format::Macrocell, nodes.into_planes()?, 0))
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
struct MacrocellNodes {
    /// The level of each node. The file numbers the nodes from 1.
    levels: Vec<u32>,
    /// The cells of each node in each bit plane, for as many planes as the states have needed.
    planes: Vec<Vec<MacrocellSquare>>,
    /// How many of the nodes are the size of a tile or larger.
    large_count: usize,
}

impl MacrocellNodes {
    fn new() -> Self {
        Self { levels: Vec::new(), planes: vec![Vec::new()], large_count: 0 }
    }

    /// Reads a line with a level and four node numbers. At level 1, the four are cell states.
    fn read_branch(&mut self, line: &str, metadata: &mut Metadata) -> Result<(), ParseError> {
        let numbers = line.split_ascii_whitespace().map(|word| word.parse::<u32>().ok());
        let Some([Some(level @ 1..), Some(nw), Some(ne), Some(sw), Some(se)]) =
            numbers.collect_array()
        else {
            return Err(ParseError::unexpected(line, "a node: its level and four earlier nodes"));
        };
        if level == 1 {
            let states = [nw, ne, sw, se].map(|number| metadata.cell_state(number));
            return self.push_states(all_quadrants(states, line)?);
        }
        let indices = all_quadrants([nw, ne, sw, se].map(|node| self.quadrant(node, level)), line)?;
        self.count(level)?;
        for plane in &mut self.planes {
            let quadrants =
                indices.map(|index| index.map_or(&MacrocellSquare::EMPTY, |index| &plane[index]));
            plane.push(MacrocellSquare::join(level, quadrants));
        }
        Ok(())
    }

    /// The index of a child of a branch of the given level. Node 0, the empty square, has none.
    fn quadrant(&self, node: u32, level: u32) -> Result<Option<usize>, ReadErrorKind> {
        let Some(index) = (node as usize).checked_sub(1) else { return Ok(None) };
        match self.levels.get(index) {
            Some(&found) if found == level - 1 => Ok(Some(index)),
            Some(&found) => Err(ReadErrorKind::NodeLevel { node, found, level }),
            None => Err(ReadErrorKind::NodeAhead(node)),
        }
    }

    /// Adds a node of 8×8 cells in states 0 and 1.
    fn push_leaf(&mut self, leaf: MacrocellSquare) -> Result<(), ParseError> {
        self.count(LEAF_LEVEL)?;
        self.planes[0].push(leaf);
        self.planes[1..].iter_mut().for_each(|plane| plane.push(MacrocellSquare::EMPTY));
        Ok(())
    }

    /// Adds a node of 2×2 cells.
    fn push_states(&mut self, states: [u8; 4]) -> Result<(), ParseError> {
        let highest = states.into_iter().max().unwrap_or(0);
        let plane_count = self.planes.len().max((u8::BITS - highest.leading_zeros()) as usize);
        self.planes.resize_with(plane_count, Vec::new);
        let index = self.levels.len();
        self.count(1)?;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            // The earlier nodes have no cells in a new plane.
            plane.resize_with(index, || MacrocellSquare::EMPTY);
            let [nw, ne, sw, se] = states.map(|state| state >> bit & 1);
            plane.push(MacrocellSquare::small([nw | ne << 1, sw | se << 1, 0, 0, 0, 0, 0, 0]));
        }
        Ok(())
    }

    /// Notes the level of a new node, unless that node would pass the limit on nodes.
    fn count(&mut self, level: u32) -> Result<(), ParseError> {
        self.levels.push(level);
        self.large_count += usize::from(level >= Tile::LEVEL);
        let planes = self.planes.len();
        if self.large_count * planes > MAX_LARGE_NODES || self.levels.len() * planes > MAX_NODES {
            return Err(ReadErrorKind::Nodes.into());
        }
        Ok(())
    }

    /// The bit planes of the last node, which is the root.
    fn into_planes(self) -> Result<Vec<Cells>, LimitError> {
        let Some(&level) = self.levels.last() else { return Ok(Vec::new()) };
        let roots = self.planes.into_iter().filter_map(|mut plane| plane.pop());
        roots.map(|root| root.into_cells(level)).collect()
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
    // A tile takes at most 16 leaves or 336 smaller nodes, and the branches on the way from those to
    // the root. The line of a leaf has at most 73 bytes, and that of any other node at most 47.
    let world = &pattern.world;
    let bytes_per_tile = if has_state_nodes(world.rule) { 336 * 47 } else { 16 * 73 } + 64 * 47;
    let max_cell_bytes = world.occupied_cells().tile_count().saturating_mul(bytes_per_tile);
    let max_bytes = max_cell_bytes.saturating_add(pattern.notes.max_written_len());
    limit::check_length(0..=max_bytes, |sink| write_text(pattern, sink))?;
    Ok(write_text(pattern, out)?)
}

/// Whether Golly expects nodes of 2×2 states under this rule, and not leaves of 8×8 cells.
fn has_state_nodes(rule: Rule) -> bool {
    rule.states() > 2 || rule.family() == Family::File
}

fn write_text(Pattern { world, notes }: &Pattern, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{TAG} (lifelens)\n#R {}", world.rule_spec())?;
    if world.generation > 0 {
        writeln!(out, "#G {}", world.generation)?;
    }
    notes.write(&NoteTags::HASH_LETTERS, out)?;
    // The text of every possible row of a leaf.
    let marks: [[u8; 8]; 256] = array::from_fn(|row| array::from_fn(|x| b".*"[row >> x & 1]));
    let write_node = |node| match node {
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
    };
    if has_state_nodes(world.rule) {
        Cells::try_for_each_state_macrocell_node(&world.planes(), write_node)
    } else {
        world.cells.try_for_each_macrocell_node(write_node)
    }
}
