//! The little that differs between the two databases.

pub(crate) mod postgres;
pub(crate) mod sqlite;

use crate::{
    Result,
    value::{Row, Value, Values},
};

pub(crate) struct Dialect {
    /// Whether the database is another process, so that a statement costs a round trip.
    pub is_server: bool,
    /// An expression for when the server started, as a number.
    pub server_start: &'static str,
    pub begin_read: &'static str,
    pub begin_write: &'static str,
    /// Takes a lock, named by the number `$1`, until the transaction ends.
    pub lock: Option<&'static str>,
    /// Like `lock`, but never waits. Gives a row if it took the lock.
    pub try_lock: Option<&'static str>,
    /// Ends a SELECT that locks its rows.
    pub lock_row: &'static str,
    /// Like `lock_row`, but leaves out a row that another transaction has locked.
    pub try_lock_row: &'static str,
    /// Takes `$1` values from the sequence for `{key}` in `{table}`. None if there is one writer,
    /// which can count for itself.
    pub take_ids: Option<&'static str>,
    /// Makes the rest of a transaction avoid scans. None if the database always does.
    pub prefer_indexes: Option<&'static str>,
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
    /// Leaves the next `$1` confirmation numbers unused.
    pub skip_numbers: &'static str,
    /// Gives the database's encoding, if it cannot hold all of Unicode.
    pub narrow_encoding: Option<&'static str>,
}

impl Dialect {
    fn begin(&self, writes: bool) -> &'static str {
        if writes { self.begin_write } else { self.begin_read }
    }
}

/// An INSERT of one row, and the rows to run it for.
pub(crate) struct Insert {
    pub sql: &'static str,
    pub rows: Vec<Values>,
}

/// A SELECT, and the lists of parameters to run it for.
pub(crate) struct Query {
    pub sql: String,
    pub answers: Vec<Answer>,
}

pub(crate) struct Answer {
    pub params: Values,
    /// The parameter by which the rows are found, if there is one.
    pub key: Option<Value<'static>>,
    pub rows: Vec<Values>,
}

pub(crate) trait Connection: Send {
    fn dialect(&self) -> &'static Dialect;

    fn begin(&mut self, writes: bool) -> Result<()> {
        self.control(self.dialect().begin(writes))
    }

    /// Runs one statement, whose parameters are `$1`, `$2` and so on.
    fn run(
        &mut self,
        sql: &str,
        params: &[Value],
        each_row: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()>;

    /// Runs an INSERT of one row, and gives what was generated for its column `key`.
    fn insert(&mut self, sql: &str, key: &str, params: &[Value]) -> Result<i64>;

    /// Inserts rows in order. A driver may send them with the next statement, which then reports
    /// their failure.
    fn insert_rows(&mut self, Insert { sql, rows }: Insert) -> Result<()> {
        rows.iter().try_for_each(|row| self.run(sql, row, &mut |_| Ok(())))
    }

    /// Runs a SELECT for each list of parameters. Each row is passed on with the index of its list.
    fn run_each(
        &mut self,
        sql: &str,
        lists: &[&[Value]],
        each_row: &mut dyn FnMut(usize, &mut Row) -> Result<()>,
    ) -> Result<()> {
        let unanswered = |params: &&[Value]| Answer {
            params: params.iter().cloned().map(Value::into_owned).collect(),
            key: None,
            rows: Vec::new(),
        };
        let mut queries =
            [Query { sql: sql.into(), answers: lists.iter().map(unanswered).collect() }];
        self.fetch(&mut queries)?;
        for (list, answer) in queries[0].answers.iter().enumerate() {
            for row in &answer.rows {
                each_row(list, &mut Row { columns: &|index| Ok(row[index].clone()), next: 0 })?;
            }
        }
        Ok(())
    }

    /// Fills in the rows of every answer, in one round trip. The queries run in order.
    fn fetch(&mut self, _: &mut [Query]) -> Result<()> {
        Err(crate::StoreError::Database("only a server is read ahead".into()))
    }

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
