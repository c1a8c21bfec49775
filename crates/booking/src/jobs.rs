//! Background jobs for what falls due as time passes. The book is right without them, since
//! decisions read the clock too.

use maitre_engine::{Day, EnquiryState, Rid, Zone, minute_of};
use maitre_runtime::{Actor, Caller, Maitre, Reader, Result};
use maitre_store::tables::{day_books, enquiries};

use crate::{
    search::membership_pass,
    service::{
        enquiries::open_enquiries,
        offers::{best_time, offer_to_waitlist},
    },
};

/// Finds other tables for parties whose table is still taken by a party that has overstayed.
pub async fn reseat_behind_overstays(maitre: &Maitre) -> Result<()> {
    for (rid, day) in maitre.query(&Caller::operator(), days_to_reseat).await? {
        maitre.write(Actor::system(), move |ctx| ctx.reseat_unassigned(rid, day)).await?;
    }
    Ok(())
}

/// Makes the offers and ends the enquiries that are due. No write does this when a hold or an offer
/// expires.
pub async fn offer_to_waitlists(maitre: &Maitre) -> Result<()> {
    for (rid, day) in maitre.query(&Caller::operator(), waitlists_due).await? {
        maitre.write(Actor::system(), move |ctx| offer_to_waitlist(ctx, rid, day)).await?;
    }
    Ok(())
}

fn days_to_reseat(reader: &mut Reader) -> Result<Vec<(Rid, Day)>> {
    // Wide enough for a shift past midnight in any zone.
    let today = Zone::UTC.local(minute_of(reader.now)).date();
    let seated = reader
        .read(|tx| day_books::days_with_seated_parties(tx, today.plus(-2)..=today.plus(1)))?;
    let mut due = Vec::new();
    for (rid, day) in seated.into_iter().flat_map(|(rid, day)| [(rid, day), (rid, day.plus(1))]) {
        if !reader.service(rid, day)?.reseating_moves().is_empty() {
            due.push((rid, day));
        }
    }
    Ok(due)
}

fn waitlists_due(reader: &mut Reader) -> Result<Vec<(Rid, Day)>> {
    let mut due = Vec::new();
    for (rid, day) in reader.read(enquiries::days_with_open)? {
        let (venue, service, now) =
            (reader.venue_by_rid(rid)?, reader.service(rid, day)?, reader.now);
        for enquiry in reader.read(|tx| open_enquiries(tx, rid, day))? {
            let pass = reader.read(|tx| membership_pass(tx, &venue, &enquiry.made_by))?;
            let has_lapsed = enquiry.state_at(venue.zone(), now) == EnquiryState::Expired;
            if has_lapsed || best_time(&venue, &service, &enquiry, pass, now).is_some() {
                due.push((rid, day));
                break;
            }
        }
    }
    Ok(due)
}
