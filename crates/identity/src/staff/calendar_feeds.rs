//! A secret address at which a calendar program reads one venue's bookings, with no password.

use maitre_engine::{Instant, Rid, Slug};
use maitre_runtime::{
    Actor, Caller, Core, Error, Maitre, Result, WriteContext, current_powers, hash_secret,
};
use maitre_store::{Tx, tables::calendar_feeds};

use crate::staff::own::lock_own_role;

/// Gives the caller a new address for the venue's calendar, and ends any that they had. It is not
/// stored, so it cannot be shown again.
pub async fn replace_calendar_feed(maitre: &Maitre, actor: &Actor, rid: Rid) -> Result<String> {
    let work = move |ctx: &mut WriteContext| {
        lock_own_role(ctx, rid)?;
        let secret = ctx.secret("feed_");
        calendar_feeds::put(ctx.tx, ctx.caller.id(), rid, &secret.digest(), ctx.now)?;
        Ok(ctx.core.url(&format!("/calendars/{secret}/calendar.ics")))
    };
    maitre.perform(actor, "replace_calendar_feed", work).await
}

pub async fn end_calendar_feed(maitre: &Maitre, actor: &Actor, rid: Rid) -> Result<()> {
    let work = move |ctx: &mut WriteContext| {
        lock_own_role(ctx, rid)?;
        Ok(calendar_feeds::delete(ctx.tx, ctx.caller.id(), rid)?)
    };
    maitre.perform(actor, "end_calendar_feed", work).await
}

/// When the caller made their address for this venue, if they have one.
pub async fn calendar_feed_made_at(
    maitre: &Maitre,
    caller: &Caller,
    rid: Rid,
) -> Result<Option<Instant>> {
    let id = caller.id().clone();
    Ok(maitre.read(move |tx| calendar_feeds::created_at(tx, &id, rid)).await?.map(Instant))
}

/// The person whose address has this secret, and the key of the venue that it is for.
pub async fn open_calendar_feed(maitre: &Maitre, secret: &str) -> Result<(Caller, Slug)> {
    let hash = hash_secret(secret);
    let find = move |core: &Core, tx: &mut Tx| {
        let Some((id, rid)) = calendar_feeds::with_secret(tx, &hash)? else { return Ok(None) };
        let Some(person) = current_powers(tx, &id)?.filter(|it| it.hosts(rid)) else {
            return Ok(None);
        };
        core.read_venue(tx, rid).map(|venue| Some((person, venue.file.key.clone())))
    };
    let found = maitre.blocking(move |core| core.store.read(|tx| find(core, tx))).await?;
    found.ok_or_else(|| Error::not_found("calendar"))
}
