//! Stops a parser in the middle of a row that is too long, before it has filled the memory.

use std::{
    cell::Cell,
    io::{self, Read},
};

use maitre_text::Mistake;

use super::input::MOST_ROW_BYTES;

/// Counts the bytes that a parser reads. Its user calls `start_row` between rows.
#[derive(Default)]
pub(super) struct RowLimit(Cell<usize>);

impl RowLimit {
    pub(super) fn start_row(&self) {
        self.0.set(0);
    }

    pub(super) fn is_exceeded(&self) -> bool {
        self.0.get() > MOST_ROW_BYTES
    }

    /// A reader that fails once the row is too long.
    pub(super) fn guard<R: Read>(&self, inner: R) -> impl Read {
        Guarded { inner, limit: self }
    }
}

struct Guarded<'a, R> {
    inner: R,
    limit: &'a RowLimit,
}

impl<R: Read> Read for Guarded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.limit.is_exceeded() {
            return Err(io::Error::other("a row is too long"));
        }
        let count = self.inner.read(buffer)?;
        self.limit.0.update(|so_far| so_far + count);
        Ok(count)
    }
}

pub(super) fn too_long(line: u64) -> Mistake {
    let most = MOST_ROW_BYTES >> 20;
    Mistake::new("file", format!("has a row that is too large, over {most} MB, on line {line}"))
}
