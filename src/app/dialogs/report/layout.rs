//! The report's text, broken into lines.
//!
//! The layout is made here rather than in `ui`, because scrolling needs to know its height.

use lifelens::Fate;

use crate::app::tab::Tab;
use crate::app::tab::view::viewport::Viewport;
use crate::text::description::{self, Description};
use crate::text::facts::{self, Fact, LABEL_WIDTH, Meaning};
use crate::text::{message, width};

/// The most columns of text in the report.
pub const MAX_COLUMNS: u16 = 74;

/// The least gap between a code and the remark beside it.
const REMARK_GAP: &str = "  ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportLine {
    Blank,
    Title(String),
    Text(String),
    /// Text that matters less, such as the credit.
    Aside(String),
    /// One line of a fact. Any of its parts may be empty.
    Fact {
        label: &'static str,
        value: String,
        meaning: String,
    },
}

/// The report of a world whose identity is known.
pub struct ReportText {
    /// The name, what the pattern is or becomes, and who found it.
    pub summary: Vec<ReportLine>,
    /// The figures, each with its meaning.
    pub figures: Vec<ReportLine>,
}

impl ReportText {
    /// The report of the selection or else of the world, or `None` until that is identified.
    pub fn of(tab: &Tab, viewport: Viewport) -> Option<Self> {
        let area = tab.selection();
        let description = tab.identity(area).description()?;
        let columns = viewport.columns.saturating_sub(2).min(MAX_COLUMNS).into();
        let facts = facts::of(description, tab.anatomy(area));
        Some(Self {
            summary: summary(description, columns),
            figures: facts.iter().flat_map(|fact| fact_lines(fact, columns)).collect(),
        })
    }

    /// The summary and then the figures.
    pub fn into_page(self) -> Vec<ReportLine> {
        let Self { summary: mut lines, figures } = self;
        if !figures.is_empty() {
            lines.push(ReportLine::Blank);
            lines.extend(figures);
        }
        lines
    }
}

fn summary(description: Description, columns: usize) -> Vec<ReportLine> {
    let mut lines =
        Vec::from_iter(description.title().map(|title| ReportLine::Title(title.into())));
    let sentence = message::capitalised(&description.sentence(1));
    lines.extend(wrapped(&sentence, columns).map(ReportLine::Text));
    if let Some(explanation) = explanation(&description.identity.fate) {
        lines.extend(wrapped(explanation, columns).map(ReportLine::Text));
    }
    if let Some(credit) = description.credit() {
        lines.extend(wrapped(&credit, columns).map(ReportLine::Aside));
    }
    lines
}

/// Says what the kind of a single pattern means. The rows of a census speak for themselves.
fn explanation(fate: &Fate) -> Option<&'static str> {
    if fate.census().is_some_and(description::has_several_objects) {
        return None;
    }
    let velocity = fate.velocity()?;
    Some(match (fate, velocity.is_moving()) {
        (Fate::Grows(growth), _) if !growth.is_proved => return None,
        (Fate::Grows(_), true) => "A puffer travels, and leaves a trail of objects behind it.",
        (Fate::Grows(_), false) => "A gun stays in place, and fires spaceships for ever.",
        (_, true) => "A spaceship comes back to its shape in a new place, and so travels.",
        (_, false) if velocity.period == 1 => "A still life never changes.",
        (_, false) => "An oscillator stays in place, and goes through the same shapes for ever.",
    })
}

/// A fact on one line if it fits. A phrase is wrapped. A code is shortened, since a code that is
/// broken over lines cannot be copied anyway, and its remark goes below it.
fn fact_lines(fact: &Fact, columns: usize) -> Vec<ReportLine> {
    let room = columns.saturating_sub(LABEL_WIDTH);
    let value = width::shortened(&fact.value, room);
    let mut meanings = match fact.meaning {
        Meaning::Phrase(words) => {
            // Spaces hold the value's place in the first line, and are then taken off again.
            let place = " ".repeat(width::of(&value));
            let indent = format!("{place} ");
            let options = width::wrapping(room).initial_indent(&indent).break_words(false);
            let lines = textwrap::wrap(words, options).into_iter();
            lines.map(|line| line.strip_prefix(&place).unwrap_or(&line).to_owned()).collect()
        }
        Meaning::OfCode(remark) if width::of(&value) + REMARK_GAP.len() + remark.len() <= room => {
            vec![format!("{REMARK_GAP}{remark}")]
        }
        Meaning::OfCode(remark) => {
            [String::new()].into_iter().chain(wrapped(remark, room)).collect()
        }
    }
    .into_iter();
    let first =
        ReportLine::Fact { label: fact.label, value, meaning: meanings.next().unwrap_or_default() };
    let rest =
        meanings.map(|meaning| ReportLine::Fact { label: "", value: String::new(), meaning });
    [first].into_iter().chain(rest).collect()
}

fn wrapped(text: &str, columns: usize) -> impl Iterator<Item = String> {
    textwrap::wrap(text, width::wrapping(columns)).into_iter().map(String::from)
}
