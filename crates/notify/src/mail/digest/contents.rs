//! What a digest tells, read from the book.

use std::collections::BTreeMap;

use jiff::Timestamp;
use maitre_engine::{Enquiry, EnquiryKind, Gpid, Guest, Reservation, State, Venue};
use maitre_runtime::Result;
use maitre_store::{
    EnquiryFilter, GuestFilter, Message, MessageFilter, NewsKind, ReservationFilter,
    ReservationOrder, Tx,
    tables::{booking_news, enquiries, guests, messages, reservations},
};

use super::QueuedDigest;

const MOST_READ: usize = 5000;

pub(super) struct Contents {
    /// The day's, in order of time.
    pub parties: Vec<Reservation>,
    /// The records of the day's guests.
    pub guests: BTreeMap<Gpid, Guest>,
    /// For any day, in order of time.
    pub news: Vec<(NewsKind, Reservation)>,
    pub requests: Vec<Enquiry>,
    /// Those that have no answer, oldest first.
    pub messages: Vec<(Message, Reservation)>,
}

impl Contents {
    pub(super) fn read(
        tx: &mut Tx,
        venue: &Venue,
        digest: &QueuedDigest,
        now: Timestamp,
    ) -> Result<Contents> {
        let (rid, day) = (venue.rid, digest.day);
        let states = [State::Booked, State::Confirmed, State::Seated, State::Completed];
        let dining =
            ReservationFilter { day: Some(day), states: Some(&states), ..Default::default() };
        let of_day = GuestFilter { dining: Some((rid, day)), ..Default::default() };
        let guests = guests::list(tx, &of_day, MOST_READ)?;
        let kind = Some(EnquiryKind::Request);
        let open = EnquiryFilter { kind, only_open: true, ..Default::default() };
        let mut requests = enquiries::list(tx, rid, &open, MOST_READ)?;
        requests.retain(|request| request.state_at(venue.zone(), now).is_open());
        requests.sort_by_key(|request| venue.zone().minute(request.at));
        Ok(Contents {
            parties: reservations::list(
                tx,
                rid,
                &dining,
                ReservationOrder::ByTime(None),
                MOST_READ,
            )?,
            guests: guests.into_iter().map(|guest| (guest.gpid, guest)).collect(),
            news: read_news(tx, venue, digest)?,
            requests,
            messages: read_messages(tx, venue)?,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.parties.is_empty()
            && self.news.is_empty()
            && self.requests.is_empty()
            && self.messages.is_empty()
    }
}

/// Each booking once.
fn read_news(
    tx: &mut Tx,
    venue: &Venue,
    digest: &QueuedDigest,
) -> Result<Vec<(NewsKind, Reservation)>> {
    let mut histories = BTreeMap::<_, Vec<_>>::new();
    for (number, kind) in booking_news::during(tx, digest.rid, digest.since..digest.until)? {
        histories.entry(number).or_default().push(kind);
    }
    let kinds: BTreeMap<_, _> =
        histories.into_iter().filter_map(|(number, all)| Some((number, net_news(all)?))).collect();
    let numbers: Vec<_> = kinds.keys().copied().take(MOST_READ).collect();
    let mut found = reservations::numbered(tx, &numbers)?;
    found.sort_by_key(|r| venue.zone().minute(r.sitting.at));
    Ok(found.into_iter().filter_map(|r| Some((*kinds.get(&r.number)?, r))).collect())
}

/// The last thing that happened to a booking. One that was made and then changed is still new, and a
/// cancellation that was undone is no news.
fn net_news(history: Vec<NewsKind>) -> Option<NewsKind> {
    let mut standing = Vec::new();
    for kind in history {
        match (standing.last(), kind) {
            (Some(NewsKind::Cancelled), NewsKind::Restored) => drop(standing.pop()),
            (_, NewsKind::Restored) => standing.push(NewsKind::Booked),
            (Some(_), NewsKind::Changed) => {}
            _ => standing.push(kind),
        }
    }
    standing.pop()
}

fn read_messages(tx: &mut Tx, venue: &Venue) -> Result<Vec<(Message, Reservation)>> {
    let open = MessageFilter { only_open: true, ..Default::default() };
    let open = messages::list(tx, venue.rid, &open, MOST_READ)?;
    let numbers: Vec<_> = open.iter().map(|message| message.number).collect();
    let about: BTreeMap<_, _> =
        reservations::numbered(tx, &numbers)?.into_iter().map(|r| (r.number, r)).collect();
    let with_booking = |message: Message| about.get(&message.number).map(|r| (message, r.clone()));
    Ok(open.into_iter().rev().filter_map(with_booking).collect())
}
