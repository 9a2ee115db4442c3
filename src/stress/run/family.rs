//! A program and its descendants. Only Linux shows them, so elsewhere a family is empty.
//!
//! Going over a limit ends the program and its family. Any other child goes on running: on Linux
//! one that has detached, by losing its parent before it was seen, and elsewhere every child.

use crate::stress::run::procfs::{ids_in, text_of};
use std::collections::HashSet;
use std::process::{self, Command};

/// A process that may not be stopped could start children for ever.
const MAX_STOP_ROUNDS: usize = 10;

/// Places in `/proc/ID/stat`, counted from the field after the name.
const PARENT_FIELD: usize = 1;
const START_TIME_FIELD: usize = 19;
const EXIT_CODE_FIELD: usize = 49;

#[derive(Clone, PartialEq)]
pub struct Process {
    pub id: u64,
    parent: u64,
    /// Tells it from a later process that gets the same id.
    start_time: u64,
}

impl Process {
    fn read(id: u64) -> Option<Process> {
        let stat = Stat::read(id)?;
        Some(Process {
            id,
            parent: stat.field(PARENT_FIELD)?,
            start_time: stat.field(START_TIME_FIELD)?,
        })
    }

    /// The status, as `wait` gives it, of a process that has begun to end.
    pub fn coming_status(&self) -> Option<u64> {
        let stat = Stat::read(self.id)?;
        stat.field(EXIT_CODE_FIELD).filter(|&status| status != 0)
    }

    fn read_again(&self) -> Option<Process> {
        Process::read(self.id).filter(|now| now.start_time == self.start_time)
    }
}

/// The fields that follow the name in `/proc/ID/stat`.
struct Stat(String);

impl Stat {
    fn read(id: u64) -> Option<Stat> {
        let line = text_of(&format!("/proc/{id}/stat"));
        let (_, fields) = line.rsplit_once(") ")?;
        Some(Stat(fields.to_string()))
    }

    fn field(&self, index: usize) -> Option<u64> {
        self.0.split_whitespace().nth(index)?.parse().ok()
    }
}

pub struct Family {
    pub members: Vec<Process>,
    /// Every process at the last look. Only the others can be new members.
    seen: Vec<u64>,
}

impl Family {
    /// Call this just before the program starts.
    pub fn new() -> Family {
        Family {
            members: Vec::new(),
            seen: ids_in("/proc"),
        }
    }

    pub fn add_program(&mut self, id: u32) {
        // In a sandbox, `/proc` may give this id to some other process.
        let is_ours = |it: &Process| it.parent == u64::from(process::id());
        let program = Process::read(id.into()).filter(is_ours);
        self.members.extend(program);
    }

    /// A child is missed if its parent ended before this saw it.
    pub fn update(&mut self) {
        let old: HashSet<u64> = self.seen.drain(..).collect();
        self.seen = ids_in("/proc");
        let new_ids = self.seen.iter().filter(|id| !old.contains(id));
        let mut new = Vec::from_iter(new_ids.filter_map(|&id| Process::read(id)));
        self.members = Vec::from_iter(self.members.iter().filter_map(Process::read_again));
        while let Some(child) = new.iter().position(|it| self.is_parent_of(it)) {
            self.members.push(new.swap_remove(child));
        }
    }

    fn is_parent_of(&self, child: &Process) -> bool {
        self.members.iter().any(|it| it.id == child.parent)
    }

    /// Stops the members first, so that none can start a child that would be missed.
    pub fn kill(&mut self) {
        for _ in 0..MAX_STOP_ROUNDS {
            signal("STOP", &self.members);
            let stopped = self.members.clone();
            self.update();
            if self.members == stopped {
                break;
            }
        }
        signal("KILL", &self.members);
    }
}

/// The standard library can kill only its own children, but every shell has `kill`.
pub fn signal(name: &str, processes: &[Process]) {
    if !processes.is_empty() {
        let ids = processes.iter().map(|it| it.id.to_string());
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "kill \"$@\"", "sh", "-s", name])
            .args(ids);
        // A process that survives is noticed later, if it holds the output open.
        let _ = shell.output();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_keeps_starting_children_leaves_none() {
    use std::{io::Read, process::Stdio};
    // A child that survives prints a line once its input ends.
    let script = "exec 3<&0; for i in $(seq 5000); do \
        (read x <&3; echo) & [ $i = 9 ] && echo; done; wait";
    let mut family = Family::new();
    let mut shell = Command::new("sh");
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut shell = shell.args(["-c", script]).spawn().unwrap();
    family.add_program(shell.id());
    shell.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    family.kill();
    assert_eq!(shell.wait_with_output().unwrap().stdout, b"");
}
