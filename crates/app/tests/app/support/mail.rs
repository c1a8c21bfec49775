//! Running the background jobs, and reading the mail that they send.

use maitre_app::run_due_jobs;
use maitre_notify::deliver_due;
use serde_json::{Value, json};

use super::TestApp;

impl TestApp {
    /// Does what has fallen due, and sends what waits.
    pub(crate) fn run_due_jobs(&self) {
        self.runtime.block_on(run_due_jobs(&self.maitre));
        self.runtime.block_on(deliver_due(&self.maitre));
    }

    /// The local mailbox for one address, oldest first.
    pub(crate) fn mail(&self, to: &str) -> Vec<Value> {
        self.run_due_jobs();
        let listed = self.admin("list_mail", json!({"to": to, "state": "kept"})).unwrap();
        listed["deliveries"].as_array().unwrap().iter().rev().cloned().collect()
    }

    pub(crate) fn kinds_of_mail(&self, to: &str) -> Vec<String> {
        self.mail(to).iter().map(|mail| mail["kind"].as_str().unwrap().into()).collect()
    }

    /// What follows `marker` in the last mail, to the end of its line.
    pub(crate) fn in_last_mail(&self, to: &str, marker: &str) -> String {
        let mail = self.mail(to).pop().unwrap();
        mail["text"]
            .as_str()
            .unwrap()
            .split_once(marker)
            .unwrap_or_else(|| panic!("{mail}"))
            .1
            .lines()
            .next()
            .unwrap()
            .into()
    }
}
