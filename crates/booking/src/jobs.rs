//! Background jobs for what falls due as time passes. The book is right without them, since
//! decisions read the clock too.

use maitre_engine::{Day, Rid, Zone, minute_of};
use maitre_runtime::{Actor, Caller, Error, Maitre, Reader, Result, WriteContext};
use maitre_store::tables::{day_books, enquiries};

use crate::{
    search::membership_pass,
    service::{
        enquiries::open_enquiries,
        offers::{WaitlistDay, due_end, is_due_to_be_booked, serve_waitlist},
        waits::{Others, others_of},
    },
};

/// Finds other tables for parties whose table is still taken by a party that has overstayed.
pub async fn reseat_behind_overstays(maitre: &Maitre) -> Result<()> {
    // Wide enough for a shift past midnight in any zone.
    let today = Zone::UTC.local(minute_of(maitre.now())).date();
    let days = today.plus(-2)..=today.plus(1);
    let seated = maitre.read(|tx| day_books::days_with_seated_parties(tx, days)).await?;
    for (rid, day) in seated.into_iter().flat_map(|(rid, day)| [(rid, day), (rid, day.plus(1))]) {
        let is_due =
            move |reader: &mut Reader| Ok(!reader.service(rid, day)?.reseating_moves().is_empty());
        if maitre.query(&Caller::operator(), is_due).await? {
            let reseat = move |ctx: &mut WriteContext| ctx.reseat_unassigned(rid, day);
            maitre.write_with_searches(Actor::system(), reseat).await?;
        }
    }
    Ok(())
}

/// Makes the offers and ends the enquiries that are due. No write does this when a hold or an offer
/// expires.
pub async fn offer_to_waitlists(maitre: &Maitre) -> Result<()> {
    for (rid, day) in maitre.read(enquiries::days_with_open).await? {
        let is_due = move |reader: &mut Reader| is_waitlist_due(reader, rid, day);
        if maitre.query(&Caller::operator(), is_due).await? {
            serve_waitlist(maitre, rid, day).await?;
        }
    }
    Ok(())
}

fn is_waitlist_due(reader: &Reader, rid: Rid, day: Day) -> Result<bool> {
    let enquiries = reader.read(|tx| open_enquiries(tx, rid, day))?;
    let (venue, service) = (reader.venue_by_rid(rid)?, reader.service_without(rid, day, None)?);
    let now = reader.now;
    let waitlist = WaitlistDay { venue: &venue, service: &service, solver: reader.solver(), now };
    let mut waiting = Vec::new();
    let has_due_step = reader.read(|tx| {
        for each in &enquiries {
            if is_due_to_be_booked(each, now) || due_end(tx, &venue, each, now)?.is_some() {
                return Ok::<_, Error>(true);
            }
            if others_of(tx, each, now)? == Others::Waiting {
                waiting.push((each, membership_pass(tx, &venue, &each.made_by)?));
            }
        }
        Ok(false)
    })?;
    Ok(has_due_step
        || waiting.into_iter().any(|(each, pass)| waitlist.best_time(each, pass).is_some()))
}
