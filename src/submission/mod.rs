//! `submission`: one source file for a judge.

mod bundle;
mod minify;

use crate::judge::Problem;

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
}

pub fn submission(problem: Problem, language: Language) -> String {
    match (language, problem) {
        (Language::Rust, _) => bundle::bundle(problem),
        (Language::C, Problem::Tempter) => include_str!("tempter.c").to_string(),
        (Language::C, Problem::Rescue) => include_str!("rescue.c").to_string(),
    }
}
