//! The cell data: `b` is dead, `o` lives, `$` ends a row and `!` the pattern; a count repeats them.

use super::header::Header;
use super::plain;
use crate::format::codec::Passage;
use crate::format::error::{Cause, Fault};
use crate::format::pen::{Count, Pen};
use crate::format::setting::Setting;
use crate::format::{Format, Reading};

pub(super) fn read(passage: Passage) -> Result<Reading, Fault> {
    let (mut header, data) = Header::read(passage)?;
    let mut pen = Pen::new(header.origin(), header.setting.grid);
    read_data(data, &mut pen, &mut header)?;
    let dropped = pen.dropped;
    Ok(header.setting.finish(Format::Rle, pen.finish(), dropped))
}

fn read_data(data: &str, pen: &mut Pen, header: &mut Header) -> Result<(), Fault> {
    const EXPECTED: &str = "RLE cells are b, o, $ and ! with a count before them";
    let (mut count, mut capitals, mut at) = (Count::default(), Capitals::default(), 0);
    loop {
        if count.is_empty() {
            at += plain::read(&data.as_bytes()[at..], pen)
                .map_err(|it| Fault::at(&data[at..], it))?;
        }
        let Some(&byte) = data.as_bytes().get(at) else { return count.finish(data) };
        let place = &data[at..];
        at += 1;
        match byte {
            b'0'..=b'9' => count.push(byte, place)?,
            b'b' | b'.' => pen.skip(count.take()),
            b'o' => pen.put(true, count.take(), place)?,
            b'$' => pen.next_row(count.take()),
            b'!' => return Ok(()),
            b'A'..=b'X' | b'p'..=b'y' => {
                let (state, length) = state(place.as_bytes());
                at += length - 1;
                let lives = capitals.lives(state, &mut header.setting);
                pen.put(lives.map_err(|cause| Fault::at(place, cause))?, count.take(), place)?;
            }
            b'#' if data[..at - 1].trim_end_matches([' ', '\t']).ends_with('\n') => {
                let line = place.lines().next().unwrap_or(place);
                header.read_comment(line)?;
                at += line.len() - 1;
            }
            _ if byte.is_ascii_whitespace() => {}
            _ => return Err(Fault::stray(place, EXPECTED)),
        }
    }
}

/// The state that starts `bytes`, and its length. `A` to `X` are 1 to 24, and `p` to `y` before
/// them add 24 each. Alone, those are live cells that their author wanted to tell apart.
fn state(bytes: &[u8]) -> (u32, usize) {
    let nth = |letter: u8, first: u8| u32::from(letter - first) + 1;
    match *bytes {
        [letter @ b'A'..=b'X', ..] => (nth(letter, b'A'), 1),
        [high, letter @ b'A'..=b'X', ..] => (24 * nth(high, b'p') + nth(letter, b'A'), 2),
        _ => (1, 1),
    }
}

/// In a two-state rule, `B` and `O` are `b` and `o` in capitals, unless `A` shows them to be states.
#[derive(Default)]
struct Capitals {
    has_first_state: bool,
    /// The state that `B` or `O` would be, once one has come.
    shouted: Option<u32>,
}

impl Capitals {
    fn lives(&mut self, state: u32, setting: &mut Setting) -> Result<bool, Cause> {
        const B: u32 = 2;
        const O: u32 = 15;
        let lives = match (setting.lives(state), state) {
            (Some(lives), _) => lives,
            (None, B | O) if !setting.is_marked() => *self.shouted.insert(state) == O,
            (None, _) => return Err(Cause::State(state)),
        };
        self.has_first_state |= state == 1;
        self.shouted.filter(|_| self.has_first_state).map_or(Ok(lives), |it| Err(Cause::State(it)))
    }
}
