//! The rule of the problem that a report names.

use super::{assert_hint, assert_says, caught, fresh_file, side_by_side, stress, suspect};
use super::{CRASH, LATE, NOT_SMALLEST, ONE_ROUND, PATIENT};
use crate::harness::{command, feed};
use crate::support::oracle;

/// Each item is a bug, and words that only its rule's hint has.
fn check_rules(problem: &str, bugs: &[[&str; 2]]) {
    side_by_side(bugs, |&[bug, words]| {
        let outcome = stress(problem, PATIENT, &[bug]);
        let cases = caught(problem, &outcome, "wrong answer");
        assert_hint(&outcome, &[words]);
        assert_says(&outcome, &["case 1 of 1, explained"]);
        assert!(!outcome.stderr.contains(LATE) && !outcome.stderr.contains(NOT_SMALLEST));
        let alone = feed(&mut command(suspect(), &[problem, bug]), &outcome.stdout).success();
        assert_ne!(alone.trim_end(), oracle::answer(&cases[0]), "{bug}");
    });
}

#[test]
fn a_fault_for_each_rule_of_tempter_is_named_by_that_rule() {
    check_rules(
        "tempter",
        &[
            ["none/DRDL", "only some directions"],
            ["floor-is-wall", "a few steps over the floor"],
            ["first-row-is-wall", "runs along an edge"],
            ["swaps-bounds", "not square"],
            ["ignores-walls", "walls block every way"],
            ["arrives-early", "arriving before T"],
            ["never-marks", "enter a cell twice"],
            ["start-not-marked", "the start is marked"],
            ["through-door", "pass through the door"],
            ["one-row-too-many", "leave the maze"],
            ["area-too-strict", "every open cell"],
            ["no-undo-at-door", "the door too"],
            ["no-undo", "go back and try another way"],
        ],
    );
}

#[test]
fn a_fault_for_each_rule_of_rescue_is_named_by_that_rule() {
    check_rules(
        "rescue",
        &[
            ["starts-at-1", "off by one"],
            ["none/DRDL", "only some directions"],
            ["floor-is-wall", "two steps over a road"],
            ["ignores-walls", "round a wall"],
            ["first-row-is-wall", "along the edges"],
            ["one-row-too-many", "along the edges"],
            ["swaps-sides", "not square"],
            ["zero-when-stuck", "there is no route"],
            ["guards-block", "the only route passes guards"],
            ["slow-guards", "the only route passes guards"],
            ["stack", "several routes, and no guards"],
            ["leaking-guards", "beside the route"],
            [
                "plain-bfs",
                "the usual cause is a plain breadth-first search, \
                 which keeps the first route, not the quickest",
            ],
        ],
    );
}

#[test]
fn a_fault_with_several_friends_is_named_with_its_note() {
    let bugs = [
        "one-friend",
        "last-friend",
        "friends-block",
        "furthest-friend",
    ];
    side_by_side(bugs, |bug| {
        let outcome = stress("rescue", ONE_ROUND, &[bug]);
        caught("rescue", &outcome, "wrong answer");
        assert_hint(&outcome, &["there are several friends"]);
        assert_says(&outcome, &[LATE]);
    });
}

#[test]
fn several_friends_do_not_hide_a_failure_in_an_earlier_stage() {
    let outcome = stress("rescue", ONE_ROUND, &["one-friend-and-8-rows"]);
    assert_eq!(caught("rescue", &outcome, "wrong answer")[0].rows.len(), 8);
    assert_hint(&outcome, &[]);
}

#[test]
fn marks_that_stay_are_found_in_any_order_of_steps() {
    side_by_side(["ULDR", "LRDU", "UDLR", "RDLU"], |order| {
        let outcome = stress("tempter", PATIENT, &[&format!("no-undo/{order}")]);
        assert_hint(&outcome, &["go back and try another way"]);
    });
}

#[test]
fn a_crash_or_an_exception_breaks_a_rule() {
    for bug in ["crash", "prints-and-crashes"] {
        let outcome = stress("rescue", ONE_ROUND, &[bug]);
        caught("rescue", &outcome, CRASH);
        assert_hint(&outcome, &["there is no route", "; in C or C++, "]);
    }
    let outcome = stress("tempter", ONE_ROUND, &["empty-first-row"]);
    assert_hint(&outcome, &["in every direction", "how it reads the header"]);
    assert_says(&outcome, &["OutOfBoundsException", "explained"]);
}

#[test]
fn a_bad_status_breaks_no_rule() {
    let outcome = stress("rescue", ONE_ROUND, &["then-returns-1", "plain-bfs"]);
    assert_hint(&outcome, &["plain breadth-first search"]);
}

#[test]
fn a_case_that_fails_only_after_others_breaks_no_rule() {
    let outcome = stress("rescue", ONE_ROUND, &["queue-never-reset"]);
    assert_hint(&outcome, &[]);
}

#[test]
fn a_rule_that_is_broken_only_once_is_not_named() {
    let runs = fresh_file("unsteady-rule.runs");
    let outcome = stress("rescue", ONE_ROUND, &["fails-first-rule-twice", &runs]);
    caught("rescue", &outcome, "wrong answer");
    assert_hint(&outcome, &[]);
}
