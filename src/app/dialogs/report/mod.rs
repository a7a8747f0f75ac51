//! The report: what the world or the selection is, with its figures and a census to choose from.

pub mod layout;

use super::list::{List, RowKeys};
use super::reply::DialogReply;
use crate::app::commands::hint::{Hint, Hints};
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::request::Request;
use crate::app::input::click::ListRow;
use crate::app::input::key::Key;
use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Viewport;
use crate::text::description;
use layout::ReportText;

/// The rows of the census that PageUp and PageDown move by.
const PAGE: u16 = 10;

pub const SWITCH_PAGE_KEY: Key = Key::Tab;
const COPY_APGCODE_KEY: Key = Key::Char('C');
const COPY_POST_KEY: Key = Key::Char('F');

/// The open report. Its content comes from the tab, so only the user's place in it is kept here.
pub struct Report {
    /// The page that the user has turned to. A report may lack that page.
    wanted_page: Page,
    census: List,
    /// The number of lines that have scrolled off the top of the figures.
    scroll: usize,
}

/// What the report shows under its summary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// The objects, of which the arrows choose one.
    Census,
    /// The figures of the whole, which the arrows scroll.
    Figures,
}

impl Default for Report {
    fn default() -> Self {
        Self { wanted_page: Page::Census, census: List::new(PAGE), scroll: 0 }
    }
}

impl Report {
    /// The page that is shown. A single object has no census, and what drifts apart has no figures.
    ///
    /// Until the identity is known this is the wanted page, so that keys can be typed ahead.
    pub fn page(&self, tab: &Tab) -> Page {
        let Some(description) = tab.identity(tab.selection()).description() else {
            return self.wanted_page;
        };
        let fate = &description.identity.fate;
        if !fate.census().is_some_and(description::has_several_objects) {
            Page::Figures
        } else if fate.cycle().is_none() {
            Page::Census
        } else {
            self.wanted_page
        }
    }

    /// The selected row of the census, if the census is known.
    pub fn selected_row(&self, tab: &Tab) -> Option<usize> {
        tab.census_row(self.census.moves())
    }

    pub fn list(&self) -> &List {
        &self.census
    }

    pub fn scroll(&self) -> usize {
        self.scroll
    }

    pub(super) fn click(&mut self, row: ListRow) -> DialogReply {
        self.census.select(row);
        self.go_to_census_row()
    }

    pub(super) fn press(
        &mut self,
        key: Key,
        tab: &Tab,
        keymap: &Keymap,
        viewport: Viewport,
    ) -> DialogReply {
        match key {
            Key::Esc => DialogReply::Close,
            Key::Enter => self.go_to_census_row(),
            SWITCH_PAGE_KEY => {
                self.wanted_page = match self.wanted_page {
                    Page::Census => Page::Figures,
                    Page::Figures => Page::Census,
                };
                DialogReply::StayOpen
            }
            COPY_APGCODE_KEY => {
                let moves = (self.page(tab) == Page::Census).then(|| self.census.moves().clone());
                DialogReply::Submit(Request::CopyApgcode(moves))
            }
            COPY_POST_KEY => DialogReply::Submit(Request::CopyForumPost),
            _ if self.move_within_page(key, tab, keymap, viewport) => DialogReply::StayOpen,
            _ if keymap.is_bound(key, CommandId::ShowReport) => DialogReply::Close,
            _ => DialogReply::CloseAndPassOn,
        }
    }

    pub(super) fn hints(&self, tab: &Tab, keymap: &Keymap) -> Hints {
        let mut optional = Vec::new();
        if let Some(description) = tab.identity(tab.selection()).description() {
            let fate = &description.identity.fate;
            let rows = fate.census().map_or(0, |census| census.species.len());
            if rows > 0 {
                optional.push(Hint::fixed(Key::Enter, "show"));
                optional.push(Hint::fixed(COPY_APGCODE_KEY, "copy apgcode"));
            }
            optional.push(Hint::fixed(COPY_POST_KEY, "copy for a forum"));
            if rows > 1 && self.page(tab) == Page::Census {
                optional.push(List::hint());
            }
        }
        let quit = Hint::for_command(keymap, CommandId::Quit, "quit");
        Hints { optional, pinned: vec![Hint::fixed(Key::Esc, "close"), quit] }
    }

    fn go_to_census_row(&self) -> DialogReply {
        DialogReply::Submit(Request::GoToCensusRow(self.census.moves().clone()))
    }

    /// Chooses a row or scrolls, if `key` is one that does so. Returns whether it is.
    fn move_within_page(
        &mut self,
        key: Key,
        tab: &Tab,
        keymap: &Keymap,
        viewport: Viewport,
    ) -> bool {
        let row_keys = RowKeys::CursorKeys(keymap);
        if self.page(tab) == Page::Census {
            return self.census.press(key, row_keys);
        }
        let Some(distance) = row_keys.distance(key, viewport.rows) else { return false };
        let height = ReportText::of(tab, viewport).map_or(0, |text| text.into_page().len());
        // The screen may have grown since the last key, so the old position is limited too.
        let limit = height.saturating_sub(viewport.rows.into());
        self.scroll = self.scroll.min(limit).saturating_add_signed(distance).min(limit);
        true
    }
}
