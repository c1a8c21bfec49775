//! Each stranger aims each operation at every id of somebody else's, in every way that it takes one.

use std::collections::BTreeSet;

use maitre_app::actions;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::{cards::with_cards, house::*};

const RULES: &str =
    "memberships: [{ id: club, name: Club }]\ndeposit: { per_person: 10, from_party_size: 3 }";
/// Ids that are secrets or public, or that only pick among what another id opens.
const NOT_AIMED: [&str; 5] =
    ["hold_id", "connection_id", "category_id", "option_id", "provider_id"];

fn is_private(value: &Value) -> bool {
    ["Private", "private@", "/private"].iter().any(|mark| value.to_string().contains(mark))
}

/// Makes one record of every kind at `v`, all marked private, and gives the inputs that name them.
fn private_records(house: &House, owner: &Caller, leaver: &Caller) -> Value {
    let named =
        json!({"first_name": "Private", "last_name": "Private", "email": "private@example.com"});
    let by_host = |name, params| house.call(&house.host, name, params).unwrap();
    house.call(owner, "update_profile", json!({"first_name": "Private"})).unwrap();
    let hook = json!({"url": "http://127.0.0.1:9/private", "events": "reservation.no_show"});
    let link = house.book_with(owner, "19:00", 3, named.clone()).unwrap_err();
    let party = house.pay(&link, "approved").unwrap();
    house.on(owner, "message_venue", &party, json!({"text": "Private"})).unwrap();
    let request = merge(booking("21:00", 2), named.clone());
    by_host("add_member", json!({"venue": "v", "membership": "club", "email": named["email"]}));
    let block = json!({"venue": "v", "tables": "T1", "date_time": at("12:00"), "duration_minutes": 5, "reason": "Private"});
    let diner = merge(named, json!({"phone_number": "+12125550123"}));
    let talk =
        json!({"diner": diner, "location": {"query": "New York"}, "request": "Private dinner"});
    let key = json!({"scope": "host", "venues": "v", "name": "Private"});
    let gpid = house.get(&party)["gpid"].clone();
    json!({
        "venue": "v", "date": TODAY, "date_time": at("16:00"), "start_date_time": at("16:00"),
        "membership": "club", "notes": "Changed", "special_request": "Changed",
        "confirmation_number": party["confirmation_number"],
        "confirmation_numbers": [party["confirmation_number"]],
        "enquiry_id": house.call(leaver, "request_reservation", request).unwrap()["enquiry_id"],
        "gpid": gpid, "duplicate": gpid,
        "webhook_id": by_host("create_webhook", hook)["webhook_id"], "delivery_id": 1,
        "block_id": by_host("block_tables", block)["block_id"],
        "payment_id": party["payment_id"], "charge_id": 1, "card_id": 1,
        "reservation_id": house.call(owner, "create_reservation", talk).unwrap()["id"],
        "id": house.admin("create_key", key).unwrap()["id"],
    })
}

/// All that is stored of the private records, as those who may see them do.
fn snapshot(house: &House, owner: &Caller) -> Vec<Value> {
    let at_venue = ["list_venue_reservations", "list_enquiries", "list_messages", "list_members"];
    let mut lists =
        at_venue.map(|name| house.call(&house.host, name, json!({"venue": "v"}))).to_vec();
    lists.extend(
        ["search_guests", "list_webhooks"].map(|name| house.call(&house.host, name, json!({}))),
    );
    lists.push(house.call(&house.host, "list_blocks", json!({"venue": "v", "date": TODAY})));
    lists.push(house.admin("list_keys", json!({})));
    let fields =
        lists.into_iter().flat_map(|list| list.unwrap().as_object().unwrap().clone().into_values());
    let items = fields.filter_map(|field| field.as_array().cloned()).flatten();
    let mut all: Vec<_> = items.filter(is_private).collect();
    all.push(house.admin("list_charges", json!({"venue": "v"})).unwrap());
    all.push(house.call(owner, "list_saved_cards", json!({})).unwrap());
    all
}

#[test]
fn nobody_reads_or_changes_anothers_records() {
    let mut house = House::new(&format!("{ONE_TABLE}\n{RULES}"));
    house.restart(with_cards());
    house.apply(&format!("{ONE_TABLE}\n{RULES}\nkey: w")).unwrap();
    let (owner, session) =
        (house.diner("private@example.com"), house.hire("sam@example.com", "manager"));
    let leaver = house.as_staff(&session).unwrap();
    let ids = private_records(&house, &owner, &leaver);
    let sam = json!({"id": &**leaver.id()});
    house
        .admin("change_staff_role", merge(sam.clone(), json!({"scope": "manager", "venues": "w"})))
        .unwrap();
    house.admin("revoke_key", merge(sam, json!({"venues": "v"}))).unwrap();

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

    let before = snapshot(&house, &owner);
    assert_eq!(before.len(), 10);
    let strangers = [
        house.admit(None).unwrap(),
        house.diner("other@example.com"),
        house.key(json!({"scope": "book"})),
        house.key(json!({"scope": "manager", "venues": "w"})),
        house.as_staff(&session).unwrap(),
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
                let outcome = house.call(&stranger, name, params);
                // A payment's answer has no name in it to be recognised by.
                let has_leaked =
                    is_private(&json!(outcome)) || name == "get_payment" && outcome.is_ok();
                assert!(!has_leaked, "{name} by {stranger:?}: {outcome:?}");
            }
        }
    }
    assert_eq!(snapshot(&house, &owner), before);
}
