//! A person's bookings and mail are found by address, whatever has become of their guest record.

use maitre_booking::check_book;
use serde_json::{Value, json};

use crate::support::*;

fn ona(email: &str, phone: &str) -> Value {
    json!({"first_name": "Ona", "last_name": "Quill", "email": email, "phone": phone})
}

fn count_bookings(app: &TestApp, by: &str, address: &str) -> usize {
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
    app.admin("export_guest", json!({by: address, "first_name": "Ona", "last_name": "Quill"}))
        .unwrap()["reservations"]
        .as_array()
        .unwrap()
        .len()
}

#[test]
fn a_booking_and_its_mail_are_found_after_its_guest_loses_the_address() {
    let app = TestApp::new(ONE_TABLE);
    let book = |time, who| app.book_with(&app.host, time, 2, who).unwrap()["gpid"].take();
    let first = book("2026-11-20T19:00", ona("one@example.com", "+12125550101"));
    let second = book("2026-11-21T19:00", ona("two@example.com", "+12125550102"));
    app.admin("merge_guests", json!({"gpid": first, "duplicate": second})).unwrap();
    let changes = json!({"gpid": first, "other_emails": [], "other_phones": []});
    app.admin("update_guest", merge(changes, ona("new@example.com", "+12125550103"))).unwrap();
    for (email, phone) in [("one@example.com", "+12125550101"), ("two@example.com", "+12125550102")]
    {
        assert_eq!(
            (count_bookings(&app, "email", email), count_bookings(&app, "phone", phone)),
            (1, 1)
        );
        for to in [email, phone] {
            let log = app.admin("list_mail", json!({"to": to})).unwrap()["deliveries"].take();
            let kinds = log.as_array().unwrap().iter().map(|mail| &mail["kind"]);
            assert_eq!(Vec::from_iter(kinds), ["reminder", "booked"], "{to}");
        }
    }
}

#[test]
fn an_imported_booking_is_found_by_an_address_that_its_guest_has_no_room_for() {
    let app = TestApp::new(ONE_TABLE);
    let row = |n| {
        format!(
            "{}-0{}-01,19:00,2,Ona Quill,ona@example.com,+12125550{n}\n",
            1990 + n / 9,
            1 + n % 9
        )
    };
    app.import(format!(
        "Date,Time,Party,Name,Email,Phone\n{}",
        String::from_iter((101..=153).map(row))
    ));
    assert_eq!(count_bookings(&app, "phone", "+12125550153"), 1);
}

#[test]
fn mail_that_no_worker_has_touched_is_erased() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nemail: desk@example.com"));
    let who = ona("quill@example.com", "+12125550177");
    let gpid = app
        .book_with(&app.agent, "2026-11-20T19:00", 2, who)
        .map(|made| app.get(&made)["gpid"].take());
    app.admin("erase_guest", json!({"gpid": gpid.unwrap(), "cancel_upcoming": true})).unwrap();
    let stored = app.all_that_is_stored();
    assert!(!stored.contains("quill") && !stored.contains("2125550177"));
}

#[test]
fn a_long_history_is_erased_whole_or_not_at_all() {
    let app = TestApp::new(ONE_TABLE);
    let row = |n: u32| {
        format!("{}-{:02}-01,19:00,2,Ona Quill,quill@example.com\n", 2000 + n / 12, 1 + n % 12)
    };
    app.import(format!("Date,Time,Party,Name,Email\n{}", String::from_iter((0..300).map(row))));
    let again = merge(ona("quill@example.com", "+12125550177"), json!({"idempotency_key": "k"}));
    app.book_with(&app.agent, "19:00", 2, again).unwrap();
    let who = json!({"email": "quill@example.com"});
    assert_eq!(verdict(&app.admin("erase_guest", who.clone())), "invalid_transition");
    assert_eq!(count_bookings(&app, "email", "quill@example.com"), 301);
    let erased = app.admin("erase_guest", merge(who, json!({"cancel_upcoming": true}))).unwrap();
    assert_eq!(erased["reservations"], 301);
    assert!(!app.all_that_is_stored().contains("quill"));
    let other = app.book_with(&app.agent, "19:00", 2, json!({"idempotency_key": "k"}));
    assert_eq!(verdict(&other), "ok", "the stored reply is gone");
}
