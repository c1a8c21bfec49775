//! Proving a phone by a texted code.

use maitre_identity::{Proved, SignInAct, SignInPage};
use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

const PHONE: &str = "+12125550123";
const ADA: &str = "ada@example.com";

fn start(app: &TestApp) -> (String, Value) {
    let started = app.call(&app.agent, "start_connection", json!({})).unwrap();
    (
        started["connect_url"].as_str().unwrap().into(),
        json!({"connection_id": started["connection_id"]}),
    )
}

fn proved(page: SignInPage) -> Proved {
    let SignInPage::Consent { proved, .. } = page else { panic!("{page:?}") };
    proved
}

/// `proofs` go with the request for the code, and with the code.
fn prove_phone(app: &TestApp, texts: &Texts, url: &str, proofs: [&str; 2]) -> Proved {
    let send = SignInAct::SendCode {
        address: "+1 (212) 555-0123".into(),
        proof: proofs[0].into(),
        form_key: None,
        language: maitre_engine::Language::ENGLISH,
    };
    app.on_page(url, send).unwrap();
    let code = app.in_last_text(texts, "Your code is ");
    proved(
        app.on_page(url, SignInAct::Prove { code, proof: proofs[1].into(), form_key: None })
            .unwrap(),
    )
}

fn approve(app: &TestApp, (url, id): (String, Value), Proved { proof, .. }: Proved) -> Caller {
    app.on_page(&url, SignInAct::Decide { proof, approves: true }).unwrap();
    app.admit(app.call(&app.agent, "poll_connection", id).unwrap()["token"].as_str()).unwrap()
}

fn times(app: &TestApp, diner: &Caller) -> Vec<String> {
    let listed = app.call(diner, "list_reservations", json!({})).unwrap();
    listed["reservations"]
        .as_array()
        .unwrap()
        .iter()
        .map(|r| r["date_time"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_phone_opens_its_own_recent_bookings_and_fills_in_new_ones() {
    let mut app = TestApp::new(ONE_TABLE);
    let texts = app.send_texts();
    let by_phone = json!({"email": "", "phone": PHONE, "last_name": "Byron"});
    let old = app.book_with(&app.agent, "19:00", 2, by_phone.clone()).unwrap();
    app.advance(40 * 24 * 60);
    let coming = app.book_with(&app.agent, "2026-12-24T19:00", 2, by_phone).unwrap();
    let others = app.book("2026-12-25T19:00", 2).unwrap();
    let connection = start(&app);
    let proved = prove_phone(&app, &texts, &connection.0, ["", ""]);
    let diner = approve(&app, connection, proved);

    assert_eq!(times(&app, &diner), ["2026-12-24T19:00"]);
    let reads = [&coming, &old, &others].map(|r| app.on(&diner, "get_reservation", r, json!({})));
    assert_eq!(reads.each_ref().map(verdict), ["ok", "not_found", "not_found"]);
    let booked = app
        .book_with(&diner, "2026-12-26T19:00", 2, json!({"email": "", "last_name": "Byron"}))
        .unwrap();
    assert_eq!((&booked["phone"], &booked["email"]), (&json!(PHONE), &Value::Null));
    let erase = json!({"phone": PHONE, "cancel_upcoming": true});
    assert_eq!(app.admin("erase_guest", erase).unwrap()["accounts"], 1);
}

#[test]
fn only_the_browser_that_proved_an_email_can_add_a_phone_to_it() {
    let mut app = TestApp::new(ONE_TABLE);
    let texts = app.send_texts();
    app.book_with(&app.agent, "17:00", 2, json!({"email": ADA})).unwrap();
    app.book_with(&app.agent, "20:00", 2, json!({"email": "", "phone": PHONE})).unwrap();
    for (sends_proof, expected) in [
        ([true, true], vec![at("20:00"), at("17:00")]),
        ([false, true], vec![at("20:00")]),
        ([true, false], vec![at("20:00")]),
    ] {
        let connection = start(&app);
        let proof = proved(app.sign_in(&connection.0, ADA)).proof;
        let proofs = sends_proof.map(|is_sent| if is_sent { &*proof } else { "" });
        let proved = prove_phone(&app, &texts, &connection.0, proofs);
        assert_eq!(times(&app, &approve(&app, connection, proved)), expected);
    }
}

#[test]
fn a_phone_that_was_only_typed_opens_nothing() {
    let app = TestApp::new(ONE_TABLE);
    app.book_with(&app.agent, "20:00", 2, json!({"email": "", "phone": PHONE})).unwrap();
    let diner = app.diner(ADA);
    app.call(&diner, "update_profile", json!({"phone": PHONE})).unwrap();
    assert_eq!(times(&app, &diner), [""; 0]);
    let send = SignInAct::SendCode {
        address: PHONE.into(),
        proof: String::new(),
        form_key: None,
        language: maitre_engine::Language::ENGLISH,
    };
    assert!(app.on_page(&start(&app).0, send).unwrap_err().message.contains("sends no texts"));
}

#[test]
fn a_number_that_has_been_idle_for_months_gets_a_new_account() {
    let mut app = TestApp::new(ONE_TABLE);
    let texts = app.send_texts();
    let sign_in = || {
        let connection = start(&app);
        let proved = prove_phone(&app, &texts, &connection.0, ["", ""]);
        approve(&app, connection, proved)
    };
    let name = |diner| app.call(&diner, "get_profile", json!({})).unwrap()["first_name"].take();
    app.call(&sign_in(), "update_profile", json!({"first_name": "Ada"})).unwrap();
    app.advance(80 * 24 * 60);
    assert_eq!(name(sign_in()), "Ada");
    app.advance(92 * 24 * 60);
    app.run_due_jobs();
    assert_eq!(name(sign_in()), Value::Null);
}
