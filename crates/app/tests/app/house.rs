//! A Maitre to test on. Its clock starts at noon on Thursday 2026-11-12 in New York.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use jiff::SignedDuration;
use maitre_app::{Settings, action_named, run_due_jobs, start};
use maitre_identity::{SignInAct, SignInPage, take_sign_in_step};
use maitre_integrations::{Guard, Integrations, Web};
use maitre_notify::deliver_due;
use maitre_runtime::{Actor, Call, Caller, Door, Maitre, Result, SetClock};
use maitre_store::{Scratch, Store};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

pub(crate) const TODAY: &str = "2026-11-12";
pub(crate) const ONE_TABLE: &str = "tables: [{ id: T1, max: 4 }]";
pub(crate) const TWO_TABLES: &str = "tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }]";

/// A time today, or a whole date and time as it is.
pub(crate) fn at(time: &str) -> String {
    if time.contains('T') { time.into() } else { format!("{TODAY}T{time}") }
}

/// A venue called `v`, with dinner from 16:00 to 22:00 and two-hour turns, unless `yaml` differs.
pub(crate) fn venue(yaml: &str) -> Value {
    let usual = [
        ("key:", "key: v"),
        ("name:", "name: V"),
        ("timezone:", "timezone: America/New_York"),
        ("address:", "address: { country: US }"),
        ("shifts:", &dinner("")),
    ];
    let missing = usual.iter().filter(|(key, _)| !yaml.lines().any(|line| line.starts_with(key)));
    let text = missing.fold(yaml.to_owned(), |text, (_, line)| format!("{text}\n{line}"));
    json!(maitre_engine::read_venue(&text).unwrap())
}

pub(crate) fn dinner(more: &str) -> String {
    let turns = "turn_times: [{ up_to: 20, minutes: 120 }]";
    format!("shifts: [{{ first_seating: '16:00', last_seating: '22:00', {turns}, {more} }}]")
}

pub(crate) fn merge(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// A booking for a guest whom nobody has booked before.
pub(crate) fn booking(time: &str, party: u16) -> Value {
    merge(guest(), json!({"venue": "v", "date_time": at(time), "party_size": party}))
}

pub(crate) fn guest() -> Value {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let n = COUNT.fetch_add(1, Ordering::Relaxed);
    json!({"first_name": "Guest", "last_name": format!("No{n}"), "email": format!("g{n}@example.com")})
}

/// An output, or an error's body.
pub(crate) type Outcome = Result<Value, Value>;

/// `ok`, an error's code, or for `slot_unavailable` its reason.
pub(crate) fn verdict(outcome: &Outcome) -> &str {
    let Err(error) = outcome else { return "ok" };
    error["reason"].as_str().or(error["code"].as_str()).unwrap()
}

pub(crate) struct House {
    pub runtime: Runtime,
    pub maitre: Maitre,
    pub clock: Arc<SetClock>,
    pub scratch: Scratch,
    /// Has a `book` key.
    pub agent: Caller,
    pub host: Caller,
}

impl House {
    pub(crate) fn new(yaml: &str) -> House {
        let scratch = Scratch::new().unwrap();
        let clock = Arc::new(SetClock::new("2026-11-12T17:00Z".parse().unwrap()));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let maitre = node(&scratch, &clock, None);
        let (agent, host) = (Caller::operator(), Caller::operator());
        let mut house = House { runtime, maitre, clock, scratch, agent, host };
        house.apply(yaml).unwrap();
        house.agent = house.key(json!({"scope": "book"}));
        house.host = house.key(json!({"scope": "host", "venues": ["v"]}));
        house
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

    pub(crate) fn key(&self, params: Value) -> Caller {
        self.admit(self.admin("create_key", params).unwrap()["key"].as_str()).unwrap()
    }

    pub(crate) fn admit(&self, bearer: Option<&str>) -> Result<Caller> {
        self.runtime
            .block_on(self.maitre.admit(bearer, ([192, 0, 2, 1].into(), "/mcp"), "test"))
            .caller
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
}

impl House {
    /// Does what has fallen due, and sends what waits.
    pub(crate) fn run_due_jobs(&self) {
        self.runtime.block_on(run_due_jobs(&self.maitre));
        self.runtime.block_on(deliver_due(&self.maitre));
    }

    /// The local mailbox for one address, oldest first.
    pub(crate) fn mail(&self, to: &str) -> Vec<Value> {
        self.run_due_jobs();
        let listed = self.admin("list_mail", json!({"to": to, "state": "kept"})).unwrap();
        listed["deliveries"].as_array().unwrap().iter().rev().cloned().collect()
    }

    pub(crate) fn kinds_of_mail(&self, to: &str) -> Vec<String> {
        self.mail(to).iter().map(|mail| mail["kind"].as_str().unwrap().into()).collect()
    }

    /// What follows `marker` in the last mail, to the end of its line.
    pub(crate) fn in_last_mail(&self, to: &str, marker: &str) -> String {
        let mail = self.mail(to).pop().unwrap();
        mail["text"].as_str().unwrap().split_once(marker).unwrap().1.lines().next().unwrap().into()
    }

    pub(crate) fn actor(&self) -> Actor {
        Actor { caller: self.admit(None).unwrap(), door: Door::Page, request_id: "test".into() }
    }

    /// `url` is that of a sign-in page.
    pub(crate) fn on_page(&self, url: &str, act: SignInAct) -> Result<SignInPage> {
        self.runtime.block_on(take_sign_in_step(
            &self.maitre,
            &self.actor(),
            url.rsplit('/').next().unwrap(),
            act,
        ))
    }

    pub(crate) fn sign_in(&self, url: &str, email: &str) -> SignInPage {
        self.on_page(url, SignInAct::SendCode { email: email.into() }).unwrap();
        self.on_page(url, SignInAct::Prove { code: self.in_last_mail(email, "Your code is ") })
            .unwrap()
    }

    pub(crate) fn decide(&self, url: &str, email: &str, approves: bool) -> SignInPage {
        let SignInPage::Consent { proof, .. } = self.sign_in(url, email) else {
            panic!("no consent page")
        };
        self.on_page(url, SignInAct::Decide { proof, approves }).unwrap()
    }

    /// An agent's token for a diner.
    pub(crate) fn token(&self, email: &str, params: Value) -> String {
        let started = self.call(&self.agent, "start_connection", params).unwrap();
        self.decide(started["connect_url"].as_str().unwrap(), email, true);
        let polled = self.call(
            &self.agent,
            "poll_connection",
            json!({"connection_id": started["connection_id"]}),
        );
        polled.unwrap()["token"].as_str().unwrap().into()
    }

    pub(crate) fn diner(&self, email: &str) -> Caller {
        self.admit(Some(&self.token(email, json!({})))).unwrap()
    }
}

pub(crate) fn number_of(reservation: &Value) -> Value {
    json!({"confirmation_number": reservation["confirmation_number"]})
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
