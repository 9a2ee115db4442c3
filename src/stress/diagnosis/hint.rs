//! What a report says of each cause.

use crate::stress::diagnosis::cause::Cause;

const FREOPEN: &str = "if it calls `freopen`, remove that or build with `-DONLINE_JUDGE`";
const SANITIZE: &str =
    "in C or C++, build with `-g -fsanitize=address,undefined -fno-sanitize-recover=all`";

pub fn hint(cause: Cause, slow_cause: &str) -> String {
    use Cause::*;
    let text = match cause {
        EndlessOutput => "look for a loop that never stops printing",
        NoOutput => "the program printed nothing, and failed every input",
        ReadsAFile => "the program prints the same for every input",
        ReturnValue => "the answers are right: end `main` with `return 0`",
        EndOfInput => "it failed after its last answer: stop at the end of the input",
        SlowStart => {
            "it is slow even on the smallest input: look for a loop that never ends, \
             or give a slow start more time with `--timeout`"
        }
        LeftoverState => {
            "each of the two cases passes alone: look for state left over from the first, \
             or for a missing loop over cases"
        }
        RecursionOrArray => "it fails on large input: look for deep recursion or a small array",
        UninitialisedMemory => "look for uninitialised memory",
        BadAccess => "a crash can lose buffered output, so it may have printed more",
        TooMuchMemory => "look for a large table, or a queue that takes the same cells many times",
        EndlessLoop => "look for a loop that never ends, or cells that are not marked as visited",
        SlowSearch => return format!("the usual cause is {slow_cause}"),
        OneFriend => "it seems to use one friend only, but any of them may be the quickest",
        PlainQueue => {
            "it is right once the guards are roads: a plain breadth-first search keeps \
             the first route, not the quickest"
        }
        ArrayOrNumber => "it fails on large input: look for a small array or a small infinity",
    };
    match cause {
        NoOutput | ReadsAFile => format!("{text}: {FREOPEN}"),
        RecursionOrArray | BadAccess | ArrayOrNumber => format!("{text}; {SANITIZE}"),
        _ => text.to_string(),
    }
}
