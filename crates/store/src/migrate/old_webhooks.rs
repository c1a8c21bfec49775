//! In format 1, a person's webhook followed them to whatever venues an invitation gave them.
//!
//! The audit log says when somebody was invited, but not to which venues. So a webhook that may
//! have gained a venue keeps only those that the log proves its maker had, or else it is stopped.

use jiff::Timestamp;
use maitre_engine::{CallerId, Rid};
use serde_json::Value;

use super::old_keys::{Venues, common, log_loss};
use crate::{
    Result, Scope, Staff, Tx, Webhook,
    tables::{staff, webhooks},
    value::{Param, json, params},
};

/// An invitation, or the choice of a password.
struct AccountEvent {
    at: Timestamp,
    caller: CallerId,
    is_invitation: bool,
}

pub(super) fn narrow(tx: &mut Tx) -> Result<()> {
    for maker in staff::list(tx)? {
        for webhook in webhooks::of_key(tx, &maker.key.id)? {
            let had = venues_when_made(tx, &maker, &webhook)?;
            let left = common(&common(&webhook.venues, &had), &maker.key.venues);
            if left != webhook.venues {
                keep_only(tx, &webhook, left.unwrap_or_default())?;
            }
        }
    }
    Ok(())
}

/// Oldest first.
fn account_events(tx: &mut Tx, person: &CallerId) -> Result<Vec<AccountEvent>> {
    let sql = "SELECT at, caller, operation FROM audit
               WHERE subject = $1 AND outcome = 'ok'
                 AND operation IN ('invite_staff', 'set_password') ORDER BY id";
    tx.all(sql, &params![person], |row| {
        let (at, caller, operation): (_, _, String) = (row.take()?, row.take()?, row.take()?);
        Ok(AccountEvent { at, caller, is_invitation: operation == "invite_staff" })
    })
}

/// The venues at which the maker surely had, on making the webhook, the role that they have now.
fn venues_when_made(tx: &mut Tx, maker: &Staff, webhook: &Webhook) -> Result<Venues> {
    let sql = "SELECT 1 FROM audit WHERE at <= $1 LIMIT 1";
    if tx.one(sql, &params![webhook.created_at], |_| Ok(()))?.is_none() {
        // The log has been purged since, so only a venue that the webhook names is sure.
        let is_sure = webhook.rid.is_some() && maker.key.scope >= Scope::Manager;
        return Ok((!is_sure).then(Vec::new));
    }
    let events = account_events(tx, &maker.key.id)?;
    let is_later_invitation = |e: &AccountEvent| e.is_invitation && e.at > webhook.created_at;
    let Some(next) = events.iter().position(is_later_invitation) else { return Ok(None) };
    // A manager who becomes a host keeps no webhook.
    if maker.key.scope < Scope::Manager {
        return Ok(Some(Vec::new()));
    }
    // An invitation that gave anything new wiped the password.
    let has_same_password = maker.roles.iter().all(|role| maker.has_joined(role))
        && events[next..].iter().all(|event| event.is_invitation);
    if webhook.rid.is_some() || has_same_password {
        return Ok(None);
    }
    let previous = events[..next].iter().rfind(|event| event.is_invitation);
    let since = previous.map_or(webhook.created_at, |invitation| invitation.at);
    let mut proved = venues_worked_at(tx, &maker.key.id, since, events[next].at)?;
    if let Some(invitation) = previous {
        proved.extend(only_venue_of_inviter(tx, invitation)?);
    }
    proved.sort();
    proved.dedup();
    Ok(Some(proved))
}

fn venues_worked_at(
    tx: &mut Tx,
    person: &CallerId,
    from: Timestamp,
    to: Timestamp,
) -> Result<Vec<Rid>> {
    let sql = "SELECT DISTINCT rid FROM audit
               WHERE caller = $1 AND at > $2 AND at < $3 AND outcome = 'ok' AND rid IS NOT NULL
                 AND operation IN ('get_service', 'list_venue_reservations', 'book_reservation',
                                   'get_venue_file', 'update_venue', 'create_webhook')";
    tx.all(sql, &params![person, from, to], |row| row.take())
}

/// An inviter who had one venue could invite to that one alone.
fn only_venue_of_inviter(tx: &mut Tx, invitation: &AccountEvent) -> Result<Option<Rid>> {
    let events = account_events(tx, &invitation.caller)?;
    let may_have_moved = events.iter().any(|e| e.is_invitation && e.at >= invitation.at);
    let sql = "SELECT venues FROM keys WHERE id = $1";
    let venues: Venues = tx.one(sql, &params![invitation.caller], |row| row.json())?.flatten();
    Ok(venues.filter(|venues| venues.len() == 1 && !may_have_moved).and_then(|mut one| one.pop()))
}

/// The other venues' events are deleted, so that neither a retry nor a replay sends them.
fn keep_only(tx: &mut Tx, webhook: &Webhook, left: Vec<Rid>) -> Result<()> {
    log_loss(tx, ("stop_webhook_at_upgrade", &webhook.id), &webhook.venues, &left)?;
    let is_active = webhook.active && !left.is_empty();
    let sql = "UPDATE webhooks SET venues = $1, active = $2 WHERE id = $3";
    tx.execute(sql, &[json(&left), is_active.value(), webhook.id.value()])?;
    let sql = "SELECT id, payload FROM outbox WHERE recipient = $1";
    let events: Vec<(i64, String)> =
        tx.all(sql, &params![webhook.id], |row| Ok((row.take()?, row.take()?)))?;
    for (id, payload) in events {
        let event: Value = serde_json::from_str(&payload).unwrap_or_default();
        if !left.iter().any(|rid| event["data"]["rid"] == rid.0) {
            tx.execute("DELETE FROM outbox WHERE id = $1", &params![id])?;
        }
    }
    Ok(())
}
