//! A database of format 1, which commit 056d7f1 made. `make.py` says what is in it.

use std::sync::LazyLock;

use maitre_store::{Location, Scratch};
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
        app.scratch = Scratch::new().unwrap();
        let script = match app.scratch.location {
            Location::Postgres(_) => {
                include_str!("postgres.sql").to_owned() + &changes.replace("X'", "'\\x")
            }
            _ => include_str!("sqlite.sql").to_owned() + changes,
        };
        app.scratch.script(&script).unwrap();
        app.restart(with_cards());
        app
    }
}
