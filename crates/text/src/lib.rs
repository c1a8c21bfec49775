//! Puts the engine's values into words: why something is refused, what it may cost, and when it is.
//!
//! What guests and staff read is in the Fluent files in `locales/`, through a [`Locale`]. What
//! programs read is in [`english`].

pub mod english;
mod file_kind;
mod formats;
mod locale;
mod messages;
mod mistake;
mod terms;

pub use file_kind::FileKind;
pub use locale::Locale;
pub use messages::{Message, languages};
pub use mistake::{FileMistake, IntoWords, Mistake};
