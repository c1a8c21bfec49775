//! The little that differs between the two databases.

pub(crate) mod postgres;
pub(crate) mod sqlite;

use crate::{
    Result,
    value::{Row, Value},
};

pub(crate) struct Dialect {
    pub begin_read: &'static str,
    pub begin_write: &'static str,
    /// Takes a lock, named by the number `$1`, until the transaction ends.
    pub lock: Option<&'static str>,
    pub list_tables: &'static str,
    /// The names of the columns of the table `$1`.
    pub list_columns: &'static str,
    /// Keeps other writers out of the tables `?`.
    pub lock_table: Option<&'static str>,
    /// Moves the sequence for `{key}` past the highest key in `{table}`. None if the database does
    /// that by itself.
    pub skip_used_keys: Option<&'static str>,
    pub serial_key: &'static str,
    pub row_key: &'static str,
    /// Gives a row for each kind of damage to the database's own structures.
    pub find_damage: Option<&'static str>,
    /// Makes confirmation numbers start at 100001.
    pub start_numbers: &'static str,
}

pub(crate) trait Connection: Send {
    fn dialect(&self) -> &'static Dialect;

    /// Runs one statement, whose parameters are `$1`, `$2` and so on.
    fn run(
        &mut self,
        sql: &str,
        params: &[Value],
        each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()>;

    /// Runs an INSERT of one row, and gives what was generated for its column `key`.
    fn insert(&mut self, sql: &str, key: &str, params: &[Value]) -> Result<i64>;

    /// Runs statements that have no parameters and give no rows.
    fn script(&mut self, sql: &str) -> Result<()>;

    /// The whole database as bytes. Only SQLite supports this.
    fn image(&mut self) -> Result<Vec<u8>> {
        Err(crate::StoreError::Database("only SQLite can be copied whole".into()))
    }

    /// Runs a frequent statement with no parameters or rows, such as COMMIT. A driver may cache it.
    fn control(&mut self, sql: &'static str) -> Result<()> {
        self.script(sql)
    }
}
