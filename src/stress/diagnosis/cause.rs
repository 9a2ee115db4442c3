//! Picks the likely cause of a failure from the facts, or none: a wrong hint costs more than no hint.
//!
//! A hint says what was seen, and then what to look for. It states no guess as a fact.

use crate::stress::diagnosis::facts::{
    divided_by_zero, has_too_many_answers, impossible_line, kind_of, Fact, Facts, FailureKind,
    ImpossibleLine,
};
use crate::stress::diagnosis::rules::{BrokenRule, Explains, Passed};
use crate::stress::testable::Testable;
use crate::stress::verdict::{text_lines, Verdict};
use crate::text::shortened;

const MUCH_OUTPUT: &str = "it printed far more than the answers: \
    look for debug output, or a loop that goes on after the end of the input";
const WHILE_SCANF: &str = "(in C or C++, `while (scanf(...))` never stops, since `EOF` is not 0)";
const NO_OUTPUT: &str = "it printed nothing, and failed every input: \
    look for output that is never flushed, an error that is caught and ignored, \
    or a solution of the other problem;";
const SAME_OUTPUT: &str = "it printed the same for every input:";
const FREOPEN: &str = "if it calls `freopen`, remove that, \
    or put it inside `#ifndef ONLINE_JUDGE` and build with `-DONLINE_JUDGE`";
const BAD_STATUS: &str = "the answers are right, but the status is not 0: \
    exit with 0; in C or C++, end `main` with `return 0`";
const THEN_ERROR: &str = "the answers are right, but an error came after its last answer:";
const THEN_CRASH: &str = "the answers are right, but it crashed after the last one;";
const GOES_ON: &str = "the answers are right, but it went on after the last one:";
const STOP: &str = "make sure that it stops at";
const SLOW_START: &str = "it is slow even on the smallest input: \
    look for a loop that never ends, or give a slow start more time with `--timeout`";
const PASSES_ALONE: &str = "each case passes alone: look for";
const LEFTOVER_STATE: &str =
    "state left over from an earlier one, such as a flag or a queue that is not reset";
const OLD_CELLS: &str = "or old cells that it reads past N or M";
const NO_LOOP: &str = "a missing loop over cases, or for";
const OVERFLOWS: &str = "or for a small array that overflows into other variables;";
const GROWS_PER_CASE: &str = "look for something that grows with each case: \
    an array of answers, a buffer for the whole input, a queue or a counter that is not reset, \
    or a `main` that calls itself;";
const LARGE: &str = "it fails on large input:";
const STILL_LARGE: &str =
    "it fails on an input that was still large when shrinking ran out of time:";
const DEEP_OR_SMALL: &str = "look for deep recursion or a small array;";
const TOO_SMALL: &str = "look for a small array, a small queue (circular or not), \
    a small infinity or a small integer type;";
const READING_OR_DEBUG: &str = "other causes are slow reading of a long input and, in C or C++, \
    a debug build, as with sanitizers or `-D_GLIBCXX_DEBUG`";
const CRASHED: &str = "it crashed: look for a bad index;";
const IN_C: &str = "in C or C++,";
const ALSO_IN_C: &str = "also look for a missing `return` or a large local array;";
const NO_RETURN: &str = "look for a bad index or a missing `return`;";
/// On Windows most students use MinGW's GCC, which has no sanitizers.
/// AddressSanitizer sees no bad index within the capacity of a `string` or a `vector`, but the
/// library's assertions do. There is no `-O1`: with it Clang 22 loses some lines, and Ubuntu's GCC
/// stops a bad `strcpy` before the sanitizer does (`_FORTIFY_SOURCE`).
const TOOLS_FOR_C: &str = match cfg!(windows) {
    true => "check each index with `assert`, or build with `-g` and use a debugger",
    false => {
        "build with `-g -D_GLIBCXX_ASSERTIONS \
        -fsanitize=address,undefined -fno-sanitize-recover=all`"
    }
};
const CHECK_INDEXES: &str = "compare each index with the size of its array";
const UNSTEADY: &str = "the same input sometimes passes: in C or C++, look for uninitialised \
    memory; in any language, look for an order that can change between runs, as in a Python set";
const LARGE_ARRAY: &str = "it takes too much memory even on the smallest input: \
    look for a large array, or a loop that never ends";
/// The peak of a short run can be missed, so an array may seem to need several cases too.
const NOT_FREED: &str = "it takes too much memory on several cases together: \
    look for memory that is not freed after each case, or a large array";
const ENDLESS_LOOP: &str = "it timed out on a tiny case: \
    look for a loop that never ends, or cells that are not marked as visited";
const SLOW_SEARCH: &str = "it is too slow in this stage: the usual cause is";
const MANY_ANSWERS: &str = "it printed more than one answer for a case: \
    look for a missing `continue`, a print inside the search, a row that is not read, or an answer at";
const PRINT_ONE: &str = "check that every case prints an answer;";
const SEE_STDERR: &str = "start from the error on its stderr, and any line that it names";
const BAD_INDEX: &str = "look for an index outside an array \
    (check its size, the bounds, and N and M), an empty queue or stack, or endless recursion";
const DIVISION: &str = "it divided by zero: look for a `/` or `%` whose right side can be 0";
const MISREADS: &str = "check how it reads the header, the rows and the end of the input \
    (reading a line just after a number gives only the rest of that line), \
    and look for a bad index";
const OFF_BY_ONE: &str = "check how it reads the input, \
    and look for a count that is off by one, or a test that is the wrong way round";

/// With more tiny cases than this, a slow set-up for each could add up to a time-out.
const MAX_QUICK_CASES: usize = 2;

pub struct Cause<C> {
    pub hint: Option<String>,
    /// If there is one, the hint speaks of its failure, and not of the shrunken one.
    pub broken: Option<BrokenRule<C>>,
}

/// What follows from the facts alone.
enum FirstLook {
    /// A fault outside the search, which could make a program fail any rule by accident.
    Hint(String),
    /// The program's stderr says what is wrong.
    NoHint,
    TryRules,
    SkipRules,
}

/// The first hint that fits wins, so those with stronger evidence come first.
/// `over_limit_cause` is the stage's usual cause of going over the limit of time or memory.
pub fn likely_cause<C: Testable>(
    kind: FailureKind,
    facts: &Facts,
    over_limit_cause: &str,
    try_rules: impl FnOnce() -> Option<BrokenRule<C>>,
) -> Cause<C> {
    let divided = facts.has(Fact::DividedByZero);
    let (hint, broken) = match first_look::<C>(kind, facts) {
        FirstLook::Hint(hint) if divided => (Some(format!("{DIVISION}; also, {hint}")), None),
        FirstLook::Hint(hint) => (Some(hint), None),
        FirstLook::NoHint => (divided.then(|| DIVISION.to_string()), None),
        FirstLook::SkipRules => (weak_hint::<C>(kind, facts, over_limit_cause), None),
        FirstLook::TryRules => match try_rules() {
            Some(broken) => (Some(rule_hint(&broken)), Some(broken)),
            None => (weak_hint::<C>(kind, facts, over_limit_cause), None),
        },
    };
    Cause { hint, broken }
}

fn first_look<C: Testable>(kind: FailureKind, facts: &Facts) -> FirstLook {
    use {Fact::*, FailureKind::*};
    let has = |fact| facts.has(fact);
    let may_not_stop = !has(PassedOtherInput);
    let stop = &format!("{STOP} {}", end_of_input::<C>());
    let find_it = &how_to_find_bad_index(kind, facts);
    let impossible_line = facts.impossible_line.as_ref();
    let no_answer = &impossible_line.map(no_answer::<C>).unwrap_or_default();
    // Misread input can lead to any of the signs below.
    if let Some(place) = facts.misread_line_ends {
        return FirstLook::Hint(line_ends(place));
    }
    let parts = match kind {
        Flood if has(ExtraAnswers) && may_not_stop => vec![GOES_ON, stop, WHILE_SCANF],
        Flood if may_not_stop => vec![MUCH_OUTPUT],
        // A program that swaps N and M loses its place in the input, and may then loop.
        // It may take a second case to show that, with no state left over.
        Flood => return FirstLook::TryRules,
        // An array that has overflowed can spoil the form of an answer, or the program's end.
        _ if has(ManyCases) && !has(Intermittent) => {
            return FirstLook::Hint(many_cases_hint(facts.case_count, find_it))
        }
        _ if facts.has_wrong_format() => vec![no_answer.as_str()],
        Normal | BadStatus if has(PrintsNothing) && has(WroteToStderr) => return FirstLook::NoHint,
        Normal | BadStatus if has(PrintsNothing) => vec![NO_OUTPUT, FREOPEN],
        Normal | BadStatus if has(IgnoresInput) => vec![SAME_OUTPUT, FREOPEN],
        _ if has(ExtraAnswers) && may_not_stop => vec![GOES_ON, stop],
        // A reader that misses the end of the input can fill Java's heap with one endless word.
        OutOfMemory if has(ShowsException) && has(RightAnswers) && may_not_stop => {
            vec![THEN_ERROR, stop]
        }
        OutOfMemory => return FirstLook::SkipRules,
        BadStatus if has(RightAnswers) => vec![BAD_STATUS],
        Exception if has(RightAnswers) && may_not_stop => vec![THEN_ERROR, stop],
        Crash if has(RightAnswers) && has(DividedByZero) && may_not_stop => vec![THEN_ERROR, stop],
        Crash if has(RightAnswers) => vec![THEN_CRASH, IN_C, NO_RETURN, TOOLS_FOR_C],
        TimeOut if has(RightAnswers) && may_not_stop => vec![GOES_ON, stop],
        TimeOut if has(SlowOnSmallestInput) && (has(OrdinaryStage) || has(TinyCases)) => {
            vec![SLOW_START]
        }
        _ if has(PassesEachCaseAlone) && !has(Intermittent) => {
            return FirstLook::Hint(leftover_state_hint(kind, facts, find_it))
        }
        Sanitizer => return FirstLook::NoHint,
        // At the size where it begins, a stack overflow is intermittent too.
        _ if has(Crashed) && has(LargeCase) => vec![large(facts), DEEP_OR_SMALL, find_it],
        BadStatus if has(LargeCase) => vec![large(facts), DEEP_OR_SMALL, find_it],
        _ if has(Intermittent) => vec![UNSTEADY],
        _ if has(NegativeTime) && !has(LargeCase) => vec![no_answer.as_str()],
        // No rule is about speed, and a wrong answer to one would hide the time-out.
        TimeOut if !has(TinyCases) => return FirstLook::SkipRules,
        _ if has(IgnoresInput) => return FirstLook::SkipRules,
        _ => return FirstLook::TryRules,
    };
    FirstLook::Hint(parts.join(" "))
}

fn rule_hint<C: Testable>(broken: &BrokenRule<C>) -> String {
    use {FailureKind::*, Passed::*};
    let (failure, situation) = (&broken.failure, broken.rule.situation);
    let seen = match broken.passed {
        Nothing => format!("it fails in every direction, even when {situation}:"),
        SomeDirections => format!("it fails in only some directions when {situation}:"),
        SimplerRules => format!("it passes simpler cases, but fails this one, where {situation}:"),
    };
    let kind = kind_of(failure);
    let end = end_of_input::<C>();
    let advice = match kind {
        _ if divided_by_zero(failure) => return format!("{seen} {DIVISION}"),
        _ if broken.is_about_the_end() => return format!("{THEN_ERROR} {STOP} {end}"),
        _ if broken.rule.explains == Explains::AnyFailure => broken.rule.advice,
        _ if kind.is_error() && broken.passed == Nothing => MISREADS,
        _ if kind.is_error() => BAD_INDEX,
        Flood => return MUCH_OUTPUT.to_string(),
        _ if has_too_many_answers(failure) => return format!("{MANY_ANSWERS} {end}"),
        _ if broken.passed == Nothing => OFF_BY_ONE,
        _ => broken.rule.advice,
    };
    if let Some(line) = impossible_line(failure) {
        let no_answer = no_answer::<C>(&line);
        // Beside the right answer, the line says nothing about the search.
        return match text_lines(&failure.run.stdout).contains(&failure.expected[0]) {
            true => format!("{seen} {no_answer}"),
            false => format!("{seen} {no_answer}; {advice}"),
        };
    }
    match kind {
        Crash => format!("{seen} {advice}; {IN_C} {ALSO_IN_C} {TOOLS_FOR_C}"),
        Exception | Sanitizer => format!("{seen} {SEE_STDERR}; {advice}"),
        _ if failure.verdict == Verdict::MissingOutput => format!("{seen} {PRINT_ONE} {advice}"),
        _ => format!("{seen} {advice}"),
    }
}

/// For a failure with no broken rule, though some or all of the rules may be untried.
fn weak_hint<C: Testable>(
    kind: FailureKind,
    facts: &Facts,
    over_limit_cause: &str,
) -> Option<String> {
    use {Fact::*, FailureKind::*};
    let has = |fact| facts.has(fact);
    let end = &end_of_input::<C>();
    let find_it = &how_to_find_bad_index(kind, facts);
    let parts = match kind {
        _ if has(DividedByZero) => vec![DIVISION],
        Flood => vec![MUCH_OUTPUT],
        Crash => vec![CRASHED, IN_C, ALSO_IN_C, TOOLS_FOR_C],
        OutOfMemory => return Some(memory_hint::<C>(facts, over_limit_cause)),
        TimeOut if has(TinyCases) && facts.case_count <= MAX_QUICK_CASES => vec![ENDLESS_LOOP],
        TimeOut if has(LargeCase) && has(OrdinaryStage) => {
            return Some(slow_on_large_input::<C>(over_limit_cause))
        }
        TimeOut if has(LargeCase) => {
            return Some(format!(
                "{SLOW_SEARCH} {over_limit_cause}; {READING_OR_DEBUG}"
            ))
        }
        TimeOut if !has(TinyCases) => vec![SLOW_SEARCH, over_limit_cause],
        Normal if has(LargeCase) => vec![large(facts), TOO_SMALL, find_it],
        Normal | BadStatus if has(TooManyAnswers) => vec![MANY_ANSWERS, end],
        _ => return None,
    };
    Some(parts.join(" "))
}

/// The tools for C are of no use in a language that throws exceptions, and add nothing to a report.
fn how_to_find_bad_index(kind: FailureKind, facts: &Facts) -> String {
    let in_c = format!("{IN_C} {TOOLS_FOR_C}");
    match kind {
        FailureKind::Crash => in_c,
        FailureKind::Sanitizer => SEE_STDERR.to_string(),
        _ if facts.has(Fact::ShowsException) => SEE_STDERR.to_string(),
        _ if facts.has(Fact::Threw) => CHECK_INDEXES.to_string(),
        _ => in_c,
    }
}

/// The trace of an abort comes after the hint is picked, and shows that the tools are in use.
pub fn pointing_to_trace(hint: String) -> String {
    hint.replace(TOOLS_FOR_C, SEE_STDERR)
}

fn leftover_state_hint(kind: FailureKind, facts: &Facts, find_it: &str) -> String {
    use FailureKind::*;
    // A missing loop would not make a second case crash or hang.
    let has_loop = facts.has(Fact::AnsweredTwoCases) || matches!(kind, Crash | Sanitizer | TimeOut);
    if facts.has(Fact::LargeCase) {
        format!("{PASSES_ALONE} {LEFTOVER_STATE}, {OVERFLOWS} {find_it}")
    } else if has_loop {
        format!("{PASSES_ALONE} {LEFTOVER_STATE}, {OLD_CELLS}")
    } else {
        format!("{PASSES_ALONE} {NO_LOOP} {LEFTOVER_STATE}")
    }
}

fn many_cases_hint(count: usize, find_it: &str) -> String {
    format!(
        "it fails on these {count} cases together, but passes each half of them: \
         {GROWS_PER_CASE} {find_it}"
    )
}

fn memory_hint<C: Testable>(facts: &Facts, over_limit_cause: &str) -> String {
    let hint = match facts.has(Fact::OneCase) {
        _ if facts.has(Fact::SmallestInput) => return LARGE_ARRAY.to_string(),
        true => format!(
            "it takes too much memory on one case: \
             look for {}, or a table that grows or is too large",
            C::QUEUE_ADVICE
        ),
        false => NOT_FREED.to_string(),
    };
    match facts.has(Fact::OrdinaryStage) {
        true => hint,
        false => format!("{hint}; in this stage the usual cause is {over_limit_cause}"),
    }
}

fn end_of_input<C: Testable>() -> String {
    match C::TERMINATOR.trim_end() {
        "" => "the end of the input".to_string(),
        terminator => format!("the end of the input, which is the line `{terminator}`"),
    }
}

fn large(facts: &Facts) -> &'static str {
    match facts.has(Fact::OutOfTime) {
        true => STILL_LARGE,
        false => LARGE,
    }
}

fn slow_on_large_input<C: Testable>(over_limit_cause: &str) -> String {
    format!(
        "it is slow on large input: look for {over_limit_cause}, \
         or an array too small for {} rows and columns; {READING_OR_DEBUG}",
        C::SIDES.end()
    )
}

fn line_ends(place: &str) -> String {
    format!(
        "it passes once the line ends {place} are taken out: look for a line end that is read \
         as a cell or as an empty line; read rows as words, or skip white space before each cell"
    )
}

fn no_answer<C: Testable>(line: &ImpossibleLine) -> String {
    format!(
        "line {}, `{}`, is no possible answer: print only {}",
        line.index + 1,
        shortened(&line.text),
        C::possible_answers()
    )
}

#[test]
fn a_cause_is_named_only_on_its_evidence() {
    use crate::rescue::case::Prison;
    use {Fact::*, FailureKind::*};
    const END: &str = "the end of the input";
    let leftover_or = &format!("{PASSES_ALONE} {LEFTOVER_STATE},");
    let find_it = &format!("{IN_C} {TOOLS_FOR_C}");
    #[rustfmt::skip]
    let table: &[(FailureKind, &[Fact], &[&str])] = &[
        (Flood, &[IgnoresInput], &[MUCH_OUTPUT]),
        (Flood, &[ExtraAnswers], &[GOES_ON, STOP, END, WHILE_SCANF]),
        (Flood, &[ExtraAnswers, PassedOtherInput], &[MUCH_OUTPUT]),
        (Flood, &[PassesEachCaseAlone, PassedOtherInput], &[MUCH_OUTPUT]),
        (TimeOut, &[ExtraAnswers, TinyCases, OneCase], &[GOES_ON, STOP, END]),
        (Normal, &[PrintsNothing], &[NO_OUTPUT, FREOPEN]),
        (Normal, &[IgnoresInput, PassesEachCaseAlone], &[SAME_OUTPUT, FREOPEN]),
        (BadStatus, &[PrintsNothing, IgnoresInput, WroteToStderr], &[]),
        (Exception, &[PrintsNothing, IgnoresInput, WroteToStderr, Crashed], &[]),
        (BadStatus, &[RightAnswers, WroteToStderr], &[BAD_STATUS]),
        (Exception, &[RightAnswers, WroteToStderr, Crashed], &[THEN_ERROR, STOP, END]),
        (TimeOut, &[RightAnswers, TinyCases, OneCase], &[GOES_ON, STOP, END]),
        (BadStatus, &[WroteToStderr, LargeCase], &[LARGE, DEEP_OR_SMALL, find_it]),
        (Exception, &[RightAnswers, PassedOtherInput], &[]),
        (TimeOut, &[RightAnswers, PassedOtherInput], &[SLOW_SEARCH, "its own"]),
        (Sanitizer, &[RightAnswers, WroteToStderr, Crashed, LargeCase], &[]),
        (Crash, &[PrintsNothing, Crashed], &[CRASHED, IN_C, ALSO_IN_C, TOOLS_FOR_C]),
        (Crash, &[RightAnswers, Crashed], &[THEN_CRASH, IN_C, NO_RETURN, TOOLS_FOR_C]),
        (Crash, &[DividedByZero, Crashed], &[DIVISION]),
        (Sanitizer, &[DividedByZero], &[DIVISION]),
        (Crash, &[PassesEachCaseAlone, Crashed, LargeCase], &[leftover_or, OVERFLOWS, find_it]),
        (Normal, &[PassesEachCaseAlone], &[PASSES_ALONE, NO_LOOP, LEFTOVER_STATE]),
        (Crash, &[PassesEachCaseAlone, Crashed], &[leftover_or, OLD_CELLS]),
        (Sanitizer, &[PassesEachCaseAlone], &[leftover_or, OLD_CELLS]),
        (TimeOut, &[PassesEachCaseAlone, TinyCases], &[leftover_or, OLD_CELLS]),
        (Normal, &[PassesEachCaseAlone, AnsweredTwoCases], &[leftover_or, OLD_CELLS]),
        (Crash, &[Intermittent, Crashed, LargeCase], &[LARGE, DEEP_OR_SMALL, find_it]),
        (TimeOut, &[Crashed, LargeCase], &[LARGE, DEEP_OR_SMALL, find_it]),
        (TimeOut, &[PrintsNothing, SlowOnSmallestInput, OrdinaryStage], &[SLOW_START]),
        (TimeOut, &[SlowOnSmallestInput, TinyCases], &[SLOW_START]),
        (OutOfMemory, &[PassesEachCaseAlone, LargeCase, OrdinaryStage], &[NOT_FREED]),
        (OutOfMemory, &[ShowsException, RightAnswers], &[THEN_ERROR, STOP, END]),
        (OutOfMemory, &[ShowsException, RightAnswers, PassedOtherInput, OrdinaryStage], &[NOT_FREED]),
        (OutOfMemory, &[RightAnswers, SmallestInput], &[LARGE_ARRAY]),
        (TimeOut, &[SlowOnSmallestInput], &[SLOW_SEARCH, "its own"]),
        (TimeOut, &[TinyCases, OneCase], &[ENDLESS_LOOP]),
        (TimeOut, &[TinyCases], &[]),
        (Normal, &[Intermittent, PassesEachCaseAlone], &[UNSTEADY]),
        (Normal, &[Intermittent, ManyCases], &[UNSTEADY]),
        (Crash, &[ManyCases, RightAnswers, Crashed, LargeCase], &[&many_cases_hint(3, find_it)]),
        (Normal, &[LargeCase, OutOfTime], &[STILL_LARGE, TOO_SMALL, find_it]),
        (Exception, &[Crashed, ShowsException, LargeCase, OutOfTime], &[STILL_LARGE, DEEP_OR_SMALL, SEE_STDERR]),
        (Exception, &[PassesEachCaseAlone, ShowsException, LargeCase], &[leftover_or, OVERFLOWS, SEE_STDERR]),
        (Sanitizer, &[PassesEachCaseAlone, LargeCase], &[leftover_or, OVERFLOWS, SEE_STDERR]),
        (Normal, &[Threw, ShowsException, LargeCase], &[LARGE, TOO_SMALL, SEE_STDERR]),
        (Normal, &[Crashed, Threw, LargeCase], &[LARGE, DEEP_OR_SMALL, CHECK_INDEXES]),
        (Crash, &[Crashed, Threw, LargeCase], &[LARGE, DEEP_OR_SMALL, find_it]),
        (TimeOut, &[LargeCase], &[SLOW_SEARCH, "its own;", READING_OR_DEBUG]),
        (Normal, &[NegativeTime, LargeCase, OrdinaryStage], &[LARGE, TOO_SMALL, find_it]),
        (Normal, &[OneCase, TinyCases, OrdinaryStage], &[]),
    ];
    for &(kind, seen, parts) in table {
        let mut facts = Facts::default();
        facts.case_count = if seen.contains(&OneCase) { 1 } else { 3 };
        for &fact in seen {
            facts.note(fact, true);
        }
        let given = likely_cause::<Prison>(kind, &facts, "its own", || None);
        let given = given.hint.unwrap_or_default();
        assert_eq!(given, parts.join(" "), "{kind:?}, {seen:?}");
    }
}
