//! Takes a program through the stages, until it fails a batch or has passed them all.

use crate::cases::format::input_of;
use crate::progress::Progress;
use crate::rng::Rng;
use crate::stress::judged::JudgedRun;
use crate::stress::run::{CannotRun, Finding, Memory, Program};
use crate::stress::stage::{batch_counts, Severity, Stage, Strictness};
use crate::stress::testable::Testable;
use crate::stress::verdict::{has_extra_blanks, Verdict};
use crate::text::shortened_inside;
use std::time::Duration;

/// Line endings that turn up in judges' data, with their names.
const OTHER_ENDINGS: [(&str, &str); 2] = [("\r\n", "CRLF"), (" \n", "a blank")];

const EXTRA_BLANKS: &str =
    "the program prints trailing blanks, or blank lines after the last answer, \
    which ZOJ calls a Presentation Error";

pub struct Failure<C: Testable> {
    pub round: usize,
    pub stage: &'static Stage<C::Shape>,
    pub judged: JudgedRun<C>,
}

#[derive(Default)]
pub struct Pass {
    pub cases: usize,
    /// In the stages that have hard limits.
    pub slowest: Duration,
    /// In the same stages.
    pub peak: Option<Memory>,
    pub warnings: Vec<Warning>,
}

pub struct Warning {
    pub text: String,
    /// Exactly what the program was given when it first earned this.
    pub input: String,
}

pub fn run_rounds<C: Testable>(
    program: &Program,
    seed: u64,
    rounds: usize,
) -> Result<Result<Pass, Failure<C>>, CannotRun> {
    let counts = batch_counts(C::STAGES, rounds);
    let total: usize = counts.iter().sum();
    let mut rng = Rng(seed);
    let mut pass = Pass::default();
    let mut round = 0;
    let mut samples = Vec::new();
    let mut first_with_finding = None;
    let mut has_leak = false;
    for (stage, count) in C::STAGES.iter().zip(counts) {
        for number in 0..count {
            round += 1;
            let name = stage.name;
            let _progress =
                Progress::show(&format!("--seed {seed}: round {round} of {total}, {name}"));
            let batch = stage.batch(&mut rng, number);
            let input = input_of(&batch);
            let judged = JudgedRun::confirmed(program, &batch, &input)?;
            let judged = failure_before_limit(program, stage, &judged)?.unwrap_or(judged);
            if first_with_finding.is_none() && judged.run.stderr.finding.is_some() {
                first_with_finding = Some(judged.clone());
            }
            let shows_leaks = stage.strictness == Strictness::MemoryIsWarning;
            match stage.strictness.severity(judged.verdict) {
                _ if judged.passed() => pass.add(&judged, stage, &input),
                // The leak has its warning. A second one would blame the search for it.
                Severity::Warning if shows_leaks && has_leak => {}
                Severity::Warning => {
                    has_leak |= shows_leaks;
                    let text = format!(
                        "{} in stage `{name}` (HDU's data may lack such an input); \
                         the usual cause is {}",
                        judged.verdict, stage.over_limit_cause
                    );
                    pass.warn(&text, &input);
                    // More such rounds would only keep the user waiting.
                    round += count - number - 1;
                    break;
                }
                Severity::Failure => {
                    return Ok(Err(Failure {
                        round,
                        stage,
                        judged,
                    }))
                }
            }
            if number == 0 && stage.strictness == Strictness::Usual {
                samples.push(batch);
            }
        }
    }
    if let Some(judged) = first_with_finding {
        let traced = judged.traced(program);
        if let Some(finding) = traced.run.stderr.finding {
            pass.warn(&sanitizer_warning(finding), &input_of(&traced.batch));
        }
    }
    let _progress = Progress::show(&format!("--seed {seed}: other line endings"));
    pass.warnings
        .extend(line_ending_warning(program, &samples)?);
    Ok(Ok(pass))
}

/// A warning for a limit must not hide a wrong answer that was printed before it.
/// So the batch is run again up to that case. If that fails, it is the failure.
fn failure_before_limit<C: Testable>(
    program: &Program,
    stage: &Stage<C::Shape>,
    judged: &JudgedRun<C>,
) -> Result<Option<JudgedRun<C>>, CannotRun> {
    let severity = |it: &JudgedRun<C>| stage.strictness.severity(it.verdict);
    if severity(judged) != Severity::Warning {
        return Ok(None);
    }
    let Some(wrong_case) = judged.first_wrong_case() else {
        return Ok(None);
    };
    let batch = &judged.batch[..=wrong_case];
    let mut shorter = JudgedRun::confirmed(program, batch, &input_of(batch))?;
    // It may go over the limit again, just after the wrong line. That line still counts,
    // except with a full heap: Java may have caught the error, and printed the line because of it.
    let is_wrong_again = shorter.first_wrong_case().is_some() && !shorter.run.filled_its_heap;
    if severity(&shorter) == Severity::Warning && is_wrong_again {
        shorter.verdict = Verdict::of_output(&shorter.run.stdout, &shorter.expected);
    }
    let fails = !shorter.passed() && severity(&shorter) == Severity::Failure;
    Ok(fails.then_some(shorter))
}

impl Pass {
    fn add<C: Testable>(&mut self, judged: &JudgedRun<C>, stage: &Stage<C::Shape>, input: &str) {
        self.cases += judged.batch.len();
        if stage.has_hard_limits() {
            self.slowest = self.slowest.max(judged.run.usage.time);
            self.peak = self.peak.max(judged.run.usage.peak);
        }
        if has_extra_blanks(&judged.run.stdout) {
            self.warn(EXTRA_BLANKS, input);
        }
    }

    fn warn(&mut self, text: &str, input: &str) {
        if !self.warnings.iter().any(|given| given.text == text) {
            self.warnings.push(Warning {
                text: text.to_string(),
                input: input.to_string(),
            });
        }
    }
}

fn sanitizer_warning(finding: Finding) -> String {
    let mut warning = format!(
        "a sanitizer reported `{}`",
        shortened_inside(&finding.heading)
    );
    // A call ends with its place in the source. The heading may name only a library's.
    let place = finding
        .own_call
        .as_ref()
        .and_then(|it| it.rsplit([' ', '/', '\\']).next());
    if let Some(place) = place.filter(|&it| !finding.heading.contains(it)) {
        warning += &format!(", in a call from {}", shortened_inside(place));
    }
    warning
}

/// Runs `batches`, which the program has passed, again with other line endings.
fn line_ending_warning<C: Testable>(
    program: &Program,
    batches: &[Vec<C>],
) -> Result<Option<Warning>, CannotRun> {
    let mut failing = Vec::new();
    let mut first_input = None;
    for (ending, name) in OTHER_ENDINGS {
        for batch in batches {
            let input = input_of(batch).replace('\n', ending);
            if !JudgedRun::confirmed(program, batch, &input)?.passed() {
                failing.push(name);
                first_input.get_or_insert(input);
                break;
            }
        }
    }
    let text = format!(
        "the program fails when lines end in {}: \
         read rows as words, or remove the white space at the end of each line",
        failing.join(" or ")
    );
    Ok(first_input.map(|input| Warning { text, input }))
}
