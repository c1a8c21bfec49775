//! The venue's rules, as a diner meets them.

use serde_json::json;

use crate::house::*;

#[test]
fn a_table_is_taken_for_its_whole_turn_and_no_longer() {
    let house = House::new(ONE_TABLE);
    let first = house.book("16:00", 2).unwrap();
    assert_eq!((&first["state"], &first["tables"]), (&json!("confirmed"), &json!(["T1"])));
    assert_eq!(first["starts_at"], "2026-11-12T21:00:00Z");
    assert_eq!(verdict(&house.book("16:30", 2)), "full");
    assert_eq!(verdict(&house.book("17:45", 2)), "full");
    assert_eq!(verdict(&house.book("18:00", 2)), "ok");
}

#[test]
fn a_refusal_gives_the_nearest_times_and_they_work() {
    let house = House::new(ONE_TABLE);
    house.book("19:00", 2).unwrap();
    let refusal = house.book("19:30", 2).unwrap_err();
    assert_eq!(
        (&refusal["code"], &refusal["retryable"]),
        (&json!("slot_unavailable"), &json!(false))
    );
    assert_eq!(
        refusal["alternatives"],
        json!(["21:00", "21:15", "21:30", "21:45", "17:00"].map(at))
    );
    assert_eq!(verdict(&house.book("21:00", 2)), "ok");
    assert_eq!(house.list(json!({})).len(), 2);
}

#[test]
fn a_closed_day_gives_times_on_the_nearest_open_ones() {
    let house =
        House::new(&format!("{ONE_TABLE}\nclosures: [{{ from: 2026-11-12, to: 2026-12-20 }}]"));
    let refusal = house.book("2026-11-20T19:00", 2).unwrap_err();
    assert_eq!(refusal["reason"], "closed");
    assert_eq!(refusal["alternatives"][0], "2026-12-21T19:00");
    let search = house.search("2026-11-20T19:00", 60, 2, json!({}));
    assert_eq!((&search["times"], &search["reason"]), (&json!([]), &json!("closed")));
    assert_eq!(search["alternatives"], refusal["alternatives"]);
}

#[test]
fn only_the_shifts_seatings_can_be_booked() {
    let house = House::new(ONE_TABLE);
    for time in ["15:45", "19:07", "22:15"] {
        assert_eq!(verdict(&house.book(time, 2)), "closed", "{time}");
    }
    assert_eq!(verdict(&house.book("22:00", 2)), "ok");
}

#[test]
fn a_party_too_small_or_too_large_is_told_so() {
    let house = House::new("tables: [{ id: T1, min: 4, max: 10 }]");
    for party in [2, 20] {
        assert_eq!(verdict(&house.book("19:00", party)), "party_size");
        assert_eq!(house.search("19:00", 60, party, json!({}))["reason"], "party_size");
    }
    assert_eq!(verdict(&house.book("19:00", 4)), "ok");
}

#[test]
fn turns_depend_on_the_size_of_the_party() {
    let turns = "turn_times: [{ up_to: 4, minutes: 105 }, { up_to: 2, minutes: 90 }]";
    let shifts = format!("shifts: [{{ first_seating: '16:00', last_seating: '22:00', {turns} }}]");
    let house = House::new(&format!("tables: [{{ id: T1, max: 8 }}]\n{shifts}"));
    for (time, party, minutes) in [("16:00", 2, 90), ("17:30", 3, 105), ("19:15", 8, 105)] {
        assert_eq!(house.book(time, party).unwrap()["duration_minutes"], minutes);
    }
}

#[test]
fn pacing_caps_the_covers_that_arrive_together() {
    let house = House::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers_per_interval: 5")));
    house.book("19:00", 3).unwrap();
    assert_eq!(verdict(&house.book("19:00", 3)), "pacing");
    assert!(!house.offers("19:00", 3) && house.offers("19:00", 2) && house.offers("19:15", 3));
}

#[test]
fn the_covers_cap_counts_holds_and_finished_parties_but_not_cancelled_ones() {
    let house = House::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers: 6")));
    let (early, late) = (house.book("16:00", 2).unwrap(), house.book("22:00", 2).unwrap());
    house.mark(&early, "seated").and_then(|_| house.mark(&early, "completed")).unwrap();
    house.hold("19:00", 2, json!({})).unwrap();
    assert_eq!(verdict(&house.book("19:00", 1)), "full");
    assert_eq!(verdict(&house.book("2026-11-13T19:00", 4)), "ok");
    house.cancel(&late).unwrap();
    assert_eq!(verdict(&house.book("19:00", 2)), "ok");
}

#[test]
fn the_window_and_the_notice_bound_what_can_be_booked() {
    let house =
        House::new(&format!("{ONE_TABLE}\nbooking: {{ window_days: 10, notice_minutes: 300 }}"));
    for time in ["2026-11-11T19:00", "16:45", "2026-11-23T16:00"] {
        assert_eq!(verdict(&house.book(time, 2)), "window", "{time}");
        assert_eq!(house.search(time, 0, 2, json!({}))["reason"], "window");
    }
    assert_eq!(
        house.book("2030-01-01T19:00", 2).unwrap_err()["alternatives"][0],
        "2026-11-22T19:00"
    );
    for time in ["17:00", "2026-11-22T22:00"] {
        assert!(house.offers(time, 2));
        assert_eq!(verdict(&house.book(time, 2)), "ok");
    }
}

#[test]
fn the_time_of_day_now_does_not_shorten_a_later_day() {
    let house = House::new(ONE_TABLE);
    house.advance(8 * 60);
    let count = |from| house.search(from, 360, 2, json!({}))["times"].as_array().unwrap().len();
    assert_eq!((count("16:00"), count("2026-12-12T16:00")), (9, 25));
}

#[test]
fn a_shift_past_midnight_belongs_to_the_day_it_began() {
    let late = "shifts: [{ days: [fri], first_seating: '17:00', last_seating: '01:00' }]";
    let house = House::new(&format!("{ONE_TABLE}\n{late}"));
    let friday = json!({"venue": "v", "date": "2026-11-13", "party_size": 2, "time": "00:15"});
    let slots = house.call(&house.agent, "search_availability", friday).unwrap();
    assert!(
        slots["slots"].as_array().unwrap().iter().any(|s| s["date_time"] == "2026-11-14T00:15")
    );
    assert!(house.offers("2026-11-14T00:15", 2) && !house.offers("2026-11-13T00:15", 2));
    house.book("2026-11-14T00:15", 2).unwrap();
    assert_eq!(verdict(&house.book("2026-11-13T23:30", 2)), "full");
    assert_eq!(house.list(json!({"date": "2026-11-13"}))[0]["date_time"], "2026-11-14T00:15");
    assert!(house.list(json!({"date": "2026-11-14"})).is_empty());
}

#[test]
fn two_service_days_never_share_a_table() {
    let all_day = "shifts: [{ first_seating: '00:00', last_seating: '23:45' }]";
    let house = House::new(&format!("{ONE_TABLE}\n{all_day}"));
    assert!(house.offers("2026-11-13T00:30", 2));
    house.book("23:30", 2).unwrap();
    assert!(!house.offers("2026-11-13T00:30", 2) && house.offers("2026-11-13T01:00", 2));
    house.book("2026-11-14T00:00", 2).unwrap();
    assert_eq!(verdict(&house.book("2026-11-13T23:00", 2)), "full");
}

#[test]
fn a_turn_lasts_real_minutes_when_the_clocks_change() {
    let late = "shifts: [{ first_seating: '23:00', last_seating: '04:00' }]\nbooking: { window_days: 365 }";
    let house = House::new(&format!("{ONE_TABLE}\n{late}"));
    assert_eq!(house.book("2027-03-14T02:30", 2).unwrap_err()["field"], "date_time");
    assert_eq!(
        house.search("2027-03-14T02:30", 0, 2, json!({}))["times"],
        json!(["2027-03-14T03:00"])
    );
    house.book("2027-03-14T01:00", 2).unwrap();
    assert!(!house.offers("2027-03-14T03:15", 2) && house.offers("2027-03-14T03:30", 2));
    let second = house.book("2027-11-07T01:30-05:00", 2).unwrap();
    assert_eq!(house.get(&second)["starts_at"], "2027-11-07T06:30:00Z");
    assert!(
        house.offers("2027-11-07T01:00-04:00", 2) && !house.offers("2027-11-07T01:15-04:00", 2)
    );
}

#[test]
fn staff_tables_are_never_given_online() {
    let house = House::new("tables: [{ id: T1, max: 2 }, { id: B1, max: 4, online: false }]");
    assert_eq!(verdict(&house.book("19:00", 3)), "party_size");
    let by_phone =
        || house.book_with(&house.host, "19:00", 2, json!({})).unwrap()["tables"].clone();
    assert_eq!(by_phone(), json!(["T1"]));
    assert_eq!(verdict(&house.book("19:00", 2)), "full");
    assert_eq!(by_phone(), json!(["B1"]));
}

#[test]
fn a_party_that_needs_a_card_is_refused_and_takes_no_table() {
    let house = House::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 4 }}"));
    assert_eq!(house.search("19:00", 0, 4, json!({}))["card_required"], true);
    assert_eq!(verdict(&house.book("19:00", 4)), "card_required");
    assert_eq!(verdict(&house.book_with(&house.host, "19:00", 4, json!({}))), "card_required");
    let three = house.book("19:00", 3).unwrap();
    assert_eq!(verdict(&house.change(&three, json!({"party_size": 4}))), "card_required");
    assert_eq!(verdict(&house.manage(&three, json!({"party_size": 4, "override": true}))), "ok");
}

#[test]
fn an_override_waives_every_rule_but_never_shares_a_table() {
    let rules = dinner("max_covers: 1, max_covers_per_interval: 1");
    let house = House::new(&format!("tables: [{{ id: T1, min: 3, max: 4 }}]\n{rules}"));
    let overriding =
        |time, party| house.book_with(&house.host, time, party, json!({"override": true}));
    for (time, party) in
        [("19:07", 4), ("13:00", 1), ("2031-01-01T19:00", 3), ("2026-11-01T19:00", 3)]
    {
        assert_ne!(verdict(&house.book_with(&house.host, time, party, json!({}))), "ok");
        assert_eq!(overriding(time, party).unwrap()["tables"], json!(["T1"]));
    }
    assert_eq!(verdict(&overriding("20:00", 4)), "full");
    let on_it = json!({"override": true, "tables": ["T1"]});
    assert_eq!(verdict(&house.book_with(&house.host, "20:00", 4, on_it.clone())), "full");
    assert_eq!(verdict(&house.book_with(&house.host, "16:00", 9, on_it)), "ok");
}

#[test]
fn a_phone_is_enough_to_book() {
    let house = House::new(ONE_TABLE);
    let by_phone = json!({"email": "", "phone": "(212) 555-0123"});
    let booked = house.book_with(&house.agent, "19:00", 2, by_phone).unwrap();
    assert_eq!((&booked["email"], &booked["phone"]), (&json!(null), &json!("+12125550123")));
}

#[test]
fn one_caller_cannot_book_one_guest_twice_at_once() {
    let house = House::new("tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }, { id: T3, max: 4 }]");
    let ada = json!({"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"});
    let first = house.book_with(&house.agent, "19:00", 2, ada.clone()).unwrap();
    let again = merge(ada.clone(), json!({"first_name": "ADA", "email": "Ada@Example.com"}));
    let refusal = house.book_with(&house.agent, "20:45", 4, again).unwrap_err();
    assert_eq!(refusal["code"], "duplicate_booking");
    assert_eq!(refusal["confirmation_number"], first["confirmation_number"]);
    let later = house.book_with(&house.agent, "21:00", 2, ada.clone()).unwrap();
    assert_eq!(
        verdict(&house.change(&later, json!({"date_time": at("19:30")}))),
        "duplicate_booking"
    );
    let her_boss = merge(ada.clone(), json!({"first_name": "Charles"}));
    assert_eq!(verdict(&house.book_with(&house.agent, "19:00", 2, her_boss)), "ok");
    let nobody = house.admit(None).unwrap();
    let [_, again] = [(); 2].map(|()| house.book_with(&nobody, "16:00", 2, ada.clone()));
    let again = again.unwrap_err();
    assert_eq!(
        (&again["code"], &again["confirmation_number"]),
        (&json!("duplicate_booking"), &json!(null))
    );
    // Another caller is not told that she has a booking.
    assert_eq!(verdict(&house.book_with(&house.host, "19:00", 2, ada)), "ok");
}

#[test]
fn available_dates_are_open_days_or_those_with_a_table() {
    let shifts =
        "shifts: [{ days: [thu, fri, sun], first_seating: '19:00', last_seating: '19:00' }]";
    let house = House::new(&format!("{ONE_TABLE}\n{shifts}"));
    house.book("2026-11-13T19:00", 2).unwrap();
    let dates = |more| {
        let week = json!({"venue": "v", "start_date": "2026-11-08", "num_days": 8});
        house.call(&house.agent, "get_available_dates", merge(week, more)).unwrap()["dates"].clone()
    };
    assert_eq!(dates(json!({})), json!(["2026-11-12", "2026-11-13", "2026-11-15"]));
    assert_eq!(dates(json!({"party_size": 2})), json!(["2026-11-12", "2026-11-15"]));
}
