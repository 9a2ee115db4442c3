//! Sorts arguments into options and words, for a command to take what it needs.

use crate::text::escape;
use std::ffi::{OsStr, OsString};
use std::mem;

/// The error is a sentence about what is wrong.
pub type Parsed<T> = Result<T, String>;

pub fn quoted(text: impl AsRef<OsStr>) -> String {
    format!("`{}`", escape(text))
}

#[derive(Clone)]
struct GivenOption {
    typed: String,
    value: Option<String>,
}

/// The arguments that no part of the command has taken yet.
#[derive(Default)]
pub struct Args {
    options: Vec<GivenOption>,
    pub words: Vec<OsString>,
    pub after_dashes: Vec<OsString>,
}

impl Args {
    /// `valued` names the options that take a value, as `--name value` or `--name=value`.
    pub fn sort(args: Vec<OsString>, valued: &[&str]) -> Args {
        let mut sorted = Args::default();
        let mut args = args.into_iter().peekable();
        while let Some(arg) = args.next_if(|arg| arg != "--") {
            let typed = arg.to_string_lossy().into_owned();
            let (typed, value) = match typed.split_once('=') {
                _ if !typed.starts_with('-') || typed == "-" => {
                    sorted.words.push(arg);
                    continue;
                }
                Some((name, value)) if valued.contains(&name) => (name.into(), Some(value.into())),
                _ => {
                    let value = args.next_if(|arg| valued.contains(&&*typed) && arg != "--");
                    let value = value.map(|value| value.to_string_lossy().into_owned());
                    (typed, value)
                }
            };
            sorted.options.push(GivenOption { typed, value });
        }
        sorted.after_dashes = args.skip(1).collect();
        sorted
    }

    /// Removes every use of an option, and gives the last.
    fn take(&mut self, name: &str) -> Option<GivenOption> {
        let last = self.options.iter().rfind(|it| it.typed == name).cloned();
        self.options.retain(|it| it.typed != name);
        last
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    pub fn value<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Parsed<Option<T>> {
        match self.take(name).map(|option| option.value) {
            None => Ok(None),
            Some(None) => Err(format!("`{name}` needs a value: {expected}")),
            Some(Some(text)) => match parse(&text) {
                None => Err(format!(
                    "found {} after `{name}`, expected {expected}",
                    quoted(text)
                )),
                value => Ok(value),
            },
        }
    }

    /// Fails if an argument is left that nothing took.
    pub fn finish(self) -> Parsed<()> {
        let options = self.options.into_iter().map(|option| option.typed.into());
        match options.chain(self.words).chain(self.after_dashes).next() {
            Some(unused) => Err(format!("unexpected argument {}", quoted(unused))),
            None => Ok(()),
        }
    }

    /// All the words, on both sides of `--`. Fails if an option is left.
    pub fn into_files(mut self) -> Parsed<Vec<OsString>> {
        let mut files = mem::take(&mut self.words);
        files.append(&mut self.after_dashes);
        self.finish().map(|()| files)
    }
}
