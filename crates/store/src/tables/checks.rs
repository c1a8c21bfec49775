//! Looks for damage, and for rows that refer to nothing.

use crate::{
    Result, StoreError, Tx,
    tables::{ledger, reservations::is_unfindable_sql},
};

/// A table, its key, a column, and what that column must name.
const REFERENCES: [(&str, &str, &str, &str, &str); 9] = [
    ("venues", "rid", "rid", "books", "rid"),
    ("venues", "rid", "rid", "venue_files", "rid"),
    ("guests", "gpid", "rid", "venues", "rid"),
    ("reservations", "number", "rid", "venues", "rid"),
    ("reservations", "number", "gpid", "guests", "gpid"),
    ("holds", "id", "rid", "venues", "rid"),
    ("blocks", "id", "rid", "venues", "rid"),
    ("enquiries", "id", "number", "reservations", "number"),
    ("messages", "id", "number", "reservations", "number"),
];

/// What is wrong with the database's own structures.
pub fn damage(tx: &mut Tx) -> Result<Vec<String>> {
    let sql = tx.dialect().find_damage;
    sql.map_or(Ok(Vec::new()), |sql| tx.all(sql, &[], |row| row.take()))
}

/// Fails if some names could not be stored.
pub fn check_encoding(tx: &mut Tx) -> Result<()> {
    let Some(sql) = tx.dialect().narrow_encoding else { return Ok(()) };
    tx.one(sql, &[], |row| row.take())?.map_or(Ok(()), |name| Err(StoreError::Encoding(name)))
}

/// Each fault, in words. At most 100 of a kind are given.
pub fn structural_faults(tx: &mut Tx) -> Result<Vec<String>> {
    let mut faults = [damage(tx)?, ledger::unbalanced_accounts(tx)?].concat();
    for (table, key, column, other, its_key) in REFERENCES {
        let sql = format!(
            "SELECT {key} FROM {table} own WHERE {column} IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM {other} WHERE {other}.{its_key} = own.{column})
             LIMIT 100"
        );
        let words = |id: i64| format!("{table} {id}: its {column} is not in {other}");
        faults.extend(tx.all(&sql, &[], |row| row.take().map(words))?);
    }
    let sql = format!(
        "SELECT number FROM reservations
         WHERE {} AND EXISTS (SELECT 1 FROM guests WHERE gpid = reservations.gpid) LIMIT 100",
        is_unfindable_sql()
    );
    let words = |number: i64| format!("reservations {number}: its email or phone does not find it");
    faults.extend(tx.all(&sql, &[], |row| row.take().map(words))?);
    Ok(faults)
}
