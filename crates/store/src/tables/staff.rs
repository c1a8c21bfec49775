//! Staff: people, their roles at venues, their passwords and their sessions.

mod links;

use jiff::Timestamp;
pub use links::{insert_link, link};
use maitre_engine::{CallerId, Digest, Email, Rid};

use super::keys::{KEY_COLUMNS, Key, key};
use crate::{
    EVERY_VENUE, Inviter, Password, PasswordId, Result, Role, Tx,
    select::{Select, insert_sql},
    tables::{alert_choices, calendar_feeds, keys},
    value::{Param, Row, Value, json, params, text},
};

/// One person, at however many venues they work.
#[derive(Clone, Debug)]
pub struct Staff {
    /// The person's id and name. The key's scope and venues only summarise `roles`, and grant
    /// nothing.
    pub key: Key,
    pub email: Email,
    pub roles: Vec<Role>,
    pub passwords: Vec<Password>,
}

impl Inviter {
    fn read(row: &mut Row) -> Result<Option<Inviter>> {
        let (id, venues): (Option<CallerId>, _) = (row.take()?, row.json()?);
        Ok(id.map(|id| Inviter { id, venues }))
    }

    fn values(inviter: Option<&Inviter>) -> [Value<'static>; 2] {
        [text(inviter.map(|by| by.id.to_string())), json(&inviter.map(|by| &by.venues))]
    }
}

impl Staff {
    /// Whether the role's invitation has been accepted.
    pub fn has_joined(&self, role: &Role) -> bool {
        self.passwords.iter().any(|known| known.id == role.password && known.hash.is_some())
    }
}

/// Saves a member of staff, whose key must have been inserted. Passwords that open no role are
/// dropped.
pub fn put(tx: &mut Tx, Staff { key, email, roles, passwords }: &Staff) -> Result<()> {
    keys::update(tx, &key.clone().with_access_of(roles))?;
    delete_roles(tx, &key.id)?;
    let sql = "INSERT INTO staff (key_id, email) VALUES ($1, $2) ON CONFLICT (key_id) DO NOTHING";
    tx.execute(sql, &[key.id.value(), text(email.folded())])?;
    for Role { rid, scope, password } in roles {
        let sql = insert_sql("staff_roles", "key_id, rid, scope, password_id");
        tx.execute(&sql, &params![key.id, rid.unwrap_or(EVERY_VENUE), scope, password])?;
    }
    for Password { id, hash, shown_to } in passwords {
        if roles.iter().any(|role| role.password == *id) {
            let sql = insert_sql("staff_passwords", "id, key_id, hash, shown_to, shown_venues");
            let inviter = Inviter::values(shown_to.as_ref());
            tx.execute(&sql, &[&params![id, key.id, hash][..], &inviter].concat())?;
        }
    }
    end_with_lost_roles(tx, &key.id)
}

/// Ends a person's mail and calendars where they have no role, so that a new role there starts
/// with none.
fn end_with_lost_roles(tx: &mut Tx, id: &CallerId) -> Result<()> {
    alert_choices::delete_without_role(tx, id)?;
    calendar_feeds::delete_without_role(tx, id)
}

fn list_where(tx: &mut Tx, condition: &str, value: Option<String>) -> Result<Vec<Staff>> {
    let sql = format!(
        "SELECT {KEY_COLUMNS}, email FROM staff JOIN keys ON id = key_id {condition}
         ORDER BY email"
    );
    let values = Vec::from_iter(value.map(text));
    let people = tx.all(&sql, &values, |row| Ok((key(row)?, row.take()?)))?;
    let complete = |(key, email): (Key, Email)| {
        let (roles, passwords) = (roles_of(tx, &key.id)?, passwords_of(tx, &key.id)?);
        Ok(Staff { key, email, roles, passwords })
    };
    people.into_iter().map(complete).collect()
}

fn roles_of(tx: &mut Tx, id: &CallerId) -> Result<Vec<Role>> {
    let sql = "SELECT rid, scope, password_id FROM staff_roles WHERE key_id = $1 ORDER BY rid";
    tx.all(sql, &params![id], |row| {
        let rid = Some(row.take()?).filter(|&rid| rid != EVERY_VENUE);
        Ok(Role { rid, scope: row.take()?, password: row.take()? })
    })
}

fn passwords_of(tx: &mut Tx, id: &CallerId) -> Result<Vec<Password>> {
    let sql = "SELECT id, hash, shown_to, shown_venues FROM staff_passwords WHERE key_id = $1
               ORDER BY id";
    tx.all(sql, &params![id], |row| {
        Ok(Password { id: row.take()?, hash: row.take()?, shown_to: Inviter::read(row)? })
    })
}

pub fn list(tx: &mut Tx) -> Result<Vec<Staff>> {
    list_where(tx, "", None)
}

/// The people who have a role at one of these venues.
pub fn at_venues(tx: &mut Tx, venues: &[Rid]) -> Result<Vec<Staff>> {
    let mut select = Select::from("staff_roles", "DISTINCT key_id");
    select.and_among("rid IN (?)", Some(venues));
    let ids: Vec<CallerId> = select.all(tx, |row| row.take())?;
    let people = ids.iter().filter_map(|id| get(tx, id).transpose());
    let mut people = people.collect::<Result<Vec<_>>>()?;
    people.sort_by(|a, b| a.email[..].cmp(&b.email[..]));
    Ok(people)
}

pub fn with_email(tx: &mut Tx, email: &Email) -> Result<Option<Staff>> {
    Ok(list_where(tx, "WHERE email = $1", Some(email.folded()))?.pop())
}

pub fn get(tx: &mut Tx, id: &CallerId) -> Result<Option<Staff>> {
    Ok(list_where(tx, "WHERE id = $1", Some(id.to_string()))?.pop())
}

pub fn has_owner(tx: &mut Tx) -> Result<bool> {
    let sql = "SELECT 1 FROM staff_roles JOIN staff_passwords ON id = password_id
               WHERE scope = 'admin' AND hash IS NOT NULL LIMIT 1";
    Ok(tx.one(sql, &[], |_| Ok(()))?.is_some())
}

fn delete_roles(tx: &mut Tx, id: &CallerId) -> Result<()> {
    tx.execute("DELETE FROM staff_roles WHERE key_id = $1", &params![id])?;
    tx.execute("DELETE FROM staff_passwords WHERE key_id = $1", &params![id])
}

pub fn delete(tx: &mut Tx, id: &CallerId) -> Result<()> {
    end_sessions(tx, id)?;
    delete_roles(tx, id)?;
    end_with_lost_roles(tx, id)?;
    tx.execute("DELETE FROM staff WHERE key_id = $1", &params![id])
}

/// Ends a person's sessions, the calendar addresses that those may have made, and their links to
/// choose a password.
pub fn end_sessions(tx: &mut Tx, id: &CallerId) -> Result<()> {
    tx.execute("DELETE FROM calendar_feeds WHERE key_id = $1", &params![id])?;
    tx.execute("DELETE FROM staff_links WHERE key_id = $1", &params![id])?;
    tx.execute("DELETE FROM tokens WHERE key_id = $1", &params![id])
}

/// Stores a session. `passwords` are the ones that the person has just signed in with.
pub fn insert_session(
    tx: &mut Tx,
    token: &Digest,
    id: &CallerId,
    passwords: &[PasswordId],
    expires_at: Timestamp,
) -> Result<()> {
    let sql = insert_sql("tokens", "digest, key_id, expires_at, passwords");
    tx.execute(&sql, &[token.value(), id.value(), expires_at.value(), json(&passwords)])
}

/// The roles that a session's passwords open now.
pub fn session_roles(tx: &mut Tx, token: &Digest, id: &CallerId) -> Result<Vec<Role>> {
    let sql = "SELECT passwords FROM tokens WHERE digest = $1";
    let passwords: Option<Vec<PasswordId>> =
        tx.one(sql, &params![token], |row| row.json())?.flatten();
    let mut roles = roles_of(tx, id)?;
    roles.retain(|role| passwords.iter().flatten().any(|given| *given == role.password));
    Ok(roles)
}

pub fn delete_session(tx: &mut Tx, token: &Digest) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE digest = $1 RETURNING key_id";
    let id = tx.one(sql, &params![token], |row| row.take())?;
    id.map_or(Ok(()), |id| keys::raise_revision(tx, &id))
}
