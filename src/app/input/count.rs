//! The number that is typed before a command, such as the 100 in `100g`.

use super::key::Key;

/// How many times a command is to act.
pub type Count = u128;

/// Converts a count to a distance. A count that does not fit is more than any command can use, so
/// it becomes the largest distance.
pub fn to_distance(count: Count) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

/// The digits that have been typed since the last command.
#[derive(Clone, Copy, Debug, Default)]
pub struct TypedCount(Count);

impl TypedCount {
    /// The count so far, or `None` if none has been typed.
    pub fn get(self) -> Option<Count> {
        (self.0 > 0).then_some(self.0)
    }

    /// Handles a digit, and a Backspace or Esc while there is a count to correct. Returns whether
    /// the key was used.
    pub fn press(&mut self, key: Key) -> bool {
        if let Some(digit) = key.digit() {
            let longer = self.0.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
            self.0 = longer.unwrap_or(self.0);
            return true;
        }
        match key {
            Key::Backspace if self.0 > 0 => self.0 /= 10,
            Key::Esc if self.0 > 0 => self.clear(),
            _ => return false,
        }
        true
    }

    /// Uses up the count. Without one, a command acts once.
    pub fn take(&mut self) -> Count {
        let count = self.get().unwrap_or(1);
        self.clear();
        count
    }

    pub fn clear(&mut self) {
        self.0 = 0;
    }
}
