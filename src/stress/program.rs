//! Runs the program under test once, in bounded time and memory, whatever it does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than the answers to any batch.
const MAX_OUTPUT_BYTES: usize = 1 << 16;

/// How often to look whether the program has ended.
const POLL: Duration = Duration::from_micros(200);

pub struct Program {
    pub path: OsString,
    pub args: Vec<OsString>,
    pub timeout: Duration,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// Stopped for printing [`MAX_OUTPUT_BYTES`].
    Flooded,
}

/// The state of the program's stdout.
#[derive(Clone, Copy, PartialEq)]
pub enum Pipe {
    Closed,
    /// Once the program has ended, this means that it left a child process behind.
    Open,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub pipe: Pipe,
}

impl Program {
    /// `grace` is how long after the program's end its last output may take to arrive.
    pub fn run(&self, input: String, grace: Duration) -> io::Result<Run> {
        let mut command = Command::new(&self.path);
        command.args(&self.args).stderr(Stdio::null());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let deadline = Instant::now() + self.timeout;
        let mut output = Output::exchange(&mut child, input);
        let ending = loop {
            match child.try_wait().transpose() {
                _ if output.bytes.len() >= MAX_OUTPUT_BYTES => break Ok(Ending::Flooded),
                Some(status) => break status.map(Ending::Exited),
                None if Instant::now() >= deadline => break Ok(Ending::TimedOut),
                None if output.pipe == Pipe::Closed => thread::sleep(POLL),
                None => output.receive(POLL),
            }
        };
        // Killing fails only if the program has ended already.
        let _ = child.kill();
        child.wait()?;
        let ended = Instant::now();
        while output.pipe == Pipe::Open && ended.elapsed() < grace {
            output.receive(POLL);
        }
        Ok(Run {
            ending: if output.bytes.len() >= MAX_OUTPUT_BYTES {
                Ending::Flooded
            } else {
                ending?
            },
            output: output.bytes,
            pipe: output.pipe,
        })
    }
}

struct Output {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    pipe: Pipe,
}

impl Output {
    /// Either pipe may block for ever, so each gets a thread that nothing waits for.
    fn exchange(child: &mut Child, input: String) -> Output {
        let (sender, chunks) = mpsc::channel();
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            // A program that stops reading is judged by its output alone.
            thread::spawn(move || stdin.write_all(input.as_bytes()));
            thread::spawn(move || {
                let (mut stdout, mut buffer) = (stdout.take(MAX_OUTPUT_BYTES as u64), [0; 8192]);
                while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                    let _ = sender.send(buffer[..count].to_vec());
                }
            });
        }
        Output {
            chunks,
            bytes: Vec::new(),
            pipe: Pipe::Open,
        }
    }

    fn receive(&mut self, patience: Duration) {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => self.bytes.extend(chunk),
            Err(RecvTimeoutError::Disconnected) => self.pipe = Pipe::Closed,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
