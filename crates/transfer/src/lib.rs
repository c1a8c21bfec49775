//! Moving a book in and out: imports, exports, and the seeds of the sandbox and the demo.

mod export;
mod import;
mod seeding;

pub use export::{Export, export_book};
pub use import::{ImportOptions, Imported, Progress, finish_imports, import_file};
pub use seeding::{GuestRecord, ReservationRecord, seed_records};
