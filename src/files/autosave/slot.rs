//! The names of autosaves, which say which process and which of its tabs wrote them.

use serde::{Deserialize, Serialize};

/// Numbers the tabs of one process in the order in which they were opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TabId(pub u32);

/// Identifies one autosave among those that a process writes. Each pattern has a slot of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AutosaveSlot {
    pub tab: TabId,
    pub number: u64,
}

impl AutosaveSlot {
    /// The name of the slot's autosave, such as `PREFIX-004` in the first tab and `PREFIX-004t1`
    /// in the second.
    pub(super) fn name(self, process_prefix: &str) -> String {
        match self.tab {
            TabId(0) => format!("{process_prefix}-{:03}", self.number),
            TabId(tab) => format!("{process_prefix}-{:03}t{tab}", self.number),
        }
    }
}

/// The prefix of the process that wrote the autosave of this name, and the tab.
pub(super) fn process_and_tab(name: &str) -> Option<(&str, TabId)> {
    let (prefix, slot) = name.rsplit_once('-')?;
    match slot.split_once('t') {
        Some((_, tab)) => Some((prefix, TabId(tab.parse().ok()?))),
        None => Some((prefix, TabId(0))),
    }
}
