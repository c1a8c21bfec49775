//! A Maitre to test on. Its clock starts at noon on Thursday 2026-11-12 in New York.

use std::sync::Arc;

use jiff::SignedDuration;
use maitre_app::{Settings, action_named, start};
use maitre_integrations::{Guard, Integrations, Web};
use maitre_runtime::{Actor, Call, Caller, Door, Maitre, Result, SetClock};
use maitre_store::{Scratch, Store};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Outcome, at, booking, guest, merge, number_of, venue};

pub(crate) struct TestApp {
    pub runtime: Runtime,
    pub maitre: Maitre,
    pub clock: Arc<SetClock>,
    pub scratch: Scratch,
    /// Has a `book` key.
    pub agent: Caller,
    pub host: Caller,
}

impl TestApp {
    pub(crate) fn new(yaml: &str) -> TestApp {
        let scratch = Scratch::new().unwrap();
        let clock = Arc::new(SetClock::new("2026-11-12T17:00Z".parse().unwrap()));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let maitre = node(&scratch, &clock, None);
        let (agent, host) = (Caller::operator(), Caller::operator());
        let mut app = TestApp { runtime, maitre, clock, scratch, agent, host };
        app.apply(yaml).unwrap();
        app.agent = app.key(json!({"scope": "book"}));
        app.host = app.key(json!({"scope": "host", "venues": ["v"]}));
        app
    }

    /// Another process on the same database, with nothing in memory.
    pub(crate) fn second_node(&self, rate_limit: Option<u32>) -> Maitre {
        node(&self.scratch, &self.clock, rate_limit)
    }

    /// Starts again on the same database, with other settings.
    pub(crate) fn restart(&mut self, settings: Settings) {
        let settings = Settings { clock: self.clock.clone(), ..settings };
        self.maitre = start(Store::open(&self.scratch.location).unwrap(), settings);
    }

    pub(crate) fn apply(&self, yaml: &str) -> Outcome {
        self.admin("apply_venues", json!({"venues": [venue(yaml)]}))
    }

    /// Applies a venue even if that strands some of its bookings.
    pub(crate) fn force_venue(&self, yaml: &str) {
        self.admin("apply_venues", json!({"venues": [venue(yaml)], "force": true})).unwrap();
    }

    pub(crate) fn key(&self, params: Value) -> Caller {
        self.admit(self.admin("create_key", params).unwrap()["key"].as_str()).unwrap()
    }

    pub(crate) fn admit(&self, bearer: Option<&str>) -> Result<Caller> {
        self.admit_at(bearer, "/mcp")
    }

    pub(crate) fn admit_at(&self, bearer: Option<&str>, path: &str) -> Result<Caller> {
        let admission = self.maitre.admit(bearer, ([192, 0, 2, 1].into(), path), "test");
        self.runtime.block_on(admission).caller
    }

    pub(crate) fn advance(&self, minutes: i64) {
        self.clock.advance(SignedDuration::from_mins(minutes));
    }

    pub(crate) fn call(&self, caller: &Caller, name: &str, params: Value) -> Outcome {
        self.runtime.block_on(call(self.maitre.clone(), caller.clone(), name.into(), params))
    }

    pub(crate) fn admin(&self, name: &str, params: Value) -> Outcome {
        self.call(&Caller::operator(), name, params)
    }

    pub(crate) fn book(&self, time: &str, party: u16) -> Outcome {
        self.book_with(&self.agent, time, party, json!({}))
    }

    pub(crate) fn book_with(
        &self,
        caller: &Caller,
        time: &str,
        party: u16,
        more: Value,
    ) -> Outcome {
        self.call(caller, "book_reservation", merge(booking(time, party), more))
    }

    pub(crate) fn hold(&self, time: &str, party: u16, more: Value) -> Outcome {
        let params = json!({"venue": "v", "date_time": at(time), "party_size": party});
        self.call(&self.agent, "create_hold", merge(params, more))
    }

    pub(crate) fn book_held(&self, hold: &Value) -> Outcome {
        self.call(
            &self.agent,
            "book_reservation",
            merge(guest(), json!({"hold_id": hold["hold_id"]})),
        )
    }

    /// Runs an operation on a reservation.
    pub(crate) fn on(
        &self,
        caller: &Caller,
        name: &str,
        reservation: &Value,
        more: Value,
    ) -> Outcome {
        self.call(caller, name, merge(number_of(reservation), more))
    }

    pub(crate) fn change(&self, reservation: &Value, more: Value) -> Outcome {
        self.on(&self.agent, "modify_reservation", reservation, more)
    }

    pub(crate) fn manage(&self, reservation: &Value, more: Value) -> Outcome {
        self.on(&self.host, "modify_reservation", reservation, more)
    }

    pub(crate) fn mark(&self, reservation: &Value, state: &str) -> Outcome {
        self.manage(reservation, json!({"state": state}))
    }

    pub(crate) fn cancel(&self, reservation: &Value) -> Outcome {
        self.on(&self.agent, "cancel_reservation", reservation, json!({}))
    }

    /// As the host sees it now.
    pub(crate) fn get(&self, reservation: &Value) -> Value {
        self.on(&self.host, "get_reservation", reservation, json!({})).unwrap()
    }

    pub(crate) fn list(&self, more: Value) -> Vec<Value> {
        let params = merge(json!({"venue": "v", "limit": 1000}), more);
        let listed = self.call(&self.host, "list_venue_reservations", params).unwrap();
        listed["reservations"].as_array().unwrap().clone()
    }

    pub(crate) fn search(&self, from: &str, minutes: u16, party: u16, more: Value) -> Value {
        let period = json!({"start_date_time": at(from), "forward_minutes": minutes});
        let params = merge(merge(json!({"venue": "v", "party_size": party}), period), more);
        self.call(&self.agent, "get_availability", params).unwrap()
    }

    pub(crate) fn offers(&self, time: &str, party: u16) -> bool {
        self.search(time, 0, party, json!({}))["times"] == json!([at(time)])
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor { caller: self.admit(None).unwrap(), door: Door::Page, request_id: "test".into() }
    }
}

/// It can send webhooks, but only to this machine.
pub(crate) fn on_loopback() -> Integrations {
    let web = Web::new(Guard { allowed: vec!["127.0.0.1/32".parse().unwrap()], is_closed: false });
    Integrations { web, ..Integrations::default() }
}

fn node(scratch: &Scratch, clock: &Arc<SetClock>, rate_limit: Option<u32>) -> Maitre {
    let rate_limit = rate_limit.and_then(std::num::NonZeroU32::new);
    let integrations = Some(on_loopback());
    let settings =
        Settings { clock: clock.clone(), rate_limit, integrations, ..Settings::default() };
    start(Store::open(&scratch.location).unwrap(), settings)
}

/// An `idempotency_key` among the params is sent as one, and a replay gains `"replayed": true`.
pub(crate) async fn call(maitre: Maitre, caller: Caller, name: String, params: Value) -> Outcome {
    let mut params = params.as_object().unwrap().clone();
    let idempotency_key = params.remove("idempotency_key").map(|key| key.as_str().unwrap().into());
    let (action, request_id) = (action_named(&name).unwrap(), maitre.request_id());
    let call =
        Call { action, actor: Actor { caller, door: Door::Actions, request_id }, idempotency_key };
    let reply = maitre.call(call, params).await.map_err(|error| json!(error))?;
    let output = serde_json::from_str(&reply.output).unwrap();
    Ok(if reply.replayed { merge(output, json!({"replayed": true})) } else { output })
}
