//! A conversation whose booking needs a card.

use super::*;

fn waiting() -> (TestApp, Value) {
    let rules = "deposit: { per_person: 20, refundable_until_hours: 48 }\ncancellation: { fee_per_person: 15 }";
    let mut app = town(&format!("{ONE_TABLE}\n{rules}"));
    app.restart(with_cards());
    let summary = app.say(&app.begin("for 4 on 26 November at 7pm"), "1");
    let said = summary["turn"]["message"].as_str().unwrap();
    assert!(
        said.contains("80.00 USD is paid in advance. It is kept if you cancel with under 48 hours")
            && !said.contains("60.00")
    );
    let talk = app.say(&summary, "yes");
    (app, talk)
}

#[test]
fn small_talk_keeps_the_link_and_paying_confirms() {
    let (app, first) = waiting();
    let talk = ["thanks", "use my saved card", "yes"]
        .iter()
        .fold(first.clone(), |talk, words| app.say(&talk, words));
    assert_eq!((&talk["turn"], &talk["payment_id"]), (&first["turn"], &json!(1)));
    app.pay(&first, "approved").unwrap();
    assert_eq!(stage(&app.poll(&talk)), ["confirmed", "confirmation"]);
}

#[test]
fn a_change_of_mind_ends_the_link() {
    for words in ["actually 27 November", "8pm", "I am allergic to peanuts"] {
        let (app, old) = waiting();
        let new = app.say(&app.say(&old, words), "yes");
        let states = [&old, &new].map(|link| app.pay(link, "approved").unwrap()["state"].clone());
        assert_eq!(
            (json!(states), app.list(json!({})).len()),
            (json!(["expired", "done"]), 1),
            "{words}"
        );
    }
    let (app, talk) = waiting();
    assert_eq!(app.end(&talk, json!({})).unwrap()["payment_url"], Value::Null);
    assert_eq!(app.pay(&talk, "approved").unwrap()["state"], "expired");
    assert!(app.offers("2026-11-26T19:00", 4));
}

#[test]
fn a_booking_with_a_deposit_takes_an_allergy_and_a_change_of_size_either_way() {
    let (app, talk) = waiting();
    let booked = app.pay(&talk, "approved").unwrap();
    let agree = |words| app.say(&app.say(&app.poll(&talk), words), "yes");
    agree("my son is allergic to sesame");
    agree("make it 2 people");
    assert_eq!(app.charges()[1..], ["refund 4000 succeeded"]);
    agree("make it 3 people");
    app.pay(&app.poll(&talk), "approved").unwrap();
    let changed = app.get(&booked);
    assert_eq!((&changed["party_size"], &changed["allergies"]), (&json!(3), &json!(["sesame"])));
    assert_eq!(stage(&app.poll(&talk)), ["confirmed", "confirmation"]);
}

#[test]
fn a_yes_keeps_what_a_host_has_added_since_the_summary() {
    let (app, talk) = waiting();
    let booked = app.pay(&talk, "approved").unwrap();
    let summary = app.say(&app.poll(&talk), "move it to 8pm");
    app.manage(&booked, json!({"allergies": ["peanuts"], "special_request": "EpiPen"})).unwrap();
    app.say(&summary, "yes");
    let r = app.get(&booked);
    let kept = json!([r["date_time"], r["allergies"], r["special_request"]]);
    assert_eq!(kept, json!(["2026-11-26T20:00", ["peanuts"], "EpiPen"]));
}
