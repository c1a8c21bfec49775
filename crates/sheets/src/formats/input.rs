//! What the readers of all formats share: the file, the limits on its size, and their errors.

use std::{
    io::{Read, Seek},
    ops::ControlFlow,
};

use maitre_text::Mistake;

pub const MOST_BYTES: u64 = 512 << 20;
pub const MOST_ROW_BYTES: usize = 1 << 20;
pub(super) const MOST_COLUMNS: usize = 1000;

pub trait File: Read + Seek {}
impl<F: Read + Seek> File for F {}

/// Takes a line's number and its trimmed cells.
pub(crate) type EachRow<'a> = &'a mut dyn FnMut(u64, &[&str]) -> ControlFlow<()>;

pub(crate) fn unreadable(problem: impl ToString) -> Mistake {
    Mistake::new("file", format!("cannot be read: {}", problem.to_string()))
}

pub(super) fn too_wide() -> Mistake {
    Mistake::new("file", format!("has more than {MOST_COLUMNS} columns"))
}
