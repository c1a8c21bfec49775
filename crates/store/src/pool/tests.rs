//! The pool, on connections to a fake server that can be made to fail.

use std::sync::{Arc, Mutex};

use super::Pool;
use crate::{
    Result, StoreError,
    driver::{Connection, Dialect, sqlite::DIALECT},
    value::{Row, Value},
};

#[derive(Default)]
struct Server {
    /// Every opening, statement and closing, in order.
    log: Vec<String>,
    /// The entry of the log that fails, the next time that it comes.
    next_failure: Option<&'static str>,
}

#[derive(Clone, Default)]
struct FakeServer(Arc<Mutex<Server>>);

impl FakeServer {
    fn pool(&self) -> Pool {
        let server = self.clone();
        Pool::new(4, move || server.receive("open").map(|()| FakeConnection(server.clone())))
    }

    fn receive(&self, entry: &str) -> Result<()> {
        let mut server = self.0.lock().unwrap();
        server.log.push(entry.into());
        match server.next_failure.take_if(|failure| *failure == entry) {
            Some(_) => Err(StoreError::Database(format!("{entry} failed"))),
            None => Ok(()),
        }
    }

    fn fail_next(&self, entry: &'static str) {
        self.0.lock().unwrap().next_failure = Some(entry);
    }

    fn take_log(&self) -> String {
        std::mem::take(&mut self.0.lock().unwrap().log).join(" ")
    }
}

struct FakeConnection(FakeServer);

impl Connection for FakeConnection {
    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    fn run(
        &mut self,
        sql: &str,
        _: &[Value],
        _: &mut dyn FnMut(&mut Row) -> Result<()>,
    ) -> Result<()> {
        self.script(sql)
    }

    fn insert(&mut self, sql: &str, _: &str, _: &[Value]) -> Result<i64> {
        self.script(sql).map(|()| 1)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.0.receive(sql)
    }
}

impl Drop for FakeConnection {
    fn drop(&mut self) {
        self.0.receive("close").unwrap();
    }
}

fn select(pool: &Pool) -> Result<()> {
    pool.transact(false, |tx| tx.script("SELECT"))
}

#[test]
fn a_connection_opens_when_needed_is_reused_untested_and_closes_with_the_pool() {
    let server = FakeServer::default();
    let pool = server.pool();
    assert_eq!(server.take_log(), "");
    select(&pool).and_then(|()| select(&pool)).unwrap();
    assert_eq!(server.take_log(), "open BEGIN SELECT COMMIT BEGIN SELECT COMMIT");
    pool.transact(false, |_| select(&pool)).unwrap();
    assert_eq!(server.take_log(), "BEGIN open BEGIN SELECT COMMIT COMMIT");
    drop(pool);
    assert_eq!(server.take_log(), "close close");
}

#[test]
fn a_failure_to_connect_reaches_the_caller_with_its_cause() {
    let server = FakeServer::default();
    let pool = server.pool();
    server.fail_next("open");
    assert_eq!(select(&pool).unwrap_err().to_string(), "open failed");
    select(&pool).unwrap();
    assert_eq!(server.take_log(), "open open BEGIN SELECT COMMIT");
}

#[test]
fn a_connection_that_died_while_idle_is_replaced() {
    let server = FakeServer::default();
    let pool = server.pool();
    select(&pool).unwrap();
    server.take_log();
    server.fail_next("BEGIN");
    select(&pool).unwrap();
    assert_eq!(server.take_log(), "BEGIN close open BEGIN SELECT COMMIT");
}

#[test]
fn only_a_transaction_that_did_not_end_cleanly_costs_its_connection() {
    let server = FakeServer::default();
    let pool = server.pool();
    let refused = || pool.transact(false, |_| Err::<(), _>(StoreError::Missing));

    assert!(matches!(refused(), Err(StoreError::Missing)));
    assert_eq!(server.take_log(), "open BEGIN ROLLBACK");

    server.fail_next("ROLLBACK");
    assert!(matches!(refused(), Err(StoreError::Missing)));
    assert_eq!(server.take_log(), "BEGIN ROLLBACK close");

    server.fail_next("COMMIT");
    assert_eq!(select(&pool).unwrap_err().to_string(), "COMMIT failed");
    assert_eq!(server.take_log(), "open BEGIN SELECT COMMIT close");

    let panics = || pool.transact::<(), StoreError>(false, |_| panic!("in a transaction"));
    assert!(std::thread::scope(|scope| scope.spawn(panics).join()).is_err());
    assert_eq!(server.take_log(), "open BEGIN close");
}
