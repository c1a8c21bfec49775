//! One guest's data, and how long records are kept.

use std::num::NonZeroU16;

use maitre_app::{Purged, Retention, purge_old};
use maitre_booking::check_book;
use serde_json::{Value, json};

use crate::support::*;

const EMAIL: &str = "Quill@example.com";

fn leave_traces(app: &TestApp) -> Value {
    let (diner, who) = (
        app.diner(EMAIL),
        json!({"first_name": "Ona", "last_name": "Quill", "email": EMAIL, "phone": "+12125550177"}),
    );
    app.call(&app.host, "create_webhook", json!({"url": "http://127.0.0.1:9/hook"})).unwrap();
    app.call(&diner, "update_profile", json!({"last_name": "Quill", "idempotency_key": "p"}))
        .unwrap();
    let more = merge(who.clone(), json!({"allergies": ["quill nuts"], "idempotency_key": "b"}));
    let made = app.book_with(&app.agent, "19:00", 2, more).unwrap();
    app.on(&app.agent, "message_venue", &made, json!({"text": "Quill here"})).unwrap();
    app.call(&diner, "request_reservation", merge(booking("21:00", 2), who)).unwrap();
    app.admin("add_member", json!({"venue": "v", "membership": "club", "email": EMAIL})).unwrap();
    let details = json!({"first_name": "Ona", "last_name": "Quill", "phone_number": "+12125550177", "email": EMAIL});
    app.call(&app.agent, "create_reservation", json!({"diner": details, "request": "Dinner"}))
        .unwrap();
    app.run_due_jobs();
    made
}

const VENUE: &str = "tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }]\nemail: desk@example.com\nmemberships: [{ id: club, name: Club }]";

#[test]
fn a_person_is_shown_all_that_is_stored_and_then_erased_from_every_table() {
    let app = TestApp::new(VENUE);
    let (made, other, who) =
        (leave_traces(&app), app.book("19:00", 2).unwrap(), json!({"email": "QUILL@example.com"}));
    let all = app.admin("export_guest", who.clone()).unwrap();
    for list in [
        "guests",
        "reservations",
        "messages",
        "enquiries",
        "memberships",
        "profile",
        "conversations",
        "deliveries",
        "audit",
    ] {
        assert!(!all[list].as_array().unwrap().is_empty(), "{list}");
    }
    assert_eq!(verdict(&app.admin("erase_guest", who.clone())), "invalid_transition");
    assert!(app.all_that_is_stored().contains("quill"));

    app.admin("erase_guest", merge(who, json!({"cancel_upcoming": true}))).unwrap();
    app.run_due_jobs();
    let stored = app.all_that_is_stored();
    assert_eq!(
        ["quill", "2125550177"].map(|mark| stored
            .find(mark)
            .map(|n| stored[stored.floor_char_boundary(n - 80)..n].to_owned())),
        [None, None]
    );
    assert_eq!(
        (&app.get(&made)["state"], &app.get(&other)["email"]),
        (&json!("cancelled"), &other["email"])
    );
    let again = app.book_with(&app.agent, "21:00", 2, json!({"idempotency_key": "b"}));
    assert_eq!(verdict(&again), "ok", "the stored reply is gone");
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}

#[test]
fn a_manager_erases_a_guest_of_their_own_venue_and_no_other() {
    let app = TestApp::new(VENUE);
    app.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let (made, manager) = (leave_traces(&app), app.key(json!({"scope": "manager", "venues": "v"})));
    let ona = json!({"venue": "w", "first_name": "Ona", "last_name": "Quill", "email": EMAIL});
    let elsewhere = app.book_with(&app.agent, "19:00", 2, ona).unwrap();
    assert_eq!(verdict(&app.call(&manager, "erase_guest", json!({"email": EMAIL}))), "forbidden");
    app.call(
        &manager,
        "erase_guest",
        json!({"gpid": app.get(&made)["gpid"], "cancel_upcoming": true}),
    )
    .unwrap();
    assert_eq!(app.get(&made)["email"], Value::Null);
    let left = app.admin("export_guest", json!({"email": EMAIL})).unwrap();
    assert_eq!(left["reservations"][0]["confirmation_number"], elsewhere["confirmation_number"]);
    assert_eq!(
        (&left["enquiries"], &left["profile"][0]["last_name"]),
        (&json!([]), &json!("Quill"))
    );
}

#[test]
fn nothing_is_purged_until_a_period_is_set_and_has_passed() {
    let app = TestApp::new(TWO_TABLES);
    let purge = |days| {
        let days = NonZeroU16::new(days);
        app.runtime
            .block_on(purge_old(
                &app.maitre,
                Retention { reservation_days: days, audit_days: days },
            ))
            .unwrap()
    };
    let regular = guest();
    app.book("19:00", 2).unwrap();
    app.book_with(&app.agent, "19:00", 2, regular.clone()).unwrap();
    app.advance(40 * 24 * 60);
    app.book_with(&app.agent, "2026-12-30T19:00", 2, regular).unwrap();
    app.import("Name,Email\nNew Comer,new@example.com");
    app.run_due_jobs();
    assert_eq!([purge(0), purge(41)], [Purged::default(), Purged::default()]);
    let Purged { reservations, guests, audit_entries } = purge(30);
    assert_eq!((reservations, guests, audit_entries > 2), (2, 1, true));
    assert_eq!(app.list(json!({})).len(), 1);
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}
