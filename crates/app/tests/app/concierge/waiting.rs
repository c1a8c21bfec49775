//! The waitlist and requests, through the concierge.

use super::*;

const FULL: &str = "Marlow on Saturday at 7pm for two => full";

impl TestApp {
    fn fill_marlow(&self) -> Value {
        self.book("2026-11-14T19:00", 2).unwrap()
    }

    /// The kind, size and state of each of Marlow's enquiries.
    fn enquiries_in_brief(&self) -> Value {
        let listed = self.call(&self.host, "list_enquiries", json!({"venue": "v"})).unwrap();
        let brief = |it: &Value| json!([it["kind"], it["party_size"], it["state"]]);
        listed["enquiries"].as_array().unwrap().iter().map(brief).collect()
    }
}

#[test]
fn a_waitlist_is_joined_once_and_left() {
    let app = street();
    app.fill_marlow();
    let talk = app.play(&format!(
        "{FULL}
        stick us on the list => You are on the waitlist & It is not a booking
        put me on the waitlist => You are on the waitlist
        we can't make it anyway => Shall I take you off
        no => You are on the waitlist"
    ));
    assert_eq!(app.enquiries_in_brief(), json!([["waitlist", 2, "waiting"]]));
    app.play_on(talk, "take me off the waitlist => You are no longer on the waitlist");
    assert_eq!(app.enquiries_in_brief(), json!([]));
}

#[test]
fn an_offer_is_shown_before_a_yes_takes_it_with_the_allergy() {
    let app = street();
    let blocker = app.fill_marlow();
    let talk = app.play(&format!(
        "{FULL}
        waitlist please => You are on the waitlist
        my wife is allergic to shellfish => You are on the waitlist"
    ));
    app.cancel(&blocker).unwrap();
    let talk = app.play_on(
        app.poll(&talk),
        "any news? => A table has come free & Shall I book & shellfish
        yes => is booked",
    );
    assert_eq!(stage(&talk), ["confirmed", "confirmation"]);
    let booked = app.list(json!({})).into_iter().find(|it| it["state"] == "confirmed").unwrap();
    assert_eq!(booked["allergies"], json!(["shellfish"]));
}

#[test]
fn a_party_that_is_too_large_sends_the_request_that_was_suggested() {
    let app = street();
    let talk = app.play(
        "Marlow on Saturday at 7pm for 11 => only as a request & Shall I send it a request?
        yes please => has been sent & It is not a booking",
    );
    assert_eq!(talk["status"], "active");
    assert_eq!(app.enquiries_in_brief(), json!([["request", 11, "waiting"]]));
    assert_eq!(app.book_in_brief(), json!([]));
}

#[test]
fn asking_about_a_wait_keeps_it_and_a_new_size_is_for_the_same_wait() {
    let app = street();
    app.fill_marlow();
    app.play(&format!(
        "{FULL}
        put us on the waitlist => You are on the waitlist
        make it 3 people => You are on the waitlist for 3 people
        what about Osteria Fico? => Shall I book
        am I still on the waitlist? => You are on the waitlist for 3 people at Marlow & Shall I book
        yes => is booked
        Are we still on the waitlist for Marlow? => You are on the waitlist for 3 people at Marlow"
    ));
    assert_eq!(app.enquiries_in_brief(), json!([["waitlist", 3, "waiting"]]));
}

#[test]
fn a_booked_party_joins_no_list_for_its_own_table_but_can_ask_to_grow() {
    let app = street();
    let talk = app.play(
        "Marlow on Saturday at 7pm for 4 => Shall I book
        yes => is booked
        put us on the waitlist => is booked",
    );
    assert_eq!(app.enquiries_in_brief(), json!([]));
    let talk = app.play_on(
        talk,
        "make it 11 people => only as a request
        send the request => has been sent & for 4 people at Marlow",
    );
    assert_eq!(app.enquiries_in_brief(), json!([["request", 11, "waiting"]]));
    app.play_on(
        talk,
        "cancel my booking => Shall I cancel
        yes => is withdrawn & is cancelled",
    );
}
