//! Import and export.

mod changed_files;
mod import;
mod large_files;
