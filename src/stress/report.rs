//! Puts a failure into words, in at most 60 lines.

use crate::stress::diagnosis::{Diagnosis, Finding, REPEATS};
use crate::stress::judged::JudgedRun;
use crate::stress::program::{Ending, Program, MAX_OUTPUT_BYTES};
use crate::stress::stage::{Stage, Strictness};
use crate::stress::testable::Testable;
use crate::stress::verdict::{lines, text_lines, Verdict};
use crate::text::{counted, escape};

pub const LEFT_A_CHILD: &str =
    "the program left a child process running, which holds its output open";

/// With the line that has the verdict, this makes 60.
const MAX_LINES: usize = 59;
const MAX_LINE_CHARS: usize = 120;

/// The lines shown on each side of the one that matters.
const CONTEXT_LINES: usize = 3;

/// All that follows the line with the verdict.
pub fn report<C: Testable>(
    program: &Program,
    stage: &Stage<C::Shape>,
    diagnosis: &Diagnosis<C>,
) -> String {
    let failure = &diagnosis.failure;
    let actual = match failure.verdict {
        Verdict::PresentationError => lines(&failure.run.stdout),
        _ => text_lines(&failure.run.stdout),
    };
    let pairs = failure.expected.iter().zip(&actual);
    let first_wrong = pairs.take_while(|(ours, theirs)| ours == theirs).count();

    let mut report = Vec::new();
    match (failure.verdict, &failure.run.ending) {
        (Verdict::TimeOut, _) => {
            report.push(format!(
                "the program ran past the limit of {} s on {}; `--timeout SECONDS` sets the limit",
                program.timeout.as_secs_f64(),
                counted(failure.batch.len(), "case"),
            ));
            report.push(format!("the usual cause is {}", stage.slow_cause));
        }
        (_, Ending::TooMuchOutput) => report.push(format!(
            "the output passed its limit of {} KB: look for a loop that never stops printing",
            MAX_OUTPUT_BYTES / 1024
        )),
        (Verdict::NonZeroExit(_), _) if actual == failure.expected => {
            report.push("the answers are right: end `main` with `return 0`".to_string());
        }
        (Verdict::PresentationError, _) => report.push(wrong_blanks(&actual, first_wrong)),
        _ => {}
    }
    report.extend(excerpt("expected output:", &failure.expected, first_wrong));
    report.extend(excerpt("actual output:", &actual, first_wrong));
    // Stack traces are indented with tabs, which would be escaped.
    let stderr = String::from_utf8_lossy(&failure.run.stderr).replace('\t', "  ");
    let stderr = text_lines(stderr.as_bytes());
    if !stderr.is_empty() {
        report.extend(excerpt("the end of its stderr:", &stderr, stderr.len()));
    }

    let notes = notes(program, stage, diagnosis);
    let room = MAX_LINES - report.len() - notes.len();
    // In a batch, only a wrong line among the right number of lines points to its case.
    match (diagnosis.finding, failure.batch.len(), failure.verdict) {
        (Some(Finding::NeverAnswers), ..) | (.., Verdict::PresentationError) => {}
        (_, 1, _) => report.push(explain(failure, 0, room)),
        (.., Verdict::WrongAnswer) => report.push(explain(failure, first_wrong, room)),
        _ => {}
    }
    [report, notes].concat().join("\n")
}

fn notes<C: Testable>(
    program: &Program,
    stage: &Stage<C::Shape>,
    diagnosis: &Diagnosis<C>,
) -> Vec<String> {
    let mut notes = Vec::from_iter(diagnosis.finding.map(advice));
    if program.left_a_child() {
        notes.push(LEFT_A_CHILD.to_string());
    }
    if !diagnosis.is_smallest {
        notes.push("a smaller input may exist".to_string());
    }
    if stage.strictness != Strictness::Usual {
        notes.push(format!(
            "note: the earlier stages passed; the statement allows the cases of stage `{}`, \
             but HDU's data may lack them",
            stage.name
        ));
    }
    notes
}

fn wrong_blanks(actual: &[String], index: usize) -> String {
    let found = match actual[index].as_str() {
        "" => "empty".to_string(),
        line => format!("`{}`", shortened(line)),
    };
    format!(
        "only white space differs: line {} is {found}, but each line must be just one answer",
        index + 1
    )
}

/// Draws a case, if that takes at most `room` lines.
fn explain<C: Testable>(failure: &JudgedRun<C>, index: usize, room: usize) -> String {
    let which = format!("case {} of {}", index + 1, failure.batch.len());
    let explained = format!(
        "{which}, explained:\n{}",
        failure.batch[index].explanation()
    );
    if explained.lines().count() <= room {
        explained
    } else {
        format!("{which} is too large to draw here: give the input to `gridjudge --explain`")
    }
}

fn advice(finding: Finding) -> String {
    match finding {
        Finding::Intermittent(failures) => {
            format!("failed {failures} of {REPEATS} reruns: look for uninitialised memory")
        }
        Finding::PassesEachCaseAlone => "each of the two cases passes alone: look for state \
            left over from the first, or for a missing loop over cases"
            .to_string(),
        Finding::NeverAnswers => "the program printed nothing, and failed every input: check that \
            it runs by hand; if it calls `freopen`, remove that or build with `-DONLINE_JUDGE`"
            .to_string(),
    }
}

/// A few lines around line `focus`, indented, shortened and made safe for a terminal.
fn excerpt(title: &str, lines: &[String], focus: usize) -> Vec<String> {
    let end = lines.len().min(focus + CONTEXT_LINES + 1);
    let start = end.saturating_sub(2 * CONTEXT_LINES + 1);
    let omitted = |count| (count > 0).then(|| format!("  ({} not shown)", counted(count, "line")));
    let mut excerpt = vec![title.to_string()];
    excerpt.extend(omitted(start));
    excerpt.extend(
        lines[start..end]
            .iter()
            .map(|line| format!("  {}", shortened(line))),
    );
    excerpt.extend(omitted(lines.len() - end));
    if lines.is_empty() {
        excerpt.push("  (nothing)".to_string());
    }
    excerpt
}

fn shortened(line: &str) -> String {
    let line = escape(line);
    match line.char_indices().nth(MAX_LINE_CHARS) {
        Some((cut, _)) => format!("{} (and more)", &line[..cut]),
        None => line,
    }
}
