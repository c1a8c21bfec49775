//! A price on actions, credit, and keys that anyone can get.

use maitre_app::Settings;
use maitre_engine::{Currency, Money};
use maitre_metering::Metering;
use serde_json::{Value, json};

use crate::support::*;

fn metered(credit: i64) -> TestApp {
    let mut app = TestApp::new(ONE_TABLE);
    let action_price = Some(Money { amount_minor: 5, currency: Currency::USD });
    let metering = Metering { action_price, block_minor: 500, open_registration: true };
    app.restart(Settings { metering, ..with_cards() });
    app.admin("grant_credit", json!({"account": app.agent.id(), "amount_minor": credit})).unwrap();
    app
}

fn balance(app: &TestApp) -> Value {
    app.call(&app.agent, "get_ledger", json!({})).unwrap()["balance"]["amount_minor"].clone()
}

#[test]
fn only_a_completed_action_is_charged_and_cancelling_needs_no_credit() {
    let app = metered(12);
    let order = merge(booking("19:00", 2), json!({"idempotency_key": "first-order"}));
    let book = || app.call(&app.agent, "book_reservation", order.clone());
    let booked = book().unwrap();
    assert_eq!(
        (verdict(&app.book("19:00", 2)), verdict(&book()), balance(&app)),
        ("full", "ok", json!(7))
    );
    assert!(app.offers("16:00", 2));
    assert_eq!((verdict(&app.book("16:00", 2)), balance(&app)), ("payment_required", json!(2)));
    assert_eq!((app.list(json!({})).len(), verdict(&book())), (1, "ok"));
    assert_eq!((verdict(&app.cancel(&booked)), balance(&app)), ("ok", json!(2)));
}

#[test]
fn a_caller_with_no_key_is_told_the_price_and_staff_pay_nothing() {
    let app = metered(5);
    let nobody = app.admit(None).unwrap();
    assert_eq!(
        app.book_with(&nobody, "19:00", 2, json!({})).unwrap_err()["price"]["amount_minor"],
        5
    );
    assert_eq!(
        app.call(&nobody, "get_pricing", json!({})).unwrap()["credit_block"]["amount_minor"],
        500
    );
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 2, json!({}))), "ok");
}

#[test]
fn credit_bought_by_card_is_added_once() {
    let app = metered(1);
    let link = app.call(&app.agent, "buy_credit", json!({"blocks": 2})).unwrap();
    assert_eq!(balance(&app), 1);
    for _ in 0..2 {
        app.pay(&link, "approved").unwrap();
    }
    assert_eq!(balance(&app), 1001);
    let theirs = json!({"account": app.agent.id()});
    assert_eq!(
        verdict(&app.call(&app.key(json!({"scope": "book"})), "get_ledger", theirs)),
        "not_found"
    );
}

#[test]
fn an_agent_gets_a_key_only_where_that_is_allowed_and_only_a_few() {
    let register = |app: &TestApp| {
        app.call(&app.admit(None).unwrap(), "register_agent", json!({"name": "Jeeves"}))
    };
    assert_eq!(verdict(&register(&TestApp::new(ONE_TABLE))), "unsupported");
    let app = metered(1);
    let outcomes = [(); 4].map(|()| register(&app));
    assert_eq!(outcomes.each_ref().map(verdict), ["ok", "ok", "ok", "rate_limited"]);
    let agent = app.admit(outcomes[0].as_ref().unwrap()["key"].as_str()).unwrap();
    assert_eq!(verdict(&app.call(&agent, "search_guests", json!({}))), "forbidden");
}

#[test]
fn a_booking_that_waits_for_a_card_is_charged_when_it_is_made() {
    let app = metered(12);
    app.apply(&format!("{ONE_TABLE}\ndeposit: {{ per_person: 10 }}")).unwrap();
    let link = app.book("19:00", 2).unwrap_err();
    assert_eq!(balance(&app), 12);
    app.pay(&link, "approved").unwrap();
    assert_eq!(balance(&app), 7);
}
