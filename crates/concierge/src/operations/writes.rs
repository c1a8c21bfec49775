//! The operations that begin, continue and cancel a conversation.

use maitre_booking::AcceptedFee;
use maitre_engine::{Line, Revision, Text};
use maitre_runtime::{
    Actor, Code, Effect, Error, ExternalCommand, Finish, Maitre, Operation, Result, Secret, Spec,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    conversation::{Conversation, ConversationStatus, manage_token},
    dialogue::Dialogue,
    diner::DinerDetails,
    operations::spec,
    view::ConversationView,
};

impl Dialogue {
    async fn load_at(
        maitre: Maitre,
        actor: Actor,
        id: &Secret,
        expected: Revision,
    ) -> Result<Dialogue> {
        let (name, caller) = (id.clone(), actor.caller.clone());
        let conversation = maitre.read(move |tx| Conversation::load(tx, &name, &caller)).await?;
        conversation.check_revision(expected)?;
        let mut dialogue = Dialogue::new(maitre, actor, conversation, Some(manage_token(id)));
        dialogue.refresh().await?;
        Ok(dialogue)
    }

    fn finish(self, id: Secret) -> Finish<ConversationView> {
        let mut conversation = self.into_conversation();
        Box::new(move |ctx| {
            conversation.save(ctx.tx, ctx.now)?;
            let number = conversation.booking.as_ref().map(|booking| booking.number.to_string());
            ctx.audit.subject =
                number.or(Some(maitre_store::conversation_subject(&conversation.name.0)));
            Ok(conversation.view(id, ctx.core))
        })
    }

    /// Replies without saving. A save would raise the revision, and the call that sent the order
    /// could then not store its answer.
    fn finish_unsaved(self, id: Secret) -> Finish<ConversationView> {
        Box::new(move |ctx| Ok(self.into_conversation().view(id, ctx.core)))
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
        let conversation = Conversation {
            external_reference: self.external_reference,
            ..Conversation::new(&id, &actor.caller, self.diner.into(), now)
        };
        let mut dialogue = Dialogue::new(maitre, actor, conversation, Some(manage_token(&id)));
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
            Dialogue::load_at(maitre, actor, &self.reservation_id, self.expected_revision).await?;
        let has_expired = dialogue.conversation.booking.is_none()
            && dialogue.conversation.expires_at() <= dialogue.maitre.now();
        match dialogue.conversation.status {
            _ if dialogue.conversation.has_unknown_order() => {
                return Ok(dialogue.finish_unsaved(self.reservation_id));
            }
            ConversationStatus::Cancelled => return Err(ended("The conversation is cancelled.")),
            _ if has_expired => return Err(ended("The search has expired. Nothing was booked.")),
            _ => dialogue.receive(&self.content).await?,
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
            Dialogue::load_at(maitre, actor, &self.reservation_id, self.expected_revision).await?;
        if dialogue.conversation.has_unknown_order()
            || dialogue.conversation.status == ConversationStatus::Cancelled
        {
            return Ok(dialogue.finish_unsaved(self.reservation_id));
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
