//! The reducer's entry.

pub mod dispatch;
pub mod outcomes;
pub mod quit;

use crate::app::action::{Action, Effect};
use crate::app::commands::timing;
use crate::app::jobs::job::{Errand, Job, Work};
use crate::app::state::{App, Mode};

pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Key(key) => dispatch::press(app, key),
        Action::Paste(text) => dispatch::paste(app, text),
        Action::Mouse(mouse, place) => dispatch::point(app, mouse, place),
        Action::Tick(now) => app.now = now,
        Action::Done(ticket, result) => outcomes::receive(app, ticket, result.map(|it| *it)),
        Action::Autosaved(result) => app.note_autosave(result),
        Action::Ending => quit::wind_up(app),
        Action::Resize(room) => app.resize(room),
    }
    timing::take_turns(app);
    if !app.is_moving_a_cut() {
        app.forget_cut();
    }
    keep_stepping(app);
    app.keep_inquiring();
    app.keep_the_past();
    keep_prompt_fresh(app);
    if app.autosave_due().is_some_and(|due| due <= app.now) {
        app.autosave();
    }
    app.notice.take_if(|notice| notice.end().is_some_and(|end| end <= app.now));
    app.outbox.take()
}

fn keep_stepping(app: &mut App) {
    if !app.world_is_changing()
        && let Some(generations) = app.player.request(app.now)
    {
        let job = app.computation(app.frontier(), Work::Advance(generations));
        app.player.in_flight = Some(app.outbox.start(job));
    }
}

fn keep_prompt_fresh(app: &mut App) {
    let Mode::Prompt(prompt) = &mut app.mode else { return };
    prompt.animate(app.now);
    if let Some(source) = prompt.wanted() {
        let ticket = app.outbox.start(Job::Disk(Errand::List(source.clone())));
        if let Mode::Prompt(prompt) = &mut app.mode {
            prompt.expect(source, ticket);
        }
    }
}
