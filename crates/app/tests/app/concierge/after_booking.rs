//! What a diner says once there is a booking.

use super::*;

impl TestApp {
    fn messages_to_staff(&self) -> Vec<Value> {
        let thread = self.on(&self.host, "list_messages", &self.list(json!({}))[0], json!({}));
        thread.unwrap()["messages"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["text"].clone())
            .collect()
    }

    fn states_at(&self, venue: &str) -> Vec<Value> {
        let listed = self.admin("list_venue_reservations", json!({"venue": venue})).unwrap();
        listed["reservations"].as_array().unwrap().iter().map(|it| it["state"].clone()).collect()
    }
}

#[test]
fn running_late_reaches_the_restaurant_and_moves_nothing() {
    let app = street();
    let words = "stuck on the bridge, we'll be 20 minutes late";
    app.play_on(app.booked_at_marlow(), &format!("{words} => I have told Marlow"));
    assert_eq!(app.messages_to_staff(), [words]);
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "confirmed"]]));
}

#[test]
fn a_need_is_passed_on_at_once_and_unread_words_after_a_yes() {
    let app = street();
    app.play_on(
        app.booked_at_marlow(),
        "my mother uses a hearing aid and is allergic to celery => has been told & celery
        what a gorgeous sunset => Shall I pass this on
        no => Nothing was changed
        we collect antique spoons => Shall I pass this on
        yes => antique spoons",
    );
    let booked = &app.list(json!({}))[0];
    let request = booked["special_request"].as_str().unwrap();
    assert!(request.contains("hearing aid") && request.contains("spoons"), "{request}");
    assert!(!request.contains("sunset"), "{request}");
    assert_eq!(booked["allergies"], json!(["celery"]));
}

#[test]
fn not_coming_leads_to_a_question_with_the_fee_of_that_moment() {
    let app = street();
    let talk = app.play_on(
        app.booked_at_marlow(),
        "we can't make it => Cancelling now is free. Shall I cancel
        no, keep it => is booked",
    );
    app.advance(2 * 24 * 60);
    let talk = app.play_on(
        talk,
        "my son is ill so we won't be able to come => costs 20.00 USD & Shall I cancel
        yes, I'm afraid so => is cancelled & 20.00 USD",
    );
    assert_eq!(stage(&talk), ["cancelled", "cancellation"]);
}

#[test]
fn another_restaurant_replaces_the_booking_only_on_a_yes() {
    let app = street();
    let talk = app.play_on(
        app.booked_at_marlow(),
        "I am allergic to fish => has been told
        can we go to Osteria Fico instead? => Osteria Fico & cancel your booking at Marlow & fish
        no => Nothing was changed & Marlow
        let's do Osteria Fico after all => Shall I book",
    );
    assert_eq!((app.states_at("v"), app.states_at("fico")), (vec![json!("confirmed")], vec![]));
    app.play_on(talk, "yes => Your earlier booking at Marlow is cancelled & Osteria Fico");
    assert_eq!([app.states_at("v"), app.states_at("fico")], [["cancelled"], ["confirmed"]]);
}

#[test]
fn a_booking_is_replaced_only_once_the_new_deposit_is_paid() {
    let mut app = street();
    let deposit = "key: fico\nname: Osteria Fico\ndeposit: { per_person: 20 }";
    app.restart(with_cards());
    app.apply(&on_street(1, deposit, ONE_TABLE)).unwrap();
    let talk = app.play_on(
        app.booked_at_marlow(),
        "Osteria Fico instead => 40.00 USD is paid in advance
        yes => Open the payment link",
    );
    assert_eq!(app.states_at("v"), ["confirmed"]);
    app.pay(&talk, "approved").unwrap();
    app.advance(2);
    app.run_due_jobs();
    assert_eq!(app.poll(&talk)["turn"]["confirmation"]["restaurant"], "Osteria Fico");
    assert_eq!([app.states_at("v"), app.states_at("fico")], [["cancelled"], ["confirmed"]]);
}

#[test]
fn a_booking_named_in_a_new_conversation_is_never_called_cancelled_while_it_stands() {
    let app = street();
    let number = |talk: Value| talk["turn"]["confirmation"]["confirmation_number"].clone();
    let own = number(app.booked_at_marlow()).as_str().unwrap().to_owned();
    let anothers = app.book("19:00", 2).unwrap()["confirmation_number"].clone();

    let refused =
        app.play(&format!("Cancel booking {anothers} => has not been changed or cancelled"));
    assert_eq!(refused["status"], "active");
    let asked = app.play(&format!(
        "please cancel my reservation => What is the booking's number?
        {own} => Shall I cancel your booking for 2 people at Marlow"
    ));
    assert_eq!(app.states_at("v"), ["confirmed", "confirmed"]);
    assert_eq!(app.say(&asked, "yes")["status"], "cancelled");
    assert_eq!(app.states_at("v"), ["confirmed", "cancelled"]);
}

#[test]
fn a_plan_that_is_off_leads_to_the_question_whether_to_cancel() {
    let app = street();
    app.play_on(
        app.booked_at_marlow(),
        "Sorry, the whole thing's off, dad's ill => cancel & !pass this on
        yes => cancelled",
    );
    assert_eq!(app.book_in_brief(), json!([["19:00", 2, "cancelled"]]));
}
