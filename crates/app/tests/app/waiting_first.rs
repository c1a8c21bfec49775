//! Those who wait come before a newcomer, and may pay when their turn comes.

use serde_json::{Value, json};

use crate::{
    cards::{DEPOSIT, NEXT_WEEK, house},
    house::*,
};

fn join(house: &House, more: Value) -> Value {
    let joined = house.call(&house.agent, "join_waitlist", merge(booking(NEXT_WEEK, 2), more));
    json!({"enquiry_id": joined.unwrap()["enquiry_id"]})
}

fn state(house: &House, id: &Value) -> Value {
    house.call(&house.agent, "get_enquiry", id.clone()).unwrap()["state"].clone()
}

#[test]
fn the_table_of_a_hold_or_an_offer_that_expires_goes_to_the_waitlist_first() {
    for restarts in [false, true] {
        let mut house = House::new(ONE_TABLE);
        house.hold(NEXT_WEEK, 2, json!({})).unwrap();
        let waiting = [(); 2].map(|()| join(&house, json!({})));
        for (minutes, next) in [6, 16].into_iter().zip(&waiting) {
            house.advance(minutes);
            if restarts {
                house.maitre = house.second_node(None);
            }
            let refusal = house.book(NEXT_WEEK, 2).unwrap_err();
            assert!(!refusal["alternatives"].as_array().unwrap().contains(&json!(NEXT_WEEK)));
            assert_eq!(state(&house, next), "offered");
        }
    }
}

#[test]
fn any_other_write_on_that_day_passes_an_expired_hold_on() {
    let house = House::new(ONE_TABLE);
    house.hold(NEXT_WEEK, 2, json!({})).unwrap();
    let waiting = join(&house, json!({}));
    house.advance(6);
    house.book_with(&house.host, "2026-11-19T16:00", 2, json!({})).unwrap();
    assert_eq!(state(&house, &waiting), "offered");
}

#[test]
fn a_party_that_needs_a_card_waits_for_nothing_and_pays_when_it_takes_the_offer() {
    let house = house(DEPOSIT);
    let rival = house.book_with(&house.host, NEXT_WEEK, 2, json!({"override": true})).unwrap();
    let waiting = join(&house, json!({}));
    house.on(&house.host, "cancel_reservation", &rival, json!({})).unwrap();
    let offer = house.call(&house.agent, "get_enquiry", waiting.clone()).unwrap()["offer"].clone();
    assert_eq!(offer["terms"]["prepayment"]["amount"]["amount_minor"], 2000);
    house.advance(10);
    let link = house.call(&house.agent, "accept_offer", waiting.clone()).unwrap_err();
    house.advance(10);
    house.run_due_jobs();
    assert_eq!((state(&house, &waiting), house.charges()), (json!("offered"), vec![]));
    house.pay(&link, "approved").unwrap();
    assert_eq!(state(&house, &waiting), "booked");
    assert_eq!(house.charges(), ["prepayment 2000 succeeded"]);
}

#[test]
fn the_venue_is_asked_to_ring_a_waiting_guest_who_cannot_be_written_to() {
    let house = House::new(&format!("{ONE_TABLE}\nemail: host@example.com"));
    let rival = house.book_with(&house.host, NEXT_WEEK, 2, json!({})).unwrap();
    let waiting = join(&house, json!({"email": null, "phone": "212 555 0123"}));
    let shown = house.call(&house.agent, "get_enquiry", waiting).unwrap();
    assert!(shown["warnings"][0].as_str().unwrap().contains("sends no texts"));
    house.on(&house.host, "cancel_reservation", &rival, json!({})).unwrap();
    assert_eq!(house.in_last_mail("host@example.com", "Phone: "), "+12125550123");
}
