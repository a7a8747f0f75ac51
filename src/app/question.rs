//! The arguments that commands take: how each is asked for, and read.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use lifelens::internal::{Edges, words};
use lifelens::{Grid, Size};

use super::choice::Menu;
use super::command::{Deed, Question};
use super::execute::{cursor, draw, files, program, shape, time};
use super::state::App;
use crate::number;
use crate::theme::Theme;

/// What a question has unless it says otherwise.
const PLAIN: Question = Question {
    usage: "",
    menu: Menu::None,
    explain: |_| String::new(),
    suggest: |_| String::new(),
    parse: |text| bail!("nothing matches {text:?}"),
};

pub const GOTO: Question = Question {
    usage: "N",
    explain: |_| "Earlier or later, such as 1103, 1e6 or 2^30".into(),
    parse: |text| with(number::parse(text)?, time::goto),
    ..PLAIN
};

pub const STEP: Question = Question {
    usage: "N",
    explain: |_| "Generations in each frame of a run".into(),
    parse: |text| with(number::parse_positive(text)?, time::set_step),
    ..PLAIN
};

pub const AT: Question = Question {
    usage: "A B",
    explain: |app| match app.world().grid().size() {
        Some(_) => "A row and a column, from 0 at the top left".into(),
        None => "x and y, which grow to the right and downwards".into(),
    },
    parse: |text| match words(text).map(str::parse).collect_tuple() {
        Some((Ok(a), Ok(b))) => with((a, b), cursor::jump),
        _ => bail!("give two whole numbers, as the border shows them"),
    },
    ..PLAIN
};

pub const DENSITY: Question = Question {
    usage: "[SHARE]",
    explain: |_| "The share of cells that live, such as 0.35 or 35%".into(),
    parse: |text| with(text.parse()?, draw::fill),
    ..PLAIN
};

pub const EDGES: Question = Question {
    usage: "[KIND]",
    explain: |_| "walls, wrap or endless".into(),
    parse: |text| with(text.parse()?, shape::set_edges),
    ..PLAIN
};

pub const RULE: Question = Question {
    usage: "RULE",
    explain: |_| "Births and survivals such as B36/S23, or a name such as HighLife".into(),
    suggest: |app| app.world().rule().to_string(),
    parse: |text| with(text.parse()?, shape::set_rule),
    ..PLAIN
};

pub const SIZE: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows and columns; the live cells are centred in them".into(),
    suggest: |app| spaced(app.world().grid().size().unwrap_or(app.view.viewport.cells())),
    parse: |text| with(size(text)?, shape::resize),
    ..PLAIN
};

pub const NEW: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows, columns and edges: walls, wrap or endless".into(),
    suggest: |app| format!("{} {}", spaced(app.view.viewport.cells()), app.preferences.edges),
    parse: |text| {
        let (numbers, word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        if !word.starts_with(char::is_alphabetic) {
            return with(size(text)?, |app, size| {
                shape::new_world(app, app.preferences.edges.around(size))
            });
        }
        match word.parse()? {
            Edges::Endless => with(Grid::Endless, shape::new_world),
            edges => with(edges.around(size(numbers)?), shape::new_world),
        }
    },
    ..PLAIN
};

pub const PATTERN: Question = Question {
    usage: "NAME",
    menu: Menu::Patterns,
    explain: |_| "Type a name, a kind such as gun, or a finder".into(),
    parse: |text| bail!("no pattern matches {text:?}"),
    ..PLAIN
};

pub const OPEN: Question = Question {
    usage: "FILE",
    menu: Menu::FilesAndPatterns,
    explain: |_| "A file, or a name from the library such as acorn".into(),
    parse: |text| with(file_name(text)?.into(), files::open),
    ..PLAIN
};

pub const SAVE: Question = Question {
    usage: "FILE",
    menu: Menu::Files,
    explain: what_is_saved,
    suggest: |app| app.document.suggested_path().display().to_string(),
    parse: |text| with(file_name(text)?.into(), files::save),
};

pub const RESUME: Question = Question {
    menu: Menu::Autosaves,
    explain: |_| "The newest is first; * marks work that no file has".into(),
    parse: |_| bail!("there is no such autosave"),
    ..PLAIN
};

pub const THEME: Question = Question {
    usage: "[NAME]",
    explain: |_| Theme::all().iter().map(|theme| theme.name).join(", "),
    parse: |text| with(Theme::named(text)?, program::set_theme),
    ..PLAIN
};

fn with<T: 'static>(argument: T, deed: fn(&mut App, T)) -> Result<Deed> {
    Ok(Box::new(move |app| deed(app, argument)))
}

fn what_is_saved(app: &App) -> String {
    let generation = app.world().generation();
    let saves = format!("This saves generation {}", number::grouped(generation));
    let in_file = app.document.file().and(app.document.saved).map(|(_, generation)| generation);
    match in_file.filter(|&it| it != generation).map(number::grouped) {
        _ if app.is_busy() => "This saves the world once the work under way is done".into(),
        _ if app.history.has_run() => {
            format!("{saves}. For the start, Esc and {} first", app.key("start"))
        }
        Some(other) => format!("{saves}; the file has {other}. Another name keeps both"),
        None => "A file name; .rle opens in Golly too".into(),
    }
}

fn spaced(size: Size) -> String {
    format!("{} {}", size.rows(), size.cols())
}

fn size(text: &str) -> Result<Size> {
    let sides = words(text).flat_map(|word| word.split(['x', '×'])).filter(|side| !side.is_empty());
    let (rows, cols) = sides.collect_tuple().context("give rows and columns, such as 20 30")?;
    let side = |text| number::parse(text).map(|side| side.try_into().unwrap_or(u64::MAX));
    Ok(Size::new(side(rows)?, side(cols)?)?)
}

fn file_name(text: &str) -> Result<&str> {
    ensure!(!text.is_empty(), "type a name first");
    Ok(text)
}
