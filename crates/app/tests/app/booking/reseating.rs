//! Making room by moving others, and who is never moved.

use serde_json::json;

use crate::support::*;

const JOINABLE: &str = "tables:
  - { id: A, max: 4, area: window, accessible: true }
  - { id: B, max: 4, area: main }
  - { id: C, max: 5, area: main }
combinations: [{ tables: [A, B], min: 6, max: 8 }]";

/// The pair is put at A, which the six will need.
const IN_THE_WAY: &str = "tables: [{ id: A, max: 4 }, { id: B, max: 4 }, { id: C, max: 4 }]
combinations: [{ tables: [A, B], min: 5, max: 8 }]";

#[test]
fn a_pair_is_moved_so_that_a_six_gets_in() {
    let app = TestApp::new(IN_THE_WAY);
    let pair = app.book("19:00", 2).unwrap();
    assert_eq!(pair["tables"], json!(["A"]));
    assert!(app.offers("19:00", 6));
    assert_eq!(app.get(&pair)["tables"], json!(["A"]), "a search moves nobody");
    app.advance(1);
    assert_eq!(app.book("19:00", 6).unwrap()["tables"], json!(["A", "B"]));
    let moved = app.get(&pair);
    assert_eq!((&moved["tables"], &moved["revision"]), (&json!(["C"]), &json!(1)));
    assert_eq!(moved["reseated_at"], "2026-11-12T17:01:00Z");
}

#[test]
fn a_hold_is_moved_like_a_booking() {
    let app = TestApp::new(IN_THE_WAY);
    let hold = app.hold("19:00", 2, json!({})).unwrap();
    app.book("19:00", 6).unwrap();
    assert_eq!(app.book_held(&hold).unwrap()["tables"], json!(["C"]));
}

#[test]
fn seated_and_pinned_parties_never_move() {
    for fix in [json!({"state": "seated"}), json!({"tables": ["A"]})] {
        let app = TestApp::new(IN_THE_WAY);
        let pair = app.book("19:00", 2).unwrap();
        app.manage(&pair, fix).unwrap();
        assert!(!app.offers("19:00", 6));
        assert_eq!(verdict(&app.book("19:00", 6)), "full");
        app.manage(&pair, json!({"state": "confirmed", "tables": []})).unwrap();
        assert_eq!(verdict(&app.book("19:00", 6)), "ok");
    }
}

#[test]
fn a_promised_area_or_accessible_table_is_kept() {
    for promise in [json!({"area": "Window"}), json!({"needs": ["Wheelchair access"]})] {
        let app = TestApp::new(JOINABLE);
        let pair = app.book_with(&app.agent, "19:00", 2, promise.clone()).unwrap();
        assert_eq!(pair["tables"], json!(["A"]));
        assert_eq!(verdict(&app.book("19:00", 6)), "full");
        assert_eq!(verdict(&app.book_with(&app.agent, "19:00", 2, promise)), "full");
        assert_eq!(
            app.change(&pair, json!({"date_time": at("19:30")})).unwrap()["tables"],
            json!(["A"])
        );
    }
}

#[test]
fn a_search_says_which_areas_have_room() {
    let app = TestApp::new(JOINABLE);
    app.book_with(&app.agent, "16:00", 2, json!({"area": "window"})).unwrap();
    let params = json!({"venue": "v", "date": TODAY, "party_size": 2});
    let slots = &app.call(&app.agent, "search_availability", params).unwrap()["slots"];
    assert_eq!((&slots[0]["area"], &slots[0]["other_areas"]), (&json!("main"), &json!(null)));
    assert_eq!((&slots[8]["area"], &slots[8]["other_areas"]), (&json!("window"), &json!(["main"])));
}

#[test]
fn pinning_a_party_moves_whoever_is_there_or_is_refused() {
    let app = TestApp::new(TWO_TABLES);
    let (first, second) = (app.book("19:00", 2).unwrap(), app.book("19:00", 2).unwrap());
    assert_eq!(app.manage(&second, json!({"tables": ["T1"]})).unwrap()["pinned"], true);
    assert_eq!(app.get(&first)["tables"], json!(["T2"]));
    assert_eq!(verdict(&app.manage(&first, json!({"tables": ["T1"], "override": true}))), "full");
    assert_eq!(app.manage(&first, json!({"tables": ["T9"]})).unwrap_err()["field"], "tables[0]");
}

#[test]
fn a_block_moves_parties_off_its_tables_or_is_refused() {
    let app = TestApp::new(TWO_TABLES);
    let party = app.book("19:00", 2).unwrap();
    let block = |table| {
        let params = json!({"venue": "v", "date_time": at("18:00"), "duration_minutes": 120});
        app.call(&app.host, "block_tables", merge(params, json!({"tables": [table]})))
    };
    let first = block("T1").unwrap();
    assert_eq!(app.get(&party)["tables"], json!(["T2"]));
    assert_eq!(verdict(&block("T2")), "full");
    assert!(!app.offers("19:00", 2) && app.offers("20:00", 2));
    let listed = app.call(&app.host, "list_blocks", json!({"venue": "v", "date": TODAY}));
    assert_eq!(listed.unwrap()["blocks"], json!([first]));
    let unblock = json!({"venue": "v", "block_id": first["block_id"]});
    app.call(&app.host, "unblock_tables", unblock).unwrap();
    assert!(app.offers("19:00", 2));
}

#[test]
fn a_block_of_a_whole_day_reseats_both_services_and_may_overlap_another() {
    let app = TestApp::new(&format!(
        "{TWO_TABLES}\nshifts: [{{ first_seating: '18:00', last_seating: '01:00' }}]"
    ));
    let parties = ["2026-11-13T00:30", "2026-11-13T19:00"].map(|time| app.book(time, 2).unwrap());
    for from in ["2026-11-13T00:00", "2026-11-13T12:00"] {
        let block =
            json!({"venue": "v", "tables": "T1", "date_time": from, "duration_minutes": 1440});
        app.call(&app.host, "block_tables", block).unwrap();
    }
    assert_eq!(parties.map(|party| app.get(&party)["tables"][0].clone()), ["T2", "T2"]);
    assert!(!app.offers("2026-11-13T00:30", 2));
    assert_eq!(verdict(&app.apply(&TWO_TABLES.replace("T1", "One"))), "would_strand");
}

#[test]
fn a_longer_stay_does_not_quietly_unpin_a_party() {
    let app = TestApp::new(TWO_TABLES);
    let pin = |time| app.book_with(&app.host, time, 2, json!({"tables": ["T2"]})).unwrap();
    let (first, _) = (pin("19:00"), pin("21:00"));
    assert_eq!(verdict(&app.manage(&first, json!({"duration_minutes": 180}))), "full");
}

#[test]
fn a_party_below_its_tables_minimum_can_move_to_a_like_one() {
    let app =
        TestApp::new("tables: [{ id: A, min: 3, max: 4, area: x }, { id: B, min: 3, max: 4 }]");
    let pair = app.book_with(&app.host, "19:00", 2, json!({"override": true})).unwrap();
    app.book_with(&app.agent, "19:00", 4, json!({"area": "x"})).unwrap();
    assert_eq!(app.get(&pair)["tables"], json!(["B"]));
    let smaller = "tables: [{ id: A, min: 3, max: 4, area: x }, { id: B, max: 1 }]";
    assert_eq!(verdict(&app.apply(smaller)), "would_strand");
}
