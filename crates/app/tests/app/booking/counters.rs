//! Counters: rows of seats, of which a party gets neighbouring ones.

use serde_json::json;

use crate::support::*;

const NO_LONE_SEAT: &str = "counters: [{ id: C, seats: 6, no_lone_seat: true }]";

#[test]
fn parties_move_along_the_row_to_close_a_gap() {
    let app = TestApp::new("counters: [{ id: C, seats: 6, max: 4 }]");
    let [left, middle, right] = [(); 3].map(|()| app.book("19:00", 2).unwrap());
    assert_eq!(middle["tables"], json!(["C3", "C4"]));
    assert_eq!(verdict(&app.book("19:00", 1)), "full");
    [&left, &right].iter().for_each(|party| drop(app.cancel(party).unwrap()));
    assert_eq!(verdict(&app.book("19:00", 5)), "party_size");
    let four = app.book("19:00", 4).unwrap()["tables"].take();
    let plans = [
        json!([["C1", "C2"], ["C3", "C4", "C5", "C6"]]),
        json!([["C5", "C6"], ["C1", "C2", "C3", "C4"]]),
    ];
    assert!(plans.contains(&json!([app.get(&middle)["tables"], four])));
}

#[test]
fn a_party_that_has_sat_down_is_not_moved_along() {
    let app = TestApp::new("counters: [{ id: C, seats: 5 }]");
    app.advance(6 * 60);
    let walk_in = |tables| json!({"venue": "v", "party_size": 2, "tables": tables});
    assert_eq!(verdict(&app.call(&app.host, "seat_walk_in", walk_in(["C1", "C3"]))), "party_size");
    app.call(&app.host, "seat_walk_in", walk_in(["C2", "C3"])).unwrap();
    assert_eq!(verdict(&app.book("18:30", 3)), "full");
    assert_eq!(app.book("18:30", 2).unwrap()["tables"], json!(["C4", "C5"]));
}

#[test]
fn online_no_booking_leaves_exactly_one_seat() {
    let app = TestApp::new(NO_LONE_SEAT);
    let first = app.book("19:00", 3).unwrap();
    let refusal = app.book("19:30", 2).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().contains("a single seat"), "{refusal}");
    assert_eq!(verdict(&app.hold("19:00", 2, json!({}))), "full");
    assert_eq!([1, 2, 3].map(|party| app.offers("19:00", party)), [true, false, true]);
    assert!(app.offers("21:00", 2));
    assert_eq!(verdict(&app.change(&first, json!({"party_size": 5}))), "full");
    app.book_with(&app.host, "19:00", 2, json!({})).unwrap();
    app.book("19:00", 1).unwrap();
}

#[test]
fn a_held_party_or_one_that_shrinks_may_leave_a_lone_seat() {
    let app = TestApp::new(NO_LONE_SEAT);
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    let four = app.book("19:00", 4).unwrap();
    app.change(&four, json!({"party_size": 3})).unwrap();
    app.book_held(&hold).unwrap();
}

#[test]
fn a_party_that_would_leave_a_lone_seat_gets_a_table_if_there_is_one() {
    let app = TestApp::new(&format!("{NO_LONE_SEAT}\ntables: [{{ id: T1, max: 8 }}]"));
    assert_eq!(app.book("19:00", 5).unwrap()["tables"], json!(["T1"]));
}

#[test]
fn a_shorter_row_re_seats_its_parties() {
    let app = TestApp::new("counters: [{ id: C, seats: 6 }]");
    let [first, second] = [(); 2].map(|()| app.book("19:00", 3).unwrap());
    let shorter = "counters: [{ id: C, seats: 4 }]";
    assert_eq!(verdict(&app.apply(shorter)), "would_strand");
    app.cancel(&first).unwrap();
    app.apply(shorter).unwrap();
    assert_eq!(app.get(&second)["tables"], json!(["C1", "C2", "C3"]));
}
