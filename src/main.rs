//! The `lifelens` program: Conway's Game of Life, full screen in a terminal.
//!
//! This file prepares the process, runs the command line, and turns an error into a message and an
//! exit status.

mod app;
mod check;
mod cli;
mod config;
mod files;
mod memory;
mod render;
mod terminal;
mod text;
mod ui;

use std::io;
use std::process::ExitCode;

use lifelens::WriteError;

use crate::text::message;

fn main() -> ExitCode {
    #[cfg(unix)]
    catch_file_size_signal();
    memory::allocator::configure();
    match cli::run() {
        Err(error) if !is_closed_pipe(&error) => {
            message::print_stderr(message::error_line(&error));
            ExitCode::FAILURE
        }
        Err(_) => ExitCode::SUCCESS,
        Ok(status) => status,
    }
}

/// Catches the signal that would kill the program when a file passes the system's size limit. The
/// write then fails with an error that can be explained, as on a full disk.
#[cfg(unix)]
fn catch_file_size_signal() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Whether `error` only means that a reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let io_error = match error.downcast_ref() {
        Some(WriteError::Io(error)) => Some(error),
        _ => error.downcast_ref::<io::Error>(),
    };
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
