//! A guest whose needs a venue cannot meet is told so, wherever they book.

use serde_json::{Value, json};

use crate::support::*;

const CANNOT: &str = "cannot_cater_for: [Nuts, gluten-free, kiwi, vegan, shellfish]";

fn warnings(output: &Value) -> String {
    let all = output["warnings"].as_array().into_iter().flatten();
    all.map(|warning| warning.as_str().unwrap()).collect()
}

#[test]
fn a_need_is_matched_to_the_venues_list_in_any_wording() {
    let app = TestApp::new(&format!("{ONE_TABLE}\n{CANNOT}"));
    for (said, unmet) in [
        (json!({"allergies": ["peanuts"]}), "Nuts"),
        (json!({"allergies": ["Severe cashew allergy"]}), "Nuts"),
        (json!({"allergies": ["tree_nuts", "Kiwis"]}), "Nuts, kiwi"),
        (json!({"allergies": ["Erdnüsse"]}), "Nuts"),
        (json!({"allergies": ["oysters"]}), "shellfish"),
        (json!({"dietary": ["coeliac"]}), "gluten-free"),
        (json!({"allergies": ["wheat"], "dietary": ["vegan"]}), "gluten-free, vegan"),
        (json!({"special_request": "My son is allergic to walnuts"}), "Nuts"),
        (json!({"allergies": ["coconut", "nutmeg", "milk"], "dietary": ["vegetarian"]}), ""),
    ] {
        let booked = app.book_with(&app.agent, NEXT_WEEK, 2, said).unwrap();
        let expected = format!("The restaurant says that it cannot cater for: {unmet}.");
        assert_eq!(warnings(&booked), if unmet.is_empty() { "" } else { &expected });
        app.cancel(&booked).unwrap();
    }
}

#[test]
fn a_wheelchair_is_warned_of_unless_the_venue_has_access() {
    for (rules, words) in [
        (ONE_TABLE.to_owned(), "not promised"),
        (format!("{ONE_TABLE}\ntags: [not wheelchair accessible]"), "cannot cater for: wheelchair"),
        (format!("{ONE_TABLE}\ntags: [wheelchair accessible]"), ""),
        ("tables: [{ id: T1, max: 4, accessible: true }]".into(), ""),
    ] {
        let (app, needs) = (TestApp::new(&rules), json!({"needs": ["step-free access"]}));
        let hold = app.hold(NEXT_WEEK, 2, needs).unwrap();
        for said in [warnings(&hold), warnings(&app.book_held(&hold).unwrap())] {
            assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{rules}: {said}");
        }
    }
}

#[test]
fn the_warning_comes_before_paying_and_with_a_change_a_request_and_the_mail() {
    let app = TestApp::taking_cards(&format!("{DEPOSIT}\n{CANNOT}"));
    let nuts = json!({"allergies": ["peanuts"], "email": "ada@example.com"});
    let link = app.book_with(&app.agent, NEXT_WEEK, 2, nuts.clone()).unwrap_err();
    assert!(warnings(&link["payment"]).contains("Nuts"));
    let booked = app.pay(&link, "approved").unwrap();
    assert_eq!(app.in_last_mail("ada@example.com", "cannot cater for: "), "Nuts.");
    let changed = app.change(&booked, json!({"allergies": ["kiwi"]})).unwrap();
    assert!(warnings(&changed).ends_with("for: kiwi."));
    let asked = app.call(&app.agent, "request_reservation", merge(booking("19:00", 2), nuts));
    assert!(warnings(&asked.unwrap()).contains("Nuts"));
}

#[test]
fn needs_in_a_request_are_warned_of_and_are_shown_to_staff_at_the_next_visit() {
    let app = TestApp::new(ONE_TABLE);
    let ada = guest();
    let request =
        json!({"special_request": "Severe shellfish allergy. My father uses a wheelchair"});
    let first = app.book_with(&app.agent, "19:00", 2, merge(ada.clone(), request)).unwrap();
    assert!(warnings(&first).contains("access is not promised"));
    let next = app.get(&app.book_with(&app.agent, NEXT_WEEK, 2, ada).unwrap());
    let said = json!({"allergies": ["shellfish"], "dietary": [], "needs": ["wheelchair"]});
    assert_eq!(next["earlier_bookings"], said);
}

#[test]
fn a_guest_whose_day_has_been_closed_is_warned() {
    let app = TestApp::new(ONE_TABLE);
    let booked = app.book(NEXT_WEEK, 2).unwrap();
    let closed = venue(&format!("{ONE_TABLE}\nclosures: [{{ from: 2026-11-19 }}]"));
    app.admin("apply_venues", json!({"venues": [closed], "force": true})).unwrap();
    let changed = app.change(&booked, json!({"allergies": ["fish"]})).unwrap();
    assert!(warnings(&changed).contains("may not be able to keep this booking"));
}
