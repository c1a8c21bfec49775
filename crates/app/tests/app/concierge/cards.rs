//! A conversation whose booking needs a card.

use super::*;
use crate::cards::with_cards;

fn waiting() -> (House, Value) {
    let rules = "deposit: { per_person: 20, refundable_until_hours: 48 }\ncancellation: { fee_per_person: 15 }";
    let mut house = town(&format!("{ONE_TABLE}\n{rules}"));
    house.restart(with_cards());
    let summary = house.say(&house.begin("for 4 on 26 November at 7pm"), "1");
    let said = summary["turn"]["message"].as_str().unwrap();
    assert!(
        said.contains("80.00 USD is paid in advance. It is kept if you cancel with under 48 hours")
            && !said.contains("60.00")
    );
    let talk = house.say(&summary, "yes");
    (house, talk)
}

#[test]
fn small_talk_keeps_the_link_and_paying_confirms() {
    let (house, first) = waiting();
    let talk = ["thanks", "use my saved card", "yes"]
        .iter()
        .fold(first.clone(), |talk, words| house.say(&talk, words));
    assert_eq!((&talk["turn"], &talk["payment_id"]), (&first["turn"], &json!(1)));
    house.pay(&first, "approved").unwrap();
    assert_eq!(stage(&house.poll(&talk)), ["confirmed", "confirmation"]);
}

#[test]
fn a_change_of_mind_ends_the_link() {
    for words in ["actually 27 November", "8pm", "I am allergic to peanuts"] {
        let (house, old) = waiting();
        let new = house.say(&house.say(&old, words), "yes");
        let states = [&old, &new].map(|link| house.pay(link, "approved").unwrap()["state"].clone());
        assert_eq!(
            (json!(states), house.list(json!({})).len()),
            (json!(["expired", "done"]), 1),
            "{words}"
        );
    }
    let (house, talk) = waiting();
    assert_eq!(house.end(&talk, json!({})).unwrap()["payment_url"], Value::Null);
    assert_eq!(house.pay(&talk, "approved").unwrap()["state"], "expired");
    assert!(house.offers("2026-11-26T19:00", 4));
}

#[test]
fn a_booking_with_a_deposit_takes_an_allergy_and_a_change_of_size_either_way() {
    let (house, talk) = waiting();
    let booked = house.pay(&talk, "approved").unwrap();
    let agree = |words| house.say(&house.say(&house.poll(&talk), words), "yes");
    agree("my son is allergic to sesame");
    agree("make it 2 people");
    assert_eq!(house.charges()[1..], ["refund 4000 succeeded"]);
    agree("make it 3 people");
    house.pay(&house.poll(&talk), "approved").unwrap();
    let changed = house.get(&booked);
    assert_eq!((&changed["party_size"], &changed["allergies"]), (&json!(3), &json!(["sesame"])));
    assert_eq!(stage(&house.poll(&talk)), ["confirmed", "confirmation"]);
}

#[test]
fn a_yes_keeps_what_a_host_has_added_since_the_summary() {
    let (house, talk) = waiting();
    let booked = house.pay(&talk, "approved").unwrap();
    let summary = house.say(&house.poll(&talk), "move it to 8pm");
    house.manage(&booked, json!({"allergies": ["peanuts"], "special_request": "EpiPen"})).unwrap();
    house.say(&summary, "yes");
    let r = house.get(&booked);
    let kept = json!([r["date_time"], r["allergies"], r["special_request"]]);
    assert_eq!(kept, json!(["2026-11-26T20:00", ["peanuts"], "EpiPen"]));
}
