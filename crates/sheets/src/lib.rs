//! Reservations and guests as tables: files as people really save them, and Maitre's own exports.

mod cells;
mod columns;
mod dates;
mod fields;
mod fingerprints;
mod formats;
mod headers;
mod options;
mod record;
mod report;
mod rows;
mod sheet;
mod states;
mod survey;
mod writer;

pub use dates::DateOrder;
pub use fields::Field;
pub use formats::{File, MOST_BYTES, MOST_ROW_BYTES};
pub use options::Options;
pub use record::{Own, Party, Person, Record};
pub use report::{Lines, Outcome, Report};
pub use sheet::{MOST_ROWS, Sheet};
pub use writer::{Format, Writer, guest_row, reservation_row};
