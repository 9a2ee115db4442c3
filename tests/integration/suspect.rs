//! A solution for `stress` to test: `suspect PROBLEM BUG [ARG]`. It is right unless BUG
//! names a mistake. ARG is a number, or a file to leave a trace in for its next run or the test.
//! BUG may end with an order of steps, as in `none/ULDR`.
//! Before it hangs, it takes as much memory as the variable `HOARDED_MB` says.
//! It adds each input, and a `;`, to the file that `INPUT_LOG` names.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs, hint, iter, mem, panic, thread};

/// Cells start at row 1 and column 1, inside a border of zeros.
type Grid = Vec<[u8; 202]>;
type At = (usize, usize);

/// These stall after [`MAX_STEPS`] steps in a run, so the machine's speed decides no verdict.
const COUNTED: &str = "door-on-step-t goes-on no-parity no-area area-off-by-one no-prune \
    every-route search-each";
const MAX_STEPS: usize = 1_000_000;

const STAYS: &str = "Poor ANGEL has to stay in the prison all his life.";
const BAD_INDEX: &str = "IndexError: list index out of range";
const BAD_ALLOC: &str = "terminate called after throwing an instance of 'std::bad_alloc'";
const FULL_HEAP: &str = "java.lang.OutOfMemoryError: Java heap space";
const UBSAN_REPORT: &str = "main.c:9:5: runtime error: signed integer overflow";

static STEPS_LEFT: AtomicUsize = AtomicUsize::new(usize::MAX);
static ORDER: OnceLock<[u8; 4]> = OnceLock::new();

fn main() {
    // A backtrace, if the environment asks for one, would slow every crash.
    panic::set_hook(Box::new(|info| eprintln!("{info}")));
    let args: Vec<String> = env::args().collect();
    let is_tempter = args[1] == "tempter";
    let (bug, order) = args[2].split_once('/').unwrap_or((&args[2], "DRUL"));
    ORDER.get_or_init(|| order.as_bytes().try_into().unwrap());
    if COUNTED.split(' ').any(|name| name == bug) {
        STEPS_LEFT.store(MAX_STEPS, Ordering::Relaxed);
    }
    misbehave(bug, &args);
    let mut input = String::new();
    if bug == "reads-old-file" {
        input += "1 3\nrxa\n";
    } else {
        io::stdin().read_to_string(&mut input).unwrap();
    }
    if let Ok(log) = env::var("INPUT_LOG") {
        append(&log, &format!("{input};"));
    }
    misread(bug, &input, &args);
    if bug.starts_with("trace-hangs") {
        report_empty_vector();
        if wants_a_trace() {
            append(&args[3], &input);
            hang();
        }
    }
    if bug == "reads-cells" {
        input = read_cell_by_cell(&input, is_tempter, &args[3]);
    }
    let breaks_first_rule = input.starts_with("4 4\n####\n#ar#\n####\n")
        && match bug {
            // Once with the other cases of the rule, and once alone.
            "fails-first-rule-twice" => count_run(&args[3]) <= 2,
            "loops-on-2-rows" | "loops-on-20-rows" | "one-friend-and-first-rule" => true,
            _ => false,
        };
    if breaks_first_rule {
        input = input.replace("#ar#", "#a#r");
    }
    let has_early_rules_case = input.contains("#ar#\n####") || input.contains("#a.r#\n#####");
    if bug == "plain-bfs-and-accidents" && has_early_rules_case && input.lines().count() > 6 {
        print!("{}", "0\n".repeat(number(&args[3])));
    }
    if bug == "wrong-once" {
        input = read_cell_by_cell(&input, is_tempter, "all");
    }
    let mut words = input.split_whitespace();
    let mut grid: Grid = vec![[0; 202]; 202];
    let mut last_answer = None;
    let mut answered = 0;
    while let Some(rows @ 1..) = words.next().map(number) {
        let cols = number(words.next().unwrap());
        misjudge_size(bug, rows, cols);
        let steps = is_tempter.then(|| number(words.next().unwrap()));
        if bug != "stale-grid" {
            grid.fill([0; 202]);
        }
        for (row, word) in words.by_ref().take(rows).enumerate() {
            let width = if bug == "small-array" { 199 } else { 200 };
            grid[row + 1][1..=width][..cols].copy_from_slice(word.as_bytes());
        }
        misdraw(&mut grid, (rows, cols), bug);
        let (rows, cols) = if bug == "swaps-sides" {
            (cols, rows)
        } else {
            (rows, cols)
        };
        let find = |letter| {
            let all = (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row, col)));
            let places = all.filter(|&(row, col)| grid[row][col] == letter);
            match bug.as_bytes().strip_prefix(b"swaps-place-of-") == Some(&[letter]) {
                true => Vec::from_iter(places.map(|(row, col)| (col, row))),
                false => Vec::from_iter(places),
            }
        };
        let answer = match steps {
            _ if bug == "wrong-then-hangs" && answered == number(&args[3]) => Some("0".to_string()),
            Some(steps) => {
                let most_steps = find(b'.').len() + 1 + usize::from(bug == "area-off-by-one");
                let most_steps = most_steps - usize::from(bug == "area-too-strict");
                let fits = steps <= most_steps || ["no-area", "no-prune"].contains(&bug);
                let is_near_cover = fits && find(b'.').len() > 24 && (25..35).contains(&steps);
                if is_near_cover && bug == "stalls-near-cover" {
                    hang();
                }
                let fits = fits && !(is_near_cover && bug == "gives-up-near-cover");
                if bug == "short-trail" && fits && steps > 8 {
                    fail_with(BAD_INDEX, 1);
                }
                let fits = fits && !(bug == "never-7-steps" && steps == 7);
                let mut maze = grid[..8].to_vec();
                let start = find(b'S')[0];
                if bug == "start-not-marked" {
                    maze[start.0][start.1] = b'.';
                }
                let found = (fits || bug == "arrives-early")
                    && walk(&mut maze, start, find(b'D')[0], steps, bug);
                Some(if found { "YES" } else { "NO" }.to_string())
            }
            None if bug == "one-friend-and-8-rows" && rows == 8 => Some("0".to_string()),
            None if bug == "needs-2-rows" && rows == 1 => Some("0".to_string()),
            None if bug.starts_with("infinity-is-the-area") => {
                let extra = if bug.ends_with("-and-5") { 5 } else { 0 };
                rescue(&grid, find(b'r'), bug)
                    .filter(|&time| time < rows * cols + extra)
                    .map(|time| time.to_string())
            }
            None if bug == "wrong-from-row" && rows >= number(&args[3]) => Some("0".to_string()),
            None if bug == "minus-1-from-row" && rows >= number(&args[3]) => Some("-1".to_string()),
            None => rescue(&grid, find(b'r'), bug).map(|time| time_as_text(time, bug)),
        };
        if bug == "answers-twice" || (bug == "twice-without-friend" && find(b'r').is_empty()) {
            print(answer.clone(), bug);
        }
        // Its wrong line shows only in the whole batch, but a shorter one hangs there too.
        if bug == "wrong-once-and-always-hangs" && answered == number(&args[3]) {
            if words.next() != Some("0") {
                println!("wrong");
            }
            hang();
        }
        if bug == "dashes-between" && last_answer.is_some() {
            println!("-----");
        }
        if bug == "empty-line-then-hangs" && answered == number(&args[3]) {
            println!();
            print(answer, bug);
            hang();
        }
        print(last_answer.insert(answer).clone(), bug);
        answered += 1;
        if bug == "wrong-then-hangs" && answered == number(&args[4]) {
            hang();
        }
        if bug == "prints-full-heap" && answered == 110 {
            println!("{FULL_HEAP}");
            fail_with(FULL_HEAP, 0);
        }
        if bug == "one-case" || bug == "always-stuck" {
            break;
        }
    }
    end_badly(bug, last_answer.flatten());
}

/// The mistakes that amount to seeing some cells wrongly.
fn misdraw(grid: &mut Grid, (rows, cols): At, bug: &str) {
    for (row, cells) in grid.iter_mut().enumerate().take(rows + 2) {
        for letter in &mut cells[1..=cols] {
            *letter = match (bug, *letter) {
                ("floor-is-wall", b'.') => b'#',
                ("first-row-is-wall", b'.') if row == 1 => b'#',
                ("swaps-bounds", b'.') if row > cols => b'#',
                ("15-rows", b'.' | b'x') if row > 15 => b'#',
                ("ignores-walls", b'X' | b'#') => b'.',
                ("one-row-too-many", 0) if row > rows => b'.',
                _ => *letter,
            };
        }
    }
}

/// The mistakes that come after the last answer.
fn end_badly(bug: &str, last_answer: Option<String>) {
    match bug {
        "answers-terminator" => println!("NO"),
        "feof" => print(last_answer, bug),
        "while-scanf" => loop {
            print(last_answer.clone(), bug);
        },
        "divides-at-the-end" => divide_by_zero(),
        "aborts-at-the-end" => process::abort(),
        "logs-and-returns-1" => fail_with("Error: no more input", 1),
        "says-bye-and-returns-1" => {
            println!("\nbye");
            process::exit(1);
        }
        "half-line-and-crash" => {
            print!("Poor AN");
            io::stdout().flush().unwrap();
            process::abort();
        }
        "returns-1" => process::exit(1),
        "returns-3" => process::exit(3),
        "extra-line" => println!("0"),
        "blank-last-line" | "blank-and-reads-chars" => println!(),
        "returns-minus-1" => process::exit(-1),
        "throws-at-the-end" => fail_with("EOFError: EOF when reading a line", 1),
        "cpp-throws-at-the-end" => {
            abort_with("terminate called after throwing an instance of 'int'")
        }
        "go-panics-at-the-end" => fail_with("panic: runtime error: index out of range", 2),
        "sanitized-leak" if !is_set("ASAN_OPTIONS", "detect_leaks", "0") => {
            fail_with(&sanitizer_report(), 1)
        }
        "sanitizer-aborts" => abort_with(&sanitizer_report()),
        "ubsan-aborts" => abort_with(UBSAN_REPORT),
        "ubsan-warns-in-library" => report_empty_vector(),
        "ubsan-stops" => {
            report_empty_vector();
            stop_as_ubsan();
        }
        _ => {}
    }
}

fn sanitizer_report() -> String {
    let start = "==7==ERROR: AddressSanitizer: heap-buffer-overflow\nWRITE of size 3\n";
    let library = "    #0 0x7f in __interceptor_strcpy asan.cpp:425\n".repeat(9);
    let own = format!("    #9 0x55 in read({}) main.cpp:35\n", "int, ".repeat(999));
    let end = "SUMMARY: AddressSanitizer: heap-buffer-overflow\nShadow bytes around it:";
    [start, &library, &own, &library, end, &"\nlegend".repeat(30)].concat()
}

/// The error comes between much debug output and a long list of calls.
fn java_trace() -> String {
    let heading = "Exception in thread \"main\" java.lang.StackOverflowError";
    let library = "\n\tat java.base/java.util.HashMap.put(HashMap.java:610)".repeat(20);
    let callers = "\n\tat Main.fill(Main.java:18)".repeat(1003);
    let own = "\n\tat Main.fill(Main.java:15)";
    [&"debug\n".repeat(2_000), heading, &library, own, &callers].concat()
}

fn python_trace() -> String {
    let call = |file, line| format!("  File \"{file}\", line {line}\n    source\n");
    let callers = call("main.py", 30).repeat(20);
    let library = call("/usr/lib/python3.11/queue.py", 168).repeat(20);
    let start = "Traceback (most recent call last):\n";
    [
        start,
        &callers,
        &call("main.py", 7),
        &library,
        "_queue.Empty",
    ]
    .concat()
}

fn flood_with(line: &str) -> ! {
    loop {
        let _ = io::stdout().write_all(line.repeat(999).as_bytes());
    }
}

/// Ends as a C program does, since Rust checks its own divisions.
fn divide_by_zero() -> ! {
    if cfg!(unix) {
        let kill = format!("kill -FPE {}", process::id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        hang();
    }
    process::exit(0xC000_0094_u32 as i32)
}

fn abort_with(message: &str) -> ! {
    eprintln!("{message}");
    process::abort()
}

fn fail_with(message: &str, status: i32) -> ! {
    eprintln!("{message}");
    process::exit(status)
}

/// The mistakes that depend on a case's size.
fn misjudge_size(bug: &str, rows: usize, cols: usize) {
    match bug {
        "trace-hangs-and-stops" if rows >= 3 => stop_as_ubsan(),
        "not-square-answers-twice" if rows != cols => println!("0"),
        "not-square-floods" if rows != cols => flood_with("0\n"),
        "divides" if rows >= 3 => divide_by_zero(),
        "divides-when-large" if rows > 30 => divide_by_zero(),
        "divides-in-shell" if rows >= 3 => fail_with("Floating point exception", 128 + 8),
        "divides-in-java" if rows >= 3 => fail_with("java.lang.ArithmeticException: / by zero", 1),
        "divides-in-python" if rows >= 3 => fail_with("ZeroDivisionError: float modulo", 1),
        "divides-in-asan" if rows >= 3 => fail_with("AddressSanitizer: int-divide-by-zero", 1),
        "divides-in-rust" if rows >= 3 => println!("{}", rows % hint::black_box(0)),
        "not-square-throws" if rows != cols => fail_with(BAD_INDEX, 1),
        "199-rows" if rows > 199 => hang(),
        "loops-on-2-rows" if rows == 2 => hang(),
        "loops-on-20-rows" if rows >= 20 => hang(),
        "loops-on-3-rows" if rows >= 3 => hang(),
        "asserts" if rows >= 3 => fail_assertion(process::abort),
        "asserts-in-shell" if rows >= 3 => fail_assertion(|| fail_with("Aborted", 128 + 6)),
        // As in C, what it has printed is still in a buffer.
        "debug-and-crash" if rows >= 3 => process::abort(),
        "cpp-throws" if rows >= 3 => abort_with(BAD_ALLOC),
        "crash-in-shell" if rows >= 3 => fail_with("Segmentation fault", 128 + 11),
        "recursion-in-thread" if rows > 30 => fail_with("RecursionError: too deep", 0),
        "deep-recursion" if rows > 30 => overflow_the_stack(),
        _ => {}
    }
}

/// A small stack is full much sooner than the main thread's.
fn overflow_the_stack() {
    let builder = thread::Builder::new().stack_size(1 << 16);
    builder.spawn(recurse).unwrap().join().unwrap();
}

fn recurse() {
    if hint::black_box(true) {
        recurse();
    }
    hint::black_box([0_u8; 1000]);
}

/// As the sanitizers decide it: the last setting wins.
fn option(variable: &str, name: &str) -> Option<String> {
    let options = env::var(variable).unwrap_or_default();
    let mut settings = options.rsplit(':').filter_map(|it| it.split_once('='));
    settings.find(|it| it.0 == name).map(|it| it.1.into())
}

fn is_set(variable: &str, name: &str, value: &str) -> bool {
    option(variable, name).is_some_and(|it| it == value)
}

/// A finding inside the library, as UBSan prints it.
fn report_empty_vector() {
    eprintln!("/usr/include/stl_vector.h:1124:34: runtime error: reference binding to null");
    if wants_a_trace() {
        // The real one takes memory to look up the lines.
        leak_megabytes(40);
        thread::sleep(Duration::from_millis(50));
        eprintln!("    #0 0x56 in std::vector<int>::operator[] /usr/include/stl_vector.h:1124");
        eprintln!("    #1 0x57 in solve(int, int) main.cpp:22");
    }
}

/// A failed assertion in a sanitized build. `abort` ends it, unless AddressSanitizer handles that.
fn fail_assertion(abort: fn() -> !) -> ! {
    eprintln!("/usr/include/basic_string.h:1221: Assertion '__pos <= size()' failed.");
    if is_set("ASAN_OPTIONS", "handle_abort", "1") {
        eprintln!("==7==ERROR: AddressSanitizer: ABRT on unknown address");
        fail_with("    #5 0x57 in solve(int, int) main.cpp:16", 1);
    }
    abort()
}

fn wants_a_trace() -> bool {
    is_set("UBSAN_OPTIONS", "print_stacktrace", "1")
}

fn stop_as_ubsan() -> ! {
    process::exit(option("UBSAN_OPTIONS", "exitcode").map_or(1, |it| number(&it)) as i32)
}

fn leak_megabytes(count: usize) {
    hint::black_box(vec![1_u8; count << 20].leak());
}

fn time_as_text(time: usize, bug: &str) -> String {
    match bug {
        "8-bits" => (time as i8).to_string(),
        "16-bits" => (time as i16).to_string(),
        "starts-at-1" => (time + 1).to_string(),
        "negates" => format!("-{time}"),
        "leading-zeros" => format!("{time:03}"),
        _ => time.to_string(),
    }
}

fn print(answer: Option<String>, bug: &str) {
    match (answer, bug) {
        (_, "debug-and-crash") => {}
        (_, "always-stuck") => println!("{STAYS}"),
        (Some(answer), "capital-first") => {
            println!("{}{}", &answer[..1], answer[1..].to_lowercase())
        }
        (Some(answer), "zero-for-o") => println!("{}", answer.replace('O', "0")),
        (Some(answer), "case-number") => println!("Case 1: {answer}"),
        (Some(answer), "no-before-yes") if answer == "YES" => println!("NO\nYES"),
        (Some(answer), "crlf") => print!("{answer}\r\n"),
        (Some(answer), "trailing-blank") => print!("{answer} \r\n"),
        (Some(answer), "blank-line") => println!("{answer}\n"),
        (Some(answer), "indents") => println!(" {answer}"),
        (Some(answer), "no-newline") => print!("{answer}"),
        (Some(answer), _) => println!("{answer}"),
        (None, "silent-when-stuck") => {}
        (None, "zero-when-stuck") => println!("0"),
        (None, "minus-1" | "plain-bfs-and-minus-1") => println!("-1"),
        (None, "plain-bfs-and-debug") => println!("the queue is empty\n{STAYS}"),
        (None, "floods-when-stuck") => flood_with("0\n"),
        (None, "throws-after-stuck") => {
            println!("{STAYS}");
            fail_with(BAD_INDEX, 1);
        }
        (None, "crash") => process::abort(),
        (None, "prints-and-crashes") => {
            println!("the queue is empty");
            process::abort();
        }
        (None, "no-full-stop") => println!("{}", STAYS.trim_end_matches('.')),
        (None, _) => println!("{STAYS}"),
    }
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

/// The mistakes that need no input.
fn misbehave(bug: &str, args: &[String]) {
    match bug {
        "endless-loop" => {
            append(&args[3], &format!("{}\n", process::id()));
            hang();
        }
        "stalls-once" if count_run(&args[3]) == 1 => hang(),
        "wrong-once" if count_run(&args[3]) == 1 => println!("0"),
        "flaky" if count_run(&args[3]) % 2 == 1 => println!("0"),
        "bad-alloc-from-run" if count_run(&args[3]) >= number(&args[4]) => abort_with(BAD_ALLOC),
        "logs-and-wrong-from-run" if count_run(&args[3]) >= number(&args[4]) => {
            eprintln!("memory allocation of the queue\nMemoryError\n{FULL_HEAP}");
            println!("0");
        }
        "needs-plain-traces" => {
            assert!(env::var_os("DEBUGINFOD_URLS").is_none());
            assert!(env::var_os("RUST_BACKTRACE").is_none());
            assert!(env::var_os("FORCE_COLOR").is_none());
            assert!(env::var_os("PYTHON_COLORS").is_none());
            assert!(is_set("ASAN_OPTIONS", "color", "never"));
            assert!(is_set("UBSAN_OPTIONS", "color", "never"));
        }
        "blank-first-line" => println!(),
        "blank-flood" => flood_with("\n"),
        "byte-order-mark" => print!("\u{feff}\u{202e}"),
        "throws" => {
            (0..5_000).for_each(|line| eprintln!("debug {line} {}", "-".repeat(150)));
            fail_with("Exception \x1b[2J", 1);
        }
        "java-trace" => fail_with(&java_trace(), 1),
        "full-heap" => fail_with(FULL_HEAP, number(&args[3]) as i32),
        "catches-full-heap" => eprintln!("{FULL_HEAP}"),
        "python-trace" => fail_with(&python_trace(), 1),
        "asan-trace" => fail_with(&sanitizer_report(), 1),
        "syntax-error" => fail_with("SyntaxError: '(' was never closed", 1),
        "large-core" => {
            // This takes no memory, but a core dump goes through all of it.
            hint::black_box([(); 200].map(|()| Vec::<u8>::with_capacity(1 << 28).leak()));
            process::abort();
        }
        "slow-start" => thread::sleep(Duration::from_millis(1200)),
        "flood" => flood_with("y\n"),
        "not-utf8" => io::stdout().write_all(b"\xff\x1b[2J").unwrap(),
        "never-reads" => process::exit(0),
        "java-never-flushes" => fail_with("Picked up _JAVA_OPTIONS: -Xss8m", 0),
        "leaves-child" | "right-but-leaves-child" => {
            let mut child = Command::new(&args[0]);
            let spawned = child
                .args([&args[1], "linger"])
                .stdin(Stdio::null())
                .spawn();
            if bug == "leaves-child" {
                process::exit(i32::from(spawned.is_err()));
            }
        }
        "wrapper"
        | "wrapper-with-own-group"
        | "ubsan-warns"
        | "logs-exception"
        | "then-answers"
        | "then-throws"
        | "then-returns-1" => {
            if bug == "logs-exception" {
                eprintln!("java.util.NoSuchElementException");
            }
            if bug == "ubsan-warns" {
                eprintln!("{UBSAN_REPORT}");
            }
            let mut wrapped = Command::new(&args[0]);
            // As `timeout` does.
            #[cfg(unix)]
            if bug == "wrapper-with-own-group" {
                std::os::unix::process::CommandExt::process_group(&mut wrapped, 0);
            }
            let status = wrapped.arg(&args[1]).args(&args[3..]).status();
            match bug {
                "then-answers" => end_badly("answers-terminator", None),
                "then-throws" => end_badly("throws-at-the-end", None),
                _ => {}
            }
            let code = status.unwrap().code().filter(|_| bug != "then-returns-1");
            process::exit(code.unwrap_or(1));
        }
        "linger" => {
            thread::sleep(Duration::from_secs(10));
            process::exit(0);
        }
        _ => {}
    }
}

/// The mistakes that depend on the input as a whole.
fn misread(bug: &str, input: &str, args: &[String]) {
    let cases = input.lines().filter(|line| line.contains(' ')).count();
    let largest = input.matches("200 200\n").count();
    match bug {
        "reads-chars" | "blank-and-reads-chars" => {
            assert!(!input.contains('\r') && !input.contains(" \n"))
        }
        "reads-lines" => assert!(!input.contains(" \n")),
        #[cfg(target_os = "linux")]
        "needs-a-file" => {
            use std::os::unix::fs::MetadataExt;
            let stdin = fs::metadata("/dev/stdin").unwrap();
            assert!(stdin.is_file() && stdin.len() == input.len() as u64);
            assert_eq!((stdin.mode() & 0o077, stdin.nlink()), (0, 0));
        }
        "empty-first-row" => fail_with("java.lang.StringIndexOutOfBoundsException", 1),
        "ubsan-stops-early" => {
            report_empty_vector();
            stop_as_ubsan();
        }
        "ubsan-traces-slowly" => {
            if wants_a_trace() {
                thread::sleep(Duration::from_millis(400));
            }
            report_empty_vector();
            stop_as_ubsan();
        }
        "ubsan-stops-unless-traced" if !wants_a_trace() => {
            report_empty_vector();
            stop_as_ubsan();
        }
        "slow-language" if largest == 10 => {
            leak_megabytes(40);
            thread::sleep(Duration::from_millis(600));
        }
        "hangs-late" if largest > 1 && cases > 3 => hang(),
        "hangs-on-5-largest" if largest == 5 => hang(),
        "throws-late" if largest == 10 => {
            thread::sleep(Duration::from_millis(if count_run(&args[3]) == 1 {
                600
            } else {
                0
            }));
            fail_with(BAD_INDEX, 1);
        }
        "ubsan-warns-late" if largest > 1 => {
            thread::sleep(Duration::from_millis(if wants_a_trace() {
                1400
            } else {
                0
            }));
            report_empty_vector();
        }
        "ubsan-warns-without-friend" if !input.contains('r') => eprintln!("{UBSAN_REPORT}"),
        "leaves-child-late" if largest > 1 => misbehave("right-but-leaves-child", args),
        "late-and-20-columns" if count_run(&args[3]) >= 11 => {
            assert!(input.lines().all(|line| line.len() < 20))
        }
        "long-input-crashes" => assert!(input.len() < 100_000),
        "crash-or-hang" if cases > 1 => process::abort(),
        "crash-or-hang" => hang(),
        "always-hangs" => hang(),
        "hangs-on-5-cases" if cases >= 5 => hang(),
        "hangs-on-many-cases" if cases > 1_000 => hang(),
        "wrong-only-before-hang" if cases > 1_000 => {
            println!("wrong");
            hang();
        }
        "half-line-and-hang" if cases > 1_000 => {
            print!("Poor AN");
            io::stdout().flush().unwrap();
            hang();
        }
        // Filling memory is slow, so this waits for the one batch that has 100 mazes,
        // in its plain form.
        "big-table" if cases == 101 && input.ends_with("0\n") => {
            leak_megabytes(40);
            // `stress` looks at the memory only now and then.
            thread::sleep(Duration::from_millis(500));
        }
        "queue-never-reset" => assert!(cases < number(&args[3])),
        "computes" if !input.contains('r') => compute(Duration::from_millis(100)),
        "threads-then-sleep" if cases == 1 => {
            let work = || compute(Duration::from_millis(12));
            for worker in [(); 16].map(|()| thread::spawn(work)) {
                worker.join().unwrap();
            }
            thread::sleep(Duration::from_millis(500));
        }
        "many-threads" if cases == 1 => {
            for _ in 0..32 {
                thread::spawn(|| compute(Duration::from_secs(10)));
            }
            // It then answers, so it would pass if the threads' waits hid their work.
            thread::sleep(Duration::from_secs(10));
        }
        _ => {}
    }
}

/// The cases as a program sees them that takes any character for a cell, as `getchar` does.
/// It skips a character only where `skips` says. A line end that it takes becomes `?`.
fn read_cell_by_cell(input: &str, is_tempter: bool, skips: &str) -> String {
    let mut chars = input.chars().peekable();
    let mut seen = String::new();
    loop {
        let mut header = Vec::new();
        for _ in 0..2 + usize::from(is_tempter) {
            while chars
                .next_if(|c| c.is_whitespace() && skips != "header-line")
                .is_some()
            {}
            chars.next_if_eq(&' ');
            let digits = String::from_iter(iter::from_fn(|| chars.next_if(char::is_ascii_digit)));
            if digits.is_empty() {
                return seen;
            }
            header.push(digits);
        }
        seen += &header.join(" ");
        if skips.starts_with("header") {
            chars.next();
        }
        for _ in 0..number(&header[0]) {
            let is_cell = |c: &char| skips != "all" || !c.is_whitespace();
            let row = String::from_iter(chars.by_ref().filter(is_cell).take(number(&header[1])));
            seen += &format!("\n{}", row.replace(char::is_whitespace, "?"));
            if skips == "rows" {
                chars.next();
            }
        }
        seen.push('\n');
    }
}

/// Keeps this thread busy until it has had a processor for so long, where Linux can tell.
fn compute(time: Duration) {
    while let Ok(totals) = fs::read_to_string("/proc/thread-self/schedstat") {
        let nanoseconds = number(totals.split(' ').next().unwrap());
        if totals.starts_with("0 0 0") || nanoseconds as u128 >= time.as_nanos() {
            return;
        }
    }
}

fn hang() -> ! {
    if let Ok(megabytes) = env::var("HOARDED_MB") {
        leak_megabytes(number(&megabytes));
    }
    loop {
        thread::sleep(Duration::from_secs(1));
    }
}

fn append(path: &str, text: &str) {
    let file = fs::File::options().create(true).append(true).open(path);
    file.unwrap().write_all(text.as_bytes()).unwrap();
}

/// The number of this run, counted from 1.
fn count_run(path: &str) -> usize {
    let run = fs::read_to_string(path).map_or(0, |text| number(&text)) + 1;
    fs::write(path, run.to_string()).unwrap();
    run
}

fn around((row, col): At) -> [At; 4] {
    if STEPS_LEFT.fetch_sub(1, Ordering::Relaxed) == 0 {
        hang();
    }
    ORDER.get().unwrap().map(|way| match way {
        b'D' => (row + 1, col),
        b'R' => (row, col + 1),
        b'U' => (row - 1, col),
        _ => (row, col - 1),
    })
}

fn walk(grid: &mut Grid, at: At, door: At, left: usize, bug: &str) -> bool {
    let distance = at.0.abs_diff(door.0) + at.1.abs_diff(door.1);
    let is_hopeless = match bug {
        "no-prune" => left == 0 && distance > 0,
        "no-parity" => distance > left,
        _ => distance > left || (left - distance) % 2 == 1,
    };
    if is_hopeless {
        return false;
    }
    if at == door && (left == 0 || !["through-door", "door-on-step-t"].contains(&bug)) {
        return left == 0 || bug == "arrives-early";
    }
    let mut found = false;
    for (row, col) in around(at) {
        let letter = grid[row][col];
        if (letter == b'.' || letter == b'D') && (!found || bug == "goes-on") {
            let marks_door = ["door-on-step-t", "no-undo-at-door"].contains(&bug);
            if (letter == b'.' && bug != "never-marks") || marks_door {
                grid[row][col] = b'X';
            }
            found |= walk(grid, (row, col), door, left - 1, bug);
            if !bug.starts_with("no-undo") {
                grid[row][col] = letter;
            }
        }
    }
    found
}

fn rescue(grid: &Grid, friends: Vec<At>, bug: &str) -> Option<usize> {
    assert!(bug != "needs-friend" || !friends.is_empty());
    assert!(bug != "ten-friends" || friends.len() <= 10);
    let search = |friends: &[At]| breadth_first(grid.clone(), friends, bug);
    match bug {
        "one-friend" | "one-friend-and-8-rows" | "friends-block" => search(friends.get(..1)?),
        "one-friend-and-first-rule" => search(friends.get(..1)?),
        "last-friend" => search(friends.rchunks(1).next()?),
        "furthest-friend" | "fails-first-rule-twice" => friends.chunks(1).filter_map(search).max(),
        "search-each" => friends.chunks(1).filter_map(search).min(),
        "every-route" => friends
            .iter()
            .filter_map(|&at| every_route(&mut grid.clone(), at))
            .min(),
        "leaking-guards" => leaking_guards(grid.clone(), &friends),
        "never-time-11" => search(&friends).filter(|&time| time != 11),
        "infinity-999" => search(&friends).filter(|&time| time < 999),
        "infinity-40000" => search(&friends).filter(|&time| time < 40_000),
        "infinity-50000" => search(&friends).filter(|&time| time < 50_000),
        _ => search(&friends),
    }
}

fn every_route(grid: &mut Grid, (row, col): At) -> Option<usize> {
    let letter = grid[row][col];
    if !b".xr".contains(&letter) {
        return (letter == b'a').then_some(0);
    }
    grid[row][col] = b'#';
    let times = around((row, col)).map(|next| every_route(grid, next));
    grid[row][col] = letter;
    Some(times.into_iter().flatten().min()? + 1 + usize::from(letter == b'x'))
}

/// A priority queue, in which a guard's cost is also added to the neighbours that come after it.
fn leaking_guards(mut grid: Grid, friends: &[At]) -> Option<usize> {
    let mut queue = BTreeSet::from_iter(friends.iter().map(|&at| (0, at, b'r')));
    while let Some((mut time, at, letter)) = queue.pop_first() {
        if letter == b'a' {
            return Some(time);
        }
        for (row, col) in around(at) {
            let next = mem::replace(&mut grid[row][col], b'#');
            time += usize::from(next == b'x');
            if b".xa".contains(&next) {
                queue.insert((time + 1, (row, col), next));
            }
        }
    }
    None
}

fn breadth_first(mut grid: Grid, friends: &[At], bug: &str) -> Option<usize> {
    let mut dequeued = 0;
    let mut queue = VecDeque::from_iter(friends.iter().map(|&at| (at, 0, b'r')));
    let take = if bug == "stack" {
        VecDeque::pop_back
    } else {
        VecDeque::pop_front
    };
    while let Some((at, time, letter)) = take(&mut queue) {
        dequeued += 1;
        assert!(bug != "small-queue" || dequeued <= 70_000);
        assert!(bug != "tiny-queue" || dequeued <= 1_000);
        assert!(bug != "small-ring" || friends.len() > 1 || queue.len() < 500);
        match letter {
            b'x' if bug == "guards-block" => {}
            b'r' if bug == "friends-block" && time > 0 => {}
            b'x' if bug == "slow-guards" => queue.push_back((at, time + 2, b'.')),
            b'a' => return Some(time),
            b'x' if !bug.starts_with("plain-bfs") => queue.push_back((at, time + 1, b'.')),
            _ => {
                for (row, col) in around(at) {
                    if b".xra".contains(&grid[row][col]) {
                        queue.push_back((
                            (row, col),
                            time + 1 + usize::from(letter == b'x'),
                            grid[row][col],
                        ));
                        grid[row][col] = b'#';
                    }
                }
            }
        }
    }
    None
}
