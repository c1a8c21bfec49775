//! A write under one idempotency key happens once.

use maitre_app::run_due_jobs;
use maitre_reservations::{
    BookReservation, CreateHold, JoinWaitlist, ModifyReservation, SeatWalkIn,
};
use maitre_runtime::{Actor, Caller, Runnable, read_input};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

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

/// Calls by type twice under one key, checks that the replay equals the first output, and gives it.
fn replayed_by_type<O, Kind>(app: &TestApp, caller: &Caller, input: Value) -> Value
where
    O: Runnable<Kind, Output: DeserializeOwned> + Serialize + Clone + Sync,
{
    let [first, again] = [(); 2].map(|()| {
        let actor = Actor { caller: caller.clone(), ..app.actor() };
        let (key, input) = (Some(O::SPEC.name.into()), read_input::<O>(&input).unwrap());
        app.runtime.block_on(app.maitre.run_once(actor, key, input)).unwrap()
    });
    assert_eq!((first.replayed, again.replayed), (false, true));
    assert_eq!(json!(again.output), json!(first.output));
    json!(again.output)
}

#[test]
fn a_reply_that_is_replayed_by_type_reads_back_whole() {
    let app = TestApp::new(&format!("{ONE_TABLE}\ncannot_cater_for: [peanut]"));
    let needs = json!({"allergies": ["peanut"], "phone": "212 555 0142"});
    let party = |time| merge(booking(time, 2), needs.clone());

    let guests = replayed_by_type::<BookReservation, _>(&app, &app.agent, party("19:00"));
    assert!(guests["warnings"].is_array() && guests["manage_token"].is_string(), "{guests}");
    assert_eq!(guests.get("pinned"), None);

    let nameless = json!({"venue": "v", "party_size": 2, "override": true});
    let seated = replayed_by_type::<SeatWalkIn, _>(&app, &app.host, nameless);
    assert_eq!(seated["state"], "seated");

    let time = json!({"venue": "v", "date_time": at("22:00"), "party_size": 2});
    assert!(replayed_by_type::<CreateHold, _>(&app, &app.agent, time)["terms"].is_object());

    let waiting = merge(booking("19:00", 2), json!({"allergies": ["peanut"]}));
    assert!(replayed_by_type::<JoinWaitlist, _>(&app, &app.agent, waiting)["warnings"].is_array());

    // The walk-in is still at the table when the booking is due.
    app.advance(7 * 60 + 1);
    let noted = merge(number_of(&seated), json!({"notes": "Regular"}));
    let hosts = replayed_by_type::<ModifyReservation, _>(&app, &app.host, noted);
    assert_eq!((&hosts["notes"], &hosts["alert"]), (&json!("Regular"), &json!("overstay")));
}
