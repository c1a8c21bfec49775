//! Changing a venue that has bookings.

use serde_json::{Value, json};

use crate::support::*;

fn force(app: &TestApp, yaml: &str) -> Value {
    app.admin("apply_venues", json!({"venues": [venue(yaml)], "force": true})).unwrap()
}

fn reasons(body: &Value) -> Vec<(&Value, &str)> {
    let stranded = body["stranded"].as_array().unwrap().iter();
    stranded.map(|s| (&s["confirmation_number"], s["reason"].as_str().unwrap())).collect()
}

#[test]
fn closing_a_booked_day_lists_its_bookings_first_and_loses_none() {
    let app = TestApp::new(ONE_TABLE);
    let (party, _) = (app.book("2026-11-14T19:00", 2).unwrap(), app.book("19:00", 2).unwrap());
    let closed = format!("{ONE_TABLE}\nclosures: [{{ from: 2026-11-14 }}]");
    let expected = [(&party["confirmation_number"], "closed")];
    assert_eq!(reasons(&app.apply(&closed).unwrap_err()), expected);
    assert!(app.offers("2026-11-14T16:00", 2), "nothing changed");
    assert_eq!(reasons(&force(&app, &closed)), expected);
    assert!(!app.offers("2026-11-14T16:00", 2));
    assert_eq!(app.get(&party)["state"], "confirmed");
    assert_eq!(app.apply(&closed).unwrap()["venues"][0]["outcome"], "unchanged");
}

#[test]
fn removing_a_table_reseats_its_parties_where_it_can() {
    let app = TestApp::new(TWO_TABLES);
    let party = app.book("19:00", 2).unwrap();
    let applied = app.apply("tables: [{ id: T2, max: 4 }]").unwrap();
    assert_eq!(applied["venues"][0]["reseated"], 1);
    assert_eq!(
        (&app.get(&party)["tables"], &app.get(&party)["revision"]),
        (&json!(["T2"]), &json!(1))
    );
}

#[test]
fn an_unassigned_party_counts_and_gets_the_first_room() {
    let caps = dinner("max_covers: 6");
    let app = TestApp::new(&format!("{TWO_TABLES}\n{caps}"));
    let [kept, homeless] = [(); 2].map(|()| app.book("19:00", 2).unwrap());
    let smaller = format!("{ONE_TABLE}\n{caps}");
    assert_eq!(
        reasons(&app.apply(&smaller).unwrap_err()),
        [(&homeless["confirmation_number"], "no_table")]
    );
    assert_eq!(app.get(&homeless)["tables"], json!(["T2"]));
    force(&app, &smaller);
    assert_eq!(
        (&app.get(&homeless)["tables"], &app.get(&homeless)["alert"]),
        (&json!([]), &json!("unassigned"))
    );
    assert!(app.offers("16:00", 2) && !app.offers("16:00", 3));
    app.cancel(&kept).unwrap();
    assert_eq!(app.get(&homeless)["tables"], json!(["T1"]));
    assert!(!app.offers("19:00", 2));
}

#[test]
fn every_kind_of_broken_promise_is_listed() {
    let floor = "tables: [{ id: T1, max: 4, area: patio, accessible: true }, { id: T2, max: 4 }]";
    let cases = [
        (json!({"area": "patio"}), ("area: patio", "area: garden"), "area_gone"),
        (json!({"needs": "wheelchair"}), ("true", "false"), "access_gone"),
        (json!({"tables": ["T1"]}), ("T1", "T3"), "table_gone"),
        (json!({}), ("max: 4", "max: 2"), "no_table"),
    ];
    for (promise, (from, to), reason) in cases {
        let app = TestApp::new(floor);
        let party = app.book_with(&app.host, "19:00", 3, promise).unwrap();
        let refusal = app.apply(&floor.replace(from, to)).unwrap_err();
        assert_eq!(reasons(&refusal), [(&party["confirmation_number"], reason)]);
    }
}

#[test]
fn correcting_the_zone_leaves_bookings_at_their_local_time() {
    let app = TestApp::new(ONE_TABLE);
    let party = app.book("2026-11-14T19:00", 2).unwrap();
    app.apply(&format!("{ONE_TABLE}\ntimezone: Australia/Melbourne")).unwrap();
    let now = app.get(&party);
    assert_eq!(
        (&now["date_time"], &now["starts_at"]),
        (&party["date_time"], &json!("2026-11-14T08:00:00Z"))
    );
    assert!(!app.offers("2026-11-14T19:00", 2));
}

#[test]
fn a_copied_file_cannot_overwrite_another_venue_and_several_apply_as_one() {
    let app = TestApp::new(&format!("{ONE_TABLE}\nrid: 12"));
    let files =
        ["key: new", "key: copy\nrid: 12"].map(|head| venue(&format!("{head}\n{ONE_TABLE}")));
    assert_eq!(
        app.admin("apply_venues", json!({"venues": files})).unwrap_err()["field"],
        "venues[1].rid"
    );
    assert_eq!(verdict(&app.admin("get_venue", json!({"venue": "new"}))), "not_found");
    assert_eq!(app.apply(&format!("{ONE_TABLE}\nrid: 13")).unwrap_err()["field"], "venues[0].rid");
    assert_eq!(app.apply(TWO_TABLES).unwrap()["venues"][0]["rid"], 12);
}

#[test]
fn venues_are_found_by_words_needs_price_and_free_tables() {
    let app = TestApp::new(&format!(
        "{ONE_TABLE}\nname: Café Zoë\ncuisine: French\ntags: [vegan, Wheelchair access]"
    ));
    let other = "key: w\ncuisine: Thai\nprice_per_person: 30.50\naddress: { city: New York }";
    app.apply(&format!("{other}\n{ONE_TABLE}")).unwrap();
    app.book("19:00", 2).unwrap();
    let cases = [
        (json!({"query": "cafe ZOE"}), json!([{"id": "v"}])),
        (json!({"place": "new york", "cuisine": "thai"}), json!([{"id": "w"}])),
        (json!({"needs": ["vegan"]}), json!([{"id": "v"}])),
        (json!({"needs": "step-free"}), json!([{"id": "v"}])),
        (json!({"max_price": 30}), json!([])),
        (json!({"max_price": 31}), json!([{"id": "w"}])),
        (json!({"query": "%"}), json!([])),
        (json!({"party_size": 5}), json!([])),
        (json!({"date": "2026-11-11", "party_size": 2}), json!([])),
    ];
    for (filter, expected) in cases {
        let found = app.admin("search_venues", merge(json!({"fields": "id"}), filter.clone()));
        assert_eq!(found.unwrap()["venues"], expected, "{filter}");
    }
    let tonight = json!({"date": TODAY, "time": "19:00", "party_size": 2, "fields": "times"});
    let found = app.admin("search_venues", tonight).unwrap();
    assert_eq!(found["venues"][0]["times"], json!(["17:00", "21:00"].map(at)));
    assert_eq!(found["venues"][1]["times"][2], at("19:00"));
}

#[test]
fn a_party_follows_its_renamed_staff_table_but_is_never_sent_to_one() {
    let floor = "tables: [{ id: T1, max: 2 }, { id: P1, max: 12, online: false }]";
    let app = TestApp::new(floor);
    let large = app.book_with(&app.host, "19:00", 8, json!({})).unwrap();
    app.book("16:00", 2).unwrap();
    app.apply(&floor.replace("P1", "Private")).unwrap();
    assert_eq!(app.get(&large)["tables"], json!(["Private"]));
    assert_eq!(
        verdict(&app.apply("tables: [{ id: Private, max: 12, online: false }]")),
        "would_strand"
    );
}

#[test]
fn a_restored_booking_gets_tables_that_fit_it_now() {
    let large = "{ id: A, max: 4 }, { id: C, min: 5, max: 8 }";
    let app = TestApp::new(&format!(
        "tables: [{large}, {{ id: B, max: 4 }}]\ncombinations: [{{ tables: [A, B], max: 7 }}]"
    ));
    let party = app.book("19:00", 7).unwrap();
    app.cancel(&party).unwrap();
    app.apply(&format!("tables: [{large}]")).unwrap();
    assert_eq!(app.mark(&party, "confirmed").unwrap()["tables"], json!(["C"]));
}
