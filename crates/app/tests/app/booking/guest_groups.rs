//! What becomes of guests when a venue leaves, joins or changes a group.

use maitre_booking::check_book;
use maitre_runtime::Caller;
use serde_json::{Value, json};

use super::guest_matching::ada;
use crate::support::*;

fn in_group(key: &str, group: &str) -> String {
    let group = if group.is_empty() { String::new() } else { format!("group: {group}") };
    format!("{TWO_TABLES}\nkey: {key}\n{group}")
}

/// The venues `v` and `w`, with the host of `w`.
fn two_venues(groups: [&str; 2]) -> (TestApp, Caller) {
    let app = TestApp::new(&in_group("v", groups[0]));
    app.apply(&in_group("w", groups[1])).unwrap();
    let sister = app.key(json!({"scope": "host", "venues": ["w"]}));
    (app, sister)
}

fn guests(app: &TestApp, host: &Caller) -> Vec<Value> {
    app.call(host, "search_guests", json!({})).unwrap()["guests"].as_array().unwrap().clone()
}

fn remarks(app: &TestApp, host: &Caller) -> Value {
    let fields = |guest: &Value| json!([guest["notes"], guest["tags"], guest["allergies"]]);
    guests(app, host).iter().map(fields).collect()
}

fn write(app: &TestApp, host: &Caller, more: Value) {
    let own = json!({"gpid": guests(app, host)[0]["gpid"]});
    app.call(host, "update_guest", merge(own, more)).unwrap();
}

#[test]
fn venues_that_part_each_keep_their_guests_with_their_own_notes_and_every_allergy() {
    for (leaver, group) in [("v", ""), ("w", ""), ("v", "other")] {
        let (app, sister) = two_venues(["family"; 2]);
        app.book_again(ada());
        let theirs = app.book_again(merge(ada(), json!({"venue": "w"})));
        write(&app, &app.host, json!({"notes": "Window", "tags": "vip", "allergies": "nuts"}));
        write(&app, &sister, json!({"notes": "Window\nOwes us", "tags": "vip, slow"}));
        write(&app, &Caller::operator(), json!({"notes": "Window\nOwes us\nInvestor"}));
        app.apply(&in_group(leaver, group)).unwrap();

        assert_eq!(remarks(&app, &app.host), json!([["Window\nInvestor", ["vip"], ["nuts"]]]));
        assert_eq!(remarks(&app, &sister), json!([["Owes us\nInvestor", ["slow"], ["nuts"]]]));
        write(&app, &sister, json!({"notes": "Secret"}));
        let day = json!({"venue": "v", "date": "2026-11-13"});
        assert!(!app.call(&app.host, "get_service", day).unwrap().to_string().contains("Secret"));
        let own = &guests(&app, &sister)[0]["gpid"];
        assert_eq!(app.on(&sister, "get_reservation", &theirs, json!({})).unwrap()["gpid"], *own);
        assert_eq!(app.book_again(merge(ada(), json!({"venue": "w"})))["gpid"], *own);
        assert_eq!(verdict(&app.call(&app.host, "get_guest", json!({"gpid": own}))), "not_found");
        assert_eq!(check_book(&app.maitre).unwrap().faults, [""; 0]);
    }
}

#[test]
fn a_venue_that_leaves_does_not_take_a_guest_whom_it_never_served() {
    let (app, sister) = two_venues(["family"; 2]);
    app.book_again(ada());
    write(&app, &Caller::operator(), json!({"notes": "Investor"}));
    app.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&app, &sister), json!([]));
    assert_eq!(remarks(&app, &app.host), json!([["Investor", [], []]]));
}

#[test]
fn a_venue_keeps_a_note_that_its_sister_added_words_to() {
    let (app, sister) = two_venues(["family"; 2]);
    app.book_again(ada());
    write(&app, &app.host, json!({"notes": "Window."}));
    write(&app, &sister, json!({"notes": "Window. Owes us."}));
    app.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&app, &app.host), json!([["Window.", [], []]]));
    assert_eq!(remarks(&app, &sister), json!([["Window. Owes us.", [], []]]));
}

#[test]
fn a_venue_that_joins_shares_one_record_of_each_person_until_it_leaves() {
    let (app, sister) = two_venues(["family", ""]);
    app.book_again(ada());
    app.book_again(merge(ada(), json!({"venue": "w"})));
    write(&app, &app.host, json!({"notes": "Window"}));
    write(&app, &sister, json!({"notes": "Owes us", "allergies": "nuts"}));
    app.apply(&in_group("w", "family")).unwrap();
    assert_eq!(remarks(&app, &app.host), json!([["Window\nOwes us", [], ["nuts"]]]));

    let renamed = ["v", "w"].map(|key| venue(&in_group(key, "renamed")));
    let before = guests(&app, &sister);
    app.admin("apply_venues", json!({"venues": renamed})).unwrap();
    assert_eq!(guests(&app, &sister), before);

    app.apply(&in_group("w", "")).unwrap();
    assert_eq!(remarks(&app, &app.host), json!([["Window", [], ["nuts"]]]));
    assert_eq!(remarks(&app, &sister), json!([["Owes us", [], ["nuts"]]]));
}
