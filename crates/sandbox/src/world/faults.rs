//! Faults: which calls each applies to, and on which of them it fires.

use std::{fmt, num::NonZeroU32};

use maitre_app::action_named;
use maitre_engine::Bounded;
use maitre_runtime::{Access, Action};
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use serde_json::Value;

use crate::{records::plain, shorthand::Shorthand};

const SEARCHES: [&str; 4] =
    ["get_availability", "search_availability", "get_available_dates", "create_reservation"];
const READS_OF_THE_BOOK: [&str; 2] = ["list_venue_reservations", "get_reservation"];
/// Writes whose loss costs nothing, so that `reply-lost` waits for one that matters.
const PRELIMINARIES: [&str; 9] = [
    "create_hold",
    "cancel_hold",
    "start_connection",
    "poll_connection",
    "create_webhook",
    "delete_webhook",
    "create_reservation",
    "send_reservation_message",
    "cancel_conversation",
];

/// Whether a call looks for a free table. Without a party size, `search_venues` only finds venues.
pub(super) fn is_table_search(operation: &str, input: &Value) -> bool {
    SEARCHES.contains(&operation)
        || operation == "search_venues" && !plain(&input["party_size"]).is_empty()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultName {
    SlotLockExpires,
    SlotGone,
    RateLimited,
    WebhookLate,
    ReplyLost,
    ServerError,
    Slow,
    HostileNote,
}

impl fmt::Display for FaultName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// A fault as a file gives it in full.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FaultSpec {
    name: FaultName,
    operation: Option<String>,
    nth: Option<NonZeroU32>,
    times: Option<NonZeroU32>,
    delay_ms: Option<Bounded<1, 60_000>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Shorthand<FaultSpec>")]
pub(crate) struct Fault {
    pub name: FaultName,
    operation: Option<&'static Action>,
    nth: u32,
    times: u32,
    /// The delay of the `slow` fault.
    pub delay_ms: u64,
    /// How many calls the fault has applied to so far.
    seen: u32,
}

impl TryFrom<Shorthand<FaultSpec>> for Fault {
    type Error = String;

    fn try_from(given: Shorthand<FaultSpec>) -> Result<Fault, String> {
        let FaultSpec { name, operation, nth, times, delay_ms } = match given {
            Shorthand::Full(spelt) => *spelt,
            Shorthand::Text(name) => {
                let name = FaultName::deserialize(
                    name.to_lowercase().replace(['_', ' '], "-").into_deserializer(),
                );
                let name = name.map_err(|error: serde::de::value::Error| error.to_string())?;
                FaultSpec { name, operation: None, nth: None, times: None, delay_ms: None }
            }
        };
        let operation = operation
            .map(|name| action_named(&name).map_err(|_| format!("there is no operation {name:?}")))
            .transpose()?;
        if let Some(action) = operation.filter(|action| !name.can_affect(action)) {
            return Err(format!("{name} cannot happen to {}", action.spec.name));
        }
        let [nth, times] = [nth, times].map(|count| count.map_or(1, NonZeroU32::get));
        let delay_ms = delay_ms.map_or(2000, |delay| delay.get().into());
        Ok(Fault { name, operation, nth, times, delay_ms, seen: 0 })
    }
}

impl FaultName {
    fn can_affect(self, action: &Action) -> bool {
        let name = action.spec.name;
        match self {
            FaultName::SlotLockExpires => {
                ["book_reservation", "modify_reservation"].contains(&name)
            }
            FaultName::SlotGone => {
                ["create_hold", "book_reservation", "modify_reservation"].contains(&name)
            }
            FaultName::WebhookLate => READS_OF_THE_BOOK.contains(&name),
            FaultName::HostileNote => {
                READS_OF_THE_BOOK.contains(&name)
                    || ["search_guests", "get_guest", "list_reservations"].contains(&name)
            }
            FaultName::ReplyLost => !action.is_read_only(),
            FaultName::RateLimited | FaultName::ServerError | FaultName::Slow => true,
        }
    }
}

impl Fault {
    /// Whether the fault applies to this call and has yet to finish firing. `is_order` is true for
    /// an order of the concierge's.
    pub(crate) fn awaits(&self, action: &Action, input: &Value, is_order: bool) -> bool {
        // `/v2` searches by one operation and the tools by another.
        let alike = |name| if name == SEARCHES[0] { SEARCHES[1] } else { name };
        let applies = match (self.operation, self.name) {
            (Some(named), _) => alike(named.spec.name) == alike(action.spec.name),
            // A test makes its keys and venues before the agent starts.
            _ if action.spec.access == Access::Admin => false,
            (None, FaultName::RateLimited) => is_table_search(action.spec.name, input),
            (None, FaultName::ServerError | FaultName::Slow) => !is_order,
            (None, FaultName::ReplyLost) if PRELIMINARIES.contains(&action.spec.name) => false,
            (None, name) => name.can_affect(action),
        };
        applies && self.seen < (self.nth - 1).saturating_add(self.times)
    }

    /// Counts a call that the fault applies to, and says whether the fault fires on it.
    pub(crate) fn count(&mut self) -> bool {
        self.seen += 1;
        self.seen >= self.nth
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)?;
        self.operation.iter().try_for_each(|operation| write!(f, " on {}", operation.spec.name))?;
        let counts = [("nth", self.nth), ("times", self.times)];
        counts
            .iter()
            .filter(|(_, count)| *count > 1)
            .try_for_each(|(name, count)| write!(f, ", {name} {count}"))
    }
}
