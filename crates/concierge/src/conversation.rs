//! A conversation's stored state. It holds no secret: only the hash of its id is kept.

use jiff::{Timestamp, civil::Time};
use maitre_engine::{
    Area, CallerId, ConfirmationNumber, Contact, Day, Digest, EnquiryId, Extras, Line, LocalTime,
    Money, Name, PartySize, Revision, Rid, State, Terms,
};
use maitre_language::{Asked, Meal, Preferences};
use maitre_reservations::Place;
use maitre_runtime::{
    ANONYMOUS_PREFIX, Caller, Code, Error, Result, Secret, limits::CONVERSATION_LIFE,
};
use maitre_store::{ConversationRow, Tx, tables::conversations};
use maitre_text::Locale;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    diner::DinerDetails,
    turn::{Cancellation, Confirmation, ListedOption, Turn},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Conversation {
    /// The hash of the conversation's id.
    pub name: Digest,
    /// The hash of the booking's manage token, by which a booking is found if its answer was lost.
    pub reference: Digest,
    pub made_by: CallerId,
    pub revision: i64,
    pub status: ConversationStatus,
    pub turn: Turn,
    pub diner: DinerDetails,
    pub external_reference: Option<Line<100>>,
    #[serde(rename = "wants")]
    pub requirements: Requirements,
    /// A message that is put aside until the place or the phone number is known.
    pub unread: Option<String>,
    /// What the last turn asked for, which says how to read a short answer.
    pub asked: Vec<Asked>,
    /// The places that the diner was asked to choose between, each with its id.
    pub locations: Vec<(String, Place)>,
    pub options: Vec<OfferedVenue>,
    /// The index in `options` of the first one that was last shown.
    pub shown_from: usize,
    /// The restaurant that is being talked about.
    pub focus: Option<OfferedVenue>,
    pub proposal: Option<Proposal>,
    pub booking: Option<Booking>,
    /// The id of a payment that would make the booking, with the table that it is for.
    pub payment: Option<(i64, TableOrder)>,
    /// A booking that waits for the diner to confirm it by a mailed or texted link.
    #[serde(default)]
    pub unconfirmed: Option<(EnquiryId, TableOrder)>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ConversationStatus {
    Active,
    ConfirmationRequired,
    Confirmed,
    Cancelled,
    BookingUnknown,
    CancellationUnknown,
}

/// What the diner has asked for, over all their messages so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Requirements {
    pub place: Option<Place>,
    pub date: Option<Day>,
    pub when: Option<When>,
    pub party_size: Option<PartySize>,
    pub restaurant: Option<String>,
    pub preferences: Preferences,
    /// The diner's own sentences about health.
    pub concerns: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum When {
    At(Time),
    Between(Time, Time),
}

impl When {
    pub(crate) fn of(meal: Meal) -> When {
        let (from, to) = meal.window();
        When::Between(from, to)
    }
}

/// A restaurant that was offered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct OfferedVenue {
    pub rid: Rid,
    pub area: Option<Area>,
    pub listed: ListedOption,
}

/// What the concierge has proposed, and will do if the diner says yes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a conversation has one at most")]
pub(crate) enum Proposal {
    Table { slot: TableOrder, hold: Digest, terms: Terms },
    Cancel { fee: Option<Money> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableOrder {
    pub rid: Rid,
    pub at: LocalTime,
    pub party: PartySize,
    pub area: Option<Area>,
    pub extras: Extras,
}

/// A reservation, as the restaurant's book last showed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub number: ConfirmationNumber,
    pub restaurant: Name,
    pub slot: TableOrder,
    pub state: State,
    pub fee: Option<Money>,
    pub cancellation_fee: Option<Money>,
    pub is_remote: bool,
}

impl Booking {
    /// What cancelling costs, as words that follow "Cancelling".
    pub fn cost(&self) -> String {
        let unpriced =
            if self.is_remote { "is under the restaurant's own policy" } else { "is free" };
        self.cancellation_fee.map_or(unpriced.into(), |fee| format!("costs {fee}"))
    }
}

/// The manage token of a conversation's booking. Only somebody who has the id can derive it.
pub(crate) fn manage_token(id: &Secret) -> Secret {
    id.derive("manage_")
}

impl Conversation {
    pub(crate) fn read(json: &str) -> Result<Conversation> {
        serde_json::from_str(json).map_err(Error::internal)
    }

    /// Loads a conversation. One that a key or a connected diner began is hidden from other
    /// callers, even if they learn its id.
    pub(crate) fn load(tx: &mut Tx, id: &Secret, caller: &Caller) -> Result<Conversation> {
        let found = conversations::get(tx, &id.digest())?
            .map(|json| Conversation::read(&json))
            .transpose()?;
        let is_own = |c: &Conversation| {
            c.made_by.starts_with(ANONYMOUS_PREFIX)
                || c.made_by == *caller.id()
                || caller.is_admin()
        };
        found.filter(is_own).ok_or_else(|| Error::not_found("conversation"))
    }

    /// Stores the next revision, unless another message got there first.
    pub(crate) fn save(&mut self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        (self.revision, self.updated_at) = (self.revision + 1, now);
        let (json, has_unknown_order) =
            (serde_json::to_string(self).map_err(Error::internal)?, self.has_unknown_order());
        let expires_at = (self.booking.is_none() && self.possible_booking().is_none())
            .then(|| self.expires_at());
        let contact = self
            .diner
            .contact()
            .unwrap_or(Contact { email: self.diner.email.clone(), ..Contact::default() });
        let row = ConversationRow {
            digest: &self.name,
            revision: self.revision,
            state: &json,
            has_unknown_order,
            expires_at,
            number: self.booking.as_ref().map(|booking| booking.number),
            contact: &contact,
        };
        let stored = conversations::put(tx, &row)?;
        stored.then_some(()).ok_or_else(stale)
    }

    pub(crate) fn check_revision(&self, Revision(expected): Revision) -> Result<()> {
        (expected == self.revision)
            .then_some(())
            .ok_or_else(|| stale().with(|d| d.revision = Some(self.revision)))
    }

    pub(crate) fn expires_at(&self) -> Timestamp {
        self.updated_at + CONVERSATION_LIFE
    }

    /// The table of a booking that may have been made without this conversation hearing of it: by
    /// an order whose answer was lost, by a payment, or by the diner's link.
    pub(crate) fn possible_booking(&self) -> Option<&TableOrder> {
        match &self.proposal {
            Some(Proposal::Table { slot, .. }) if self.has_unknown_order() => Some(slot),
            _ => (self.payment.as_ref().map(|(_, slot)| slot))
                .or(self.unconfirmed.as_ref().map(|(_, slot)| slot)),
        }
    }

    /// Whether an order has been sent whose outcome is not known.
    pub(crate) fn has_unknown_order(&self) -> bool {
        matches!(
            self.status,
            ConversationStatus::BookingUnknown | ConversationStatus::CancellationUnknown
        )
    }

    /// Stores the booking's current state. If that has changed, it replaces the current turn.
    pub(crate) fn update_booking(&mut self, booking: Booking) {
        let facts = |b: &Booking| (b.slot.at, b.slot.party, b.state);
        let is_news = self.has_unknown_order()
            || self.booking.as_ref().is_none_or(|known| facts(known) != facts(&booking));
        self.booking = Some(booking);
        if is_news {
            (self.payment, self.unconfirmed) = (None, None);
            self.show_booking("");
        }
    }

    /// Goes back to the booking, and drops any change that was being discussed.
    pub(crate) fn show_booking(&mut self, preface: &str) {
        let Some(Booking { number, restaurant, slot, state, fee, is_remote, .. }) =
            self.booking.clone()
        else {
            return;
        };
        (self.proposal, self.asked, self.options) = (None, Vec::new(), Vec::new());
        let (day, time) = slot.at.wall_clock();
        (self.requirements.date, self.requirements.when, self.requirements.party_size) =
            (Some(day), Some(When::At(time)), Some(slot.party));
        let (confirmation_number, when) = (number.to_string(), Locale::English.date_time(&slot.at));
        if state == State::Cancelled {
            let free =
                if is_remote { "The restaurant's own policy applies." } else { "There is no fee." };
            let cost = fee.map_or(free.into(), |fee| format!("The fee is {fee}."));
            let cancellation = Cancellation { confirmation_number, status: state };
            (self.status, self.turn) = (
                ConversationStatus::Cancelled,
                Turn::Cancellation {
                    message: format!("Your booking is cancelled. {cost}"),
                    cancellation,
                },
            );
            return;
        }
        let message = format!(
            "{preface}Your booking for {} on {when} is {state}. Its number is {number}.",
            slot.party
        );
        let (restaurant, manage_url) = (restaurant.to_string(), String::new());
        let confirmation = Confirmation {
            confirmation_number,
            restaurant,
            date_time: slot.at,
            party_size: slot.party,
            status: state,
            manage_url,
        };
        (self.status, self.turn) =
            (ConversationStatus::Confirmed, Turn::Confirmation { message, confirmation });
    }
}

fn stale() -> Error {
    let hint = "Read the conversation again, and answer its current turn.";
    Error::new(Code::RevisionConflict, "The conversation has moved on since it was read.")
        .hint(hint)
}
