//! A connected diner's profile and reservations, and messages.

use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn slot(time: &str) -> Value {
    json!({"venue": "v", "date_time": at(time), "party_size": 2})
}

#[test]
fn a_profile_fills_in_a_booking_and_reaches_the_kitchen() {
    let app = TestApp::new(TWO_TABLES);
    let ada = app.diner(ADA);
    assert_eq!(
        app.call(&ada, "book_reservation", slot("16:00")).unwrap_err()["field"],
        "first_name"
    );
    let preferences = json!({"dietary": ["Vegan"], "allergies": ["Tree nuts"]});
    app.call(
        &ada,
        "update_profile",
        json!({"first_name": "Ada", "last_name": "Byron", "preferences": preferences}),
    )
    .unwrap();
    let own = app
        .call(&ada, "book_reservation", merge(slot("16:00"), json!({"allergies": ["kiwi"]})))
        .unwrap();
    assert_eq!((&own["last_name"], &own["email"]), (&json!("Byron"), &json!(ADA)));
    let for_a_friend =
        merge(slot("20:00"), json!({"first_name": "Mary", "last_name": "Somerville"}));
    assert_eq!(app.call(&ada, "book_reservation", for_a_friend).unwrap()["allergies"], json!([]));
    let on_record = json!({"gpid": app.get(&own)["gpid"], "allergies": ["sesame"]});
    app.call(&app.host, "update_guest", on_record).unwrap();
    let sheet =
        app.call(&app.host, "get_kitchen_sheet", json!({"venue": "v", "date": TODAY})).unwrap();
    let line =
        ["allergies", "dietary", "allergies_on_record"].map(|field| &sheet["parties"][0][field]);
    assert_eq!(json!(line), json!([["kiwi", "tree_nuts"], ["vegan"], ["sesame"]]));
}

#[test]
fn a_profile_takes_only_the_listed_preferences() {
    let app = TestApp::new(ONE_TABLE);
    let ada = app.diner(ADA);
    let options =
        app.call(&ada, "list_preference_options", json!({"preference_type": "allergy"})).unwrap();
    let set = |allergies: &Value| {
        app.call(&ada, "update_profile", json!({"preferences": {"allergies": allergies}}))
    };
    assert_eq!(set(&options["options"]).unwrap()["preferences"]["allergies"], options["options"]);
    assert_eq!(set(&json!(["fish", "vegan"])).unwrap_err()["field"], "preferences.allergies[1]");
}

#[test]
fn only_a_proved_address_links_reservations_to_a_diner() {
    let app = TestApp::new(TWO_TABLES);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let earlier =
        app.book_with(&app.agent, "16:00", 2, json!({"email": "ADA@example.com"})).unwrap();
    let elsewhere =
        app.book_with(&app.agent, "2026-11-20T19:00", 2, json!({"email": ADA, "venue": "w"}));
    let by_phone =
        app.book_with(&app.agent, "16:00", 2, json!({"email": "", "phone": "2125550123"})).unwrap();
    let ada = app.diner(ADA);
    app.call(&ada, "update_profile", json!({"phone": "+12125550123"})).unwrap();
    let for_a_friend = app.book_with(&ada, "20:00", 2, json!({})).unwrap();
    let listed =
        app.call(&ada, "list_reservations", json!({"fields": "confirmation_number"})).unwrap();
    assert_eq!(
        listed["reservations"],
        json!([&elsewhere.unwrap(), &for_a_friend, &earlier].map(number_of))
    );
    assert_eq!(verdict(&app.on(&ada, "get_reservation", &by_phone, json!({}))), "not_found");
    assert_eq!(verdict(&app.on(&ada, "cancel_reservation", &earlier, json!({}))), "ok");
}

#[test]
fn a_diner_has_the_same_quotas_as_a_caller_with_no_key() {
    let app = TestApp::new(TWO_TABLES);
    let ada = app.diner(ADA);
    let bookings = ["16:00", "16:00", "18:00", "18:00", "20:00"]
        .map(|time| app.book_with(&ada, time, 2, json!({})));
    assert_eq!(bookings.each_ref().map(verdict), ["ok", "ok", "ok", "ok", "rate_limited"]);
}

#[test]
fn a_guest_and_the_venue_write_to_each_other() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nemail: host@example.com"));
    let party = app.book_with(&app.agent, "19:00", 2, json!({"email": ADA})).unwrap();
    let write = |caller, name, text| app.on(caller, name, &party, json!({"text": text}));
    write(&app.agent, "message_venue", "Is there parking?").unwrap();
    write(&app.host, "message_guest", "Behind the building.").unwrap();
    assert_eq!(app.in_last_mail("host@example.com", "Is there"), " parking?");
    assert_eq!(app.in_last_mail(ADA, "Behind"), " the building.");
    let listed =
        app.call(&app.host, "list_messages", json!({"venue": "v", "fields": "from"})).unwrap();
    assert_eq!(listed["messages"], json!([{"from": "venue"}, {"from": "guest"}]));
    assert_eq!(
        (0..25).filter(|_| write(&app.agent, "message_venue", "Hello?").is_ok()).count(),
        19
    );
}
