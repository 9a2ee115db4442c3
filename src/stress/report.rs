//! Puts a failure into words, in at most 60 lines.

use crate::cases::shape::Shape;
use crate::stress::diagnosis::{Diagnosis, REPEATS};
use crate::stress::judged::JudgedRun;
use crate::stress::run::{Ending, ErrorLog, Program, MAX_OUTPUT_BYTES};
use crate::stress::stage::{Stage, Strictness};
use crate::stress::testable::Testable;
use crate::stress::verdict::{lines, text_lines, Verdict};
use crate::text::{counted, seconds, shortened, shortened_inside};

pub const LEFT_A_CHILD: &str =
    "the program left a child process running, which holds its output open";

/// With the line that has the verdict, this makes 60.
const MAX_LINES: usize = 59;

/// The lines shown on each side of the one that matters.
const CONTEXT_LINES: usize = 3;

/// All that follows the line with the verdict.
pub fn report<C: Testable>(program: &Program, diagnosis: &Diagnosis<C>) -> String {
    let failure = &diagnosis.failure;
    let actual = match failure.verdict {
        Verdict::PresentationError => lines(&failure.run.stdout),
        _ => text_lines(&failure.run.stdout),
    };
    let pairs = failure.expected.iter().zip(&actual);
    let first_wrong = pairs.take_while(|(ours, theirs)| ours == theirs).count();

    let mut report = Vec::new();
    match failure.run.ending {
        _ if failure.verdict == Verdict::MemoryLimitExceeded => {
            report.push(format!("the program needed more than {}", program.memory))
        }
        Ending::TimedOut => report.push(too_slow(program, failure)),
        Ending::TooMuchOutput => report.push(format!(
            "the output passed its limit of {} KB, and the rest was not read",
            MAX_OUTPUT_BYTES / 1024
        )),
        _ => {}
    }
    if failure.verdict == Verdict::PresentationError {
        report.push(wrong_blanks(&actual, first_wrong));
    }
    if diagnosis.passed_repeats > 0 {
        let failed = REPEATS - diagnosis.passed_repeats;
        report.push(format!("the program failed {failed} of {REPEATS} reruns"));
    }
    report.extend(diagnosis.hint.iter().map(|hint| format!("hint: {hint}")));
    report.extend(excerpt("expected output:", &failure.expected, first_wrong));
    let lacks_an_answer = first_wrong < failure.expected.len();
    let title = match lacks_an_answer && diagnosis.ended_in_a_crash() {
        true => "actual output (a crash can lose buffered output, so it may have printed more):",
        false => "actual output:",
    };
    report.extend(excerpt(title, &actual, first_wrong));
    if !failure.run.stderr.is_empty() {
        report.extend(stderr_excerpt(&failure.run.stderr));
    }

    let notes = notes(program, diagnosis.stage, diagnosis.is_smallest);
    let room = MAX_LINES - report.len() - notes.len();
    match (failure.batch.len(), failure.verdict) {
        _ if !diagnosis.is_case_to_blame => {}
        (_, Verdict::PresentationError) => {}
        (1, _) => report.push(explain(failure, 0, room)),
        // In a batch, only a wrong line among the right number of lines points to its case.
        (_, Verdict::WrongAnswer) => report.push(explain(failure, first_wrong, room)),
        _ => {}
    }
    [report, notes].concat().join("\n")
}

fn notes(program: &Program, stage: &Stage<impl Shape>, is_smallest: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if program.left_a_child() {
        notes.push(LEFT_A_CHILD.to_string());
    }
    if !is_smallest {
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

fn too_slow<C>(program: &Program, failure: &JudgedRun<C>) -> String {
    let mut line = format!(
        "the program ran past the limit of {} on {}; `--timeout SECONDS` sets the limit",
        seconds(failure.run.time_limit),
        counted(failure.batch.len(), "case"),
    );
    if failure.run.time_limit > program.timeout {
        line += &format!(" for one large case, now {}", seconds(program.timeout));
    }
    line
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

/// A few lines around line `focus`, indented, shortened and made safe for a terminal.
fn excerpt(title: &str, lines: &[String], focus: usize) -> Vec<String> {
    let end = lines.len().min(focus + CONTEXT_LINES + 1);
    let start = end.saturating_sub(2 * CONTEXT_LINES + 1);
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

fn stderr_excerpt(log: &ErrorLog) -> Vec<String> {
    let mut excerpt = vec!["its stderr:".to_string()];
    let mut next = 0;
    for (index, text) in log.kept_lines() {
        excerpt.extend(omitted(index - next));
        // Stack traces are indented with tabs, which would be escaped.
        let text = text.replace('\t', "  ");
        excerpt.push(format!("  {}", shortened_inside(&text)));
        next = index + 1;
    }
    excerpt.extend(omitted(log.line_count - next));
    excerpt
}

fn omitted(count: usize) -> Option<String> {
    (count > 0).then(|| format!("  ({} not shown)", counted(count, "line")))
}
