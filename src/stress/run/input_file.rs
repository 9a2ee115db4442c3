//! Judges give a program its input as a file, and some programs ask its size or map it.

use crate::rng::fresh_seed;
use crate::stress::run::procfs::{number_after, text_of};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::{env, process};

/// A new file that holds `input`, open for reading. Its name is removed at once,
/// so it is gone when the last handle closes, however `stress` ends.
pub fn input_file(input: &str) -> io::Result<File> {
    // Writing past `ulimit -f` would not fail, but end this process.
    let max_bytes = number_after("Max file size", &text_of("/proc/self/limits"));
    if max_bytes.is_some_and(|max| max < input.len() as u64) {
        return Err(ErrorKind::Other.into());
    }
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
