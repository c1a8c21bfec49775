//! A database of format 2, which commit b001312 made. `make.py` says what is in it.

use std::sync::LazyLock;

use maitre_app::Settings;
use serde_json::Value;

use crate::support::{ONE_TABLE, TestApp, on_loopback};

/// The ids and secrets that the program gave while it made the database.
pub(crate) static MADE_IN_FORMAT_2: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("made.json")).unwrap());

impl TestApp {
    /// Loads the database, and starts today's program on it two minutes later. Each webhook goes to
    /// `receiver`, with its key's name as the path.
    pub(crate) fn upgraded_from_format_2(receiver: &str) -> TestApp {
        let (mut app, made) = (TestApp::new(ONE_TABLE), &*MADE_IN_FORMAT_2);
        let old = made["receiver"].as_str().unwrap();
        let redirect =
            format!("UPDATE webhooks SET url = REPLACE(url, 'http://{old}/', '{receiver}')");
        app.load_dump(include_str!("sqlite.sql"), include_str!("postgres.sql"), &redirect);
        app.clock.set(made["at"].as_str().unwrap().parse().unwrap());
        app.advance(2);
        app.restart(Settings { integrations: Some(on_loopback()), ..Settings::default() });
        app.agent = app.admit(made["keys"]["agent"].as_str()).unwrap();
        app.host = app.admit(made["keys"]["owner"].as_str()).unwrap();
        app
    }
}
