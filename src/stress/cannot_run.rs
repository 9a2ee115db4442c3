//! Says why a program did not start, and how to name it rightly.

use crate::error::{trouble, Status};
use crate::stress::program::Program;
use crate::text::escape;
use std::io;
use std::path::Path;

pub fn cannot_run(program: &Program, cause: &io::Error) -> Status {
    let mut message = format!("cannot run `{}`: {cause}", escape(&program.path));
    if let Some(example) = example_for_source(Path::new(&program.path)) {
        message += &format!("; `stress` takes a command to run, not a source file: {example}");
    }
    trouble(&message)
}

fn example_for_source(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "c" => Some("build it with `gcc -O2 main.c -o main`, then use `-- ./main`"),
        "cpp" => Some("build it with `g++ -O2 main.cpp -o main`, then use `-- ./main`"),
        "rs" => Some("build it with `rustc -O main.rs`, then use `-- ./main`"),
        "java" => Some("build it with `javac Main.java`, then use `-- java Main`"),
        "py" => Some("use `-- python3 main.py`"),
        _ => None,
    }
}
