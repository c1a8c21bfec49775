//! The night itself: seating, no-shows, overstays and walk-ins.

use maitre_app::run_due_jobs;
use serde_json::json;

use crate::support::*;

fn walk_in(app: &TestApp, more: serde_json::Value) -> Outcome {
    app.call(&app.host, "seat_walk_in", merge(json!({"venue": "v", "party_size": 2}), more))
}

#[test]
fn completing_a_party_frees_its_table_at_once() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("16:00", 2).unwrap();
    app.advance(240);
    assert_eq!(verdict(&app.mark(&party, "completed")), "invalid_transition");
    app.mark(&party, "seated").unwrap();
    assert_eq!(verdict(&app.cancel(&party)), "invalid_transition");
    assert_eq!(verdict(&app.change(&party, json!({"party_size": 3}))), "invalid_transition");
    app.advance(60);
    assert!(!app.offers("17:00", 2));
    app.mark(&party, "completed").unwrap();
    assert_eq!(verdict(&app.book("17:00", 2)), "ok");
}

#[test]
fn a_no_show_waits_for_the_grace_period_and_never_hits_a_seated_party() {
    let app = TestApp::new(&format!(
        "{TWO_TABLES}\nno_show: {{ grace_minutes: 15, fee_per_person: 10 }}"
    ));
    let [absent, present] = [(); 2].map(|()| app.book("16:00", 2).unwrap());
    app.advance(254);
    app.mark(&present, "seated").unwrap();
    let refusal = app.mark(&absent, "no_show").unwrap_err();
    assert_eq!(refusal["code"], "grace_period");
    assert_eq!(refusal["grace_ends_at"], "2026-11-12T21:15:00Z");
    app.advance(1);
    assert_eq!(app.mark(&absent, "no_show").unwrap()["fee"]["amount_minor"], 2000);
    assert!(app.offers("16:15", 2));
    let forced = json!({"state": "no_show", "override": true});
    assert_eq!(verdict(&app.manage(&present, forced)), "invalid_transition");
    assert_eq!(app.mark(&absent, "seated").unwrap()["fee"], json!(null), "they came after all");
}

#[test]
fn a_wrong_state_can_be_undone_only_while_there_is_room() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("19:00", 2).unwrap();
    app.cancel(&party).unwrap();
    assert_eq!(verdict(&app.change(&party, json!({"party_size": 3}))), "invalid_transition");
    let other = app.book("20:00", 2).unwrap();
    assert_eq!(verdict(&app.mark(&party, "confirmed")), "full");
    app.cancel(&other).unwrap();
    assert_eq!(app.mark(&party, "confirmed").unwrap()["tables"], json!(["T1"]));
    assert!(!app.offers("20:00", 2));
}

#[test]
fn the_party_behind_an_overstay_is_reseated() {
    let app = TestApp::new(TWO_TABLES);
    let (first, next) = (app.book("16:00", 2).unwrap(), app.book("18:00", 2).unwrap());
    app.advance(240);
    app.mark(&first, "seated").unwrap();
    app.advance(119);
    app.runtime.block_on(run_due_jobs(&app.maitre));
    assert_eq!(app.get(&next)["tables"], json!(["T1"]));
    app.advance(1);
    assert!(!app.offers("18:00", 2), "the free table is the next party's, tended or not");
    app.runtime.block_on(run_due_jobs(&app.maitre));
    assert_eq!(
        (&app.get(&next)["tables"], &app.get(&next)["revision"]),
        (&json!(["T2"]), &json!(1))
    );
    assert_eq!(app.get(&first)["alert"], "overstay");
}

#[test]
fn a_party_that_cannot_be_reseated_is_flagged_and_waits_for_its_table() {
    let app = TestApp::new(ONE_TABLE);
    let (first, next) = (app.book("16:00", 2).unwrap(), app.book("18:00", 2).unwrap());
    app.advance(240);
    app.mark(&first, "seated").unwrap();
    app.advance(125);
    assert_eq!(app.get(&next)["alert"], "table_occupied");
    assert_eq!(verdict(&app.manage(&next, json!({"state": "seated", "override": true}))), "full");
    assert_eq!(verdict(&app.change(&next, json!({"party_size": 3}))), "ok");
    assert!(app.offers("20:00", 2), "the rest of the night is still on sale");
    app.mark(&first, "completed").unwrap();
    assert_eq!(app.mark(&next, "seated").unwrap()["alert"], json!(null));
    assert_eq!(verdict(&app.mark(&first, "seated")), "full");
}

#[test]
fn an_overstay_keeps_its_table_however_long_it_lasts() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("16:00", 2).unwrap();
    app.advance(240);
    app.mark(&party, "seated").unwrap();
    app.advance(299);
    assert!(!app.offers("21:00", 2) && app.offers("21:15", 2));
    assert_eq!(verdict(&walk_in(&app, json!({"override": true}))), "full");
}

#[test]
fn a_party_that_comes_early_gets_a_table_that_is_free_now() {
    let app = TestApp::new(TWO_TABLES);
    let (first, next) = (app.book("16:00", 2).unwrap(), app.book("18:00", 2).unwrap());
    app.advance(240);
    app.mark(&first, "seated").unwrap();
    app.advance(90);
    assert_eq!(app.mark(&next, "seated").unwrap()["tables"], json!(["T2"]));
    assert!(!app.offers("17:30", 2));
}

#[test]
fn a_seated_party_moves_only_where_a_host_puts_it() {
    let app = TestApp::new("tables: [{ id: T1, max: 2 }, { id: T2, max: 4 }]");
    app.advance(300);
    let party = walk_in(&app, json!({})).unwrap();
    assert_eq!(verdict(&app.manage(&party, json!({"party_size": 3}))), "party_size");
    assert_eq!(
        verdict(&app.manage(&party, json!({"date_time": at("20:00")}))),
        "invalid_transition"
    );
    let moved = app.manage(&party, json!({"party_size": 3, "tables": ["T2"]})).unwrap();
    assert_eq!((&moved["state"], &moved["tables"]), (&json!("seated"), &json!(["T2"])));
}

#[test]
fn a_walk_in_prefers_staff_tables_and_never_takes_a_booked_one() {
    let app = TestApp::new("tables: [{ id: T1, max: 2 }, { id: B1, max: 2, online: false }]");
    app.book("18:00", 2).unwrap();
    app.advance(292);
    let first = walk_in(&app, json!({})).unwrap();
    assert_eq!((&first["state"], &first["tables"]), (&json!("seated"), &json!(["B1"])));
    assert_eq!((&first["date_time"], &first["gpid"]), (&json!(at("16:52")), &json!(null)));
    assert_eq!(verdict(&walk_in(&app, json!({}))), "full");
    assert_eq!(walk_in(&app, json!({"duration_minutes": 60})).unwrap()["tables"], json!(["T1"]));
}

#[test]
fn a_walk_in_counts_towards_pacing() {
    let app = TestApp::new(&format!("{TWO_TABLES}\n{}", dinner("max_covers_per_interval: 3")));
    app.advance(247);
    walk_in(&app, json!({})).unwrap();
    assert_eq!(verdict(&walk_in(&app, json!({}))), "pacing");
    assert_eq!(verdict(&walk_in(&app, json!({"override": true}))), "ok");
}

#[test]
fn nobody_is_seated_at_a_table_that_yesterdays_party_has_not_left() {
    let app = TestApp::new(&format!(
        "{ONE_TABLE}\nshifts: [{{ first_seating: '00:00', last_seating: '23:45' }}]"
    ));
    let (late, next) = (app.book("22:30", 2).unwrap(), app.book("2026-11-13T00:00", 2).unwrap());
    app.advance(630);
    app.mark(&late, "seated").unwrap();
    assert_eq!(verdict(&app.mark(&next, "seated")), "full");
    app.advance(95);
    assert_eq!(verdict(&app.mark(&next, "seated")), "full");
}

#[test]
fn a_seated_party_can_move_to_a_table_that_was_taken_earlier() {
    let app = TestApp::new(TWO_TABLES);
    let party = app.book("16:00", 2).unwrap();
    let block =
        json!({"venue": "v", "tables": "T2", "date_time": at("15:00"), "duration_minutes": 90});
    app.call(&app.host, "block_tables", block).unwrap();
    app.advance(269);
    app.mark(&party, "seated").unwrap();
    assert_eq!(verdict(&app.manage(&party, json!({"tables": ["T2"]}))), "full");
    app.advance(1);
    assert_eq!(verdict(&app.manage(&party, json!({"tables": ["T2"]}))), "ok");
}
