//! Checks that a grid holds each of its unique kinds exactly once.

use crate::error::{Location, Result};
use crate::grid::{Kind, MAX_KINDS};

/// How often each unique kind has been seen, by [`Kind::index`].
#[derive(Clone, Copy, Default)]
pub struct Tally(pub [u64; MAX_KINDS]);

impl Tally {
    pub fn add<K: Kind>(&mut self, kind: K, at: Location) -> Result<()> {
        self.0[kind.index()] += 1;
        self.forbid::<K>(2, "a second", at)
    }

    /// Checks the grid whose header is `at` once all its cells are added.
    pub fn finish<K: Kind>(&self, at: Location) -> Result<()> {
        self.forbid::<K>(0, "no", at)
    }

    fn forbid<K: Kind>(&self, count: u64, found: &str, at: Location) -> Result<()> {
        match K::UNIQUE.iter().find(|kind| self.0[kind.index()] == count) {
            Some(kind) => Err(at.refuse(format!(
                "found {found} `{}` in this maze, expected exactly one",
                kind.letter()
            ))),
            None => Ok(()),
        }
    }
}
