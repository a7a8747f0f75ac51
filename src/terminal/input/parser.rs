//! The whole way from a Unix terminal's bytes to input: the decoder, and then the burst detector.

use std::time::Duration;

use super::Input;
use super::burst::BurstDetector;
use super::decoder::Decoder;

#[derive(Default)]
pub struct InputParser {
    decoder: Decoder,
    bursts: BurstDetector,
}

impl InputParser {
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Input> {
        self.bursts.feed(self.decoder.feed(bytes, now), now)
    }

    /// When [`Self::expire`] should be called, if no bytes have come by then.
    pub fn deadline(&self) -> Option<Duration> {
        [self.decoder.deadline(), self.bursts.deadline()].into_iter().flatten().min()
    }

    /// Ends every wait whose time is up.
    pub fn expire(&mut self, now: Duration) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(due) = self.deadline()
            && due <= now
        {
            if self.bursts.deadline() == Some(due) {
                inputs.extend(self.bursts.expire());
            } else {
                inputs.extend(self.bursts.feed(self.decoder.expire(), due));
            }
        }
        inputs
    }
}
