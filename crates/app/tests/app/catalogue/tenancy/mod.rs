//! Each stranger aims each operation at every id of somebody else's, in every way that it takes one.

use std::collections::BTreeSet;

use maitre_app::actions;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const RULES: &str =
    "memberships: [{ id: club, name: Club }]\ndeposit: { per_person: 10, from_party_size: 3 }";
/// Ids that are secrets or public, or that only pick among what another id opens.
const NOT_AIMED: [&str; 5] =
    ["hold_id", "connection_id", "category_id", "option_id", "provider_id"];

fn is_private(value: &Value) -> bool {
    ["Private", "private@", "/private"].iter().any(|mark| value.to_string().contains(mark))
}

/// Makes one record of every kind at `v`, all marked private, and gives the inputs that name them.
fn private_records(app: &TestApp, owner: &Caller, leaver: &Caller) -> Value {
    let named =
        json!({"first_name": "Private", "last_name": "Private", "email": "private@example.com"});
    let by_host = |name, params| app.call(&app.host, name, params).unwrap();
    app.call(owner, "update_profile", json!({"first_name": "Private"})).unwrap();
    let hook = json!({"url": "http://127.0.0.1:9/private", "events": "reservation.no_show"});
    let link = app.book_with(owner, "19:00", 3, named.clone()).unwrap_err();
    let party = app.pay(&link, "approved").unwrap();
    app.on(owner, "message_venue", &party, json!({"text": "Private"})).unwrap();
    let request = merge(booking("21:00", 2), named.clone());
    by_host("add_member", json!({"venue": "v", "membership": "club", "email": named["email"]}));
    let block = json!({"venue": "v", "tables": "T1", "date_time": at("12:00"), "duration_minutes": 5, "reason": "Private"});
    let diner = merge(named, json!({"phone_number": "+12125550123"}));
    let talk =
        json!({"diner": diner, "location": {"query": "New York"}, "request": "Private dinner"});
    let key = json!({"scope": "host", "venues": "v", "name": "Private"});
    let gpid = app.get(&party)["gpid"].clone();
    json!({
        "venue": "v", "date": TODAY, "date_time": at("16:00"), "start_date_time": at("16:00"),
        "membership": "club", "notes": "Changed", "special_request": "Changed",
        "confirmation_number": party["confirmation_number"],
        "confirmation_numbers": [party["confirmation_number"]],
        "enquiry_id": app.call(leaver, "request_reservation", request).unwrap()["enquiry_id"],
        "gpid": gpid, "duplicate": gpid,
        "webhook_id": by_host("create_webhook", hook)["webhook_id"], "delivery_id": 1,
        "block_id": by_host("block_tables", block)["block_id"],
        "payment_id": party["payment_id"], "charge_id": 1, "card_id": 1,
        "reservation_id": app.call(owner, "create_reservation", talk).unwrap()["id"],
        "id": app.admin("create_key", key).unwrap()["id"],
    })
}

/// All that is stored of the private records, as those who may see them do.
fn snapshot(app: &TestApp, owner: &Caller) -> Vec<Value> {
    let at_venue = ["list_venue_reservations", "list_enquiries", "list_messages", "list_members"];
    let mut lists = at_venue.map(|name| app.call(&app.host, name, json!({"venue": "v"}))).to_vec();
    lists.extend(
        ["search_guests", "list_webhooks"].map(|name| app.call(&app.host, name, json!({}))),
    );
    lists.push(app.call(&app.host, "list_blocks", json!({"venue": "v", "date": TODAY})));
    lists.push(app.admin("list_keys", json!({})));
    let fields =
        lists.into_iter().flat_map(|list| list.unwrap().as_object().unwrap().clone().into_values());
    let items = fields.filter_map(|field| field.as_array().cloned()).flatten();
    let mut all: Vec<_> = items.filter(is_private).collect();
    all.push(app.admin("list_charges", json!({"venue": "v"})).unwrap());
    all.push(app.call(owner, "list_saved_cards", json!({})).unwrap());
    all
}

#[test]
fn nobody_reads_or_changes_anothers_records() {
    let mut app = TestApp::new(&format!("{ONE_TABLE}\n{RULES}"));
    app.restart(with_cards());
    app.apply(&format!("{ONE_TABLE}\n{RULES}\nkey: w")).unwrap();
    let (owner, session) =
        (app.diner("private@example.com"), app.hire("sam@example.com", "manager"));
    let leaver = app.as_staff(&session).unwrap();
    let ids = private_records(&app, &owner, &leaver);
    let sam = json!({"id": &**leaver.id()});
    app.admin("change_staff_role", merge(sam.clone(), json!({"scope": "manager", "venues": "w"})))
        .unwrap();
    app.admin("revoke_key", merge(sam, json!({"venues": "v"}))).unwrap();

    let inputs = actions()
        .iter()
        .flat_map(|action| action.input_schema(true)["properties"].as_object().unwrap().clone());
    let kinds: BTreeSet<_> =
        inputs.map(|(name, _)| name).filter(|name| name.ends_with("id")).collect();
    let left_out: Vec<_> = kinds
        .iter()
        .filter(|name| ids.get(name).is_none() && !NOT_AIMED.contains(&&***name))
        .collect();
    assert!(left_out.is_empty(), "add a record for {left_out:?}");

    let before = snapshot(&app, &owner);
    assert_eq!(before.len(), 10);
    let strangers = [
        app.admit(None).unwrap(),
        app.diner("other@example.com"),
        app.key(json!({"scope": "book"})),
        app.key(json!({"scope": "manager", "venues": "w"})),
        app.as_staff(&session).unwrap(),
    ];
    for stranger in strangers {
        for action in actions().iter().filter(|action| action.spec.name != "disconnect") {
            let (name, schema) = (action.spec.name, action.input_schema(true));
            let takes = |(name, _): &(&String, &Value)| schema["properties"].get(name).is_some();
            let taken: Vec<_> = ids.as_object().unwrap().iter().filter(takes).collect();
            for subset in 0..1u32 << taken.len() {
                let chosen = taken.iter().enumerate().filter(|(n, _)| subset >> n & 1 == 1);
                let aimed = chosen.map(|(_, (name, value))| (name.to_string(), (*value).clone()));
                let params = merge(json!(action.example()), aimed.collect());
                let outcome = app.call(&stranger, name, params);
                // A payment's answer has no name in it to be recognised by.
                let has_leaked =
                    is_private(&json!(outcome)) || name == "get_payment" && outcome.is_ok();
                assert!(!has_leaked, "{name} by {stranger:?}: {outcome:?}");
            }
        }
    }
    assert_eq!(snapshot(&app, &owner), before);
}
