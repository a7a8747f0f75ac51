//! The commands that move through the generations, and set the speed.

use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::Response;
use crate::app::input::count::Count;
use crate::app::tab::Tab;
use crate::app::tab::speed::Speed;
use crate::app::tab::stepping::BeforeStart;
use crate::text::number;

pub fn step_forward(tab: &mut Tab, generations: Count) -> Response {
    tab.step_forward(generations);
    Response::nothing()
}

/// Steps back, but no further than the latest edit.
pub fn step_back(tab: &mut Tab, keymap: &Keymap, generations: Count) -> Response {
    tab.stop_playing();
    let start = tab.history().start().generation();
    match tab.destination().checked_sub(generations) {
        Some(generation) if generation > start => go_to_generation(tab, keymap, generation),
        _ => rewind(tab, keymap),
    }
}

pub fn play_or_pause(tab: &mut Tab) -> Response {
    if tab.playback().is_playing() {
        tab.pause();
    } else {
        tab.play();
    }
    Response::nothing()
}

pub fn rewind(tab: &mut Tab, keymap: &Keymap) -> Response {
    tab.rewind();
    let undo = keymap.label(CommandId::Undo);
    if tab.history().revision() != tab.document().id() {
        Response::info(format!("Back at your last edit: {undo} undoes it"))
    } else {
        Response::info("Back at the start")
    }
}

pub fn go_to_generation(tab: &mut Tab, keymap: &Keymap, generation: u128) -> Response {
    match tab.go_to_generation(generation) {
        Ok(()) => Response::nothing(),
        Err(error) => explain_before_start(tab, keymap, error),
    }
}

pub fn explain_before_start(tab: &Tab, keymap: &Keymap, error: BeforeStart) -> Response {
    let mut cause = format!("This run starts at generation {}", number::grouped(error.start));
    if tab.history().can_undo() {
        cause += &format!(": {} goes further back", keymap.label(CommandId::Undo));
    }
    Response::failure(cause)
}

/// Applies `change`, which is [`Speed::faster`] or [`Speed::slower`], `count` times.
pub fn change_speed(tab: &mut Tab, change: fn(Speed) -> Speed, count: Count) -> Response {
    /// This many changes lead from any speed to the slowest or the fastest.
    const WHOLE_RANGE: Count = 256;
    let mut speed = tab.playback().speed();
    for _ in 0..count.min(WHOLE_RANGE) {
        speed = change(speed);
    }
    tab.set_speed(speed);
    Response::nothing()
}

pub fn set_speed(tab: &mut Tab, per_second: u128) -> Response {
    tab.set_speed(Speed::from_per_second(per_second));
    Response::nothing()
}

pub fn set_step(tab: &mut Tab, step: u128) -> Response {
    tab.set_speed(tab.playback().speed().with_exact_step(step));
    Response::nothing()
}
