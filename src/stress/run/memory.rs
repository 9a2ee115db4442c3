//! A process's peak memory, beside the judge's limit for it.
//!
//! The peak is sampled from Linux's `/proc` while the program runs, so growth just before its end
//! can be missed. Only memory in use counts: an unused `int[5000][5000]` adds nothing, though
//! ZOJ counts it.

use std::fmt;

const KB_PER_MB: u64 = 1024;
const LIMIT_MB: u64 = 32;
const JAVA_LIMIT_MB: u64 = 64;

/// The most that a process was seen to hold in RAM. A peak over its limit is greater than any under.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peak {
    is_over_limit: bool,
    kb: u64,
    limit_mb: u64,
}

impl Peak {
    /// `None` for 0, which only says that the system does not measure it.
    pub fn new(process_name: &str, kb: u64) -> Option<Peak> {
        let limit_mb = match process_name {
            "java" => JAVA_LIMIT_MB,
            _ => LIMIT_MB,
        };
        (kb > 0).then_some(Peak {
            is_over_limit: kb > limit_mb * KB_PER_MB,
            kb,
            limit_mb,
        })
    }

    /// More than a sanitizer or a generous array would explain.
    pub fn is_far_over_limit(self) -> bool {
        self.kb > 2 * self.limit_mb * KB_PER_MB
    }

    /// Says that it is over the limit, if it is.
    pub fn excess(self) -> Option<String> {
        let limit = self.limit_mb;
        let text = format!("the program's peak memory is {self}, more than HDU's {limit} MB");
        self.is_over_limit.then_some(text)
    }
}

impl fmt::Display for Peak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} MB", self.kb as f64 / KB_PER_MB as f64)
    }
}

#[test]
fn zero_is_no_peak_and_each_process_has_its_own_limit() {
    assert!(Peak::new("a.out", 0).is_none());
    assert!(Peak::new("a.out", 33 * KB_PER_MB) > Peak::new("java", 64 * KB_PER_MB));
}
