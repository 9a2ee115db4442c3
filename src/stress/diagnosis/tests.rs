//! Failures that depend on time, with scripted runs.

use super::*;
use crate::cases::format::input_of;
use crate::rescue::case::Prison;
use crate::rng::Rng;
use crate::stress::{run::Ending, run::Run, stage::time_limit};
use std::{cell::Cell, cell::RefCell, time::Duration};

const LIMIT_MS: u64 = 1_000;

fn program() -> Program {
    let timeout = Some(Duration::from_millis(LIMIT_MS));
    Program::new("".into(), Vec::new(), timeout, None)
}

/// A run that printed the answers if it was accepted, and otherwise nothing.
fn scripted(batch: &[Prison], millis: u64, verdict: Verdict) -> JudgedRun<Prison> {
    let mut run = Run {
        ending: Ending::TimedOut,
        usage: Default::default(),
        time_limit: time_limit(batch, Duration::from_millis(LIMIT_MS)),
        read_its_input: true,
        filled_its_heap: false,
        stdout: Vec::new(),
        stderr: Default::default(),
    };
    run.usage.time = Duration::from_millis(millis);
    let expected = Vec::from_iter(batch.iter().map(Prison::answer));
    if verdict == Verdict::Accepted {
        run.stdout = expected.join("\n").into();
    }
    JudgedRun {
        batch: batch.to_vec(),
        expected,
        run,
        verdict,
    }
}

/// `millis` gives a rerun's time from its number of cases.
fn diagnose_slow(millis: impl Fn(u64) -> u64) -> Diagnosis<Prison> {
    diagnose_time_out(|batch, _| millis(batch.len() as u64))
}

/// Diagnoses a time-out on two cases. `millis` gives a rerun's time from its batch and its input.
fn diagnose_time_out(millis: impl Fn(&[Prison], &str) -> u64) -> Diagnosis<Prison> {
    let judged = |batch: &[Prison], millis| match millis {
        LIMIT_MS.. => scripted(batch, millis, Verdict::TimeOut),
        _ => scripted(batch, millis, Verdict::Accepted),
    };
    let rerun = |batch: &[Prison], input: &str| Some(judged(batch, millis(batch, input)));
    let stage = &Prison::STAGES[0];
    let found = Failure {
        round: 1,
        stage,
        judged: judged(&stage.batch(&mut Rng(1), 0)[..2], LIMIT_MS),
    };
    diagnose(&program(), &rerun, found)
}

/// Diagnoses a program that fails only on the batch of `failing`.
/// Every other batch passes in `millis`.
fn diagnose_lone_failure(
    stage: &'static Stage<<Prison as Testable>::Shape>,
    failing: JudgedRun<Prison>,
    millis: u64,
) -> Diagnosis<Prison> {
    let rerun = |batch: &[Prison], _: &str| match batch == failing.batch {
        true => Some(failing.clone()),
        false => Some(scripted(batch, millis, Verdict::Accepted)),
    };
    let found = Failure {
        // Any round but the first: it has passed other input.
        round: 2,
        stage,
        judged: failing.clone(),
    };
    diagnose(&program(), &rerun, found)
}

fn stage_named(name: &str) -> &'static Stage<<Prison as Testable>::Shape> {
    Prison::STAGES.iter().find(|it| it.name == name).unwrap()
}

fn hint_has(diagnosis: &Diagnosis<Prison>, words: &str) -> bool {
    diagnosis.hint.as_ref().is_some_and(|it| it.contains(words))
}

#[test]
fn two_slow_cases_are_no_sign_of_leftover_state() {
    let blames_state = |it| hint_has(&it, "left over");
    assert!(!blames_state(diagnose_slow(|cases| cases * LIMIT_MS / 2)));
    assert!(blames_state(diagnose_slow(|cases| (cases - 1) * LIMIT_MS)));
}

#[test]
fn two_of_the_largest_prisons_alone_are_compared_with_their_own_limit() {
    let stage = stage_named("many-largest");
    let pair = &stage.batch(&mut Rng(1), 0)[..2];
    for (millis, blames_state) in [(400, true), (600, false)] {
        let failing = scripted(pair, 2 * LIMIT_MS, Verdict::TimeOut);
        let diagnosis = diagnose_lone_failure(stage, failing, millis);
        assert_eq!(hint_has(&diagnosis, "passes alone"), blames_state);
    }
}

#[test]
fn a_smaller_time_out_counts_only_if_it_repeats() {
    assert_eq!(diagnose_slow(|_| LIMIT_MS).failure.batch.len(), 1);
    let once = Cell::new(LIMIT_MS);
    assert_eq!(diagnose_slow(|_| once.take()).failure.batch.len(), 2);
}

#[test]
fn time_ends_the_shrinking_of_a_slow_program() {
    assert!(diagnose_slow(|_| 1).is_smallest);
    assert!(!diagnose_slow(|_| LIMIT_MS - 1).is_smallest);
}

#[test]
fn a_longer_time_limit_gives_the_shrinking_more_time() {
    let stage = stage_named("tiny");
    let pair = &stage.batch(&mut Rng(1), 0)[..2];
    let rerun = |batch: &[Prison], _: &str| Some(scripted(batch, 10 * LIMIT_MS, Verdict::Accepted));
    for (timeout_seconds, is_out_of_time) in [(1, true), (20, false)] {
        let mut program = program();
        program.timeout = Duration::from_secs(timeout_seconds);
        let found = Failure {
            round: 1,
            stage,
            judged: scripted(pair, 0, Verdict::WrongAnswer),
        };
        let mut reruns = Reruns::new(&program, &rerun, found);
        reruns.try_batch(&pair[..1]);
        assert_eq!(reruns.is_out_of_time(), is_out_of_time);
    }
}

#[test]
fn a_hang_is_blamed_on_line_ends_only_if_they_decide_it_every_time() {
    let misreads = diagnose_time_out(|batch, input| LIMIT_MS * u64::from(input == input_of(batch)));
    assert!(hint_has(&misreads, "line ends"));
    for seed in 0..100 {
        let rng = RefCell::new(Rng(seed));
        let by_chance = diagnose_slow(|_| LIMIT_MS * u64::from(rng.borrow_mut().percent(70)));
        assert!(!hint_has(&by_chance, "line ends"), "{seed}");
    }
}

#[test]
fn a_large_input_is_not_blamed_if_shrinking_ran_out_of_time() {
    let stage = stage_named("large");
    let largest = &stage.batch(&mut Rng(1), 0)[..1];
    for (millis, seen) in [(0, "it fails on large input"), (900, "ran out of time")] {
        let failing = scripted(largest, millis, Verdict::WrongAnswer);
        let diagnosis = diagnose_lone_failure(stage, failing, millis);
        assert!(hint_has(&diagnosis, seen), "{:?}", diagnosis.hint);
    }
}

#[test]
fn more_than_ten_cases_are_many() {
    let stage = stage_named("many-cases");
    let batch = stage.batch(&mut Rng(1), 0);
    for (count, stage_name, seen) in [
        (10, "tiny", "each case passes alone"),
        (11, "tiny", "these 11 cases together"),
        (50, "tiny", "these 50 cases together"),
        (51, "many-cases", "these 51 cases together"),
    ] {
        let mut failing = scripted(&batch[..count], 0, Verdict::WrongAnswer);
        if count > 10 {
            failing.run.stdout = "garbage from an array that has overflowed".into();
        }
        let diagnosis = diagnose_lone_failure(stage, failing, 0);
        assert_eq!(diagnosis.stage.name, stage_name);
        assert!(hint_has(&diagnosis, seen), "{:?}", diagnosis.hint);
    }
}

#[test]
fn a_time_out_on_up_to_two_tiny_cases_points_to_an_endless_loop() {
    let stage = stage_named("tiny");
    let batch = stage.batch(&mut Rng(1), 0);
    for (count, is_blamed) in [(1, true), (2, true), (3, false)] {
        let failing = scripted(&batch[..count], LIMIT_MS, Verdict::TimeOut);
        // Any quicker, and two cases would point to leftover state.
        let diagnosis = diagnose_lone_failure(stage, failing, LIMIT_MS / 3);
        assert_eq!(hint_has(&diagnosis, "on a tiny case"), is_blamed);
        assert_eq!(diagnosis.hint.is_some(), is_blamed);
    }
}

#[test]
fn many_cases_are_not_blamed_if_they_only_add_up_to_a_limit() {
    let stage = stage_named("tiny");
    let batch = stage.batch(&mut Rng(1), 0);
    for verdict in [Verdict::TimeOut, Verdict::MemoryLimitExceeded] {
        let diagnosis = diagnose_lone_failure(stage, scripted(&batch, LIMIT_MS, verdict), 0);
        assert_eq!(diagnosis.failure.batch.len(), 50);
        assert!(!hint_has(&diagnosis, "grows with each case"));
        match verdict {
            Verdict::TimeOut => assert_eq!(diagnosis.hint, None),
            _ => assert!(hint_has(&diagnosis, "not freed after each case")),
        }
    }
}

#[test]
fn many_cases_are_not_blamed_if_shrinking_had_no_time_to_find_the_one_that_fails() {
    let stage = stage_named("tiny");
    let batch = stage.batch(&mut Rng(1), 0);
    let is_largest = |prison: &&Prison| prison.grid.size.area() == 16;
    let culprit = batch.iter().rfind(is_largest).unwrap();
    let judged = |batch: &[Prison]| match batch.contains(culprit) {
        true => scripted(batch, LIMIT_MS - 1, Verdict::WrongAnswer),
        false => scripted(batch, LIMIT_MS - 1, Verdict::Accepted),
    };
    let found = Failure {
        round: 2,
        stage,
        judged: judged(&batch),
    };
    let diagnosis = diagnose(&program(), &|batch, _| Some(judged(batch)), found);
    assert!(diagnosis.failure.batch.len() > 10);
    assert_eq!(diagnosis.hint, None);
}

#[test]
fn each_half_of_many_cases_must_pass() {
    let stage = stage_named("tiny");
    let batch = stage.batch(&mut Rng(1), 0);
    let (first_half, second_half) = batch.split_at(batch.len() / 2);
    let failing = scripted(&batch, 0, Verdict::WrongAnswer);
    let program = program();
    for (wrong_on, passes) in [(first_half, false), (second_half, false), (&batch, true)] {
        let rerun = |part: &[Prison], _: &str| match part == wrong_on {
            true => Some(scripted(part, 0, Verdict::WrongAnswer)),
            false => Some(scripted(part, 0, Verdict::Accepted)),
        };
        let found = Failure {
            round: 1,
            stage,
            judged: failing.clone(),
        };
        let reruns = Reruns::new(&program, &rerun, found);
        assert_eq!(reruns.pass_in_halves(&failing), passes);
    }
}
