//! Upgrading a whole database of format 3, on SQLite or on PostgreSQL.

use maitre_booking::check_book;
use maitre_identity::{SignInAct, SignInPage};
use serde_json::json;

use crate::support::*;

#[test]
fn a_connected_diner_keeps_their_profile_and_their_place_on_the_waitlist() {
    let (app, made) = (TestApp::upgraded_from_format_3(), &*MADE_IN_FORMAT_3);
    for diner in [app.admit(made["token"].as_str()).unwrap(), app.diner("ada@example.com")] {
        let profile = app.call(&diner, "get_profile", json!({})).unwrap();
        assert_eq!(profile["email"], "ada@example.com");
        assert_eq!(profile["preferences"]["allergies"], json!(["sesame"]));
        let listed = app.call(&diner, "list_reservations", json!({})).unwrap();
        assert_eq!(listed["enquiries"][0]["enquiry_id"], made["waiting"]);
    }
    app.admin("cancel_reservation", json!({"confirmation_number": made["taken"]})).unwrap();
    let diner = app.admit(made["token"].as_str()).unwrap();
    let booked = app.call(&diner, "accept_offer", json!({"enquiry_id": made["waiting"]})).unwrap();
    assert_eq!(booked["allergies"], json!(["sesame"]));
    assert!(check_book(&app.maitre).unwrap().faults.is_empty());
}

#[test]
fn a_code_that_was_mailed_before_the_upgrade_still_signs_in() {
    let (app, sign_in) = (TestApp::upgraded_from_format_3(), &MADE_IN_FORMAT_3["sign_in"]);
    let prove = SignInAct::Prove {
        code: sign_in["code"].as_str().unwrap().into(),
        proof: String::new(),
        form_key: None,
    };
    let page = app.on_page(sign_in["connect_url"].as_str().unwrap(), prove).unwrap();
    let SignInPage::Consent { proved, .. } = page else { panic!("{page:?}") };
    assert_eq!(proved.email.as_deref(), Some("mary@example.com"));
}
