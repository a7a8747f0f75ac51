//! The escape codes that switch the terminal's modes on and off.
//!
//! The codes are collected in memory, which cannot fail. Windows also has console modes that
//! crossterm sets at once, and it gives an error for one that was never on, so errors are ignored.

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

/// Asks for clicks and drags, in the newest form of report that the terminal knows. crossterm would
/// ask for every movement too, which is a flood over SSH and of no use here.
const REPORT_CLICKS_AND_DRAGS: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h";
const REPORT_PIXELS: &[u8] = b"\x1b[?1016h";
const STOP_REPORTING_PIXELS: &[u8] = b"\x1b[?1016l";

pub fn enter_full_screen() -> Vec<u8> {
    let mut codes = Vec::new();
    let _ = queue!(codes, EnterAlternateScreen, EnableBracketedPaste);
    codes
}

/// How the terminal reports the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMode {
    Off,
    Characters,
    Pixels,
}

pub fn set_mouse(mode: MouseMode) -> Vec<u8> {
    let mut codes = Vec::from(STOP_REPORTING_PIXELS);
    if mode == MouseMode::Off {
        let _ = queue!(codes, DisableMouseCapture);
    } else if mode == MouseMode::Pixels {
        codes.extend([REPORT_CLICKS_AND_DRAGS, REPORT_PIXELS].concat());
    } else if cfg!(unix) {
        codes.extend(REPORT_CLICKS_AND_DRAGS);
    } else {
        let _ = queue!(codes, EnableMouseCapture);
    }
    codes
}

/// Clears the screen, which removes pictures of either protocol too.
pub fn clear_screen() -> Vec<u8> {
    let mut codes = Vec::new();
    let _ = queue!(codes, ResetColor, Clear(ClearType::All));
    codes
}

pub fn leave_full_screen() -> Vec<u8> {
    let mut codes = set_mouse(MouseMode::Off);
    let _ = queue!(
        codes,
        EndSynchronizedUpdate,
        DisableBracketedPaste,
        ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    );
    codes
}
