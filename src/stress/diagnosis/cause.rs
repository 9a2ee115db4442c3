//! Picks the likely cause of a failure from the facts, or none: a wrong hint costs more than no hint.

use crate::stress::diagnosis::facts::{Fact, Facts, FailureKind};

const FREOPEN: &str = "if it calls `freopen`, remove that or build with `-DONLINE_JUDGE`";
const SANITIZE: &str =
    "in C or C++, build with `-g -fsanitize=address,undefined -fno-sanitize-recover=all`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    EndlessOutput,
    NoOutput,
    ReadsAFile,
    ReturnValue,
    EndOfInput,
    SlowStart,
    LeftoverState,
    RecursionOrArray,
    UninitialisedMemory,
    BadAccess,
    TooMuchMemory,
    EndlessLoop,
    /// The one that the stage names.
    SlowSearch,
    OneFriend,
    PlainQueue,
    ArrayOrNumber,
}

/// The first rule that fits wins, so those with stronger evidence come first.
pub fn likely_cause(kind: FailureKind, facts: &Facts) -> Option<Cause> {
    use {Fact::*, FailureKind::*};
    let has = |fact| facts.has(fact);
    match kind {
        Flood => Some(Cause::EndlessOutput),
        // Its stderr says what is wrong.
        Normal | BadStatus if has(PrintsNothing) && has(WroteToStderr) => None,
        Normal | BadStatus if has(PrintsNothing) => Some(Cause::NoOutput),
        Normal | BadStatus if has(IgnoresInput) => Some(Cause::ReadsAFile),
        BadStatus if has(RightAnswers) => Some(Cause::ReturnValue),
        Exception | TimeOut if has(RightAnswers) => Some(Cause::EndOfInput),
        TimeOut if has(SlowOnSmallestInput) && has(OrdinaryStage) => Some(Cause::SlowStart),
        _ if has(PassesEachCaseAlone) && !has(Intermittent) => Some(Cause::LeftoverState),
        // Its report says the rest.
        Sanitizer => None,
        // At the size where it begins, a stack overflow is intermittent too.
        _ if has(Crashed) && has(LargeCase) => Some(Cause::RecursionOrArray),
        _ if has(Intermittent) => Some(Cause::UninitialisedMemory),
        Crash => Some(Cause::BadAccess),
        TimeOut if has(MuchMemory) && has(OrdinaryStage) => Some(Cause::TooMuchMemory),
        TimeOut if has(TinyCases) => has(OneCase).then_some(Cause::EndlessLoop),
        TimeOut => Some(Cause::SlowSearch),
        Normal if has(AnswersForOneFriend) => Some(Cause::OneFriend),
        Normal if has(LargeCase) => has(OrdinaryStage).then_some(Cause::ArrayOrNumber),
        Normal if has(SlowerRoute) => Some(Cause::PlainQueue),
        _ => None,
    }
}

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

#[test]
fn a_cause_is_named_only_on_its_evidence() {
    use {Cause::*, Fact::*, FailureKind::*};
    #[rustfmt::skip]
    let table: &[(FailureKind, &[Fact], Option<Cause>)] = &[
        (Flood, &[IgnoresInput], Some(EndlessOutput)),
        (Normal, &[PrintsNothing], Some(NoOutput)),
        (Normal, &[IgnoresInput, PassesEachCaseAlone], Some(ReadsAFile)),
        (BadStatus, &[PrintsNothing, IgnoresInput, WroteToStderr], None),
        (Exception, &[PrintsNothing, IgnoresInput, WroteToStderr, Crashed], None),
        (BadStatus, &[RightAnswers, WroteToStderr], Some(ReturnValue)),
        (Exception, &[RightAnswers, WroteToStderr, Crashed], Some(EndOfInput)),
        (Sanitizer, &[RightAnswers, WroteToStderr, Crashed, LargeCase], None),
        (Crash, &[PrintsNothing, Crashed], Some(BadAccess)),
        (Crash, &[PassesEachCaseAlone, Crashed, LargeCase], Some(LeftoverState)),
        (Crash, &[Intermittent, Crashed, LargeCase], Some(RecursionOrArray)),
        (TimeOut, &[Crashed, LargeCase], Some(RecursionOrArray)),
        (TimeOut, &[PrintsNothing, SlowOnSmallestInput, OrdinaryStage], Some(SlowStart)),
        (TimeOut, &[MuchMemory, OrdinaryStage], Some(TooMuchMemory)),
        (TimeOut, &[MuchMemory, SlowOnSmallestInput], Some(SlowSearch)),
        (TimeOut, &[TinyCases, OneCase], Some(EndlessLoop)),
        (TimeOut, &[TinyCases], None),
        (Normal, &[Intermittent, PassesEachCaseAlone, SlowerRoute], Some(UninitialisedMemory)),
        (Normal, &[AnswersForOneFriend], Some(OneFriend)),
        (Normal, &[SlowerRoute], Some(PlainQueue)),
        (Normal, &[SlowerRoute, LargeCase, OrdinaryStage], Some(ArrayOrNumber)),
        (Normal, &[SlowerRoute, LargeCase], None),
        (Normal, &[MuchMemory, OneCase, TinyCases, OrdinaryStage], None),
    ];
    for &(kind, facts, cause) in table {
        assert_eq!(
            likely_cause(kind, &Facts(facts.to_vec())),
            cause,
            "{kind:?}, {facts:?}"
        );
    }
}
