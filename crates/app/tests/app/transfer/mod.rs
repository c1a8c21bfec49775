//! Import and export.

mod changed_files;
mod import;
