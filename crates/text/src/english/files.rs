//! What is wrong with a file.

use maitre_engine::FileProblem;

use super::problems;
use crate::FileKind;

pub(crate) fn file_problem(problem: &FileProblem, kind: FileKind) -> String {
    match problem {
        FileProblem::TooLarge { max_bytes } => format!("the file may have {max_bytes} bytes"),
        FileProblem::NotUtf8 => "it is not UTF-8 text: save it as UTF-8".into(),
        FileProblem::EndsEarly => match kind {
            FileKind::Venue => "the file ends before it describes a venue".into(),
            FileKind::Seed => "the file ends before it describes a seed".into(),
            FileKind::Tasks => "the file ends before it describes a set of tasks".into(),
        },
        FileProblem::SeveralDocuments => match kind {
            FileKind::Venue => "a file may hold only one venue".into(),
            FileKind::Seed => "a file may hold only one seed".into(),
            FileKind::Tasks => "a file may hold only one set of tasks".into(),
        },
        FileProblem::RepeatedField => "this field is given twice".into(),
        FileProblem::NoValue => "has no value".into(),
        FileProblem::Unreadable(message) => problems::serde_error(message),
        FileProblem::Invalid(problem) => problems::problem(problem),
    }
}

pub(crate) fn line_number(line: u64) -> String {
    format!("line {line}")
}
