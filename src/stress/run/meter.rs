//! Measures a program's time and memory, with its threads and child processes.
//!
//! Time spent waiting for a processor is not the program's fault. So its time is the time that
//! its threads ran, plus the time that all of them slept, and never more than the clock's.
//! This comes from Linux's `/proc`. Without that, the time is simply the clock's.
//! Even on Linux, a child is not measured if its parent ends before the [`Family`] has seen it.

use crate::stress::run::family::Family;
use crate::stress::run::memory::Memory;
use crate::stress::run::procfs::{ids_in, number_after, text_of};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The most RAM that any one process was seen to hold. Growth just before its end can be missed.
    pub peak: Option<Memory>,
}

/// One look at a thread. The times are its totals so far.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sample {
    running: Duration,
    waiting: Duration,
    /// Whether it is running or waiting to run, and so not asleep.
    is_awake: bool,
}

#[derive(Default)]
pub struct Meter {
    last_look: Duration,
    /// Each thread's last sample, and the moment up to which its totals account for the clock.
    threads: HashMap<u64, (Sample, Duration)>,
    /// The milliseconds in which some thread was awake. In a set, waits that overlap count once.
    awake: HashSet<u64>,
    running: Duration,
    pub usage: Usage,
}

impl Meter {
    /// `now` is the clock's time since the program started.
    pub fn update(&mut self, family: &Family, now: Duration) {
        for process in &family.members {
            let folder = format!("/proc/{}/task", process.id);
            for thread in ids_in(&folder) {
                let status = text_of(&format!("{folder}/{thread}/status"));
                self.note_peak(number_after("VmHWM:", &status).unwrap_or(0));
                let schedstat = text_of(&format!("{folder}/{thread}/schedstat"));
                if let Some(sample) = Sample::parse(&status, &schedstat) {
                    self.add(thread, sample, now);
                }
            }
        }
        let awake = Duration::from_millis(self.awake.len() as u64);
        self.usage.time = now.min((self.running + now).saturating_sub(awake));
        self.last_look = now;
    }

    /// 0 only says that the system did not measure it.
    pub fn note_peak(&mut self, kb: u64) {
        self.usage.peak = self.usage.peak.max((kb > 0).then_some(Memory { kb }));
    }

    fn add(&mut self, thread: u64, sample: Sample, now: Duration) {
        let unseen = (Sample::default(), self.last_look);
        let (last, accounted) = *self.threads.get(&thread).unwrap_or(&unseen);
        let ran = sample.running.saturating_sub(last.running);
        let waited = sample.waiting.saturating_sub(last.waiting);
        // Linux adds a wait to the total when it ends, so this one ended after the last look.
        let start = accounted.max(self.last_look.saturating_sub(waited));
        let end = start + waited + ran;
        self.mark_awake(start, end);
        self.running += ran;
        self.threads.insert(thread, (sample, end));
        // This wait has not ended yet. A kernel that keeps no totals gives only zeros.
        if sample == last && sample.is_awake && !self.running.is_zero() {
            self.mark_awake(self.last_look, now);
        }
    }

    fn mark_awake(&mut self, from: Duration, to: Duration) {
        self.awake
            .extend(from.as_millis() as u64..to.as_millis() as u64);
    }
}

impl Sample {
    fn parse(status: &str, schedstat: &str) -> Option<Sample> {
        let mut nanoseconds = schedstat.split(' ').map(str::parse);
        Some(Sample {
            running: Duration::from_nanos(nanoseconds.next()?.ok()?),
            waiting: Duration::from_nanos(nanoseconds.next()?.ok()?),
            is_awake: status.contains("State:\tR"),
        })
    }
}

#[test]
fn a_wait_counts_at_the_time_when_it_happened() {
    let ms = Duration::from_millis;
    // Each look is 10 ms after the last, and finds these totals of running and of waiting.
    let awake_after = |looks: &[[u64; 2]]| {
        let mut meter = Meter::default();
        for &[running, waiting] in looks {
            let now = meter.last_look + ms(10);
            let sample = Sample {
                running: ms(running),
                waiting: ms(waiting),
                is_awake: waiting > 0,
            };
            meter.add(1, sample, now);
            meter.last_look = now;
        }
        meter.awake
    };
    // A short wait that follows a long sleep.
    let awake = awake_after(&[[1, 0], [1, 0], [1, 0], [3, 4]]);
    assert_eq!(awake, (0..1).chain(26..32).collect());
    // A wait that has not ended, and so is not in the totals yet.
    assert_eq!(awake_after(&[[9, 1], [9, 1], [9, 1]]), (0..30).collect());
}
