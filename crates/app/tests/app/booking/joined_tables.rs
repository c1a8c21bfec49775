//! Tables that a host chose: those that were joined by hand, and those that somebody else has.

use serde_json::{Value, json};

use crate::support::*;

fn joined(app: &TestApp) -> Value {
    app.book_with(&app.host, "19:00", 7, json!({"tables": ["T1", "T2"], "override": true})).unwrap()
}

#[test]
fn a_party_at_joined_tables_keeps_them_through_the_hosts_changes() {
    let app = TestApp::new(TWO_TABLES);
    let party = joined(&app);
    for change in [
        json!({"date_time": at("20:00")}),
        json!({"party_size": 8}),
        json!({"party_size": 5, "date_time": NEXT_WEEK}),
        json!({"duration_minutes": 180}),
        json!({"state": "cancelled"}),
        json!({"state": "confirmed"}),
        json!({"party_size": 9, "override": true}),
        json!({"date_time": at("18:00")}),
    ] {
        let changed =
            app.manage(&party, change.clone()).unwrap_or_else(|error| panic!("{change}: {error}"));
        assert_eq!(
            (&changed["tables"], &changed["pinned"]),
            (&json!(["T1", "T2"]), &json!(true)),
            "{change}"
        );
    }
    assert!(!app.offers("18:00", 2));
}

#[test]
fn joined_tables_take_no_more_than_their_seats_and_lift_no_other_rule() {
    let app = TestApp::new(TWO_TABLES);
    let party = joined(&app);
    assert_eq!(verdict(&app.manage(&party, json!({"party_size": 9}))), "party_size");
    assert_eq!(verdict(&app.manage(&party, json!({"date_time": at("23:30")}))), "closed");
    let as_guest = json!({"manage_token": party["manage_token"], "date_time": at("20:00")});
    assert_eq!(
        verdict(&app.on(&app.admit(None).unwrap(), "modify_reservation", &party, as_guest)),
        "party_size"
    );
}

#[test]
fn a_refusal_of_chosen_tables_names_who_is_in_the_way() {
    let app = TestApp::new(TWO_TABLES);
    let pinned = app.book_with(&app.host, "17:00", 2, json!({"tables": ["T1"]})).unwrap();
    let number = &pinned["confirmation_number"];
    let block =
        json!({"venue": "v", "tables": ["T1"], "date_time": at("17:00"), "duration_minutes": 60});
    let party = joined(&app);
    for refused in [
        app.book_with(&app.host, "16:00", 2, json!({"tables": ["T1"]})),
        app.manage(&party, json!({"date_time": at("18:00")})),
        app.call(&app.host, "block_tables", block),
    ] {
        let error = refused.unwrap_err();
        assert_eq!(
            (&error["reason"], &error["in_the_way"]),
            (&json!("full"), &json!([number])),
            "{error}"
        );
        assert!(
            error["message"].as_str().unwrap().contains(&format!("reservation {number}")),
            "{error}"
        );
    }
    let report = app.admin("get_report", json!({"venue": "v", "from_date": TODAY})).unwrap();
    assert_eq!(report["days"][0]["turned_away"], 0);
    assert!(app.book("19:00", 2).unwrap_err().get("in_the_way").is_none());
}
