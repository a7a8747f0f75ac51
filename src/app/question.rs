//! The arguments that commands take: how each is asked for, and read.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lifelens::{Edges, Size};

use super::command::Command;
use super::document::Document;
use super::history::History;
use super::view::Viewport;
use crate::number;

/// What a question's wording may depend on.
pub struct Situation<'a> {
    pub document: &'a Document,
    pub history: &'a History,
    pub viewport: Viewport,
    /// Whether the answer will have to wait its turn.
    pub is_busy: bool,
}

/// Where a question's choices come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    None,
    Files,
    FilesAndPatterns,
    Patterns,
    Autosaves,
}

#[derive(Debug)]
pub struct Question {
    /// The argument, as the help and the palette name it.
    pub usage: &'static str,
    pub menu: Menu,
    pub explain: fn(&Situation) -> String,
    /// The answer that stands in the field until something is typed.
    pub suggest: fn(&Situation) -> String,
    pub parse: fn(&str) -> Result<Command>,
}

fn nothing(_: &Situation) -> String {
    String::new()
}

pub const GOTO: Question = Question {
    usage: "N",
    menu: Menu::None,
    explain: |_| "Earlier or later, such as 1103, 1e6 or 2^30".into(),
    suggest: nothing,
    parse: |text| Ok(Command::Goto(number::parse(text)?)),
};

pub const STEP: Question = Question {
    usage: "N",
    menu: Menu::None,
    explain: |_| "Generations in each frame of a run".into(),
    suggest: nothing,
    parse: |text| Ok(Command::SetStep(number::parse_positive(text)?)),
};

pub const AT: Question = Question {
    usage: "A B",
    menu: Menu::None,
    explain: |now| match now.history.world().grid().size() {
        Some(_) => "A row and a column, from 0 at the top left".into(),
        None => "x and y, which grow to the right and downwards".into(),
    },
    suggest: nothing,
    parse: |text| match lifelens::words(text).map(str::parse).collect_tuple() {
        Some((Ok(a), Ok(b))) => Ok(Command::At(a, b)),
        _ => bail!("give two whole numbers, as the border shows them"),
    },
};

pub const DENSITY: Question = Question {
    usage: "[SHARE]",
    menu: Menu::None,
    explain: |_| "The share of cells that live, such as 0.35 or 35%".into(),
    suggest: nothing,
    parse: |text| Ok(Command::Fill(text.parse()?)),
};

pub const EDGES: Question = Question {
    usage: "[KIND]",
    menu: Menu::None,
    explain: |_| "walls, wrap or endless".into(),
    suggest: nothing,
    parse: |text| Ok(Command::SetEdges(text.parse()?)),
};

pub const RULE: Question = Question {
    usage: "RULE",
    menu: Menu::None,
    explain: |_| "Births and survivals such as B36/S23, or a name such as HighLife".into(),
    suggest: |now| now.history.world().rule().to_string(),
    parse: |text| Ok(Command::SetRule(text.parse()?)),
};

pub const SIZE: Question = Question {
    usage: "ROWS COLS",
    menu: Menu::None,
    explain: |_| "Rows and columns; the live cells are centred in them".into(),
    suggest: |now| spaced(now.history.world().grid().size().unwrap_or(now.viewport.cells())),
    parse: |text| Ok(Command::Resize(size(text)?)),
};

pub const NEW: Question = Question {
    usage: "ROWS COLS",
    menu: Menu::None,
    explain: |_| "Rows, columns and edges: walls, wrap or endless".into(),
    suggest: |now| format!("{} {}", spaced(now.viewport.cells()), Edges::Walls),
    parse: |text| {
        let (numbers, word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        if !word.starts_with(char::is_alphabetic) {
            return Ok(Command::New(size(text)?, Edges::Walls));
        }
        Ok(match word.parse()? {
            Edges::Endless => Command::New(Size::ONE_CELL, Edges::Endless),
            edges => Command::New(size(numbers)?, edges),
        })
    },
};

pub const PATTERN: Question = Question {
    usage: "NAME",
    menu: Menu::Patterns,
    explain: |_| "Type a name, a kind such as gun, or a finder".into(),
    suggest: nothing,
    parse: |text| bail!("no pattern matches {text:?}"),
};

pub const OPEN: Question = Question {
    usage: "FILE",
    menu: Menu::FilesAndPatterns,
    explain: |_| "A file, or a name from the library such as acorn".into(),
    suggest: nothing,
    parse: |text| Ok(Command::Open(file_name(text)?.into())),
};

pub const SAVE: Question = Question {
    usage: "FILE",
    menu: Menu::Files,
    explain: |now| match number::grouped(now.history.world().generation()) {
        _ if now.is_busy => "This saves the world once the work under way is done".into(),
        _ if !now.history.has_run() => "A file name; .rle opens in Golly too".into(),
        later => format!("This saves generation {later}. For the start, Esc and r first"),
    },
    suggest: |now| now.document.suggested_path().display().to_string(),
    parse: |text| Ok(Command::Save(file_name(text)?.into())),
};

pub const RESUME: Question = Question {
    usage: "",
    menu: Menu::Autosaves,
    explain: |_| "The newest is first; * marks work that no file has".into(),
    suggest: nothing,
    parse: |_| bail!("there is no such autosave"),
};

fn spaced(size: Size) -> String {
    format!("{} {}", size.rows(), size.cols())
}

fn size(text: &str) -> Result<Size> {
    let sides = lifelens::words(text)
        .flat_map(|word| word.split(['x', '×']))
        .filter(|side| !side.is_empty());
    let (rows, cols) = sides.collect_tuple().context("give rows and columns, such as 20 30")?;
    let side = |text| number::parse(text).map(|side| side.try_into().unwrap_or(u64::MAX));
    Ok(Size::new(side(rows)?, side(cols)?)?)
}

fn file_name(text: &str) -> Result<&str> {
    ensure!(!text.is_empty(), "type a name first");
    Ok(text)
}
