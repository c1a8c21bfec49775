//! Upgrading a whole database of format 4, on SQLite or on PostgreSQL.

use maitre_booking::check_book;
use serde_json::json;

use crate::support::*;

#[test]
fn payments_and_blocks_carry_on_and_are_in_the_reports() {
    let (app, made) = (TestApp::upgraded_from_format_4(), &*MADE_IN_FORMAT_4);
    let second = app.pay(made, "approved").unwrap();
    assert!(second["summary"][0].as_str().unwrap().contains("final sale"), "{second}");
    let first = json!({"confirmation_number": made["paid"]});
    let receipt = app.admin("get_reservation", first.clone()).unwrap()["receipt"].take();
    assert_eq!(receipt["total"]["amount_minor"], 2000);
    app.admin("refund_payment", merge(first, json!({"amount_minor": 500}))).unwrap();

    let on_day = json!({"venue": "corner", "date": made["day"]});
    assert_eq!(
        app.admin("list_blocks", on_day.clone()).unwrap()["blocks"][0]["block_id"],
        made["block"]
    );
    let closed = app.admin("close_area", merge(on_day, json!({"area": "patio"}))).unwrap();
    assert_eq!(closed["reseated"].as_array().unwrap().len(), 2);
    let report =
        app.admin("get_report", json!({"venue": "corner", "to_date": made["day"]})).unwrap();
    let sums =
        ["taken", "refunded", "held"].map(|it| &report["total"]["money"][0][it]["amount_minor"]);
    assert_eq!(sums, [4000, 500, 3500]);
    assert!(check_book(&app.maitre).unwrap().faults.is_empty());
}
