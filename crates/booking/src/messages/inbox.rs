//! Guests' messages that staff have neither answered nor dismissed.

use std::collections::BTreeMap;

use maitre_engine::{ConfirmationNumber, MessageId, Venue};
use maitre_runtime::{Access, Command, Effect, Operation, Reader, Result, Spec, WriteContext};
use maitre_store::{
    MessageFilter,
    tables::{messages, reservations},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{messages::MessageView, views::reservation::ReservationView};

/// The most messages that are listed. Older ones appear as these are dealt with.
const MOST_SHOWN: usize = 1000;

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Unanswered")]
pub struct OpenMessages {
    /// The latest about this booking.
    pub message: MessageView,
    /// Those before it that have no answer either, newest first.
    pub earlier_messages: Vec<MessageView>,
    pub reservation: ReservationView,
}

impl OpenMessages {
    pub fn first_id(&self) -> i64 {
        self.earlier_messages.last().unwrap_or(&self.message).id
    }

    /// The text of each message, oldest first.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.earlier_messages.iter().rev().chain([&self.message]).map(|message| &*message.text)
    }
}

/// A venue's open messages, grouped by booking, whatever its day and state. The latest comes first.
pub fn unanswered(reader: &Reader, venue: &Venue) -> Result<Vec<OpenMessages>> {
    let (messages, reservations) = reader.read(|tx| {
        let open = MessageFilter { only_open: true, ..Default::default() };
        let messages = messages::list(tx, venue.rid, &open, MOST_SHOWN)?;
        let numbers: Vec<_> = messages.iter().map(|message| message.number).collect();
        reservations::numbered(tx, &numbers).map(|reservations| (messages, reservations))
    })?;
    let mut reservations: BTreeMap<_, _> =
        reservations.into_iter().map(|r| (r.number, r)).collect();
    let entry = |latest: &maitre_store::Message| {
        let r = reservations.remove(&latest.number)?;
        let earlier = messages.iter().filter(|one| one.number == r.number && one.id < latest.id);
        Some(OpenMessages {
            message: latest.clone().into(),
            earlier_messages: earlier.cloned().map(Into::into).collect(),
            reservation: ReservationView::new(r, venue, reader.caller, reader.now),
        })
    };
    Ok(messages.iter().filter_map(entry).collect())
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DismissMessages {
    pub confirmation_number: ConfirmationNumber,
    /// The id of the last message that was read. Any that came after it stay.
    #[schemars(extend("x-refuses-blank" = true))]
    pub up_to: Option<MessageId>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Dismissed {
    pub dismissed: usize,
}

impl Operation for DismissMessages {
    const SPEC: Spec = Spec {
        name: "dismiss_messages",
        description: "Take a booking's messages out of the unanswered ones in get_service, when \
                      they need no answer. The guest is not told. To answer, use message_guest.",
        access: Access::Host,
        effect: Effect::Writes,
        errors: &[],
        example: r#"{"confirmation_number": 100001}"#,
    };
    type Output = Dismissed;
}

impl Command for DismissMessages {
    fn run(self, ctx: &mut WriteContext) -> Result<Dismissed> {
        let (_, r) = ctx.managed(self.confirmation_number, None)?;
        ctx.caller.check_covers(r.rid)?;
        Ok(Dismissed { dismissed: messages::close(ctx.tx, r.number, self.up_to.map(|id| id.0))? })
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RestoreMessages {
    pub confirmation_number: ConfirmationNumber,
    /// The id of the first message to put back. The guest's later ones follow it.
    pub from_id: MessageId,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Restored {
    pub restored: usize,
}

impl Operation for RestoreMessages {
    const SPEC: Spec = Spec {
        name: "restore_messages",
        description: "Undo dismiss_messages, so that get_service lists them as unanswered. The guest is \
                      not told.",
        example: r#"{"confirmation_number": 100001, "from_id": 1}"#,
        ..DismissMessages::SPEC
    };
    type Output = Restored;
}

impl Command for RestoreMessages {
    fn run(self, ctx: &mut WriteContext) -> Result<Restored> {
        let (_, r) = ctx.managed(self.confirmation_number, None)?;
        ctx.caller.check_covers(r.rid)?;
        Ok(Restored { restored: messages::reopen(ctx.tx, r.number, self.from_id.0)? })
    }
}
