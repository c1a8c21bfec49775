//! Upgrading a whole database of format 2, on SQLite or on PostgreSQL.

use std::sync::mpsc;

use maitre_booking::check_book;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_book_is_whole_and_its_records_are_found() {
    let (app, made) = (TestApp::upgraded_from_format_2(&accepting_receiver()), &*MADE_IN_FORMAT_2);
    let checked = check_book(&app.maitre).unwrap();
    assert_eq!((checked.venues, checked.reservations, checked.faults), (2, 2, vec![]));
    let referred = app.list(json!({"venue": "corner", "external_reference": "A-1"}));
    assert_eq!(Vec::from_iter(referred.iter().map(number_of)), [made["ada"].clone()]);
    for query in ["ada@example.com", "+1 212 555 0123", "555 0123", "love"] {
        let found = app.admin("search_guests", json!({"query": query, "venue": "corner"})).unwrap();
        assert_eq!(found["guests"][0]["last_name"], "Lovelace", "{query}");
    }
    let manager = app.key(json!({"scope": "manager", "venues": "corner"}));
    let keys = app.call(&manager, "list_keys", json!({})).unwrap();
    assert_eq!(keys["keys"].as_array().unwrap().len(), 2, "its own, and the corner's old one");
    let again = json!({"venue": "corner", "first_name": "Ada", "last_name": "Lovelace", "email": "ada@example.com"});
    let time = format!("{}T22:00", made["day"].as_str().unwrap());
    assert_eq!(app.book_with(&app.host, &time, 2, again).unwrap()["gpid"], referred[0]["gpid"]);
}

#[test]
fn mail_that_was_pending_goes_out_in_order() {
    let app = TestApp::upgraded_from_format_2(&accepting_receiver());
    assert!(app.mail("ada@example.com").is_empty(), "it waits three days for its SMTP server");
    app.advance(72 * 60);
    assert_eq!(app.kinds_of_mail("ada@example.com"), ["booked", "changed"]);
    assert_eq!(app.kinds_of_mail("annex@example.com"), ["booked"]);
    for _ in 0..6 {
        app.advance(12 * 60);
        app.run_due_jobs();
    }
    assert_eq!(app.kinds_of_mail("ada@example.com"), ["booked", "changed", "reminder"]);
}

#[test]
fn each_webhook_gets_its_pending_events_and_hears_of_the_same_venues() {
    let (sender, posts) = mpsc::channel();
    let app = TestApp::upgraded_from_format_2(&serve(move |request| {
        sender.send(request.path().to_owned()).unwrap();
        (200, Value::Null)
    }));
    let heard = || {
        app.run_due_jobs();
        let paths: Vec<_> = posts.try_iter().collect();
        ["/agent", "/rival", "/owner", "/corner", "/annex"]
            .map(|name| paths.iter().filter(|path| *path == name).count())
    };
    assert_eq!(heard(), [3, 0, 3, 2, 1]);
    app.cancel(&MADE_IN_FORMAT_2["bob"]).unwrap();
    assert_eq!(heard(), [1, 0, 1, 0, 1]);
}

#[test]
fn a_booking_is_erased_by_an_address_that_its_guest_no_longer_has() {
    for address in [json!({"email": "bob@example.com"}), json!({"phone": "+12125550124"})] {
        let app = TestApp::upgraded_from_format_2(&accepting_receiver());
        let erased = app.admin(
            "erase_guest",
            merge(
                address,
                json!({"cancel_upcoming": true, "first_name": "Bob", "last_name": "Babbage"}),
            ),
        );
        assert_eq!(erased.unwrap()["reservations"], 1);
        let stored = app.all_that_is_stored();
        assert!(!stored.contains("peanuts") && !stored.contains("bob@") && stored.contains("ada@"));
    }
}
