//! The venue's rules, as a diner meets them.

use serde_json::json;

use crate::support::*;

#[test]
fn a_table_is_taken_for_its_whole_turn_and_no_longer() {
    let app = TestApp::new(ONE_TABLE);
    let first = app.book("16:00", 2).unwrap();
    assert_eq!((&first["state"], &first["tables"]), (&json!("confirmed"), &json!(["T1"])));
    assert_eq!(first["starts_at"], "2026-11-12T21:00:00Z");
    assert_eq!(verdict(&app.book("16:30", 2)), "full");
    assert_eq!(verdict(&app.book("17:45", 2)), "full");
    assert_eq!(verdict(&app.book("18:00", 2)), "ok");
}

#[test]
fn a_refusal_gives_the_nearest_times_and_they_work() {
    let app = TestApp::new(ONE_TABLE);
    app.book("19:00", 2).unwrap();
    let refusal = app.book("19:30", 2).unwrap_err();
    assert_eq!(
        (&refusal["code"], &refusal["retryable"]),
        (&json!("slot_unavailable"), &json!(false))
    );
    assert_eq!(
        refusal["alternatives"],
        json!(["21:00", "21:15", "21:30", "21:45", "17:00"].map(at))
    );
    assert_eq!(verdict(&app.book("21:00", 2)), "ok");
    assert_eq!(app.list(json!({})).len(), 2);
}

#[test]
fn a_closed_day_gives_times_on_the_nearest_open_ones() {
    let app =
        TestApp::new(&format!("{ONE_TABLE}\nclosures: [{{ from: 2026-11-12, to: 2026-12-20 }}]"));
    let refusal = app.book("2026-11-20T19:00", 2).unwrap_err();
    assert_eq!(refusal["reason"], "closed");
    assert_eq!(refusal["alternatives"][0], "2026-12-21T19:00");
    let search = app.search("2026-11-20T19:00", 60, 2, json!({}));
    assert_eq!((&search["times"], &search["reason"]), (&json!([]), &json!("closed")));
    assert_eq!(search["alternatives"], refusal["alternatives"]);
}

#[test]
fn only_the_shifts_seatings_can_be_booked() {
    let app = TestApp::new(ONE_TABLE);
    for time in ["15:45", "19:07", "22:15"] {
        assert_eq!(verdict(&app.book(time, 2)), "closed", "{time}");
    }
    assert_eq!(verdict(&app.book("22:00", 2)), "ok");
}

#[test]
fn a_party_too_small_or_too_large_is_told_so() {
    let app = TestApp::new("tables: [{ id: T1, min: 4, max: 10 }]");
    for party in [2, 20] {
        assert_eq!(verdict(&app.book("19:00", party)), "party_size");
        assert_eq!(app.search("19:00", 60, party, json!({}))["reason"], "party_size");
    }
    assert_eq!(verdict(&app.book("19:00", 4)), "ok");
}

#[test]
fn turns_depend_on_the_size_of_the_party() {
    let turns = "turn_times: [{ up_to: 4, minutes: 105 }, { up_to: 2, minutes: 90 }]";
    let shifts = format!("shifts: [{{ first_seating: '16:00', last_seating: '22:00', {turns} }}]");
    let app = TestApp::new(&format!("tables: [{{ id: T1, max: 8 }}]\n{shifts}"));
    for (time, party, minutes) in [("16:00", 2, 90), ("17:30", 3, 105), ("19:15", 8, 105)] {
        assert_eq!(app.book(time, party).unwrap()["duration_minutes"], minutes);
    }
}

#[test]
fn pacing_caps_the_covers_that_arrive_together() {
    let app = TestApp::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers_per_interval: 5")));
    app.book("19:00", 3).unwrap();
    assert_eq!(verdict(&app.book("19:00", 3)), "pacing");
    assert!(!app.offers("19:00", 3) && app.offers("19:00", 2) && app.offers("19:15", 3));
}

#[test]
fn the_covers_cap_counts_holds_and_finished_parties_but_not_cancelled_ones() {
    let app = TestApp::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers: 6")));
    let (early, late) = (app.book("16:00", 2).unwrap(), app.book("22:00", 2).unwrap());
    app.mark(&early, "seated").and_then(|_| app.mark(&early, "completed")).unwrap();
    app.hold("19:00", 2, json!({})).unwrap();
    assert_eq!(verdict(&app.book("19:00", 1)), "full");
    assert_eq!(verdict(&app.book("2026-11-13T19:00", 4)), "ok");
    app.cancel(&late).unwrap();
    assert_eq!(verdict(&app.book("19:00", 2)), "ok");
}

#[test]
fn the_window_and_the_notice_bound_what_can_be_booked() {
    let app =
        TestApp::new(&format!("{ONE_TABLE}\nbooking: {{ window_days: 10, notice_minutes: 300 }}"));
    for time in ["2026-11-11T19:00", "16:45", "2026-11-23T16:00"] {
        assert_eq!(verdict(&app.book(time, 2)), "window", "{time}");
        assert_eq!(app.search(time, 0, 2, json!({}))["reason"], "window");
    }
    assert_eq!(app.book("2030-01-01T19:00", 2).unwrap_err()["alternatives"][0], "2026-11-22T19:00");
    for time in ["17:00", "2026-11-22T22:00"] {
        assert!(app.offers(time, 2));
        assert_eq!(verdict(&app.book(time, 2)), "ok");
    }
}

#[test]
fn the_time_of_day_now_does_not_shorten_a_later_day() {
    let app = TestApp::new(ONE_TABLE);
    app.advance(8 * 60);
    let count = |from| app.search(from, 360, 2, json!({}))["times"].as_array().unwrap().len();
    assert_eq!((count("16:00"), count("2026-12-12T16:00")), (9, 25));
}

#[test]
fn a_shift_past_midnight_belongs_to_the_day_it_began() {
    let late = "shifts: [{ days: [fri], first_seating: '17:00', last_seating: '01:00' }]";
    let app = TestApp::new(&format!("{ONE_TABLE}\n{late}"));
    let friday = json!({"venue": "v", "date": "2026-11-13", "party_size": 2, "time": "00:15"});
    let slots = app.call(&app.agent, "search_availability", friday).unwrap();
    assert!(
        slots["slots"].as_array().unwrap().iter().any(|s| s["date_time"] == "2026-11-14T00:15")
    );
    assert!(app.offers("2026-11-14T00:15", 2) && !app.offers("2026-11-13T00:15", 2));
    app.book("2026-11-14T00:15", 2).unwrap();
    assert_eq!(verdict(&app.book("2026-11-13T23:30", 2)), "full");
    assert_eq!(app.list(json!({"date": "2026-11-13"}))[0]["date_time"], "2026-11-14T00:15");
    assert!(app.list(json!({"date": "2026-11-14"})).is_empty());
}

#[test]
fn two_service_days_never_share_a_table() {
    let all_day = "shifts: [{ first_seating: '00:00', last_seating: '23:45' }]";
    let app = TestApp::new(&format!("{ONE_TABLE}\n{all_day}"));
    assert!(app.offers("2026-11-13T00:30", 2));
    app.book("23:30", 2).unwrap();
    assert!(!app.offers("2026-11-13T00:30", 2) && app.offers("2026-11-13T01:00", 2));
    app.book("2026-11-14T00:00", 2).unwrap();
    assert_eq!(verdict(&app.book("2026-11-13T23:00", 2)), "full");
}

#[test]
fn a_turn_lasts_real_minutes_when_the_clocks_change() {
    let late = "shifts: [{ first_seating: '23:00', last_seating: '04:00' }]\nbooking: { window_days: 365 }";
    let app = TestApp::new(&format!("{ONE_TABLE}\n{late}"));
    assert_eq!(app.book("2027-03-14T02:30", 2).unwrap_err()["field"], "date_time");
    assert_eq!(
        app.search("2027-03-14T02:30", 0, 2, json!({}))["times"],
        json!(["2027-03-14T03:00"])
    );
    app.book("2027-03-14T01:00", 2).unwrap();
    assert!(!app.offers("2027-03-14T03:15", 2) && app.offers("2027-03-14T03:30", 2));
    let second = app.book("2027-11-07T01:30-05:00", 2).unwrap();
    assert_eq!(app.get(&second)["starts_at"], "2027-11-07T06:30:00Z");
    assert!(app.offers("2027-11-07T01:00-04:00", 2) && !app.offers("2027-11-07T01:15-04:00", 2));
}

#[test]
fn staff_tables_are_never_given_online() {
    let app = TestApp::new("tables: [{ id: T1, max: 2 }, { id: B1, max: 4, online: false }]");
    assert_eq!(verdict(&app.book("19:00", 3)), "party_size");
    let by_phone = || app.book_with(&app.host, "19:00", 2, json!({})).unwrap()["tables"].clone();
    assert_eq!(by_phone(), json!(["T1"]));
    assert_eq!(verdict(&app.book("19:00", 2)), "full");
    assert_eq!(by_phone(), json!(["B1"]));
}

#[test]
fn a_party_that_needs_a_card_is_refused_and_takes_no_table() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nno_show: {{ card_from_party_size: 4 }}"));
    assert_eq!(app.search("19:00", 0, 4, json!({}))["card_required"], true);
    assert_eq!(verdict(&app.book("19:00", 4)), "card_required");
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 4, json!({}))), "card_required");
    let three = app.book("19:00", 3).unwrap();
    assert_eq!(verdict(&app.change(&three, json!({"party_size": 4}))), "card_required");
    assert_eq!(verdict(&app.manage(&three, json!({"party_size": 4, "override": true}))), "ok");
}

#[test]
fn an_override_waives_every_rule_but_never_shares_a_table() {
    let rules = dinner("max_covers: 1, max_covers_per_interval: 1");
    let app = TestApp::new(&format!("tables: [{{ id: T1, min: 3, max: 4 }}]\n{rules}"));
    let overriding = |time, party| app.book_with(&app.host, time, party, json!({"override": true}));
    for (time, party) in
        [("19:07", 4), ("13:00", 1), ("2031-01-01T19:00", 3), ("2026-11-01T19:00", 3)]
    {
        assert_ne!(verdict(&app.book_with(&app.host, time, party, json!({}))), "ok");
        assert_eq!(overriding(time, party).unwrap()["tables"], json!(["T1"]));
    }
    assert_eq!(verdict(&overriding("20:00", 4)), "full");
    let on_it = json!({"override": true, "tables": ["T1"]});
    assert_eq!(verdict(&app.book_with(&app.host, "20:00", 4, on_it.clone())), "full");
    assert_eq!(verdict(&app.book_with(&app.host, "16:00", 9, on_it)), "ok");
}

#[test]
fn a_phone_is_enough_to_book() {
    let app = TestApp::new(ONE_TABLE);
    let by_phone = json!({"email": "", "phone": "(212) 555-0123"});
    let booked = app.book_with(&app.agent, "19:00", 2, by_phone).unwrap();
    assert_eq!((&booked["email"], &booked["phone"]), (&json!(null), &json!("+12125550123")));
}

#[test]
fn one_caller_cannot_book_one_guest_twice_at_once() {
    let app = TestApp::new("tables: [{ id: T1, max: 4 }, { id: T2, max: 4 }, { id: T3, max: 4 }]");
    let ada = json!({"first_name": "Ada", "last_name": "Byron", "email": "ada@example.com"});
    let first = app.book_with(&app.agent, "19:00", 2, ada.clone()).unwrap();
    let again = merge(ada.clone(), json!({"first_name": "ADA", "email": "Ada@Example.com"}));
    let refusal = app.book_with(&app.agent, "20:45", 4, again).unwrap_err();
    assert_eq!(refusal["code"], "duplicate_booking");
    assert_eq!(refusal["confirmation_number"], first["confirmation_number"]);
    let later = app.book_with(&app.agent, "21:00", 2, ada.clone()).unwrap();
    assert_eq!(
        verdict(&app.change(&later, json!({"date_time": at("19:30")}))),
        "duplicate_booking"
    );
    let her_boss = merge(ada.clone(), json!({"first_name": "Charles"}));
    assert_eq!(verdict(&app.book_with(&app.agent, "19:00", 2, her_boss)), "ok");
    let nobody = app.admit(None).unwrap();
    let [_, again] = [(); 2].map(|()| app.book_with(&nobody, "16:00", 2, ada.clone()));
    let again = again.unwrap_err();
    assert_eq!(
        (&again["code"], &again["confirmation_number"]),
        (&json!("duplicate_booking"), &json!(null))
    );
    // Another caller is not told that she has a booking.
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 2, ada)), "ok");
}

#[test]
fn available_dates_are_open_days_or_those_with_a_table() {
    let shifts =
        "shifts: [{ days: [thu, fri, sun], first_seating: '19:00', last_seating: '19:00' }]";
    let app = TestApp::new(&format!("{ONE_TABLE}\n{shifts}"));
    app.book("2026-11-13T19:00", 2).unwrap();
    let dates = |more| {
        let week = json!({"venue": "v", "start_date": "2026-11-08", "num_days": 8});
        app.call(&app.agent, "get_available_dates", merge(week, more)).unwrap()["dates"].clone()
    };
    assert_eq!(dates(json!({})), json!(["2026-11-12", "2026-11-13", "2026-11-15"]));
    assert_eq!(dates(json!({"party_size": 2})), json!(["2026-11-12", "2026-11-15"]));
}
