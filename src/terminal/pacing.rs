//! Decides when the terminal is ready for another frame.
//!
//! A network can buffer many seconds of output, so a write that succeeds says little. Each frame
//! therefore ends with a question that every terminal answers, and the answer acknowledges it.

use std::collections::VecDeque;
use std::time::Duration;

/// The question for the terminal's device attributes.
pub const QUESTION: &[u8] = b"\x1b[c";

/// The unacknowledged bytes above which frames are skipped. Small frames can overlap, so that a
/// distant terminal stays smooth, and yet 256 kbit/s clears this much in an eighth of a second.
const WINDOW_BYTES: usize = 4096;

/// How long an answer may take, on top of the time for the bytes before it.
const ANSWER_WAIT: Duration = Duration::from_secs(2);
/// The time that is allowed for each byte, which is that of a link of 128 kbit/s.
const TIME_PER_BYTE: Duration = Duration::from_micros(64);
const MAX_ANSWER_WAIT: Duration = Duration::from_secs(10);

/// The time between frames once answers have stopped. The link may have stalled, and whatever is
/// sent now must then be watched later.
const FRAME_TIME_WITHOUT_ANSWERS: Duration = Duration::from_millis(200);

/// The time that one frame should take on the link, and the size that is allowed on any link.
const FRAME_TRANSFER_TIME: Duration = Duration::from_millis(250);
const MIN_FRAME_BUDGET: usize = 8192;

/// The most questions that are remembered, since a terminal may never answer.
const MAX_REMEMBERED: usize = 1024;

#[derive(Default)]
pub struct Pacing {
    /// The size of each frame that has not been acknowledged, oldest first.
    unacknowledged: VecDeque<usize>,
    answers: Answers,
    /// When the wait for the next answer began.
    waiting_since: Duration,
    last_frame: Duration,
    /// The shortest wait for an answer so far, which is the part that distance accounts for.
    round_trip: Option<Duration>,
    /// The speed of the link, as the latest large frame showed it.
    bytes_per_second: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Answers {
    /// The terminal may be one that never answers, so no frame waits for it.
    #[default]
    NoneYet,
    Coming,
    Stopped,
}

impl Pacing {
    /// Records that `bytes` were sent, with the question at their end.
    pub fn record_frame(&mut self, bytes: usize, now: Duration) {
        if self.answers == Answers::Coming && self.have_answers_stopped(now) {
            // The answers may have been lost, and later ones must not be counted against them.
            self.unacknowledged.clear();
            self.answers = Answers::Stopped;
        }
        if self.unacknowledged.is_empty() {
            self.waiting_since = now;
        }
        if self.unacknowledged.len() == MAX_REMEMBERED {
            self.unacknowledged.pop_front();
        }
        self.unacknowledged.push_back(bytes);
        self.last_frame = now;
    }

    /// Records a frame with a picture. However small, a picture keeps the terminal busy for a while,
    /// so two of them fill the window.
    pub fn record_picture(&mut self, bytes: usize, now: Duration) {
        self.record_frame(bytes.max(WINDOW_BYTES / 2 + 1), now);
    }

    pub fn has_had_answer(&self) -> bool {
        self.answers != Answers::NoneYet
    }

    /// Whether the terminal used to answer, and has now kept the program waiting for too long.
    pub fn have_answers_stopped(&self, now: Duration) -> bool {
        let is_overdue =
            self.answers == Answers::Coming && self.is_behind() && now >= self.answer_due();
        is_overdue || self.answers == Answers::Stopped
    }

    pub fn record_answer(&mut self, now: Duration) {
        if let Some(bytes) = self.unacknowledged.pop_front() {
            self.measure_link(bytes, now.saturating_sub(self.waiting_since));
        }
        self.answers = Answers::Coming;
        self.waiting_since = now;
    }

    /// The bytes that one frame should not pass, so that the link carries it in a moment.
    pub fn frame_budget(&self) -> usize {
        let Some(speed) = self.bytes_per_second else { return usize::MAX };
        ((speed * FRAME_TRANSFER_TIME.as_secs_f64()) as usize).max(MIN_FRAME_BUDGET)
    }

    /// The time from which another frame may be sent, unless an answer comes before then.
    pub fn next_frame(&self) -> Duration {
        match self.answers {
            Answers::Coming if self.is_behind() => self.answer_due(),
            Answers::Stopped => self.last_frame + FRAME_TIME_WITHOUT_ANSWERS,
            Answers::NoneYet | Answers::Coming => Duration::ZERO,
        }
    }

    /// Until when the remaining answers are worth waiting for. `None` if there are none.
    pub fn last_answer_due(&self) -> Option<Duration> {
        /// The wait for a terminal that is not known to answer. Its first answer may be on the way.
        const BRIEF_WAIT: Duration = Duration::from_millis(100);
        if self.unacknowledged.is_empty() {
            None
        } else if self.answers == Answers::Coming {
            Some(self.answer_due())
        } else {
            Some(self.last_frame + BRIEF_WAIT)
        }
    }

    fn measure_link(&mut self, bytes: usize, wait: Duration) {
        // An answer that came hard behind another says nothing about the distance.
        let was_alone = self.unacknowledged.is_empty() && self.waiting_since == self.last_frame;
        if was_alone || self.round_trip.is_none() {
            self.round_trip = Some(self.round_trip.map_or(wait, |shortest| shortest.min(wait)));
        }
        if bytes >= WINDOW_BYTES {
            let transfer = wait.saturating_sub(self.round_trip.unwrap_or_default());
            self.bytes_per_second = Some(bytes as f64 / transfer.as_secs_f64());
        }
    }

    fn is_behind(&self) -> bool {
        self.unacknowledged.iter().sum::<usize>() > WINDOW_BYTES
    }

    fn answer_due(&self) -> Duration {
        let bytes = self.unacknowledged.front().copied().unwrap_or(0);
        let transfer = TIME_PER_BYTE.saturating_mul(bytes.try_into().unwrap_or(u32::MAX));
        self.waiting_since + (ANSWER_WAIT + transfer).min(MAX_ANSWER_WAIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// A terminal that has answered its first question.
    fn answering() -> Pacing {
        let mut pacing = Pacing::default();
        pacing.record_frame(10, ms(0));
        pacing.record_answer(ms(1));
        pacing
    }

    #[test]
    fn a_terminal_that_never_answers_is_never_waited_for() {
        let mut pacing = Pacing::default();
        for frame in 0..5000 {
            assert!(pacing.next_frame() <= ms(frame));
            pacing.record_frame(50_000, ms(frame));
        }
        assert_eq!(pacing.last_answer_due(), Some(ms(5099)));
    }

    #[test]
    fn small_frames_overlap_but_a_large_one_must_be_acknowledged() {
        let mut pacing = answering();
        pacing.record_frame(500, ms(10));
        assert!(pacing.next_frame() <= ms(10));
        pacing.record_frame(9000, ms(20));
        pacing.record_answer(ms(30));
        assert!(pacing.next_frame() > ms(2000));
        pacing.record_answer(ms(300));
        assert!(pacing.next_frame() <= ms(300));
        assert_eq!(pacing.last_answer_due(), None);
    }

    #[test]
    fn lost_answers_slow_the_screen_only_until_the_next_answer() {
        let mut pacing = answering();
        pacing.record_frame(9000, ms(10));
        let overdue = pacing.next_frame();
        pacing.record_frame(9000, overdue);
        assert_eq!(pacing.next_frame(), overdue + FRAME_TIME_WITHOUT_ANSWERS);
        pacing.record_answer(overdue + ms(5));
        assert!(pacing.next_frame() <= overdue);
    }

    #[test]
    fn a_slow_link_gets_small_frames_but_a_distant_one_does_not() {
        let mut slow = answering();
        slow.record_frame(64_000, ms(10));
        slow.record_answer(ms(2010));
        assert_eq!(slow.frame_budget(), MIN_FRAME_BUDGET);

        let mut distant = Pacing::default();
        distant.record_frame(10, ms(0));
        distant.record_answer(ms(400));
        distant.record_frame(64_000, ms(500));
        distant.record_answer(ms(910));
        assert!(distant.frame_budget() > 1_000_000);
    }

    #[test]
    fn a_slow_link_falls_less_than_a_second_behind() {
        const BYTES_PER_MS: usize = 32;
        const FRAME_BYTES: usize = 12_000;
        let mut pacing = answering();
        let mut arrivals = VecDeque::<Duration>::new();
        let mut frames = 0;
        for now in (1..20_000).map(ms) {
            while arrivals.pop_front_if(|arrival| *arrival <= now).is_some() {
                pacing.record_answer(now);
            }
            if pacing.next_frame() <= now {
                pacing.record_frame(FRAME_BYTES, now);
                let link_is_free = arrivals.back().copied().unwrap_or(now);
                let arrival = link_is_free + ms((FRAME_BYTES / BYTES_PER_MS) as u64);
                assert!(arrival - now < ms(500));
                arrivals.push_back(arrival);
                frames += 1;
            }
        }
        assert!(frames > 50, "the link is kept busy");
    }
}
