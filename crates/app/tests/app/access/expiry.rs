//! How long a manage token works.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::house::*;

const ADA: &str = "ada@example.com";
const DAY: i64 = 24 * 60;

fn mailed_token(house: &House) -> Value {
    house.in_last_mail(ADA, "/manage/").rsplit('/').next().unwrap().into()
}

fn open(house: &House, party: &Value, token: &Value) -> Outcome {
    house.on(&house.admit(None).unwrap(), "get_reservation", party, json!({"manage_token": token}))
}

#[test]
fn a_link_lasts_until_a_month_after_its_booking_however_early_it_was_mailed() {
    let house = House::new(ONE_TABLE);
    let party =
        house.book_with(&house.agent, "2026-12-30T19:00", 2, json!({"email": ADA})).unwrap();
    let tokens = [mailed_token(&house), party["manage_token"].clone()];
    house.advance((48 + 30) * DAY);
    assert!(tokens.iter().all(|token| open(&house, &party, token).is_ok()));
    house.advance(DAY);
    for token in &tokens {
        assert_eq!(open(&house, &party, token).unwrap_err()["message"], "This link has expired.");
    }
    let wrong = open(&house, &party, &json!("manage_wrong")).unwrap_err();
    assert_ne!(wrong["message"], "This link has expired.", "a stranger learns nothing");
    house.on(&house.agent, "get_reservation", &party, json!({})).unwrap();
}

#[test]
fn a_link_that_is_mailed_long_after_the_visit_has_a_month_of_its_own() {
    let house = House::new(ONE_TABLE);
    let party = house.book_with(&house.agent, "19:00", 2, json!({"email": ADA})).unwrap();
    let old = mailed_token(&house);
    house.advance(60 * DAY);
    let message = json!({"venue": "v", "text": "We have found your scarf."});
    house.on(&house.host, "message_guest", &party, message).unwrap();
    let new = mailed_token(&house);
    house.advance(30 * DAY);
    assert_eq!([&old, &new].map(|token| open(&house, &party, token).is_ok()), [false, true]);
    house.advance(DAY);
    assert_eq!(verdict(&open(&house, &party, &new)), "not_found");
}

#[test]
fn a_late_refund_keeps_a_bookings_links_open() {
    let house = crate::cards::house(crate::cards::DEPOSIT);
    let paid = house.book_paying(&house.agent, "19:00", 2, "approved");
    let email = house.get(&paid)["email"].as_str().unwrap().to_owned();
    let token = json!(house.in_last_mail(&email, "/manage/").rsplit('/').next());
    house.advance(25 * DAY);
    house.on(&Caller::operator(), "refund_payment", &paid, json!({})).unwrap();
    house.advance(25 * DAY);
    open(&house, &paid, &token).unwrap();
}
