//! The concierge follows what a message points at, and loses nothing that it says.

use super::*;

const LIST: &str = "a table for two on Saturday at 7pm => I found 3 restaurants";

#[test]
fn an_option_is_chosen_as_people_point_at_it() {
    let app = street();
    for (words, chosen) in [
        ("the cheaper one", "Cardamom House on Saturday 14 November at 19:00"),
        ("the italian one at 7:30", "Osteria Fico on Saturday 14 November at 19:30"),
        ("osteria ficco please", "Osteria Fico on Saturday 14 November at 19:00"),
        ("whichever is nearest", "Marlow on Saturday 14 November at 19:00"),
    ] {
        let talk = app.play(&format!("{LIST}\n{words} => Shall I book & {chosen}"));
        app.end(&talk, json!({})).unwrap();
    }
}

#[test]
fn a_bare_time_answers_the_question_that_was_asked() {
    street().play(
        "Indian for three on Friday => what time
        7pm => Cardamom House has a table for 3 people
        quarter past seven => Shall I book & Friday 13 November at 19:15",
    );
}

#[test]
fn open_days_times_and_restaurants_are_searched() {
    let app = street();
    let either = app.play("Marlow or Cardamom House, Friday at 8 for 2 => I found 2");
    assert_eq!(names(&either), ["Marlow", "Cardamom House"]);
    app.play("two of us at Marlow at 7pm, any day => Thursday 12 November & Friday 13 November");
    app.advance(5 * 60 + 5);
    app.play("Indian for two right now => Thursday 12 November & 17:15");
    app.play("dinner for 2 at Osteria Fico on Friday before an 8pm show => 18:00 & !19:00");
}

#[test]
fn anything_else_leaves_the_restaurant_and_frees_its_table() {
    let app = street();
    let others = app.play_on(app.at_marlow(), "anything else? => I found 2 restaurants");
    assert_eq!(names(&others), ["Osteria Fico", "Cardamom House"]);
    assert!(app.offers("2026-11-14T19:00", 2));
}

#[test]
fn a_change_is_applied_whole_or_asked_about() {
    let app = street();
    app.play_on(
        app.booked_at_marlow(),
        "half an hour later and one more => Shall I change & 3 people & 19:30
        yes => is booked
        make it 6pm and chop two => How many are you in all?
        yes => !is booked",
    );
    assert_eq!(app.book_in_brief(), json!([["19:30", 3, "confirmed"]]));
}

#[test]
fn unread_words_a_name_and_an_email_reach_the_booking() {
    let app = street();
    app.play_on(
        app.at_marlow(),
        "please add a note: two big suitcases => I will pass on your words & for 2 people
        bring the cake out at 9 => the cake out at 9 & at 19:00
        my son swells up near sesame => allergy to sesame
        put it under Grace Hopper => in the name of Grace Hopper
        my email is grace@example.com => The confirmation goes to grace@example.com
        yes => is booked",
    );
    let booked = &app.list(json!({}))[0];
    let request = booked["special_request"].as_str().unwrap();
    for words in ["two big suitcases", "bring the cake out at 9", "my son swells up near sesame"] {
        assert!(request.contains(words), "{request}");
    }
    let fields = ["last_name", "email", "allergies", "party_size"].map(|field| &booked[field]);
    assert_eq!(json!(fields), json!(["Hopper", "grace@example.com", ["sesame"], 2]));
}

#[test]
fn the_earliest_table_is_the_first_of_the_day() {
    let talk =
        street().play("What's the earliest Marlow can seat four of us on Saturday? => 17:00");
    assert!(
        talk["turn"]["message"].as_str().unwrap().starts_with("Marlow has a table"),
        "{talk:#}"
    );
}
