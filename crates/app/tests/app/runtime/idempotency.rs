//! A write under one idempotency key happens once.

use maitre_app::run_due_jobs;
use serde_json::json;

use crate::support::*;

#[test]
fn the_same_request_replays_its_first_success_for_a_day() {
    let app = TestApp::new(TWO_TABLES);
    let request = merge(booking("2026-11-20T19:00", 2), json!({"idempotency_key": "k"}));
    let first = app.call(&app.agent, "book_reservation", request.clone()).unwrap();
    app.cancel(&first).unwrap();
    app.advance(24 * 60);
    app.runtime.block_on(run_due_jobs(&app.maitre));
    let reordered = request.as_object().unwrap().clone().into_iter().rev().collect();
    let elsewhere =
        call(app.second_node(None), app.agent.clone(), "book_reservation".into(), reordered);
    assert_eq!(app.runtime.block_on(elsewhere).unwrap(), merge(first, json!({"replayed": true})));
    assert_eq!(app.list(json!({})).len(), 1);
    app.advance(2 * 60);
    app.runtime.block_on(run_due_jobs(&app.maitre));
    assert_eq!(app.call(&app.agent, "book_reservation", request).unwrap()["replayed"], json!(null));
}

#[test]
fn a_key_belongs_to_one_request_of_one_caller() {
    let app = TestApp::new(TWO_TABLES);
    let keyed = |caller, time| app.book_with(caller, time, 2, json!({"idempotency_key": "k"}));
    keyed(&app.agent, "16:00").unwrap();
    assert_eq!(verdict(&keyed(&app.agent, "19:00")), "idempotency_conflict");
    assert_eq!(
        verdict(&app.hold("19:00", 2, json!({"idempotency_key": "k"}))),
        "idempotency_conflict"
    );
    assert_eq!(verdict(&keyed(&app.host, "19:00")), "ok");
}

#[test]
fn a_refusal_is_not_replayed() {
    let app = TestApp::new(ONE_TABLE);
    let blocker = app.book("19:00", 2).unwrap();
    let request = merge(booking("19:00", 2), json!({"idempotency_key": "k"}));
    assert_eq!(verdict(&app.call(&app.agent, "book_reservation", request.clone())), "full");
    app.cancel(&blocker).unwrap();
    assert_eq!(verdict(&app.call(&app.agent, "book_reservation", request)), "ok");
}

#[test]
fn keys_have_a_length_and_a_longer_one_with_no_api_key() {
    let app = TestApp::new(TWO_TABLES);
    let nobody = app.admit(None).unwrap();
    for (caller, length, works) in
        [(&nobody, 31, false), (&nobody, 32, true), (&app.agent, 256, false)]
    {
        let outcome =
            app.book_with(caller, "19:00", 2, json!({"idempotency_key": "k".repeat(length)}));
        assert_eq!(verdict(&outcome), if works { "ok" } else { "invalid_request" });
    }
}
