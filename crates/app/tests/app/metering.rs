//! A price on actions, credit, and keys that anyone can get.

use maitre_app::Settings;
use maitre_engine::{Currency, Money};
use maitre_metering::Metering;
use serde_json::{Value, json};

use crate::{cards::with_cards, house::*};

fn house(credit: i64) -> House {
    let mut house = House::new(ONE_TABLE);
    let action_price = Some(Money { amount_minor: 5, currency: Currency::USD });
    let metering = Metering { action_price, block_minor: 500, open_registration: true };
    house.restart(Settings { metering, ..with_cards() });
    house
        .admin("grant_credit", json!({"account": house.agent.id(), "amount_minor": credit}))
        .unwrap();
    house
}

fn balance(house: &House) -> Value {
    house.call(&house.agent, "get_ledger", json!({})).unwrap()["balance"]["amount_minor"].clone()
}

#[test]
fn only_a_completed_action_is_charged_and_cancelling_needs_no_credit() {
    let house = house(12);
    let order = merge(booking("19:00", 2), json!({"idempotency_key": "first-order"}));
    let book = || house.call(&house.agent, "book_reservation", order.clone());
    let booked = book().unwrap();
    assert_eq!(
        (verdict(&house.book("19:00", 2)), verdict(&book()), balance(&house)),
        ("full", "ok", json!(7))
    );
    assert!(house.offers("16:00", 2));
    assert_eq!((verdict(&house.book("16:00", 2)), balance(&house)), ("payment_required", json!(2)));
    assert_eq!((house.list(json!({})).len(), verdict(&book())), (1, "ok"));
    assert_eq!((verdict(&house.cancel(&booked)), balance(&house)), ("ok", json!(2)));
}

#[test]
fn a_caller_with_no_key_is_told_the_price_and_staff_pay_nothing() {
    let house = house(5);
    let nobody = house.admit(None).unwrap();
    assert_eq!(
        house.book_with(&nobody, "19:00", 2, json!({})).unwrap_err()["price"]["amount_minor"],
        5
    );
    assert_eq!(
        house.call(&nobody, "get_pricing", json!({})).unwrap()["credit_block"]["amount_minor"],
        500
    );
    assert_eq!(verdict(&house.book_with(&house.host, "19:00", 2, json!({}))), "ok");
}

#[test]
fn credit_bought_by_card_is_added_once() {
    let house = house(1);
    let link = house.call(&house.agent, "buy_credit", json!({"blocks": 2})).unwrap();
    assert_eq!(balance(&house), 1);
    for _ in 0..2 {
        house.pay(&link, "approved").unwrap();
    }
    assert_eq!(balance(&house), 1001);
    let theirs = json!({"account": house.agent.id()});
    assert_eq!(
        verdict(&house.call(&house.key(json!({"scope": "book"})), "get_ledger", theirs)),
        "not_found"
    );
}

#[test]
fn an_agent_gets_a_key_only_where_that_is_allowed_and_only_a_few() {
    let register = |house: &House| {
        house.call(&house.admit(None).unwrap(), "register_agent", json!({"name": "Jeeves"}))
    };
    assert_eq!(verdict(&register(&House::new(ONE_TABLE))), "unsupported");
    let house = house(1);
    let outcomes = [(); 4].map(|()| register(&house));
    assert_eq!(outcomes.each_ref().map(verdict), ["ok", "ok", "ok", "rate_limited"]);
    let agent = house.admit(outcomes[0].as_ref().unwrap()["key"].as_str()).unwrap();
    assert_eq!(verdict(&house.call(&agent, "search_guests", json!({}))), "forbidden");
}

#[test]
fn a_booking_that_waits_for_a_card_is_charged_when_it_is_made() {
    let house = house(12);
    house.apply(&format!("{ONE_TABLE}\ndeposit: {{ per_person: 10 }}")).unwrap();
    let link = house.book("19:00", 2).unwrap_err();
    assert_eq!(balance(&house), 12);
    house.pay(&link, "approved").unwrap();
    assert_eq!(balance(&house), 7);
}
