//! The toolsets: which actions are tools at each endpoint.

use std::{str::FromStr, sync::LazyLock};

use maitre_app::{action_named, actions};
use maitre_runtime::{Access, Action, Params, Result};
use rmcp::model::Tool;

use super::tools::{execute_tool, tool_of};
use crate::http::envelope::read_envelope;

pub(super) const EXECUTE: &str = "execute";
/// With `execute`, these are few and short enough to sit in any agent's context.
const BOOKING_PATH: [&str; 9] = [
    "search_venues",
    "get_venue",
    "search_availability",
    "create_hold",
    "book_reservation",
    "get_reservation",
    "modify_reservation",
    "cancel_reservation",
    "list_actions",
];
/// The directories of hosted assistants take no tool that runs other actions, or that handles a
/// credential. Their diners sign in by OAuth.
const FOR_ASSISTANTS: [&str; 18] = [
    "search_venues",
    "get_venue",
    "search_availability",
    "create_hold",
    "get_upgrades",
    "book_reservation",
    "get_reservation",
    "modify_reservation",
    "cancel_reservation",
    "list_reservations",
    "message_venue",
    "list_messages",
    "request_reservation",
    "join_waitlist",
    "get_enquiry",
    "accept_offer",
    "leave_waitlist",
    "get_payment",
];
const CONCIERGE: [&str; 6] = [
    "create_reservation",
    "poll_reservation",
    "list_reservation_options",
    "get_reservation_option",
    "send_reservation_message",
    "cancel_conversation",
];
/// An action, and the name that its tool has in the concierge's toolset.
const RENAMED: (&str, &str) = ("cancel_conversation", "cancel_reservation");
const FOR_DINERS_ONLY: [&str; 8] = [
    "get_pricing",
    "register_agent",
    "buy_credit",
    "get_ledger",
    "start_connection",
    "poll_connection",
    "disconnect",
    "message_venue",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolset {
    Booking,
    Assistant,
    Diner,
    Concierge,
    Host,
}

impl FromStr for Toolset {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Toolset, Self::Err> {
        let is_named = |it: &Toolset| it.path().strip_prefix("/mcp/").unwrap_or("default") == name;
        let found = Toolset::ALL.into_iter().find(is_named);
        found.ok_or("must be default, assistant, diner, concierge or host")
    }
}

impl Toolset {
    pub(crate) const ALL: [Toolset; 5] =
        [Toolset::Booking, Toolset::Assistant, Toolset::Diner, Toolset::Concierge, Toolset::Host];

    pub(crate) fn path(self) -> &'static str {
        match self {
            Toolset::Booking => "/mcp",
            Toolset::Assistant => "/mcp/assistant",
            Toolset::Diner => "/mcp/diner",
            Toolset::Concierge => "/mcp/concierge",
            Toolset::Host => "/mcp/host",
        }
    }

    pub(super) fn tools(self, read_only: bool) -> &'static [Tool] {
        static TOOLS: LazyLock<[[Vec<Tool>; 2]; Toolset::ALL.len()]> = LazyLock::new(|| {
            Toolset::ALL.map(|toolset| [false, true].map(|read_only| toolset.build(read_only)))
        });
        &TOOLS[self as usize][usize::from(read_only)]
    }

    /// The action that a tool's call runs, and its input.
    pub(super) fn read_call(self, tool: &str, input: Params) -> Result<(&'static Action, Params)> {
        match (self, tool) {
            (_, EXECUTE) => read_envelope(input),
            (Toolset::Concierge, _) if tool == RENAMED.1 => Ok((action_named(RENAMED.0)?, input)),
            _ => Ok((action_named(tool)?, input)),
        }
    }

    fn has(self, action: &Action) -> bool {
        match self {
            _ if CONCIERGE.contains(&action.spec.name) => self == Toolset::Concierge,
            Toolset::Concierge => false,
            Toolset::Booking => BOOKING_PATH.contains(&action.spec.name),
            Toolset::Assistant => FOR_ASSISTANTS.contains(&action.spec.name),
            Toolset::Diner => [Access::Anyone, Access::Diner].contains(&action.spec.access),
            Toolset::Host => {
                [Access::Anyone, Access::Book, Access::Host].contains(&action.spec.access)
                    && !FOR_DINERS_ONLY.contains(&action.spec.name)
            }
        }
    }

    fn build(self, read_only: bool) -> Vec<Tool> {
        let listed = actions().iter().filter(|a| self.has(a) && (a.is_read_only() || !read_only));
        let tools = listed.map(|action| {
            let name = if action.spec.name == RENAMED.0 { RENAMED.1 } else { action.spec.name };
            tool_of(self, name, action)
        });
        tools.chain((self == Toolset::Booking).then(|| execute_tool(read_only))).collect()
    }
}
