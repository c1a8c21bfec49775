//! Archiving and deleting venues.

use serde_json::{Value, json};

use crate::support::*;

fn on_venue(app: &TestApp, name: &str, more: Value) -> Outcome {
    app.admin(name, merge(json!({"venue": "v"}), more))
}

fn found(app: &TestApp) -> Value {
    app.call(&app.agent, "search_venues", json!({})).unwrap()["venues"].take()
}

#[test]
fn an_archived_venue_takes_no_bookings_and_keeps_its_records() {
    let app = TestApp::new(ONE_TABLE);
    let booked = app.book("2026-11-14T19:00", 2).unwrap();
    let waiting = app.call(&app.agent, "join_waitlist", booking("2026-11-14T19:00", 2)).unwrap();
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    let refusal = on_venue(&app, "archive_venue", json!({})).unwrap_err();
    assert_eq!(number_of(&refusal["stranded"][0]), number_of(&booked));
    assert_ne!(found(&app), json!([]));

    on_venue(&app, "archive_venue", json!({"force": true})).unwrap();
    assert_eq!(found(&app), json!([]));
    assert_eq!([app.book("21:00", 2), app.book_held(&hold)].each_ref().map(verdict), ["closed"; 2]);
    assert_eq!(app.get(&booked)["stranded"], "closed");
    assert_eq!(app.kinds_of_mail(waiting["email"].as_str().unwrap()), ["waitlisted", "declined"]);
    let listed = app.call(&app.host, "list_archived_venues", json!({})).unwrap();
    assert_eq!(listed["venues"][0]["id"], "v");

    // Applying its file again leaves it archived.
    app.apply(TWO_TABLES).unwrap();
    assert_eq!(on_venue(&app, "get_venue", json!({})).unwrap()["archived"], true);
    on_venue(&app, "reopen_venue", json!({})).unwrap();
    assert_eq!(app.get(&booked).get("stranded"), None);
    assert!(app.offers("21:00", 2) && found(&app)[0]["id"] == "v");
}

#[test]
fn only_a_venue_that_was_never_used_can_be_deleted() {
    let app = TestApp::new(ONE_TABLE);
    app.cancel(&app.book("19:00", 2).unwrap()).unwrap();
    assert_eq!(verdict(&on_venue(&app, "delete_venue", json!({}))), "invalid_transition");
}

#[test]
fn a_deleted_venues_key_is_free_and_its_staff_gain_no_other_venue() {
    let app = TestApp::new(ONE_TABLE);
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    let rid = on_venue(&app, "delete_venue", json!({})).unwrap()["rid"].take();
    for venue in [json!("v"), rid.clone()] {
        assert_eq!(verdict(&app.admin("get_venue", json!({"venue": venue}))), "not_found");
    }
    assert_eq!(
        [app.book("19:00", 2), app.book_held(&hold)].each_ref().map(verdict),
        ["not_found"; 2]
    );
    assert_eq!(app.admin("list_archived_venues", json!({})).unwrap()["venues"], json!([]));
    assert_eq!(
        app.apply(&format!("{ONE_TABLE}\nkey: w\nrid: {rid}")).unwrap_err()["field"],
        "venues[0].rid"
    );

    assert_ne!(app.apply(ONE_TABLE).unwrap()["venues"][0]["rid"], rid);
    app.book("19:00", 2).unwrap();
    assert_eq!(verdict(&app.call(&app.host, "get_service", json!({"venue": "v"}))), "forbidden");
}

#[test]
fn a_deleted_venues_own_file_can_be_applied_again() {
    let file = format!("{ONE_TABLE}\nrid: 12");
    let app = TestApp::new(&file);
    on_venue(&app, "delete_venue", json!({})).unwrap();
    assert_eq!(app.apply(&file).unwrap()["venues"][0]["outcome"], "created");
    assert_eq!(app.book("19:00", 2).unwrap()["rid"], 12);
}
