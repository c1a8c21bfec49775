//! Versioned migrations. A released one is never edited: a change is a new one at the end.

use maitre_engine::Digest;

use crate::{Result, StoreError, Tx, driver::Dialect, value::params};

const MIGRATIONS: [fn(&Dialect) -> String; 2] = [
    |dialect| format!("{}{}", include_str!("../migrations/0001_book.sql"), dialect.start_numbers),
    |_| FORMAT_2.concat(),
];

const FORMAT_2: &[&str] = &[
    include_str!("../migrations/0002/money.sql"),
    include_str!("../migrations/0002/guests.sql"),
    include_str!("../migrations/0002/access.sql"),
    include_str!("../migrations/0002/mail.sql"),
    include_str!("../migrations/0002/imports.sql"),
];

const KNOWN: i64 = MIGRATIONS.len() as i64;

/// Nodes that start together take turns.
const MIGRATION_LOCK: Digest = Digest([0x4d; 32]);

pub(crate) fn is_current(tx: &mut Tx) -> Result<bool> {
    Ok(version(tx)? == KNOWN)
}

pub(crate) fn bring_up_to_date(tx: &mut Tx) -> Result<()> {
    tx.lock(&MIGRATION_LOCK)?;
    let (found, dialect) = (version(tx)?, tx.connection.dialect());
    tx.connection
        .script("CREATE TABLE IF NOT EXISTS maitre_format (version BIGINT PRIMARY KEY)")?;
    for (version, migration) in (1..).zip(MIGRATIONS).filter(|&(version, _)| version > found) {
        let script = migration(dialect).replace("SERIAL_KEY", dialect.serial_key);
        tx.connection.script(&script.replace("ROW_KEY", dialect.row_key))?;
        tx.execute("INSERT INTO maitre_format (version) VALUES ($1)", &params![version])?;
    }
    Ok(())
}

pub(crate) fn version(tx: &mut Tx) -> Result<i64> {
    let tables: Vec<String> = tx.all(tx.connection.dialect().list_tables, &[], |row| row.take())?;
    if !tables.iter().any(|table| table == "maitre_format") {
        return if tables.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    match tx.scalar("SELECT COALESCE(MAX(version), 0) FROM maitre_format", &[])? {
        found if found > KNOWN => Err(StoreError::Newer { found, known: KNOWN }),
        found => Ok(found),
    }
}
