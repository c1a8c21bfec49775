//! Versioned migrations. A released one is never edited: a change is a new one at the end.

mod closures;
mod email_domains;
mod guest_links;
mod lookups;
mod old_keys;
mod old_webhooks;
mod paid_upgrades;
mod payment_links;
mod webhook_venues;

use maitre_engine::Digest;

use crate::{Result, StoreError, Tx, driver::Dialect, tables::checks, value::params};

const MIGRATIONS: [fn(&mut Tx) -> Result<()>; 6] =
    [format_1, format_2, format_3, format_4, format_5, format_6];

const FORMAT_2: &[&str] = &[
    include_str!("../migrations/0002/money.sql"),
    include_str!("../migrations/0002/guests.sql"),
    include_str!("../migrations/0002/access.sql"),
    include_str!("../migrations/0002/mail.sql"),
    include_str!("../migrations/0002/imports.sql"),
];

const FORMAT_3: &[&str] = &[
    include_str!("../migrations/0003/books.sql"),
    include_str!("../migrations/0003/webhooks.sql"),
    include_str!("../migrations/0003/imports.sql"),
    include_str!("../migrations/0003/outbox.sql"),
    include_str!("../migrations/0003/lookups.sql"),
];

const FORMAT_4: &[&str] = &[
    include_str!("../migrations/0004/diners.sql"),
    include_str!("../migrations/0004/enquiries.sql"),
];

const FORMAT_5: &[&str] = &[
    include_str!("../migrations/0005/floor.sql"),
    include_str!("../migrations/0005/money.sql"),
    include_str!("../migrations/0005/guest_pages.sql"),
];

const FORMAT_6: &[&str] =
    &[include_str!("../migrations/0006/service.sql"), include_str!("../migrations/0006/staff.sql")];

fn format_1(tx: &mut Tx) -> Result<()> {
    let start_numbers = tx.dialect().start_numbers;
    run_script(tx, &[include_str!("../migrations/0001_book.sql"), start_numbers].concat())
}

fn format_2(tx: &mut Tx) -> Result<()> {
    email_domains::decode(tx)?;
    run_script(tx, &FORMAT_2.concat())?;
    closures::mark_stranded(tx)?;
    payment_links::name_recipients(tx)?;
    paid_upgrades::name_paid_upgrades(tx)
}

fn format_3(tx: &mut Tx) -> Result<()> {
    run_script(tx, &FORMAT_3.concat())?;
    lookups::complete(tx)?;
    webhook_venues::fill(tx)
}

fn format_4(tx: &mut Tx) -> Result<()> {
    run_script(tx, &FORMAT_4.concat())
}

fn format_5(tx: &mut Tx) -> Result<()> {
    run_script(tx, &FORMAT_5.concat())
}

fn format_6(tx: &mut Tx) -> Result<()> {
    run_script(tx, &FORMAT_6.concat())?;
    // On SQLite, a search around a place reads only this index. PostgreSQL refuses an index entry
    // of more than 2,704 bytes, which a venue's tags can pass.
    let searched = match tx.dialect().is_server {
        true => "",
        false => ", rid, name, cuisine, tags, price, listed, provider, key",
    };
    tx.script(&format!(
        "DROP INDEX venues_by_position;
         CREATE INDEX venues_by_position ON venues (latitude, longitude{searched})"
    ))
}

fn run_script(tx: &mut Tx, script: &str) -> Result<()> {
    let Dialect { serial_key, row_key, .. } = tx.dialect();
    tx.script(&script.replace("SERIAL_KEY", serial_key).replace("ROW_KEY", row_key))
}

const KNOWN: i64 = MIGRATIONS.len() as i64;

/// Makes nodes that start together migrate one at a time.
const MIGRATION_LOCK: Digest = Digest([0x4d; 32]);

pub(crate) fn is_current(tx: &mut Tx) -> Result<bool> {
    Ok(version(tx)? == KNOWN)
}

pub(crate) fn bring_up_to_date(tx: &mut Tx) -> Result<()> {
    tx.lock(&MIGRATION_LOCK)?;
    let found = version(tx)?;
    if found == 0 {
        checks::check_encoding(tx)?;
    }
    bring_up_to(tx, KNOWN)?;
    // These steps use the current queries, so they must come after every change to the tables.
    if found == 1 {
        guest_links::mend(tx)?;
        old_webhooks::narrow(tx)?;
        old_keys::end_lost_access(tx)?;
    }
    Ok(())
}

pub(crate) fn bring_up_to(tx: &mut Tx, format: i64) -> Result<()> {
    let found = version(tx)?;
    tx.script("CREATE TABLE IF NOT EXISTS maitre_format (version BIGINT PRIMARY KEY)")?;
    for (version, migration) in (1..=format).zip(MIGRATIONS).filter(|&(version, _)| version > found)
    {
        migration(tx)?;
        tx.execute("INSERT INTO maitre_format (version) VALUES ($1)", &params![version])?;
    }
    Ok(())
}

pub(crate) fn version(tx: &mut Tx) -> Result<i64> {
    let tables: Vec<String> = tx.all(tx.dialect().list_tables, &[], |row| row.take())?;
    if !tables.iter().any(|table| table == "maitre_format") {
        return if tables.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    match tx.scalar("SELECT COALESCE(MAX(version), 0) FROM maitre_format", &[])? {
        found if found > KNOWN => Err(StoreError::Newer { found, known: KNOWN }),
        found => Ok(found),
    }
}
