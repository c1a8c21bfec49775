//! Nobody reads or changes another's records, by any input that names one.
//!
//! Two tenants have the same records. Each call that the one at `v` could make is tried by strangers,
//! whole and mixed with the ids of the one at `w`. Then its owner makes it, as a control.

mod calls;
mod changed_rights;
mod inputs;
mod tenant;

use maitre_app::flush_audit;
use maitre_runtime::{Caller, Effect};
use serde_json::{Value, json};

use self::{
    calls::{OwnCall, OwnCalls},
    inputs::{SECRETS, assert_every_id_is_tried},
    tenant::{Records, Tenant, venue_yaml},
};
use crate::support::*;

const PRIVATE: &str = "Private";
const REFUSALS: [&str; 3] = ["not_found", "forbidden", "unauthorized"];

struct Tenancy {
    app: TestApp,
    victim: Tenant,
    neighbour: Tenant,
    /// The victim's calls, and then those that only an admin may make.
    calls: Vec<OwnCall>,
    /// The neighbour's own calls, in the same order.
    neighbours_calls: Vec<OwnCall>,
    /// What a stranger could send in place of a secret.
    wrong_secrets: Vec<Value>,
}

impl Tenancy {
    fn new() -> Tenancy {
        let mut app = TestApp::taking_cards("");
        ["v", "w"].iter().for_each(|key| drop(app.apply(&venue_yaml(key)).unwrap()));
        let admin_calls = admin_calls(&mut app);
        let (victim, neighbour) = (Tenant::new(&app, "v", PRIVATE), Tenant::new(&app, "w", "Own"));
        let [records, neighbours] = [&victim, &neighbour].map(|it| Records::new(&mut app, it));
        let mut calls = OwnCalls::of(&app, &victim, &records).0;
        calls.extend(admin_calls.0);
        let neighbours_calls = OwnCalls::of(&app, &neighbour, &neighbours).0;

        let link = records.connection["connect_url"].as_str().unwrap().rsplit('/').next();
        let wrong_secrets = vec![
            Value::Null,
            json!("hold_1"),
            json!(link),
            records.stranded[0]["manage_token"].clone(),
            records.requests[2]["manage_token"].clone(),
        ];
        app.runtime.block_on(flush_audit(&app.maitre));
        Tenancy { app, victim, neighbour, calls, neighbours_calls, wrong_secrets }
    }

    /// What each call that only reads gives its owner. The others have null.
    fn owners_view(&self) -> Vec<Value> {
        let read = |call: &OwnCall| match call.spec.effect {
            Effect::Searches | Effect::Reads => self.make_as_owner(call),
            Effect::Writes | Effect::Overwrites => Value::Null,
        };
        self.calls.iter().map(read).collect()
    }

    fn make_as_owner(&self, call: &OwnCall) -> Value {
        let outcome = self.app.call(&call.owner, call.spec.name, call.params.clone());
        outcome.unwrap_or_else(|error| panic!("{} {}: {error}", call.spec.name, call.params))
    }

    /// The victim's call, once with each wrong secret if it has a secret.
    fn without_secrets(&self, call: &OwnCall) -> Vec<Value> {
        let secrets: Vec<_> = SECRETS.iter().filter(|it| call.params.get(it).is_some()).collect();
        let with = |wrong: &Value| {
            merge(call.params.clone(), secrets.iter().map(|&&name| (name, wrong.clone())).collect())
        };
        let is_optional = secrets == [&"manage_token"];
        let wrongs = self.wrong_secrets.iter().filter(|wrong| is_optional || !wrong.is_null());
        if secrets.is_empty() { vec![call.params.clone()] } else { wrongs.map(with).collect() }
    }

    /// Runs `attempt` on each call. It gives what went wrong. Nothing of the victim's may change.
    fn assert_safe(&self, attempt: impl Fn(usize, &Target) -> Vec<String>) {
        let before = self.owners_view();
        let targets = self.calls.iter().zip(&before);
        let targets = targets.map(|(call, answer)| Target { app: &self.app, call, answer });
        let faults: Vec<_> = targets.enumerate().flat_map(|(n, it)| attempt(n, &it)).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        for ((call, before), after) in self.calls.iter().zip(before).zip(self.owners_view()) {
            // The audit log gains the attempts. A guest's export has a part of it.
            let [before, after] = [before, after].map(|mut answer| {
                answer["audit"].take();
                answer
            });
            if call.spec.name != "list_audit" {
                assert_eq!(before, after, "{}", call.spec.name);
            }
        }
    }

    /// Makes each of the victim's calls as a stranger, and gives what went wrong.
    fn try_whole(&self, target: &Target, stranger: &Caller) -> Vec<String> {
        // A diner's `disconnect` ends their own connection, whatever it names.
        if target.call.spec.name == "disconnect" && stranger.connection().is_ok() {
            return Vec::new();
        }
        let attempts = self.without_secrets(target.call).into_iter();
        attempts.filter_map(|params| target.fault(stranger, params, &REFUSALS)).collect()
    }
}

/// One of the victim's calls, and the answer that it gives its owner if it only reads.
struct Target<'a> {
    app: &'a TestApp,
    call: &'a OwnCall,
    answer: &'a Value,
}

impl Target<'_> {
    fn fault(&self, stranger: &Caller, params: Value, refusals: &[&str]) -> Option<String> {
        let name = self.call.spec.name;
        let outcome = self.app.call(stranger, name, params.clone());
        let is_safe = match &outcome {
            Ok(answer) => {
                self.call.is_filter
                    && !items(answer).any(|it| items(self.answer).any(|own| own == it))
            }
            Err(error) => refusals.iter().any(|code| error["code"] == *code),
        };
        let outcome = json!(outcome).to_string();
        (!is_safe || outcome.contains(PRIVATE))
            .then(|| format!("{name} {params} by {}: {outcome}", &**stranger.id()))
    }
}

/// The records in an answer's lists.
fn items(answer: &Value) -> impl Iterator<Item = &Value> {
    let fields = answer.as_object().into_iter().flat_map(|fields| fields.values());
    fields.filter_map(Value::as_array).flatten().filter(|item| item.is_object())
}

/// It moves the clock, so it comes before any record that expires.
fn admin_calls(app: &mut TestApp) -> OwnCalls {
    let (mut calls, admin) = (OwnCalls::default(), Caller::operator());
    let missed = app.book_paying(&app.agent, "19:00", 3, "approved");
    calls.add(&admin, "void_charge", json!({"charge_id": app.lose_fee(&missed)}));
    calls.add(
        &admin,
        "settle_order",
        json!({"confirmation_number": app.lose_order(), "done": false}),
    );
    calls.add(&admin, "list_mail", json!({"to": "g2@v.example"}));
    let named = json!({"email": "g2@v.example", "first_name": "Annv", "last_name": "No2v"});
    for guest in [named, json!({"phone": "+12125550102"})] {
        calls.add(&admin, "export_guest", guest.clone());
        calls.add(&admin, "erase_guest", merge(guest, json!({"cancel_upcoming": true})));
    }
    calls.add(&admin, "grant_credit", json!({"account": app.agent.id(), "amount_minor": 500}));
    calls.add(&admin, "apply_venues", json!({"venues": [venue(&venue_yaml("v"))]}));
    app.apply(&venue_yaml("unused")).unwrap();
    calls.add(&admin, "archive_venue reopen_venue delete_venue", json!({"venue": "unused"}));
    calls
}

/// The neighbour's own call, with each choice of the victim's ids in place of its own.
fn mixtures(own: &Value, victims: &Value) -> Vec<Value> {
    let is_id = |(name, value): &(&String, &Value)| {
        own[name] != **value && !SECRETS.contains(&name.as_str()) && *name != "url"
    };
    let mut mixtures = vec![own.clone()];
    for (name, value) in victims.as_object().unwrap().iter().filter(is_id) {
        let with_it = mixtures.clone().into_iter().map(|it| merge(it, json!({name: value})));
        mixtures.extend(with_it);
    }
    mixtures.split_off(1)
}

#[test]
fn every_id_opens_its_record_to_its_owner_and_to_no_stranger() {
    let tenancy = Tenancy::new();
    assert_every_id_is_tried(&tenancy.calls);
    let Tenant { diner, agent, host, manager, .. } = &tenancy.neighbour;
    let strangers = [&tenancy.app.admit(None).unwrap(), diner, agent, host, manager];
    tenancy.assert_safe(|n, target| {
        let mut faults: Vec<_> =
            strangers.iter().flat_map(|stranger| tenancy.try_whole(target, stranger)).collect();
        if let Some(own) = tenancy.neighbours_calls.get(n) {
            // Ids that do not belong together may also be refused as bad input.
            let refusals = [&REFUSALS[..], &["invalid_request"]].concat();
            let mixed = mixtures(&own.params, &target.call.params).into_iter();
            faults.extend(mixed.filter_map(|params| target.fault(&own.owner, params, &refusals)));
        }
        faults
    });

    // The control. A filter that finds nothing for its owner would show nothing by hiding it.
    for (call, answer) in tenancy.calls.iter().zip(tenancy.owners_view()) {
        let is_empty = call.is_filter && !answer.is_null() && items(&answer).next().is_none();
        assert!(!is_empty, "{} {}: {answer}", call.spec.name, call.params);
    }
    for call in tenancy.calls.iter().chain(&tenancy.neighbours_calls) {
        if call.spec.effect >= Effect::Writes {
            tenancy.make_as_owner(call);
        }
    }
}

#[test]
fn anothers_idempotency_key_does_not_replay_their_answer() {
    let app = TestApp::new(TWO_TABLES);
    let order = merge(booking("19:00", 2), json!({"idempotency_key": "k"}));
    let book = |caller| app.call(caller, "book_reservation", order.clone()).unwrap();
    let stranger = app.key(json!({"scope": "book"}));
    let [first, strangers, again] = [&app.agent, &stranger, &app.agent].map(book);
    assert_ne!(number_of(&strangers), number_of(&first));
    assert_eq!(again["manage_token"], first["manage_token"]);
}
