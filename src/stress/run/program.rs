//! Runs the program under test once. Its time, its memory and its output are limited.
//!
//! The program stays in our process group, so Ctrl-C ends it too. One that is started through
//! `timeout` gets a group of its own, and goes on. So can any program, if only `stress` is killed.

use crate::stress::run::cannot_run::CannotRun;
use crate::stress::run::capture::Capture;
use crate::stress::run::core_dump::CoreDump;
use crate::stress::run::environment::{set_environment, Traces, UBSAN_STATUS};
use crate::stress::run::error_log::ErrorLog;
use crate::stress::run::executable::is_java;
use crate::stress::run::family::Family;
use crate::stress::run::input_file::input_file;
use crate::stress::run::memory::{Memory, MemoryLimit};
use crate::stress::run::meter::{Meter, Usage};
use crate::stress::run::windows;
use std::cell::Cell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const HDU_TIMEOUT: Duration = Duration::from_secs(1);
/// On both HDU and ZOJ.
const JAVA_TIMEOUT: Duration = Duration::from_secs(2);

/// Far more than the answers to any batch.
pub const MAX_OUTPUT_BYTES: usize = 1 << 16;

/// Bounds on the pause between looks at the program. It grows, since looking takes time too.
const MIN_POLL: Duration = Duration::from_micros(200);
const MAX_POLL: Duration = Duration::from_millis(5);
const POLL_GROWTH: f64 = 1.1;

/// The longest wait for the last output of a program that has ended.
const GRACE: Duration = Duration::from_secs(1);

/// A quick crash and its small core dump are over by then, so that dump stays whole.
const DUMP_PATIENCE: Duration = Duration::from_millis(50);

/// What a run gets on top of its limits for a stack trace, which usually takes a tenth of this.
const TRACE_TIME: Duration = Duration::from_secs(1);
const TRACE_MEMORY: Memory = Memory::megabytes(256);

#[derive(Clone)]
pub struct Program {
    pub path: OsString,
    args: Vec<OsString>,
    /// A run on a large input may get several times this.
    pub timeout: Duration,
    pub memory: MemoryLimit,
    traces: Traces,
    /// Whether any run has left a child process behind, holding the output open.
    left_a_child: Cell<bool>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    Crashed(CoreDump),
    TimedOut,
    /// Seen with more RAM than its limit.
    TooMuchMemory,
    /// Stopped for printing [`MAX_OUTPUT_BYTES`].
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub time_limit: Duration,
    /// False too if that cannot be seen, since the file is mapped or opened again.
    pub read_its_input: bool,
    /// Java said so, though the program may have caught that and gone on.
    pub filled_its_heap: bool,
    pub stdout: Vec<u8>,
    pub stderr: ErrorLog,
}

impl Run {
    pub fn was_stopped_by_ubsan(&self) -> bool {
        let has_its_status =
            matches!(self.ending, Ending::Exited(it) if it.code() == Some(UBSAN_STATUS));
        has_its_status && self.stderr.finding.is_some()
    }
}

impl Program {
    pub fn new(
        path: OsString,
        args: Vec<OsString>,
        timeout: Option<Duration>,
        memory: Option<Memory>,
    ) -> Program {
        let default_timeout = match is_java(path.as_ref()) {
            true => JAVA_TIMEOUT,
            false => HDU_TIMEOUT,
        };
        Program {
            memory: MemoryLimit::new(path.as_ref(), &args, memory),
            path,
            args,
            timeout: timeout.unwrap_or(default_timeout),
            traces: Traces::Off,
            left_a_child: Cell::new(false),
        }
    }

    /// A copy for a run that is shown, but never judged.
    pub fn with_traces(&self) -> Program {
        let mut traced = self.clone();
        traced.traces = Traces::On;
        if let MemoryLimit::Ram(limit) = &mut traced.memory {
            limit.kb += TRACE_MEMORY.kb;
        }
        traced
    }

    pub fn left_a_child(&self) -> bool {
        self.left_a_child.get()
    }

    pub fn run(&self, input: &str, answers: usize, time_limit: Duration) -> Result<Run, CannotRun> {
        let time_limit = match self.traces {
            Traces::Off => time_limit,
            Traces::On => time_limit + TRACE_TIME,
        };
        let file = input_file(input).map_err(CannotRun::InputFile)?;
        self.run_on(file, answers, time_limit)
            .map_err(CannotRun::Program)
    }

    fn run_on(&self, mut input: File, answers: usize, time_limit: Duration) -> io::Result<Run> {
        let mut family = Family::new();
        let mut command = Command::new(&self.path);
        set_environment(&mut command, self.traces);
        let mut child = command
            .args(self.memory.java_option())
            .args(&self.args)
            .stdin(input.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let started = Instant::now();
        family.add_program(child.id());
        let stdout = child.stdout.take().expect("it is piped");
        let stderr = child.stderr.take().expect("it is piped");
        let stdout = Capture::start(stdout.take(MAX_OUTPUT_BYTES as u64), Vec::extend_from_slice);
        let stderr = Capture::start(stderr, ErrorLog::add);

        let mut meter = Meter::default();
        let ending = self.watch(
            &mut child,
            &stdout,
            &mut family,
            &mut meter,
            started,
            time_limit,
        );
        if !matches!(ending, Ok(Ending::Exited(_))) {
            family.kill();
        }
        // Killing fails only if the program has ended already.
        let _ = child.kill();
        child.wait()?.code().map_or(Ok(()), windows::check_loaded)?;
        self.wait_for_output(&stdout, &stderr, answers);
        let stderr = stderr.take().finished();
        let has_heap_limit = !matches!(self.memory, MemoryLimit::Ram(_));
        Ok(Run {
            // A flood may be noticed only after the closed pipe has killed the program.
            ending: if is_too_long(&stdout) {
                Ending::TooMuchOutput
            } else {
                ending?
            },
            usage: meter.usage,
            time_limit,
            // The program's handle shares its position with this one.
            read_its_input: matches!(input.stream_position(), Ok(1..)),
            filled_its_heap: has_heap_limit && stderr.mentions("java.lang.OutOfMemoryError"),
            stdout: stdout.take(),
            stderr,
        })
    }

    fn watch(
        &self,
        child: &mut Child,
        stdout: &Capture<Vec<u8>>,
        family: &mut Family,
        meter: &mut Meter,
        started: Instant,
        time_limit: Duration,
    ) -> io::Result<Ending> {
        let mut pause = MIN_POLL;
        let mut dump = None;
        loop {
            thread::sleep(pause);
            // `try_wait` removes an ended program from `/proc`, so measure first.
            family.update();
            meter.update(family, started.elapsed());
            if dump.is_none() && meter.usage.time >= DUMP_PATIENCE.min(time_limit) {
                dump = CoreDump::cut_short(family);
            }
            let crash_or = |ending| Ok(dump.map_or(ending, Ending::Crashed));
            let status = child.try_wait()?;
            // Windows still knows the peak of a program that has ended.
            #[cfg(windows)]
            meter.note_peak(windows::peak_kb(child));
            let is_over_limit =
                matches!(self.memory, MemoryLimit::Ram(limit) if meter.usage.peak > Some(limit));
            match status {
                _ if is_over_limit => return crash_or(Ending::TooMuchMemory),
                // A wrapper may hide a crash, as it would on a judge.
                Some(status) if status.success() => return Ok(Ending::Exited(status)),
                Some(status) => return crash_or(Ending::Exited(status)),
                None if is_too_long(stdout) => return Ok(Ending::TooMuchOutput),
                None if meter.usage.time >= time_limit => return crash_or(Ending::TimedOut),
                None => pause = MAX_POLL.min(pause.mul_f64(POLL_GROWTH)),
            }
        }
    }

    /// Once a child is known to hold the pipes open, all the `answers` are enough.
    fn wait_for_output(
        &self,
        stdout: &Capture<Vec<u8>>,
        stderr: &Capture<ErrorLog>,
        answers: usize,
    ) {
        let deadline = Instant::now() + GRACE;
        while !(stdout.is_closed() && stderr.is_closed()) {
            let is_enough = self.left_a_child() && stdout.line_count() >= answers;
            if is_enough || Instant::now() >= deadline {
                return self.left_a_child.set(true);
            }
            thread::sleep(MIN_POLL);
        }
    }
}

fn is_too_long(stdout: &Capture<Vec<u8>>) -> bool {
    stdout.len() >= MAX_OUTPUT_BYTES
}

#[test]
fn java_gets_two_seconds_unless_the_user_chooses() {
    for (path, chosen, expected) in [
        ("java", None, 2),
        ("jdk/bin/JAVA.exe", None, 2),
        ("java", Some(1), 1),
        ("java/main", None, 1),
        ("java.sh", None, 1),
        ("python3", None, 1),
    ] {
        let chosen = chosen.map(Duration::from_secs);
        let program = Program::new(path.into(), Vec::new(), chosen, None);
        assert_eq!(program.timeout, Duration::from_secs(expected), "{path}");
    }
}
