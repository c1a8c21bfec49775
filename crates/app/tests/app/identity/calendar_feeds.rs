//! The secret addresses of a venue's calendar.

use maitre_engine::Rid;
use maitre_identity::{
    end_calendar_feed, open_calendar_feed, replace_calendar_feed, send_password_link,
};
use maitre_runtime::{Caller, Code};
use maitre_store::{Scratch, Store};
use serde_json::json;

use crate::support::*;

/// Gives the new address's secret.
fn make(app: &TestApp, person: &Caller, rid: Rid) -> Result<String, Code> {
    let made = app.runtime.block_on(replace_calendar_feed(&app.maitre, &app.acting(person), rid));
    made.map(|address| address.rsplit('/').nth(1).unwrap().into()).map_err(|error| error.code)
}

fn end(app: &TestApp, person: &Caller) {
    app.runtime.block_on(end_calendar_feed(&app.maitre, &app.acting(person), V)).unwrap();
}

/// The key of the venue that a secret opens, or else nothing.
fn opens(app: &TestApp, secret: &str) -> String {
    let opened = app.runtime.block_on(open_calendar_feed(&app.maitre, secret));
    opened.map(|(_, venue)| venue.to_string()).unwrap_or_default()
}

#[test]
fn an_address_works_until_it_is_replaced_or_ended_and_is_no_key() {
    let app = TestApp::new(&with_desk(""));
    let kim = app.colleague(KIM, "host");
    let [first, second] = [(); 2].map(|()| make(&app, &kim, V).unwrap());
    assert_eq!([opens(&app, &first), opens(&app, &second)], ["", "v"]);
    assert!(app.admit(Some(&second)).is_err());
    end(&app, &kim);
    assert_eq!(opens(&app, &second), "");
    assert_eq!(make(&app, &app.host, V), Err(Code::Forbidden));
}

#[test]
fn an_address_ends_for_good_with_the_role_at_its_venue() {
    let app = TestApp::new(&with_desk(""));
    app.apply(&format!("{ONE_TABLE}\nkey: w\nrid: 2")).unwrap();
    let session = app.hire(KIM, "manager");
    let kim = || app.as_staff(&session).unwrap();
    assert_eq!(make(&app, &kim(), Rid(2)), Err(Code::Forbidden));
    app.invite(&Caller::operator(), KIM, "host", json!(["w"])).unwrap();
    let secrets = [V, Rid(2)].map(|rid| make(&app, &kim(), rid).unwrap());
    let opened = || secrets.each_ref().map(|secret| opens(&app, secret));
    app.admin("change_staff_role", json!({"id": kim().id(), "scope": "host"})).unwrap();
    assert_eq!(opened(), ["v", "w"]);
    app.admin("revoke_key", json!({"id": kim().id(), "venues": ["v"]})).unwrap();
    app.invite(&Caller::operator(), KIM, "host", json!(["v"])).unwrap();
    assert_eq!(opened(), ["", "w"]);
}

#[test]
fn a_new_password_by_mail_ends_it() {
    let app = TestApp::new(&with_desk(""));
    let secret = make(&app, &app.colleague(KIM, "host"), V).unwrap();
    app.runtime.block_on(send_password_link(&app.maitre, &app.actor(), KIM)).unwrap();
    app.join(&app.in_last_mail(KIM, "/host/join"), "another long password").unwrap();
    assert_eq!(opens(&app, &secret), "");
}

#[test]
fn a_restore_brings_no_ended_address_back() {
    let app = TestApp::new(&with_desk(""));
    let people =
        ["a", "b", "c", "d"].map(|name| app.colleague(&format!("{name}@example.com"), "host"));
    let secrets = people.each_ref().map(|person| make(&app, person, V).unwrap());
    let elsewhere = Scratch::new().unwrap();
    let [live, backup] = [&app.scratch, &elsewhere].map(|it| Store::open(&it.location).unwrap());
    live.copy_to(&backup, false).unwrap();
    end(&app, &people[0]);
    let replacement = make(&app, &people[1], V).unwrap();
    app.admin("revoke_key", json!({"id": people[2].id()})).unwrap();
    backup.copy_to(&live, true).unwrap();
    assert_eq!(secrets.map(|secret| opens(&app, &secret)), ["", "", "", "v"]);
    assert_eq!(opens(&app, &replacement), "v");
}
