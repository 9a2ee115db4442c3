//! Runs programs, and finds the project's files.

use crate::support::{input_of, Case};
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::{env, fs};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> Outcome {
        Outcome {
            status: Some(status),
            stdout: stdout.to_string(),
            stderr: stderr.to_string(),
        }
    }

    pub fn of(child: Child) -> Outcome {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome {
            status: output.status.code(),
            stdout,
            stderr,
        }
    }

    /// The output of a run that must have ended well and quietly.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }
}

/// A command with all three streams piped.
pub fn command(program: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A refusal may come before all the input is written.
        scope.spawn(move || stdin.write_all(input));
        Outcome::of(child)
    })
}

pub fn gridjudge(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    feed(&mut command(BINARY, args), input)
}

/// The judge's line for each case.
pub fn answers(cases: &[Case]) -> Vec<String> {
    let output = gridjudge(&[], input_of(cases)).success();
    assert_eq!(output.lines().count(), cases.len());
    output.lines().map(String::from).collect()
}

pub fn shape_names(problem: &str) -> Vec<String> {
    let table = gridjudge(&["generate", problem, "--shape", "list"], "").success();
    let name_of = |line: &str| {
        let (name, mistake) = line.trim().split_once("  ").unwrap();
        assert!(mistake.trim().contains(' '));
        name.to_string()
    };
    table.lines().map(name_of).collect()
}

pub fn checksum(text: &str) -> u32 {
    let mix = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
    text.bytes().fold(0, mix)
}

pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn scratch_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A `NAME.in` file and its `NAME.out`.
pub struct Sample {
    pub name: String,
    pub input: String,
    pub output: String,
}

pub fn samples_in(folder: &str) -> Vec<Sample> {
    let paths = fs::read_dir(project_path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let samples: Vec<Sample> = paths
        .filter(|path| path.extension() == Some("in".as_ref()))
        .map(|path| Sample {
            name: path.file_name().unwrap().to_string_lossy().into_owned(),
            input: fs::read_to_string(&path).unwrap(),
            output: fs::read_to_string(path.with_extension("out")).unwrap(),
        })
        .collect();
    assert!(!samples.is_empty());
    samples
}

/// The compiler that the environment `variable` names, or else the usual one.
pub fn rustc(variable: &str, args: &[&str]) -> Command {
    let path = env::var_os(variable).or(env::var_os("RUSTC"));
    command(path.unwrap_or("rustc".into()), args)
}

/// Builds `source` as a judge would, though with warnings denied.
pub fn compile(mut rustc: Command, source: &str, name: &str) -> PathBuf {
    let program = scratch_path(name).with_extension(env::consts::EXE_EXTENSION);
    feed(
        rustc.args(["-", "-D", "warnings", "-o"]).arg(&program),
        source,
    )
    .success();
    program
}
