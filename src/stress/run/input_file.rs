//! Judges give a program its input as a file, and some programs ask its size or map it.

use crate::rng::fresh_seed;
use std::fs::{self, File};
use std::io::{self, Write};
use std::{env, process};

/// A new file that holds `input`, open for reading. Its name is removed at once,
/// so it is gone when the last handle closes, however `stress` ends.
pub fn input_file(input: &str) -> io::Result<File> {
    let path = env::temp_dir().join(format!("gridjudge-{}-{}", process::id(), fresh_seed()));
    let mut options = File::options();
    // Only this user may read it.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut writer = options.write(true).create_new(true).open(&path)?;
    let reader = File::open(&path);
    fs::remove_file(&path)?;
    writer.write_all(input.as_bytes())?;
    reader
}
