//! A database of format 5, which commit a87ce2e made. `make.py` says what is in it.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{ONE_TABLE, TestApp, with_cards};

/// The ids and secrets that the program gave while it made the database.
pub(crate) static MADE_IN_FORMAT_5: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("made.json")).unwrap());

impl TestApp {
    /// Loads the database, and starts today's program on it two minutes later.
    pub(crate) fn upgraded_from_format_5() -> TestApp {
        let mut app = TestApp::new(ONE_TABLE);
        app.load_dump(include_str!("sqlite.sql"), include_str!("postgres.sql"), "");
        app.clock.set(MADE_IN_FORMAT_5["at"].as_str().unwrap().parse().unwrap());
        app.advance(2);
        app.restart(with_cards());
        app
    }
}
