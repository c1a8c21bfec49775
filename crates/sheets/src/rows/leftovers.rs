//! Puts into the notes every filled cell that no field has taken.

use maitre_engine::Text;

use super::{Row, RowResult, tidy_text};
use crate::{Field, cells};

/// A header is repeated in every row's notes, so a long one is cut.
const LONGEST_HEADER: usize = 100;

impl Row<'_> {
    /// Marks the field's cells as unused, so that they go into the notes.
    pub(crate) fn send_to_notes(&self, field: Field) {
        self.taken[field as usize].set(false);
    }

    /// `notes`, followed by a line for each unused cell. Call this last, once all fields have been
    /// read.
    pub(crate) fn with_leftovers(
        &self,
        notes: Option<Text<4000>>,
    ) -> RowResult<Option<Text<4000>>> {
        let is_used = |field: Field| {
            [Field::Ignored, Field::Own].contains(&field) || self.taken[field as usize].get()
        };
        let is_left = |&(column, cell): &(usize, &&str)| {
            !self.layout.field_at(column).is_some_and(is_used) && !cells::is_placeholder(cell)
        };
        let line = |(column, cell): (usize, &&str)| match &*self.layout.headers[column] {
            "" => format!("Column {}: {cell}", column + 1),
            header => format!("{:.LONGEST_HEADER$}: {cell}", header.trim_end_matches([':', ' '])),
        };
        let left = self.cells.iter().enumerate().filter(is_left).map(line);
        let more: Vec<String> = self.extra_notes.iter().cloned().chain(left).collect();
        if more.is_empty() {
            return Ok(notes);
        }
        let all = format!("{}\n{}", notes.unwrap_or_default(), tidy_text(&more.join("\n")));
        all.parse().map(Some).map_err(|_| {
            "Its notes and unknown columns have more than 4000 characters. Map a column that is \
             not needed, as in \"HEADER=ignore\""
                .into()
        })
    }
}
