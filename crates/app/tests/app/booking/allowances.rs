//! Many diners behind one address, as a hosted assistant has, and one stranger behind another.

use maitre_booking::check_book;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const ADA: &str = "ada@example.com";

fn room_of(tables: usize) -> (TestApp, Caller) {
    let tables: Vec<_> = (0..tables).map(|n| format!("{{ id: T{n}, max: 4 }}")).collect();
    let app = TestApp::new(&format!("tables: [{}]", tables.join(", ")));
    let nobody = app.admit(None).unwrap();
    (app, nobody)
}

fn ada() -> Value {
    json!({"first_name": "Ada", "last_name": "Lovelace", "email": ADA})
}

fn enquiry_of(refusal: &Value) -> Value {
    json!({"enquiry_id": refusal["enquiry_id"], "manage_token": refusal["manage_token"]})
}

#[test]
fn eight_diners_on_one_night_and_twenty_four_on_others_get_tables() {
    let (app, assistant) = room_of(10);
    for _ in 0..8 {
        let slot = json!({"venue": "v", "date_time": at("19:00"), "party_size": 2});
        let hold = app.call(&assistant, "create_hold", slot).unwrap();
        app.book_with(&assistant, "19:00", 2, json!({"hold_id": hold["hold_id"]})).unwrap();
    }
    for n in 0..24 {
        app.book_with(&assistant, &format!("2026-11-{}T19:00", 13 + n / 6), 2, json!({})).unwrap();
    }
    assert_eq!(app.list(json!({})).len(), 32);
}

#[test]
fn past_the_allowance_a_booking_waits_for_its_guest() {
    let (app, assistant) = room_of(20);
    (0..8).for_each(|_| drop(app.book_with(&assistant, "19:00", 2, json!({})).unwrap()));
    let details = merge(
        ada(),
        json!({"allergies": ["sesame"], "external_reference": "A-9", "idempotency_key": "k".repeat(32)}),
    );
    let asked = app.book_with(&assistant, "19:00", 2, details.clone()).unwrap_err();
    assert_eq!(asked["code"], "confirmation_required");
    let state = || app.call(&assistant, "get_enquiry", enquiry_of(&asked)).unwrap();
    assert_eq!((state()["state"].as_str(), app.list(json!({})).len()), (Some("unconfirmed"), 8));
    let unseen =
        app.call(&app.host, "list_enquiries", json!({"venue": "v", "include_ended": true}));
    assert_eq!(unseen.unwrap()["enquiries"], json!([]));

    let retried = app.book_with(&assistant, "19:00", 2, details).unwrap_err();
    assert_eq!(enquiry_of(&retried), enquiry_of(&asked));
    assert_eq!(app.kinds_of_mail(ADA), ["to_confirm"]);
    assert_eq!(verdict(&app.call(&assistant, "confirm_enquiry", enquiry_of(&asked))), "forbidden");

    let link = app.mailed_enquiry(ADA);
    app.call(&assistant, "confirm_enquiry", link.clone()).unwrap();
    assert_eq!(verdict(&app.call(&assistant, "confirm_enquiry", link)), "invalid_transition");
    let token = json!({"manage_token": asked["manage_token"]});
    let booked = app.on(&assistant, "get_reservation", &state(), token.clone()).unwrap();
    assert_eq!(
        (&booked["allergies"], &booked["external_reference"]),
        (&json!(["sesame"]), &json!("A-9"))
    );
    assert_eq!(app.get(&booked)["source"], "Agent over the API");
    assert_eq!(app.kinds_of_mail(ADA), ["to_confirm", "booked"]);
    let later = merge(token, json!({"date_time": at("20:00")}));
    app.on(&assistant, "modify_reservation", &booked, later).unwrap();
    assert!(check_book(&app.maitre).unwrap().faults.is_empty());
}

#[test]
fn a_link_books_nothing_once_it_has_lapsed_been_replaced_or_lost_its_table() {
    let (app, assistant) = room_of(1);
    app.spend_allowance(&app.admit(None).unwrap(), "v");
    let ask = |more| {
        app.book_with(&assistant, "19:00", 2, merge(ada(), more)).unwrap_err();
        app.mailed_enquiry(ADA)
    };
    let confirm = |link| verdict(&app.call(&assistant, "confirm_enquiry", link)).to_owned();
    let lapsed = ask(json!({}));
    app.advance(31);
    let (replaced, last) =
        (ask(json!({})), ask(json!({"allergies": ["eggs"], "phone": "212 555 0123"})));
    let taken = app.book("19:00", 2).unwrap();
    assert_eq!([lapsed, replaced].map(confirm), ["invalid_transition"; 2]);
    assert_eq!(confirm(last.clone()), "full");
    app.cancel(&taken).unwrap();
    assert_eq!(confirm(last), "ok");
    let seen = app.call(&app.host, "list_enquiries", json!({"venue": "v", "include_ended": true}));
    assert_eq!(seen.unwrap()["enquiries"].as_array().unwrap().len(), 1);
    app.advance(26 * 60);
    app.run_due_jobs();
    let stored = [1, 2, 3].map(|id| app.admin("get_enquiry", json!({"enquiry_id": id})));
    assert_eq!(stored.each_ref().map(verdict), ["not_found", "not_found", "ok"]);
}

#[test]
fn a_stranger_cannot_take_a_room_by_bookings_holds_offers_or_moves() {
    for (tables, most) in [(6, 5), (12, 8), (40, 20)] {
        let (app, stranger) = room_of(tables);
        let slot = json!({"venue": "v", "date_time": at("19:00"), "party_size": 2});
        for n in 0..tables {
            drop(app.call(&stranger, "create_hold", slot.clone()));
            let waits = json!({"auto_accept": n % 2 == 0, "flexible_minutes": 0});
            drop(app.call(&stranger, "join_waitlist", merge(booking("19:00", 2), waits)));
            drop(app.book_with(&stranger, "19:00", 2, json!({})));
            let elsewhere =
                app.book_with(&stranger, &format!("2026-12-{:02}T19:00", 1 + n % 28), 2, json!({}));
            if let Ok(booked) = elsewhere {
                let moved =
                    json!({"date_time": at("19:00"), "manage_token": booked["manage_token"]});
                drop(app.on(&stranger, "modify_reservation", &booked, moved));
            }
        }
        let left = (0..tables).take_while(|_| app.book("19:00", 2).is_ok()).count();
        assert!(left >= tables - most, "{left} of {tables} are left");
    }
}

#[test]
fn one_inbox_is_one_guest_even_once_it_confirms_and_changes_its_address() {
    let (app, stranger) = room_of(30);
    app.spend_allowance(&app.admit(None).unwrap(), "v");
    let book = |n| {
        let email = format!("a.da+{n}@example.com");
        (app.book_with(&stranger, "19:00", 2, json!({"email": email})), email)
    };
    for n in 0..4 {
        let (asked, email) = book(n);
        let link = app.mailed_enquiry(&email);
        let booked = app.call(&stranger, "confirm_enquiry", link).unwrap();
        let renamed = json!({"email": format!("x{n}@example.org"), "manage_token": asked.unwrap_err()["manage_token"]});
        app.on(&stranger, "modify_reservation", &booked, renamed).unwrap();
    }
    assert_eq!(verdict(&book(4).0), "rate_limited");
    let asked = app.book_with(&stranger, NEXT_WEEK, 2, ada()).unwrap_err();
    let booked = app.call(&stranger, "confirm_enquiry", app.mailed_enquiry(ADA)).unwrap();
    let moved = json!({"email": "y@example.org", "date_time": at("19:00"), "manage_token": asked["manage_token"]});
    assert_eq!(verdict(&app.on(&stranger, "modify_reservation", &booked, moved)), "rate_limited");
}

#[test]
fn a_guest_with_only_a_phone_confirms_by_text_if_texts_are_sent() {
    let (mut app, assistant) = room_of(1);
    app.spend_allowance(&app.admit(None).unwrap(), "v");
    let by_phone = json!({"email": "", "phone": "212 555 0123"});
    let refusal = app.book_with(&assistant, "19:00", 2, by_phone.clone()).unwrap_err();
    assert!(refusal["hint"].as_str().unwrap().contains("email address"));
    let texts = app.send_texts();
    app.book_with(&assistant, "19:00", 2, by_phone).unwrap_err();
    let link = app.in_last_text(&texts, "/enquiry/");
    let (id, token) = link.split_once('/').unwrap();
    let link = json!({"enquiry_id": id, "manage_token": token});
    assert_eq!(app.call(&assistant, "confirm_enquiry", link).unwrap()["state"], "booked");
}

#[test]
fn a_card_or_a_connection_stands_in_for_a_confirmation() {
    let app = TestApp::taking_cards(NO_SHOW);
    app.spend_allowance(&app.admit(None).unwrap(), "v");
    assert_eq!(app.book_paying(&app.admit(None).unwrap(), "17:00", 3, "approved")["state"], "done");
    app.book_with(&app.diner(ADA), "20:00", 2, ada()).unwrap();
}

#[test]
fn past_the_allowance_a_wait_counts_once_its_guest_confirms() {
    let (app, assistant) = room_of(1);
    let taken = app.book("19:00", 2).unwrap();
    let join =
        |time: &str, more| app.call(&assistant, "join_waitlist", merge(booking(time, 2), more));
    let others: Vec<_> = (0..8).map(|_| join("19:00", json!({})).unwrap()).collect();
    assert!(others.iter().all(|waiting| waiting["state"] == "waiting"));
    assert_eq!(
        join("19:00", merge(ada(), json!({"auto_accept": true}))).unwrap()["state"],
        "unconfirmed"
    );
    assert_eq!(verdict(&join("19:00", ada())), "duplicate_booking");
    for waiting in &others {
        app.call(&assistant, "leave_waitlist", enquiry_of(waiting)).unwrap();
    }
    app.cancel(&taken).unwrap();
    assert!(app.offers("19:00", 2));
    let confirmed = app.call(&assistant, "confirm_enquiry", app.mailed_enquiry(ADA));
    assert_eq!(confirmed.unwrap()["state"], "booked");
}

#[test]
fn a_link_gives_no_second_table_to_a_guest_who_has_since_booked_another_way() {
    let (app, assistant) = room_of(2);
    app.spend_allowance(&assistant, "v");
    app.book_with(&assistant, "19:00", 2, ada()).unwrap_err();
    let link = app.mailed_enquiry(ADA);
    app.book_with(&app.agent, "19:00", 2, ada()).unwrap();
    assert_eq!(verdict(&app.call(&assistant, "confirm_enquiry", link)), "duplicate_booking");
}

#[test]
fn a_guests_open_requests_do_not_stand_in_the_way_of_a_booking() {
    let (app, assistant) = room_of(2);
    app.spend_allowance(&assistant, "v");
    for day in 20..23 {
        let request = merge(booking(&format!("2026-11-{day}T19:00"), 2), ada());
        app.call(&assistant, "request_reservation", request).unwrap();
    }
    assert_eq!(verdict(&app.book_with(&assistant, "19:00", 2, ada())), "confirmation_required");
}

#[test]
fn diners_who_need_a_card_on_different_nights_each_get_a_link_to_pay() {
    let app = TestApp::taking_cards(DEPOSIT);
    let assistant = app.admit(None).unwrap();
    for day in 13..25 {
        let refusal = app.book_with(&assistant, &format!("2026-11-{day}T19:00"), 2, json!({}));
        assert!(refusal.unwrap_err()["payment_url"].is_string());
    }
}
