//! Choosing which mail a member of staff, or a venue's own address, gets.

use maitre_engine::{AlertChoice, AlertTopic, CallerId, Rid};
use maitre_identity::lock_own_role;
use maitre_runtime::{Actor, Code, Error, Maitre, Result, WriteContext, current_powers};
use maitre_store::{Tx, tables::alert_choices};
use maitre_text::languages;

use crate::mail::digest::next_morning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlertAddress {
    /// The caller's.
    Own,
    /// The `email` in the venue's file.
    Venue,
}

pub async fn choose_alerts(
    maitre: &Maitre,
    actor: &Actor,
    rid: Rid,
    address: AlertAddress,
    choice: AlertChoice,
) -> Result<()> {
    let work = move |ctx: &mut WriteContext| {
        lock_own_role(ctx, rid)?;
        if address == AlertAddress::Venue && !ctx.caller.manages(rid) {
            let message = "Only a manager or an owner can choose the restaurant's mail.";
            return Err(Error::new(Code::Forbidden, message));
        }
        if !languages().any(|known| known == choice.language) {
            return Err(Error::invalid("language", "is not one that Maitre writes in"));
        }
        let venue = ctx.lock_own_venue(rid)?;
        let staff = (address == AlertAddress::Own).then(|| ctx.caller.id());
        let has_digest = choice.topics.contains(&AlertTopic::Digest);
        let first_digest = has_digest.then(|| next_morning(&venue, ctx.now));
        alert_choices::put(ctx.tx, rid, staff, &choice, first_digest, ctx.now)?;
        ctx.reload_alerts(rid)
    };
    let name = match address {
        AlertAddress::Own => "choose_own_alerts",
        AlertAddress::Venue => "choose_venue_alerts",
    };
    maitre.perform(actor, name, work).await
}

/// Whether a mail is for a person who no longer works at the venue. None is the venue's own address.
pub(crate) fn has_left(tx: &mut Tx, staff: Option<&CallerId>, rid: Rid) -> Result<bool> {
    let Some(id) = staff else { return Ok(false) };
    Ok(!current_powers(tx, id)?.is_some_and(|person| person.hosts(rid)))
}
