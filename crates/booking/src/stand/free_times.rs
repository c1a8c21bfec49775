//! What the host stand suggests while a form is filled in: a day's free times, and the wait at the door.

use maitre_engine::{
    Area, Ask, Channel, ConfirmationNumber, Day, Enquiry, Labels, LocalTime, PartySize, Pass,
    Reason, Refusal, Request, Rid,
};
use maitre_runtime::{Caller, Error, Maitre, Reader, Result, VenueRef};

use crate::{inputs, waitlist::door_list::parties_at_door};

/// A party, as far as a form has described it.
#[derive(Clone)]
pub struct TypedParty {
    pub rid: Rid,
    pub size: PartySize,
    pub area: Option<Area>,
    pub needs: Option<Labels>,
    /// Its booking, if it has one that is to be changed.
    pub moving: Option<ConfirmationNumber>,
}

/// Each of a day's seatings that has not passed, with why staff could not book the party then.
/// Unlike a guest's search, it counts the tables that are kept for staff.
pub async fn times_for_staff(
    maitre: &Maitre,
    caller: &Caller,
    party: TypedParty,
    day: Day,
) -> Result<Vec<(LocalTime, Option<Reason>)>> {
    let times = move |reader: &mut Reader| {
        reader.require_blocking_thread()?;
        let venue = reader.own_venue(&VenueRef::Rid(party.rid))?;
        let booking = party.moving.map(|number| reader.managed(number, None)).transpose()?;
        if booking.as_ref().is_some_and(|r| r.rid != venue.rid) {
            return Err(Error::not_found("reservation"));
        }
        let had = booking.as_ref().map(|r| &r.sitting);
        let mut ask =
            inputs::ask(&venue, party.size, had, party.area.as_ref(), party.needs.as_ref())?;
        ask.wishes.area.take_if(|_| party.area.is_none());
        let service = reader.service_without(venue.rid, day, None)?;
        let verdict = |at| {
            let request = Request {
                pass: Pass { by_request: true, ..Pass::default() },
                reservation: booking.as_ref(),
                ..Request::new(at, ask.clone(), Channel::Staff)
            };
            match service.decide(&request, reader.solver()) {
                Ok(_) => (at, None),
                Err(Refusal::Unavailable(reason)) => (at, Some(reason)),
                Err(_) => (at, Some(Reason::Full)),
            }
        };
        let all = venue.seatings(day).into_iter().map(|seating| verdict(seating.at));
        Ok(all.filter(|(_, reason)| *reason != Some(Reason::Past)).collect())
    };
    maitre.query(caller, times).await
}

/// The minutes that `quote_wait` would quote. None if no table will suit the party in time.
pub async fn wait_at_door(
    maitre: &Maitre,
    caller: &Caller,
    party: TypedParty,
) -> Result<Option<u16>> {
    let wait = move |reader: &mut Reader| {
        let venue = reader.own_venue(&VenueRef::Rid(party.rid))?;
        let ask = inputs::ask(&venue, party.size, None, party.area.as_ref(), party.needs.as_ref())?;
        let waiting = reader.read(|tx| parties_at_door(tx, &venue, reader.now))?;
        let ahead: Vec<Ask> = waiting.iter().map(Enquiry::ask).collect();
        let service = reader.service_without(venue.rid, venue.today(reader.now), None)?;
        Ok(service.wait_behind(&ahead, &ask, reader.solver()))
    };
    maitre.query(caller, wait).await
}
