//! One source file for a judge, assembled from this crate's own modules.
//!
//! The bundler does the fitting: it drops comments, `#[inline]` and needless
//! spaces, and ends each file at its tests or at the line [`CUT`]. What comes
//! before must be ASCII, have its comments on lines of their own, use only
//! `std::` and `crate::module::` paths, and compile in editions 2015 to 2024.

mod squeeze;

use crate::judge::Problem;
use squeeze::squeeze;

/// Stands in a file above the code that no submission calls.
const CUT: &str = "// Submissions leave out the rest of this file.";

/// A source file, with the files that its `mod name;` lines stand for.
struct Module {
    name: &'static str,
    source: &'static str,
    children: &'static [Module],
}

macro_rules! module {
    ($name:literal) => {
        module!($name, concat!($name, ".rs"), [])
    };
    ($name:literal, $path:expr, [$($child:literal),*]) => {
        Module {
            name: $name,
            source: include_str!(concat!("../", $path)),
            children: &[$(module!($child, concat!($name, "/", $child, ".rs"), [])),*],
        }
    };
}

const SHARED: [Module; 5] = [
    module!("error"),
    module!("text"),
    module!("grid", "grid/mod.rs", ["geometry", "bitboard", "tiled"]),
    module!(
        "input",
        "input/mod.rs",
        ["reader", "header", "tally", "clean", "pasted", "rows"]
    ),
    module!("stream"),
];
const TEMPTER: Module = module!(
    "tempter",
    "tempter/mod.rs",
    ["case", "search", "task", "blocks", "matching"]
);
const RESCUE: Module = module!("rescue", "rescue/mod.rs", ["case", "patch", "search"]);

const TEMPTER_ANSWER: &str = "
    let mut maze = tempter::case::Maze::default();
    let outcome = stream::answer_each(input, output, terminator, |reader, header| {
        maze.read(reader, header)?;
        tempter::search::solve(&maze).map_err(|cut| cut.refusal(header.rows.at))
    });";

const RESCUE_ANSWER: &str = "
    let mut prison = rescue::case::Prison::default();
    let mut search = rescue::search::Search::default();
    let outcome = stream::answer_each(input, output, terminator, |reader, header| {
        prison.read(reader, header)?;
        Ok(search.solve(&prison))
    });";

pub fn submission(problem: Problem) -> String {
    let (title, solver, answer) = match problem {
        Problem::Tempter => (
            "Tempter of the Bone (HDU 1010, ZOJ 2110)",
            TEMPTER,
            TEMPTER_ANSWER,
        ),
        Problem::Rescue => ("Rescue (HDU 1242, ZOJ 1649)", RESCUE, RESCUE_ANSWER),
    };
    let (name, version) = (solver.name, env!("CARGO_PKG_VERSION"));
    let mut code = format!(
        "#![allow(dead_code, unused_imports)]
fn main() {{
    let input = &mut std::io::stdin();
    let output = &mut std::io::stdout();
    let terminator = stream::Terminator::EndsInput;{answer}
    if let Err(error) = outcome {{
        std::process::exit(error.report(\"<stdin>\") as i32);
    }}
}}
"
    );
    for module in [&solver].into_iter().chain(&SHARED) {
        module.append_to(&mut code);
    }
    format!(
        "// Solves {title}.
// Made by `gridjudge submission {name}`, version {version}. `rustfmt` restores the layout.
{}
",
        squeeze(&code)
    )
}

impl Module {
    fn append_to(&self, code: &mut String) {
        *code += &format!("pub mod {} {{\n", self.name);
        let lines = self.source.lines().map(str::trim);
        for line in lines.take_while(|&line| line != CUT && line != "#[cfg(test)]") {
            if is_needed(line) {
                *code += line;
                *code += "\n";
            }
        }
        for child in self.children {
            child.append_to(code);
        }
        *code += "}\n";
    }
}

fn is_needed(line: &str) -> bool {
    let needless = ["//", "#[inline", "mod ", "pub mod "];
    !needless.iter().any(|start| line.starts_with(start))
}
