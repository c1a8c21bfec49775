//! Puts the engine's values into words: why something is refused, what it may cost, and when it is.
//!
//! Each method of [`Locale`] picks a language's module. A new language is a variant and a module,
//! and the compiler then lists every sentence that it lacks.

mod date_style;
mod dates;
mod english;
mod file_kind;
mod locale;
mod mistake;

pub use file_kind::FileKind;
pub use locale::{IntoWords, Locale};
pub use mistake::{FileMistake, Mistake};
