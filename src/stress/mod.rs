//! `stress`: runs a program on generated batches, and shrinks the first that it fails.
//!
//! [`run`] runs it once, and knows nothing of mazes. [`rounds`] tries the stages until a batch
//! fails, [`diagnosis`] shrinks that and picks a cause, and [`mod@report`] lays out the text.
//! If none fails, [`mod@summary`] does that. Each of these imports only from those before it.

mod diagnosis;
mod judged;
mod report;
mod rescue;
mod rounds;
mod run;
mod stage;
mod summary;
mod tempter;
mod testable;
mod verdict;

use crate::cases::format::input_of;
use crate::error::{tell, trouble, Error, Status};
use crate::progress::Progress;
use diagnosis::{diagnose, Rules};
use judged::JudgedRun;
use report::report;
use rounds::{run_rounds, Failure};
use std::io::Write;
use summary::summary;

pub use run::{Memory, Program};
pub use summary::OnWarning;

pub fn stress<C: Rules>(
    program: &Program,
    seed: u64,
    rounds: u32,
    on_warning: OnWarning,
    output: &mut dyn Write,
) -> Status {
    #[cfg(windows)]
    run::windows::turn_off_error_dialogs();
    let first = match run_rounds::<C>(program, seed, rounds as usize) {
        Err(cause) => return trouble(&cause.message(program.path.as_ref())),
        Ok(Ok(pass)) => {
            let summary = summary::<C>(program, seed, &pass, on_warning);
            if let (OnWarning::Fail, Some(first)) = (on_warning, pass.warnings.first()) {
                return tell_of_fault(&first.input, &summary, output);
            }
            tell(&summary);
            return Status::Done;
        }
        Ok(Err(failure)) => failure,
    };
    let Failure { round, stage, .. } = first;
    let progress = Progress::show(&format!("--seed {seed}: shrinking a failure"));
    let rerun = |batch: &[C], input: &str| match program.left_a_child() {
        true => None,
        false => JudgedRun::once(program, batch, input).ok(),
    };
    let diagnosis = diagnose(program, &rerun, first).traced(program);
    drop(progress);
    let text = format!(
        "{} in round {round}, stage `{}`, with --seed {seed}\n{}",
        diagnosis.failure.verdict,
        stage.name,
        report(program, &diagnosis)
    );
    tell_of_fault(&input_of(&diagnosis.failure.batch), &text, output)
}

/// The input comes first, so that on a terminal a long one cannot push the text out of sight.
fn tell_of_fault(input: &str, text: &str, output: &mut dyn Write) -> Status {
    let written = output.write_all(input.as_bytes());
    tell(text);
    match written.map_err(|cause| Error::Write(cause).report("")) {
        Err(Status::Trouble) => Status::Trouble,
        // A closed pipe must not hide the verdict from a script.
        _ => Status::Fault,
    }
}
