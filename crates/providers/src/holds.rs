//! Holds at a provider.

use jiff::SignedDuration;
use maitre_booking::Quotas;
use maitre_engine::{Digest, Hold, HoldEnd, HoldId, Reservation};
use maitre_integrations::providers::{Held, Refusal, Search, Trouble};
use maitre_runtime::{Error, Result, Secret};
use maitre_store::tables::holds;

use crate::{
    errors::{provider_error, unsupported},
    offers::provider_offers,
    orders::check_can_send_order,
    relay::Relay,
    settings::provider_deadline,
    sitting::{Wanted, remote_sitting},
};

impl Relay {
    /// Takes a hold at the provider, with no record of it here. A time that needs a card or a
    /// request is refused before anything is sent.
    pub async fn take_hold(&self, wanted: Wanted, moving: Option<&Reservation>) -> Result<Held> {
        self.actor.caller.check_covers(self.venue.rid)?;
        moving.map_or(Ok(()), check_can_send_order)?;
        let ((provider, id), zone) = (self.provider()?, self.venue.zone());
        let moving = moving.and_then(|r| r.remote.as_ref()?.id.as_deref());
        let (day, party, near) = (remote_sitting(wanted).day, wanted.party, Some(wanted.at));
        let mut offers =
            provider_offers(&self.maitre, &self.venue, &Search { day, party, near, moving })
                .await?;
        let refusal = |refusal| provider_error(provider, Trouble::Refused(refusal));
        match offers.iter().position(|offer| offer.at == wanted.at).map(|n| offers.remove(n)) {
            Some(offer) if offer.needs_card => Err(refusal(Refusal::CardRequired)),
            Some(offer) if offer.is_request => {
                Err(unsupported("a time that is by request").at("date_time"))
            }
            Some(offer) => provider
                .connector
                .hold(id, offer, wanted.party, moving)
                .await
                .map_err(|trouble| provider_error(provider, trouble)),
            None => {
                offers.retain(|offer| !offer.needs_card && !offer.is_request);
                offers.sort_by_key(|offer| (zone.minute(offer.at) - zone.minute(wanted.at)).abs());
                let times = offers.iter().take(5).map(|offer| offer.at).collect();
                Err(refusal(Refusal::Gone).with(|details| details.alternatives = Some(times)))
            }
        }
    }

    /// Takes a hold at the provider and records it here, so that the caller can book with its id
    /// later.
    pub async fn hold(
        &self,
        wanted: Wanted,
        moving: Option<&Reservation>,
    ) -> Result<(Hold, Secret, Held)> {
        self.write(move |ctx, venue| {
            Quotas::new(ctx.tx, ctx.caller, venue, ctx.now).check_new_hold(&wanted.request())
        })
        .await?;
        let (held, replaces) = (self.take_hold(wanted, moving).await?, moving.map(|r| r.number));
        self.write(move |ctx, venue| {
            let (secret, expires_at) =
                (ctx.secret("hold_"), ctx.now + SignedDuration::from_secs(held.seconds));
            let (sitting, made_by) = (remote_sitting(wanted), ctx.caller.id().clone());
            let mut hold = Hold {
                id: HoldId(0),
                rid: venue.rid,
                sitting,
                made_by,
                expires_at,
                replaces,
                kept: Vec::new(),
                end: None,
            };
            hold.id = holds::insert(ctx.tx, &hold, &secret.digest())?;
            holds::set_remote(ctx.tx, hold.id, &held)?;
            Ok((hold, secret, held))
        })
        .await
    }

    /// Ends our record of a hold, so that only one order can use it, and returns the provider's
    /// hold. None if it had already ended.
    pub async fn claim_hold(&self, hash: Digest, end: HoldEnd) -> Result<Option<Held>> {
        self.write(move |ctx, venue| {
            let hold = holds::get(ctx.tx, &hash)?.filter(|hold| hold.rid == venue.rid);
            let hold = hold.ok_or_else(|| Error::not_found("hold").at("hold_id"))?;
            if !hold.is_live(ctx.now) {
                return Ok(None);
            }
            holds::end(ctx.tx, hold.id, end)?;
            Ok(holds::remote(ctx.tx, hold.id)?)
        })
        .await
    }

    /// Releases a hold at the provider. A failure is ignored, since the hold then expires there by
    /// itself.
    pub async fn release_hold(&self, held: &Held) {
        if let Ok((provider, id)) = self.provider() {
            drop(
                tokio::time::timeout(
                    provider_deadline(&self.maitre),
                    provider.connector.release(id, held),
                )
                .await,
            );
        }
    }
}
