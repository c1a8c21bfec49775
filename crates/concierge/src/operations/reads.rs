//! The operations that read a conversation and its options.

use maitre_engine::{Bounded, Line, Slug, Text};
use maitre_providers::{OWN_PROVIDER, refresh_remote_copy, unconfirmed_order_error};
use maitre_runtime::{Effect, Error, Operation, Query, Reader, Result, Secret, Spec};
use maitre_store::tables::reservations;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    booking::Booking,
    conversation::{Conversation, manage_token},
    enquiry::read_enquiry,
    operations::spec,
    options::OPTIONS_SHOWN,
    orders::Order,
    turn::{ListedOption, OfferedTime, Turn},
    view::ConversationView,
    wording::paragraph,
};

fn load(reader: &Reader, id: &Secret) -> Result<Conversation> {
    reader.read(|tx| Conversation::load(tx, id, reader.caller))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PollReservation {
    pub reservation_id: Secret,
}

impl Operation for PollReservation {
    const SPEC: Spec = spec(
        "poll_reservation",
        Effect::Reads,
        "Read a conversation as it stands, after a lost reply or an unknown status. There is no \
         need to after a message: its reply is the same.",
        r#"{"reservation_id": "rsv_..."}"#,
    );
    type Output = ConversationView;
}

impl Query for PollReservation {
    fn run(&self, reader: &mut Reader) -> Result<ConversationView> {
        let mut conversation = load(reader, &self.reservation_id)?;
        show_booking_as_it_stands(reader, &mut conversation)?;
        show_enquiry_as_it_stands(reader, &mut conversation, &manage_token(&self.reservation_id))?;
        Ok(conversation.view(self.reservation_id.clone(), reader.core))
    }
}

fn show_booking_as_it_stands(reader: &mut Reader, conversation: &mut Conversation) -> Result<()> {
    let found = match conversation.look_up() {
        Some(Order::Get { number }) => reader.read(|tx| reservations::get(tx, number))?,
        Some(Order::Find { slot, reference }) => {
            reader.read(|tx| reservations::opened_by(tx, slot.rid, slot.at, reference))?
        }
        _ => None,
    };
    found.iter().try_for_each(|reservation| refresh_remote_copy(reader, reservation))?;
    if let Some(reservation) = found.filter(|r| unconfirmed_order_error(r).is_none()) {
        let venue = reader.venue_by_rid(reservation.rid)?;
        let booking = Booking::of(reservation, &venue, reader.now);
        // An unchanged booking does not show that an order has failed: it may still be on its way.
        let may_be_in_flight =
            conversation.has_unknown_order() && conversation.booking.as_ref() == Some(&booking);
        if !may_be_in_flight && !conversation.has_replaced(&booking) {
            conversation.update_booking(booking);
        }
    }
    Ok(())
}

/// An offer is only announced here. Its summary comes with the next message, which stores it.
fn show_enquiry_as_it_stands(
    reader: &mut Reader,
    conversation: &mut Conversation,
    token: &Secret,
) -> Result<()> {
    let known = conversation.enquiry.clone().filter(|_| conversation.is_only_waiting());
    let Some(known) = known else { return Ok(()) };
    let news = conversation.update_enquiry(read_enquiry(reader, known.id, token)?);
    let wording = conversation.wording();
    let now = conversation.enquiry.as_ref().map(|enquiry| enquiry.describe(wording));
    if now != Some(known.describe(wording)) {
        conversation.turn = Turn::say(paragraph(news.into_iter().chain(now)));
    }
    Ok(())
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListReservationOptions {
    pub reservation_id: Secret,
    pub offset: Option<Bounded<0, 1000>>,
    pub limit: Option<Bounded<1, 6>>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct OptionPage {
    pub offset: usize,
    pub limit: usize,
    pub total_available: usize,
    pub more_available: usize,
    pub next_offset: Option<usize>,
    pub options: Vec<ListedOption>,
}

impl Operation for ListReservationOptions {
    const SPEC: Spec = spec(
        "list_reservation_options",
        Effect::Reads,
        "Page through the options of the conversation's last search. It does not search again: for \
         other places or times, send a message.",
        r#"{"reservation_id": "rsv_...", "offset": 6}"#,
    );
    type Output = OptionPage;
}

impl Query for ListReservationOptions {
    fn run(&self, reader: &mut Reader) -> Result<OptionPage> {
        let all = load(reader, &self.reservation_id)?.options;
        let (offset, limit) = (
            self.offset.map_or(0, |n| n.get().into()),
            self.limit.map_or(OPTIONS_SHOWN, |n| n.get().into()),
        );
        let (total_available, more_available) =
            (all.len(), all.len().saturating_sub(offset + limit));
        let options =
            all.into_iter().skip(offset).take(limit).map(|option| option.listed).collect();
        let next_offset = (more_available > 0).then_some(offset + limit);
        Ok(OptionPage { offset, limit, total_available, more_available, next_offset, options })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetReservationOption {
    pub reservation_id: Secret,
    pub option_id: Line<64>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct OptionDetails {
    pub option_id: String,
    #[schemars(extend("x-untrusted" = true))]
    pub name: String,
    #[schemars(extend("x-untrusted" = true))]
    pub address: String,
    #[schemars(extend("x-untrusted" = true))]
    pub cuisines: Vec<String>,
    pub times: Vec<OfferedTime>,
    pub match_reasons: Vec<String>,
    pub unverified: Vec<String>,
    #[schemars(extend("x-untrusted" = true))]
    pub photo_urls: Vec<Line<500>>,
    #[schemars(extend("x-untrusted" = true))]
    pub description: Option<Text<2000>>,
    pub price_label: Option<String>,
    pub provider: Slug,
}

impl Operation for GetReservationOption {
    const SPEC: Spec = spec(
        "get_reservation_option",
        Effect::Reads,
        "Read one option's description and photos. It neither chooses nor holds it.",
        r#"{"reservation_id": "rsv_...", "option_id": "opt_..."}"#,
    );
    type Output = OptionDetails;
}

impl Query for GetReservationOption {
    fn run(&self, reader: &mut Reader) -> Result<OptionDetails> {
        let conversation = load(reader, &self.reservation_id)?;
        let found = conversation
            .options
            .into_iter()
            .chain(conversation.focus)
            .find(|option| option.listed.option_id == *self.option_id);
        let option = found.ok_or_else(|| {
            Error::not_found("option")
                .hint("A new search voids the old ids. List the options again.")
        })?;
        let (venue, listed) = (reader.venue_by_rid(option.rid)?, option.listed);
        Ok(OptionDetails {
            option_id: listed.option_id,
            name: listed.name,
            address: listed.address,
            cuisines: listed.cuisines,
            times: listed.available_times,
            match_reasons: listed.fit,
            unverified: listed.caveats,
            photo_urls: venue
                .file
                .photos
                .iter()
                .map(|photo| reader.core.image_url(photo))
                .collect(),
            description: venue.file.description.clone(),
            price_label: listed.price_label,
            provider: venue.provider().unwrap_or(Slug::stored(OWN_PROVIDER)),
        })
    }
}
