//! A conversation, as it is stored. It holds no secret: only its id's hash is kept.

use jiff::{Timestamp, civil::Time};
use maitre_engine::{
    Area, CallerId, ClockTime, ConfirmationNumber, Contact, Country, Day, Digest, Email, Extras,
    Instant, Line, LocalTime, Money, Name, PartySize, Phone, Revision, Rid, State, Terms, Zone,
};
use maitre_language::{Asked, Meal, Preferences};
use maitre_payments::payment_url;
use maitre_runtime::{Caller, Code, Core, Error, Result, Secret, limits::CONVERSATION_LIFE};
use maitre_store::{Tx, tables::conversations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    place::Place,
    turn::{Cancellation, Confirmation, ListedOption, Turn},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Conversation {
    pub name: Digest,
    /// The hash of its booking's manage token, by which a lost booking is found.
    pub reference: Digest,
    pub made_by: CallerId,
    pub revision: i64,
    pub status: ConversationStatus,
    pub turn: Turn,
    pub diner: DinerDetails,
    pub external_reference: Option<Line<100>>,
    pub wants: Wants,
    /// A message that waits for the place or the phone number to be settled.
    pub unread: Option<String>,
    pub asked: Vec<Asked>,
    pub locations: Vec<(String, Place)>,
    pub options: Vec<OfferedVenue>,
    /// Where the page that was last shown starts.
    pub shown_from: usize,
    /// The restaurant that is being talked about.
    pub focus: Option<OfferedVenue>,
    pub proposal: Option<Proposal>,
    pub booking: Option<Booking>,
    /// A payment that would make the booking, with what it is for.
    pub payment: Option<(i64, TableOrder)>,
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

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DinerDetails {
    /// For a phone number with no +.
    pub country: Option<Country>,
    pub first_name: Name,
    pub last_name: Name,
    pub phone_number: Line<40>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<Email>,
}

impl DinerDetails {
    /// None if the phone number cannot be read.
    pub(crate) fn contact(&self) -> Option<Contact> {
        let DinerDetails { country, first_name, last_name, phone_number, email } = self.clone();
        let phone = Some(Phone::read(&phone_number, country).ok()?);
        Some(Contact { first_name: Some(first_name), last_name: Some(last_name), email, phone })
    }
}

/// What has been read so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wants {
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

/// What a yes would do.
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

/// A reservation as its provider last showed it.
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
    /// Follows "Cancelling".
    pub fn cost(&self) -> String {
        let unpriced =
            if self.is_remote { "is under the restaurant's own policy" } else { "is free" };
        self.cancellation_fee.map_or(unpriced.into(), |fee| format!("costs {fee}"))
    }
}

/// The token of a conversation's booking. Only somebody who has the id can work it out.
pub(crate) fn manage_token(id: &Secret) -> Secret {
    id.derive("manage_")
}

impl Conversation {
    pub(crate) fn read(json: &str) -> Result<Conversation> {
        serde_json::from_str(json).map_err(Error::internal)
    }

    /// One that a key or a diner began is closed to others, even if they learn its id.
    pub(crate) fn load(tx: &mut Tx, id: &Secret, caller: &Caller) -> Result<Conversation> {
        let found = conversations::get(tx, &id.digest())?
            .map(|json| Conversation::read(&json))
            .transpose()?;
        let is_own = |c: &Conversation| {
            c.made_by.starts_with("ip_") || c.made_by == *caller.id() || caller.is_admin()
        };
        found.filter(is_own).ok_or_else(|| Error::not_found("conversation"))
    }

    /// Stores the next revision, unless another message got there first.
    pub(crate) fn save(&mut self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        (self.revision, self.updated_at) = (self.revision + 1, now);
        let (json, is_unknown) =
            (serde_json::to_string(self).map_err(Error::internal)?, self.is_unknown());
        let expires_at =
            (self.booking.is_none() && self.awaited().is_none()).then(|| self.expires_at());
        let contact = self
            .diner
            .contact()
            .unwrap_or(Contact { email: self.diner.email.clone(), ..Contact::default() });
        let owner = (self.booking.as_ref().map(|booking| booking.number), &contact);
        let stored = conversations::put(
            tx,
            &self.name,
            self.revision,
            &json,
            (is_unknown, expires_at),
            owner,
        )?;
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

    /// What a booking would be for, if one may have been made that it has not heard of.
    pub(crate) fn awaited(&self) -> Option<&TableOrder> {
        match &self.proposal {
            Some(Proposal::Table { slot, .. }) if self.is_unknown() => Some(slot),
            _ => self.payment.as_ref().map(|(_, slot)| slot),
        }
    }

    pub(crate) fn is_unknown(&self) -> bool {
        matches!(
            self.status,
            ConversationStatus::BookingUnknown | ConversationStatus::CancellationUnknown
        )
    }

    /// Takes in the booking as it stands. If that is news, it is all that there is to say.
    pub(crate) fn update_booking(&mut self, booking: Booking) {
        let facts = |b: &Booking| (b.slot.at, b.slot.party, b.state);
        let is_news = self.is_unknown()
            || self.booking.as_ref().is_none_or(|known| facts(known) != facts(&booking));
        self.booking = Some(booking);
        if is_news {
            self.payment = None;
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
        (self.wants.date, self.wants.when, self.wants.party_size) =
            (Some(day), Some(When::At(time)), Some(slot.party));
        let (confirmation_number, when) = (number.to_string(), slot.at.in_words());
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

    pub(crate) fn view(mut self, id: Secret, core: &Core) -> ConversationView {
        if let Turn::Confirmation { confirmation, .. } = &mut self.turn {
            confirmation.manage_url = core.url(&format!(
                "/manage/{}/{}",
                confirmation.confirmation_number,
                manage_token(&id)
            ));
        }
        let payment_id = self.payment.as_ref().map(|(id, _)| *id);
        let payment_url = payment_id.map(|payment| payment_url(core, payment, &manage_token(&id)));
        let expires_at = Instant(self.expires_at());
        let Wants { place, date, when, party_size, restaurant, preferences, .. } = self.wants;
        let (time, window) = match when {
            Some(When::At(time)) => (Some(time.into()), None),
            Some(When::Between(from, to)) => (None, Some([from.into(), to.into()])),
            None => (None, None),
        };
        let (location, timezone) = place.map(|place| (place.label, place.zone)).unzip();
        ConversationView {
            id,
            status: self.status,
            revision: self.revision,
            turn: self.turn,
            payment_url,
            payment_id,
            understood: Understood {
                location,
                timezone,
                date,
                time,
                window,
                party_size,
                restaurant,
                preferences,
            },
            external_reference: self.external_reference,
            created_at: Instant(self.created_at),
            updated_at: Instant(self.updated_at),
            expires_at,
        }
    }
}

fn stale() -> Error {
    let hint = "Read the conversation again, and answer its current turn.";
    Error::new(Code::RevisionConflict, "The conversation has moved on since it was read.")
        .hint(hint)
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Conversation")]
pub struct ConversationView {
    pub id: Secret,
    /// Only confirmed means that there is a booking. An unknown status is neither yes nor no.
    pub status: ConversationStatus,
    pub revision: i64,
    pub turn: Turn,
    /// For the diner, where a booking waits for their card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_url: Option<String>,
    /// The same payment, for get_payment and pay_with_saved_card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment_id: Option<i64>,
    pub understood: Understood,
    pub external_reference: Option<Line<100>>,
    pub created_at: Instant,
    pub updated_at: Instant,
    /// It ends a search, never a booking.
    pub expires_at: Instant,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Understood {
    #[schemars(extend("x-untrusted" = true))]
    pub location: Option<String>,
    pub timezone: Option<Zone>,
    pub date: Option<Day>,
    pub time: Option<ClockTime>,
    /// The first and the last time that would do.
    pub window: Option<[ClockTime; 2]>,
    pub party_size: Option<PartySize>,
    #[schemars(extend("x-untrusted" = true))]
    pub restaurant: Option<String>,
    #[serde(flatten)]
    pub preferences: Preferences,
}
