//! `lifelens man`. The page is generated from the definitions of the arguments, so it cannot fall
//! out of step with `--help`.

use std::io;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::app::commands::keymap::Keymap;
use crate::app::commands::table;
use crate::cli::examples;

/// The text under the manual page's heading COMMANDS.
const COMMANDS_INTRO: &str = "These need no screen. Those that take a PATTERN also take the WORLD options, \
    and those that compute generations the ENGINE options.";

/// The files that the program uses, each with its purpose.
const FILES: [(&str, &str); 4] = [
    ("~/.config/lifelens/config.toml", "Settings and key bindings. $XDG_CONFIG_HOME moves it."),
    ("~/.config/lifelens/patterns/", "Your own library of patterns."),
    ("~/.cache/lifelens/", "The index of your library. $XDG_CACHE_HOME moves it."),
    ("~/.local/state/lifelens/", "The autosaves. $XDG_STATE_HOME moves them."),
];

/// The exit statuses, each with its meaning.
const EXIT_STATUSES: [(&str, &str); 3] =
    [("0", "Done."), ("1", "Bad input, or failed work."), ("2", "Wrong usage.")];

/// Prints the manual page. One page covers every subcommand, because there is nowhere to install
/// further pages.
pub fn man(program: Command) -> Result<()> {
    let out = &mut io::stdout().lock();
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    preformatted("EXAMPLES", examples::SIMULATOR.trim_start_matches("Examples:\n"))
        .to_writer(out)?;
    keys().to_writer(out)?;
    preformatted("CONFIG", examples::CONFIG).to_writer(out)?;
    Roff::new().control("SH", ["COMMANDS"]).text([roman(COMMANDS_INTRO)]).to_writer(out)?;
    for command in program.get_subcommands() {
        subcommand_section(command).to_writer(out)?;
    }
    list("FILES", FILES).to_writer(out)?;
    Ok(list("EXIT STATUS", EXIT_STATUSES).to_writer(out)?)
}

/// A section with a subcommand's help, less the options that it shares with the simulator.
fn subcommand_section(command: &Command) -> Roff {
    let own = command.clone().term_width(72).mut_args(|arg| {
        let is_shared = arg.get_help_heading().is_some();
        arg.hide(is_shared)
    });
    let title = format!("LIFELENS {}", command.get_name().to_uppercase());
    preformatted(&title, &own.clone().render_help().to_string())
}

fn keys() -> Roff {
    let keymap = Keymap::default();
    let item = |command| (keymap.all_labels(command), command.summary);
    list("KEYS", table::all().map(item))
}

/// A section whose text keeps its own line breaks.
fn preformatted(title: &str, text: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]).control("nf", []).text([roman(text.trim_end())]).control("fi", []);
    roff
}

/// A section that lists terms in bold, each with its meaning.
fn list(title: &str, items: impl IntoIterator<Item = (impl Into<String>, &'static str)>) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for (term, meaning) in items {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}
