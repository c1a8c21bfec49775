//! Format 1 kept an email's domain as it came, which from a browser is in its `xn--` form. Format 2
//! has every domain in its own script, so that the two forms match.

use maitre_engine::Email;

use crate::{Result, Tx, value::text};

/// The tables and columns of format 1 that hold an address, and whether no two rows may share one.
const ADDRESSES: [(&str, &str, bool); 10] = [
    ("guests", "email", false),
    ("guests", "email_key", false),
    ("reservations", "email", false),
    ("reservations", "email_key", false),
    ("enquiries", "email", false),
    ("conversations", "email_key", false),
    ("checkouts", "email_key", false),
    ("members", "email_key", true),
    ("diners", "email", true),
    ("staff", "email", true),
];

pub(super) fn decode(tx: &mut Tx) -> Result<()> {
    for (table, column, is_unique) in ADDRESSES {
        let encoded = format!("SELECT DISTINCT {column} FROM {table} WHERE {column} LIKE '%xn--%'");
        let mut update = format!("UPDATE {table} SET {column} = $1 WHERE {column} = $2");
        if is_unique {
            update += &format!(" AND NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = $1)");
        }
        for old in tx.all(&encoded, &[], |row| row.take::<String>())? {
            if let Ok(new) = old.parse::<Email>() {
                tx.execute(&update, &[text(new.to_string()), text(old)])?;
            }
        }
    }
    Ok(())
}
