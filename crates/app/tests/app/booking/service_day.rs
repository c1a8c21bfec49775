//! `get_service` across midnight, and a shift's note and sections.

use serde_json::{Value, json};

use crate::support::*;

fn service(app: &TestApp, more: Value) -> Value {
    app.call(&app.host, "get_service", merge(json!({"venue": "v"}), more)).unwrap()
}

#[test]
fn whatever_still_has_a_table_after_midnight_is_in_the_new_day() {
    let app = TestApp::new(TWO_TABLES);
    let (left_seated, never_came) = (app.book("21:00", 2).unwrap(), app.book("16:00", 2).unwrap());
    app.advance(9 * 60);
    let table = app.mark(&left_seated, "seated").unwrap()["tables"][0].clone();
    let other = if table == "T1" { "T2" } else { "T1" };
    let block = json!({"venue": "v", "tables": [other], "date_time": at("22:00"), "duration_minutes": 1440});
    app.call(&app.host, "block_tables", block).unwrap();
    app.advance(170);
    let at_door = json!({"venue": "v", "party_size": 2, "last_name": "Door", "minutes": 20});
    app.call(&app.host, "quote_wait", at_door).unwrap();

    app.advance(20);
    let today = service(&app, json!({}));
    let count = |list: &str| today[list].as_array().unwrap().len();
    assert_eq!(today["date"], "2026-11-13");
    assert_eq!(
        ["reservations", "carried_over", "guests", "blocks", "enquiries"].map(count),
        [0, 1, 1, 1, 1]
    );
    assert_eq!(
        number_of(&today["carried_over"][0]),
        number_of(&left_seated),
        "and not {never_came}"
    );
    let tomorrow = service(&app, json!({"date": "2026-11-14"}));
    assert_eq!(
        [&tomorrow["carried_over"], &tomorrow["blocks"], &tomorrow["enquiries"]],
        [&json!([]); 3]
    );

    app.mark(&left_seated, "completed").unwrap();
    assert_eq!(service(&app, json!({}))["carried_over"], json!([]));
}

#[test]
fn each_shift_of_each_day_has_its_own_note_and_sections() {
    let shifts = |dinner| {
        format!(
            "{TWO_TABLES}\nshifts: [{{ name: lunch, first_seating: '12:00', last_seating: '13:00' }},
             {{ name: dinner, first_seating: '{dinner}', last_seating: '22:00' }}]"
        )
    };
    let app = TestApp::new(&shifts("18:00"));
    let plan = |more| {
        app.call(&app.host, "plan_shift", merge(json!({"venue": "v", "shift": "Dinner"}), more))
    };
    let sections = json!([{"server": "Ana", "tables": ["T1"]}, {"server": "Bo", "tables": ["T2"]}]);
    plan(json!({"note": "No oysters", "sections": sections})).unwrap();
    assert_eq!(plan(json!({"note": "No crab"})).unwrap()["sections"], sections);
    for wrong in ["T1", "T9"] {
        let sections =
            json!([{"server": "Ana", "tables": ["T1"]}, {"server": "Bo", "tables": [wrong]}]);
        assert_eq!(plan(json!({"sections": sections})).unwrap_err()["field"], "sections[1].tables");
    }
    assert_eq!(plan(json!({"shift": ""})).unwrap_err()["field"], "shift");

    app.apply(&shifts("17:30")).unwrap();
    let notes = |date| {
        service(&app, json!({"date": date}))["shift_plans"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["note"].clone())
            .collect::<Value>()
    };
    assert_eq!(
        [notes(TODAY), notes("2026-11-13")],
        [json!([null, "No crab"]), json!([null, null])]
    );
    assert!(plan(json!({"note": ""})).unwrap()["note"].is_null());
}
