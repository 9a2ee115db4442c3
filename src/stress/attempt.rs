//! One run of the program on a batch, judged and described.

use crate::cases::format::input_of;
use crate::stress::program::{Program, Run};
use crate::stress::subject::Subject;
use crate::stress::verdict::{lines, Verdict};
use crate::text::{counted, escape};
use std::io;
use std::time::Duration;

pub struct Attempt {
    expected: Vec<String>,
    pub run: Run,
    pub verdict: Option<Verdict>,
}

impl Attempt {
    pub fn on<C: Subject>(batch: &[C], program: &Program, grace: Duration) -> io::Result<Attempt> {
        let expected: Vec<String> = batch.iter().map(C::answer).collect();
        let run = program.run(input_of(batch), grace)?;
        let verdict = Verdict::of(&run, &expected);
        Ok(Attempt {
            expected,
            run,
            verdict,
        })
    }

    /// Both outputs, and the explanation of the first case on which they differ.
    pub fn report<C: Subject>(&self, batch: &[C]) -> String {
        let actual = lines(&self.run.output);
        let differs = |&case: &usize| actual.get(case) != self.expected.get(case);
        let case = (0..batch.len()).find(differs).unwrap_or(batch.len() - 1);
        format!(
            "expected output:\n{}actual output:\n{}case {} of {}, explained:\n{}",
            excerpt(&self.expected, case),
            excerpt(&actual, case),
            case + 1,
            batch.len(),
            batch[case].explanation(),
        )
    }
}

/// A few lines around line `focus`, indented, shortened and made safe for a terminal.
fn excerpt(lines: &[String], focus: usize) -> String {
    const CONTEXT: usize = 4;
    const MAX_CHARS: usize = 80;
    let end = lines.len().min(focus + CONTEXT + 1);
    let start = end.saturating_sub(2 * CONTEXT + 1);
    let omitted = |count| match count {
        0 => String::new(),
        _ => format!("  ({} not shown)\n", counted(count, "line")),
    };
    let shortened = |line: &String| match line.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("  {} (and more)\n", escape(&line[..cut])),
        None => format!("  {}\n", escape(line)),
    };
    let shown: String = lines[start..end].iter().map(shortened).collect();
    match lines {
        [] => "  (nothing)\n".to_string(),
        _ => omitted(start) + &shown + &omitted(lines.len() - end),
    }
}
