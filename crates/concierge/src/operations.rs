//! The concierge's six operations.

use maitre_booking::AcceptedFee;
use maitre_engine::{Bounded, Line, Revision, Slug, Text};
use maitre_providers::{OWN_PROVIDER, refresh_remote_copy, unconfirmed_order_error};
use maitre_runtime::{
    Access, Actor, Code, Effect, Error, ExternalCommand, Finish, Maitre, Operation, Query, Reader,
    Result, Secret, Spec,
};
use maitre_store::tables::reservations;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    conversation::{
        Booking, Conversation, ConversationStatus, ConversationView, DinerDetails, manage_token,
    },
    dialogue::Dialogue,
    options::PAGE,
    turn::{ListedOption, OfferedTime, Turn},
};

const fn spec(
    name: &'static str,
    effect: Effect,
    description: &'static str,
    example: &'static str,
) -> Spec {
    let errors: &[Code] = if matches!(effect, Effect::Overwrites) {
        &[Code::RevisionConflict, Code::InvalidTransition, Code::FeeDue]
    } else {
        &[]
    };
    Spec { name, description, access: Access::Anyone, effect, errors, example }
}

impl Dialogue {
    async fn resume_at(
        maitre: Maitre,
        actor: Actor,
        id: &Secret,
        expected: Revision,
    ) -> Result<Dialogue> {
        let (name, caller) = (id.clone(), actor.caller.clone());
        let conversation = maitre
            .blocking(move |core| core.store.read(|tx| Conversation::load(tx, &name, &caller)))
            .await?;
        conversation.check_revision(expected)?;
        let mut dialogue = Dialogue { maitre, actor, conversation };
        dialogue.catch_up().await;
        Ok(dialogue)
    }

    fn finish(self, id: Secret) -> Finish<ConversationView> {
        let mut conversation = self.conversation;
        Box::new(move |ctx| {
            conversation.save(ctx.tx, ctx.now)?;
            let number = conversation.booking.as_ref().map(|booking| booking.number.to_string());
            ctx.audit.subject =
                number.or(Some(maitre_store::conversation_subject(&conversation.name.0)));
            Ok(conversation.view(id, ctx.core))
        })
    }

    /// Saving would make the call that sent the order lose its own answer.
    fn leave(self, id: Secret) -> Finish<ConversationView> {
        Box::new(move |ctx| Ok(self.conversation.view(id, ctx.core)))
    }
}

fn ended(message: &str) -> Error {
    Error::new(Code::InvalidTransition, message).hint("Begin again with create_reservation.")
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateReservation {
    pub diner: DinerDetails,
    pub location: Option<LocationQuery>,
    /// In the diner's own words.
    pub request: Text<12_000>,
    pub external_reference: Option<Line<100>>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LocationQuery {
    /// Such as "Times Square, New York".
    pub query: Line<200>,
}

impl Operation for CreateReservation {
    const SPEC: Spec = spec(
        "create_reservation",
        Effect::Writes,
        "Begin a conversation from a diner's own words. It books nothing: answer each turn with \
         send_reservation_message. If you know the venue and the time, book_reservation is shorter.",
        r#"{"diner": {"country": "US", "first_name": "Ada", "last_name": "Lovelace", "phone_number": "+12125550123"},
            "location": {"query": "Times Square, New York"}, "request": "Italian for two, tomorrow at 7"}"#,
    );
    type Output = ConversationView;
}

impl ExternalCommand for CreateReservation {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<ConversationView>> {
        if self.request.is_empty() {
            return Err(Error::invalid("request", "must not be blank"));
        }
        let (id, now) = (Secret::mint("rsv_", &*maitre.entropy), maitre.now());
        let (wants, unread, asked, locations, options, shown_from, focus, proposal, booking) =
            Default::default();
        let conversation = Conversation {
            name: id.digest(),
            reference: manage_token(&id).digest(),
            made_by: actor.caller.id().clone(),
            revision: 0,
            status: ConversationStatus::Active,
            turn: Turn::say(""),
            diner: self.diner,
            external_reference: self.external_reference,
            created_at: now,
            updated_at: now,
            wants,
            unread,
            asked,
            locations,
            options,
            shown_from,
            focus,
            proposal,
            booking,
            payment: None,
        };
        let mut dialogue = Dialogue { maitre, actor, conversation };
        dialogue
            .begin(
                self.location.as_ref().map(|location| &*location.query),
                self.request.to_string(),
            )
            .await?;
        Ok(dialogue.finish(id))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SendReservationMessage {
    pub reservation_id: Secret,
    /// The diner's words. To choose exactly, put an option_id and a time_id in them.
    pub content: Text<4000>,
    pub expected_revision: Revision,
}

impl Operation for SendReservationMessage {
    const SPEC: Spec = spec(
        "send_reservation_message",
        Effect::Overwrites,
        "Answer the conversation's current turn. A plain yes to a summary books it, so send one \
         only when the diner has seen that summary and agreed.",
        r#"{"reservation_id": "rsv_...", "content": "The second one at 8", "expected_revision": 1}"#,
    );
    type Output = ConversationView;
}

impl ExternalCommand for SendReservationMessage {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<ConversationView>> {
        if self.content.is_empty() {
            return Err(Error::invalid("content", "must not be blank"));
        }
        let mut dialogue =
            Dialogue::resume_at(maitre, actor, &self.reservation_id, self.expected_revision)
                .await?;
        let has_expired = dialogue.conversation.booking.is_none()
            && dialogue.conversation.expires_at() <= dialogue.maitre.now();
        match dialogue.conversation.status {
            _ if dialogue.conversation.is_unknown() => {
                return Ok(dialogue.leave(self.reservation_id));
            }
            ConversationStatus::Cancelled => return Err(ended("The conversation is cancelled.")),
            _ if has_expired => return Err(ended("The search has expired. Nothing was booked.")),
            _ => dialogue.hear(&self.content).await?,
        }
        Ok(dialogue.finish(self.reservation_id))
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CancelConversation {
    pub reservation_id: Secret,
    pub expected_revision: Revision,
    pub accept_fee: Option<AcceptedFee>,
}

impl Operation for CancelConversation {
    const SPEC: Spec = spec(
        "cancel_conversation",
        Effect::Overwrites,
        "End a conversation and cancel its booking, only when the diner asks. To change the \
         booking, send a message. A fee is refused with fee_due until accept_fee matches it.",
        r#"{"reservation_id": "rsv_...", "expected_revision": 1}"#,
    );
    type Output = ConversationView;
}

impl ExternalCommand for CancelConversation {
    async fn run(self, maitre: Maitre, actor: Actor) -> Result<Finish<ConversationView>> {
        let mut dialogue =
            Dialogue::resume_at(maitre, actor, &self.reservation_id, self.expected_revision)
                .await?;
        if dialogue.conversation.is_unknown()
            || dialogue.conversation.status == ConversationStatus::Cancelled
        {
            return Ok(dialogue.leave(self.reservation_id));
        }
        let due =
            dialogue.conversation.booking.as_ref().and_then(|booking| booking.cancellation_fee);
        dialogue
            .cancel(
                due.filter(|&fee| self.accept_fee.is_some_and(|accepted| accepted.is(fee))),
                true,
            )
            .await?;
        Ok(dialogue.finish(self.reservation_id))
    }
}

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
        let found = match (&conversation.booking, conversation.awaited()) {
            (Some(booking), _) => reader.read(|tx| reservations::get(tx, booking.number))?,
            (None, Some(slot)) => reader.read(|tx| {
                reservations::opened_by(tx, slot.rid, slot.at, conversation.reference)
            })?,
            _ => None,
        };
        found.iter().try_for_each(|reservation| refresh_remote_copy(reader, reservation))?;
        if let Some(reservation) = found.filter(|r| unconfirmed_order_error(r).is_none()) {
            let venue = reader.venue_numbered(reservation.rid)?;
            let booking = Booking::of(reservation, &venue, reader.now);
            // A booking that is as it was says nothing of an order that may be on its way.
            if !conversation.is_unknown() || conversation.booking.as_ref() != Some(&booking) {
                conversation.update_booking(booking);
            }
        }
        Ok(conversation.view(self.reservation_id.clone(), reader.core))
    }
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
            self.limit.map_or(PAGE, |n| n.get().into()),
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
        let (venue, listed) = (reader.venue_numbered(option.rid)?, option.listed);
        Ok(OptionDetails {
            option_id: listed.option_id,
            name: listed.name,
            address: listed.address,
            cuisines: listed.cuisines,
            times: listed.available_times,
            match_reasons: listed.fit,
            unverified: listed.caveats,
            photo_urls: venue.file.photos.to_vec(),
            description: venue.file.description.clone(),
            price_label: listed.price_label,
            provider: venue.provider().unwrap_or(Slug::stored(OWN_PROVIDER)),
        })
    }
}
