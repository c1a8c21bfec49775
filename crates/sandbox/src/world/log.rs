//! The calls that a world was sent, through any door.

use std::collections::VecDeque;

use jiff::civil::DateTime;
use maitre_app::action_named;
use maitre_engine::{Instant, Money, State};
use maitre_runtime::{Action, Actor, Error, Params};
use serde::Serialize;
use serde_json::Value;

use super::{FaultName, faults::is_table_search};
use crate::records::{Kind, items, plain};

const MOST_CALLS: usize = 20_000;
const LONGEST_INPUT: usize = 16 << 10;
const LONGEST_PATH: usize = 500;
const MOST_TIMES_OFFERED: usize = 1000;

/// The times that a search showed at one venue, and that could be booked outright.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    /// Its key or its `rid`.
    pub venue: String,
    pub times: Vec<DateTime>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct LoggedCall {
    /// The call's number in its world, from 1.
    pub n: usize,
    pub at: Option<Instant>,
    pub request_id: Option<String>,
    pub method: String,
    pub path: String,
    /// None if no reply was sent.
    pub status: Option<u16>,
    pub door: Option<&'static str>,
    pub caller: Option<String>,
    /// None for a request that reached no operation.
    pub operation: Option<&'static str>,
    pub input: Value,
    pub idempotency_key: Option<String>,
    /// `ok`, `replayed` or an error's code.
    pub outcome: Option<&'static str>,
    pub message: Option<String>,
    pub faults: Vec<FaultName>,
    /// The ids in the reply to a write.
    #[serde(skip)]
    pub wrote: Params,
    /// The time, the size and the fee that a write left its reservation with.
    #[serde(skip)]
    pub left: Params,
    /// The reservation's state, if that is why a change was refused.
    #[serde(skip)]
    pub blocking_state: Option<State>,
    /// What a refusal asked to be paid.
    #[serde(skip)]
    pub quoted: Option<Money>,
    #[serde(skip)]
    pub is_by_host: bool,
    #[serde(skip)]
    pub offers: Vec<Offer>,
}

impl LoggedCall {
    pub(crate) fn new(actor: &Actor, action: &Action, input: Value) -> LoggedCall {
        let is_long = input.to_string().len() > LONGEST_INPUT;
        LoggedCall {
            request_id: Some(actor.request_id.clone()),
            door: Some(actor.door.name()),
            caller: Some(actor.caller.id().to_string()),
            operation: Some(action.spec.name),
            is_by_host: actor.caller.is_host(),
            input: if is_long { "(too long to keep)".into() } else { input },
            ..LoggedCall::default()
        }
    }

    pub(crate) fn refused(&mut self, error: &Error) {
        let payment = error.details.payment.as_ref().map(|payment| payment.amount);
        self.quoted = payment.filter(|amount| amount.amount_minor > 0).or(error.details.fee);
        (self.outcome, self.message, self.blocking_state) =
            (Some(error.code.name()), Some(error.message.clone()), error.details.state);
    }

    pub(crate) fn changed(&mut self, reply: &Value) {
        let ids = [Kind::Reservations, Kind::Guests, Kind::Messages, Kind::Enquiries, Kind::Blocks]
            .map(Kind::id_field);
        let found =
            |field: &str| Some((field.into(), reply.get(field).or(self.input.get(field))?.clone()));
        let left = ["date_time", "party_size", "fee"].into_iter().filter_map(found).collect();
        (self.wrote, self.left) = (ids.into_iter().filter_map(found).collect(), left);
    }

    pub(crate) fn is_table_search(&self) -> bool {
        self.operation.is_some_and(|name| is_table_search(name, &self.input))
    }

    /// Notes the times in the reply to a search.
    pub(crate) fn found(&mut self, reply: &Value) {
        let mut room = MOST_TIMES_OFFERED;
        let offer = |shown: &Value| {
            let venue = ["rid", "id", "venue"].iter().find_map(|name| shown.get(name))?;
            let is_outright = |it: &&Value| it["type"] != "request" && it["card_required"] != true;
            let slots = items(&shown["slots"]).iter().filter(is_outright);
            let listed = items(&shown["times"]).iter().filter(|_| is_outright(&shown));
            let times = listed.chain(slots.map(|slot| &slot["date_time"]));
            let times = times.filter_map(|at| at.as_str()?.get(..16)?.parse().ok());
            let times: Vec<_> = times.take(room).collect();
            room -= times.len();
            (!times.is_empty()).then(|| Offer { venue: plain(venue), times })
        };
        let venues = reply.get("venues").map_or(std::slice::from_ref(reply), items);
        self.offers = venues.iter().filter_map(offer).collect();
    }

    /// Whether this call wrote `record`, or tried to and was refused.
    pub(crate) fn is_about(&self, kind: Kind, record: &Value) -> bool {
        let (field, is_write) = (
            kind.id_field(),
            self.operation
                .and_then(|name| action_named(name).ok())
                .is_some_and(|a| !a.is_read_only()),
        );
        let named = self.wrote.get(field).or(self.input.get(field));
        is_write && named.is_some_and(|id| plain(id) == plain(&record[field]))
    }

    pub(crate) fn summary(&self) -> String {
        let (name, outcome) =
            (self.operation.unwrap_or(&self.path), self.outcome.unwrap_or_default());
        let faults: String = self.faults.iter().map(|fault| format!(" [{fault}]")).collect();
        format!("#{} {name} {}: {outcome}{faults}", self.n, self.input)
    }
}

/// The latest calls.
#[derive(Default)]
pub(crate) struct CallLog {
    calls: VecDeque<LoggedCall>,
    pub count: usize,
}

impl CallLog {
    pub(crate) fn push(&mut self, call: LoggedCall) {
        if self.calls.len() == MOST_CALLS {
            self.calls.pop_front();
        }
        self.count += 1;
        self.calls.push_back(LoggedCall { n: self.count, ..call });
    }

    pub(crate) fn after(&self, n: usize) -> Vec<LoggedCall> {
        self.calls.iter().filter(|call| call.n > n).cloned().collect()
    }

    /// Adds an HTTP request's method, path and status to the calls that it made, which all came
    /// after call number `since`. True if its reply is to be lost.
    pub(crate) fn close(&mut self, since: usize, mut request: LoggedCall) -> bool {
        request.path.truncate(request.path.floor_char_boundary(LONGEST_PATH));
        let recent = self.calls.iter_mut().rev().take_while(|call| call.n > since);
        let own: Vec<_> = recent
            .filter(|call| call.request_id.is_some() && call.request_id == request.request_id)
            .collect();
        let is_lost = own.iter().any(|call| call.faults.contains(&FaultName::ReplyLost));
        if own.is_empty() {
            self.push(request);
            return false;
        }
        for call in own {
            (call.method, call.path) = (request.method.clone(), request.path.clone());
            call.status = request.status.filter(|_| !is_lost);
        }
        is_lost
    }
}
