//! A conversation's stored state. It holds no secret: only the hash of its id is kept.

use jiff::{SignedDuration, Timestamp};
use maitre_engine::{
    Area, CallerId, Contact, Digest, EnquiryId, EnquiryKind, Line, Money, Revision, Rid, Terms,
    Zone,
};
use maitre_language::{Asked, Language};
use maitre_reservations::Place;
use maitre_runtime::{
    ANONYMOUS_PREFIX, Caller, Code, Error, Result, Secret, limits::CONVERSATION_LIFE,
};
use maitre_store::{ConversationRow, Tx, tables::conversations};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    booking::{Booking, TableOrder},
    diner::GuestDetails,
    enquiry::SentEnquiry,
    options::OPTIONS_SHOWN,
    requirements::Requirements,
    turn::{ListedOption, Turn},
    wording::Wording,
};

/// How long after its table's time a conversation that waits is kept, in any time zone.
const KEPT_AFTER_WAIT: SignedDuration = SignedDuration::from_hours(48);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Conversation {
    /// The hash of the conversation's id.
    pub name: Digest,
    /// The hash of the booking's manage token, by which a booking is found if its answer was lost.
    pub reference: Digest,
    pub made_by: CallerId,
    pub revision: i64,
    pub status: ConversationStatus,
    #[serde(default)]
    pub language: Language,
    pub turn: Turn,
    /// The turn's message without the answers and remarks that came before it, if any did.
    pub bare_message: Option<String>,
    pub diner: GuestDetails,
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
    /// The restaurants that the diner has seen and asked to go past.
    #[serde(default)]
    pub passed_over: Vec<Rid>,
    /// The restaurant that has been chosen.
    pub focus: Option<OfferedVenue>,
    /// The restaurant that was last spoken of, which "it" and "that one" mean.
    pub mentioned: Option<OfferedVenue>,
    pub proposal: Option<Proposal>,
    pub booking: Option<Booking>,
    /// The booking was made elsewhere, so this conversation's manage token does not open it.
    #[serde(default)]
    pub is_adopted: bool,
    /// A booking to cancel once another restaurant is booked, with the fee that the diner was told.
    pub to_replace: Option<Booking>,
    /// The requirements have a need or a note that the booking or the enquiry lacks.
    #[serde(default)]
    pub has_unsent_needs: bool,
    /// The id of a payment that would make the booking, with the table that it is for.
    pub payment: Option<(i64, TableOrder)>,
    /// A booking that waits for the diner to confirm it by a mailed or texted link.
    pub unconfirmed: Option<(EnquiryId, TableOrder)>,
    pub enquiry: Option<SentEnquiry>,
    /// The diner asked for this kind of enquiry, and the last turn asked what it still lacks.
    pub enquiry_wanted: Option<EnquiryKind>,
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

/// A restaurant that was offered or spoken of.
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
    Table {
        slot: TableOrder,
        hold: Digest,
        terms: Terms,
    },
    /// Take the table that the waitlist has offered.
    Offer,
    Cancel {
        fee: Option<Money>,
    },
    /// Send this kind of enquiry to the restaurant that was mentioned.
    Enquire(EnquiryKind),
    /// Withdraw the enquiry.
    Leave,
    /// Add the requirements' notes to the booking.
    PassOn,
}

/// The manage token of a conversation's booking. Only somebody who has the id can derive it.
pub(crate) fn manage_token(id: &Secret) -> Secret {
    id.derive("manage_")
}

impl Conversation {
    pub(crate) fn new(
        id: &Secret,
        by: &Caller,
        diner: GuestDetails,
        now: Timestamp,
    ) -> Conversation {
        Conversation {
            name: id.digest(),
            reference: manage_token(id).digest(),
            made_by: by.id().clone(),
            revision: 0,
            status: ConversationStatus::Active,
            language: Language::default(),
            turn: Turn::say(""),
            bare_message: None,
            diner,
            external_reference: None,
            requirements: Requirements::default(),
            unread: None,
            asked: Vec::new(),
            locations: Vec::new(),
            options: Vec::new(),
            shown_from: 0,
            passed_over: Vec::new(),
            focus: None,
            mentioned: None,
            proposal: None,
            booking: None,
            is_adopted: false,
            to_replace: None,
            has_unsent_needs: false,
            payment: None,
            unconfirmed: None,
            enquiry: None,
            enquiry_wanted: None,
            created_at: now,
            updated_at: now,
        }
    }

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
        let json = serde_json::to_string(self).map_err(Error::internal)?;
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
            is_unsettled: self.is_unsettled(),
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
        let after_wait = |it: &SentEnquiry| Zone::UTC.instant(it.slot.at).0 + KEPT_AFTER_WAIT;
        let idle = self.updated_at + CONVERSATION_LIFE;
        self.enquiry.as_ref().map_or(idle, |enquiry| idle.max(after_wait(enquiry)))
    }

    /// Whether an order has been sent whose outcome is not known.
    pub(crate) fn has_unknown_order(&self) -> bool {
        matches!(
            self.status,
            ConversationStatus::BookingUnknown | ConversationStatus::CancellationUnknown
        )
    }

    /// Whether a job must look at it, even if the diner never writes again.
    pub(crate) fn is_unsettled(&self) -> bool {
        self.has_unknown_order() || self.is_moving() && self.possible_booking().is_some()
    }

    /// Whether the diner has been given a link that books a table.
    pub(crate) fn has_link(&self) -> bool {
        self.payment.is_some() || self.unconfirmed.is_some()
    }

    /// The status while no summary is shown and no order is on its way.
    pub(crate) fn resting_status(&self) -> ConversationStatus {
        match self.booking {
            Some(_) => ConversationStatus::Confirmed,
            None => ConversationStatus::Active,
        }
    }

    /// The page of options that was last shown.
    pub(crate) fn shown(&self) -> &[OfferedVenue] {
        let rest = self.options.get(self.shown_from..).unwrap_or_default();
        &rest[..rest.len().min(OPTIONS_SHOWN)]
    }

    pub(crate) fn wording(&self) -> Wording {
        Wording(self.language)
    }
}

fn stale() -> Error {
    let hint = "Read the conversation again, and answer its current turn.";
    Error::new(Code::RevisionConflict, "The conversation has moved on since it was read.")
        .hint(hint)
}
