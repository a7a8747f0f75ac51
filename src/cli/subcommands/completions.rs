//! `lifelens completions`: print a script that lets a shell complete the command line.
//!
//! The script holds no words. On each Tab it runs the program with [`REQUEST_VARIABLE`] set, and the
//! program answers from the definitions of the arguments.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::env::Shells;
use clap_complete::{CompleteEnv, Shell};

/// The environment variable with which a script asks for completions. Its value names the shell.
const REQUEST_VARIABLE: &str = "LIFELENS_COMPLETE";

/// The arguments of `lifelens completions`.
#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell to write them for
    shell: Shell,
}

/// Prints the completion script for a shell.
pub fn run(CompletionsArgs { shell }: &CompletionsArgs, program: &Command) -> Result<()> {
    let name = program.get_name();
    let shells = Shells::builtins();
    let completer = shells
        .completer(&shell.to_string())
        .with_context(|| format!("there are no completions for {shell}"))?;
    let out = &mut io::stdout().lock();
    completer.write_registration(REQUEST_VARIABLE, name, name, name, out)?;
    if *shell == Shell::Bash {
        // `filenames` quotes a name that has a space. `default` lets bash complete a path that the
        // program cannot follow, such as one with a variable or a backslash.
        writeln!(out, "compopt -o filenames -o default {name} 2> /dev/null")?;
    }
    Ok(())
}

/// Prints the completions and ends the process, if a script has asked for them.
///
/// The request is removed from the environment, so no other thread may be running yet.
pub fn answer_request(program: fn() -> Command) {
    CompleteEnv::with_factory(program).var(REQUEST_VARIABLE).complete();
}
