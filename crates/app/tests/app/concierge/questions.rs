//! The concierge answers, and then goes on from where it was.

use super::*;

#[test]
fn a_question_at_the_summary_is_answered_and_the_next_yes_books() {
    let app = street();
    app.play_on(
        app.at_marlow(),
        "where is it? => 10 Vine Street & Shall I book & !555
        and their phone number => 555 & 0140 & !Vine
        is it expensive => 70 USD a person
        how late are they open? => Tuesday to Saturday from 17:00 to 21:30
        are they open on Monday? => closed on Monday & Saturday 14 November
        what if we have to cancel? => 10.00 USD a guest
        where can I park? => There is a garage next door. & !Vine
        do they have a dress code => No jacket is needed.
        is there a piano? => I have no information on “piano”
        yes, and what is the address? => 10 Vine Street & Shall I book
        how much is Osteria Fico? => 55 USD & for 2 people at Marlow
        yes => is booked",
    );
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
    assert_eq!(app.list(json!({}))[0]["special_request"], Value::Null);
}

#[test]
fn options_are_compared_and_that_one_is_the_last_spoken_of() {
    street().play(
        "a table for two on Saturday at 7pm => I found 3 restaurants
        which is the closest? => The nearest is Marlow
        what do you recommend? => I suggest & no reviews
        which one is cheapest? => The cheapest is Cardamom House, at about 30 USD
        ok, that one => Shall I book a table for 2 people at Cardamom House",
    );
}

#[test]
fn an_idle_question_is_no_need_but_one_about_the_party_is() {
    let app = street();
    app.play_on(
        app.at_marlow(),
        "is it halal? just curious => no information on “halal” & !I will tell
        do they have a high chair for my daughter? => I will tell the restaurant: a high chair
        yes => is booked",
    );
    let booked = &app.list(json!({}))[0];
    assert_eq!([&booked["dietary"], &booked["needs"]], [&json!([]), &json!(["high_chair"])]);
}

#[test]
fn what_cancelling_would_cost_is_not_the_price_of_a_meal() {
    let app = street();
    app.play_on(app.booked_at_marlow(), "what would it cost if I cancelled? => 20.00 USD & !70");
}
