//! Collects what a program prints, in bounded memory and without ever blocking on it.

use crate::input::read_some;
use std::io::Read;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// A pipe may stay open for ever, so nothing waits for this thread.
    reader: JoinHandle<()>,
}

impl Capture {
    /// Reads `pipe` to its end, and keeps the last `limit` bytes.
    pub fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Capture {
        let bytes = Arc::default();
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = read_some(&mut pipe, &mut buffer) {
                let mut kept = lock(&shared);
                kept.extend(&buffer[..count]);
                let excess = kept.len().saturating_sub(limit);
                kept.drain(..excess);
            }
        });
        Capture { bytes, reader }
    }

    pub fn len(&self) -> usize {
        lock(&self.bytes).len()
    }

    pub fn line_count(&self) -> usize {
        let bytes = lock(&self.bytes);
        bytes.iter().filter(|&&byte| byte == b'\n').count()
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn take(&self) -> Vec<u8> {
        mem::take(&mut lock(&self.bytes))
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes
        .lock()
        .expect("nothing panics while it holds the lock")
}
