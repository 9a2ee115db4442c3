//! What `stress` needs to know of a problem.

use crate::cases::format::Format;
use crate::cases::shape::Shape;
use crate::grid::Grid;
use crate::stress::stage::Stage;

/// A case in the judge's range.
pub trait Testable: Format + Clone + PartialEq + 'static {
    type Shape: Shape<Case = Self>;

    /// Ordinary cases from small to large, then those that cost time or memory,
    /// then those that HDU may lack.
    const STAGES: &'static [Stage<Self::Shape>];
    /// The kinds that shrinking keeps at least one of.
    const KEPT: &'static [Self::Cell];
    /// What to look for in a queue, when one case takes too much memory.
    const QUEUE_ADVICE: &'static str;

    /// The cases on `grid`, this case's own or a simpler one, that are worth trying.
    /// The last differs from this case in nothing else.
    fn variants(&self, grid: Grid<Self::Cell>) -> Vec<Self>;
    /// Whether it could overflow an array, a number or the stack that serves for modest cases.
    fn is_large(&self) -> bool;
    /// The judge's line.
    fn answer(&self) -> String;
    /// Whether `line` has the form of an answer.
    fn is_answer(line: &str) -> bool;
    /// Those forms, in words.
    fn possible_answers() -> String;
    /// What `--explain` prints.
    fn explanation(&self) -> String;
}
