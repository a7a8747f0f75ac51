//! Sends the simulator random keys, pastes, mouse events and resizes, and checks that it keeps
//! answering and stays within its memory.
//!
//! `cargo test --release --test terminal -- --ignored` runs the long soaks. Set `SOAK_SEED` for
//! other events.

use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, path_beneath_rules,
};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::keys::paste;
use crate::pixels::{KITTY, Replies, SIXEL};
use crate::session::Session;

/// The memory that the simulator is given, and must stay within.
const MEMORY_MIB: u64 = 256;
/// Esc in the kitty keyboard protocol. Unlike the bare character, this sequence cannot merge with
/// the next key.
const ESC: &str = "\x1b[27u";

/// The single keys to choose from; a repeated key is chosen more often. The keys that quit or
/// suspend are left out, and so is `:`, through which random letters could reach those commands.
const LETTERS: &str = "gggGbbr\r\r\r++=-hjklHJKL    dRnwuUvacXPpxy><,.mA[[]]fteTSMi?osz/~0123459é界\t\x7f\x12\x0c\x15|\\#\"(){}'@;ZIEDVOCFWNB!$$&YY*^%\x0e\x10\x14\x17\x17\x17";
/// What follows Esc for the arrows, the arrows with Shift, Home, End, Del, PgUp, PgDn, F1 and
/// Shift-Tab.
const SEQUENCES: [&str; 15] = [
    "[A", "[B", "[C", "[D", "[1;2A", "[1;2B", "[1;2C", "[1;2D", "[H", "[F", "[3~", "[5~", "[6~",
    "OP", "[Z",
];

/// Commands with arguments, which random keys would hardly ever spell. A phrase with two colons
/// starts with Esc, because an open question could take the first colon and leave the second to
/// open the palette.
#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "pglider\r", "pgun\r", "pbreeder\r", "oacorn\r", "omax\r", "osir-robin\r", "sa.rle\r", "sb.mc.gz\ry", "oa.rle\r",
    "nendless\r", "n9 9\r", "n1 1\r", "n700 900 wrap\r", "n40000 40000\r", "n2e9 2e9 wrap\r", "aR", "aX", "vLLJJ", "i\r",
    "60[", "99]", "1103g", "99999999999999999999L", "99999999999999999999K", "30+",
    ":goto 1e6\r", ":goto 2^100\r", ":step 2^40\r", ":step 1\r", ":settle\r", ":size 30 40\r", ":at 0 0\r",
    ":rule Life\r", ":rule Life\r", ":rule Seeds\r", ":rule Replicator\r", ":rule B0/S2\r", ":rule B2-a/S12\r",
    "\x1b[27u:rule Life:T0,9\r", "\x1b[27u:rule Life:K19*,18\r", "\x1b[27u:rule Life:S20\r",
    "|d8\r", "|c2_2\r", "|off\r", "|off\r", "\"..xxx/x\r", ":crop\r", ":shrink\r", ":generation 7\r", ":tab 1\r", "pglider\r;llj",
    ":rule WireWorld\r", ":rule Star Wars\r", ":rule Bugs\r", ":rule 2/3/256\r", ":rule LifeSuper\r", "!2\r", ":unmark\r", ":wipe\r",
    ":search\r", ":search d8\r", "vLJ:find 1\r", "vLJ:find 2\r%", "vLJ:find 4 1,1\r", "pglider\r:try dies\r", "pblock\r:try survives\r", "pglider\r:try pond\r",
    ":search\r\x1b[CK", ":keep mine\r", ":speed 50\r", ":tutor 3\r", ":compare 1\r", ":resume\r\r", ":se\t\x1b[B\x1b[27u",
];

/// The texts to paste. Several have a `q`, which would end the soak if it ever ran as a key.
#[rustfmt::skip]
const PASTES: &[&str] = &[
    "bo$2bo$3o!", "x = 3, y = 1, rule = B2/S\n3o!", "#CXRLE Pos=4611686018427387900,0\n3o!", "99999999o$o!", "xp2_7e",
    "pulsar", "3 3\n0 1 0\n0 1 0\n0 1 0", "[M2]\n**$**$\n4 1 1 1 1\n5 2 2 2 2\n6 3 3 3 3", "", "x = 1, y =", "\x07\x1b[2J日本",
    "x = 4, y = 1, rule = LifeHistory\nCBDF!", "x = 4, y = 1, rule = WireWorld\nBA2C!",
    "qq", "xq4_153", "#N quick\n#C q\x03q\nbo$2bo$3o!",
];

/// A pattern that is pasted without brackets.
const PLAIN_PASTE: &str = "#N quick\r#C qq\rx = 3, y = 3\rbo$2bo$3o!\r";

/// Sequences that mean nothing to the program, each with a `q` in it.
const UNKNOWN_SEQUENCES: [&str; 4] =
    ["\x1b[1;2q", "\x1b]52;c;qq\x07", "\x1bP>|qq\x1b\\", "\x1b_Gi=1;qq\x1b\\"];

/// The heights that the terminal is given.
const HEIGHTS: [u16; 6] = [1, 3, 10, 24, 25, 50];

/// Chooses events from a seeded generator, so that a failure can be repeated.
struct RandomUser(Pcg64);

impl RandomUser {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u64() as usize % end
    }

    fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.below(things.len())]
    }

    /// Sends one random event.
    fn act(&mut self, session: &mut Session) {
        match self.below(100) {
            0 => session.resize(self.pick(&[1, 3, 39, 40, 80, 81, 120, 200]), self.pick(&HEIGHTS)),
            1..3 => {
                let paste = paste(self.pick(PASTES));
                self.send_in_two(session, &paste)
            }
            3 if self.below(10) == 0 => session.send(PLAIN_PASTE),
            3 => {
                let sequence = self.pick(&UNKNOWN_SEQUENCES);
                self.send_in_two(session, sequence)
            }
            4..13 => {
                let report = self.mouse();
                self.send_in_two(session, &report)
            }
            13..19 => session.send(self.pick(PHRASES)),
            19..29 => {
                let sequence = format!("\x1b{}", self.pick(&SEQUENCES));
                self.send_in_two(session, &sequence)
            }
            _ => session.send(&self.pick(&Vec::from_iter(LETTERS.chars())).to_string()),
        };
    }

    /// Sends a sequence cut at a random place, as a network may deliver it. Now and then the pause
    /// is long enough for a lone Esc to act.
    fn send_in_two<'a>(&mut self, session: &'a mut Session, sequence: &str) -> &'a mut Session {
        let is_cut_after_esc = self.below(2) == 0;
        let cut = if is_cut_after_esc { 1 } else { self.below(sequence.len()) };
        let (head, tail) = sequence.split_at(sequence.floor_char_boundary(cut));
        session.send(head);
        if self.below(10) == 0 {
            thread::sleep(Duration::from_millis(self.below(30) as u64));
        }
        session.send(tail)
    }

    /// A random mouse event at a random position.
    fn mouse(&mut self) -> String {
        // The events are a press, a drag and a release of the left button, the same of the right
        // button, and the wheel in each direction.
        let (button, end) = self.pick(&[
            (0, 'M'),
            (32, 'M'),
            (0, 'm'),
            (2, 'M'),
            (34, 'M'),
            (2, 'm'),
            (64, 'M'),
            (65, 'M'),
        ]);
        let column = 1 + self.below(100);
        let mut row = 1 + self.below(30) as u16;
        // A click on the last line could hit the hint that quits.
        while (button, end) == (0, 'M') && HEIGHTS.contains(&row) {
            row += 1;
        }
        format!("\x1b[<{button};{column};{row}{end}")
    }
}

/// Lets this thread and its child processes write only in `folder` and to terminals, because random
/// keys can save to any path. Returns whether the kernel enforces this.
fn confine_to(folder: &Path) -> bool {
    let writing = AccessFs::from_write(ABI::V1);
    let allowed = [folder, "/dev/ptmx".as_ref(), "/dev/pts".as_ref(), "/dev/tty".as_ref()];
    let rules = Ruleset::default().handle_access(writing).unwrap().create().unwrap();
    let status = rules.add_rules(path_beneath_rules(allowed, writing)).unwrap().restrict_self();
    status.is_ok_and(|status| status.ruleset != RulesetStatus::NotEnforced)
}

/// Starts a confined simulator in a terminal that gives these replies, and sends it this many random
/// events.
fn soak(events: usize, replies: Replies) {
    let seed = env::var("SOAK_SEED").map_or(1970, |seed| seed.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let confined = || {
        // A simulator that cannot be confined is not allowed to write to any file.
        let limit = if confine_to(folder.path()) { "" } else { "ulimit -f 0; " };
        let line = format!("{limit}exec lifelens --memory {MEMORY_MIB}M");
        let mut session = Session::shell_in(tempfile::tempdir_in(&folder).unwrap().into(), &line)
            .with_replies(replies);
        send_random_events(
            session.expect("q quit"),
            RandomUser(Pcg64::seed_from_u64(seed)),
            events,
        );
    };
    // Confinement cannot be lifted, so it is applied to a thread of its own.
    thread::scope(|scope| drop(scope.spawn(confined)));
}

/// Sends the events, then checks that the simulator still computes correctly and quits.
fn send_random_events(session: &mut Session, mut user: RandomUser, events: usize) {
    for nth in 1..=events {
        if nth % 100 == 0 {
            session.send(ESC).await_frame();
            assert!(
                session.peak_mib() <= MEMORY_MIB,
                "{} MiB by event {nth}:\n{}",
                session.peak_mib(),
                session.text()
            );
        } else {
            user.act(session);
        }
        // Some keys come in a burst, and some after the screen has answered.
        if user.below(3) == 0 {
            session.await_frame();
        }
    }
    // Close any dialogs, open the glider, and step 1000 generations.
    let check = format!("{}oglider\r1000g", ESC.repeat(3));
    let answer = "Gen 1000   Live 5";
    session.resize(80, 24).send(&check).wait_until(answer, |session| {
        session.text().contains(answer) || session.text().contains("cannot write")
    });
    // A slow save may have been under way. If it fails, the keys that waited for it are discarded.
    if !session.text().contains(answer) {
        session.send(&check).expect(answer);
    }
    println!("{events} events, and at most {} MiB", session.peak_mib());
    assert!(session.peak_mib() <= MEMORY_MIB);
    assert!(session.send("qq").finish().success());
}

#[test]
fn a_short_soak_does_no_harm() {
    soak(1500, &[]);
}

#[test]
fn a_short_soak_in_pixels_does_no_harm() {
    soak(500, KITTY);
}

#[test]
#[ignore = "it takes minutes"]
fn a_long_soak_does_no_harm() {
    soak(100_000, &[]);
}

#[test]
#[ignore = "it takes minutes"]
fn a_long_soak_in_pixels_does_no_harm() {
    soak(15_000, KITTY);
    soak(15_000, SIXEL);
}
