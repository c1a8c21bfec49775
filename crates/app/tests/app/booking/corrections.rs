//! Correcting a booking's name, email and phone.

use serde_json::{Value, json};

use crate::support::*;

const TYPO: &str = "ada@exmaple.com";
const RIGHT: &str = "ada@example.com";

fn book_ada(app: &TestApp, time: &str, email: &str) -> Value {
    let ada = json!({"first_name": "Ada", "last_name": "Lovelace", "email": email});
    app.get(&app.book_with(&app.agent, time, 2, ada).unwrap())
}

fn guests(app: &TestApp) -> Value {
    let asked = json!({"fields": ["first_name", "email", "allergies"]});
    app.call(&app.host, "search_guests", asked).unwrap()["guests"].clone()
}

fn guest(first_name: &str, email: &str, allergies: &[&str]) -> Value {
    json!({"first_name": first_name, "email": email, "allergies": allergies})
}

fn add_allergy(app: &TestApp, booked: &Value) {
    let allergy = json!({"gpid": booked["gpid"], "allergies": ["peanuts"]});
    app.call(&app.host, "update_guest", allergy).unwrap();
}

#[test]
fn later_mail_goes_to_the_corrected_address_and_the_link_that_went_astray_ends() {
    let app = TestApp::new(ONE_TABLE);
    let booked = book_ada(&app, NEXT_WEEK, TYPO);
    let link = app.in_last_mail(TYPO, "write to us:\n");
    let stray = json!({"manage_token": link.rsplit('/').next().unwrap()});
    let read = || app.on(&app.admit(None).unwrap(), "get_reservation", &booked, stray.clone());
    assert_eq!(verdict(&read()), "ok");
    app.on(&app.host, "message_guest", &booked, json!({"text": "See you"})).unwrap();
    app.change(&booked, json!({"email": RIGHT, "phone": "", "first_name": " "})).unwrap();
    assert_eq!(app.kinds_of_mail(RIGHT), ["message", "changed"]);
    app.advance(6 * 24 * 60 + 8 * 60);
    assert_eq!(app.kinds_of_mail(RIGHT)[2..], ["reminder"]);
    assert_eq!((app.kinds_of_mail(TYPO), verdict(&read())), (vec!["booked".into()], "not_found"));
    assert_eq!(guests(&app), json!([guest("Ada", RIGHT, &[])]));
}

#[test]
fn a_guest_keeps_the_link_that_they_correct_the_booking_with_and_one_way_to_be_reached() {
    let app = TestApp::new(ONE_TABLE);
    let booked = book_ada(&app, NEXT_WEEK, RIGHT);
    let link = app.in_last_mail(RIGHT, "write to us:\n");
    let change = |fields: Value| {
        let own = merge(json!({"manage_token": link.rsplit('/').next().unwrap()}), fields);
        app.on(&app.admit(None).unwrap(), "modify_reservation", &booked, own)
    };
    assert_eq!(change(json!({"remove": ["email"]})).unwrap_err()["field"], "email");
    change(json!({"remove": ["email"], "phone": "(212) 555-0123"})).unwrap();
    let changed = change(json!({"last_name": "Byron"})).unwrap();
    assert_eq!((&changed["email"], &changed["phone"]), (&Value::Null, &json!("+12125550123")));
}

#[test]
fn a_corrected_booking_joins_the_record_of_its_guest_and_leaves_no_copy_behind() {
    let app = TestApp::new(ONE_TABLE);
    let known = book_ada(&app, "19:00", RIGHT);
    add_allergy(&app, &known);
    let booked = book_ada(&app, NEXT_WEEK, TYPO);
    app.change(&booked, json!({"email": RIGHT})).unwrap();
    assert_eq!(app.get(&booked)["allergies_on_record"], json!(["peanuts"]));
    assert_eq!(guests(&app), json!([guest("Ada", RIGHT, &["peanuts"])]));
}

#[test]
fn a_booking_that_is_given_to_somebody_else_leaves_the_first_guests_record_alone() {
    let app = TestApp::new(ONE_TABLE);
    let booked = book_ada(&app, NEXT_WEEK, RIGHT);
    add_allergy(&app, &booked);
    app.change(&booked, json!({"first_name": "Bob", "email": "bob@example.com"})).unwrap();
    let both = [guest("Ada", RIGHT, &["peanuts"]), guest("Bob", "bob@example.com", &[])];
    assert_eq!(
        (guests(&app), &app.get(&booked)["allergies_on_record"]),
        (json!(both), &json!(null))
    );
}

#[test]
fn an_allergy_on_record_survives_a_correction_and_only_staff_correct_that_record() {
    for (is_by_staff, on_record) in [(true, RIGHT), (false, TYPO)] {
        let app = TestApp::new(ONE_TABLE);
        let booked = book_ada(&app, NEXT_WEEK, TYPO);
        add_allergy(&app, &booked);
        let caller = if is_by_staff { &app.host } else { &app.agent };
        let change = json!({"email": RIGHT, "last_name": "Lovelance"});
        app.on(caller, "modify_reservation", &booked, change).unwrap();
        assert_eq!(app.get(&booked)["allergies_on_record"], json!(["peanuts"]));
        assert_eq!(guests(&app), json!([guest("Ada", on_record, &["peanuts"])]));
    }
}

#[test]
fn staff_who_correct_a_booking_to_a_known_guest_bring_its_allergy_along() {
    let app = TestApp::new(ONE_TABLE);
    book_ada(&app, "19:00", RIGHT);
    let booked = book_ada(&app, NEXT_WEEK, TYPO);
    add_allergy(&app, &booked);
    app.manage(&booked, json!({"email": RIGHT})).unwrap();
    assert_eq!(guests(&app), json!([guest("Ada", RIGHT, &["peanuts"])]));
}

#[test]
fn staff_are_told_when_another_name_at_the_same_address_leaves_an_allergy_behind() {
    let app = TestApp::new(ONE_TABLE);
    let booked = book_ada(&app, NEXT_WEEK, RIGHT);
    add_allergy(&app, &booked);
    let changed = app.change(&booked, json!({"first_name": "Augusta"})).unwrap();
    assert!(!changed.to_string().contains("ALLERGIES"));
    assert!(app.get(&booked)["notes"].as_str().unwrap().starts_with("ALLERGIES?"));
}

#[test]
fn links_that_went_astray_end_when_a_correction_comes_with_a_payment_or_after_a_fee() {
    let app = TestApp::taking_cards(&format!("{DEPOSIT}\n{NO_SHOW}"));
    let link = app.book_with(&app.agent, "16:00", 3, json!({"email": TYPO})).unwrap_err();
    let booked = app.pay(&link, "declined_later").unwrap();
    let stray = app.in_last_mail(TYPO, "write to us:\n");
    let link = app.change(&booked, json!({"party_size": 4, "email": "ada@example.org"}));
    app.pay(&link.unwrap_err(), "declined_later").unwrap();
    let token = json!({"manage_token": stray.rsplit('/').next().unwrap()});
    assert_eq!(
        verdict(&app.on(&app.admit(None).unwrap(), "get_reservation", &booked, token)),
        "not_found"
    );
    app.advance(5 * 60);
    app.mark(&booked, "no_show").unwrap();
    app.advance(11);
    app.charges();
    let fee_link = |to| json!({"payment_url": app.in_last_mail(to, "Please pay it here:\n")});
    let old = fee_link("ada@example.org");
    app.manage(&booked, json!({"email": RIGHT})).unwrap();
    let states =
        [old, fee_link(RIGHT)].map(|link| app.pay(&link, "approved").unwrap()["state"].clone());
    assert_eq!(states, ["expired", "done"]);
}

#[test]
fn a_link_that_went_astray_about_a_request_ends_when_its_booking_is_corrected() {
    let app = TestApp::new(ONE_TABLE);
    let request = merge(booking(NEXT_WEEK, 2), json!({"email": TYPO}));
    let request = app.call(&app.agent, "request_reservation", request).unwrap();
    let link = app.in_last_mail(TYPO, "/enquiry/");
    let stray = json!({"manage_token": link.rsplit('/').next().unwrap()});
    let accept = json!({"enquiry_id": request["enquiry_id"]});
    let booked = app.call(&app.host, "accept_request", accept).unwrap();
    let read = || app.on(&app.admit(None).unwrap(), "get_reservation", &booked, stray.clone());
    assert_eq!(verdict(&read()), "ok");
    app.manage(&booked, json!({"email": RIGHT})).unwrap();
    assert_eq!(verdict(&read()), "not_found");
}
