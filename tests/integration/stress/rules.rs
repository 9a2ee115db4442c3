//! The rule of the problem that a report names.

use super::{assert_hint, assert_says, caught, fresh_file, side_by_side, stress, suspect};
use super::{check_hints, CRASH, LATE, NOT_SMALLEST, ONE_ROUND, PATIENT};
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
            [
                "none/DRDL",
                "only some directions when the door is one step away, and T is 1: \
                 check the table of directions",
            ],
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
            [
                "no-undo-at-door",
                "path: check that each cell, the door too, is unmarked",
            ],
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
            [
                "none/DRDL",
                "only some directions when the friend is one step from the angel: \
                 check the table of directions, the row and the column that it keeps for `a`",
            ],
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
                "fixed before its quickest route is known; \
                 the usual cause is a plain breadth-first search, which keeps the first route",
            ],
            ["needs-2-rows", "only one row or one column"],
            ["15-rows", "20 cells: look for a small array"],
            ["infinity-is-the-area", "its infinity is large enough"],
            ["infinity-is-the-area-and-5", "its infinity is large enough"],
        ],
    );
}

#[test]
fn a_swapped_row_and_column_have_a_rule_of_their_own() {
    let swap = "row and column are different numbers: \
        check that the row and the column that it keeps for";
    let start = &format!("{swap} `S` and `D` are not swapped, there or in the distance");
    let friend = &format!("{swap} `a` and `r` are not swapped");
    // A swapped door already fails the first rule.
    let door = "directions, the row and the column that it keeps for `S` and `D`";
    check_rules(
        "tempter",
        &[["swaps-place-of-S", start], ["swaps-place-of-D", door]],
    );
    check_rules("rescue", &[["swaps-place-of-r", friend]]);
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
fn an_ordinary_rules_case_has_no_note_though_a_late_stage_failed() {
    let outcome = stress("rescue", ONE_ROUND, &["one-friend-and-first-rule"]);
    assert_says(&outcome, &["stage `several-friends`"]);
    assert_hint(&outcome, &["one step from the angel"]);
    assert!(!outcome.stderr.contains(LATE), "{outcome:?}");
}

#[test]
fn marks_that_stay_are_found_in_any_order_of_steps() {
    side_by_side(["ULDR", "LRDU", "UDLR", "RDLU"], |order| {
        let outcome = stress("tempter", PATIENT, &[&format!("no-undo/{order}")]);
        let advice = "a dead end must not be remembered";
        assert_hint(&outcome, &["go back and try another way", advice]);
    });
}

#[test]
fn an_error_on_a_rules_case_gets_the_situation_but_not_the_advice() {
    for bug in ["crash", "prints-and-crashes"] {
        let outcome = stress("rescue", ONE_ROUND, &[bug]);
        caught("rescue", &outcome, CRASH);
        let words = "there is no route: look for an index outside an array";
        assert_hint(&outcome, &[words, "; in C or C++, "]);
        assert!(!outcome.stderr.contains("sentence"), "{outcome:?}");
    }
    let outcome = stress("tempter", ONE_ROUND, &["short-trail"]);
    assert_hint(&outcome, &["try another way", "its stderr", "N and M"]);
    assert!(!outcome.stderr.contains("unmarked"), "{outcome:?}");
}

#[test]
fn a_line_that_is_no_answer_is_named_on_a_rules_case() {
    let outcome = stress("rescue", ONE_ROUND, &["plain-bfs-and-minus-1"]);
    let words = "there is no route: line 1, `-1`, is no possible answer";
    assert_hint(&outcome, &[words, "`Poor ANGEL` sentence"]);

    let outcome = stress("rescue", ONE_ROUND, &["plain-bfs-and-debug"]);
    let words = "there is no route: line 1, `the queue is empty`, is no possible answer";
    assert_hint(&outcome, &[words]);
    assert!(!outcome.stderr.contains("sentence"), "{outcome:?}");
}

#[test]
fn an_error_on_the_first_rule_may_come_from_reading() {
    let outcome = stress("tempter", ONE_ROUND, &["empty-first-row"]);
    let reading = "check how it reads the header";
    assert_hint(&outcome, &["in every direction", "its stderr", reading]);
    assert_says(&outcome, &["OutOfBoundsException", "explained"]);
}

#[test]
fn an_error_after_a_right_answer_is_about_the_end_only_if_no_case_passes() {
    let outcome = stress("rescue", ONE_ROUND, &["then-throws", "slow-guards"]);
    assert_hint(&outcome, &["an error came after", "the end of the input"]);
    assert_says(&outcome, &["expected output:\n  1\nactual output:\n  1\n"]);
    assert!(!outcome.stderr.contains("explained"), "{outcome:?}");

    let outcome = stress("rescue", ONE_ROUND, &["throws-after-stuck"]);
    assert_hint(&outcome, &["there is no route", "an index outside"]);
}

#[test]
fn too_many_answers_get_their_own_hint() {
    let bugs = [
        ("tempter", &["no-before-yes"][..], "the line `0 0 0`"),
        ("tempter", &["answers-twice"], "the line `0 0 0`"),
        (
            "tempter",
            &["then-answers", "arrives-early"],
            "the line `0 0 0`",
        ),
        ("rescue", &["answers-twice"], "an answer at the end"),
        ("rescue", &["twice-without-friend"], "a missing `continue`"),
    ];
    side_by_side(bugs, |(problem, bug, words)| {
        let outcome = stress(problem, ONE_ROUND, bug);
        caught(problem, &outcome, "extra output");
        assert_hint(&outcome, &["hint: it printed more than one answer", words]);
        assert_says(&outcome, &["explained"]);
    });
}

#[test]
fn swapped_sides_are_named_whatever_comes_of_them() {
    let phrases = &["not square", "N counts the rows"][..];
    check_hints(
        ONE_ROUND,
        &[
            ("not-square-answers-twice", "extra output", phrases),
            ("not-square-floods", "extra output", phrases),
            ("not-square-throws", "non-zero exit", phrases),
        ],
    );
}

#[test]
fn a_flood_on_a_rules_case_is_called_so() {
    let outcome = stress("rescue", ONE_ROUND, &["floods-when-stuck"]);
    assert_hint(&outcome, &["hint: it printed far more than the answers"]);
}

#[test]
fn a_bad_status_breaks_no_rule() {
    let outcome = stress("rescue", ONE_ROUND, &["then-returns-1", "plain-bfs"]);
    assert_hint(&outcome, &["plain breadth-first search"]);
}

#[test]
fn a_few_accidents_do_not_end_the_rules_but_many_do() {
    for (spoiled_cases, hint) in [("1", &["plain breadth-first search"][..]), ("99", &[])] {
        let outcome = stress(
            "rescue",
            ONE_ROUND,
            &["plain-bfs-and-accidents", spoiled_cases],
        );
        caught("rescue", &outcome, "wrong answer");
        assert_hint(&outcome, hint);
    }
}

#[test]
fn a_rule_that_is_broken_only_once_is_not_named() {
    let runs = fresh_file("unsteady-rule.runs");
    let outcome = stress("rescue", ONE_ROUND, &["fails-first-rule-twice", &runs]);
    caught("rescue", &outcome, "wrong answer");
    assert_hint(&outcome, &[]);
}
