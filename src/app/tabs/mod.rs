//! The tabs that are not shown, and how all the tabs share the memory and the autosave's thread.
//!
//! The tab that is shown is kept apart, in the [`App`](super::App). Commands and jobs get only that
//! one, so none of them can change a hidden tab.

pub mod comparison;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use anyhow::{Error, Result, ensure};

use super::tab::Tab;
use super::tab::budget::MemoryBudget;
use crate::files::autosave::{Draft, MAX_TABS, TabId, TabList};

/// Every tab but the one that is shown. A *position* counts all the open tabs, from 0 on the left.
pub struct OtherTabs {
    /// The hidden tabs from left to right.
    hidden: Vec<Tab>,
    shown_position: usize,
    /// The tabs that have been closed, and whose last autosave is still being written.
    closing: Vec<Tab>,
    /// The tabs that came back because their work could not be autosaved. Closing one again drops it.
    reopened: Vec<TabId>,
    latest_id: TabId,
    /// The tab that was shown before the present one.
    previous: Option<TabId>,
    /// The tab whose differences from the shown one are coloured.
    compared: Option<TabId>,
    /// The tab of each autosave whose result has not arrived, the oldest first.
    autosaving: VecDeque<TabId>,
    /// Whether the tabs or their order have changed since their list was last taken.
    has_new_list: bool,
    /// The bytes that all the tabs may use together.
    memory: u64,
}

/// What the user should be told about an autosave that failed.
pub enum AutosaveTrouble {
    Failed(Error),
    /// The work of a closed tab would have been lost, so the tab is open again.
    Reopened,
}

impl OtherTabs {
    pub fn new(memory: u64) -> Self {
        Self {
            hidden: Vec::new(),
            shown_position: 0,
            closing: Vec::new(),
            reopened: Vec::new(),
            latest_id: TabId::default(),
            previous: None,
            compared: None,
            autosaving: VecDeque::new(),
            has_new_list: false,
            memory,
        }
    }

    /// The number of open tabs, with the one that is shown.
    pub fn count(&self) -> usize {
        self.hidden.len() + 1
    }

    pub fn shown_position(&self) -> usize {
        self.shown_position
    }

    /// All the open tabs from left to right.
    pub fn with_shown<'a>(&'a self, shown: &'a Tab) -> impl Iterator<Item = &'a Tab> {
        let (left, right) = self.hidden.split_at(self.shown_position);
        left.iter().chain([shown]).chain(right)
    }

    /// The hidden tab that the shown one is compared with, and its position.
    pub fn compared(&self) -> Option<(usize, &Tab)> {
        let position = self.position_of(self.compared?)?;
        Some((position, &self.hidden[self.index_at(position)]))
    }

    /// Compares the shown tab with the hidden one at `position`, or else with none.
    pub fn compare_with(&mut self, position: Option<usize>) {
        self.compared = position.map(|position| self.hidden[self.index_at(position)].id());
    }

    /// The position of the tab that was shown last, or else of a neighbour. `None` if there is no other tab.
    pub fn previous_position(&self) -> Option<usize> {
        let neighbour = self.shown_position.checked_sub(1).unwrap_or(1);
        let previous = self.previous.and_then(|id| self.position_of(id));
        previous.or((neighbour < self.count()).then_some(neighbour))
    }

    /// The id for one more tab, or the reason why there is no room for one.
    pub fn next_id(&mut self, shown: &Tab) -> Result<TabId> {
        ensure!(self.count() < MAX_TABS, "{MAX_TABS} tabs are open, which is the limit");
        let bytes: u64 = self.hidden.iter().map(Tab::bytes_while_hidden).sum();
        ensure!(
            bytes + shown.world().bytes() as u64 <= self.memory / 2,
            "the open tabs leave too little memory for another: close one, or raise --memory"
        );
        self.latest_id.0 += 1;
        Ok(self.latest_id)
    }

    /// Adds a tab to the right of the shown one, and shows it.
    pub fn add(&mut self, shown: &mut Tab, new: Tab, now: Duration) {
        self.hidden.insert(self.shown_position, new);
        self.show(shown, self.shown_position + 1, now);
    }

    /// Shows the tab at `position` in place of the one that is shown.
    pub fn show(&mut self, shown: &mut Tab, position: usize, now: Duration) {
        if position == self.shown_position {
            return;
        }
        let left_position = self.shown_position;
        let left = self.replace_shown(shown, position, now);
        self.previous = Some(left.id());
        if self.compared == Some(shown.id()) {
            self.compared = Some(left.id());
        }
        self.shown_position = position;
        self.hidden.insert(self.index_at(left_position), left);
        self.share_memory(shown);
    }

    /// Closes the tab that is shown, and shows the one before it. The only tab stays open.
    pub fn close(&mut self, shown: &mut Tab, now: Duration) {
        let Some(position) = self.previous_position() else { return };
        let index = self.index_at(position);
        let mut closed = self.replace_shown(shown, position, now);
        closed.retry_failed_autosave();
        self.shown_position = index;
        self.compared = self.compared.filter(|&id| id != shown.id());
        self.closing.push(closed);
        self.drop_closed_tabs();
        self.share_memory(shown);
    }

    /// The list of the open tabs, if it has changed since the last call.
    pub fn take_list(&mut self, shown: &Tab) -> Option<TabList> {
        let has_changed = mem::take(&mut self.has_new_list);
        has_changed.then(|| TabList::new(self.with_shown(shown).map(Tab::id).collect(), shown.id()))
    }

    /// The drafts of all the tabs that should be written now, in order.
    pub fn take_autosaves(&mut self, shown: &mut Tab) -> Vec<Draft> {
        let tabs = self.closing.iter_mut().chain(&mut self.hidden).chain([shown]);
        let drafts = Vec::from_iter(tabs.flat_map(Tab::take_autosaves));
        self.autosaving.extend(drafts.iter().map(|draft| draft.slot.tab));
        drafts
    }

    /// The number of autosaves of all the tabs whose results have not arrived.
    pub fn autosaves_in_flight(&self, shown: &Tab) -> usize {
        let tabs = self.with_shown(shown).chain(&self.closing);
        tabs.map(|tab| tab.autosave_schedule().writes_in_flight()).sum()
    }

    /// Writes again the work of each hidden tab whose autosave has failed.
    pub fn retry_failed_autosaves(&mut self) {
        self.hidden.iter_mut().for_each(Tab::retry_failed_autosave);
    }

    /// Gives the result of the oldest autosave to its tab.
    pub fn finish_autosave(
        &mut self,
        shown: &mut Tab,
        result: Result<()>,
    ) -> Option<AutosaveTrouble> {
        let id = self.autosaving.pop_front()?;
        let other = self.closing.iter_mut().chain(&mut self.hidden).find(|tab| tab.id() == id);
        let error = other.unwrap_or(shown).finish_autosave(result);
        let count = self.count();
        self.drop_closed_tabs();
        if self.count() > count {
            self.share_memory(shown);
            return Some(AutosaveTrouble::Reopened);
        }
        error.map(AutosaveTrouble::Failed)
    }

    /// Drops each closed tab whose autosaves are done. If its work is then kept nowhere, the tab is
    /// opened again instead, but only once.
    fn drop_closed_tabs(&mut self) {
        let is_done = |tab: &mut Tab| tab.autosave_schedule().writes_in_flight() == 0;
        for tab in self.closing.extract_if(.., is_done) {
            if tab.autosave_schedule().has_failed_to_keep_work()
                && !self.reopened.contains(&tab.id())
            {
                self.reopened.push(tab.id());
                self.hidden.push(tab);
                self.has_new_list = true;
            }
        }
    }

    /// Puts the hidden tab at `position` in the place of `shown`. Returns the tab that was there.
    fn replace_shown(&mut self, shown: &mut Tab, position: usize, now: Duration) -> Tab {
        let mut left = mem::replace(shown, self.hidden.remove(self.index_at(position)));
        left.hide();
        shown.show(now);
        self.has_new_list = true;
        left
    }

    /// The hidden tabs share one history's worth of memory, and the shown tab gets what they leave.
    fn share_memory(&mut self, shown: &mut Tab) {
        let history_share =
            MemoryBudget::Normal(self.memory).for_history() / self.hidden.len().max(1);
        let mut free = self.memory;
        for tab in &mut self.hidden {
            tab.limit_history(history_share);
            free = free.saturating_sub(tab.bytes_while_hidden());
        }
        // With less than this, not even a small world could step.
        shown.set_memory(free.max(self.memory / 8));
    }

    fn position_of(&self, hidden: TabId) -> Option<usize> {
        let index = self.hidden.iter().position(|tab| tab.id() == hidden)?;
        Some(index + usize::from(index >= self.shown_position))
    }

    /// The index among the hidden tabs of the one at `position`.
    fn index_at(&self, position: usize) -> usize {
        position - usize::from(position > self.shown_position)
    }
}
