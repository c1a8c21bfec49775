//! What staff are shown from a guest's record and earlier bookings.

use serde_json::{Value, json};

use crate::{guest_matching::ada, house::*};

/// What each of a host's reads gives for one booking.
fn as_read(house: &House, made: &Value) -> [Value; 4] {
    let day = json!({"venue": "v", "date": made["service_day"]});
    let first =
        |name, list: &str| house.call(&house.host, name, day.clone()).unwrap()[list][0].clone();
    [
        house.get(made),
        first("list_venue_reservations", "reservations"),
        first("get_service", "reservations"),
        first("get_kitchen_sheet", "parties"),
    ]
}

#[test]
fn staff_see_what_earlier_bookings_said_apart_from_the_booking_and_the_record() {
    let house = House::new(TWO_TABLES);
    let first =
        house.book_again(merge(ada(), json!({"allergies": "shellfish", "needs": "high chair"})));
    house.book_again(merge(ada(), json!({"allergies": "Shellfish", "dietary": "vegan"})));
    house.book_again(merge(ada(), json!({"first_name": "Bob", "allergies": "kiwi"})));
    let own = json!({"gpid": first["gpid"]});
    house.admin("update_guest", merge(own.clone(), json!({"allergies": "sesame"}))).unwrap();

    for read in as_read(&house, &house.book_again(ada())) {
        let said =
            json!({"allergies": ["Shellfish"], "dietary": ["vegan"], "needs": ["high chair"]});
        assert_eq!(read["earlier_bookings"], said);
        assert_eq!(
            (&read["allergies"], &read["allergies_on_record"]),
            (&json!([]), &json!(["sesame"]))
        );
    }
    assert_eq!(as_read(&house, &first).map(|read| read["earlier_bookings"].is_null()), [true; 4]);
    assert_eq!(house.admin("get_guest", own).unwrap()["allergies"], json!(["sesame"]));
}

#[test]
fn a_booking_that_was_made_earlier_for_a_later_day_counts_too() {
    let house = House::new(TWO_TABLES);
    house.book_again(merge(ada(), json!({"allergies": "shellfish"})));
    house.advance(1);
    let tonight = house.book_with(&house.agent, "19:00", 2, ada()).unwrap();
    assert_eq!(house.get(&tonight)["earlier_bookings"]["allergies"], json!(["shellfish"]));
}

#[test]
fn whoever_types_a_guests_name_and_address_learns_nothing_of_them() {
    let house = House::new(TWO_TABLES);
    let first = house.book_again(merge(ada(), json!({"allergies": "shellfish"})));
    house.admin("update_guest", json!({"gpid": first["gpid"], "allergies": "sesame"})).unwrap();
    let made = house.book_with(&house.agent, "19:00", 2, ada()).unwrap();
    let seen = json!([
        house.on(&house.agent, "get_reservation", &made, json!({})).unwrap(),
        house.call(&house.agent, "list_venue_reservations", json!({"venue": "v"})).unwrap(),
        made,
    ]);
    assert!(!["shellfish", "sesame"].iter().any(|word| seen.to_string().contains(word)), "{seen}");
}
