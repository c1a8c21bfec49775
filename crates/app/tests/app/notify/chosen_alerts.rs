//! The mail that staff choose for themselves, and for their venue's own address.

use maitre_engine::{AlertTopic::*, Rid};
use maitre_notify::AlertAddress;
use maitre_runtime::{Caller, Code};
use serde_json::json;

use crate::support::*;

const LEE: &str = "lee@example.com";

/// A guest books, writes, changes and cancels, and another sends a request.
fn one_of_each(app: &TestApp) {
    let made = app.book("19:00", 2).unwrap();
    app.on(&app.agent, "message_venue", &made, json!({"text": "Hello"})).unwrap();
    app.change(&made, json!({"party_size": 3})).unwrap();
    app.cancel(&made).unwrap();
    app.call(&app.agent, "request_reservation", booking("21:00", 2)).unwrap();
}

#[test]
fn each_gets_what_they_chose_and_the_venue_gets_everything() {
    let app = TestApp::new(&with_desk(""));
    let [kim, lee, _] = [KIM, LEE, "max@example.com"].map(|email| app.colleague(email, "host"));
    app.choose(&kim, &[Bookings, Requests]);
    app.choose(&lee, &[Changes, Messages, Trouble]);
    one_of_each(&app);
    assert_eq!(app.alerts(KIM), ["booked", "requested"]);
    assert_eq!(app.alerts(LEE), ["message", "changed", "cancelled"]);
    assert_eq!(app.alerts("max@example.com"), [""; 0]);
    assert_eq!(app.alerts(DESK), ["booked", "message", "changed", "cancelled", "requested"]);
}

#[test]
fn only_a_manager_chooses_for_the_venue_and_only_staff_for_themselves() {
    let app = TestApp::new(&with_desk(""));
    app.apply(&format!("{ONE_TABLE}\nkey: w\nrid: 2")).unwrap();
    let (host, manager) = (app.colleague(KIM, "host"), app.colleague(LEE, "manager"));
    let choose = |caller, rid, address| app.choose_at(caller, rid, address, &[Requests], "en");
    assert_eq!(choose(&host, V, AlertAddress::Venue), Err(Code::Forbidden));
    assert_eq!(choose(&manager, Rid(2), AlertAddress::Own), Err(Code::Forbidden));
    assert_eq!(choose(&app.host, V, AlertAddress::Own), Err(Code::Forbidden));
    assert!(app.choose_at(&host, V, AlertAddress::Own, &[], "ja").is_err());
    choose(&manager, V, AlertAddress::Venue).unwrap();
    one_of_each(&app);
    assert_eq!(app.alerts(DESK), ["requested"]);
    let audit = app.call(&manager, "list_audit", json!({"venue": "v"})).unwrap();
    assert!(audit.to_string().contains("choose_venue_alerts"), "{audit}");
}

#[test]
fn an_address_that_is_both_a_persons_and_the_venues_gets_each_mail_once() {
    let app = TestApp::new(&with_desk("").replace(DESK, "Desk@example.com"));
    let person = app.colleague(DESK, "manager");
    app.choose(&person, &[Bookings, Messages, Digest]);
    app.choose_at(&person, V, AlertAddress::Venue, &[Bookings, Digest], "en").unwrap();
    one_of_each(&app);
    app.run_due_jobs();
    app.advance(24 * 60);
    assert_eq!(app.alerts(DESK), ["booked", "message", "digest"]);
}

#[test]
fn a_second_venue_is_separate_and_a_role_that_ends_takes_its_mail_with_it() {
    let app = TestApp::new(&with_desk(""));
    app.apply(&format!("{TWO_TABLES}\nkey: w\nrid: 2")).unwrap();
    let invite = |venue| app.invite(&Caller::operator(), KIM, "host", json!([venue])).unwrap();
    let session = app.hire(KIM, "host");
    invite("w");
    let kim = app.as_staff(&session).unwrap();
    let book_at_w = || app.book_with(&app.agent, "19:00", 2, json!({"venue": "w"})).unwrap();
    app.choose(&kim, &[Bookings, Digest]);
    book_at_w();
    assert_eq!(app.alerts(KIM), [""; 0]);

    app.choose_at(&kim, Rid(2), AlertAddress::Own, &[Bookings], "en").unwrap();
    app.book("19:00", 2).unwrap();
    app.admin("revoke_key", json!({"id": kim.id(), "venues": ["v"]})).unwrap();
    assert_eq!(app.alerts(KIM), [""; 0], "what was waiting is dropped");
    assert_eq!(app.choose_at(&kim, V, AlertAddress::Own, &[Bookings], "en"), Err(Code::Forbidden));

    invite("v");
    app.book("19:00", 2).unwrap();
    book_at_w();
    app.run_due_jobs();
    app.advance(24 * 60);
    assert_eq!(app.alerts(KIM), ["booked"], "a new role starts with nothing");
}

#[test]
fn choices_outlast_a_new_venue_file_and_neither_show_in_it_nor_make_it_stale() {
    let app = TestApp::new(&with_desk(""));
    let read_file = || app.admin("get_venue_file", json!({"venue": "v"})).unwrap();
    let before = read_file();
    app.choose(&app.colleague(KIM, "host"), &[Bookings]);
    assert_eq!(read_file(), before);
    let file = merge(before["file"].clone(), json!({"name": "Renamed"}));
    app.admin("update_venue", json!({"file": file, "expected_revision": before["revision"]}))
        .unwrap();
    app.book("19:00", 2).unwrap();
    app.apply(&with_desk("name: Again")).unwrap();
    app.book("19:00", 2).unwrap();
    assert_eq!(app.alerts(KIM), ["booked", "booked"]);
}

#[test]
fn another_node_follows_a_choice_with_its_next_booking() {
    let app = TestApp::new(&with_desk(""));
    let other = app.second_node(None);
    let book =
        || call(other.clone(), app.agent.clone(), "book_reservation".into(), booking("19:00", 2));
    app.runtime.block_on(book()).unwrap();
    app.choose(&app.colleague(KIM, "host"), &[Bookings]);
    app.runtime.block_on(book()).unwrap();
    assert_eq!(app.alerts(KIM), ["booked"]);
}

#[test]
fn each_reads_their_own_language_whatever_the_guests() {
    let app = TestApp::new(&with_desk(""));
    let kim = app.colleague(KIM, "host");
    app.choose_at(&kim, V, AlertAddress::Own, &[Changes], "de").unwrap();
    let more = json!({"language": "fr", "allergies": ["peanuts"]});
    let made = app.book_with(&app.agent, "19:00", 2, more).unwrap();
    app.change(&made, json!({"party_size": 3})).unwrap();
    let last = |to| app.mail(to).pop().unwrap().to_string();
    let (german, english) = (last(KIM), last(DESK));
    for words in ["Geänderte Reservierung: V, Donnerstag", "ALLERGIEN: Erdnüsse", "/host/v/v/me"]
    {
        assert!(german.contains(words), "{words}: {german}");
    }
    for words in ["Changed booking: V, Thursday", "ALLERGIES: peanuts", "number of guests was 2"] {
        assert!(english.contains(words) && !german.contains(words), "{words}: {english}");
    }
}

#[test]
fn a_notice_that_was_stored_with_no_staff_language_is_sent_in_english() {
    let app = TestApp::new(&with_desk(""));
    app.book_with(&app.agent, "19:00", 2, json!({"language": "fr"})).unwrap();
    let older = r#"UPDATE outbox SET payload = REPLACE(payload, ',"staff_language":"en"', '')"#;
    app.scratch.script(older).unwrap();
    assert_eq!(app.in_last_mail(DESK, "Party of "), "2");
}

#[test]
fn a_booking_never_asks_the_database_for_choices() {
    let app = TestApp::new(&with_desk(""));
    app.apply(&format!("{ONE_TABLE}\nkey: w\nrid: 2")).unwrap();
    app.choose(&app.colleague(KIM, "host"), &[Bookings]);
    app.scratch.script("DROP TABLE alert_choices; DROP TABLE booking_news;").unwrap();
    app.book("19:00", 2).unwrap();
    assert_eq!(app.alerts(KIM), ["booked"]);
    // Where nobody has chosen, not even a node with nothing in memory asks.
    let at_w = merge(booking("19:00", 2), json!({"venue": "w"}));
    let book = call(app.second_node(None), app.agent.clone(), "book_reservation".into(), at_w);
    app.runtime.block_on(book).unwrap();
}
