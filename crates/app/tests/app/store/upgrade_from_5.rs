//! Upgrading a whole database of format 5, on SQLite or on PostgreSQL.

use maitre_booking::check_book;
use serde_json::json;

use crate::support::*;

#[test]
fn a_service_carries_on_and_its_waiting_mail_is_sent_as_it_was() {
    let (app, made) = (TestApp::upgraded_from_format_5(), &*MADE_IN_FORMAT_5);
    let paid =
        app.admin("mark_party", json!({"confirmation_number": made["seated"], "bill_paid": true}));
    assert!(paid.unwrap()["bill_paid_at"].is_string());
    let at_door = json!({"enquiry_id": made["at_door"]});
    assert!(app.admin("call_party", at_door.clone()).unwrap()["called_at"].is_string());
    assert_eq!(app.admin("accept_request", at_door).unwrap()["state"], "seated");
    app.admin("plan_shift", json!({"venue": "corner", "date": made["day"], "note": "No oysters"}))
        .unwrap();
    let service =
        app.admin("get_service", json!({"venue": "corner", "date": made["day"]})).unwrap();
    assert_eq!(
        [&service["shift_plans"][0]["note"], &service["reservations"][0]["first_name"]],
        ["No oysters", "Ada"]
    );
    assert_eq!(app.admin("list_staff", json!({})).unwrap()["staff"][0]["email"], "sam@example.com");

    app.advance(60);
    let subject = |to| {
        app.mail(to)[0]["subject"].as_str().unwrap().split(':').next().unwrap().trim().to_owned()
    };
    assert_eq!(
        ["corner@example.com", "ada@example.com"].map(subject),
        ["New booking", "Votre table est réservée"]
    );
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}
