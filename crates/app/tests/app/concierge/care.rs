//! An allergy is never lost, and a booking is never lost to a misreading.

use super::*;

const FEE: &str = "cancellation: { free_until_hours: 24, fee_per_person: 10 }";

impl TestApp {
    fn chat(&self, first: &str, messages: &[&str]) -> Value {
        messages.iter().fold(self.begin(first), |talk, content| self.say(&talk, content))
    }
}

#[test]
fn whatever_is_said_of_an_allergy_reaches_the_restaurant() {
    let cases: [(&str, &[&str], &[&str]); 7] = [
        ("My wife has allergies", &["shellfish"], &["shellfish"]),
        ("My wife has allergies", &["sesame and kiwi"], &["sesame", "kiwi"]),
        ("She is allergic to shellfish and he to peanuts", &[], &["shellfish", "peanuts"]),
        ("My son has a severe reaction to kiwi", &[], &["kiwi"]),
        ("Peanuts could kill my daughter", &[], &["peanuts"]),
        ("I can’t eat strawberries", &[], &[]),
        ("I have alpha-gal syndrome", &[], &[]),
    ];
    for (words, answers, allergies) in cases {
        let app = town(ONE_TABLE);
        app.chat(&format!("Two tonight at 7. {words}"), &[answers, &["the first", "yes"]].concat());
        let booked = app.list(json!({})).pop().unwrap_or_else(|| panic!("{words}"));
        assert_eq!(
            json!([booked["allergies"], booked["special_request"]]),
            json!([allergies, format!("The guest said: {words}")])
        );
    }
}

#[test]
fn a_venue_that_cannot_cater_is_left_out_or_if_booked_is_told_with_a_warning() {
    let app = town(&format!("{ONE_TABLE}\ncannot_cater_for: [peanuts]"));
    assert_eq!(
        stage(&app.chat("Two tonight at 7. Peanuts could kill my daughter", &["ok"])),
        ["active", "message"]
    );
    let talk = app.chat(
        "Two tonight at 7, for a birthday",
        &["the first", "yes", "oh, my son has a peanut allergy"],
    );
    assert!(
        talk["turn"]["message"]
            .as_str()
            .unwrap()
            .starts_with("The restaurant says that it cannot cater")
    );
    app.say(&talk, "yes");
    let booked = &app.list(json!({}))[0];
    assert_eq!(booked["allergies"], json!(["peanuts"]));
    assert_eq!(
        booked["special_request"],
        "Occasion: birthday.\nThe guest said: oh, my son has a peanut allergy"
    );
}

#[test]
fn only_a_yes_to_cancelling_cancels_and_a_second_table_moves_nothing() {
    let app = town(&format!("{ONE_TABLE}\n{FEE}"));
    let mut talk = app.say(&app.summary(), "yes");
    let exchanges = [
        ["cancel", "please confirm my booking"],
        ["cancel", "yes, book it"],
        ["cancel", "how much would it cost to cancel?"],
        ["can I cancel for free?", "ok thanks"],
        ["cancel the high chair", "ok"],
        ["book Thai on Saturday at 8 for 4 as well", "yes"],
    ];
    for [first, second] in exchanges {
        talk = app.say(&app.say(&app.say(&talk, first), second), "no");
        assert_eq!(
            (stage(&talk), app.book_in_brief()),
            (["confirmed", "confirmation"], json!([["19:00", 2, "confirmed"]])),
            "{first}: {second}"
        );
    }
    assert!(
        app.say(&talk, "what is the cancellation policy?")["turn"]["message"]
            .as_str()
            .unwrap()
            .contains("costs 20.00 USD")
    );
}

#[test]
fn a_corrected_allergy_is_added_before_and_after_booking() {
    let app = street();
    app.play(
        "Osteria Fico on Saturday at 7pm for two, I'm allergic to shellfish => Shall I book
        sorry, not shellfish, I meant sesame => Shall I book
        yes => is booked
        correction: it's not sesame but soy => has been told
        oops, kiwi too => has been told",
    );
    let listed = app.admin("list_venue_reservations", json!({"venue": "fico"})).unwrap();
    let booked = &listed["reservations"][0];
    assert_eq!(booked["allergies"], json!(["shellfish", "sesame", "soy", "kiwi"]));
    assert!(booked["special_request"].as_str().unwrap().contains("it's not sesame but soy"));
}
