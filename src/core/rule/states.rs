//! The names and colours of a rule's states.

use super::family::{Definition, Family, Rule};

/// The names of the states of Super. The first seven are those of History.
const SUPER_NAMES: [&str; 26] = [
    "dead",
    "alive",
    "envelope",
    "marked, alive",
    "marked, dead",
    "starting cell",
    "wall",
    "second mark, alive",
    "second mark, dead",
    "first colour, alive",
    "first colour's trail",
    "second colour, alive",
    "second colour's trail",
    "alive, with no trail",
    "label that vanishes",
    "alive, in colour 15",
    "label until life comes near",
    "alive, in colour 17",
    "cycling label 1",
    "alive, in colour 19",
    "cycling label 2",
    "alive, in colour 21",
    "cycling label 3",
    "alive, in colour 23",
    "hidden label",
    "alive, in colour 25",
];

/// The names of the states of Investigator. "On" and "off" say how the neighbours count the cell.
const INVESTIGATOR_NAMES: [&str; 21] = [
    "dead",
    "alive",
    "on, kills",
    "off, kills",
    "always on",
    "always off",
    "blinking on, kills",
    "blinking off, kills",
    "on, gives birth",
    "off, gives birth",
    "blinking on",
    "blinking off",
    "blinking on, gives birth",
    "blinking off, gives birth",
    "toggles its neighbours",
    "on, but gives no birth alone",
    "on, kills, no birth alone",
    "on for the dead only",
    "on for the live only",
    "blinking, on for the dead",
    "blinking, on for the live",
];

/// Golly's colours for the states from 1, as `0xRRGGBB`.
const HISTORY_COLOURS: [u32; 6] = [0x00ff00, 0x000080, 0xd8ffd8, 0xff0000, 0xffff00, 0x606060];
const SUPER_COLOURS: [u32; 25] = [
    0x00ff00, 0x0000a0, 0xffd8ff, 0xff0000, 0xffff00, 0x606060, 0xff69b4, 0x800080, 0x00bfff,
    0x004080, 0x40e0d0, 0x008040, 0xffffff, 0xff6347, 0xfa8072, 0xdb7093, 0xffa500, 0xf5deb3,
    0x00ffff, 0xc0c0c0, 0xc0ff80, 0xffb6c1, 0x00ff7f, 0x010101, 0xff007f,
];
const INVESTIGATOR_COLOURS: [u32; 20] = [
    0x00ec5b, 0x00c0fe, 0xfe0000, 0xfefefe, 0x4b4b4b, 0xef29fe, 0x400080, 0xfee600, 0x968000,
    0x82c800, 0x007828, 0xfe8c00, 0x8c4600, 0x0000fe, 0xc0c0c0, 0x808080, 0xfe708c, 0xae00a8,
    0x00987f, 0x00493b,
];

impl Rule {
    /// The name of a state, such as "envelope" or "electron head", if it has one.
    pub fn state_name(self, state: u8) -> Option<&'static str> {
        let index = usize::from(state);
        match self.definition() {
            _ if state > self.last_state() => None,
            Definition::File(file) => file.get().state_name(state),
            Definition::Marked(_) if self.has_marks() => Some(SUPER_NAMES[index]),
            Definition::Marked(_) => Some(INVESTIGATOR_NAMES[index]),
            _ => Some(["dead", "alive"].get(index).unwrap_or(&"dying")),
        }
    }

    /// The red, green and blue that a state is known by: its colour in the rule file, or in Golly
    /// for History, Super and Investigator. Other states have no colour of their own.
    pub fn state_colour(self, state: u8) -> Option<[u8; 3]> {
        let colours: &[u32] = match (self.definition(), self.family()) {
            (Definition::File(file), _) => return file.state_colour(state),
            (_, Family::History) => &HISTORY_COLOURS,
            (_, Family::Super) => &SUPER_COLOURS,
            (_, Family::Investigator) => &INVESTIGATOR_COLOURS,
            _ => return None,
        };
        let [_, red, green, blue] = colours.get(usize::from(state.checked_sub(1)?))?.to_be_bytes();
        Some([red, green, blue])
    }
}
