//! Who holds each of a venue's memberships.

use maitre_engine::{Email, Rid, Slug};

use crate::{
    Result, Tx,
    select::Select,
    value::{Param, params, text},
};

pub fn set(tx: &mut Tx, rid: Rid, email: &Email, membership: &Slug, is_member: bool) -> Result<()> {
    let sql = match is_member {
        true => {
            "INSERT INTO members (email_key, rid, membership) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING"
        }
        false => "DELETE FROM members WHERE email_key = $1 AND rid = $2 AND membership = $3",
    };
    tx.execute(sql, &[text(email.folded()), rid.value(), membership.value()])
}

pub fn of_email(tx: &mut Tx, email: &Email) -> Result<Vec<(Rid, Slug)>> {
    let sql = "SELECT rid, membership FROM members WHERE email_key = $1 ORDER BY rid, membership";
    tx.all(sql, &[text(email.folded())], |row| Ok((row.take()?, row.take()?)))
}

pub fn list(
    tx: &mut Tx,
    rid: Rid,
    after: Option<&(Email, Slug)>,
    limit: usize,
) -> Result<Vec<(Email, Slug)>> {
    let mut select = Select::from("members", "email_key, membership");
    select.and("rid = ?", params![rid]);
    if let Some((email, membership)) = after {
        select.and("(email_key, membership) > (?, ?)", [email.value(), membership.value()]);
    }
    select.first(tx, "email_key, membership", limit, |row| Ok((row.take()?, row.take()?)))
}
