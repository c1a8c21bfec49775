//! What staff are shown from a guest's record and earlier bookings.

use serde_json::{Value, json};

use super::guest_matching::ada;
use crate::support::*;

/// What each of a host's reads gives for one booking.
fn as_read(app: &TestApp, made: &Value) -> [Value; 4] {
    let day = json!({"venue": "v", "date": made["service_day"]});
    let first = |name, list: &str| app.call(&app.host, name, day.clone()).unwrap()[list][0].clone();
    [
        app.get(made),
        first("list_venue_reservations", "reservations"),
        first("get_service", "reservations"),
        first("get_kitchen_sheet", "parties"),
    ]
}

#[test]
fn staff_see_what_earlier_bookings_said_apart_from_the_booking_and_the_record() {
    let app = TestApp::new(TWO_TABLES);
    let first =
        app.book_again(merge(ada(), json!({"allergies": "shellfish", "needs": "high chair"})));
    app.book_again(merge(ada(), json!({"allergies": "Shellfish", "dietary": "vegan"})));
    app.book_again(merge(ada(), json!({"first_name": "Bob", "allergies": "kiwi"})));
    let own = json!({"gpid": first["gpid"]});
    app.admin("update_guest", merge(own.clone(), json!({"allergies": "sesame"}))).unwrap();

    for read in as_read(&app, &app.book_again(ada())) {
        let said =
            json!({"allergies": ["Shellfish"], "dietary": ["vegan"], "needs": ["high chair"]});
        assert_eq!(read["earlier_bookings"], said);
        assert_eq!(
            (&read["allergies"], &read["allergies_on_record"]),
            (&json!([]), &json!(["sesame"]))
        );
    }
    assert_eq!(as_read(&app, &first).map(|read| read["earlier_bookings"].is_null()), [true; 4]);
    assert_eq!(app.admin("get_guest", own).unwrap()["allergies"], json!(["sesame"]));
}

#[test]
fn a_booking_that_was_made_earlier_for_a_later_day_counts_too() {
    let app = TestApp::new(TWO_TABLES);
    app.book_again(merge(ada(), json!({"allergies": "shellfish"})));
    app.advance(1);
    let tonight = app.book_with(&app.agent, "19:00", 2, ada()).unwrap();
    assert_eq!(app.get(&tonight)["earlier_bookings"]["allergies"], json!(["shellfish"]));
}

#[test]
fn whoever_types_a_guests_name_and_address_learns_nothing_of_them() {
    let app = TestApp::new(TWO_TABLES);
    let first = app.book_again(merge(ada(), json!({"allergies": "shellfish"})));
    app.admin("update_guest", json!({"gpid": first["gpid"], "allergies": "sesame"})).unwrap();
    let made = app.book_with(&app.agent, "19:00", 2, ada()).unwrap();
    let seen = json!([
        app.on(&app.agent, "get_reservation", &made, json!({})).unwrap(),
        app.call(&app.agent, "list_venue_reservations", json!({"venue": "v"})).unwrap(),
        made,
    ]);
    assert!(!["shellfish", "sesame"].iter().any(|word| seen.to_string().contains(word)), "{seen}");
}
