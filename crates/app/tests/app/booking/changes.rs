//! Changing and cancelling.

use serde_json::json;

use crate::support::*;

#[test]
fn a_refused_change_leaves_the_booking_as_it_was() {
    let app = TestApp::new(ONE_TABLE);
    let (party, _) = (app.book("16:00", 2).unwrap(), app.book("19:00", 2).unwrap());
    let before = app.get(&party);
    let refusal = app.change(&party, json!({"date_time": at("19:00"), "special_request": "Cake"}));
    assert_eq!(verdict(&refusal), "full");
    assert_eq!(
        refusal.unwrap_err()["alternatives"][0],
        at("17:00"),
        "its own table counts as free"
    );
    assert_eq!(app.get(&party), before);
    assert!(!app.offers("16:00", 2));
}

#[test]
fn a_move_to_another_day_frees_the_old_table() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("19:00", 2).unwrap();
    assert!(!app.offers("19:00", 2) && app.offers("2026-11-20T19:00", 2));
    app.change(&party, json!({"date_time": "2026-11-20T19:00"})).unwrap();
    assert!(app.offers("19:00", 2) && !app.offers("2026-11-20T19:00", 2));
}

#[test]
fn only_what_is_sent_changes() {
    let app = TestApp::new(ONE_TABLE);
    let extras = json!({"special_request": "Cake", "allergies": ["peanuts"]});
    let party = app.book_with(&app.agent, "19:00", 2, extras).unwrap();
    let nulls = json!({"party_size": 3, "special_request": null, "allergies": null});
    let changed = app.change(&party, nulls).unwrap();
    assert_eq!(
        (&changed["special_request"], &changed["allergies"]),
        (&json!("Cake"), &json!(["peanuts"]))
    );
    let cleared = app.change(&party, json!({"special_request": "", "allergies": []})).unwrap();
    assert_eq!((&cleared["special_request"], &cleared["allergies"]), (&json!(null), &json!([])));
    assert_eq!(app.change(&party, json!({"party_size": 3})).unwrap()["revision"], 3);
}

#[test]
fn a_stale_revision_is_refused() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("19:00", 2).unwrap();
    app.change(&party, json!({"party_size": 3, "expected_revision": 1})).unwrap();
    let refusal = app.change(&party, json!({"party_size": 4, "expected_revision": 1})).unwrap_err();
    assert_eq!((&refusal["code"], &refusal["revision"]), (&json!("revision_conflict"), &json!(2)));
}

#[test]
fn a_lowered_cap_stops_growth_but_freezes_nobody() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("19:00", 3).unwrap();
    app.apply(&format!("{ONE_TABLE}\n{}", dinner("max_covers: 1"))).unwrap();
    assert_eq!(verdict(&app.change(&party, json!({"party_size": 4}))), "full");
    assert_eq!(
        verdict(&app.change(&party, json!({"party_size": 2, "date_time": at("20:00")}))),
        "ok"
    );
}

#[test]
fn a_hosts_length_outlasts_a_move_and_cannot_run_into_another_party() {
    let app = TestApp::new(ONE_TABLE);
    let (party, _) = (app.book("16:00", 2).unwrap(), app.book("20:00", 2).unwrap());
    assert_eq!(verdict(&app.manage(&party, json!({"duration_minutes": 241}))), "full");
    app.manage(&party, json!({"duration_minutes": 180})).unwrap();
    let times = app.search("16:00", 180, 2, number_of(&party))["times"].clone();
    assert_eq!(times.as_array().unwrap().last().unwrap(), &at("17:00"));
    assert_eq!(
        app.change(&party, json!({"date_time": at("17:00")})).unwrap()["duration_minutes"],
        180
    );
}

const FEES: &str = "tables: [{ id: T1, max: 8 }, { id: T2, max: 8 }]
cancellation: { free_until_hours: 6, from_party_size: 6, fee_per_person: 12.50 }";

#[test]
fn a_late_cancellation_is_refused_until_its_exact_fee_is_accepted() {
    let app = TestApp::new(FEES);
    let (party, small) = (app.book("17:00", 6).unwrap(), app.book("17:00", 5).unwrap());
    let cancel = |more| app.on(&app.agent, "cancel_reservation", &party, more);
    let fee = json!({"amount_minor": 7500, "currency": "USD"});
    let refusal = cancel(json!({})).unwrap_err();
    assert_eq!((&refusal["code"], &refusal["fee"]), (&json!("fee_due"), &fee));
    for wrong in [json!(75), json!(7501), json!({"amount_minor": 7500, "currency": "EUR"})] {
        assert_eq!(verdict(&cancel(json!({"accept_fee": wrong}))), "fee_due");
    }
    assert_eq!(verdict(&cancel(json!({"waive_fee": true}))), "forbidden");
    assert_eq!(verdict(&app.mark(&party, "canceled")), "fee_due");
    let cancelled = cancel(json!({"accept_fee": fee})).unwrap();
    assert_eq!((&cancelled["state"], &cancelled["fee"]), (&json!("cancelled"), &fee));
    assert_eq!(verdict(&cancel(json!({"accept_fee": 7500}))), "invalid_transition");
    assert_eq!(app.cancel(&small).unwrap()["fee"], json!(null));
}

#[test]
fn cancelling_is_free_up_to_the_deadline_or_if_the_host_waives_it() {
    let app = TestApp::new(FEES);
    let [in_time, late] = [(); 2].map(|()| app.book("18:00", 6).unwrap());
    assert_eq!(app.cancel(&in_time).unwrap()["fee"], json!(null));
    app.advance(1);
    assert_eq!(verdict(&app.cancel(&late)), "fee_due");
    let waived = app.on(&app.host, "cancel_reservation", &late, json!({"waive_fee": true}));
    assert_eq!(waived.unwrap()["fee"], json!(null));
}

#[test]
fn a_booking_keeps_the_terms_under_which_it_was_made() {
    let app = TestApp::new(FEES);
    let party = app.book("17:00", 6).unwrap();
    app.apply(&FEES.replace("12.50", "99")).unwrap();
    assert_eq!(app.cancel(&party).unwrap_err()["fee"]["amount_minor"], 7500);
}

#[test]
fn a_guest_who_did_not_come_cannot_slip_out_of_the_fee() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nno_show: {{ fee_per_person: 10 }}"));
    let party = app.book("16:00", 2).unwrap();
    app.advance(254);
    assert_eq!(app.get(&party)["cancellation_fee"], json!(null));
    app.advance(1);
    assert_eq!(
        verdict(&app.change(&party, json!({"date_time": "2026-12-01T19:00"}))),
        "invalid_transition"
    );
    assert_eq!(app.cancel(&party).unwrap_err()["fee"]["amount_minor"], 2000);
    let waived = json!({"waive_fee": true, "override": true});
    assert_eq!(
        app.on(&app.host, "cancel_reservation", &party, waived).unwrap()["fee"],
        json!(null)
    );
}
