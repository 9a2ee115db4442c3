//! Puts a failure into words, in at most 60 lines.

use crate::stress::attempt::Attempt;
use crate::stress::diagnosis::{Diagnosis, Finding, Obstacle, RERUNS};
use crate::stress::program::Program;
use crate::stress::stage::{Stage, Standing};
use crate::stress::subject::Subject;
use crate::stress::verdict::{lines, text_lines, Verdict};
use crate::text::{counted, escape};

pub const LEFT_A_CHILD: &str =
    "the program left a child process that holds its output open and cannot be killed from here";

/// The lines shown on each side of the one that matters.
const CONTEXT_LINES: usize = 3;
const MAX_LINE_CHARS: usize = 120;

/// The largest case that is drawn.
const MAX_DRAWN_ROWS: usize = 12;
const MAX_DRAWN_COLS: usize = 32;

/// All that follows the line with the verdict.
pub fn report<C: Subject>(program: &Program, stage: &Stage<C>, diagnosis: &Diagnosis<C>) -> String {
    let failure = &diagnosis.failure;
    let mut report = Vec::new();
    if failure.verdict == Verdict::TimeOut {
        report.push(format!(
            "the program ran past the limit of {} s on {}; `--timeout SECONDS` sets the limit",
            program.timeout.as_secs_f64(),
            counted(failure.batch.len(), "case"),
        ));
        report.extend(
            stage
                .slow_cause
                .map(|cause| format!("the usual cause is {cause}")),
        );
    }
    let actual = match failure.verdict {
        Verdict::PresentationError => lines(&failure.run.stdout),
        _ => text_lines(&failure.run.stdout),
    };
    let pairs = failure.expected.iter().zip(&actual);
    let first_wrong = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    if failure.verdict == Verdict::PresentationError {
        report.push(wrong_blanks(&actual, first_wrong));
    }
    report.extend(excerpt("expected output:", &failure.expected, first_wrong));
    report.extend(excerpt("actual output:", &actual, first_wrong));
    // Stack traces are indented with tabs, which would be escaped.
    let stderr = String::from_utf8_lossy(&failure.run.stderr).replace('\t', "  ");
    let stderr = text_lines(stderr.as_bytes());
    if !stderr.is_empty() {
        report.extend(excerpt("the end of its stderr:", &stderr, stderr.len()));
    }
    // In a batch, only a wrong line among the right number of lines points to its case.
    match (diagnosis.finding, failure.batch.len(), failure.verdict) {
        (Some(Finding::NeverAnswers), ..) | (.., Verdict::PresentationError) => {}
        (_, 1, _) => report.push(explain(failure, 0)),
        (.., Verdict::WrongAnswer) => report.push(explain(failure, first_wrong)),
        _ => {}
    }
    report.extend(diagnosis.finding.map(advice));
    report.extend(diagnosis.obstacle.map(excuse));
    if stage.standing != Standing::Usual {
        report.push(format!(
            "note: the earlier stages passed; the statement allows the cases of stage `{}`, \
             but HDU's data may lack them",
            stage.name
        ));
    }
    report.join("\n")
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

fn explain<C: Subject>(failure: &Attempt<C>, index: usize) -> String {
    let case = &failure.batch[index];
    let size = case.grid().size;
    let which = format!("case {} of {}", index + 1, failure.batch.len());
    if size.rows > MAX_DRAWN_ROWS || size.cols > MAX_DRAWN_COLS {
        format!("{which} is too large to draw here: give the input to `gridjudge --explain`")
    } else {
        format!("{which}, explained:\n{}", case.explanation())
    }
}

fn advice(finding: Finding) -> String {
    match finding {
        Finding::Flaky(failures) => {
            format!("failed {failures} of {RERUNS} reruns: look for uninitialised memory")
        }
        Finding::PassesEachCaseAlone => "each of the two cases passes alone: look for state \
            left over from the first, or for a missing loop over cases"
            .to_string(),
        Finding::NeverAnswers => "the program failed every input that was tried, so this one \
            may not be the cause: check that it runs by hand"
            .to_string(),
    }
}

fn excuse(obstacle: Obstacle) -> String {
    let reason = match obstacle {
        Obstacle::OutOfRuns => "its runs are used up",
        Obstacle::OutOfTime => "its time is up",
        Obstacle::LeftAChild => LEFT_A_CHILD,
        Obstacle::CannotRun => "the program could not be run again",
    };
    format!("stopped shrinking: {reason}")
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
