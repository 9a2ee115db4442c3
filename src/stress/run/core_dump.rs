//! Tells a crash from a time-out while Linux takes a core dump.
//!
//! A crashed process lives on until its dump is written, and a large dump or a crash reporter
//! can take minutes. Killing the process ends that, but its status then names the wrong signal.

use crate::stress::run::family::{signal, Family, Process};
use crate::stress::run::procfs::{number_after, text_of};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;
use std::slice;

/// A crash whose core dump was cut short.
#[derive(Clone, Copy)]
pub struct CoreDump {
    /// What the process would have ended with. An older Linux does not say.
    pub status: Option<ExitStatus>,
}

impl CoreDump {
    /// Kills a member that is dumping core, if there is one. A wrapper of it goes on.
    pub fn cut_short(family: &Family) -> Option<CoreDump> {
        let crashed = family.members.iter().find(|it| is_dumping(it))?;
        let raw_status = crashed.coming_status().and_then(|it| it.try_into().ok());
        signal("KILL", slice::from_ref(crashed));
        Some(CoreDump {
            status: raw_status.map(ExitStatus::from_raw),
        })
    }
}

fn is_dumping(process: &Process) -> bool {
    let status = text_of(&format!("/proc/{}/status", process.id));
    number_after("\nCoreDumping:", &status) == Some(1)
}
