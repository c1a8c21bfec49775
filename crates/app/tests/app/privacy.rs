//! One guest's data, and how long records are kept.

use std::num::NonZeroU16;

use maitre_app::{Purged, Retention, purge_old};
use maitre_booking::check_book;
use maitre_store::{Location, Store};
use serde_json::{Value, json};

use crate::house::*;

const EMAIL: &str = "Quill@example.com";

/// Every row of every table, whichever the database.
fn all_that_is_stored(house: &House) -> String {
    let copy = Store::open(&Location::Memory).unwrap();
    Store::open(&house.scratch.location).unwrap().copy_to(&copy, false).unwrap();
    String::from_utf8_lossy(&copy.image().unwrap()).to_lowercase()
}

fn leave_traces(house: &House) -> Value {
    let (diner, who) = (
        house.diner(EMAIL),
        json!({"first_name": "Ona", "last_name": "Quill", "email": EMAIL, "phone": "+12125550177"}),
    );
    house.call(&house.host, "create_webhook", json!({"url": "http://127.0.0.1:9/hook"})).unwrap();
    house
        .call(&diner, "update_profile", json!({"last_name": "Quill", "idempotency_key": "p"}))
        .unwrap();
    let more = merge(who.clone(), json!({"allergies": ["quill nuts"], "idempotency_key": "b"}));
    let made = house.book_with(&house.agent, "19:00", 2, more).unwrap();
    house.on(&house.agent, "message_venue", &made, json!({"text": "Quill here"})).unwrap();
    house.call(&diner, "request_reservation", merge(booking("21:00", 2), who)).unwrap();
    house.admin("add_member", json!({"venue": "v", "membership": "club", "email": EMAIL})).unwrap();
    let details = json!({"first_name": "Ona", "last_name": "Quill", "phone_number": "+12125550177", "email": EMAIL});
    house
        .call(&house.agent, "create_reservation", json!({"diner": details, "request": "Dinner"}))
        .unwrap();
    house.run_due_jobs();
    made
}

const VENUE: &str = "tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }]\nemail: desk@example.com\nmemberships: [{ id: club, name: Club }]";

#[test]
fn a_person_is_shown_all_that_is_stored_and_then_erased_from_every_table() {
    let house = House::new(VENUE);
    let (made, other, who) = (
        leave_traces(&house),
        house.book("19:00", 2).unwrap(),
        json!({"email": "QUILL@example.com"}),
    );
    let all = house.admin("export_guest", who.clone()).unwrap();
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
    assert_eq!(verdict(&house.admin("erase_guest", who.clone())), "invalid_transition");
    assert!(all_that_is_stored(&house).contains("quill"));

    house.admin("erase_guest", merge(who, json!({"cancel_upcoming": true}))).unwrap();
    house.run_due_jobs();
    let stored = all_that_is_stored(&house);
    assert_eq!(
        ["quill", "2125550177"].map(|mark| stored
            .find(mark)
            .map(|n| stored[stored.floor_char_boundary(n - 80)..n].to_owned())),
        [None, None]
    );
    assert_eq!(
        (&house.get(&made)["state"], &house.get(&other)["email"]),
        (&json!("cancelled"), &other["email"])
    );
    let again = house.book_with(&house.agent, "21:00", 2, json!({"idempotency_key": "b"}));
    assert_eq!(verdict(&again), "ok", "the stored reply is gone");
    assert_eq!(check_book(&house.maitre).unwrap().faults, [""; 0]);
}

#[test]
fn a_manager_erases_a_guest_of_their_own_venue_and_no_other() {
    let house = House::new(VENUE);
    house.apply(&format!("{ONE_TABLE}\nkey: w")).unwrap();
    let (made, manager) =
        (leave_traces(&house), house.key(json!({"scope": "manager", "venues": "v"})));
    let ona = json!({"venue": "w", "first_name": "Ona", "last_name": "Quill", "email": EMAIL});
    let elsewhere = house.book_with(&house.agent, "19:00", 2, ona).unwrap();
    assert_eq!(verdict(&house.call(&manager, "erase_guest", json!({"email": EMAIL}))), "forbidden");
    house
        .call(
            &manager,
            "erase_guest",
            json!({"gpid": house.get(&made)["gpid"], "cancel_upcoming": true}),
        )
        .unwrap();
    assert_eq!(house.get(&made)["email"], Value::Null);
    let left = house.admin("export_guest", json!({"email": EMAIL})).unwrap();
    assert_eq!(left["reservations"][0]["confirmation_number"], elsewhere["confirmation_number"]);
    assert_eq!(
        (&left["enquiries"], &left["profile"][0]["last_name"]),
        (&json!([]), &json!("Quill"))
    );
}

#[test]
fn nothing_is_purged_until_a_period_is_set_and_has_passed() {
    let house = House::new(TWO_TABLES);
    let purge = |days| {
        let days = NonZeroU16::new(days);
        house
            .runtime
            .block_on(purge_old(
                &house.maitre,
                Retention { reservation_days: days, audit_days: days },
            ))
            .unwrap()
    };
    let regular = guest();
    house.book("19:00", 2).unwrap();
    house.book_with(&house.agent, "19:00", 2, regular.clone()).unwrap();
    house.advance(40 * 24 * 60);
    house.book_with(&house.agent, "2026-12-30T19:00", 2, regular).unwrap();
    house.import("Name,Email\nNew Comer,new@example.com");
    house.run_due_jobs();
    assert_eq!([purge(0), purge(41)], [Purged::default(), Purged::default()]);
    let Purged { reservations, guests, audit_entries } = purge(30);
    assert_eq!((reservations, guests, audit_entries > 2), (2, 1, true));
    assert_eq!(house.list(json!({})).len(), 1);
    assert_eq!(check_book(&house.maitre).unwrap().faults, [""; 0]);
}
