//! Collects what a program prints, without ever blocking on it.

use crate::input::read_some;
use std::io::Read;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};

/// One read can empty a full pipe.
const BLOCK_BYTES: usize = 1 << 16;

pub struct Capture<T> {
    kept: Arc<Mutex<T>>,
    /// A pipe may stay open for ever, so nothing waits for this thread.
    reader: JoinHandle<()>,
}

impl<T: Default + Send + 'static> Capture<T> {
    /// Reads `pipe` to its end, and gives each piece to `keep`.
    pub fn start(mut pipe: impl Read + Send + 'static, keep: fn(&mut T, &[u8])) -> Self {
        let kept = Arc::default();
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; BLOCK_BYTES];
            while let Ok(count @ 1..) = read_some(&mut pipe, &mut buffer) {
                keep(&mut lock(&shared), &buffer[..count]);
            }
        });
        Capture { kept, reader }
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn take(&self) -> T {
        mem::take(&mut lock(&self.kept))
    }
}

impl Capture<Vec<u8>> {
    pub fn len(&self) -> usize {
        lock(&self.kept).len()
    }

    pub fn line_count(&self) -> usize {
        let bytes = lock(&self.kept);
        bytes.iter().filter(|&&byte| byte == b'\n').count()
    }
}

fn lock<T>(kept: &Mutex<T>) -> MutexGuard<'_, T> {
    kept.lock().expect("nothing panics while it holds the lock")
}
