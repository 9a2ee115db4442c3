//! Measures a program's time and memory, with its threads and child processes.
//!
//! Time spent waiting for a processor is not the program's fault, so it is left out.
//! All this comes from Linux's `/proc`. Without that, the time is simply the clock's.

use crate::stress::family::Family;
use crate::stress::procfs::{ids_in, number_after, text_of};
use std::collections::HashMap;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The most that any one process was seen to hold in RAM.
    pub peak_kb: Option<u64>,
}

/// A thread's totals so far.
#[derive(Clone, Copy, PartialEq)]
struct ThreadTimes {
    running: Duration,
    waiting: Duration,
}

pub struct Meter {
    started: Instant,
    /// Threads that have ended keep their last totals.
    threads: HashMap<u64, ThreadTimes>,
    pub usage: Usage,
}

impl Meter {
    pub fn new() -> Meter {
        Meter {
            started: Instant::now(),
            threads: HashMap::new(),
            usage: Usage::default(),
        }
    }

    pub fn update(&mut self, family: &Family) {
        let clock = self.started.elapsed();
        let mut is_waiting = false;
        for process in family.members.iter().map(|it| it.id) {
            for thread in ids_in(&format!("/proc/{process}/task")) {
                is_waiting |= self.read_thread(process, thread) == Some(true);
            }
        }
        let running: Duration = self.threads.values().map(|it| it.running).sum();
        let waiting: Duration = self.threads.values().map(|it| it.waiting).sum();
        // Linux adds a wait to the total only when it ends.
        let not_waiting = if is_waiting {
            self.usage.time
        } else {
            clock.saturating_sub(waiting)
        };
        // Threads that wait for each other must not hide the time that they run.
        self.usage.time = not_waiting.max(running.min(clock));
    }

    /// Says whether the thread is waiting now: it could run, but has not since the last look.
    fn read_thread(&mut self, process: u64, thread: u64) -> Option<bool> {
        let status = text_of(&format!("/proc/{process}/task/{thread}/status"));
        self.usage.peak_kb = self.usage.peak_kb.max(number_after("VmHWM:", &status));
        let schedstat = text_of(&format!("/proc/{process}/task/{thread}/schedstat"));
        let mut nanoseconds = schedstat.split(' ').map(str::parse);
        let times = ThreadTimes {
            running: Duration::from_nanos(nanoseconds.next()?.ok()?),
            waiting: Duration::from_nanos(nanoseconds.next()?.ok()?),
        };
        let has_not_run = self.threads.insert(thread, times) == Some(times);
        // A kernel that keeps no totals gives zeros.
        Some(has_not_run && !times.running.is_zero() && status.contains("State:\tR"))
    }
}
