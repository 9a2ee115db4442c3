//! Says why a program did not start, and how to name it rightly.

use crate::stress::run::executable::{find_program, is_bare_name, program_file};
use crate::text::escape;
use std::env;
use std::io::{self, ErrorKind};
use std::path::{Path, MAIN_SEPARATOR};

pub enum CannotRun {
    InputFile(io::Error),
    Program(io::Error),
}

impl CannotRun {
    pub fn message(&self, program: &Path) -> String {
        match self {
            CannotRun::InputFile(cause) => format!(
                "cannot make an input file in the temporary folder `{}`: {cause}; \
                 set `{}` to a folder that you can write to",
                escape(env::temp_dir()),
                if cfg!(windows) { "TMP" } else { "TMPDIR" }
            ),
            CannotRun::Program(cause) => cannot_start(program, cause),
        }
    }
}

fn cannot_start(path: &Path, cause: &io::Error) -> String {
    let mut message = format!("cannot run `{}`: {cause}", escape(path));
    if is_whole_command(path) {
        message += "; take the quotes off, since no shell splits the command into words";
    } else if let Some(example) = example_for_source(path) {
        message += &format!("; `stress` takes a command to run, not a source file: {example}");
    } else if cause.kind() == ErrorKind::NotFound && is_in_current_folder(path) {
        let name = escape(path);
        message +=
            &format!("; for a program in the current folder, write `.{MAIN_SEPARATOR}{name}`");
    }
    message
}

fn is_in_current_folder(path: &Path) -> bool {
    is_bare_name(path) && program_file(path).is_some()
}

/// Whether `path` is no file, but starts with a program's name and a blank.
fn is_whole_command(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let Some((first_word, _)) = text.split_once(' ') else {
        return false;
    };
    let first_word = Path::new(first_word);
    !path.exists() && (find_program(first_word).is_some() || is_in_current_folder(first_word))
}

fn example_for_source(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "c" => Some(
            "build it with `gcc -O2 -Wall -Werror=return-type main.c -o main`, \
             then use `-- ./main`",
        ),
        "cpp" => Some(
            "build it with `g++ -O2 -Wall -Werror=return-type main.cpp -o main`, \
             then use `-- ./main`",
        ),
        "rs" => Some("build it with `rustc -O main.rs`, then use `-- ./main`"),
        "java" => Some("build it with `javac Main.java`, then use `-- java Main`"),
        // On Windows, `python3` is often a stub that only opens the Store.
        "py" if cfg!(windows) => Some("use `-- python main.py`, or `-- py main.py`"),
        "py" => Some("use `-- python3 main.py`"),
        _ => None,
    }
}
