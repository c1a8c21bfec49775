//! Areas: their seasons and hours, opt-in, private rooms, and closing one for rain.

use maitre_booking::check_book;
use serde_json::{Value, json};

use crate::support::*;

const FLOOR: &str = "tables: [{ id: T1, max: 4, area: room }, { id: P1, max: 4, area: Patio }, { id: P2, max: 4, area: Patio }]";

fn with_patio(rules: &str) -> String {
    format!("{FLOOR}\nareas: [{{ name: patio, {rules} }}]")
}

fn on_patio(app: &TestApp, time: &str) -> Outcome {
    app.book_with(&app.agent, time, 2, json!({"area": "patio"}))
}

fn close(app: &TestApp, more: Value) -> Outcome {
    let rain = json!({"venue": "v", "area": "patio", "date": TODAY});
    app.call(&app.host, "close_area", merge(rain, more))
}

fn slots(app: &TestApp, party: u16) -> Value {
    let params = json!({"venue": "v", "date": TODAY, "party_size": party, "time": "19:00"});
    app.call(&app.agent, "search_availability", params).unwrap()
}

fn email(booking: &Value) -> &str {
    booking["email"].as_str().unwrap()
}

#[test]
fn only_a_party_that_asks_is_put_in_an_opt_in_area_even_by_re_seating() {
    let app = TestApp::new(&with_patio("opt_in: true"));
    let first = app.book("19:00", 2).unwrap();
    assert_eq!(first["tables"], json!(["T1"]));
    assert_eq!(verdict(&app.book("19:00", 2)), "full");
    assert_eq!(verdict(&app.book_with(&app.agent, "19:00", 2, json!({"area": "room"}))), "full");
    assert_eq!(verdict(&app.book_with(&app.host, "19:00", 2, json!({"override": true}))), "full");
    assert!(!app.offers("19:00", 2));
    let found = slots(&app, 2);
    assert_eq!(found["slots"][0]["date_time"], at("17:00"));
    assert_eq!(found["slots"][0].get("other_areas"), None);
    assert_eq!(found["opt_in_areas"][0]["area"], "Patio");
    assert_eq!(found["opt_in_areas"][0]["slots"].as_array().unwrap().len(), 17);
    let asked = on_patio(&app, "19:00").unwrap();
    assert_eq!(app.in_last_mail(email(&asked), "Area: "), "Patio");
    app.book_with(&app.host, "19:00", 2, json!({"tables": ["P2"]})).unwrap();
}

#[test]
fn a_combination_that_reaches_into_an_opt_in_area_is_not_offered() {
    let joined = "combinations: [{ tables: [T1, P1], min: 5, max: 8 }]";
    let app = TestApp::new(&format!("{}\n{joined}", with_patio("opt_in: true")));
    assert_eq!(verdict(&app.book("19:00", 6)), "party_size");
}

#[test]
fn a_season_includes_both_its_ends_and_may_span_the_new_year() {
    for (from, to, open, closed) in [
        ("04-15", "11-14", "2026-11-14", "2026-11-15"),
        ("11-15", "01-02", "2026-11-15", "2026-11-14"),
        ("11-15", "01-02", "2027-01-02", "2027-01-03"),
    ] {
        let app = TestApp::new(&with_patio(&format!("season: {{ from: {from}, to: {to} }}")));
        let [open, closed] = [open, closed].map(|day| format!("{day}T19:00"));
        assert_eq!(verdict(&on_patio(&app, &open)), "ok");
        assert_eq!(verdict(&on_patio(&app, &closed)), "closed");
        assert_eq!(verdict(&app.book(&closed, 2)), "ok");
        assert_eq!(verdict(&app.book(&closed, 2)), "full");
    }
}

#[test]
fn an_areas_hours_narrow_the_shifts_also_after_midnight() {
    let late = "shifts: [{ first_seating: '17:00', last_seating: '01:00', turn_times: [{ up_to: 4, minutes: 15 }] }]";
    let after_midnight = "2026-11-13T00:30";
    for (hours, open, closed) in [
        ("first_seating: '18:00', last_seating: '21:00'", ["18:00", "21:00"], ["17:45", "21:15"]),
        ("first_seating: '22:00'", ["22:00", after_midnight], ["17:00", "21:45"]),
        ("last_seating: '00:15'", ["17:00", "23:45"], [after_midnight, "2026-11-13T01:00"]),
    ] {
        let app = TestApp::new(&format!("{}\n{late}", with_patio(hours)));
        assert_eq!(open.map(|time| verdict(&on_patio(&app, time)).to_owned()), ["ok"; 2]);
        assert_eq!(closed.map(|time| verdict(&on_patio(&app, time)).to_owned()), ["closed"; 2]);
        let found = app.search(closed[0], 0, 2, json!({"area": "patio"}));
        assert_eq!(found["reason"], "closed");
    }
}

#[test]
fn a_change_of_time_takes_a_party_out_of_an_area_that_is_closed_by_then() {
    let app = TestApp::new(&with_patio("last_seating: '19:00'"));
    app.book("17:00", 2).unwrap();
    let (unasked, asked) = (app.book("17:00", 2).unwrap(), on_patio(&app, "17:00").unwrap());
    let later = json!({"date_time": at("21:00")});
    assert_eq!(verdict(&app.change(&asked, later.clone())), "closed");
    assert_eq!(app.change(&unasked, later).unwrap()["tables"], json!(["T1"]));
}

#[test]
fn a_new_season_re_seats_or_strands_those_whom_it_shuts_out() {
    let (app, winter) = (TestApp::new(FLOOR), with_patio("season: { from: 04-15, to: 10-31 }"));
    let asked = on_patio(&app, "19:00").unwrap();
    assert_eq!(app.apply(&winter).unwrap_err()["stranded"][0]["reason"], "area_gone");
    app.force_venue(&winter);
    assert_eq!(
        (&app.get(&asked)["tables"], &app.get(&asked)["stranded"]),
        (&json!(["T1"]), &json!("area_gone"))
    );
}

#[test]
fn a_private_room_is_by_request_and_its_minimum_goes_with_the_promise() {
    let app = TestApp::new(&with_patio("request_only: true, minimum_spend: 500"));
    assert_eq!(verdict(&on_patio(&app, "19:00")), "request_only");
    let inside = app.book("19:00", 2).unwrap();
    assert_eq!(verdict(&app.change(&inside, json!({"area": "patio"}))), "request_only");
    let (hold, patio) = (app.hold("16:00", 2, json!({})).unwrap(), json!({"area": "patio"}));
    let by_hold = merge(merge(guest(), patio.clone()), json!({"hold_id": hold["hold_id"]}));
    assert_eq!(verdict(&app.call(&app.agent, "book_reservation", by_hold)), "request_only");
    let listed = &slots(&app, 2)["opt_in_areas"][0];
    assert_eq!(listed["slots"][0]["type"], "request");
    assert_eq!(listed["minimum_spend"]["amount_minor"], 50_000);

    let request = app.call(&app.agent, "request_reservation", merge(booking("21:00", 4), patio));
    let id = json!({"enquiry_id": request.unwrap()["enquiry_id"]});
    let booked = app.call(&app.host, "accept_request", id).unwrap();
    assert_eq!(booked["terms"]["minimum_spend"]["amount_minor"], 50_000);
    assert_eq!(app.in_last_mail(email(&booked), "spend at least "), "$500.00.");
    assert_eq!(
        app.change(&booked, json!({"area": ""})).unwrap()["terms"].get("minimum_spend"),
        None
    );
}

#[test]
fn rain_re_seats_the_patio_tells_those_who_chose_it_and_lists_the_rest() {
    let fee = "cancellation: { fee_per_person: 10 }";
    let app = TestApp::new(&format!("{FLOOR}\n{fee}"));
    let pinned = app.book_with(&app.host, "16:00", 2, json!({"tables": ["P1"]})).unwrap();
    let [first, second] = [(); 2].map(|()| on_patio(&app, "19:00").unwrap());
    let closed = close(&app, json!({})).unwrap();
    let names = |list: &str| Vec::from_iter(closed[list].as_array().unwrap().iter().map(number_of));
    assert_eq!(names("reseated"), [number_of(&pinned), number_of(&first)]);
    assert_eq!(names("unseated"), [number_of(&second)]);
    assert_eq!(app.kinds_of_mail(email(&pinned)), ["booked"]);
    assert!(app.in_last_mail(email(&first), "“Patio” is closed").contains("You have a table"));
    assert!(app.in_last_mail(email(&second), "“Patio” is closed").contains("no other table"));
    let moved = app.get(&first);
    assert_eq!(
        json!([moved["tables"], moved["area"], moved["cancellation_fee"]]),
        json!([["T1"], null, null])
    );
    assert_eq!(app.get(&second)["stranded"], "no_table");
    assert_eq!(verdict(&on_patio(&app, "22:00")), "closed");
    assert_eq!(verdict(&on_patio(&app, "2026-11-13T16:00")), "ok");

    // A second tap changes nothing.
    assert_eq!(close(&app, json!({})).unwrap()["block"], closed["block"]);
    assert_eq!(app.kinds_of_mail(email(&first)), ["booked", "area_closed"]);
    app.cancel(&first).unwrap();
    assert_eq!(app.get(&second)["tables"], json!(["T1"]));
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
}

#[test]
fn opening_an_area_again_brings_back_those_who_chose_it() {
    let app = TestApp::new(&with_patio("opt_in: true"));
    let parties = [(); 2].map(|()| on_patio(&app, "19:00").unwrap());
    let block =
        json!({"venue": "v", "block_id": close(&app, json!({})).unwrap()["block"]["block_id"]});
    app.call(&app.host, "unblock_tables", block).unwrap();
    for party in &parties {
        let back = app.get(party);
        assert!(back["area"] == "Patio" && back["tables"] != json!(["T1"]), "{back}");
        assert_eq!(back.get("stranded"), None);
        assert_eq!(app.kinds_of_mail(email(party)), ["booked", "area_closed", "changed"]);
    }
    assert!(app.offers("19:00", 2));
}

#[test]
fn a_closure_for_part_of_the_day_moves_only_those_who_would_be_there() {
    let app = TestApp::new(FLOOR);
    let [before, during, after] = ["16:00", "18:00", "20:00"].map(|it| on_patio(&app, it).unwrap());
    let hold = app.hold("18:00", 2, json!({"area": "patio"})).unwrap();
    close(&app, json!({"from": "18:00", "to": "20:00"})).unwrap();
    let areas = [&before, &during, &after].map(|party| app.get(party)["area"].take());
    assert_eq!(areas, [json!("Patio"), json!(null), json!("Patio")]);
    assert_eq!(verdict(&app.book_held(&hold)), "hold_expired");
    assert_eq!(close(&app, json!({"from": "20:00", "to": "18:00"})).unwrap_err()["field"], "to");
    assert_eq!(close(&app, json!({"date": "2026-11-11"})).unwrap_err()["field"], "date");
    assert_eq!(close(&app, json!({"area": "roof"})).unwrap_err()["field"], "area");
}

#[test]
fn a_party_that_was_offered_a_table_there_keeps_its_place_on_the_waitlist() {
    let app = TestApp::new("tables: [{ id: P1, max: 4, area: patio }]");
    let waiting = app.call(&app.agent, "join_waitlist", booking("19:00", 2)).unwrap();
    let id = json!({"enquiry_id": waiting["enquiry_id"]});
    let state = || app.call(&app.agent, "get_enquiry", id.clone()).unwrap()["state"].take();
    assert_eq!(state(), "offered");
    let block = close(&app, json!({})).unwrap()["block"]["block_id"].take();
    assert_eq!(state(), "waiting");
    app.call(&app.host, "unblock_tables", json!({"venue": "v", "block_id": block})).unwrap();
    assert_eq!(state(), "offered");
}

#[test]
fn those_who_are_eating_move_inside_first_or_else_stay_where_they_sit() {
    let app = TestApp::new(FLOOR);
    let [first, second] = [(); 2].map(|()| on_patio(&app, "19:00").unwrap());
    app.advance(7 * 60);
    let tables = [&first, &second].map(|party| app.mark(party, "seated").unwrap()["tables"].take());
    app.advance(30);
    let closed = close(&app, json!({})).unwrap();
    assert_eq!(closed["reseated"][0]["tables"], json!(["T1"]));
    assert_eq!(closed["still_seated"][0]["tables"], tables[1]);
    assert_eq!(app.get(&second)["state"], "seated");
    assert_eq!(app.kinds_of_mail(email(&first)), ["booked"]);
    assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
    app.mark(&second, "completed").unwrap();
}

#[test]
fn a_refusal_names_the_opt_in_areas_that_have_room() {
    let app = TestApp::new(&with_patio("opt_in: true"));
    app.book("19:00", 2).unwrap();
    assert_eq!(app.book("19:00", 2).unwrap_err()["opt_in_areas"], json!(["Patio"]));
    assert_eq!(app.book("19:00", 9).unwrap_err().get("opt_in_areas"), None);
}

#[test]
fn closing_an_area_never_gives_a_seated_partys_table_to_another() {
    let joined = "combinations: [{ tables: [T1, P2], min: 5, max: 8 }]";
    for (more, parties, minutes) in [
        (joined, [(2, json!(["P1"])), (6, json!(["T1", "P2"]))], 0),
        ("booking: { reset_minutes: 15 }", [(2, json!(["P2"])), (2, json!(["P1"]))], 125),
    ] {
        let app = TestApp::new(&format!("{FLOOR}\n{more}"));
        app.advance(7 * 60);
        let walk_in = |(party, tables): (u16, Value)| {
            let party = json!({"venue": "v", "party_size": party, "tables": tables});
            app.call(&app.host, "seat_walk_in", party).unwrap()
        };
        let seated = parties.map(walk_in);
        if minutes > 0 {
            walk_in((2, json!(["T1"])));
        }
        app.advance(minutes);
        close(&app, json!({"from": if minutes > 0 { "21:05" } else { "19:00" }})).unwrap();
        assert_eq!(
            seated.each_ref().map(|it| app.get(it)["tables"].take()),
            seated.map(|mut it| it["tables"].take())
        );
    }
}

#[test]
fn a_party_goes_back_when_the_last_of_two_closures_ends() {
    let app = TestApp::new(FLOOR);
    let booked = on_patio(&app, "19:00").unwrap();
    for closed in
        [json!({"from": "18:00", "to": "20:00"}), json!({})].map(|when| close(&app, when).unwrap())
    {
        assert_eq!(app.get(&booked)["area"], json!(null));
        app.call(
            &app.host,
            "unblock_tables",
            json!({"venue": "v", "block_id": closed["block"]["block_id"]}),
        )
        .unwrap();
    }
    assert_eq!(app.get(&booked)["area"], "Patio");
}
