//! Imports, exports, and the seeding of sandbox worlds.

mod export;
mod import;
mod seeding;

pub use export::{Export, ExportFile, export_book};
pub use import::{ImportOptions, Imported, Progress, apply::finish_imports, import_file};
pub use seeding::{GuestRecord, ReservationRecord, seed_records};
