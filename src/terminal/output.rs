//! Writes to the terminal on a thread of its own, and keeps track of how far behind the terminal is.
//!
//! A write blocks for as long as the terminal does not read. The event loop must go on meanwhile,
//! so that it can still autosave and obey signals.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::event::Event;
use super::pacing::{Pacing, QUESTION};
use super::signals;

/// How long a program that a signal has told to end waits for the terminal.
const WAIT_WHEN_ENDING: Duration = Duration::from_secs(1);
/// How often a wait for the terminal looks for such a signal.
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// News of earlier output.
enum Receipt {
    Written,
    Acknowledged,
}

/// A handle with which another thread reports on the output.
#[derive(Clone)]
pub struct Reporter {
    receipts: Sender<Receipt>,
    events: Sender<Event>,
}

impl Reporter {
    pub fn report_acknowledgement(&self) {
        self.report(Receipt::Acknowledged);
    }

    fn report(&self, receipt: Receipt) {
        let _ = self.receipts.send(receipt);
        let _ = self.events.send(Event::OutputProgressed);
    }
}

/// When the terminal can take another frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Now,
    /// After this long, or at an earlier [`Event::OutputProgressed`].
    After(Duration),
    /// Not before an [`Event::OutputProgressed`].
    Blocked,
}

pub struct Output {
    queue: Sender<Vec<u8>>,
    receipts: Receiver<Receipt>,
    reporter: Reporter,
    /// The number of writes that have not finished.
    unwritten: usize,
    pacing: Pacing,
    start: Instant,
}

impl Output {
    pub fn new(events: Sender<Event>) -> Self {
        let (queue, writes) = mpsc::channel::<Vec<u8>>();
        let (receipt_sender, receipts) = mpsc::channel();
        let reporter = Reporter { receipts: receipt_sender, events };
        let writer = reporter.clone();
        thread::spawn(move || {
            for bytes in writes {
                let mut stdout = io::stdout().lock();
                if let Err(error) = stdout.write_all(&bytes).and_then(|()| stdout.flush()) {
                    let _ = writer.events.send(Event::for_terminal_error(error));
                }
                writer.report(Receipt::Written);
            }
        });
        let pacing = Pacing::default();
        Self { queue, receipts, reporter, unwritten: 0, pacing, start: Instant::now() }
    }

    pub fn reporter(&self) -> Reporter {
        self.reporter.clone()
    }

    /// Queues `bytes`, and asks the terminal to acknowledge them.
    pub fn send(&mut self, bytes: Vec<u8>) {
        self.send_with_question(bytes, Pacing::record_frame);
    }

    /// Like [`send`](Self::send), for a frame that may hold a picture.
    pub fn send_picture(&mut self, bytes: Vec<u8>) {
        self.send_with_question(bytes, Pacing::record_picture);
    }

    pub fn has_had_answer(&self) -> bool {
        self.pacing.has_had_answer()
    }

    pub fn have_answers_stopped(&self) -> bool {
        self.pacing.have_answers_stopped(self.start.elapsed())
    }

    fn send_with_question(&mut self, mut bytes: Vec<u8>, record: fn(&mut Pacing, usize, Duration)) {
        // On Windows crossterm reads the input, and would take the answer for keys.
        if cfg!(unix) {
            self.take_receipts();
            bytes.extend(QUESTION);
            record(&mut self.pacing, bytes.len(), self.start.elapsed());
        }
        self.send_unacknowledged(bytes);
    }

    /// Queues `bytes` without a question, for when nothing will be there to read the answer.
    pub fn send_unacknowledged(&mut self, bytes: Vec<u8>) {
        if self.queue.send(bytes).is_ok() {
            self.unwritten += 1;
        }
    }

    pub fn readiness(&mut self) -> Readiness {
        self.take_receipts();
        let wait = self.pacing.next_frame().saturating_sub(self.start.elapsed());
        if self.is_blocked() {
            Readiness::Blocked
        } else if wait.is_zero() {
            Readiness::Now
        } else {
            Readiness::After(wait)
        }
    }

    /// The bytes that one frame should not pass.
    pub fn frame_budget(&self) -> usize {
        self.pacing.frame_budget()
    }

    /// Whether the terminal has yet to take some of the output.
    pub fn is_blocked(&self) -> bool {
        self.unwritten > 0
    }

    /// Waits until the terminal has taken all the output and has answered every question. Only a
    /// signal to end cuts short the wait for a terminal that does not read.
    pub fn drain(&mut self) {
        let start = Instant::now();
        loop {
            self.take_receipts();
            let now = self.start.elapsed();
            let awaits_answer = self.pacing.last_answer_due().is_some_and(|due| now < due);
            let must_end = signals::is_ending() && start.elapsed() >= WAIT_WHEN_ENDING;
            if must_end || !(self.is_blocked() || awaits_answer) {
                break;
            }
            if let Ok(receipt) = self.receipts.recv_timeout(SIGNAL_CHECK_INTERVAL) {
                self.record(receipt);
            }
        }
        self.pacing = Pacing::default();
    }

    fn take_receipts(&mut self) {
        while let Ok(receipt) = self.receipts.try_recv() {
            self.record(receipt);
        }
    }

    fn record(&mut self, receipt: Receipt) {
        match receipt {
            Receipt::Written => self.unwritten -= 1,
            Receipt::Acknowledged => self.pacing.record_answer(self.start.elapsed()),
        }
    }
}
