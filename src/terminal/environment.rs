//! What the environment variables say that the terminal can show.

use std::collections::HashMap;
use std::{env, io};

use termprofile::{DetectorSettings, TermProfile, TermVars};

use super::capabilities::Multiplexer;
use crate::app::preferences::{Charset, DepthChoice};
use crate::render::colour::ColourDepth;

/// The variables that `termprofile` may judge by. It would also take those of a build server for a
/// description of the terminal, and `COLORTERM=1` for true colour.
const TERMINAL_NAMES: [&str; 4] = ["TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "TMUX"];

/// The variables that name the locale's character set. The first that is set counts.
const LOCALE_NAMES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// The environment variables. One that is empty counts as not set.
pub struct Environment(HashMap<String, String>);

impl Environment {
    pub fn of_process() -> Self {
        let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        Self(env::vars_os().map(|(name, value)| (text(name), text(value))).collect())
    }

    /// Whether the terminal can only print lines, and cannot move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    /// The characters that the terminal and the locale have. Containers often set no locale at all,
    /// although their terminals show Unicode.
    pub fn charset(&self) -> Charset {
        // The fonts of the Linux console have no braille.
        if self.get("TERM") == Some("linux") {
            return Charset::Ascii;
        }
        let is_utf8 = |locale: &str| locale.to_lowercase().replace('-', "").contains("utf8");
        let locale = LOCALE_NAMES.into_iter().find_map(|name| self.get(name));
        if locale.is_none_or(is_utf8) { Charset::Unicode } else { Charset::Ascii }
    }

    /// The colours to draw with. A depth that the user has named wins even over `NO_COLOR`.
    pub fn colour_depth(&self, choice: DepthChoice) -> ColourDepth {
        match choice {
            DepthChoice::Fixed(depth) => depth,
            DepthChoice::Auto if self.get("NO_COLOR").is_some() => ColourDepth::None,
            DepthChoice::Auto if self.is_in_gnu_screen() => {
                // The variables may be those of the terminal around GNU screen.
                self.advertised_depth().min(ColourDepth::Indexed)
            }
            DepthChoice::Auto => self.advertised_depth(),
        }
    }

    /// The multiplexer that the program runs in. Over SSH only `TERM` shows that there is one.
    pub fn multiplexer(&self) -> Option<Multiplexer> {
        let has_tmux_name = self.get("TERM").is_some_and(|term| term.starts_with("tmux"));
        if self.get("TMUX").is_some() || has_tmux_name {
            Some(Multiplexer::Tmux)
        } else {
            self.is_in_gnu_screen().then_some(Multiplexer::GnuScreen)
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Whether the terminal is GNU screen. tmux may call itself `screen` too.
    fn is_in_gnu_screen(&self) -> bool {
        let has_its_name = self.get("TERM").is_some_and(|term| term.starts_with("screen"));
        self.get("STY").is_some() || (has_its_name && self.get("TMUX").is_none())
    }

    /// The depth that the variables claim. A claim of true colour is safe inside tmux, which
    /// converts colours for the terminal around it.
    fn advertised_depth(&self) -> ColourDepth {
        let says_true_colour = |value: &str| value.contains("truecolor") || value.contains("24bit");
        let by_convention = match self.get("TERM") {
            _ if self.get("COLORTERM").is_some_and(says_true_colour) => ColourDepth::True,
            Some(term) if says_true_colour(term) || term == "foot-extra" => ColourDepth::True,
            Some(term) if term.contains("256") => ColourDepth::Indexed,
            // The consoles of Windows set no `TERM`, and have had true colour since Windows 10.
            None if cfg!(windows) => ColourDepth::True,
            _ => ColourDepth::Sixteen,
        };
        by_convention.max(self.depth_of_known_terminal())
    }

    fn depth_of_known_terminal(&self) -> ColourDepth {
        let entry = |name| Some((name, self.get(name)?));
        let names: HashMap<&str, &str> = TERMINAL_NAMES.into_iter().filter_map(entry).collect();
        // Asking tmux would start a process before the first frame.
        let settings = DetectorSettings::new().enable_tmux_info(false);
        let mut variables = TermVars::from_source(&names, &io::stdout(), settings);
        variables.meta.is_terminal = true;
        match TermProfile::detect_with_vars(variables) {
            TermProfile::TrueColor => ColourDepth::True,
            TermProfile::Ansi256 => ColourDepth::Indexed,
            TermProfile::Ansi16 => ColourDepth::Sixteen,
            TermProfile::NoColor | TermProfile::NoTty => ColourDepth::None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The environment that `assignments` would give to `env -i`.
    fn environment(assignments: &str) -> Environment {
        let pairs = assignments.split_whitespace().map(|pair| pair.split_once('=').unwrap());
        Environment(pairs.map(|(name, value)| (name.into(), value.into())).collect())
    }

    #[test]
    fn each_terminal_gets_the_colours_that_it_has() {
        use ColourDepth::{Indexed, None, Sixteen, True};
        for (assignments, expected) in [
            ("TERM=xterm-kitty", True),
            ("TERM=xterm-ghostty", True),
            ("TERM=alacritty", True),
            ("TERM=foot", True),
            ("TERM=foot-extra", True),
            ("TERM=wezterm", True),
            ("TERM=xterm-direct", True),
            ("TERM=xterm-256color COLORTERM=truecolor", True),
            ("TERM=xterm COLORTERM=24bit", True),
            ("TERM=xterm-256color", Indexed),
            ("TERM=xterm-256color-italic", Indexed),
            ("TERM=xterm-256color COLORTERM=1", Indexed),
            ("TERM=rxvt-unicode-256color COLORTERM=rxvt-xpm", Indexed),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Indexed),
            ("TERM=xterm-256color CI=true", Indexed),
            ("TERM=xterm-256color GITHUB_ACTIONS=true", Indexed),
            ("TERM=xterm", Sixteen),
            ("TERM=linux", Sixteen),
            ("TERM=screen COLORTERM=truecolor", Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts", Indexed),
            ("TERM=screen.xterm-kitty STY=1.pts", Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1.pts", Indexed),
            ("TERM=tmux-256color TMUX=socket", Indexed),
            ("TERM=tmux-256color TMUX=socket COLORTERM=truecolor", True),
            ("TERM=screen-256color TMUX=socket COLORTERM=truecolor", True),
            ("TERM=xterm-kitty NO_COLOR=1", None),
            ("TERM=xterm-kitty NO_COLOR=please", None),
            ("TERM=xterm-kitty NO_COLOR=", True),
        ] {
            let depth = environment(assignments).colour_depth(DepthChoice::Auto);
            assert_eq!(depth, expected, "{assignments}");
        }
    }

    #[test]
    fn only_the_linux_console_and_a_locale_other_than_utf8_get_ascii() {
        for (assignments, expected) in [
            ("", Charset::Unicode),
            ("LANG=en_GB.UTF-8", Charset::Unicode),
            ("LANG=C LC_CTYPE=UTF-8", Charset::Unicode),
            ("LANG=C.utf8 LC_ALL=", Charset::Unicode),
            ("LANG=en_GB.UTF-8 LC_ALL=C", Charset::Ascii),
            ("LANG=C.UTF-8 TERM=linux", Charset::Ascii),
            ("LANG=POSIX", Charset::Ascii),
            ("LANG=de_DE.ISO-8859-1", Charset::Ascii),
        ] {
            assert_eq!(environment(assignments).charset(), expected, "{assignments}");
        }
    }
}
