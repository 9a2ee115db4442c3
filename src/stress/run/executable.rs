//! Finds a program's file, and tells what kind of program it is.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// How machine code starts, unlike a script.
const MAGIC_NUMBER: &[u8] = if cfg!(windows) { b"MZ" } else { b"\x7fELF" };

/// Parts of names such as `__asan_init`, and of the messages that a stripped build still has.
/// The last starts the name of the DLL that a build by Visual C++ imports.
/// `__asan_` or `__ubsan_` would be no mark: a plain build may define `__ubsan_default_options`.
const SANITIZER_MARKS: [&str; 4] = ["san_init", "__ubsan_handle", "Sanitizer", "clang_rt.asan"];

/// A file is read in blocks, since for a moment Linux shows our own peak as a new child's.
const BLOCK_BYTES: u64 = 1 << 16;
/// Longer than any mark, so none is lost between two blocks.
const OVERLAP_BYTES: usize = 16;

/// Judges give Java its own limits. Java behind a script is not seen.
pub fn is_java(program: &Path) -> bool {
    let name = program.file_name().unwrap_or_default();
    name.eq_ignore_ascii_case("java") || name.eq_ignore_ascii_case("java.exe")
}

/// Whether the file is machine code, with no sanitizer built in. False if that cannot be seen.
pub fn is_plain_executable(program: &Path) -> bool {
    find_program(program).is_some_and(|file| is_plain(&file).unwrap_or(false))
}

fn is_plain(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut block = vec![0; MAGIC_NUMBER.len()];
    file.read_exact(&mut block)?;
    if block != MAGIC_NUMBER {
        return Ok(false);
    }
    while file.by_ref().take(BLOCK_BYTES).read_to_end(&mut block)? > 0 {
        let text = String::from_utf8_lossy(&block);
        if SANITIZER_MARKS.iter().any(|mark| text.contains(mark)) {
            return Ok(false);
        }
        block.drain(..block.len().saturating_sub(OVERLAP_BYTES));
    }
    Ok(true)
}

/// The file that a command's first word would run.
pub fn find_program(program: &Path) -> Option<PathBuf> {
    if !is_bare_name(program) {
        return program_file(program);
    }
    // Windows looks beside `gridjudge.exe` first.
    let own_file = env::current_exe().ok().filter(|_| cfg!(windows));
    let beside_us = own_file.map(|it| it.with_file_name(program));
    let search_path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&search_path).map(|folder| folder.join(program));
    let mut paths = beside_us.into_iter().chain(on_path);
    paths.find_map(|path| program_file(&path))
}

/// Whether `path` names no folder.
pub fn is_bare_name(path: &Path) -> bool {
    path.file_name() == Some(path.as_os_str())
}

/// On Windows, `path` may lack its `.exe`.
pub fn program_file(path: &Path) -> Option<PathBuf> {
    let mut with_suffix = path.as_os_str().to_owned();
    with_suffix.push(EXE_SUFFIX);
    let paths = [with_suffix.into(), path.to_owned()];
    paths.into_iter().find(|it| it.is_file())
}
