//! Keeps large rules for the life of the program, so that a [`Rule`](super::Rule) can be `Copy`.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::ptr;
use std::sync::{LazyLock, Mutex, PoisonError};

use hashbrown::HashSet;

/// A reference to the only stored copy of a value. Two of these are compared by address.
#[derive(Debug)]
pub(crate) struct Interned<T: 'static>(&'static T);

/// The values of one type that have been interned. Equal values are stored once, and never freed.
pub(super) struct InternTable<T: 'static>(LazyLock<Mutex<HashSet<&'static T>>>);

impl<T: Eq + Hash> InternTable<T> {
    pub const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub fn intern(&self, value: T) -> Interned<T> {
        // A panic in another thread cannot leave the set half changed.
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&stored) = values.get(&value) {
            return Interned(stored);
        }
        let stored = Box::leak(Box::new(value));
        values.insert(stored);
        Interned(stored)
    }
}

impl<T> Interned<T> {
    /// The value, with the lifetime of the program.
    pub fn get(self) -> &'static T {
        self.0
    }
}

impl<T> Clone for Interned<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Interned<T> {}

impl<T> Deref for Interned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> PartialEq for Interned<T> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}
