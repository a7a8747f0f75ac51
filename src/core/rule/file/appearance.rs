//! Reads `@COLORS` and `@NAMES`. As in Golly, a line that is not understood is skipped.

use std::array;

use super::sections::Section;

/// The most characters that are kept of a state's name.
const MAX_NAME_CHARS: usize = 60;

/// The colour that a `@COLORS` section gives to each state. A later line overrides an earlier one.
pub(super) fn colours(section: Section, states: u16) -> Vec<Option<[u8; 3]>> {
    let mut colours = vec![None; states.into()];
    for (_, line) in section.lines() {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match words.map_while(|word| word.parse().ok()).take(6).collect::<Vec<u8>>()[..] {
            [r, g, b, last_r, last_g, last_b] => {
                fill_gradient(&mut colours[1..], [r, g, b], [last_r, last_g, last_b]);
            }
            [state, r, g, b, ..] if u16::from(state) < states => {
                colours[usize::from(state)] = Some([r, g, b]);
            }
            _ => {}
        }
    }
    colours
}

fn fill_gradient(colours: &mut [Option<[u8; 3]>], first: [u8; 3], last: [u8; 3]) {
    let steps = (colours.len() - 1).max(1);
    for (step, colour) in colours.iter_mut().enumerate() {
        let blend = |part: usize| {
            let sum = usize::from(first[part]) * (steps - step) + usize::from(last[part]) * step;
            ((sum + steps / 2) / steps) as u8
        };
        *colour = Some(array::from_fn(blend));
    }
}

/// The name that a `@NAMES` section gives to each state.
pub(super) fn state_names(section: Section, states: u16) -> Vec<Option<String>> {
    let mut names = vec![None; states.into()];
    // A name may contain `#`, so the lines keep their comments.
    for line in section.text.lines() {
        if let Some((state, name)) = line.trim().split_once([' ', '\t'])
            && let Some(slot) = state.parse().ok().and_then(|state: usize| names.get_mut(state))
        {
            *slot = Some(name.trim().replace('\t', " ").chars().take(MAX_NAME_CHARS).collect());
        }
    }
    names
}
