//! Writes that wait together share a transaction, and each still sees the ones before it.

use std::sync::mpsc::channel;

use futures_util::future::join_all;
use maitre_booking::check_book;
use maitre_store::{
    StoreError, Tx,
    tables::{books, venues},
};
use serde_json::{Value, json};

use crate::support::*;

/// Two venues of one group, both in memory.
fn group() -> TestApp {
    let yaml = format!("{TWO_TABLES}\ngroup: both");
    let app = TestApp::new(&yaml);
    app.apply(&format!("{yaml}\nkey: w")).unwrap();
    for venue in ["v", "w"] {
        app.search("19:00", 0, 2, json!({"venue": venue}));
    }
    app
}

/// Makes the bookings while another node has locked the venues, so that they wait together.
fn book_together(app: &TestApp, bookings: &[Value]) -> Vec<Outcome> {
    let other = app.second_node(None);
    let ((locked, has_locked), (unlock, may_unlock)) = (channel(), channel());
    let keep_locked = move |tx: &mut Tx| {
        for key in ["v", "w"] {
            let rid = venues::rid_of(tx, &key.parse().unwrap())?.unwrap();
            books::lock(tx, rid)?;
        }
        locked.send(()).unwrap();
        may_unlock.recv().map_err(|_| StoreError::Busy)
    };
    let locker = std::thread::spawn(move || other.store.write(keep_locked));
    has_locked.recv().unwrap();
    let calls = bookings.iter().map(|params| {
        call(app.maitre.clone(), app.agent.clone(), "book_reservation".into(), params.clone())
    });
    let unlock = async { unlock.send(()).unwrap() };
    let outcomes = app.runtime.block_on(async { tokio::join!(biased; join_all(calls), unlock).0 });
    locker.join().unwrap().unwrap();
    outcomes
}

fn sorted_verdicts(outcomes: &[Outcome]) -> Vec<&str> {
    let mut verdicts: Vec<_> = outcomes.iter().map(verdict).collect();
    verdicts.sort_unstable();
    verdicts
}

#[test]
fn a_refusal_or_a_bad_input_costs_the_others_nothing_and_leaves_nothing() {
    let app = group();
    let at_w = merge(booking("19:00", 2), json!({"venue": "w", "phone": "+12125550123"}));
    let nameless = merge(booking("19:00", 2), json!({"last_name": ""}));
    let [first, second, third] = [(); 3].map(|()| booking("19:00", 2));
    let bookings = [first, nameless, second, third, at_w];
    let outcomes = book_together(&app, &bookings);
    assert_eq!(sorted_verdicts(&outcomes), ["full", "invalid_request", "ok", "ok", "ok"]);
    for (params, outcome) in bookings.iter().zip(&outcomes) {
        let mail = app.kinds_of_mail(params["email"].as_str().unwrap());
        assert_eq!(mail.len(), usize::from(outcome.is_ok()));
    }
    let checked = check_book(&app.maitre).unwrap();
    assert_eq!((checked.reservations, checked.faults), (3, vec![]));
}

#[test]
fn a_new_guest_who_books_twice_has_one_record_and_no_duplicate() {
    let app = group();
    let dinner = booking("21:00", 2);
    let earlier = merge(dinner.clone(), json!({"date_time": at("16:00")}));
    let outcomes = book_together(&app, &[booking("18:30", 2), dinner.clone(), earlier, dinner]);
    assert_eq!(sorted_verdicts(&outcomes), ["duplicate_booking", "ok", "ok", "ok"]);
    let mut guests: Vec<_> = app.list(json!({})).iter().map(|r| r["gpid"].to_string()).collect();
    guests.sort();
    guests.dedup();
    assert_eq!(guests.len(), 2);
}

#[test]
fn one_key_books_once_even_at_two_venues() {
    let app = group();
    let keyed = merge(booking("19:00", 2), json!({"idempotency_key": "k"}));
    let elsewhere = merge(keyed.clone(), json!({"venue": "w"}));
    let outcomes = book_together(&app, &[booking("16:00", 2), keyed, elsewhere]);
    assert_eq!(sorted_verdicts(&outcomes), ["idempotency_conflict", "ok", "ok"]);
    assert_eq!(check_book(&app.maitre).unwrap().reservations, 2);
}

/// However many days another node changes, this one must not trust its memory of the first.
#[test]
fn a_write_sees_a_day_that_another_node_changed_many_versions_ago() {
    for later_days in [0, 3, 40] {
        let app = TestApp::new(ONE_TABLE);
        assert!(app.offers("19:00", 2));
        let other = app.second_node(None);
        for n in 0..=later_days {
            let day = jiff::civil::date(2026, 11, 12) + jiff::Span::new().days(2 * n);
            let params = booking(&format!("{day}T19:00"), 2);
            let booked = call(other.clone(), app.agent.clone(), "book_reservation".into(), params);
            app.runtime.block_on(booked).unwrap();
        }
        assert_eq!(verdict(&app.book("19:00", 2)), "full");
        assert!(!app.offers("19:00", 2));
    }
}
