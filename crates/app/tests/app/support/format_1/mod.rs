//! A database of format 1, which commit 056d7f1 made. `make.py` says what is in it.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{ONE_TABLE, TestApp, with_cards};

/// The ids, secrets and answers that the program gave while it made the database.
pub(crate) static MADE: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("made.json")).unwrap());

/// SQL that replaces the database's rows with those that the tests of staff and keys need.
pub(crate) const STAFF_ROWS: &str = include_str!("staff.sql");

impl TestApp {
    /// Loads the database, runs `changes` on it, and starts today's program, which upgrades it.
    /// `changes` is SQL as SQLite takes it.
    pub(crate) fn upgraded_from_format_1(changes: &str) -> TestApp {
        let mut app = TestApp::new(ONE_TABLE);
        app.load_dump(include_str!("sqlite.sql"), include_str!("postgres.sql"), changes);
        app.restart(with_cards());
        app
    }
}
