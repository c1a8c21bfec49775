//! A write under one idempotency key happens once.

use maitre_app::run_due_jobs;
use serde_json::json;

use crate::house::*;

#[test]
fn the_same_request_replays_its_first_success_for_a_day() {
    let house = House::new(TWO_TABLES);
    let request = merge(booking("2026-11-20T19:00", 2), json!({"idempotency_key": "k"}));
    let first = house.call(&house.agent, "book_reservation", request.clone()).unwrap();
    house.cancel(&first).unwrap();
    house.advance(24 * 60);
    house.runtime.block_on(run_due_jobs(&house.maitre));
    let reordered = request.as_object().unwrap().clone().into_iter().rev().collect();
    let elsewhere =
        call(house.second_node(None), house.agent.clone(), "book_reservation".into(), reordered);
    assert_eq!(house.runtime.block_on(elsewhere).unwrap(), merge(first, json!({"replayed": true})));
    assert_eq!(house.list(json!({})).len(), 1);
    house.advance(2 * 60);
    house.runtime.block_on(run_due_jobs(&house.maitre));
    assert_eq!(
        house.call(&house.agent, "book_reservation", request).unwrap()["replayed"],
        json!(null)
    );
}

#[test]
fn a_key_belongs_to_one_request_of_one_caller() {
    let house = House::new(TWO_TABLES);
    let keyed = |caller, time| house.book_with(caller, time, 2, json!({"idempotency_key": "k"}));
    keyed(&house.agent, "16:00").unwrap();
    assert_eq!(verdict(&keyed(&house.agent, "19:00")), "idempotency_conflict");
    assert_eq!(
        verdict(&house.hold("19:00", 2, json!({"idempotency_key": "k"}))),
        "idempotency_conflict"
    );
    assert_eq!(verdict(&keyed(&house.host, "19:00")), "ok");
}

#[test]
fn a_refusal_is_not_replayed() {
    let house = House::new(ONE_TABLE);
    let blocker = house.book("19:00", 2).unwrap();
    let request = merge(booking("19:00", 2), json!({"idempotency_key": "k"}));
    assert_eq!(verdict(&house.call(&house.agent, "book_reservation", request.clone())), "full");
    house.cancel(&blocker).unwrap();
    assert_eq!(verdict(&house.call(&house.agent, "book_reservation", request)), "ok");
}

#[test]
fn keys_have_a_length_and_a_longer_one_with_no_api_key() {
    let house = House::new(TWO_TABLES);
    let nobody = house.admit(None).unwrap();
    for (caller, length, works) in
        [(&nobody, 31, false), (&nobody, 32, true), (&house.agent, 256, false)]
    {
        let outcome =
            house.book_with(caller, "19:00", 2, json!({"idempotency_key": "k".repeat(length)}));
        assert_eq!(verdict(&outcome), if works { "ok" } else { "invalid_request" });
    }
}
