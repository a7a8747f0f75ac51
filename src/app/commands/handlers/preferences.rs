//! The commands that change how the screen looks, and whether lifelens takes the mouse.

use crate::app::action::Effect;
use crate::app::commands::invocation::{ColouringChoice, CommandId};
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::preferences::Preferences;
use crate::app::tab::view::viewport::Viewport;
use crate::files::remembered::PreferenceChange;
use crate::render::colour::ColourDepth;
use crate::render::theme::Theme;

/// Changes to the given theme, or else to the next one.
pub fn set_theme(preferences: &mut Preferences, theme: Option<&'static Theme>) -> Response {
    let theme = theme.unwrap_or_else(|| preferences.theme.next());
    preferences.theme = theme;
    if preferences.depth == ColourDepth::None {
        Response::warning("No theme shows with NO_COLOR or a colour depth of none")
    } else {
        Response::info(format!("Theme {}: {}", theme.name, theme.about))
            .then(remember(PreferenceChange::Theme(theme.name)))
    }
}

pub fn set_colouring(preferences: &mut Preferences, choice: ColouringChoice) -> Response {
    let colouring = match choice {
        ColouringChoice::Later(places) => preferences.colouring.later(places),
        ColouringChoice::Named(colouring) => colouring,
    };
    preferences.colouring = colouring;
    Response::info(colouring.explanation())
        .then(remember(PreferenceChange::Colouring(colouring.name())))
}

/// Shows or hides the sidebar. `full_viewport` is the space that it shares with the world.
pub fn toggle_sidebar(
    preferences: &mut Preferences,
    keymap: &Keymap,
    full_viewport: Viewport,
) -> Response {
    if !full_viewport.has_room_for_sidebar() {
        let report = keymap.label(CommandId::ShowReport);
        return Response::warning(format!("No room for the sidebar: {report} shows the report"));
    }
    preferences.wants_sidebar = !preferences.wants_sidebar;
    Response::nothing().then(remember(PreferenceChange::Sidebar(preferences.wants_sidebar)))
}

pub fn toggle_mouse(preferences: &mut Preferences) -> Response {
    preferences.captures_mouse = !preferences.captures_mouse;
    let state =
        if preferences.captures_mouse { "The mouse draws" } else { "The terminal has the mouse" };
    Response::info(state).then(FollowUp::Send(Effect::CaptureMouse(preferences.captures_mouse)))
}

fn remember(change: PreferenceChange) -> FollowUp {
    FollowUp::Send(Effect::Remember(change))
}
