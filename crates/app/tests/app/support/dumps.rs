//! Loading a whole database, and reading all of one.

use maitre_store::{Location, Scratch, Store};

use super::TestApp;

impl TestApp {
    /// Moves to a new database that a dump makes, and runs `changes` on it. `changes` is SQL as SQLite
    /// takes it. Restart to use that database.
    pub(crate) fn load_dump(&mut self, sqlite: &str, postgres: &str, changes: &str) {
        self.scratch = Scratch::new().unwrap();
        let script = match self.scratch.location {
            Location::Postgres(_) => postgres.to_owned() + &changes.replace("X'", "'\\x"),
            _ => sqlite.to_owned() + changes,
        };
        self.scratch.script(&script).unwrap();
    }

    /// Every row of every table, whichever the database.
    pub(crate) fn all_that_is_stored(&self) -> String {
        let copy = Store::open(&Location::Memory).unwrap();
        Store::open(&self.scratch.location).unwrap().copy_to(&copy, false).unwrap();
        String::from_utf8_lossy(&copy.image().unwrap().to_bytes()).to_lowercase()
    }
}
