//! A booking that the diner names by its number, and that another conversation or door made.

use maitre_engine::{ConfirmationNumber, Venue};
use maitre_language::{Asked, Cancelling};
use maitre_places::{Point, fold};
use maitre_reservations::Place;
use maitre_runtime::{Code, Reader, Result};

use crate::{
    booking::Booking,
    conversation::{ConversationStatus, OfferedVenue},
    dialogue::Dialogue,
    intent::Intent,
    turn::Turn,
    wording::say,
};

impl Dialogue {
    /// Makes the booking that a message names the conversation's own. The caller must be able to
    /// manage it already, and it must have the diner's phone. Returns false if the message has been
    /// answered, because nothing more can be done with it.
    pub(super) async fn open_earlier_booking(&mut self, intent: &mut Intent) -> Result<bool> {
        let state = &self.conversation;
        let Some(number) = intent.booking_number().map(|n| ConfirmationNumber(n.into())) else {
            return Ok(true);
        };
        if state.booking.as_ref().is_some_and(|booking| booking.number == number) {
            return Ok(true);
        }
        if state.asked.contains(&Asked::BookingNumber) {
            intent.cancel = Some(Cancelling::Asked);
        }
        let is_free = state.booking.is_none() && !state.has_link() && state.enquiry.is_none();
        let phone = state.diner.contact().and_then(|contact| contact.phone);
        let find = move |reader: &mut Reader| match reader.managed(number, None) {
            Ok(reservation) if reservation.contact.phone == phone => {
                let venue = reader.venue_by_rid(reservation.rid)?;
                let focus = OfferedVenue::unsearched(reader, &venue);
                Ok(Some((Booking::of(reservation, &venue, reader.now), focus, place_of(&venue))))
            }
            Err(error) if error.code != Code::NotFound => Err(error),
            _ => Ok(None),
        };
        let found = match is_free && state.made_by == *self.actor.caller.id() {
            true => self.query(find).await?,
            false => None,
        };
        let Some((booking, focus, place)) = found else {
            let message = say!(self.wording(), "booking-out-of-reach", number = number);
            return self.reply(Turn::say(message), Vec::new()).await.map(|()| false);
        };
        self.withdraw_proposal().await;
        let state = &mut self.conversation;
        state.requirements.place.get_or_insert(place);
        (state.focus, state.is_adopted) = (Some(focus), true);
        state.update_booking(booking);
        Ok(state.status != ConversationStatus::Cancelled)
    }
}

fn place_of(venue: &Venue) -> Place {
    let address = &venue.file.address;
    let point = address.latitude.zip(address.longitude);
    Place {
        label: address.city.as_ref().unwrap_or(&venue.file.name).to_string(),
        zone: venue.zone().clone(),
        point: point.map(|(latitude, longitude)| Point::from_degrees(latitude.0, longitude.0)),
        city: fold(address.city.as_deref().unwrap_or_default()),
        country: address.country.map(|country| country.to_string()).unwrap_or_default(),
        state: String::new(),
    }
}
