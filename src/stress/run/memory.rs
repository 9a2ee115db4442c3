//! How much memory a program may use.
//!
//! Only RAM in use counts: in C, an unused `int[5000][5000]` adds nothing, though ZOJ counts it.
//! In Java, every array fills its part of the heap.

use crate::stress::run::environment::JAVA_VARIABLES;
use crate::stress::run::executable::{is_java, is_plain_executable};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fmt};

const KB_PER_MB: u64 = 1024;

const HDU_LIMIT: Memory = Memory::megabytes(32);
/// On both HDU and ZOJ.
const JAVA_LIMIT: Memory = Memory::megabytes(64);
/// The share of a runtime or a sanitizer cannot be told apart, so this only protects the machine.
const SAFETY_LIMIT: Memory = Memory::megabytes(1024);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub kb: u64,
}

impl Memory {
    pub const fn megabytes(count: u64) -> Memory {
        let kb = count * KB_PER_MB;
        Memory { kb }
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let megabytes = self.kb as f64 / KB_PER_MB as f64;
        write!(f, "{} MB", (10.0 * megabytes).round() / 10.0)
    }
}

#[derive(Clone, Copy)]
pub enum MemoryLimit {
    /// For each process.
    Ram(Memory),
    /// Java's RAM says nothing, since garbage stays there for as long as there is room.
    JavaHeap(Memory),
    /// The user's options size the heap. With another size as well, Java might not start.
    OwnJavaHeap,
}

impl MemoryLimit {
    /// The limit for a command, unless the user has `chosen` its size.
    pub fn new(program: &Path, args: &[OsString], chosen: Option<Memory>) -> MemoryLimit {
        if is_java(program) && has_heap_option(args) {
            MemoryLimit::OwnJavaHeap
        } else if is_java(program) {
            MemoryLimit::JavaHeap(chosen.unwrap_or(JAVA_LIMIT))
        } else if let Some(chosen) = chosen {
            MemoryLimit::Ram(chosen)
        } else if args.is_empty() && is_plain_executable(program) {
            MemoryLimit::Ram(HDU_LIMIT)
        } else {
            MemoryLimit::Ram(SAFETY_LIMIT)
        }
    }

    pub fn java_option(self) -> Option<String> {
        match self {
            MemoryLimit::JavaHeap(heap) => Some(format!("-Xmx{}m", heap.kb / KB_PER_MB)),
            _ => None,
        }
    }
}

/// Names the limit, and what sets it.
impl fmt::Display for MemoryLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const OPTION: &str = "`--memory MB` sets the limit";
        match self {
            MemoryLimit::Ram(ram) => write!(f, "{ram} of RAM; {OPTION}"),
            MemoryLimit::JavaHeap(heap) => write!(f, "a heap of {heap}; {OPTION}"),
            MemoryLimit::OwnJavaHeap => write!(f, "the heap that your Java options set"),
        }
    }
}

fn has_heap_option(args: &[OsString]) -> bool {
    let mut options = args.to_vec();
    options.extend(JAVA_VARIABLES.iter().filter_map(env::var_os));
    let text = options.join(" ".as_ref());
    let text = text.to_string_lossy();
    text.split([' ', '\t', '\n', '"', '\'']).any(sizes_the_heap)
}

fn sizes_the_heap(option: &str) -> bool {
    // `@` names a file of more options, which may do so.
    const STARTS: [&str; 6] = ["-Xmx", "-Xms", "-Xmn", "-mx", "-ms", "@"];
    const WORDS: [&str; 3] = ["HeapSize", "NewSize", "RAM"];
    match option.strip_prefix("-XX:") {
        Some(name) => WORDS.iter().any(|word| name.contains(word)),
        None => STARTS.iter().any(|start| option.starts_with(start)),
    }
}
