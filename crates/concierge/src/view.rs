//! A conversation, as the operations return it.

use maitre_engine::{ClockTime, Day, Instant, Line, PartySize, Zone};
use maitre_language::{Language, Preferences};
use maitre_payments::payment_url;
use maitre_runtime::{Core, Secret};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    conversation::{Conversation, ConversationStatus, manage_token},
    requirements::{Requirements, When},
    turn::Turn,
};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Conversation")]
pub struct ConversationView {
    pub id: Secret,
    /// Only confirmed means that there is a booking. An unknown status is neither yes nor no.
    pub status: ConversationStatus,
    pub revision: i64,
    pub turn: Turn,
    /// The language of the turn's message, which follows the diner's.
    #[serde(default)]
    pub language: Language,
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

impl Conversation {
    pub(crate) fn view(mut self, id: Secret, core: &Core) -> ConversationView {
        if let Turn::Confirmation { confirmation, .. } = &mut self.turn
            && !self.is_adopted
        {
            confirmation.manage_url = core.url(&format!(
                "/manage/{}/{}",
                confirmation.confirmation_number,
                manage_token(&id)
            ));
        }
        let payment_id = self.payment.as_ref().map(|(id, _)| *id);
        let payment_url = payment_id.map(|payment| payment_url(core, payment, &manage_token(&id)));
        let expires_at = Instant(self.expires_at());
        let Requirements { place, date, when, party_size, restaurant, preferences, .. } =
            self.requirements;
        let (time, window) = match when {
            Some(When::At(time)) => (Some(time.into()), None),
            Some(When::Between(from, to)) => (None, Some([from.into(), to.into()])),
            Some(When::Soonest(_) | When::Earliest | When::Any) | None => (None, None),
        };
        let (location, timezone) = place.map(|place| (place.label, place.zone)).unzip();
        ConversationView {
            id,
            status: self.status,
            revision: self.revision,
            turn: self.turn,
            language: self.language,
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
