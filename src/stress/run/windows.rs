//! A program on Windows: its memory, and how it ends. Even a crash or a failed start leaves an exit code.

use std::io::{self, ErrorKind};

pub const DIVISION_BY_ZERO: u32 = 0xC000_0094;

/// Windows holds a crashed program for seconds to report it, and opens a dialog for a missing DLL.
/// Either would look like a time-out. This turns both off, and a child process inherits that.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn turn_off_error_dialogs() {
    const SEM_FAILCRITICALERRORS: u32 = 0x1;
    const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
    extern "system" {
        fn SetErrorMode(mode: u32) -> u32;
    }
    // SAFETY: it only sets flags of this process. The standard library has no such call.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// The peak working set of the program, without its children. Wine gives 0 once it has ended.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn peak_kb(program: &std::process::Child) -> u64 {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    /// `PROCESS_MEMORY_COUNTERS`.
    #[repr(C)]
    #[derive(Default)]
    struct Counters {
        size_and_page_faults: [u32; 2],
        peak_bytes: usize,
        others: [usize; 7],
    }
    extern "system" {
        fn K32GetProcessMemoryInfo(process: RawHandle, out: *mut Counters, size: u32) -> i32;
    }
    let mut counters = Counters::default();
    let size = std::mem::size_of::<Counters>() as u32;
    // SAFETY: `program` keeps the handle open, and the call writes at most `size` bytes.
    unsafe { K32GetProcessMemoryInfo(program.as_raw_handle(), &mut counters, size) };
    counters.peak_bytes as u64 / 1024
}

/// What went wrong, if `code` stands for a crash.
pub fn crash_in_words(code: i32) -> Option<&'static str> {
    match code as u32 {
        3 => Some("from `abort`, a failed `assert` or an uncaught exception"),
        0xC000_0005 => Some("a bad memory access"),
        DIVISION_BY_ZERO => Some("a division by zero"),
        0xC000_00FD => Some("a stack overflow"),
        // UCRT's `abort` shares this code with its checks for a buffer overflow.
        0xC000_0409 => {
            Some("from `abort`, a failed `assert`, an uncaught exception or a buffer overflow")
        }
        // Above these lie the small negative numbers that `main` may return.
        0xC000_0000..=0xEFFF_FFFF => Some("an unhandled error"),
        _ => None,
    }
}

/// Fails if `code` says that the program could not be loaded. No Unix status is so large.
pub fn check_loaded(code: i32) -> io::Result<()> {
    let fault = match code as u32 {
        0xC000_0135 => "a DLL was not found",
        0xC000_0139 => "a DLL is of the wrong version",
        0xC000_007B => "a DLL is damaged, or mixes 32 and 64 bits",
        _ => return Ok(()),
    };
    let advice = "link with `-static`, or put the compiler's folder first in `PATH`";
    let message = format!("{fault} ({code:#x}); {advice}");
    Err(io::Error::new(ErrorKind::Other, message))
}

#[test]
fn exit_codes_are_told_apart() {
    let words = |code: u32| crash_in_words(code as i32).unwrap_or("no crash");
    assert!(words(3).contains("`abort`") && words(0xC000_0005).contains("access"));
    assert!(words(0xC000_0094).contains("zero") && words(0xC000_00FD).contains("stack"));
    assert!(words(0xC000_0409).contains("`abort`"));
    assert_eq!(words(0xBFFF_FFFF), "no crash");
    assert_eq!(words(0xC000_0000), "an unhandled error");
    assert_eq!(words(0xE06D_7363), "an unhandled error");
    assert_eq!([0, 1, 255, u32::MAX].map(words), ["no crash"; 4]);
    for code in [0xC000_0135, 0xC000_0139, 0xC000_007B_u32] {
        let message = check_loaded(code as i32).unwrap_err().to_string();
        assert!(message.contains("`-static`") && message.contains("`PATH`"));
    }
    assert!(check_loaded(0xC000_0005_u32 as i32).is_ok());
}
