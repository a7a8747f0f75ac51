//! Applies the outcomes of jobs and autosaves.

use anyhow::{Error, Result};
use lifelens::Warning;

use super::{dispatch, search_lists};
use crate::app::action::Effect;
use crate::app::commands::handlers::{browsing, files, search, stamp, states, world};
use crate::app::commands::invocation::CommandId;
use crate::app::commands::keymap::Keymap;
use crate::app::commands::response::{FollowUp, Response};
use crate::app::dialogs::Dialog;
use crate::app::dialogs::confirm::Confirm;
use crate::app::dialogs::prompt::HeldInput;
use crate::app::jobs::advance::Advanced;
use crate::app::jobs::edit::Edited;
use crate::app::jobs::files::FileOutcome;
use crate::app::jobs::files::save::Saved;
use crate::app::jobs::job::{Outcome, Purpose};
use crate::app::jobs::table::Ticket;
use crate::app::notice::{Notice, Tone};
use crate::app::state::App;
use crate::app::tab::Tab;
use crate::app::tab::editing::EditKind;
use crate::app::tabs::AutosaveTrouble;
use crate::app::tools::selection::Selection;
use crate::text::{message, number};

/// Applies a job's result, unless the job has been cancelled.
pub fn finish_job(app: &mut App, ticket: Ticket, result: Result<Box<Outcome>>) {
    let Some(purpose) = app.jobs.finish(ticket) else { return };
    let response = match result {
        Ok(outcome) => apply_outcome(app, *outcome),
        Err(error) => apply_failure(app, purpose, &error),
    };
    app.respond(response);
}

pub fn finish_autosave(app: &mut App, result: Result<()>) {
    let Some(trouble) = app.other_tabs.finish_autosave(&mut app.tab, result) else { return };
    let save = app.keymap.label(CommandId::Save);
    let text = match trouble {
        AutosaveTrouble::Failed(error) => {
            format!("Cannot autosave {}. Use {save} to keep your work", message::error_line(&error))
        }
        AutosaveTrouble::Reopened => format!(
            "The closed tab cannot be autosaved, so it is back as the last tab. Use {save} there \
             to keep it, or close it again to lose it"
        ),
    };
    app.notice = Some(Notice::unexpected(text, app.now));
}

fn apply_outcome(app: &mut App, outcome: Outcome) -> Response {
    let App { tab, keymap, gallery_place, library, .. } = app;
    match outcome {
        Outcome::Advanced(advanced) => apply_advance(tab, keymap, advanced),
        Outcome::Edited(edited) => apply_edit(tab, keymap, edited),
        Outcome::Exported(Some(text)) => Response::send(Effect::Copy(text)),
        Outcome::Exported(None) => {
            let paste = keymap.label(CommandId::Paste);
            Response::warning(format!(
                "Too large for the system's clipboard, but {paste} pastes it"
            ))
        }
        Outcome::PostWritten(Some(post)) => {
            Response::info("Copied a forum post with the pattern in it")
                .then(FollowUp::Send(Effect::Copy(post)))
        }
        Outcome::PostWritten(None) => Response::warning("The pattern is too large for a post"),
        Outcome::Measured(anatomy) => {
            tab.finish_anatomy(anatomy);
            Response::nothing()
        }
        Outcome::Identified(identity) => {
            tab.finish_identification(Ok(identity));
            Response::nothing()
        }
        Outcome::Replayed(replayed) => {
            tab.finish_replay(replayed);
            Response::nothing()
        }
        Outcome::StampTried(trial) => {
            tab.finish_stamp_trial(Ok(trial));
            Response::nothing()
        }
        Outcome::File(outcome) => apply_file_outcome(app, outcome),
        Outcome::Indexed(index) => {
            browsing::finish_indexing(library, &index, app.notice.as_ref(), app.now)
        }
        Outcome::Library(outcome) => {
            browsing::finish_library_job(tab, gallery_place, library, keymap, outcome)
        }
        Outcome::Constraints(outcome) => search::finish(tab, &mut app.searches, keymap, outcome),
        Outcome::Soups(next_job) => search_lists::finish_soups(app, next_job),
        Outcome::Placements(job, found) => {
            search_lists::finish_placements(app, job, found.map(|found| *found))
        }
    }
}

fn apply_failure(app: &mut App, purpose: Purpose, error: &Error) -> Response {
    let tab = &mut app.tab;
    let cause = message::error_line(error);
    match purpose {
        // The sidebar and the report show this cause in place of the identity.
        Purpose::Identify => {
            tab.finish_identification(Err(message::capitalised(&cause)));
            Response::nothing()
        }
        Purpose::StampTrial => {
            tab.finish_stamp_trial(Err(message::capitalised(&cause)));
            Response::nothing()
        }
        // A measurement does not fail: it leaves out the figures that it cannot afford.
        Purpose::Anatomy => Response::nothing(),
        // An indexing fails only if it is cancelled.
        Purpose::Index => Response::nothing(),
        // Without the replay, the colours just stay approximate.
        Purpose::Replay => Response::nothing(),
        Purpose::Search => Response::warning(message::capitalised(&cause)),
        Purpose::SearchList => {
            app.dialog = None;
            Response::warning(message::capitalised(&cause))
        }
        // The keys behind a refused edit still have their transform, as they would if typed slowly.
        Purpose::Edit | Purpose::Export => Response::notice(Notice::new(Tone::Failure, cause)),
        Purpose::Advance | Purpose::Open | Purpose::Save | Purpose::List => {
            tab.pause();
            Response::failure(cause)
        }
    }
}

fn apply_advance(tab: &mut Tab, keymap: &Keymap, advanced: Advanced) -> Response {
    let news = tab.finish_advance(advanced);
    if let Some((limit, generation)) = news.stopped {
        return Response::failure(message::capitalised(&message::engine_stopped(
            limit, generation,
        )));
    }
    let rewind = keymap.label(CommandId::Rewind);
    if let Some(generation) = news.died_by {
        return Response::info(if tab.history().start().live() == 0 {
            let draw = keymap.label(CommandId::Toggle);
            let effect =
                if tab.tools().stamp().is_some() { "places the stamp" } else { "draws a cell" };
            format!("Paused, because nothing is alive: {draw} {effect}")
        } else {
            format!(
                "Paused: all died by generation {}. {rewind} goes back",
                number::compact_grouped(generation)
            )
        });
    }
    let Some(generation) = news.wall_hit else { return Response::nothing() };
    let edges = keymap.label(CommandId::SetEdges);
    Response::notice(Notice::wall(generation, &rewind, &edges))
}

fn apply_edit(tab: &mut Tab, keymap: &Keymap, edited: Edited) -> Response {
    tab.reset_wall_warning();
    match edited {
        Edited::Filled(filled) => {
            tab.edit(EditKind::RandomFill, |world| *world = filled);
            Response::nothing()
        }
        Edited::Regridded(regridded) => {
            let dropped = regridded.dropped;
            tab.regrid(regridded);
            Response::for_dropped_cells(dropped)
        }
        Edited::RuleChanged { regridded, changed } => {
            world::finish_changing_rule(tab, keymap, regridded, changed)
        }
        Edited::Marked(edit, edited) => states::finish_editing_marks(tab, edit, edited),
        Edited::Transformed { world: transformed, area } => {
            tab.edit(EditKind::Single, |world| *world = transformed);
            tab.tools_mut().select(Selection::Fixed(area));
            Response::nothing()
        }
        Edited::Inverted(inverted) => {
            tab.edit(EditKind::Single, |world| *world = inverted);
            Response::nothing()
        }
        Edited::PartAdvanced { world: advanced, lost } => {
            tab.edit(EditKind::Single, |world| *world = advanced);
            if lost == 0 {
                return Response::nothing();
            }
            let cells = number::counted(lost, "cell");
            Response::warning(format!("Left out {cells} that crossed the selection's edge"))
        }
        Edited::Stamped { world: stamped, dropped } => {
            tab.edit(EditKind::Stamp, |world| *world = stamped);
            Response::for_dropped_cells(dropped)
        }
        Edited::NewStamp(new, warnings) => stamp::pick_up(tab, *new, &warnings, keymap),
        Edited::ChangedStamp(changed) => {
            tab.tools_mut().hold(*changed);
            Response::nothing()
        }
    }
}

fn apply_file_outcome(app: &mut App, outcome: FileOutcome) -> Response {
    match outcome {
        FileOutcome::Opened(opened) => {
            let notice = Notice::for_opened(&opened);
            app.tab.load(opened);
            app.remember_file();
            Response::notice(notice)
        }
        FileOutcome::OpenedNeighbour(opened, skipped) => {
            app.notice = Notice::for_opened(&opened);
            match &skipped[..] {
                [] => {}
                [name] => app.add_warning(&format!("Skipped {name}, which cannot be read")),
                _ => {
                    app.add_warning(&format!("Skipped {} files that cannot be read", skipped.len()))
                }
            }
            let was_playing = app.tab.playback().is_playing();
            app.tab.load(opened);
            if was_playing {
                app.tab.play();
            }
            Response::nothing()
        }
        FileOutcome::Resumed(resumed) => {
            let notice = Notice::for_resumed(&resumed);
            app.tab.load_autosave(*resumed);
            Response::notice(notice)
        }
        FileOutcome::OpenedCopy(opened, path) => {
            let place = format!("The replaced file is kept whole at {}", path.display());
            app.notice = Notice::for_opened(&opened);
            app.add_warning(&place);
            app.tab.load(opened);
            Response::nothing()
        }
        FileOutcome::FoundRule(spec) => world::set_rule(&mut app.tab, spec),
        FileOutcome::Saved(saved) => {
            let response = apply_save(&mut app.tab, saved);
            app.remember_file();
            response
        }
        // A question must not take the keyboard from a prompt in the middle of a word.
        FileOutcome::NotReplaced(conflict) if app.prompt().is_some() => {
            files::not_replaced(&conflict)
        }
        FileOutcome::NotReplaced(conflict) => {
            if let Some(alternative) = &conflict.alternative {
                app.tab.suggest_path(alternative.clone());
            }
            app.drop_typed_ahead();
            app.dialog = Some(Dialog::Confirm(Confirm::ReplaceFile(conflict)));
            app.notice = None;
            Response::nothing()
        }
        FileOutcome::Previewed(preview) => {
            if let Some(Dialog::Prompt(prompt)) = &mut app.dialog {
                prompt.finish_file_preview(preview);
            }
            Response::nothing()
        }
        FileOutcome::Listed(listing) => {
            if let Some(Dialog::Prompt(prompt)) = &mut app.dialog {
                for input in prompt.finish_listing(listing) {
                    match input {
                        HeldInput::Key(key) => dispatch::press(app, key),
                        HeldInput::Paste(text) => dispatch::paste(app, text),
                    }
                }
            }
            Response::nothing()
        }
    }
}

fn apply_save(tab: &mut Tab, saved: Saved) -> Response {
    let Saved { path, pattern, losses, copy_failure } = saved;
    let done = match pattern {
        Some(pattern) => {
            tab.mark_saved(path.clone(), pattern);
            format!("Saved {}", path.display())
        }
        None => format!("Wrote the image {}", path.display()),
    };
    let mut warnings: Vec<_> = losses.iter().map(Warning::to_string).collect();
    if let Some(error) = copy_failure {
        warnings.push(format!("no copy of the old file is kept: {}", message::error_line(&error)));
    }
    if warnings.is_empty() {
        Response::info(done)
    } else {
        Response::warning(format!("{done}, but {}", warnings.join(". Also, ")))
    }
}
