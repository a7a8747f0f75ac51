//! Commands about the program rather than the world.

use itertools::Itertools;

use crate::app::action::Effect;
use crate::app::commands::command::{Question, with};
use crate::app::commands::queue::TaskKind;
use crate::app::dialogs::prompt::{Prompt, Topic};
use crate::app::notice::Tone;
use crate::app::state::{App, Mode};
use crate::app::tools::Tool;
use crate::render::theme::{ColourDepth, Theme};

pub fn show_help(app: &mut App) {
    app.mode = Mode::Help { scroll: 0 };
}

pub fn open_palette(app: &mut App) {
    app.mode = Mode::Prompt(Prompt::new(Topic::Palette(app.keymap().groups), "").into());
}

/// Stops the work under way at the world that is shown; else puts the tool down; else pauses. A
/// save is never cancelled.
pub fn cancel(app: &mut App) {
    if app.is_busy() || matches!(app.hand.tool, Tool::None) {
        app.player.pause();
        app.queue.fit_on_arrival = false;
        app.queue.task.take_if(|task| task.kind != TaskKind::Saving);
    } else {
        if app.is_moving_a_cut() {
            let (paste, undo) = (app.key("paste"), app.key("undo"));
            app.say(Tone::Plain, format_args!("Cut: {paste} pastes it, {undo} puts it back"));
        }
        app.hand.tool = Tool::None;
    }
}

pub fn next_theme(app: &mut App) {
    set_theme(app, app.preferences.theme.next());
}

fn set_theme(app: &mut App, theme: &'static Theme) {
    app.preferences.theme = theme;
    match app.preferences.depth {
        ColourDepth::None => app.explain("NO_COLOR is set, so no theme shows"),
        _ => app.say(Tone::Plain, format_args!("Theme {}: {}", theme.name, theme.about)),
    }
}

pub fn redraw(app: &mut App) {
    app.outbox.send(Effect::Redraw);
}

pub fn suspend(app: &mut App) {
    app.outbox.send(Effect::Suspend);
}

pub const THEME: Question = Question {
    usage: "[NAME]",
    explain: |_| Theme::all().iter().map(|theme| theme.name).join(", "),
    parse: |text| with(Theme::named(text)?, set_theme),
    ..Question::PLAIN
};
