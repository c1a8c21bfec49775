//! Who is acting, through which door, and in which request.

use jiff::Timestamp;
use maitre_engine::{Line, TIME_TO_UNDO};

use crate::caller::Caller;

/// The way by which a call came in. The audit log and the metrics name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Rest,
    Actions,
    Mcp,
    Page,
    OAuth,
    Concierge,
    CommandLine,
    /// A report from the card processor, which no call asked for.
    Payment,
    /// A change that a look-up found at a provider, which no call asked for.
    Provider,
    /// A table that came free for a party that takes one at once, which no call asked for.
    Waitlist,
}

impl Door {
    pub(crate) const COUNT: usize = Door::Waitlist as usize + 1;

    pub fn name(self) -> &'static str {
        match self {
            Door::Rest => "rest",
            Door::Actions => "api",
            Door::Mcp => "mcp",
            Door::Page => "page",
            Door::OAuth => "oauth",
            Door::Concierge => "concierge",
            Door::CommandLine => "cli",
            Door::Payment => "payment",
            Door::Provider => "provider",
            Door::Waitlist => "waitlist",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub caller: Caller,
    pub door: Door,
    pub request_id: String,
}

impl Actor {
    /// Maitre itself, in a background job.
    pub fn system() -> Actor {
        Actor { caller: Caller::operator(), door: Door::CommandLine, request_id: String::new() }
    }

    /// Whether Maitre is acting by itself, and not for a request.
    pub(crate) fn is_system(&self) -> bool {
        self.request_id.is_empty()
    }

    /// Maitre, as it records what the card processor reports.
    pub fn processor() -> Actor {
        Actor { caller: Caller::processor(None), door: Door::Payment, request_id: String::new() }
    }

    /// Maitre, as it passes on a guest's text. It is not staff, so the venue is told.
    pub fn text_service() -> Actor {
        Actor { caller: Caller::text_service(), ..Actor::system() }
    }

    /// Whether this is somebody at the host stand.
    pub fn is_at_stand(&self) -> bool {
        self.door == Door::Page && self.caller.is_staff()
    }

    /// When the mail and charges of an act at `now` are due. The host stand's wait for an undo.
    pub fn takes_effect_at(&self, now: Timestamp) -> Timestamp {
        if self.is_at_stand() { now + TIME_TO_UNDO } else { now }
    }

    /// The same as `source`, with where the guest came from, such as "Booking page: instagram".
    pub fn source_with(&self, tag: &Line<30>) -> Line<120> {
        let source: String = self.source().chars().take(80).collect();
        Line::stored(format!(
            "{source}: {}",
            tag.to_lowercase().chars().take(30).collect::<String>()
        ))
    }

    /// The `source` that staff see on a booking by this actor, such as "Booking page".
    pub fn source(&self) -> Line<120> {
        let caller = &self.caller;
        Line::stored(match (caller.name(), self.door) {
            _ if caller.is_staff() => "Host stand".into(),
            (Some(name), _) => format!("Agent: {name}"),
            (None, Door::CommandLine) => "Operator".into(),
            (None, _) if caller.has_key() => format!("Agent: {}", caller.id()),
            (None, Door::Page) => "Booking page".into(),
            (None, Door::Mcp) => "Agent over MCP".into(),
            (None, _) => "Agent over the API".to_owned(),
        })
    }
}
