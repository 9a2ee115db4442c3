//! Checks that a grid holds each of its unique kinds exactly once.

use crate::error::{Error, Location, Result};
use crate::grid::{Kind, MAX_KINDS};

/// How often each unique kind has been seen, by [`Kind::index`].
#[derive(Clone, Copy, Default)]
pub struct KindCounts(pub [u64; MAX_KINDS]);

impl KindCounts {
    pub fn add<K: Kind>(&mut self, kind: K, at: Location) -> Result<()> {
        self.0[kind.index()] += 1;
        if self.has_repeat::<K>() {
            return Err(not_unique("a second", kind, at));
        }
        Ok(())
    }

    pub fn has_repeat<K: Kind>(&self) -> bool {
        K::UNIQUE.iter().any(|kind| self.0[kind.index()] > 1)
    }

    /// Checks the grid whose header is `at` once all its cells are added.
    pub fn finish<K: Kind>(&self, at: Location) -> Result<()> {
        match K::UNIQUE.iter().find(|kind| self.0[kind.index()] == 0) {
            Some(&missing) => Err(not_unique("no", missing, at)),
            None => Ok(()),
        }
    }
}

fn not_unique(how_many: &str, kind: impl Kind, at: Location) -> Error {
    let letter = kind.letter();
    at.refuse(format!(
        "found {how_many} `{letter}` in this maze, expected exactly one"
    ))
}
