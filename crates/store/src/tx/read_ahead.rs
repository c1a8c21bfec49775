//! Reads that are made before they are needed, so that many share one round trip to a server.

use super::{Tx, deferred::DeferredRow};
use crate::{
    Result, StoreError,
    driver::{Answer, Query},
    value::{Value, Values},
};

#[derive(Default)]
pub(super) struct ReadAhead {
    /// Each answer is used once.
    answered: Vec<Query>,
    /// While `Tx::read_ahead` runs its reads, the queries that they have made.
    noted: Option<Vec<Query>>,
}

impl Tx<'_> {
    /// Fetches what `reads` would read, and keeps it until the same queries are made again. `reads`
    /// itself is given no rows, so a query that depends on another's answer is not fetched. On
    /// SQLite this does nothing. A write makes the transaction forget the answers that it could change.
    pub fn read_ahead<T, E: From<StoreError>>(
        &mut self,
        reads: impl FnOnce(&mut Tx) -> Result<T, E>,
    ) -> Result<(), E> {
        if !self.dialect().is_server || self.read_ahead.noted.is_some() {
            return Ok(());
        }
        self.read_ahead.noted = Some(Vec::new());
        let outcome = reads(self);
        let mut queries = self.read_ahead.noted.take().unwrap_or_default();
        if outcome.map(|_| queries.is_empty())? {
            return Ok(());
        }
        queries.iter().try_for_each(|query| self.prepare_to_read(&query.sql, None))?;
        self.with_connection(|connection| connection.fetch(&mut queries))?;
        self.read_ahead.answered.extend(queries);
        Ok(())
    }

    /// Runs `reads` with one round trip for all its queries that do not depend on each other.
    pub fn read_together<T, E: From<StoreError>>(
        &mut self,
        reads: impl Fn(&mut Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.read_ahead(&reads)?;
        reads(self)
    }
}

impl ReadAhead {
    /// The rows of a query that need not be sent now: it was read ahead, or is being noted.
    pub(super) fn answer(
        &mut self,
        sql: &str,
        params: &[Value],
        key: Option<&Value>,
    ) -> Option<Vec<Values>> {
        let mut queries = self.answered.iter_mut().filter(|query| query.sql == sql);
        let found = queries.find_map(|query| {
            Some((query.answers.iter().position(|answer| answer.params == params)?, query))
        });
        let Some(noted) = &mut self.noted else {
            return found.map(|(index, query)| query.answers.swap_remove(index).rows);
        };
        if found.is_none() {
            let params = params.iter().cloned().map(Value::into_owned).collect();
            let answer =
                Answer { params, key: key.cloned().map(Value::into_owned), rows: Vec::new() };
            match noted.iter_mut().find(|query| query.sql == sql) {
                Some(query) => query.answers.push(answer),
                None => noted.push(Query { sql: sql.into(), answers: vec![answer] }),
            }
        }
        Some(Vec::new())
    }

    /// Forgets the answers that a new row could change.
    pub(super) fn forget(&mut self, row: &DeferredRow) {
        for query in self.answered.iter_mut().filter(|query| query.sql.contains(row.table)) {
            query.answers.retain(|answer| !row.could_be_found_by(answer.key.as_ref()));
        }
    }

    /// Work that panicked inside `Tx::read_ahead` must not leave later queries with no rows.
    pub(super) fn stop_noting(&mut self) {
        self.noted = None;
    }

    pub(super) fn forget_all(&mut self) {
        self.answered.clear();
    }
}
