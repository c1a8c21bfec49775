//! Moving in and moving out: imports, exports, a guest's own data, and how long records are kept.

mod export;
mod import;
mod intake;
mod privacy;
mod retention;

pub use export::Export;
pub use import::{ImportOptions, Imported, Progress};
pub(crate) use privacy::{EraseGuest, ExportGuest};
pub use retention::{Purged, Retention};
