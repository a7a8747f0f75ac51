//! The questions with which commands ask for their arguments.

mod parsers;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use lifelens::internal::{Edges, split_words};
use lifelens::{Size, Velocity};

use super::invocation::Invocation;
use crate::app::jobs::files::save::Overwrite;
use crate::app::tab::Tab;
use crate::render::colouring::Colouring;
use crate::render::theme::Theme;
use crate::text::number;
use parsers::{
    parse_colouring, parse_goal, parse_index, parse_new_grid, parse_path, parse_rule, parse_size,
};

/// Everything that a prompt needs in order to ask for one command's argument.
#[derive(Debug)]
pub struct Question {
    /// The argument, as the help and the palette name it.
    pub usage: &'static str,
    pub choices: ChoiceSource,
    /// Says what the answer should be.
    pub explain: fn(&QuestionContext) -> String,
    /// Gives the answer that stands in the field until something is typed.
    pub suggest: fn(&QuestionContext) -> String,
    pub parse: fn(&str) -> Result<Invocation>,
}

/// What the wording of a question may depend on.
pub struct QuestionContext<'a> {
    pub tab: &'a Tab,
    /// The edges that the user prefers for a new world.
    pub preferred_edges: Edges,
    /// Whether an earlier command is still being carried out.
    pub is_busy: bool,
    /// What to type to rewind the run.
    pub rewind_key: String,
}

/// Where the choices that a prompt lists come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceSource {
    None,
    Files,
    FilesAndPatterns,
    Patterns,
    Gallery,
    Autosaves,
    Rules,
    States,
}

/// The values for the fields that a question leaves out.
const DEFAULTS: Question = Question {
    usage: "",
    choices: ChoiceSource::None,
    explain: |_| String::new(),
    suggest: |_| String::new(),
    parse: |text| bail!("nothing matches {text:?}"),
};

pub const GENERATION: Question = Question {
    usage: "N",
    explain: |_| "Earlier or later, such as 1103, 1e6 or 2^30".into(),
    parse: |text| Ok(Invocation::GoToGeneration(number::parse(text)?)),
    ..DEFAULTS
};

pub const STEP: Question = Question {
    usage: "N",
    explain: |_| "Generations in each frame of a run".into(),
    parse: |text| Ok(Invocation::SetStep(number::parse_positive(text)?)),
    ..DEFAULTS
};

pub const SPEED: Question = Question {
    usage: "N",
    explain: |_| "Generations in each second of a run, such as 5 or 1000".into(),
    parse: |text| Ok(Invocation::SetSpeed(number::parse_positive(text)?)),
    ..DEFAULTS
};

pub const LESSON: Question = Question {
    usage: "[N]",
    explain: |_| "The number of a lesson".into(),
    parse: |text| Ok(Invocation::Tutor(Some(parse_index(text)?))),
    ..DEFAULTS
};

pub const DENSITY: Question = Question {
    usage: "[SHARE]",
    explain: |_| "The share of cells that live, such as 0.35 or 35%".into(),
    parse: |text| Ok(Invocation::FillAtRandom(text.parse()?)),
    ..DEFAULTS
};

pub const NEW_WORLD: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows, columns and edges: walls, wrap or endless".into(),
    suggest: |context| {
        let size = context.tab.view().viewport().size_in_cells();
        format!("{} {}", rows_and_cols(size), context.preferred_edges)
    },
    parse: |text| Ok(Invocation::NewWorld(parse_new_grid(text)?)),
    ..DEFAULTS
};

pub const FILE_TO_OPEN: Question = Question {
    usage: "FILE",
    choices: ChoiceSource::FilesAndPatterns,
    explain: |_| "Type a file's name, or a library name such as acorn".into(),
    parse: |text| Ok(Invocation::Open(parse_path(text)?)),
    ..DEFAULTS
};

pub const FILE_TO_SAVE: Question = Question {
    usage: "FILE",
    choices: ChoiceSource::Files,
    explain: explain_save,
    suggest: |context| context.tab.document().suggested_path().display().to_string(),
    parse: |text| Ok(Invocation::Save(parse_path(text)?, Overwrite::OwnFileOnly)),
};

pub const EDGES: Question = Question {
    usage: "[KIND]",
    explain: |_| "walls, wrap or endless".into(),
    parse: |text| Ok(Invocation::SetEdges(Some(text.parse()?))),
    ..DEFAULTS
};

pub const RULE: Question = Question {
    usage: "RULE",
    choices: ChoiceSource::Rules,
    explain: |_| "Births and survivals such as B36/S23, or a name such as HighLife".into(),
    suggest: |context| context.tab.world().rule().to_string(),
    parse: |text| Ok(Invocation::SetRule(parse_rule(text)?)),
};

pub const STATE: Question = Question {
    usage: "N",
    choices: ChoiceSource::States,
    explain: |_| "Choose a state, or type its number or its name".into(),
    parse: |text| Ok(Invocation::SetState(text.into())),
    ..DEFAULTS
};

pub const SIZE: Question = Question {
    usage: "ROWS COLS",
    explain: |_| "Rows and columns; the live cells are centred in them".into(),
    suggest: |context| {
        let screenful = context.tab.view().viewport().size_in_cells();
        rows_and_cols(context.tab.world().grid().size().unwrap_or(screenful))
    },
    parse: |text| Ok(Invocation::SetSize(parse_size(text)?)),
    ..DEFAULTS
};

/// The answer is chosen from the list, so text is parsed only when it matches no autosave.
pub const AUTOSAVE: Question = Question {
    choices: ChoiceSource::Autosaves,
    explain: |_| "The newest is first; * marks work that no file has".into(),
    parse: |_| bail!("there is no such autosave"),
    ..DEFAULTS
};

pub const THEME: Question = Question {
    usage: "[NAME]",
    explain: |_| Theme::all().iter().map(|theme| theme.name).join(", "),
    parse: |text| Ok(Invocation::SetTheme(Some(Theme::named(text)?))),
    ..DEFAULTS
};

pub const COLOURING: Question = Question {
    usage: "[NAME]",
    explain: |_| Colouring::ALL.iter().join(", "),
    parse: |text| Ok(Invocation::CycleColouring(parse_colouring(text)?)),
    ..DEFAULTS
};

/// The answer is chosen from the list, so text is parsed only when it matches no pattern.
pub const PATTERN: Question = Question {
    usage: "NAME",
    choices: ChoiceSource::Patterns,
    explain: |_| "Type to search: a name, a person, gun, period 3".into(),
    parse: |text| bail!("no pattern matches {text:?}"),
    ..DEFAULTS
};

pub const GALLERY: Question = Question { usage: "", choices: ChoiceSource::Gallery, ..PATTERN };

pub const CELL: Question = Question {
    usage: "A B",
    explain: |context| match context.tab.world().grid().size() {
        Some(_) if context.tab.tools().origin().is_some() => {
            "A row and a column, counted from the origin".into()
        }
        Some(_) => "A row and a column, from 0 at the top left".into(),
        None => "x and y, which grow to the right and downwards".into(),
    },
    parse: |text| match split_words(text).map(str::parse).collect_tuple() {
        Some((Ok(row_or_x), Ok(col_or_y))) => Ok(Invocation::GoToCell(row_or_x, col_or_y)),
        _ => bail!("give two whole numbers, as the border shows them"),
    },
    ..DEFAULTS
};

pub const SYMMETRY: Question = Question {
    usage: "NAME",
    explain: |_| "A name such as left-right, cross, D8_1 or off; Enter alone lists them".into(),
    parse: |text| Ok(Invocation::SetSymmetry(text.parse()?)),
    ..DEFAULTS
};

pub const ROWS: Question = Question {
    usage: "CELLS",
    explain: |context| match context.tab.world().rule().states() {
        2 => "From the cursor on: . is dead, x is alive, / starts a new row".into(),
        _ => {
            "From the cursor on: . is empty, x is drawn, a digit is a state, / is a new row".into()
        }
    },
    parse: |text| Ok(Invocation::WriteRows(text.parse()?)),
    ..DEFAULTS
};

pub const GENERATION_NUMBER: Question = Question {
    usage: "N",
    explain: |_| "A new number for this generation, such as 0. No cell changes".into(),
    parse: |text| Ok(Invocation::SetGeneration(number::parse(text)?)),
    ..DEFAULTS
};

pub const LIBRARY_NAME: Question = Question {
    usage: "NAME",
    explain: |_| "A name for the selection, or for the object at the cursor".into(),
    parse: |text| {
        ensure!(!text.is_empty(), "type a name first");
        Ok(Invocation::AddToLibrary(text.into()))
    },
    ..DEFAULTS
};

pub const SOUP_SYMMETRY: Question = Question {
    usage: "[SYMMETRY]",
    explain: |_| "The soups' symmetry, such as C1 (none), C4_1 or D8_1".into(),
    parse: |text| Ok(Invocation::SearchSoups(Some(text.parse()?))),
    ..DEFAULTS
};

pub const PERIOD: Question = Question {
    usage: "PERIOD [DX,DY]",
    explain: |_| "A period such as 1 or 3, and for a spaceship its move, as in 4 1,1".into(),
    parse: |text| {
        let (period, displacement) = text.split_once(' ').unwrap_or((text, "0,0"));
        let (period, (dx, dy)) =
            (number::parse_period(period)?, number::parse_displacement(displacement)?);
        Ok(Invocation::Find(Velocity { period, dx, dy }))
    },
    ..DEFAULTS
};

pub const GOAL: Question = Question {
    usage: "GOAL",
    explain: |_| "dies, survives, or what to become: a name such as pond, or an apgcode".into(),
    parse: |text| Ok(Invocation::TryPlacements(parse_goal(text)?.into(), text.into())),
    ..DEFAULTS
};

pub const TAB: Question = Question {
    usage: "N",
    explain: |_| "The number of a tab, as the top border shows it".into(),
    parse: |text| Ok(Invocation::ShowTab(parse_index(text)?)),
    ..DEFAULTS
};

pub const TAB_TO_COMPARE: Question = Question {
    usage: "[N]",
    parse: |text| Ok(Invocation::Compare(Some(parse_index(text)?))),
    ..TAB
};

/// Says which generation a save will write, wherever the user might expect another.
fn explain_save(context: &QuestionContext) -> String {
    if context.is_busy {
        return "This saves the world once the work under way is done".into();
    }
    let generation = context.tab.world().generation();
    let saves = format!("This saves generation {}", number::grouped(generation));
    if context.tab.history().has_stepped() {
        return format!(
            "{saves}. To save what you drew, press Esc and {} first",
            context.rewind_key
        );
    }
    let document = context.tab.document();
    match document.saved() {
        Some(saved) if document.file().is_some() && saved.generation != generation => {
            let in_file = number::grouped(saved.generation);
            format!("{saves}; the file has {in_file}. Another name keeps both")
        }
        _ => "A file name; .rle opens in Golly too, .png and .gif are images".into(),
    }
}

fn rows_and_cols(size: Size) -> String {
    format!("{} {}", size.rows(), size.cols())
}
