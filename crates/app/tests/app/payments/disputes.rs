//! Disputes, as Stripe's webhooks report them. `tests/clients` has their whole course.

use hmac::{Hmac, KeyInit, Mac};
use maitre_payments::handle_stripe_webhook;
use serde_json::{Value, json};
use sha2::Sha256;

use crate::support::*;

fn report_dispute(app: &TestApp, payment: &Value, status: &str) {
    let dispute =
        json!({"object": "dispute", "id": "dp_1", "payment_intent": payment, "status": status});
    let (body, time) = (json!({"data": {"object": dispute}}), jiff::Timestamp::now().as_second());
    let mac = Hmac::<Sha256>::new_from_slice(STRIPE_WEBHOOK_SECRET.as_bytes()).unwrap();
    let mac = mac.chain_update(format!("{time}.{body}")).finalize().into_bytes();
    let (signature, body) = (format!("t={time},v1={}", hex::encode(mac)), body.to_string());
    app.runtime.block_on(handle_stripe_webhook(&app.maitre, &signature, body.as_bytes())).unwrap();
}

#[test]
fn a_lost_dispute_lowers_the_prepayment_and_is_audited_once() {
    let mut app = TestApp::taking_cards(DEPOSIT);
    let booked = app.book_paying(&app.agent, NEXT_WEEK, 2, "approved");
    let charges = app.admin("list_charges", json!({"venue": "v"})).unwrap();
    app.restart(with_silent_processor());
    let number = booked["confirmation_number"].to_string();
    let after = |status| {
        report_dispute(&app, &charges["charges"][0]["payment"], status);
        let prepaid = app.get(&booked)["terms"]["prepayment"]["amount"]["amount_minor"].take();
        (prepaid, app.payment_audit())
    };
    let booking = json!([&**app.agent.id(), "book_reservation", number, "ok"]);
    assert_eq!(after("needs_response"), (json!(2000), vec![booking.clone()]));
    let write_off = json!(["processor", "modify_reservation", number, "ok"]);
    for _ in 0..2 {
        assert_eq!(after("lost"), (Value::Null, vec![booking.clone(), write_off.clone()]));
    }
}
