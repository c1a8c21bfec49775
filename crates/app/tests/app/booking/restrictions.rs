//! Members-only times, request-only times, and upgrades.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

fn restricted(restriction: &str) -> TestApp {
    let shifts = dinner(&format!("restrictions: [{restriction}]"));
    TestApp::new(&format!("{TWO_TABLES}\nmemberships: [{{ id: club, name: The Club }}]\n{shifts}"))
}

fn slot_at_seven(app: &TestApp, caller: &Caller, party: u16) -> Option<Value> {
    let found = app.call(
        caller,
        "search_availability",
        json!({"venue": "v", "date": TODAY, "party_size": party}),
    );
    found.unwrap()["slots"]
        .as_array()
        .unwrap()
        .iter()
        .find(|slot| slot["date_time"] == at("19:00"))
        .cloned()
}

#[test]
fn a_members_only_time_opens_to_a_proved_member() {
    let app = restricted("{ from: '19:00', to: '20:00', members_only: club }");
    let (ada, member) = (
        app.diner("ada@example.com"),
        json!({"venue": "v", "membership": "club", "email": "Ada@example.com"}),
    );
    assert_eq!(slot_at_seven(&app, &ada, 2), None);
    app.call(&app.host, "add_member", member.clone()).unwrap();
    let typed =
        app.book_with(&app.agent, "19:00", 2, json!({"email": "ada@example.com"})).unwrap_err();
    assert_eq!(
        (&typed["reason"], &typed["alternatives"][0]),
        (&json!("members_only"), &json!(at("18:45")))
    );
    assert_eq!(verdict(&app.hold("20:00", 2, json!({}))), "members_only");
    let outsider = app.book("16:00", 2).unwrap();
    assert_eq!(verdict(&app.change(&outsider, json!({"date_time": at("19:00")}))), "members_only");
    assert_eq!(slot_at_seven(&app, &ada, 2).unwrap()["members_only"], "club");
    assert_eq!(
        app.call(&ada, "list_memberships", json!({})).unwrap()["memberships"][0]["name"],
        "The Club"
    );
    let booked = app.book_with(&ada, "19:00", 2, json!({})).unwrap();
    app.call(&app.host, "remove_member", member).unwrap();
    assert_eq!(verdict(&app.book_with(&ada, "19:00", 2, json!({}))), "members_only");
    assert_eq!(
        verdict(&app.on(&ada, "modify_reservation", &booked, json!({"party_size": 3}))),
        "ok"
    );
}

#[test]
fn a_request_only_time_is_shown_as_such_and_cannot_be_booked() {
    let app = restricted("{ from_party_size: 4, request_only: true }");
    let kind = |party| slot_at_seven(&app, &app.agent, party).unwrap()["type"].clone();
    assert_eq!([kind(3), kind(4)], ["book", "request"]);
    assert_eq!(app.search("19:00", 60, 4, json!({}))["reason"], "request_only");
    assert_eq!(verdict(&app.book("19:00", 4)), "request_only");
    let three = app.book("19:00", 3).unwrap();
    assert_eq!(verdict(&app.change(&three, json!({"party_size": 4}))), "request_only");
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 4, json!({}))), "ok");
}

const UPGRADES: &str = "tables: [{ id: T1, max: 4 }]
upgrade_categories:
  - id: menu
    name: Menu
    min_quantity_type: NUMBER_OF_GUESTS
    upgrades: [{ id: land, name: Land, price: 80 }, { id: sea, name: Sea, price: 95.50 }]
  - { id: wine, name: Wine, min_quantity_type: SPECIFIC_NUMBER, min_quantity: 1, upgrades: [{ id: none, name: None }] }
  - { id: treats, name: Treats, upgrades: [{ id: cake, name: Cake, price: 30 }] }";

fn upgrades(chosen: &[(&str, u16)]) -> Value {
    json!({"upgrades": chosen.iter().map(|(id, n)| json!({"upgrade_id": id, "quantity": n})).collect::<Vec<_>>()})
}

#[test]
fn booking_enforces_each_categorys_quantity() {
    let app = TestApp::new(UPGRADES);
    let book = |chosen| app.book_with(&app.agent, "19:00", 3, upgrades(chosen));
    assert_eq!(book(&[("land", 2), ("none", 1), ("cake", 5)]).unwrap_err()["field"], "upgrades");
    assert_eq!(book(&[("land", 3)]).unwrap_err()["field"], "upgrades");
    assert_eq!(book(&[("land", 3), ("air", 1)]).unwrap_err()["field"], "upgrades[1].upgrade_id");
    let party = book(&[("land", 2), ("sea", 1), ("none", 1)]).unwrap();
    assert_eq!(app.change(&party, json!({"party_size": 4})).unwrap_err()["field"], "upgrades");
    app.apply(&UPGRADES.replace("95.50", "200")).unwrap();
    assert_eq!(app.get(&party)["upgrades"][1]["price"]["amount_minor"], 9550);
    let grown = merge(json!({"party_size": 4}), upgrades(&[("land", 4), ("none", 1)]));
    assert_eq!(verdict(&app.change(&party, grown)), "ok");
}

#[test]
fn upgrades_are_listed_with_their_rules_and_prices() {
    let app = TestApp::new(UPGRADES);
    let list = |name, field: &str| {
        app.call(&app.agent, name, json!({"venue": "v"})).unwrap()[field].take()
    };
    let categories = list("get_upgrade_categories", "categories");
    let rules = [0, 1, 2].map(|n| categories[n]["min_quantity_type"].clone());
    assert_eq!(rules, ["NUMBER_OF_GUESTS", "SPECIFIC_NUMBER", "NONE_REQUIRED"]);
    let free = &list("get_upgrades", "upgrades")[2];
    assert_eq!((&free["category_id"], &free["price"]["amount_minor"]), (&json!("wine"), &json!(0)));
}
