//! What the host stand reads: reports, quoted waits, and where a booking came from.

use maitre_app::flush_audit;
use serde_json::json;

use crate::support::*;

#[test]
fn a_report_adds_up_the_day_and_counts_each_party_that_was_turned_away_once() {
    let app = TestApp::new(ONE_TABLE);
    let named = app.key(json!({"scope": "book", "name": "Jeeves"}));
    app.book_with(&named, "18:00", 4, json!({})).unwrap();
    app.book_with(&app.admit(None).unwrap(), "20:00", 2, json!({})).unwrap();
    app.cancel(&app.book("22:00", 2).unwrap()).unwrap();
    app.manage(&app.book("16:00", 3).unwrap(), json!({"state": "no_show", "override": true}))
        .unwrap();
    assert!(
        app.book("19:00", 3).is_err()
            && !app.offers("19:30", 3)
            && !app.offers("19:00", 2)
            && app.book("03:00", 4).is_err()
    );
    app.runtime.block_on(flush_audit(&app.maitre));
    let report =
        app.call(&app.host, "get_report", json!({"venue": "v", "from_date": TODAY})).unwrap();
    let day = json!({
        "date": TODAY, "parties": 2, "covers": 6, "seat_minutes": 6 * 120, "open_seat_minutes": 4 * 8 * 60,
        "no_shows": 1, "cancellations": 1, "turned_away": 5, "money": [],
    });
    let sources = json!([{"source": "Agent: Jeeves", "covers": 4}, {"source": "Agent over the API", "covers": 2}]);
    let total = json!({"parties": 2, "covers": 6, "no_shows": 1, "cancellations": 1, "money": []});
    let shifts = [merge(total.clone(), json!({"shift": "16:00 to 22:00"}))];
    assert_eq!(
        report,
        json!({"total": total, "days": [day], "shifts": shifts, "sources": sources})
    );
}

#[test]
fn each_past_day_keeps_the_tables_that_it_had() {
    let app = TestApp::new(ONE_TABLE);
    for (hours, seats) in [(24, 6), (1, 7), (10, 8), (48, 9)] {
        app.advance(hours * 60);
        app.apply(&format!("tables: [{{ id: T1, max: {seats} }}]")).unwrap();
    }
    let seats = |from: &str, to: &str| -> Vec<i64> {
        let period = json!({"venue": "v", "from_date": from, "to_date": to});
        let days = app.call(&app.host, "get_report", period).unwrap()["days"].take();
        days.as_array()
            .unwrap()
            .iter()
            .map(|it| it["open_seat_minutes"].as_i64().unwrap() / 480)
            .collect()
    };
    assert_eq!(seats(TODAY, "2026-11-16"), [4, 7, 8, 8, 9]);
    assert_eq!(seats("2026-11-14", "2026-11-14"), [8]);
}

#[test]
fn a_group_report_has_only_the_venues_at_which_its_caller_works() {
    let app = TestApp::new(&format!("{ONE_TABLE}\ngroup: g"));
    app.apply(&format!("{ONE_TABLE}\ngroup: g\nkey: w")).unwrap();
    app.apply(&format!("{ONE_TABLE}\nkey: x")).unwrap();
    for venue in ["v", "w", "x"] {
        app.book_with(&app.agent, "19:00", 2, json!({"venue": venue})).unwrap();
    }
    let own = app.call(&app.host, "get_group_report", json!({"venue": "v"})).unwrap();
    let all = app.admin("get_group_report", json!({"venue": "v"})).unwrap();
    assert_eq!([&own["total"]["covers"], &all["total"]["covers"]], [2, 4]);
}

#[test]
fn a_party_at_the_door_is_quoted_the_next_free_table_and_is_never_offered_one_by_mail() {
    let app = TestApp::new(ONE_TABLE);
    app.advance(6 * 60);
    let sitting =
        app.call(&app.host, "seat_walk_in", json!({"venue": "v", "party_size": 2})).unwrap();
    app.advance(90);
    let waiting = app
        .call(&app.host, "quote_wait", json!({"venue": "v", "party_size": 2, "last_name": "Dunne"}))
        .unwrap();
    let seat =
        || app.call(&app.host, "accept_request", json!({"enquiry_id": waiting["enquiry_id"]}));
    assert_eq!((&waiting["date_time"], verdict(&seat())), (&json!(at("20:00")), "full"));
    app.mark(&sitting, "completed").unwrap();
    app.run_due_jobs();
    assert_eq!(seat().unwrap()["state"], "seated");
}
