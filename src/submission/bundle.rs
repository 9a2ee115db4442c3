//! One Rust file, assembled from this crate's own modules.
//!
//! The bundler does the fitting. It ends each file at its tests or at the line [`CUT`], joins
//! the files into one module, and shortens [`COMMONEST_NAME`]. It drops comments, imports, `pub`,
//! `#[inline]`, the [`UNCALLED`] items, and needless spaces and commas. So what it takes must:
//!
//! - be ASCII, and have its comments on lines of their own;
//! - give no two items the same name;
//! - import only from `crate::module::` paths and [`STD_IMPORTS`], with each `use` on one line;
//! - compile in editions 2015 to 2024, and on Rust 1.63, which Hydro has: no `let … else`
//!   or `is_some_and`. The tests use the compiler that the variable `JUDGE_RUSTC` names, if any.

use crate::judge::Problem;
use crate::submission::minify::minify;

/// Stands in a file above the code that no submission calls.
const CUT: &str = "// Submissions leave out the rest of this file.";

/// Lines that start like this say nothing that one file needs.
const DROPPED_STARTS: [&str; 3] = ["//", "#[inline", "use "];

/// How the items start that only `--explain` needs, but that cannot stand below a [`CUT`].
const UNCALLED: [&str; 6] = [
    "type Walk ",
    "type OnWait<",
    "fn walk(",
    "fn into_walk(",
    "ToExplain,",
    "TooHard::ToExplain =>",
];

/// The boards' size parameter, which the Tempter submission has over a hundred times.
const COMMONEST_NAME: &str = "WORDS";
const SHORT_NAME: &str = "W";

const STD_IMPORTS: &str = "
    use std::{array::from_fn, cell::RefCell, collections::HashSet, convert::TryInto};
    use std::{borrow::Cow, io::{self, BufWriter, Read, Write}, iter, mem, ops::*, str};
    use std::marker::PhantomData;";

const SHARED_FILES: &[&str] = &[
    include_str!("../error.rs"),
    include_str!("../text.rs"),
    include_str!("../grid/geometry.rs"),
    include_str!("../grid/bitboard.rs"),
    include_str!("../grid/tiled.rs"),
    include_str!("../input/reader.rs"),
    include_str!("../input/header.rs"),
    include_str!("../input/counts.rs"),
    include_str!("../input/clean.rs"),
    include_str!("../input/pasted.rs"),
    include_str!("../input/rows.rs"),
    include_str!("../stream.rs"),
];

/// What is particular to one problem's submission.
struct Solver {
    name: &'static str,
    title: &'static str,
    files: &'static [&'static str],
    /// The lines of `main` that work out its `outcome`.
    main: &'static str,
}

const TEMPTER: Solver = Solver {
    name: "tempter",
    title: "Tempter of the Bone (HDU 1010, ZOJ 2110)",
    files: &[
        include_str!("../tempter/case.rs"),
        include_str!("../tempter/method.rs"),
        include_str!("../tempter/search.rs"),
        include_str!("../tempter/task.rs"),
        include_str!("../tempter/hard.rs"),
        include_str!("../tempter/blocks.rs"),
        include_str!("../tempter/matching.rs"),
    ],
    main: "
        let mut maze = Maze::default();
        let outcome = answer_each(input, output, Terminator::EndsInput, |reader, header, _| {
            maze.read(reader, header)?;
            match search_for(&maze).map(|mut search| search.run_until(BUDGET)) {
                Some(Outcome::Found) => Ok(Answer::Yes.line()),
                Some(Outcome::Impossible) | None => Ok(Answer::No.line()),
                _ => Err(TooHard::ToAnswer.refusal(header.rows.at)),
            }
        });",
};

const RESCUE: Solver = Solver {
    name: "rescue",
    title: "Rescue (HDU 1242, ZOJ 1649)",
    files: &[
        include_str!("../rescue/case.rs"),
        include_str!("../rescue/search.rs"),
        include_str!("../rescue/tile_wave.rs"),
    ],
    main: "
        let mut prison = Prison::default();
        let mut search = Search::default();
        let outcome = answer_each(input, output, Terminator::EndsInput, |reader, header, _| {
            prison.read(reader, header)?;
            Ok(search.solve(&prison).line())
        });",
};

pub fn bundle(problem: Problem) -> String {
    let Solver {
        name,
        title,
        files,
        main,
    } = match problem {
        Problem::Tempter => TEMPTER,
        Problem::Rescue => RESCUE,
    };
    let mut code = format!(
        "#![allow(dead_code, unused_imports)]
        {STD_IMPORTS}

        fn main() {{
            let input = &mut io::stdin();
            let output = &mut io::stdout();
            {main}
            if let Err(error) = outcome {{
                std::process::exit(error.report(\"<stdin>\") as i32);
            }}
        }}
        "
    );
    for line in files
        .iter()
        .chain(SHARED_FILES)
        .flat_map(|file| needed_lines(file))
    {
        code += line;
        code += "\n";
    }
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "// Solves {title}. For a judge without Rust, use `--lang c`.\n\
         // Made by `gridjudge submission {name}`, version {version}. `rustfmt` restores the layout.\n\
         {}\n",
        minify(&code.replace(COMMONEST_NAME, SHORT_NAME))
    )
}

fn needed_lines(file: &str) -> Vec<&str> {
    let mut needed = Vec::new();
    let mut lines = file
        .lines()
        .take_while(|&line| line != CUT && line != "#[cfg(test)]");
    while let Some(line) = lines.next() {
        let code = line.trim().trim_start_matches("pub ");
        let starts_with = |starts: &[&str]| starts.iter().any(|start| code.starts_with(start));
        if starts_with(&UNCALLED) {
            skip_body(line, &mut lines);
        } else if !starts_with(&DROPPED_STARTS) {
            needed.push(code);
        }
    }
    needed
}

/// If `head` opens a block, takes the `lines` up to its end, which rustfmt indents as `head`.
fn skip_body<'a>(head: &str, lines: &mut impl Iterator<Item = &'a str>) {
    if head.ends_with('{') {
        let indent = head.len() - head.trim_start().len();
        let end = format!("{}}}", " ".repeat(indent));
        lines.find(|&line| line == end);
    }
}
