//! A manage token that was given to a staff caller ends with that caller's access.

use maitre_runtime::Caller;
use serde_json::{Value, json};

use crate::support::*;

fn opens(app: &TestApp, party: &Value, token: &Value) -> bool {
    let stranger = app.admit(None).unwrap();
    app.on(&stranger, "get_reservation", party, json!({"manage_token": token})).is_ok()
}

#[test]
fn a_host_keys_token_ends_with_it_while_a_book_keys_and_the_guests_link_go_on() {
    for (scope, lasts) in [("host", false), ("manager", false), ("book", true)] {
        let app = TestApp::new(ONE_TABLE);
        let key = app.key(json!({"scope": scope, "venues": ["v"]}));
        let party = app.book_with(&key, "19:00", 2, json!({"email": "ada@example.com"})).unwrap();
        let mailed = json!(app.in_last_mail("ada@example.com", "/manage/").rsplit('/').next());
        app.admin("rotate_key", json!({"id": key.id()})).unwrap();
        assert!(opens(&app, &party, &party["manage_token"]), "{scope}");
        app.admin("revoke_key", json!({"id": key.id()})).unwrap();
        assert_eq!(opens(&app, &party, &party["manage_token"]), lasts, "{scope}");
        assert!(opens(&app, &party, &mailed), "{scope}");
    }
}

#[test]
fn a_hosts_tokens_end_only_at_the_venue_that_they_leave() {
    let app = TestApp::with_two_venues();
    let session = app.hire("sam@example.com", "host");
    app.invite(&Caller::operator(), "sam@example.com", "host", json!(["w"])).unwrap();
    let sam = app.as_staff(&session).unwrap();
    let parties = ["v", "w"].map(|v| app.book_with(&sam, "19:00", 2, json!({"venue": v})).unwrap());
    app.admin("revoke_key", json!({"id": sam.id(), "venues": ["v"]})).unwrap();
    assert_eq!(parties.map(|party| opens(&app, &party, &party["manage_token"])), [false, true]);
}

#[test]
fn so_does_the_token_of_a_payment_that_a_host_key_opened() {
    let app = TestApp::taking_cards(DEPOSIT);
    let key = app.key(json!({"scope": "host", "venues": ["v"]}));
    let asked = app.book_with(&key, "19:00", 2, json!({})).unwrap_err();
    let mut url = asked["payment_url"].as_str().unwrap().rsplit('/');
    let (token, id) = (json!(url.next()), url.next());
    let paid = app.pay(&asked, "approved").unwrap();
    let own = json!({"payment_id": id, "manage_token": token});
    let reach = || {
        let payment = app.call(&app.admit(None).unwrap(), "get_payment", own.clone());
        [payment.is_ok(), opens(&app, &paid, &token)]
    };
    assert_eq!(reach(), [true, true]);
    app.admin("revoke_key", json!({"id": key.id()})).unwrap();
    assert_eq!(reach(), [false, false]);
}
