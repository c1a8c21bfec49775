//! Copies a whole book from one store to another, of either kind.

use maitre_engine::Rid;

use crate::{
    KeptAccess, Result, Store, StoreError, Tx,
    ended_access::EndedAccess,
    select,
    tables::stopped_phones,
    value::{Value, params},
};

/// Every table, after those that it refers to, with its generated key column if it has one.
const TABLES: &[(&str, Option<&str>)] = &[
    ("venues", None),
    ("venue_files", None),
    ("books", None),
    ("guests", Some("gpid")),
    ("guest_addresses", None),
    ("reservations", Some("number")),
    ("holds", Some("id")),
    ("blocks", Some("id")),
    ("marks", None),
    ("keys", None),
    ("key_holders", None),
    ("tokens", None),
    ("replies", Some("id")),
    ("audit", Some("id")),
    ("links", None),
    ("enquiries", Some("id")),
    ("messages", Some("id")),
    ("diners", Some("id")),
    ("members", None),
    ("sign_ins", None),
    ("connections", Some("id")),
    ("grants", None),
    ("webhooks", None),
    ("webhook_venues", None),
    ("outbox", Some("id")),
    ("tallies", None),
    ("conversations", None),
    ("staff", None),
    ("staff_passwords", None),
    ("staff_roles", None),
    ("staff_links", None),
    ("alert_choices", None),
    ("booking_news", Some("id")),
    ("calendar_feeds", None),
    ("turned_away", None),
    ("past_venue_files", None),
    ("images", None),
    ("shift_plans", None),
    ("stopped_phones", None),
    ("imports", Some("id")),
    ("import_batches", None),
    ("checkouts", Some("id")),
    ("charges", Some("id")),
    ("cards", Some("id")),
    ("credits", None),
    ("ledger", Some("id")),
    ("spells", Some("id")),
];

/// An import reads only this many tables, from the start of `TABLES`.
const IMPORT_TABLE_COUNT: usize = 9;

impl Tx<'_> {
    pub(crate) fn copy(
        &mut self,
        to: &mut Tx,
        table: &str,
        condition: &str,
        params: &[Value],
    ) -> Result<()> {
        let names = self.dialect().list_columns;
        let names: Vec<String> = self.all(names, &params![*table], |row| row.take())?;
        let insert = select::insert_sql(table, &names.join(", "));
        let sql = format!("SELECT {} FROM {table} {condition}", names.join(", "));
        self.run(&sql, params, &mut |row| {
            to.execute(&insert, &(0..names.len()).map(row.columns).collect::<Result<Vec<_>>>()?)
        })
    }

    /// Copies every table into an empty SQLite store of the same format, which may be an old one.
    pub(crate) fn copy_all(&mut self, to: &mut Tx) -> Result<()> {
        to.script("PRAGMA defer_foreign_keys = ON")?;
        self.tables()?.iter().try_for_each(|table| self.copy(to, table, "", &[]))
    }

    /// The tables that hold records, without SQLite's own and the format's.
    fn tables(&mut self) -> Result<Vec<String>> {
        let mut found: Vec<String> = self.all(self.dialect().list_tables, &[], |row| row.take())?;
        found.retain(|name| !name.starts_with("sqlite_") && !name.starts_with("maitre_"));
        Ok(found)
    }

    /// Fails if the database has a table that is not in `TABLES`, which a copy would silently lose.
    fn check_all_are_listed(&mut self) -> Result<()> {
        let is_listed = |name: &String| TABLES.iter().any(|(table, _)| table == name);
        match self.tables()?.iter().find(|name| !is_listed(name)) {
            Some(name) => {
                Err(StoreError::Database(format!("the table {name} is not one of Maitre's")))
            }
            None => Ok(()),
        }
    }
}

impl Store {
    /// Copies a snapshot of this store to `target`, in one transaction. If `replaces` is true,
    /// `target` may hold data already. If that data is a later state of this store, access that was
    /// ended there stays ended. Phones that replied STOP there stay stopped.
    pub fn copy_to(&self, target: &Store, replaces: bool) -> Result<Option<KeptAccess>> {
        self.read(|from| {
            from.check_all_are_listed()?;
            target.write(|to| {
                if let Some(lock) = to.dialect().lock_table {
                    let tables: Vec<_> = TABLES.iter().map(|&(table, _)| table).collect();
                    to.script(&lock.replace('?', &tables.join(", ")))?;
                }
                let used = "SELECT (SELECT COUNT(*) FROM venues) + (SELECT COUNT(*) FROM keys)";
                if !replaces && to.scalar::<i64>(used, &[])? > 0 {
                    return Err(StoreError::Occupied);
                }
                let newest: i64 =
                    to.scalar("SELECT COALESCE(MAX(version + edition), 0) FROM books", &[])?;
                let ended = EndedAccess::read(to, from)?;
                let stopped = stopped_phones::all(to)?;
                for (table, _) in TABLES.iter().rev() {
                    to.script(&format!("DELETE FROM {table}"))?;
                }
                for &(table, key) in TABLES {
                    from.copy(to, table, "", &[])?;
                    if let Some((key, sql)) = key.zip(to.dialect().skip_used_keys) {
                        to.script(&sql.replace("{table}", table).replace("{key}", key))?;
                    }
                }
                // Raise every version past the replaced ones, so that a running node discards its
                // cache.
                let sql = "UPDATE books SET version = version + $1 + 2, edition = edition + $1";
                to.execute(sql, &params![newest])?;
                stopped.iter().try_for_each(|phone| stopped_phones::set(to, phone, true))?;
                ended.map(|ended| ended.apply(to)).transpose()
            })
        })
    }

    /// Leaves the next `count` confirmation numbers unused.
    pub fn skip_confirmation_numbers(&self, count: i64) -> Result<()> {
        self.write(|tx| tx.all(tx.dialect().skip_numbers, &params![count], |_| Ok(())).map(drop))
    }

    /// A throw-away store with the books of a venue and of its group.
    pub fn copy_for_dry_run(&self, rid: Rid) -> Result<Store> {
        let (copy, tables) = (Store::temporary()?, &TABLES[..IMPORT_TABLE_COUNT]);
        let guest_group = "WHERE rid IN (SELECT rid FROM venues
                      WHERE circle IN (SELECT circle FROM venues WHERE rid = $1))";
        self.read(|from| {
            copy.write(|to| {
                tables
                    .iter()
                    .try_for_each(|(table, _)| from.copy(to, table, guest_group, &params![rid]))
            })
        })?;
        Ok(copy)
    }
}
