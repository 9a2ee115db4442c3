//! Knows the lines of a stack trace, as the usual languages and the sanitizers print them.

/// Who says that something went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reporter {
    /// The language itself, for an exception or a panic.
    Language,
    /// UndefinedBehaviorSanitizer, which may only warn.
    Ubsan,
    /// Any other, which stops the program.
    Sanitizer,
}

#[derive(Debug, PartialEq)]
pub enum TraceLine {
    /// Starts a report, or names the error.
    Heading(Reporter),
    /// A call in the user's own code, and not in a library.
    OwnCall(Order),
    /// Starts AddressSanitizer's map of the memory, which says nothing to a student.
    ShadowBytes,
    Other,
}

/// Where a trace lists the call in which the error happened.
#[derive(Debug, PartialEq)]
pub enum Order {
    InnermostFirst,
    InnermostLast,
}

/// From C++ (GCC's library and Clang's), Java, Python, Rust and Go.
const EXCEPTION_MARKS: [&str; 7] = [
    "terminate called after throwing",
    "uncaught exception of type",
    "Exception in thread ",
    "Caused by: ",
    "Traceback (most recent call last)",
    "panicked at ",
    "panic: ",
];

/// Every heading has one of these. They are few and short, so the search for them is quick.
const HEADING_WORDS: [&str; 8] = [
    "Error",
    "Exception",
    "throwing",
    "uncaught",
    "Traceback",
    "panic",
    "runtime error",
    "Sanitizer",
];

const JAVA_LIBRARY: [&str; 2] = ["at java.", "at sun."];
const PYTHON_LIBRARY: [&str; 6] = [
    "/lib/python",
    "/lib64/python",
    "/lib/pypy",
    "\\Lib\\",
    "\\lib\\",
    "<frozen ",
];
/// In C and C++, a name that starts with `__` belongs to the system, but `_dfs` can be the user's.
const C_LIBRARY: [&str; 10] = [
    " in __",
    " in _IO_",
    " in _start ",
    " in abort ",
    " in raise ",
    " in pthread_kill ",
    " in std::",
    "/include/",
    "libsanitizer",
    "compiler-rt",
];

impl TraceLine {
    pub fn of(line: &str) -> TraceLine {
        let has_any = |marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
        let call = |library, order| match names_a_source_line(line) && !has_any(library) {
            true => TraceLine::OwnCall(order),
            false => TraceLine::Other,
        };
        match line.trim_start() {
            text if text.starts_with("at ") => call(&JAVA_LIBRARY, Order::InnermostFirst),
            text if text.starts_with("File \"") => call(&PYTHON_LIBRARY, Order::InnermostLast),
            text if text.starts_with('#') && text.contains(" 0x") => {
                call(&C_LIBRARY, Order::InnermostFirst)
            }
            text if text.starts_with("Shadow bytes around") => TraceLine::ShadowBytes,
            _ if is_from_ubsan(line) => TraceLine::Heading(Reporter::Ubsan),
            _ if line.contains("Sanitizer: ") => TraceLine::Heading(Reporter::Sanitizer),
            _ if has_any(&EXCEPTION_MARKS) || starts_with_exception(line) => {
                TraceLine::Heading(Reporter::Language)
            }
            _ => TraceLine::Other,
        }
    }
}

/// A call with no line number is of no use to a student, and most libraries have none.
fn names_a_source_line(call: &str) -> bool {
    let (_, last_part) = call
        .trim_end_matches(')')
        .rsplit_once(':')
        .unwrap_or_default();
    last_part.parse::<u32>().is_ok() || call.contains("\", line ")
}

/// A quick test of many lines at once.
pub fn may_hold_heading(lines: &[u8]) -> bool {
    const ASCII_BITS: u8 = 0x7f;
    // The words are ASCII, so nothing is lost, and this is much quicker than decoding.
    let ascii = lines.iter().map(|byte| byte & ASCII_BITS).collect();
    let text = String::from_utf8(ascii).expect("ASCII is UTF-8");
    HEADING_WORDS.iter().any(|word| text.contains(word))
}

fn is_from_ubsan(line: &str) -> bool {
    // UBSan puts a place in the source before these words. Rust and Go use them with none.
    let (place, _) = line.split_once(": runtime error:").unwrap_or_default();
    place.ends_with(char::is_numeric) || line.contains("UndefinedBehaviorSanitizer: ")
}

/// Whether the first word is a name like `EOFError`. Any program may print a bare `Error`.
fn starts_with_exception(line: &str) -> bool {
    let word = line.split([':', ' ']).next().unwrap_or_default();
    let prefix = word
        .strip_suffix("Error")
        .or(word.strip_suffix("Exception"));
    prefix.is_some_and(|it| !it.is_empty())
}

#[test]
fn the_lines_of_real_traces_are_told_apart() {
    use {Order::*, Reporter::*, TraceLine::*};
    #[rustfmt::skip]
    let table = [
        ("Exception in thread \"main\" java.lang.StackOverflowError", Heading(Language)),
        ("Caused by: java.lang.ArrayIndexOutOfBoundsException: 7", Heading(Language)),
        ("java.util.NoSuchElementException", Heading(Language)),
        ("Traceback (most recent call last):", Heading(Language)),
        ("terminate called after throwing an instance of 'std::bad_alloc'", Heading(Language)),
        ("libc++abi: terminating due to uncaught exception of type int", Heading(Language)),
        ("EOFError: EOF when reading a line", Heading(Language)),
        ("thread 'main' panicked at main.rs:4:9:", Heading(Language)),
        ("panic: runtime error: index out of range [7] with length 7", Heading(Language)),
        ("main.c:9:5: runtime error: signed integer overflow", Heading(Ubsan)),
        ("SUMMARY: UndefinedBehaviorSanitizer: undefined-behavior main.c:9:5", Heading(Ubsan)),
        ("==7==ERROR: AddressSanitizer: heap-buffer-overflow", Heading(Sanitizer)),
        ("Error: no more input", Other),
        ("fatal runtime error: stack overflow", Other),
        ("\tat Main.main(Main.java:11)", OwnCall(InnermostFirst)),
        ("\tat java.base/java.util.Scanner.next(Scanner.java:1594)", Other),
        ("\tat sun.nio.cs.StreamDecoder.read(StreamDecoder.java:178)", Other),
        ("\tat jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)", Other),
        ("  File \"main.py\", line 5, in <module>", OwnCall(InnermostLast)),
        ("  File \"/home/me/lib/main.py\", line 5", OwnCall(InnermostLast)),
        ("  File \"/usr/lib/python3.11/copy.py\", line 146, in deepcopy", Other),
        ("  File \"/usr/lib64/python3.12/copy.py\", line 136, in deepcopy", Other),
        ("  File \"/usr/lib/pypy3.9/copy.py\", line 146, in deepcopy", Other),
        ("  File \"C:\\Python311\\Lib\\copy.py\", line 146, in deepcopy", Other),
        ("  File \"C:\\Python38\\lib\\copy.py\", line 146, in deepcopy", Other),
        ("  File \"<frozen codecs>\", line 322, in decode", Other),
        ("    #2 0x55de in read_field main.c:10", OwnCall(InnermostFirst)),
        ("    #2 0x7ff6 in solve(int) C:\\oj\\main.cpp:10:5", OwnCall(InnermostFirst)),
        ("    #1 0x55de in _dfs main.c:10", OwnCall(InnermostFirst)),
        ("    #1 0x55de in raise_alarm main.c:10", OwnCall(InnermostFirst)),
        ("    #1 0x7fc2 in pthread_kill nptl/pthread_kill.c:89:10", Other),
        ("    #2 0x7fc2 in raise signal/../sysdeps/posix/raise.c:26:13", Other),
        ("    #3 0x7fc2 in abort stdlib/./stdlib/abort.c:79:7", Other),
        ("    #1 0x7fc2 in _IO_fgets libio/iofgets.c:53", Other),
        ("    #9 0x55de in _start ../sysdeps/x86_64/start.S:115", Other),
        ("    #0 0x7fc2 in __interceptor_strcpy asan.cpp:425", Other),
        ("    #0 0x7ff6 in std::vector<int>::at C:\\VC\\include\\vector:1900", Other),
        ("    #0 0x55de in bool std::less<int>() /usr/include/c++/12/bits/a.h:4", Other),
        ("    #0 0x7fc2 in operator new(unsigned long) ../libsanitizer/asan/new.cpp:95", Other),
        ("    #0 0x7ffb in strcpy D:\\llvm\\compiler-rt\\lib\\asan\\a.cpp:440", Other),
        ("    #0 0x7fc2 in strcpy (/lib64/libasan.so.8+0x7a1b2)", Other),
        ("    #0 0x1049 in wrap_strcpy+0x4fc (libclang_rt.asan_osx_dynamic.dylib:arm64e+0x2c1b2)", Other),
        ("Shadow bytes around the buggy address:", ShadowBytes),
    ];
    for (line, expected) in table {
        assert_eq!(TraceLine::of(line), expected, "{line}");
        assert!(!matches!(expected, Heading(_)) || may_hold_heading(line.as_bytes()));
    }
    assert!(!may_hold_heading(b"at 3 4: no error\n"));
}
