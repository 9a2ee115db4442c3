//! One source file for a judge, assembled from this crate's own modules.
//!
//! A module that is listed here uses only `std::` and `crate::module::` paths,
//! has its comments on lines of their own and its unit tests last, is ASCII,
//! and compiles in every edition from 2015 to 2024.

use crate::judge::Problem;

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
    module!("bitboard"),
    module!("grid"),
    module!("error"),
    module!(
        "input",
        "input/mod.rs",
        ["reader", "header", "tally", "clean", "rows"]
    ),
    module!("stream"),
];
const TEMPTER: Module = module!(
    "tempter",
    "tempter/mod.rs",
    ["case", "search", "prune", "blocks", "links"]
);
const RESCUE: Module = module!("rescue", "rescue/mod.rs", ["case", "search"]);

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
    let mut file = format!(
        "// Solves {title}.
// Made by `gridjudge submission {name}`, version {version}.
#![allow(dead_code)]

fn main() {{
    let (input, output) = (&mut std::io::stdin(), &mut std::io::stdout());
    let terminator = stream::Terminator::EndsInput;{answer}
    if let Err(error) = outcome {{
        std::process::exit(error.report(\"<stdin>\") as i32);
    }}
}}
"
    );
    for module in [&solver].into_iter().chain(&SHARED) {
        module.append_to(&mut file);
    }
    // Tabs save a sixth of the bytes. No string in the modules holds four spaces.
    file.replace("    ", "\t")
}

impl Module {
    fn append_to(&self, file: &mut String) {
        let is_comment = |line: &str| line.trim_start().starts_with("//");
        let is_child = |line: &str| line.trim_start_matches("pub ").starts_with("mod ");
        let code: Vec<&str> = (self.source.lines())
            .take_while(|&line| line != "#[cfg(test)]")
            .filter(|line| !is_comment(line) && !is_child(line))
            .collect();
        let opening = format!("\npub mod {} {{\n{}", self.name, code.join("\n").trim());
        *file += opening.trim_end();
        *file += "\n";
        self.children.iter().for_each(|child| child.append_to(file));
        *file += "}\n";
    }
}
